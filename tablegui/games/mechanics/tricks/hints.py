"""What there is to say of a card, for a seat that wants the trick and for one that doesn't."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, aim, drawback, merit
from tablegui.core.messages import Message, Who, msg, nmsg
from tablegui.core.pieces import Card, Suit
from tablegui.games.mechanics.tricks.round import TrickRound

# A suit of so many cards may outlast the others'.
_LONG = 4
_HOLDS, _SPENDS = "holds the trick", "spends a winner"


class Sight:
    """What a seat can tell of a card that it may play."""

    def __init__(self, round: TrickRound, seat: int, card: Card) -> None:
        self.round, self.seat, self.card = round, seat, card
        self.hand, self.suit = round.hands[seat], round.suit_of(card)
        self.held = len(round.holding(seat, self.suit))
        self.out = round.still_out(seat)
        # At no trumps a joker goes with every suit.
        rivals = [each for each in self.out if round.suit_of(each) in (self.suit, Suit.NONE)]
        self.rivals, self.higher = len(rivals), sum(each > card for each in rivals)
        self.lower = self.rivals - self.higher
        self.heads = not round.plays or round.would_head(card)
        self.behind = round.others(seat)[: round.players - 1 - len(round.plays)]
        led = round.led or self.suit
        is_spent = bool(led) and led not in map(round.suit_of, self.out)
        # A seat that has shown out may since have won a prize of that suit.
        self.lacking = [
            other
            for other in self.behind
            if (is_spent or led in round.voids[other])
            and led not in map(round.suit_of, round.hands[other].known_to(seat))
        ]
        # Whether anyone who is still to play may hold a card of this one's suit.
        self.may_be_followed = len(self.lacking if self.suit == led else ()) < len(self.behind)
        # It heads the trick with nobody to come, or with someone.
        self.wins = self.heads and not self.behind
        self.exposed = self.heads and bool(self.behind)

    @property
    def height(self) -> float:
        """The share of its suit's other cards that it beats."""
        return self.lower / self.rivals if self.rivals else 1

    @property
    def is_high(self) -> bool:
        """In the upper half of what is left of its suit."""
        return self.lower >= max(1, self.higher)

    @property
    def standing(self) -> Message:
        if not self.higher:
            return msg("a card that beats every {suit} still out", suit=self.suit)
        return msg(
            "a card that beats {lower} of the {out} cards still out in {suit}",
            lower=self.lower,
            out=self.rivals,
            suit=self.suit,
        )

    @property
    def empties_suit(self) -> bool:
        """While that can still matter."""
        return self.held == 1 and self.rivals > 0 and len(self.hand) > 2 and bool(self.suit)


def shedding(sight: Sight) -> Iterator[Fact]:
    if sight.is_high and not sight.exposed:
        yield merit(msg("It gets rid of {what}", what=sight.standing), sight.height)


def keeping_low(sight: Sight) -> Iterator[Fact]:
    """Of a card that wins or loses the trick just as the lowest of its suit would."""
    round = sight.round
    low = round.holding(sight.seat, sight.suit)[0]
    if not sight.exposed and low != sight.card and round.would_head(low) == sight.heads:
        yield aim(msg("It does the same as {card}, which you keep to duck with later", card=low))


def escaping(sight: Sight) -> Iterator[Fact]:
    """Of a card that heads a trick which the seat would rather lose."""
    if not sight.exposed:
        return
    if not sight.higher or sight.higher < sight.lower:
        words = msg("It is {what}, so the trick is likely to be yours", what=sight.standing)
        yield drawback(words, sight.height)
    if not sight.may_be_followed:
        return
    if sight.higher and not sight.lower:
        yield merit(msg("Every {suit} still out is higher", suit=sight.suit))
    if sight.higher and sight.higher >= sight.lower:
        words = msg(
            "It can be overtaken by {higher} of the {out} cards still out in {suit}",
            higher=sight.higher,
            out=sight.rivals,
            suit=sight.suit,
        )
        yield merit(words, sight.higher / sight.rivals)


def holding_up(sight: Sight) -> Iterator[Fact]:
    """Of a card that heads a trick which the seat wants."""
    round = sight.round
    if not sight.exposed:
        return
    trumps_out = round.trumps and any(round.suit_of(each) == round.trumps for each in sight.out)
    may_be_trumped = trumps_out and sight.suit != round.trumps
    if sight.lacking and may_be_trumped:
        suit, who = sight.suit, Who(sight.lacking[0])
        yield drawback(msg("{who} ran out of {suit}, and could trump it", suit=suit, who=who))
        if not sight.higher:
            yield merit(msg("It wins the trick, unless someone spends a trump on it"), 1, _HOLDS)
            return
    if sight.higher:
        words = nmsg("{n} higher card is still out", "{n} higher cards are still out", sight.higher)
        yield drawback(words, sight.higher)
    elif may_be_trumped:
        yield merit(msg("No higher card of its suit is still out"), 2, _HOLDS)
    else:
        yield merit(msg("Nothing that is still out can beat it"), 3, _HOLDS)


def spending(sight: Sight, counting: bool = True) -> Iterator[Fact]:
    """Of a card that might have won a later trick. `counting` is whether this trick counts."""
    round, card = sight.round, sight.card
    # To lead a winner, or to draw trumps, is to put a card to its use.
    is_used = counting and not round.plays
    if card.joker:
        words = msg("A joker is better saved for a trick that is harder to win")
        yield drawback(words, card.rank, _SPENDS)
        return
    if sight.suit == round.trumps != round.led and not is_used:
        yield drawback(msg("It spends a trump"))
    if sight.is_high and not (is_used and not sight.higher):
        yield drawback(msg("It spends {what}", what=sight.standing), sight.height, _SPENDS)
    cards = round.holding(sight.seat, sight.suit)
    winners = [each for each in cards if round.plays and round.would_head(each)]
    if sight.wins and len(winners) > 1 and card == winners[0]:
        yield merit(msg("It wins cheaply, and keeps your {card}", card=winners[-1]))
    if sight.higher and len(cards) > 1 and card == cards[0] and not (round.plays and sight.heads):
        yield merit(
            msg("It is your lowest {suit}, and keeps the better for later", suit=sight.suit)
        )


def drawing_trumps(sight: Sight) -> Iterator[Fact]:
    is_trump = sight.suit and sight.suit == sight.round.trumps
    if not sight.round.plays and is_trump and sight.may_be_followed:
        yield merit(msg("It draws out trumps"))


def planning(sight: Sight) -> Iterator[Fact]:
    """What a card does for the tricks to come."""
    round, suit = sight.round, sight.suit
    trumps = len(round.holding(sight.seat, round.trumps)) if round.trumps else 0
    if trumps and suit != round.trumps and sight.empties_suit:
        yield merit(msg("It is your last {suit}, so you can trump the next", suit=suit))
    if round.plays or not suit:
        return
    yield from drawing_trumps(sight)
    if suit != round.trumps and sight.held >= _LONG:
        yield merit(msg("It is from a long suit, whose small cards may win later"), sight.held)
    if suit != round.trumps and sight.held == 2 and trumps:
        yield merit(msg("It shortens your {suit}, so that you can trump it sooner", suit=suit))
