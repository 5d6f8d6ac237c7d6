"""What there is to say of a card in the games of penalties."""

from collections.abc import Iterator, Sequence
from typing import Any

from tablegui.core.facts import Fact, aim, drawback, merit
from tablegui.core.messages import Message, Who, msg, nmsg
from tablegui.core.pieces import DIAMONDS, HEARTS, SPADES, Card
from tablegui.games.mechanics.penalties.position import BLACK_QUEEN, PRIZE
from tablegui.games.mechanics.penalties.round import PenaltyRound
from tablegui.games.mechanics.tricks.hints import Sight, escaping, keeping_low, shedding

# With no more cards than this, getting off lead matters more than running out of a suit.
_LATE = 6
_TAKES_THE_PRIZE, _COSTS = "takes the prize", "costs points"


class PenaltySight(Sight):
    round: PenaltyRound[Any]

    def __init__(self, round: PenaltyRound[Any], seat: int, card: Card) -> None:
        super().__init__(round, seat, card)
        self.pot = round.scoring([*round.trick, card])
        self.is_sure = self.heads and not (self.may_be_followed and self.higher)
        # What the trick would take off the seat's score as it stands.
        self.cost = round.worth(round.taken[seat]) - round.worth([*round.taken[seat], *self.pot])

    def is_behind(self, card: Card) -> bool:
        """Whether a seat that is still to play may hold it."""
        round, seat = self.round, self.seat
        done = (round.hands[other].known_to(seat) for other, _ in round.plays)
        return bool(self.behind) and card in self.out and not any(card in hand for hand in done)

    def may_catch(self, card: Card) -> bool:
        """Whether that card of its suit may yet fall on a trick that this one heads."""
        return self.heads and self.is_behind(card) and card not in self.round.barred


def of_the_prize(sight: PenaltySight, prize: Message) -> Iterator[Fact]:
    """`prize` is what the game calls the jack of diamonds."""
    card = sight.card
    if PRIZE in sight.pot and sight.is_sure:
        yield merit(msg("It wins {prize}", prize=prize), 2, _TAKES_THE_PRIZE)
    if PRIZE in sight.round.trick and sight.heads and not sight.is_sure:
        yield merit(msg("It tries for {prize}", prize=prize), sight.height, _TAKES_THE_PRIZE)
    if PRIZE in sight.pot and not sight.heads:
        yield drawback(msg("It lets someone else have {prize}", prize=prize))
    if card == PRIZE and sight.heads and not sight.is_sure:
        yield drawback(msg("A higher diamond is still out, and could take {prize}", prize=prize))
    if card.suit != DIAMONDS:
        return
    if card > PRIZE and sight.may_catch(PRIZE):
        yield merit(msg("It may catch {prize}, which is still out", prize=prize))
    elif card > PRIZE and PRIZE in sight.out:
        yield drawback(msg("It spends a diamond that could catch {prize}", prize=prize))
    hunters_out = any(each.suit == DIAMONDS and each > PRIZE for each in sight.out)
    if PRIZE in sight.hand and card != PRIZE and hunters_out and not sight.round.plays:
        yield merit(
            msg("It may draw out the diamonds that could take {prize} from you", prize=prize)
        )


def of_the_queen(sight: PenaltySight) -> Iterator[Fact]:
    card, queen = sight.card, BLACK_QUEEN
    if card == queen and not sight.heads:
        yield merit(msg("It leaves {queen} to someone else", queen=queen))
    if sight.suit != SPADES:
        return
    is_out, leads = queen in sight.out, not sight.round.plays
    if card == queen and leads and sight.higher and not sight.lower:
        yield aim(msg("Only higher spades are out, so someone else must win {queen}", queen=queen))
    if card > queen and sight.may_catch(queen):
        yield drawback(msg("{queen} is still out, and could fall on it", queen=queen))
    if is_out and card > queen and not (sight.heads and sight.is_behind(queen)):
        yield merit(msg("It is a safe time to lose a spade that could catch {queen}", queen=queen))
    high = [each for each in sight.round.holding(sight.seat, SPADES) if each >= queen]
    is_about = is_out or queen in sight.hand
    if is_out and card < queen and leads and not high:
        yield merit(msg("A low spade can't win {queen}, and may drive it out", queen=queen))
    if is_about and card < queen and high and sight.round.led != SPADES:
        yield drawback(msg("It uses up a spade that guards your {cards}", cards=tuple(high)))


def of_dodging(sight: PenaltySight, own_cost: int, bad: Sequence[Card]) -> Iterator[Fact]:
    """`own_cost` is the card's, and `bad` are the costly cards that are still out."""
    round, suit, cost = sight.round, sight.suit, sight.cost
    if cost > 0 and sight.is_sure:
        words = nmsg(
            "Winning the trick with it costs you {n} point",
            "Winning the trick with it costs you {n} points",
            cost,
        )
        yield drawback(words, 2 * cost, _COSTS)
    if cost > 0 and sight.heads and not sight.is_sure and (round.plays or sight.is_high):
        words = nmsg(
            "Unless it is overtaken, it costs you {n} point",
            "Unless it is overtaken, it costs you {n} points",
            cost,
        )
        yield drawback(words, cost, _COSTS)
    if sight.heads and sight.lacking and bad and (sight.lower or sight.is_sure):
        who = Who(sight.lacking[0])
        words = msg("{who} ran out of {suit}, and could throw points on it", suit=suit, who=who)
        yield drawback(words)
    # The prize is no card to be rid of, or to duck with.
    if sight.card == PRIZE and PRIZE in sight.pot:
        return
    if suit == round.led and not sight.heads and (cost > 0 or (sight.behind and bad)):
        yield merit(
            msg("It stays under {card}, so the trick can't be yours", card=round.winning().card)
        )
    if suit == HEARTS and own_cost and not sight.heads:
        words = nmsg(
            "It gives {n} point to whoever wins this trick",
            "It gives {n} points to whoever wins this trick",
            own_cost,
        )
        yield merit(words, own_cost)
    if sight.wins and not sight.pot:
        yield merit(msg("There are no points in this trick, so winning it costs nothing"))
    is_late = len(sight.hand) <= _LATE
    if is_late:
        yield from escaping(sight)
    if sight.empties_suit:
        yield merit(
            msg("It is your last {suit}, so you can throw what you like on the next", suit=suit)
        )
    # To win the queen or the doubler oneself is not to be rid of it.
    if not (sight.wins and suit != HEARTS and sight.card in sight.pot):
        yield from shedding(sight)
    all_may_follow = not sight.lacking and sight.rivals > 2 * len(sight.behind)
    risks_the_queen = suit == SPADES and sight.card > BLACK_QUEEN and BLACK_QUEEN in sight.out
    is_clean = suit != HEARTS and not sight.pot and not risks_the_queen
    if sight.exposed and all_may_follow and is_clean and sight.lower > sight.higher:
        words = msg(
            "With {out} still out in {suit} all should follow, so it is a good time to play high",
            out=sight.rivals,
            suit=suit,
        )
        yield merit(words, sight.height)
    if not is_late:
        yield from escaping(sight)
    if suit != round.led and sight.held == 2 and sight.rivals > 2:
        yield merit(
            msg("It leaves you only one {suit}, so you will soon be out of them", suit=suit)
        )
    yield from keeping_low(sight)
    floor = min((card for card in sight.out if card.suit == suit), default=None)
    duckers = [card for card in round.holding(sight.seat, suit) if floor and card < floor]
    if not sight.exposed and duckers == [sight.card]:
        yield drawback(msg("It uses up your one {suit} that can always duck", suit=suit))
