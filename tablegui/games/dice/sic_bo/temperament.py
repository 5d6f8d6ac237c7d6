"""How a regular bets: the bold spread big chips on long odds, the careful one small chip."""

from random import Random

from tablegui.core.moves import Move
from tablegui.games.dice.sic_bo.boxes import BOXES, OPPOSITE
from tablegui.games.dice.sic_bo.rules import CHIPS, SicBo, bet, box_of
from tablegui.games.mechanics.dice import THROW

_LONG_ODDS = 12
_BY_ODDS = (
    tuple(box for box in BOXES if box.odds == 1),
    tuple(box for box in BOXES if 1 < box.odds < _LONG_ODDS),
    tuple(box for box in BOXES if box.odds >= _LONG_ODDS),
)
_MOST_BOXES = 4
# The chance of backing one more box, for the most careful and for the boldest.
_FEWEST_MORE, _MOST_MORE = 0.15, 0.8
# Even the boldest keep most of their chips back, so as to see the match out.
_MOST_OF_THE_STACK = 0.3


def _step(daring: float, rng: Random) -> int:
    """0, 1 or 2: the more daring, the higher as a rule."""
    return sum(rng.random() < daring for _ in range(2))


def in_character(round: SicBo, seat: int, move: Move, boldness: float, rng: Random) -> Move:
    """The next chip, or the end of the betting. `move` is what the seat's level would do."""
    daring, backed = (boldness + 1) / 2, round.bets[seat]
    more = _FEWEST_MORE + daring * (_MOST_MORE - _FEWEST_MORE)
    if backed and (len(backed) >= _MOST_BOXES or rng.random() > more):
        return THROW
    budget = max(_MOST_OF_THE_STACK * round.start.scores[seat], CHIPS[0]) - round.staked(seat)
    chips = [chip for chip in CHIPS[: _step(daring, rng) + 1] if chip <= budget]
    if not chips:
        return THROW
    # The first chip is the surest; the flutters follow.
    odds = _step(daring if backed else daring / 2, rng)
    if not odds and move.verb == "bet" and not backed:
        return bet(box_of(move), chips[-1])
    boxes = [box for box in _BY_ODDS[odds] if backed.keys().isdisjoint((box, OPPOSITE.get(box)))]
    return bet(rng.choice(boxes), chips[-1])
