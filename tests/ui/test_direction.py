"""Playing anticlockwise changes the seating and the words for it, and nothing else."""

from dataclasses import replace

import pytest

from tablegui.core.record import to_record
from tablegui.games.catalogue import find_game
from tablegui.games.matches import new_match
from tablegui.storage.session import Setup
from tablegui.ui.table.scene.status import status_line
from tests.support import play_on
from tests.ui.table_support import AT_ONCE

ANTICLOCKWISE = replace(AT_ONCE, anticlockwise=True)


@pytest.mark.parametrize("players", range(3, 9))
def test_each_seat_changes_places_with_the_one_as_far_the_other_way(tables, players):
    match = new_match("liar", players, seed=1)
    usual, turned = (
        tables.open(match, preferences, frozen=True).scene.snapshot.layout.plates
        for preferences in (AT_ONCE, ANTICLOCKWISE)
    )
    assert usual[1].left() < usual[players - 1].left()
    for seat in range(1, players):
        assert (turned[seat].center() - usual[players - seat].center()).manhattanLength() < 30


def test_the_next_seats_card_lies_on_the_right_of_the_trick(tables):
    match = play_on(new_match("gong-zhu", seed=1), most=3)
    snapshot = tables.open(match, ANTICLOCKWISE, frozen=True).scene.snapshot
    trick = snapshot.table.zone("trick")
    lying = zip(trick.spots, snapshot.berths(trick), strict=True)
    across = {spot.seat: berth.centre.x() for spot, berth in lying}
    assert across[1] > max(across[0], across[2])


def test_the_setting_turns_the_words_round_at_once_and_leaves_the_record_alone(launch):
    app = launch()
    session = Setup.usual(find_game("hearts")).deal(find_game("hearts"), seed=1)
    app.table.frozen = True
    app.sit(session)
    app.table.settle()
    record = to_record(session.match)
    assert "Pass left" in status_line(app.table.scene.snapshot)
    app.appearance.change(anticlockwise=True)
    app.table.settle()
    snapshot = app.table.scene.snapshot
    assert "Pass right" in status_line(snapshot)
    assert snapshot.layout.plates[1].left() > snapshot.layout.plates[3].left()
    assert to_record(session.match) == record


def test_an_arrow_shows_the_way_that_the_turn_is_seen_to_go(tables):
    page = tables.open(new_match("ninety-nine", seed=1), ANTICLOCKWISE, frozen=True)
    assert "↺ Anticlockwise" in status_line(page.scene.snapshot)
