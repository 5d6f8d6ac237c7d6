"""Names and facts, in every game. `--positions 2000` looks further than the usual run."""

from importlib import import_module
from itertools import count, islice
from pathlib import Path
from random import Random

import pytest

from tablegui.ai.levels import searcher_of
from tablegui.ai.reasons import facts_of
from tablegui.core.language import LANGUAGES, render
from tablegui.games.catalogue import GAMES
from tablegui.games.matches import new_match
from tablegui.search.knowledge import Knowledge
from tests.hints.checking import Case
from tests.support import positions, setups

games_with_choices = pytest.mark.parametrize(
    "game",
    [game for game in GAMES if game.skill or game.definition.facts],
    ids=lambda game: game.id,
)
MOST_MOVES = 6
MOST_NAMED = 60
CHECKS = [
    import_module(f"tests.hints.truths.{path.stem}")
    for path in sorted(Path(__file__).with_name("truths").glob("*.py"))
]


def choices(game):
    """Without end, over every table size and option, with random moves among sensible ones."""
    tables = list(setups(game))
    for seed in count():
        players, rules = tables[seed % len(tables)]
        match, rng = new_match(game.id, players, rules, seed), Random(seed)
        for seat, _ in positions(match, "easy" if seed % 3 else "random", most=150, seed=seed):
            if len(match.legal(seat)) > 1 and rng.random() < 0.5:
                yield match, seat


def some_moves(view, most):
    legal = view.legal()
    return [legal[index] for index in Random(0).sample(range(len(legal)), min(most, len(legal)))]


def with_plans(view, moves):
    """The moves and the search's plans for them, each with the move that it makes."""
    searcher = searcher_of(view)
    if not isinstance(searcher, Knowledge):
        return {move: move for move in moves}
    return {plan: searcher.move_of(plan) for plan in searcher.plans(moves)}


@pytest.fixture
def wanted(request):
    return request.config.getoption("positions")


@games_with_choices
def test_every_move_has_a_name_of_its_own(game, wanted):
    for match, seat in islice(choices(game), wanted):
        view = match.view(seat)
        moves = some_moves(view, MOST_NAMED)
        for language in LANGUAGES:
            names = {render(view.name_of(move), language) for move in moves}
            assert len(names) == len(moves), sorted(names)


@games_with_choices
def test_a_fact_is_true_of_each_move_that_has_it_and_of_no_other(game, wanted):
    truths = {}
    for module in CHECKS:
        truths |= module.TRUTHS if game.id in module.GAMES else {}
    checked = 0
    for match, seat in islice(choices(game), wanted):
        view = match.view(seat)
        moves = with_plans(view, some_moves(view, MOST_MOVES))
        said = {move: [fact.words for fact in facts_of(view, move)] for move in moves}
        for move in moves:
            case = Case(view.round, match.round, seat, moves[move], is_planned=move != moves[move])
            topics = {words.text for words in said[move]}
            # Only a move of the same kind could be mistaken for having another's fact.
            alike = (words for other in moves if other.verb == move.verb for words in said[other])
            for words in dict.fromkeys(alike):
                if words in said[move] or words.text not in topics:
                    true = truths[words.text](case, **dict(words.arguments))
                    assert bool(true) == (words in said[move]), (str(move), render(words))
                    checked += 1
    assert checked
