"""The hands that good players set, and how an arrangement fares against those that could be out.

`scripts/make_chinese_poker_table.py` makes the table of them by self-play.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import permutations
from string import ascii_letters
from typing import NamedTuple

from tablegui.core.files import bundled
from tablegui.core.pieces import DECK, SUITS, Card
from tablegui.games.cards.chinese_poker.duels import HOME_RUN_POINTS, SWEEP_POINTS, bonus_for
from tablegui.games.cards.chinese_poker.rows import ROWS, Rows, strengths

TABLE = "tables/chinese-poker.txt"
_BIT = {card: 1 << index for index, card in enumerate(DECK)}
_LETTER = dict(zip(DECK, ascii_letters, strict=True))
_CARD = dict(zip(ascii_letters, DECK, strict=True))
_HOME_RUN_EXTRA = HOME_RUN_POINTS - SWEEP_POINTS


class Rival(NamedTuple):
    front: int
    middle: int
    back: int
    # Its chance to sweep one opponent.
    sweeping: float


def write_line(rows: Rows, sweeping: float) -> str:
    """A letter for each card, from a for 2C to Z for AS, then the chance of a sweep in percent."""
    return "".join(_LETTER[card] for row in rows for card in row) + f" {round(100 * sweeping)}"


def card_bits(cards: Iterable[Card]) -> int:
    return sum([_BIT[card] for card in cards])


def with_suits_renamed(hand: Sequence[Card]) -> list[int]:
    """The hand under every renaming of the suits, each as bits."""
    return [
        card_bits(Card(card.rank, order[SUITS.index(card.suit)]) for card in hand)
        for order in permutations(SUITS)
    ]


class Odds:
    """Each row's worth on its own, against a list of rivals."""

    def __init__(self, rivals: Sequence[Rival]) -> None:
        self._sorted = [sorted([rival[row] for rival in rivals]) for row in ROWS]

    def chance(self, row: int, value: int) -> float:
        """To win the row against one opponent, a tie counting half."""
        met = self._sorted[row]
        return (bisect_left(met, value) + bisect_right(met, value)) / (2 * len(met))

    def points(self, values: Sequence[int], opponents: int) -> float:
        """From each opponent, as if the rows were independent."""
        return points_by_chances(values, [self.chance(row, values[row]) for row in ROWS], opponents)


def points_by_chances(values: Sequence[int], chances: Sequence[float], opponents: int) -> float:
    front, middle, back = chances
    sweep, swept = front * middle * back, (1 - front) * (1 - middle) * (1 - back)
    rows = sum(chances[row] * (2 + bonus_for(row, values[row])) - 1 for row in ROWS)
    return rows + (SWEEP_POINTS - len(ROWS)) * (sweep - swept) + _HOME_RUN_EXTRA * sweep**opponents


class Field:
    def __init__(self, hands: Sequence[int], rivals: Sequence[Rival]) -> None:
        self._hands, self._rivals = hands, rivals
        self.odds = Odds(rivals)

    def possible_rivals(self, hand: Sequence[Card]) -> list[Rival]:
        """Those that share no card with the hand. Suits don't rank, so each serves 24 times."""
        listed = list(zip(self._hands, self._rivals, strict=True))
        return [
            rival for own in with_suits_renamed(hand) for bits, rival in listed if not bits & own
        ]


@cache
def field(wheel_second: bool) -> Field:
    hands, rivals = [], []
    for line in bundled("resources", TABLE).read_text(encoding="ascii").splitlines():
        letters, percent = line.split()
        cards = tuple([_CARD[letter] for letter in letters])
        front, middle, back = strengths((cards[:3], cards[3:8], cards[8:]), wheel_second)
        hands.append(card_bits(cards))
        rivals.append(Rival(front, middle, back, int(percent) / 100))
    return Field(hands, rivals)


class Record(NamedTuple):
    """What an arrangement wins from each opponent, and how often it sweeps one."""

    points: float
    sweeping: float


def play_against(
    values: Sequence[int], rivals: Sequence[Rival], players: int, home_runs: bool = True
) -> Record:
    front, middle, back = values
    columns = list(zip(*rivals, strict=True))
    points = 0.0
    for row, own in enumerate(values):
        points += sum([own > other for other in columns[row]]) * (1 + bonus_for(row, own))
        points -= sum([_cost(row, other) for other in columns[row] if other > own])
    sweeps = sum([f < front and m < middle and b < back for f, m, b, _ in rivals])
    swept_by = [chance for f, m, b, chance in rivals if f > front and m > middle and b > back]
    points += (SWEEP_POINTS - len(ROWS)) * (sweeps - len(swept_by))
    sweeping = sweeps / len(rivals)
    if home_runs:
        points += _HOME_RUN_EXTRA * len(rivals) * sweeping ** (players - 1)
        points -= _HOME_RUN_EXTRA * sum([chance ** (players - 2) for chance in swept_by])
    return Record(points / len(rivals), sweeping)


@cache
def _cost(row: int, value: int) -> int:
    return 1 + bonus_for(row, value)
