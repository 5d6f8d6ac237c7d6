"""Concentration: turn two cards, and keep them if they pair."""

from typing import NamedTuple

from tablegui.core.messages import Message, Who, msg, nmsg
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.moves import Move, make
from tablegui.core.options import choice, hands_option
from tablegui.core.pieces import DECK, Card
from tablegui.core.piles import Pile, seat_piles
from tablegui.core.results import Feat, Line, itemised
from tablegui.core.round import Hold, Round, Start
from tablegui.core.state import EVERYONE
from tablegui.games.mechanics.winners import highest_wins

COLUMNS = 13
LINES = 4
# Places are numbered from 1, row by row.
PLACES = range(1, COLUMNS * LINES + 1)
# Players who only turned cards that they know not to pair could go on for ever.
MOST_TURNS = 2000
GREAT_RUN = 5
# With fewer cards than this never turned, a pair of new ones is no wonder.
LONG_ODDS = 12
_TURNS = {place: make("turn", place) for place in PLACES}

RUN_OF_FIVE = Feat(
    "run-of-five-pairs", msg("Five in a row"), msg("Find five pairs in one turn of Concentration.")
)
BLIND_LUCK = Highlight(Deed.JACKPOT, msg("Blind luck!"), emblem=Emblem.MOON)
THREE_IN_A_ROW = Highlight(Deed.HAUL, msg("Three in a row"), Size.SMALL)
FIVE_IN_A_ROW = Highlight(Deed.HAUL, RUN_OF_FIVE.name)
HIGHLIGHTS = (BLIND_LUCK, THREE_IN_A_ROW, FIVE_IN_A_ROW)
_RUNS = {3: THREE_IN_A_ROW, GREAT_RUN: FIVE_IN_A_ROW}

OPTIONS = (
    choice(
        "match",
        msg("What makes a pair"),
        msg("Pairs are easier to find when colour doesn't matter."),
        {"rank_and_colour": msg("Same rank and colour"), "rank": msg("Same rank")},
    ),
    hands_option(1),
)


class Sighting(NamedTuple):
    """When a card was last turned, and how often."""

    turn: int
    times: int


class Concentration(Round):
    notation = ("turn N",)

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.by_colour = self.rules["match"] == "rank_and_colour"
        self.layout = self.new_pack("layout", DECK)
        self.won: list[Pile[Card]] = seat_piles("won", self.players, EVERYONE)
        # The place of each card of the layout.
        self.places = list(PLACES)
        self.face_up: tuple[int, ...] = ()
        self.sightings: dict[int, Sighting] = {}
        self.turns = 0
        self.run = 0

    def begin(self) -> None:
        self.shuffle(self.layout)
        # The top card goes to the first place.
        self.layout.fill(self.layout.pieces[::-1])

    def card_at(self, place: int) -> Card:
        return self.layout[self.places.index(place)]

    def kind(self, card: Card) -> tuple[int, bool]:
        """What two cards must share to be a pair."""
        return card.rank, self.by_colour and card.suit.red

    def candidates(self, seat: int) -> list[Move]:
        return [_TURNS[place] for place in self.places if place not in self.face_up]

    def legal(self, seat: int) -> list[Move]:
        return self.candidates(seat)

    def refusal(self, seat: int, move: Move) -> Message | None:
        if move.number not in self.places:
            return msg("There is no card at place {place}", place=move.number)
        if move.number in self.face_up:
            return msg("That card is already face up")
        return None

    def apply(self, seat: int, move: Move) -> None:
        place = move.number
        times = self.sightings[place].times if place in self.sightings else 0
        self.sightings[place] = Sighting(self.turns, times + 1)
        self.face_up += (place,)
        self.show(self.layout, [self.places.index(place)])
        row, column = row_and_column(place)
        self.note(
            msg(
                "{who} turned {card} in row {row}, column {column}",
                who=Who(seat),
                card=self.card_at(place),
                row=row,
                column=column,
            )
        )
        if len(self.face_up) == 2:
            self._compare(seat)

    def _compare(self, seat: int) -> None:
        first, second = map(self.card_at, self.face_up)
        if self.kind(first) == self.kind(second):
            self._keep_pair(seat, (first, second))
        else:
            self.beat(Hold.STUDY)
            self.by_hand()
            self.turn, self.run = self.after(seat), 0
        self.face_up = ()
        self.turns += 1
        if not self.layout or self.turns >= MOST_TURNS:
            self._finish()

    def _keep_pair(self, seat: int, pair: tuple[Card, Card]) -> None:
        self.run += 1
        self.note(msg("{who} kept {cards}", who=Who(seat), cards=pair), sound="chip")
        if self.run == GREAT_RUN:
            self.achieve(seat, RUN_OF_FIVE)
        both_new = all(self.sightings[place].times == 1 for place in self.face_up)
        if self.run in _RUNS:
            self.report(_RUNS[self.run], seat)
        elif both_new and len(self.places) - len(self.sightings) >= LONG_ODDS:
            self.report(BLIND_LUCK, seat)
        self.beat(Hold.READ)
        self.move(pair, self.layout, self.won[seat])
        for place in self.face_up:
            self.places.remove(place)
            del self.sightings[place]

    def _finish(self) -> None:
        counts = [len(pile) for pile in self.won]
        lines = [
            Line(seat, nmsg("{n} pair × 2 cards", "{n} pairs × 2 cards", count // 2), count)
            for seat, count in enumerate(counts)
        ]
        if self.layout:
            why = msg("The hand ran too long, and is scored as it stands")
            self.result = itemised(self.players, why, lines)
        else:
            self.result = highest_wins(self.players, lines, _found_most)


def _found_most(who: tuple[Who, ...]) -> Message:
    return msg("{who} found the most", who=who)


def row_and_column(place: int) -> tuple[int, int]:
    row, column = divmod(place - 1, COLUMNS)
    return row + 1, column + 1
