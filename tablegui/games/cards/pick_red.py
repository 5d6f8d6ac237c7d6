"""Pick Red Points (撿紅點): capture cards by making ten, and score the red ones."""

from collections.abc import Iterator
from dataclasses import replace

from tablegui.core.game import Definition, Lesson, Step
from tablegui.core.messages import Message, Who, cmsg, msg, nmsg, verbatim
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.options import choice, hands_option, yes_no
from tablegui.core.pieces import ACE, DECK, TEN, Card, card, cards, rank_label
from tablegui.core.results import Feat, Line, Result
from tablegui.core.round import Start
from tablegui.core.state import only
from tablegui.core.table import Draft, Place, Plate, Spot, Style, Table, Zone
from tablegui.core.view import View
from tablegui.core.zones import by_number
from tablegui.games.mechanics.capturing.pairing import Catch, Pairing, Prize
from tablegui.games.mechanics.capturing.strategy import STRATEGY
from tablegui.games.mechanics.capturing.table import pairing_table, winnings
from tablegui.games.mechanics.winners import highest_wins

SPADE_ACE, CLUB_ACE = card("AS"), card("AC")
RED_FIVES = frozenset(cards("5D 5H"))
SPADE_ACE_POINTS = 30
RED_ACE_POINTS = 20
HIGH_RED_POINTS = 10
LOWEST_HIGH_RED = 9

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
    replace(
        choice(
            "club_ace",
            msg("The ace of clubs"),
            msg("With four players it may score 40, which makes par 70."),
            {points: verbatim(points) for points in (0, 40)},
        ),
        players=(4,),
    ),
    choice(
        "red_fives",
        msg("Double red fives"),
        msg("What each other player pays to whoever captures both red fives."),
        {points: verbatim(points) for points in (10, 20, 0)},
    ),
    yes_no(
        "red_fives_together",
        msg("Red fives in one capture"),
        msg("The red fives are paid for only when one captures the other."),
    ),
)


class PickRed(Pairing):
    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.club_ace = self.rules.number("club_ace")
        self.par = self.points(DECK) // self.players

    @property
    def prize(self) -> Prize:
        points = self.rules.number("red_fives")
        return (
            Prize(RED_FIVES, points, self.rules.flag("red_fives_together")) if points else Prize()
        )

    def begin(self) -> None:
        super().begin()
        if not self.result:
            self.show(self.stock, [0], only(self.dealer))
            self.note(msg("{who} looked at the bottom card", who=Who(self.dealer)))

    def nothing_at_stake(self, seat: int) -> bool:
        captured = sum(self.points(pile) for pile in self.won)
        return len(self.hands[seat]) > 1 and captured == self.points(self.pack)

    def mate(self, card: Card) -> int:
        return TEN - card.number if card.number < TEN else card.number

    def worth(self, card: Card) -> int:
        if not card.suit.red:
            return {SPADE_ACE: SPADE_ACE_POINTS, CLUB_ACE: self.club_ace}.get(card, 0)
        if card.rank == ACE:
            return RED_ACE_POINTS
        return HIGH_RED_POINTS if card.rank >= LOWEST_HIGH_RED else card.rank

    def mismatch(self, card: Card) -> Message:
        if card.number >= TEN:
            return super().mismatch(card)
        mate = rank_label(ACE) if self.mate(card) == 1 else self.mate(card)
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
        each, others = self.prize.points, self.players - 1
        if seat == self.prize_winner:
            text = msg("Double red fives: {each} × {others}", each=each, others=others)
            yield Line(seat, text, each * others)
        elif self.prize_winner is not None:
            yield Line(seat, msg("Paid for the red fives"), -each)


def table(view: View[PickRed], draft: Draft) -> Table:
    round = view.round
    extras, plates = [], {}
    for seat, pile in enumerate(round.won):
        scoring = sorted((card for card in pile if round.worth(card)), key=by_number)
        extras.append(winnings(round, seat, scoring, span=10))
        plates[seat] = Plate(
            fact=msg("{points} / par {par}", points=round.points(pile), par=round.par),
            mark=cmsg("mark", "Last") if seat == round.dealer else None,
        )
    if view.seat == round.dealer:
        extras.append(_bottom_card(view))

    def tip(card: Card) -> Message:
        return nmsg("Worth {n} point", "Worth {n} points", round.worth(card))

    return pairing_table(view, draft, plates, extras, tip)


def _bottom_card(view: View[PickRed]) -> Zone:
    known = [Spot(card) for card in view.round.stock.pieces[:1] if not card.hidden]
    return Zone(
        "bottom",
        Style.PILE,
        tuple(known),
        Place.SIDE,
        view.seat,
        scale=0.7,
        label=msg("Bottom card"),
    )


LESSON = Lesson(
    intro=msg("Capture table cards by making ten with them. The red cards score."),
    players=3,
    deck="9H 2C 3S KS 6S 8S 4C JC QS 7C TS TC 5H 2S 3C 8D 6C 9C JD 4S 7S QD 9S AC "
    "AD KH 8H KC 3H QH 6H TD 5C 2D 7D",
    steps=(
        Step(0, "play 9H takes AD", msg("An ace counts 1. Play your 9 to make ten: 30 points!")),
        Step(1, "play 2C takes 8H"),
        Step(2, "play QS takes QH"),
        Step(
            0,
            "play 4C takes 6H",
            msg("After each play a stock card is turned, and may capture too. Now 4 takes 6."),
        ),
        Step(1, "play TS takes TD"),
        Step(2, "play 7S takes 3H"),
        Step(
            0,
            "play KS takes KH",
            msg("10, J, Q and K take their own kind. Play your king, and choose the red one."),
        ),
    ),
    outro=msg("Take the red cards before others do, and end above par to win."),
)

DEFINITION = Definition(
    round=PickRed,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lesson=LESSON,
    feats=(BOTH_RED_FIVES, LANDSLIDE),
    highlights=HIGHLIGHTS,
)
