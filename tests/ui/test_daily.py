"""The daily deal, from its calendar to its result."""

from datetime import date, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tablegui.ai.worker import Worker, WorkerFailed
from tablegui.progress.daily import DailyDeals, days, game_of
from tablegui.progress.daily.results import Result
from tablegui.storage.session import Setup
from tablegui.ui.pages.daily.calendar_page import CalendarPage
from tablegui.ui.pages.daily.result_page import ResultPage
from tablegui.ui.pages.review.page import ReviewPage
from tests.progress.test_daily import MONDAY, played_out
from tests.ui.test_modes import Player

SUNDAY, TUESDAY, FRIDAY = (MONDAY + timedelta(days) for days in (-1, 1, 4))
Key = Qt.Key


class Regular(Player):
    @property
    def deals(self):
        return DailyDeals(self.app.settings)

    def press(self, *keys):
        for key in keys:
            QTest.keyClick(self.app.window.focusWidget(), key)

    def open_calendar(self):
        self.commands.daily.trigger()
        assert isinstance(self.page, CalendarPage)
        return self.page

    def sit_down(self):
        self.open_calendar().main.click()

    def compare(self):
        self.app.sessions.mode.after_match()[-1].act()
        assert isinstance(self.page, ResultPage)
        return self.page

    def rows(self):
        return [plaque.accessibleName() for plaque in self.page.plaques]


@pytest.fixture
def set_clock(monkeypatch):
    def set_clock(day):
        monkeypatch.setattr(days, "today", lambda: day)

    set_clock(MONDAY)
    return set_clock


@pytest.fixture
def player(launch, set_clock):
    return Regular(launch)


@pytest.fixture
def measured(player):
    """Spares the worker."""
    player.deals.keep_level_scores(MONDAY, {"easy": -500, "normal": -400, "hard": 500})


def test_the_table_plays_the_very_hand_that_the_levels_are_measured_on(player, set_clock):
    """In Tien Gow, where `normal` leaves some of its choices to chance."""
    set_clock(FRIDAY)
    player.app.settings.set_setup(game_of(FRIDAY), Setup(("hard",) * 4, {"bonuses": True}))
    player.app.table.frozen = False
    player.sit_down()
    session = player.session
    player.commands.autoplay.trigger()
    player.wait_for(lambda: session.match.over)
    assert session.match.turns() == played_out(FRIDAY).match.turns()
    page = player.compare()
    assert player.rows()[1] == "Hard computer, Playing your cards…"
    player.wait_for(lambda: player.deals.level_scores(FRIDAY))
    score, levels = session.match.scores[session.seat], player.deals.level_scores(FRIDAY)
    assert player.rows()[::2] == [f"You (with help), {score:+}", f"Normal computer, {score:+}"]
    assert "turn" not in page.headline.text()
    player.relaunch()
    assert player.deals.level_scores(FRIDAY) == levels
    assert player.deals.result(FRIDAY) == Result(score, True, session.identity)


def test_without_a_worker_the_levels_score_the_same(player, monkeypatch):
    def fail(*_):
        raise WorkerFailed("lost")

    monkeypatch.setattr(Worker, "start", fail)
    player.deals.keep_result(SUNDAY, Result(0, False, "id"))
    player.app.daily.show_result(SUNDAY)
    player.wait_for(lambda: player.deals.level_scores(SUNDAY))
    for level, score in player.deals.level_scores(SUNDAY).items():
        session = played_out(SUNDAY, level)
        assert score == session.match.scores[session.seat]


def test_the_first_try_outlasts_leaving_and_midnight_and_practice(player, set_clock, measured):
    player.sit_down()
    player.move()
    first = player.session
    player.commands.new_match.trigger()
    player.relaunch()
    assert player.app.saves.unfinished() == []
    assert player.open_calendar().main.text() == "Continue"
    player.page.main.click()
    assert player.session.match.turns() == first.match.turns()
    set_clock(TUESDAY)
    player.finish()
    result = Result(player.session.match.scores[first.seat], False, first.identity)
    assert player.compare().headline.text() == "You beat the Normal level!"

    player.page.again.click()
    assert player.session.practice and player.session.match.move_count == 0
    played_out(MONDAY, "normal", player.session)
    assert player.session.match.scores[first.seat] != result.score
    player.app.table.changed.emit()
    player.compare()
    assert [row.split(",")[0] for row in player.rows()][:3] == [
        "First try",
        "This try",
        "Hard computer",
    ]
    player.relaunch()
    assert (player.deals.played(), player.deals.result(MONDAY)) == ({MONDAY}, result)

    player.open_calendar().choose(MONDAY)
    player.page.compare.click()
    player.page.reviewing.click()
    assert isinstance(player.page, ReviewPage)
    assert player.page.stage.session.identity == first.identity
    player.press(Key.Key_Escape)
    player.page.main.click()
    assert player.page.days.chosen == MONDAY


def test_a_hint_before_the_first_move_is_remembered(player, set_clock):
    set_clock(SUNDAY)
    player.sit_down()
    player.app.table.settle()
    player.commands.hint.trigger()
    player.relaunch()
    player.sit_down()
    assert player.session.aided


def test_the_bar_leads_from_the_table_back_to_the_calendar(player):
    calendar = type(player.open_calendar())
    player.sit_down()
    assert player.commands.back.text() == "Calendar"
    player.commands.back.trigger()
    assert isinstance(player.page, calendar)


def test_a_newcomers_lesson_leads_back_to_the_deal(player):
    player.sit_down()
    mode = player.app.sessions.mode
    coach = player.app.tutor.coach
    for label in ("Teach me", "Skip the guide"):
        player.wait_for(lambda: player.app.table.settle() or coach.note is not None)
        assert player.app.sessions.mode.guided == (label != "Teach me")
        next(each for each in coach.note.buttons if each.text() == label).click()
    assert player.app.sessions.mode is mode and player.app.navigator.at_table


def test_the_keys_reach_a_missed_day_but_no_future_one(player):
    page = player.open_calendar()
    player.press(Key.Key_Right, Key.Key_Return)
    assert player.page is page and page.days.chosen == TUESDAY and not page.main.isEnabled()
    player.app.daily.play(TUESDAY)
    assert player.session is None
    player.press(Key.Key_PageUp, Key.Key_Down, Key.Key_Left)
    assert "Sunday, 7 February 2027" in player.page.days.grid.accessibleDescription()
    player.press(Key.Key_Return)
    assert player.app.sessions.mode.day == date(2027, 2, 7)


def test_tab_goes_from_the_days_to_the_buttons(player):
    page, reached = player.open_calendar(), []
    for _ in range(2):
        player.press(Key.Key_Tab)
        reached.append(player.app.window.focusWidget().text())
    assert reached == ["Lobby", "Play today's deal"]
    player.press(Key.Key_Return)
    assert player.app.sessions.mode.day == MONDAY and player.page is not page


def test_the_calendar_follows_the_clock_and_the_language(player, set_clock):
    far = date(2099, 5, 5)
    player.deals.keep_result(far, Result(12, True, "id"))
    page = player.open_calendar()
    set_clock(TUESDAY)
    page.clock.timeout.emit()
    assert page.days.chosen == TUESDAY and page.main.text() == "Play today's deal"
    page.later.click()
    player.press(*[Key.Key_Right] * 4)
    assert "Penalty 12" in page.note.text() and not page.later.isEnabled()
    player.app.appearance.change(language="zh_TW")
    assert (page.month_name.text(), page.main.text()) == ("2099 年 5 月", "再打一次")
    page.today.click()
    assert page.days.chosen == TUESDAY


def test_a_month_has_only_the_weeks_that_hold_its_days(player):
    days = player.open_calendar().days
    # From Sunday: February 2026 fills four weeks exactly, and August 2026 touches six.
    for month, weeks in ((2, 4), (8, 6), (12, 5), (11, 5)):
        player.page.choose(date(2026, month, 1))
        assert days.firstDayOfWeek() == Qt.DayOfWeek.Sunday
        shown = [row for row in range(6) if not days.grid.isRowHidden(row)]
        assert len(shown) == weeks and days.grid.currentIndex().row() == shown[0]


def test_the_calendar_says_what_the_game_is_and_then_what_comes_next(player):
    assert "Pair cards to make ten" in player.open_calendar().note.text()
    player.deals.keep_result(MONDAY, Result(0, False, "id"))
    assert "Each day brings a new deal" in player.open_calendar().note.text()


def test_a_result_whose_record_has_gone_says_so(player, measured):
    player.deals.keep_result(MONDAY, Result(0, False, "gone"))
    player.open_calendar().compare.click()
    player.page.reviewing.click()
    notices = player.app.navigator.notices
    player.wait_for(lambda: notices.waiting)
    assert "no longer in History" in notices.waiting[0].text
    assert isinstance(player.page, ResultPage)


@pytest.mark.parametrize(("width", "height", "text_size"), [(960, 540, 100), (1366, 768, 200)])
def test_both_pages_fit_without_scrolling(player, measured, width, height, text_size):
    player.app.window.resize(width, height)
    player.app.appearance.change(text_size=text_size)
    later = played_out(MONDAY)
    for show in (player.open_calendar, lambda: player.app.daily.show_result(MONDAY, later)):
        show()
        player.app.picture()
        QApplication.processEvents()
        assert player.page.area.verticalScrollBar().maximum() == 0
        player.deals.keep_result(MONDAY, Result(0, True, "id"))
