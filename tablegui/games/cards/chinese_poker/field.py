"""The hands that good players set, and how an arrangement fares against those that could be out.

`python -m training chinese-poker` makes the table of them by self-play.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import permutations
from string import ascii_letters
from typing import NamedTuple

from tablegui.core.files import fitted
from tablegui.core.pieces import DECK, SUITS, Card
from tablegui.games.cards.chinese_poker.duels import HOME_RUN_POINTS, SWEEP_POINTS, Payments
from tablegui.games.cards.chinese_poker.rows import ROWS, Rows, kind_of, strengths

# So many of the table's hands give a feel for a row, and take no time to read.
_HANDS_FOR_A_FEEL = 500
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

    def points(self, values: Sequence[int], opponents: int, payments: Payments) -> float:
        """From each opponent, as if the rows were independent."""
        front, middle, back = chances = [self.chance(row, values[row]) for row in ROWS]
        sweep, swept = front * middle * back, (1 - front) * (1 - middle) * (1 - back)
        rows = sum(2 * chance - 1 for chance in chances)
        paid = chances if payments.needs_win else (1, 1, 1)
        bonuses = sum(paid[row] * payments.bonus_points(row, values[row]) for row in ROWS)
        sweeps = (SWEEP_POINTS - len(ROWS)) * (sweep - swept)
        return rows + bonuses + sweeps + payments.home_runs * _HOME_RUN_EXTRA * sweep**opponents


def sweep_shares(values: Sequence[int], rivals: Sequence[Rival]) -> tuple[float, float]:
    """Of the rivals that lose every row to these, and of those that win every row."""
    front, middle, back = values
    sweeping = sum([f < front and m < middle and b < back for f, m, b, _ in rivals])
    swept = sum([f > front and m > middle and b > back for f, m, b, _ in rivals])
    return sweeping / len(rivals), swept / len(rivals)


class Field:
    def __init__(self, hands: Sequence[int], rivals: Sequence[Rival]) -> None:
        self._hands, self.rivals = hands, rivals
        self.odds = Odds(rivals)

    def possible_rivals(self, hand: Sequence[Card]) -> list[Rival]:
        """Those that share no card with the hand. Suits don't rank, so each serves 24 times."""
        listed = list(zip(self._hands, self.rivals, strict=True))
        return [
            rival for own in with_suits_renamed(hand) for bits, rival in listed if not bits & own
        ]


@cache
def field(wheel_second: bool, most: int | None = None) -> Field:
    hands, rivals = [], []
    for line in fitted("chinese-poker")["hands"][:most]:
        letters, percent = line.split()
        cards = tuple([_CARD[letter] for letter in letters])
        front, middle, back = strengths((cards[:3], cards[3:8], cards[8:]), wheel_second)
        hands.append(card_bits(cards))
        rivals.append(Rival(front, middle, back, int(percent) / 100))
    return Field(hands, rivals)


def feel(wheel_second: bool) -> Odds:
    return field(wheel_second, _HANDS_FOR_A_FEEL).odds


class Opposition:
    """Rivals to try arrangements on."""

    def __init__(self, rivals: Sequence[Rival], payments: Payments) -> None:
        self.rivals, self._duel = rivals, payments.duel
        self._kinds = [(kind_of(f), kind_of(m), kind_of(b)) for f, m, b, _ in rivals]

    def points(self, values: Sequence[int]) -> float:
        """From each opponent, without home runs."""
        front, middle, back = values
        # Rivals with the same kinds of row, that win and lose the same rows, score the same.
        sorts = [
            (front > f, front < f, middle > m, middle < m, back > b, back < b, kinds)
            for (f, m, b, _), kinds in zip(self.rivals, self._kinds, strict=True)
        ]
        example, counts = dict(zip(sorts, self.rivals, strict=True)), Counter(sorts)
        points = (n * self._duel(values, example[sort][:3]).points() for sort, n in counts.items())
        return sum(points) / len(sorts)

    def home_runs(self, values: Sequence[int], opponents: int) -> float:
        """What they add from each opponent, as if the opponents' cards were independent."""
        front, middle, back = values
        rivals = self.rivals
        sweeping, _ = sweep_shares(values, rivals)
        swept_by = [chance for f, m, b, chance in rivals if f > front and m > middle and b > back]
        suffering = sum([chance ** (opponents - 1) for chance in swept_by]) / len(rivals)
        return _HOME_RUN_EXTRA * (sweeping**opponents - suffering)
