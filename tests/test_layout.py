"""What import-linter can't say without a list of games to keep up to date."""

import subprocess
import sys

import grimp
import pytest

from tablegui.games.catalogue import GAMES
from tablegui.progress.puzzles.problems.catalogue import GAME_IDS, problem_class


@pytest.fixture(scope="module")
def graph():
    return grimp.build_graph("tablegui", cache_dir=None)


def within(module, package):
    return module == package or module.startswith(package + ".")


def test_only_its_own_props_and_puzzles_import_a_game(graph):
    for game in GAMES:
        own = [module for module in graph.modules if within(module, game.module)]
        importers = set().union(*map(graph.find_modules_that_directly_import, own)) - set(own)
        if game.id in GAME_IDS:
            importers.discard(problem_class(game.id).__module__)
        assert own and all(within(module, "tablegui.ui.table.props") for module in importers), (
            game.id
        )


def test_the_three_game_packages_hold_only_games(graph):
    packages = (f"tablegui.games.{kind}" for kind in ("cards", "dice", "dominoes"))
    assert set().union(*map(graph.find_children, packages)) == {game.module for game in GAMES}


def test_the_catalogue_imports_no_game():
    code = "import sys, tablegui.games.catalogue; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {game.module for game in GAMES} & set(loaded.stdout.split())
