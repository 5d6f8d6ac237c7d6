"""Bold and careful regulars, over seeded play of the games with stakes or bluffs."""

from random import Random
from statistics import fmean

import pytest

from tablegui import suggest
from tablegui.ai.levels import choose
from tablegui.core.strategy import Effort
from tablegui.games.dice.liars_dice.bidding import Bid
from tablegui.games.dice.liars_dice.odds import Outlook
from tablegui.games.dice.sic_bo.rules import box_of
from tablegui.games.matches import new_match
from tests.support import positions

BOLD, CAREFUL = 0.8, -0.8
GAMES = ("sic-bo", "pai-gow", "liars-dice", "three-fifty", "seven-eight-nine")


def moves_of(game, level, boldness, matches=4):
    """Every move of some matches in which all are alike, with its round and seat beforehand."""
    for seed in range(matches):
        match, rng = new_match(game, seed=seed), Random(seed)
        while not match.over:
            seat = match.to_act[0]
            view = match.view(seat)
            move = choose(view, level, Effort(rng), boldness)
            yield view.round, seat, move
            match.play(seat, move)


def chip_size(round, seat, move):
    return move.number if move.verb == "bet" and round.start.number < 9 else None


def odds_backed(round, seat, move):
    return box_of(move).odds if move.verb == "bet" and round.start.number < 9 else None


def boxes_backed(round, seat, move):
    return len(round.bets[seat]) if move.verb == "throw" else None


def chance_of_a_lie(round, seat, move):
    if move.verb != "bid":
        return None
    return 1 - Outlook.of(round, seat).plain_chance(round.cups.faces(seat), Bid.of(move))


def pushes_on(round, seat, move):
    return move.verb == "throw" if round.total >= 350 and not round.choosing else None


def share_poured(round, seat, move):
    return move.number / (10 - round.level) if move.verb == "pour" else None


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize(
    ("game", "measure", "times"),
    [
        ("sic-bo", chip_size, 2),
        ("sic-bo", odds_backed, 2),
        ("sic-bo", boxes_backed, 1.4),
        ("pai-gow", chip_size, 3),
        ("liars-dice", chance_of_a_lie, 1.2),
        ("three-fifty", pushes_on, 2),
        ("seven-eight-nine", share_poured, 1.5),
    ],
)
def test_the_bold_risk_more_than_the_careful(game, measure, times, level):
    def mean(boldness):
        values = (measure(*each) for each in moves_of(game, level, boldness))
        return fmean(value for value in values if value is not None)

    assert mean(BOLD) > times * mean(CAREFUL)


@pytest.mark.parametrize("boldness", [BOLD, CAREFUL])
@pytest.mark.parametrize("game", ["sic-bo", "pai-gow"])
def test_nobody_bets_the_same_every_time(game, boldness):
    bets = {move for _, _, move in moves_of(game, "normal", boldness, 1) if move.verb == "bet"}
    assert len(bets) >= 3


@pytest.mark.parametrize("game", GAMES)
def test_hard_and_the_suggestion_have_no_temperament(game):
    match = new_match(game, seed=2)
    for seat, _ in positions(match, "normal", most=12):
        view = match.view(seat)
        moves = {choose(view, "hard", Effort(Random(1)), each) for each in (BOLD, 0, CAREFUL)}
        assert moves == {suggest(view, "hard", seed=1)}
