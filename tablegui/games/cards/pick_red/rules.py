"""Pick Red Points: capture cards by making ten, and score the red ones."""

from collections.abc import Iterator
from functools import cache

from tablegui.core.messages import Message, Who, msg, verbatim
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.options import Topic, choice, hands_option, yes_no
from tablegui.core.pieces import (
    ACE,
    BIG_JOKER,
    DECK,
    LITTLE_JOKER,
    TEN,
    Card,
    card,
    cards,
    rank_label,
)
from tablegui.core.results import Feat, Line, Result
from tablegui.core.round import Start
from tablegui.core.state import only
from tablegui.games.mechanics.capturing.pairing import Catch, Pairing
from tablegui.games.mechanics.capturing.position import Prize, Terms
from tablegui.games.mechanics.card_bits import bits_of
from tablegui.games.mechanics.winners import highest_wins

SPADE_ACE, CLUB_ACE = card("AS"), card("AC")
RED_FIVES = frozenset(cards("5D 5H"))
SPADE_ACE_POINTS = 30
CLUB_ACE_POINTS = 40
RED_ACE_POINTS = 20
HIGH_RED_POINTS = 10
LOWEST_HIGH_RED = 9
JOKER_POINTS = 10
# So many players need the jokers, and the ace of clubs, for the cards and points to share out.
PLAYERS_WITH_JOKERS = 5

BOTH_RED_FIVES = Feat(
    "both-red-fives", msg("Double red fives"), msg("Capture both red fives in Pick Red Points.")
)
LANDSLIDE = Feat(
    "pick-red-landslide",
    msg("A sea of red"),
    msg("Finish a hand of Pick Red Points with 70 points over par."),
)
LANDSLIDE_MARGIN = 70
RICH_CATCH_POINTS = 30

RICH_CATCH = Highlight(Deed.HAUL, msg("A big one!"), Size.SMALL, Emblem.INGOT)
LUCKY_FLIP = Highlight(Deed.JACKPOT, msg("Lucky flip!"), Size.SMALL)
TOOK_RED_FIVES = Highlight(Deed.HAUL, BOTH_RED_FIVES.name, emblem=Emblem.INGOT)
SEA_OF_RED = Highlight(Deed.HAUL, LANDSLIDE.name, Size.GREAT, Emblem.INGOT)
HIGHLIGHTS = (RICH_CATCH, LUCKY_FLIP, TOOK_RED_FIVES, SEA_OF_RED)

OPTIONS = (
    hands_option(),
    choice(
        "club_ace",
        msg("The ace of clubs"),
        msg("It scores nothing and par is 60, or it scores 40 and par is 70."),
        {points: verbatim(points) for points in (0, CLUB_ACE_POINTS)},
        players=(4,),
        topic=Topic.SCORING,
    ),
    choice(
        "red_fives",
        msg("Double red fives"),
        msg("What each other player pays to whoever captures both red fives."),
        {points: verbatim(points) for points in (10, 20, 0)},
        topic=Topic.SCORING,
    ),
    yes_no(
        "red_fives_together",
        msg("Red fives in one capture"),
        msg("If on, the red fives are paid for only when one captures the other."),
        needs={"red_fives": (10, 20)},
        topic=Topic.SCORING,
    ),
)


def _mate(card: Card) -> int:
    return TEN - card.number if card.number < TEN else card.number


def _pair_up(card: Card, other: Card) -> bool:
    return other.joker if card.joker else other.number == _mate(card)


def _pack(jokers: bool) -> tuple[Card, ...]:
    return (*DECK, LITTLE_JOKER, BIG_JOKER) if jokers else DECK


@cache
def _terms(jokers: bool, club_ace: int, red_fives: int, together: bool) -> Terms:
    def worth(card: Card) -> int:
        if card.joker:
            return JOKER_POINTS
        if not card.suit.red:
            return {SPADE_ACE: SPADE_ACE_POINTS, CLUB_ACE: club_ace}.get(card, 0)
        if card.rank == ACE:
            return RED_ACE_POINTS
        return HIGH_RED_POINTS if card.rank >= LOWEST_HIGH_RED else card.rank

    prize = Prize(bits_of(RED_FIVES), red_fives, together) if red_fives else Prize()
    return Terms(_pack(jokers), _pair_up, worth, prize)


class PickRed(Pairing):
    def __init__(self, start: Start) -> None:
        self.jokers = start.players == PLAYERS_WITH_JOKERS
        super().__init__(start, _pack(self.jokers))
        self.peeker = self.dealer
        self.par = self.points(self.pack) // self.players

    @property
    def terms(self) -> Terms:
        number, flag = self.rules.number, self.rules.flag
        club_ace = CLUB_ACE_POINTS if self.jokers else number("club_ace")
        return _terms(self.jokers, club_ace, number("red_fives"), flag("red_fives_together"))

    def begin(self) -> None:
        super().begin()
        if not self.result:
            self.show(self.stock, [0], only(self.dealer))
            self.note(msg("{who} looked at the bottom card", who=Who(self.dealer)))

    def cut(self) -> None:
        # Dealing restacks the pack, so `begin` shows the card again.
        self.stock.known[0] |= only(self.dealer)
        self.by_hand()

    def nothing_at_stake(self, seat: int) -> bool:
        captured = sum(self.points(pile) for pile in self.won)
        return len(self.hands[seat]) > 1 and captured == self.points(self.pack)

    def mismatch(self, card: Card) -> Message:
        if card.joker:
            return msg("A joker takes only the other joker")
        if card.number >= TEN:
            return super().mismatch(card)
        mate = rank_label(ACE) if _mate(card) == 1 else _mate(card)
        return msg("That doesn't make ten: {card} goes with {rank}", card=card, rank=mate)

    def celebrate(self, seat: int, card: Card, taken: Catch) -> None:
        points = self.points((card, *taken))
        if self.prize_winner == seat and RED_FIVES & {card, *taken}:
            self.note(msg("{who} captured both red fives", who=Who(seat)))
            self.achieve(seat, BOTH_RED_FIVES)
            self.report(TOOK_RED_FIVES, seat)
        elif points >= RICH_CATCH_POINTS:
            self.report(RICH_CATCH, seat)
        elif points and self.took_own_bait(taken) and self.stock:
            self.report(LUCKY_FLIP, seat)

    def settle(self) -> Result:
        lines = [line for seat in range(self.players) for line in self._lines(seat)]
        for seat, pile in enumerate(self.won):
            if self.points(pile) - self.par >= LANDSLIDE_MARGIN:
                self.achieve(seat, LANDSLIDE)
                self.report(SEA_OF_RED, seat)
        return highest_wins(self.players, lines)

    def _lines(self, seat: int) -> Iterator[Line]:
        points = self.points(self.won[seat])
        text = msg("{points} captured − par {par}", points=points, par=self.par)
        yield Line(seat, text, points - self.par)
        prize = self.terms.prize
        paid = prize.payment(seat, self.prize_winner, self.players)
        if paid > 0:
            others = self.players - 1
            text = msg("Double red fives: {each} × {others}", each=prize.points, others=others)
            yield Line(seat, text, paid)
        elif paid:
            yield Line(seat, msg("Paid for the red fives"), paid)
