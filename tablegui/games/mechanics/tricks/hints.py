"""What there is to say of a card, for a seat that wants the trick and for one that doesn't."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, Who, msg, nmsg
from tablegui.core.pieces import Card, Suit
from tablegui.games.mechanics.tricks.round import TrickRound

# A suit of so many cards may outlast the others'.
_LONG = 4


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
        # A seat that has shown out may since have won a prize of that suit.
        self.lacking = [
            other
            for other in self.behind
            if led in round.voids[other]
            and led not in map(round.suit_of, round.hands[other].known_to(seat))
        ]
        # It heads the trick with nobody to come, or with someone.
        self.wins = self.heads and not self.behind
        self.exposed = self.heads and bool(self.behind)

    @property
    def height(self) -> float:
        """The share of its suit's other cards that it beats."""
        return self.lower / self.rivals if self.rivals else 1

    @property
    def standing(self) -> Message:
        if not self.higher:
            return msg("a card that beats every {suit} still out", suit=self.suit)
        return msg(
            "a card that beats {lower} of the {out} {suit} still out",
            lower=self.lower,
            out=self.rivals,
            suit=self.suit,
        )

    @property
    def empties_suit(self) -> bool:
        """While that can still matter."""
        return self.held == 1 and self.rivals > 0 and len(self.hand) > 2 and bool(self.suit)


def shedding(sight: Sight) -> Iterator[Fact]:
    if sight.lower and not sight.exposed:
        yield merit(msg("It gets rid of {what}", what=sight.standing), sight.height)


def escaping(sight: Sight) -> Iterator[Fact]:
    """Of a card that heads a trick which the seat would rather lose."""
    if not sight.exposed:
        return
    if not sight.higher or sight.higher < sight.lower:
        words = msg("It is likely to win the trick, being {what}", what=sight.standing)
        yield drawback(words, sight.height)
    if sight.higher and not sight.lower:
        yield merit(msg("Every {suit} still out is higher", suit=sight.suit))
    if sight.higher and sight.higher >= sight.lower:
        words = msg(
            "It can be overtaken by {higher} of the {out} {suit} still out",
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
    if sight.lacking and trumps_out and sight.suit != round.trumps:
        who = Who(sight.lacking[0])
        yield drawback(
            msg("No {suit} is left to {who}, who could trump it", suit=sight.suit, who=who)
        )
    if sight.higher:
        words = nmsg("{n} higher card is still out", "{n} higher cards are still out", sight.higher)
        yield drawback(words, sight.higher)
    else:
        yield merit(msg("No higher card of its suit is still out"))


def spending(sight: Sight) -> Iterator[Fact]:
    """Of a card that might have won a later trick."""
    if sight.card.joker:
        yield drawback(msg("It spends a joker"), sight.card.rank)
        return
    if sight.suit == sight.round.trumps and sight.round.led != sight.suit:
        yield drawback(msg("It spends a trump"))
    if sight.lower:
        yield drawback(msg("It spends {what}", what=sight.standing), sight.height)
    round, card = sight.round, sight.card
    cards = round.holding(sight.seat, sight.suit)
    winners = [each for each in cards if round.plays and round.would_head(each)]
    if sight.wins and len(winners) > 1 and card == winners[0]:
        yield merit(msg("It wins cheaply, and keeps your {card}", card=winners[-1]))
    if sight.higher and len(cards) > 1 and card == cards[0] and not (round.plays and sight.heads):
        yield merit(
            msg("It is your lowest {suit}, and keeps the better for later", suit=sight.suit)
        )


def drawing_trumps(sight: Sight) -> Iterator[Fact]:
    if not sight.round.plays and sight.suit and sight.suit == sight.round.trumps and sight.rivals:
        yield merit(msg("Draws trumps from the other hands"))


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
