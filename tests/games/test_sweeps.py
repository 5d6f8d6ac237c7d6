"""What the search expects of a sweep that is tried without the best heart."""

from random import Random

import pytest

from tablegui.ai.levels import rate_moves, searcher_of
from tablegui.core.moves import Move
from tablegui.core.pieces import cards
from tablegui.core.strategy import Effort
from tablegui.games.matches import new_match
from tablegui.games.mechanics.penalties.search import SWEEP
from tablegui.games.mechanics.tricks.round import Trick
from tests.games.tricks_support import award, lay_out

BOTH_GAMES = pytest.mark.parametrize("game", ["hearts", "gong-zhu"])


def collecting(game, taken, *hands):
    """Seat 0 has taken every scoring card that has gone, and leads."""
    match = new_match(game, rules={"passing": "none"} if game == "hearts" else {}, seed=1)
    round = lay_out(match, *hands)
    round.history = (Trick((), 0),)
    award(round, 0, taken if game == "hearts" else f"{taken} JD TC")
    return match


def rated(match):
    return rate_moves(match.view(0), Effort(Random(1), share=0.1))


@BOTH_GAMES
def test_no_sweep_is_planned_with_hearts_that_the_ace_will_take(game):
    """Seat 0 must lead a heart in the end, and whoever holds the ace need only keep it."""
    match = collecting(
        game,
        "QS 2H 3H",
        "KH QH AC KC QC JC",
        "AH 4H 5H 2S 3S 2D",
        "6H 7H 8H 4S 5S 3D",
        "9H TH JH 6S 7S 4D",
    )
    assert not any(each.plan for each in rated(match))


@BOTH_GAMES
def test_a_defender_is_expected_to_throw_hearts_and_keep_its_guard(game):
    """Seat 1 can spare two hearts for the spades, and its ten then outlasts the king."""
    match = collecting(
        game,
        "QS 2H 3H 4H 5H 6H 7H 8H",
        "AS KS KD 8D",
        "TD 2D 9H TH",
        "AH JH 2C 3C",
        "KH QH 4C 5C",
    )
    search, deal = searcher_of(match.view(0)), match.round.position()
    for lead in cards("AS KD 8D"):
        assert search.outcome(deal, Move(SWEEP, (lead,)), Random(1)).collector != 0


def test_a_moon_that_nobody_can_stop_needs_no_heart_and_counts_in_full():
    """Only seat 0 has clubs, so it takes every trick, and 26 comes off its score."""
    match = collecting(
        "hearts", "QS 2H 3H 4H 5H 6H 7H", "5C 4C 3C", "AH 8H 2D", "KH 9H 3D", "QH JH TH"
    )
    best = rated(match)[0]
    assert best.plan and best.value == 26
