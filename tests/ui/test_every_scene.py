"""What every game's table must satisfy in the scene, by being in the catalogue."""

from itertools import combinations
from random import Random

import pytest

from benchmarks.blunders.worlds import imagine
from tablegui.company.seats import usual_seats
from tablegui.games.matches import new_match
from tablegui.storage.preferences import Preferences
from tablegui.storage.session import Session
from tablegui.ui.session.driver import Driver
from tablegui.ui.session.mode import Mode
from tablegui.ui.table.scene.piece import PieceItem
from tests.support import every_game, play_on, positions, sample_matches
from tests.ui.table_support import assert_scene_equals_view

BY_HAND = Preferences(pace="instant", play_forced_moves=False)


def kind_of(move):
    """A verb, with the kinds of its arguments."""
    return move.verb, tuple(dict.fromkeys(type(each).__name__ for each in move.args))


def one_of_each_kind(game):
    """Positions in which a seat makes a kind of move not met before."""
    met = set()
    for match in sample_matches(game):
        for level in ("normal", "random"):
            match.rewind(0)
            found = []
            for seat, move in positions(match, level, rounds=1, most=120):
                if kind_of(move) not in met:
                    met.add(kind_of(move))
                    found.append((match.move_count, seat, move))
            for count, seat, move in reversed(found):
                yield match, count, seat, move


@every_game
def test_every_kind_of_move_can_be_made_by_click_drag_and_keyboard(game, tables):
    page = tables.open(new_match(game.id, seed=0), BY_HAND, frozen=True)
    for match, count, seat, move in one_of_each_kind(game):
        for by in ("mouse", "drag", "keyboard"):
            match.rewind(count)
            page.open(
                Mode(Session(match, usual_seats(("normal",) * match.players, seat))), fresh=False
            )
            Driver(page).play(move, by)
            assert match.move_count == count + 1
        page.leave()


@every_game
@pytest.mark.parametrize("size", ["fewest", "most"])
def test_after_each_animation_the_scene_equals_the_view_and_nothing_overlaps(game, size, tables):
    players = game.seats[0 if size == "fewest" else -1]
    match = new_match(game.id, players, seed=4)
    page = tables.open(match, Preferences(), frozen=True, fresh=True)
    page.settle()
    for seat, move in opening_and_ending(game, players):
        if seat is None:
            page.leave()
            for turn in move:
                match.play(*turn)
            page.open(Mode(Session(match, usual_seats(("normal",) * players))), fresh=False)
            continue
        page.director.play(seat, move)
        page.settle()
        assert_scene_equals_view(page)
        assert_nothing_overlaps(page)
        assert page.director.result or page.view == match.view(0)
    assert page.result_panel.isVisible() and page.rect().contains(page.result_panel.geometry())
    if not match.over:
        page.result_panel.buttons[-1].click()
        page.settle()
        assert_scene_equals_view(page)


def opening_and_ending(game, players, each=10):
    """The first and last moves of a hand, with those between them in one piece."""
    turns = play_on(new_match(game.id, players, seed=4), "normal", rounds=1).turns()
    if len(turns) <= 2 * each:
        return turns
    return [*turns[:each], (None, turns[each:-each]), *turns[-each:]]


def assert_nothing_overlaps(page):
    layout = page.scene.snapshot.layout
    rects = {name: slot.rect for name, slot in layout.slots.items()}
    rects |= {f"plate {seat}": rect for seat, rect in layout.plates.items()}
    rects |= {"bar": layout.bar, "picker": layout.picker}
    rects = {name: rect for name, rect in rects.items() if not rect.isEmpty()}
    for (one, first), (other, second) in combinations(rects.items(), 2):
        assert not first.adjusted(1, 1, -1, -1).intersects(second), (one, other)


@every_game
def test_the_table_looks_and_reads_the_same_whatever_is_hidden(game, tables):
    match = play_on(new_match(game.id, seed=6), "normal", rounds=1, most=5)
    page = tables.open(match, frozen=True)

    def appearance():
        items = [item for item in page.scene.items() if isinstance(item, PieceItem)]
        faces = sorted((item.zone, item.position, str(item.face.piece)) for item in items)
        words = sorted(stop.accessibleName() for stop in page.keys.stops)
        return faces, words, [button.toolTip() for button in page.controls.buttons]

    before = appearance()
    world = imagine(match.view(0).round, 0, Random(1))
    for real, imagined in zip(match.round.piles(), world.piles(), strict=True):
        real.pieces, real.known = imagined.pieces, imagined.known
    page.open(page.mode, fresh=False)
    assert appearance() == before
