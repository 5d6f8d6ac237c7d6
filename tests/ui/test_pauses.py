"""No pause gives a hand away. The clock is the test's own, and answers come when it says."""

import pytest

from tablegui.company.seats import usual_seats
from tablegui.games.matches import new_match
from tablegui.storage.preferences import Preferences
from tablegui.storage.session import Session
from tablegui.ui.session.director import Director
from tablegui.ui.session.mode import Mode
from tablegui.ui.session.thinker import Ticket
from tablegui.ui.table.scene.motion import Motion
from tests.support import play_on


class Stopwatch:
    """Stands in for the worker and the director's timer."""

    def __init__(self, monkeypatch):
        self.time = 0.0
        self.questions = []
        self.due = None
        after = Director._after

        def note_delay(director, milliseconds, step):
            if step == director._play_opponent:
                self.due = self.time + max(0, milliseconds)
            after(director, milliseconds, step)

        monkeypatch.setattr(Motion, "now", lambda _: self.time)
        monkeypatch.setattr(Director, "_after", note_delay)

    def ask(self, function, args, done, fallback, seconds):
        self.questions.append((args, done))
        return Ticket(b"", done, fallback, seconds)

    def answer(self, effort):
        """The next seat answers, having used that share of its time."""
        (view, _, seconds, _), done = self.questions.pop(0)
        self.time += effort * seconds * 1000
        done(view.legal()[0])


@pytest.fixture
def moment_of_move(tables, monkeypatch):
    """Milliseconds from the last move to the opponents' next."""
    watch = Stopwatch(monkeypatch)

    def measure(match, level, effort, pace="normal"):
        page = tables.open(match, Preferences(pace=pace), frozen=True)
        page.thinker, page.frozen = watch, False
        watch.time, watch.due = 0.0, None
        page.open(Mode(Session(match, usual_seats((level,) * match.players))), fresh=False)
        while watch.questions:
            assert watch.due is None, "a move was due before every seat had answered"
            watch.answer(effort)
        return watch.due

    return measure


def opponent_to_move(game):
    match = new_match(game, seed=4)
    while 0 in match.to_act or match.at_once:
        play_on(match, most=1)
    return match


@pytest.mark.parametrize("pace", ["leisurely", "normal", "brisk"])
def test_hard_takes_about_a_second_over_a_forced_move_and_a_hard_choice(moment_of_move, pace):
    times = {moment_of_move(opponent_to_move("big-two"), "hard", e, pace) for e in (0, 0.5, 1)}
    assert len(times) == 1 and 1000 <= times.pop() <= 1200


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_other_levels_keep_the_usual_pause(moment_of_move, level):
    times = {moment_of_move(opponent_to_move("big-two"), level, effort) for effort in (0, 0.1)}
    assert times == {420}


def test_seats_that_pass_cards_at_once_share_the_second(moment_of_move):
    times = {round(moment_of_move(new_match("hearts", seed=1), "hard", e)) for e in (0, 1)}
    assert len(times) == 1 and 1000 <= times.pop() <= 1200


def test_a_claim_takes_as_long_as_a_pass_even_at_a_brisk_pace(moment_of_move):
    def claiming():
        match = new_match("seven-bridge", seed=1)
        while not match.at_once:
            play_on(match, "normal", most=1)
        assert 0 not in match.to_act
        return match

    times = {round(moment_of_move(claiming(), "hard", effort, "brisk")) for effort in (0, 1)}
    assert len(times) == 1 and times.pop() <= 300


def test_hard_is_not_held_back_where_it_has_no_secret_or_at_the_instant_pace(moment_of_move):
    assert moment_of_move(opponent_to_move("three-fifty"), "hard", 0) == 420
    assert moment_of_move(opponent_to_move("big-two"), "hard", 0, "instant") == 0
