"""Each mode keeps its own match. No way among them loses, displaces or recounts one."""

import json
from contextlib import closing
from random import Random

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu

from tablegui.company.seats import usual_seats
from tablegui.games.catalogue import find_game
from tablegui.storage.history import History
from tablegui.storage.night import Night
from tablegui.storage.session import Setup
from tablegui.storage.statistics import Scope
from tablegui.ui.pages.history.page import HistoryPage
from tablegui.ui.pages.night.finale import FinalePage
from tablegui.ui.pages.night.standings import StandingsPage
from tablegui.ui.pages.review.page import ReviewPage
from tablegui.ui.pages.setup.page import SetupPage
from tablegui.ui.session.driver import Driver
from tablegui.ui.shell.notices import WORKING

DICE, CARDS = GAMES = (find_game("sibala-3"), find_game("fishing"))
SETUPS = {DICE: Setup(("hard",) * 3, {"rounds": 2}), CARDS: Setup(("easy",) * 3, {"hands": 2})}


class Player:
    """Plays every seat, on a table where nobody else moves."""

    def __init__(self, launch):
        self._launch = launch
        self.app = None
        self.relaunch()
        for game, setup in SETUPS.items():
            self.app.settings.set_setup(game, setup)

    def relaunch(self):
        if self.app:
            self.app.close()
        self.app = self._launch()
        self.app.appearance.change(pace="instant")
        self.app.table.frozen = True
        self.commands = self.app.window.commands

    @property
    def session(self):
        return self.app.sessions.current

    @property
    def page(self):
        return self.app.navigator.currentWidget()

    def move(self, own_moves=1):
        match, director = self.session.match, self.app.table.director
        while own_moves and not match.over:
            seat = match.to_act[0]
            director.play(seat, match.legal(seat)[0])
            own_moves -= seat == self.session.seat

    def finish(self):
        self.move(own_moves=1000)

    def wait_for(self, done):
        Driver(self.app.table).wait_until(done)

    def with_backups(self, work, path):
        work(self.app.backups, path)
        self.wait_for(lambda: WORKING not in self.app.navigator.notices.waiting)

    def back_up(self, path):
        self.with_backups(type(self.app.backups).back_up, path)

    def restore(self, path):
        self.with_backups(type(self.app.backups).restore, path)

    def start_night(self):
        self.commands.night.trigger()
        self.app.night.start(Night(GAMES, usual_seats(("easy",) * 3), short=True))

    def continued(self, game):
        self.app.navigator.show_lobby()
        self.app.play(game)
        return self.session


@pytest.fixture
def player(launch):
    return Player(launch)


@pytest.fixture
def own(player):
    """The player's unfinished match of cards."""
    player.app.play(CARDS)
    player.move()
    return player.session


def test_only_a_new_match_replaces_the_unfinished_one_and_it_can_be_brought_back(player, own):
    player.commands.new_match.trigger()
    player.move()
    newer = player.session
    assert player.continued(CARDS) is newer is not own

    player.commands.history.trigger()
    page = player.page
    player.wait_for(lambda: not page.reading)
    assert isinstance(page, HistoryPage) and "Unfinished" in page.matches.item(0).text()
    page.matches.cells[0].act()
    page.findChild(QMenu).activeAction().trigger()
    player.relaunch()
    assert player.continued(CARDS).match.turns() == own.match.turns()
    with closing(History(player.app.folder.path)) as history:
        history.catch_up()
        assert [entry.identity for entry in history.entries(Scope(), 9)] == [newer.identity]


@pytest.mark.parametrize("mode", ["night", "lesson"])
def test_new_match_from_another_mode_asks_before_replacing(player, own, mode):
    if mode == "night":
        player.app.night.start(Night((CARDS, DICE), usual_seats(("easy",) * 3)))
    else:
        player.commands.lesson.trigger()
    player.commands.new_match.trigger()
    assert isinstance(player.page, SetupPage)
    assert player.continued(CARDS) is own


def test_new_match_in_the_guided_hand_is_as_the_player_set_it_up(player):
    player.app.play(CARDS)
    player.commands.lesson.trigger()
    player.commands.new_match.trigger()
    assert player.session.levels == SETUPS[CARDS].levels and not player.app.sessions.mode.guided


def test_a_guide_at_the_end_of_a_night_leads_to_its_ceremony(player):
    player.start_night()
    player.finish()
    player.app.sessions.mode.come_back()
    player.page.main.click()
    player.finish()
    player.commands.lesson.trigger()
    player.app.sessions.mode.come_back()
    assert isinstance(player.page, FinalePage) and "game night" in player.page.honours.headline


def test_a_game_whose_guide_alone_was_taken_is_not_offered_to_continue(player):
    player.app.table.frozen = False
    player.app.play(CARDS)
    player.commands.lesson.trigger()
    player.app.sessions.mode.come_back()
    QApplication.processEvents()
    player.relaunch()
    assert player.app.saves.unfinished() == []


def test_a_backup_gets_its_extension_and_replaces_no_file_unasked(player, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "mine"), ""))
    for _ in range(2):
        player.commands.back_up.trigger()
        player.wait_for(lambda: WORKING not in player.app.navigator.notices.waiting)
    names = sorted(path.name for path in tmp_path.glob("mine*"))
    assert names == ["mine (2).tablegui-backup", "mine.tablegui-backup"]


class Wanderer:
    """Goes about at random, and keeps its own account of every match that it has moved in."""

    def __init__(self, player, folder, rng):
        self.player, self.folder, self.rng = player, folder, rng
        # The kind of match at the table, and what was interrupted by a lesson.
        self.kind = self.interrupted = None
        self.own = dict.fromkeys(GAMES)
        self.moves, self.counted, self.in_nights = {}, set(), set()
        self.files = {"backup": [], "record": []}
        self.deeds = {
            self.play: 5,
            self.move: 8,
            self.finish: 3,
            self.new_match: 3,
            self.lesson: 2,
            self.skip_lesson: 2,
            self.night: 3,
            self.save_record: 2,
            self.open_record: 2,
            self.take_over: 3,
            self.bring_back: 3,
            self.back_up: 2,
            self.restore: 2,
            self.relaunch: 1,
        }

    @property
    def app(self):
        return self.player.app

    def step(self):
        (deed,) = self.rng.choices(list(self.deeds), list(self.deeds.values()))
        deed()
        if not self.player.session:
            self.kind = None
        self.check()

    def play(self):
        game = self.rng.choice(GAMES)
        session, self.kind = self.player.continued(game), "own"
        if self.own[game]:
            assert session.identity == self.own[game]
        else:
            assert session.identity not in self.moves

    def move(self, count=1):
        session = self.player.session
        if not self.app.navigator.at_table or self.kind == "lesson" or session.match.over:
            return
        self.player.move(count)
        self.moves[session.identity] = [f"{seat} {move}" for seat, move in session.match.turns()]
        if self.kind == "own":
            self.own[session.match.game] = None if session.match.over else session.identity
        if self.kind == "night":
            self.in_nights.add(session.identity)
        if session.match.over and self.kind != "practice":
            self.counted.add(session.identity)

    def finish(self):
        self.move(1000)

    def new_match(self):
        if self.app.navigator.at_table:
            game = self.app.navigator.game
            self.player.commands.new_match.trigger()
            if self.kind != "own" and self.own[game]:
                assert isinstance(self.player.page, SetupPage)
                if self.rng.random() < 0.5:
                    return
                self.player.page.start_button.click()
            self.kind, self.own[game] = "own", None

    def lesson(self):
        if self.app.navigator.at_table:
            if self.kind != "lesson":
                self.interrupted = self.kind, self.player.session
            self.player.commands.lesson.trigger()
            self.kind = "lesson"

    def skip_lesson(self):
        if self.kind == "lesson":
            self.app.sessions.mode.come_back()
            self.kind, session = self.interrupted
            if session.match.over:
                self.kind = "own"
            else:
                assert self.player.session is session

    def night(self):
        self.player.commands.night.trigger()
        if isinstance(self.player.page, StandingsPage) and self.rng.random() < 0.8:
            self.player.page.main.click()
        else:
            self.player.start_night()
        self.kind = "night"

    def new_file(self, kind):
        self.files[kind].append(self.folder / f"{kind} {len(self.files[kind])}")
        return self.files[kind][-1]

    def save_record(self):
        if self.app.navigator.at_table:
            self.app.record_files.save(self.new_file("record"))

    def open_record(self):
        if self.files["record"]:
            self.app.open_file(self.rng.choice(self.files["record"]))
            self.kind = "practice"

    def take_over(self):
        if self.app.navigator.at_table and self.player.session.match.results:
            self.player.commands.review.trigger()
            assert isinstance(self.player.page, ReviewPage)
            self.player.page.take_over.click()
            self.kind = "practice"

    def listed(self):
        self.app.sessions.autosave.flush()
        self.app.folder.flush()
        with closing(History(self.app.folder.path)) as history:
            history.catch_up()
            scopes = (Scope(), Scope(aided=True))
            entries = {entry for scope in scopes for entry in history.entries(scope, 1000)}
            return entries, sum(history.summary(scope).matches for scope in scopes)

    def bring_back(self):
        self.app.navigator.show_lobby()
        order = list(self.moves)
        waiting = [
            entry for entry in self.listed()[0] if not entry.place and entry.identity in order
        ]
        if waiting:
            entry = self.rng.choice(sorted(waiting, key=lambda each: order.index(each.identity)))
            self.app.archive.play_on(entry.name)
            assert self.player.session.identity == entry.identity
            self.kind = "practice" if entry.practice else "own"
            if self.kind == "own":
                self.own[find_game(entry.game)] = entry.identity

    def back_up(self):
        self.player.back_up(self.new_file("backup"))

    def restore(self):
        if self.files["backup"]:
            self.player.restore(self.rng.choice(self.files["backup"]))

    def relaunch(self):
        self.player.relaunch()

    def check(self):
        entries, counted = self.listed()
        assert counted == len(self.counted)
        assert set(self.app.saves.unfinished()) == {game for game in GAMES if self.own[game]}
        stored = {}
        for path in self.app.folder.path.rglob("*.json"):
            data = json.loads(path.read_bytes())
            if "table" in (record := data.get("match", data)):
                moves = [move for each in record["rounds"] for move in each["moves"]]
                assert stored.setdefault(record["table"]["id"], moves) == moves
        assert {identity: stored.get(identity) for identity in self.moves} == self.moves
        in_history = [entry.identity for entry in entries]
        assert len(in_history) == len(set(in_history))
        assert set(in_history).isdisjoint(self.own.values())
        assert self.moves.keys() <= {*in_history, *self.own.values(), *self.in_nights}


@pytest.mark.parametrize("seed", range(3))
def test_wandering_among_the_modes_never_loses_displaces_or_recounts_a_match(
    player, tmp_path, seed
):
    wanderer = Wanderer(player, tmp_path, Random(seed))
    for _ in range(150):
        wanderer.step()
    assert len(wanderer.counted) >= 2 and len(wanderer.moves) > len(wanderer.counted)
