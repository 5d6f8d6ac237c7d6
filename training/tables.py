"""Tables of varied players, so that nothing is fitted to the habits of one."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from tablegui.ai.levels import choose
from tablegui.core.match import Match
from tablegui.core.moves import Move
from tablegui.core.strategy import Effort
from tablegui.games.matches import new_match

# Benchmarks report on seeds from a million up.
SEEDS = range(100_000, 500_000)


class Style(NamedTuple):
    level: str
    # How often it makes `easy`'s move instead.
    lapses: float = 0
    # Of the usual playouts.
    share: float = 1


QUICK_STYLES = (Style("normal"), Style("normal", lapses=0.15), Style("normal", lapses=0.4))


def turns(
    game_id: str, seeds: range, styles: Sequence[Style] = QUICK_STYLES, players: int | None = None
) -> Iterator[tuple[Match, int, Move]]:
    """One hand for each seed: the match, the seat that is to move and the move it will make."""
    for seed in seeds:
        match, rng = new_match(game_id, players, seed=seed), Random(seed)
        seated = rng.choices(styles, k=match.players)
        while not match.results:
            seat = match.to_act[0]
            style = seated[seat]
            level = "easy" if rng.random() < style.lapses else style.level
            move = choose(match.view(seat), level, Effort(rng, share=style.share))
            yield match, seat, move
            match.play(seat, move)
