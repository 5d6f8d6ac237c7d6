"""What is kept of the puzzles: which are solved, and the player's own."""

import json
import time

import pytest

from tablegui.company.seats import usual_seats
from tablegui.games.matches import new_match
from tablegui.progress.puzzles import mistakes as mistakes_module
from tablegui.progress.puzzles.collection import puzzles_of
from tablegui.progress.puzzles.marks import Mark, Marks
from tablegui.progress.puzzles.mistakes import Mistakes, find_match
from tablegui.storage.backup import back_up
from tablegui.storage.folder import Folder
from tablegui.storage.history import History
from tablegui.storage.restore import restore
from tablegui.storage.saves import Saves
from tablegui.storage.session import Session
from tablegui.storage.settings import Settings
from tests.support import play_on

FIRST, SECOND, THIRD = PUZZLES = puzzles_of("big-two")[:3]


class Machine:
    def __init__(self, path):
        self.folder = Folder(path, tell=pytest.fail)
        self.settings, self.saves = Settings(self.folder), Saves(self.folder)
        self.marks, self.mistakes = Marks(self.settings), Mistakes(self.settings)

    def again(self):
        self.folder.flush()
        return Machine(self.folder.path)

    def restore_from(self, other):
        other.folder.flush()
        backup = other.folder.path.with_suffix(".backup")
        back_up(other.folder.path, backup)
        self.settings.adopt(restore(self.folder.path, backup).settings)

    def find(self, mistake):
        self.folder.flush()
        history = History(self.folder.path)
        history.catch_up()
        return find_match(mistake, self.folder.path, history)


@pytest.fixture
def here(data_folder):
    return Machine(data_folder)


@pytest.fixture
def there(tmp_path):
    return Machine(tmp_path / "there")


def one_hand(hands=1):
    match = new_match("big-two", rules={"hands": hands}, seed=3)
    play_on(match, rounds=1)
    return Session(match, usual_seats(("easy",) * 4))


def choices_in(session):
    match = session.match
    own = [count for count, turn in enumerate(match.turns()) if turn.seat == 0]
    return [count for count in own if len(match.branch(count).legal(0)) > 1]


def test_help_marks_a_puzzle_apart_only_if_it_came_first(here):
    here.marks.peek(FIRST)
    here.marks.solve(SECOND)
    marks = here.again().marks
    assert marks.of(FIRST) is None
    marks.solve(FIRST)
    marks.peek(SECOND)
    marks.solve(SECOND)
    assert list(map(marks.of, PUZZLES)) == [Mark.HELPED, Mark.ALONE, None]


def test_a_restore_keeps_the_best_of_both_machines_whatever_their_clocks(here, there, monkeypatch):
    for machine, helped, alone in ((here, FIRST, SECOND), (there, SECOND, FIRST)):
        machine.marks.peek(helped)
        machine.marks.solve(helped)
        machine.marks.solve(alone)
        monkeypatch.setattr(time, "time", lambda: 86_400.0)
    here.restore_from(there)
    assert list(map(here.again().marks.of, PUZZLES)) == [Mark.ALONE, Mark.ALONE, None]


def test_the_next_puzzle_is_the_first_unsolved_going_round(here):
    here.marks.solve(THIRD)
    assert here.marks.next_among(PUZZLES) is FIRST
    assert here.marks.next_among(PUZZLES, after=FIRST) is SECOND
    assert here.marks.next_among(PUZZLES, after=SECOND) is FIRST
    here.marks.solve(SECOND)
    assert here.marks.next_among(PUZZLES, after=FIRST) is None


@pytest.mark.parametrize("hands", [1, 4], ids=["finished", "unfinished"])
def test_a_mistake_is_kept_once_and_found_on_another_machine(here, there, hands):
    session = one_hand(hands)
    here.saves.save(session)
    count = choices_in(session)[1]
    assert here.mistakes.keep(session, count)
    assert here.mistakes.keep(Session(session.match, session.seats), count)
    there.restore_from(here)
    [mistake] = there.again().mistakes.kept()
    found = there.find(mistake).match
    assert found.branch(mistake.move_count).view(0) == session.match.branch(count).view(0)
    assert len(json.dumps(there.settings.section("own_puzzles"))) < 100


def test_a_removed_mistake_stays_removed(here, there):
    session = one_hand()
    count = choices_in(session)[0]
    here.mistakes.keep(session, count)
    there.restore_from(here)
    here.mistakes.remove(*here.mistakes.kept())
    here.restore_from(there)
    assert not here.mistakes.keep(session, count)
    assert here.again().mistakes.kept() == []


def test_a_move_that_was_undone_is_not_found(here):
    session = one_hand(hands=4)
    first, second = choices_in(session)[:2]
    here.mistakes.keep(session, second)
    match, made = session.match, session.match.turns()[first].move
    match.rewind(first)
    match.play(0, next(move for move in match.legal(0) if move != made))
    play_on(match, rounds=1)
    here.saves.save(session)
    assert here.find(*here.mistakes.kept()) is None


def test_practice_leaves_no_puzzle(here):
    session = one_hand()
    assert not here.mistakes.keep(session.branch(session.match, 0), choices_in(session)[0])


def test_the_solved_make_room_before_the_oldest(here, monkeypatch):
    monkeypatch.setattr(mistakes_module, "MOST_KEPT", 2)
    session = one_hand()
    first, second, third = choices_in(session)[:3]
    here.mistakes.keep(session, first)
    here.mistakes.keep(session, second)
    here.marks.solve(here.mistakes.kept()[0])
    here.mistakes.keep(session, third)
    assert [each.move_count for each in here.mistakes.kept()] == [third, first]
    assert here.settings.section("puzzles") == {}


@pytest.mark.parametrize("junk", ["", "1 chess abc 3", "x big-two abc 3", -1, 1.5, False, [], {}])
def test_what_makes_no_sense_reads_as_unset(here, junk):
    here.settings.put("own_puzzles", "abc", junk)
    here.settings.put("puzzles", f"{FIRST.id}/alone", junk)
    assert here.mistakes.kept() == [] and here.marks.of(FIRST) is None
