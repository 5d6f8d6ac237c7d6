"""Calls and talk keep off what is to be read, and stay by their speakers."""

import pytest

from tablegui.games.matches import new_match
from tablegui.ui.session.driver import Driver
from tablegui.ui.table.scene.look import Layer, grown
from tests.support import play

# Inside a 960×540 window.
SMALLEST = (960, 500)


def bubbles(page):
    return [item.area for item in page.scene.items() if item.zValue() == Layer.SPEECH]


def faces_up(page):
    items = page.scene.pieces.items.values()
    return [page.scene.look.units(item.rect()) for item in items if not item.piece.hidden]


def last_to_shake(tables, players):
    match = new_match("poker-dice", players, seed=3)
    for seat in range(1, players):
        match.play(seat, "throw")
    return tables.open(match, size=SMALLEST, frozen=True)


@pytest.mark.parametrize("called_first", [False, True])
def test_eight_calls_hide_no_die_even_if_the_cups_lift_beneath_them(tables, called_first):
    page = last_to_shake(tables, 8)
    scene, match = page.scene, page.session.match
    covered = scene.snapshot
    match.play(0, "throw")
    lifted = next(frame.view for frame in match.take_frames() if frame.view.round.result)
    if not called_first:
        page.interaction.show(lifted, (), None)
    for seat in range(8):
        scene.speech.call(covered if called_first else scene.snapshot, seat, "Pair of 6s")
    page.interaction.show(lifted, (), None)
    scene.motion.finish()
    assert len(bubbles(page)) == 8 and len(faces_up(page)) == 40
    assert not any(bubble.intersects(die) for bubble in bubbles(page) for die in faces_up(page))


def test_a_result_ends_the_calls(tables):
    page = last_to_shake(tables, 4)
    page.director.play(0, "throw")
    Driver(page).wait_until(lambda: bool(bubbles(page)))
    page.settle()
    assert page.result_panel and not bubbles(page)


def test_talk_follows_its_speaker_when_a_sheet_moves_the_seats(tables):
    match = new_match("pai-gow", 8, seed=3)
    for seat in match.to_act:
        match.play(seat, "bet 10")
    play(match, "throw")
    for seat in range(1, 8):
        match.play(seat, match.view(seat).legal()[0])
    page = tables.open(match, size=SMALLEST, frozen=True)
    before = page.scene.snapshot.layout.plates[1]
    page.scene.speech.talk(page.scene.snapshot, 1, "Well")
    (first,) = bubbles(page)
    page.director.play(0, match.view(0).legal()[0])
    page.settle()
    after = page.scene.snapshot.layout.plates[1]
    (bubble,) = bubbles(page)
    assert after != before and bubble != first
    assert grown(after, 8).intersects(bubble) and not bubble.intersects(page.scene.snapshot.face(1))
