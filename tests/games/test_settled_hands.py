"""A trick-taking hand that is called settled must score the same however that seat plays."""

from random import Random

import pytest

from tablegui.core.imagine import imagine
from tablegui.games.matches import new_match
from tests.support import positions

GAMES = ("hearts", "gong-zhu", "just-make", "honeymoon-bridge", "three-hand-bridge", "tien-gow")


def scores_when(world, seat, rng):
    """The seat plays at random, and the others by a fixed habit."""
    world = world.copy()
    while not world.result:
        mover = world.to_act()[0]
        legal = world.legal(mover)
        world.apply(mover, rng.choice(legal) if mover == seat else legal[0])
    return world.result.scores


@pytest.mark.parametrize("game", GAMES)
def test_no_choice_changes_a_score_in_any_deal_that_fits_the_view(game):
    rng, settled = Random(1), 0
    for seed in range(25):
        match = new_match(game, seed=seed)
        for seat, _ in positions(match, rounds=1, seed=seed):
            seen = match.round.copy(seat)
            if seen.nothing_at_stake(seat):
                settled += 1
                world = imagine(seen, seat, rng)
                assert len({scores_when(world, seat, rng) for _ in range(4)}) == 1
    assert settled
