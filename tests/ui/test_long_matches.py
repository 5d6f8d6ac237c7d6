"""A long match is replayed away from the window's thread, by every way back to it."""

import json
import threading
from contextlib import closing

import pytest

from tablegui.cli import window
from tablegui.cli.main import main
from tablegui.company.seats import usual_seats
from tablegui.games.catalogue import find_game
from tablegui.progress.island import challenges
from tablegui.storage import session as stored
from tablegui.storage.night import Night, night_to_data
from tablegui.storage.replaying import LARGEST_READ_AT_ONCE
from tablegui.storage.session import Setup, to_data
from tablegui.ui.pages.island.itinerary import shelf_of
from tablegui.ui.pages.night.standings import StandingsPage
from tablegui.ui.shell.notices import WORKING
from tablegui.ui.style.text import translate

GAME, OTHER = find_game("hearts"), find_game("sibala-3")
UNFINISHED = f"unfinished/{GAME.id}.long.json"


class Replays:
    """Notes each one's thread. One that is not on the window's waits until it is let go."""

    def __init__(self, load_match):
        self._load_match = load_match
        self.on_the_windows_thread = []
        self.let_go = threading.Event()

    def __call__(self, data):
        here = threading.current_thread() is threading.main_thread()
        self.on_the_windows_thread.append(here)
        if not here:
            self.let_go.wait()
        return self._load_match(data)


@pytest.fixture
def replays(monkeypatch):
    replays = Replays(stored.load_match)
    monkeypatch.setattr(stored, "load_match", replays)
    yield replays
    replays.let_go.set()


@pytest.fixture
def app(launch):
    app = launch()
    app.table.frozen = True
    return app


def begun(session):
    match = session.match
    while not session.begun:
        match.play(match.to_act[0], match.legal(match.to_act[0])[0])
    return session


def keep_long(app, name, data):
    path = app.folder.place(*name.split("/"))
    path.write_text(json.dumps(data) + " " * LARGEST_READ_AT_ONCE)
    return path


def wait_out(app, replays, qtbot):
    assert app.navigator.notices.waiting == [WORKING] and not app.navigator.at_table
    replays.let_go.set()
    qtbot.waitUntil(lambda: WORKING not in app.navigator.notices.waiting, timeout=60_000)


WAYS = {
    "lobby": (UNFINISHED, lambda app: app.open_game(GAME)),
    "preset": (UNFINISHED, lambda app: app.open_game(GAME, GAME.definition.presets[0].id)),
    "island": (f"unfinished/{shelf_of(GAME.id)}.long.json", lambda app: app.island.play(GAME.id)),
    "history": ("history/hearts.long.json", lambda app: app.archive.play_on("hearts.long.json")),
}


@pytest.mark.parametrize("way", WAYS)
def test_the_window_goes_on_while_a_long_match_is_continued(app, replays, qtbot, way):
    name, go = WAYS[way]
    session = begun(challenges.deal(GAME.id) if way == "island" else Setup.usual(GAME).deal(GAME))
    keep_long(app, name, to_data(session))
    go(app)
    wait_out(app, replays, qtbot)
    assert app.sessions.current.match.turns() == session.match.turns()
    assert replays.on_the_windows_thread == [False]


def test_a_long_night_is_awaited_in_the_lobby_and_not_at_a_bare_table(app, replays, qtbot):
    night = Night((GAME, OTHER), usual_seats(("normal",) * 4, 0))
    session = begun(night.deal({}))
    keep_long(app, "night.json", night_to_data(night))
    app.play(OTHER)
    app.night.open()
    assert app.navigator.currentWidget() is app.lobby
    wait_out(app, replays, qtbot)
    assert isinstance(app.navigator.currentWidget(), StandingsPage)
    assert app.nights.resume().session.match.turns() == session.match.turns()
    assert replays.on_the_windows_thread == [False]


def test_the_play_command_waits_in_the_lobby(app, replays, qtbot, monkeypatch):
    session, apps = begun(Setup.usual(GAME).deal(GAME)), []
    keep_long(app, UNFINISHED, to_data(session))
    monkeypatch.setattr(window, "run", apps.append)
    assert main(["play", GAME.id, "--lang", "en"]) == 0
    with closing(apps[0]) as launched:
        launched.sounds.close()
        launched.table.frozen = True
        assert launched.navigator.currentWidget() is launched.lobby
        wait_out(launched, replays, qtbot)
        assert launched.sessions.current.identity == session.identity


def test_turning_elsewhere_drops_the_wait_but_not_the_match(app, replays, qtbot):
    session = begun(Setup.usual(GAME).deal(GAME))
    keep_long(app, UNFINISHED, to_data(session))
    app.play(GAME)
    app.play(OTHER)
    assert not app.navigator.notices.waiting
    replays.let_go.set()
    # Answers come in order, so by this one the first has come too.
    answers = []
    app.sessions.waiting.run(int, answers.append)
    qtbot.waitUntil(lambda: bool(answers), timeout=60_000)
    assert app.sessions.current.match.game is OTHER
    app.play(GAME)
    wait_out(app, replays, qtbot)
    assert app.sessions.current.identity == session.identity
    assert replays.on_the_windows_thread == [False]


def test_a_long_match_that_is_spoilt_is_set_aside_and_a_new_one_dealt(app, replays, qtbot):
    data = to_data(begun(Setup.usual(GAME).deal(GAME)))
    data["rounds"][0]["moves"].append("0 nonsense")
    keep_long(app, UNFINISHED, data)
    app.play(GAME)
    wait_out(app, replays, qtbot)
    qtbot.waitUntil(lambda: bool(app.navigator.notices.waiting))
    assert "couldn't be read" in translate(app.navigator.notices.waiting[0])
    assert len(list(app.folder.path.glob("set-aside/*"))) == 1
    assert app.sessions.current.match.move_count == 0
    assert replays.on_the_windows_thread == [False]


def test_a_long_match_is_put_away_without_being_replayed(app, replays):
    session = begun(Setup.usual(GAME).deal(GAME))
    path = keep_long(app, UNFINISHED, to_data(session))
    app.lobby.put_away.emit(GAME)
    app.folder.flush()
    assert (app.folder.path / "history" / path.name).exists() and not path.exists()
    assert app.sessions.just_played == session.identity
    assert not replays.on_the_windows_thread


def test_a_match_that_another_copy_played_on_meanwhile_is_read_as_it_now_is(app):
    session = begun(Setup.usual(GAME).deal(GAME))
    match = session.match
    keep_long(app, UNFINISHED, to_data(session))
    app.saves.long_reading(GAME)()
    match.play(match.to_act[0], match.legal(match.to_act[0])[0])
    keep_long(app, UNFINISHED, to_data(session))
    assert app.saves.resume(GAME).match.turns() == match.turns()
