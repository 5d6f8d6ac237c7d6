"""Chinese Poker: the levels, and what a best reply to `hard`'s arrangements would win.

`hard` sets fresh hands. A reply then tries every undominated arrangement of each hand against
all of those settings that share no card with it, under every renaming of the suits. The game is
even between equals, so what the best of them gains on `hard`'s own choice is what `hard` loses.
The reply is scored on the sample that chose it, which flatters it: the figure is an upper bound.
Home runs are counted as if the three opponents' cards were independent.
"""

from collections.abc import Collection, Iterator
from random import Random
from statistics import fmean

from benchmarks.strength.measure import REPORT_SEED, Row, ladder_rows, mean_and_error, scaled
from tablegui.ai.levels import choose
from tablegui.core.strategy import Effort
from tablegui.games.cards.chinese_poker.arrangements import Splits
from tablegui.games.cards.chinese_poker.field import Field, Rival, card_bits, play_against
from tablegui.games.cards.chinese_poker.rows import Rows, split, strengths
from tablegui.games.matches import new_match

GAME = "chinese-poker"
PLAYERS = 4
DEALS = 400
REPLIES = 200
MOST_LOSS = 0.05
LADDER_DEALS = (10, 50, 250)


def hard_settings(deals: int) -> Iterator[Rows]:
    for deal in range(deals):
        match = new_match(GAME, PLAYERS, seed=REPORT_SEED + deal)
        for seat in match.to_act:
            yield split(choose(match.view(seat), "hard", Effort(Random(deal))).cards)


def as_field(settings: list[Rows]) -> Field:
    values = [strengths(rows, wheel_second=False) for rows in settings]
    rivals = []
    for front, middle, back in values:
        sweeping = fmean(f < front and m < middle and b < back for f, m, b in values)
        rivals.append(Rival(front, middle, back, sweeping))
    return Field([card_bits(sum(rows, ())) for rows in settings], rivals)


def gain_of_best_reply(rows: Rows, field: Field) -> float:
    hand = tuple(sorted(sum(rows, ())))
    rivals = field.possible_rivals(hand)
    replies = Splits(hand, wheel_second=False).contenders
    best = max(play_against(each.strengths, rivals, PLAYERS).points for each in replies)
    return best - play_against(strengths(rows, wheel_second=False), rivals, PLAYERS).points


def rows(game_ids: Collection[str], scale: float) -> Iterator[Row]:
    if GAME not in game_ids:
        return
    settings = list(hard_settings(max(20, round(DEALS * scale))))
    field = as_field(settings)
    gains = [gain_of_best_reply(each, field) for each in settings[: scaled(REPLIES, scale)]]
    loss, error = mean_and_error(gains)
    figure = f"at most {loss:.3f} ± {error:.3f} ({len(gains)} replies to {len(settings)} hands)"
    measure = "`hard`'s loss a hand to each best reply"
    yield Row(GAME, measure, figure, f"at most {MOST_LOSS}", loss <= MOST_LOSS)
    yield from ladder_rows(GAME, LADDER_DEALS, scale)
