"""Every page, panel, popover, menu, note, sheet and table, for the sweep of double clicks."""

from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from functools import partial
from random import Random
from unittest.mock import patch

from PySide6.QtWidgets import QApplication

from tablegui.ai.levels import choose
from tablegui.company.seats import usual_seats
from tablegui.core import gestures
from tablegui.core.messages import verbatim
from tablegui.core.strategy import Effort
from tablegui.games.catalogue import find_game
from tablegui.games.matches import new_match
from tablegui.progress.daily import DailyDeals
from tablegui.progress.daily.results import Result
from tablegui.progress.island.stops import STOPS
from tablegui.progress.puzzles.collection import puzzles_of
from tablegui.storage.night import Night
from tablegui.storage.session import Session
from tablegui.ui.pages.history.stamp_book import StampBook
from tablegui.ui.pages.island.itinerary import Outcome
from tablegui.ui.pages.lobby.filters import EVERY_GAME
from tablegui.ui.pages.welcome import welcome
from tablegui.ui.panels.about import Licences
from tablegui.ui.session.casual import Casual
from tablegui.ui.session.mode import Mode
from tablegui.ui.session.thinker import Thinker, Ticket
from tablegui.ui.shell.crash import Apology
from tablegui.ui.table.result.ceremony.guard import Guard
from tablegui.ui.widgets.popover import Popover
from tests.support import play_on
from tests.ui.hand import settle
from tests.ui.sweep import Scene

PANELS = ("settings", "rules", "scores", "log", "memory", "keys", "about")
HEARTS = find_game("hearts")
DAY = date(2026, 2, 16)
_WAITING = ("pluck", "fishing", "gift", "liar", "sevens", "rummy")


@contextmanager
def stilled(app):
    """Nobody moves or thinks but the hand, and nothing leads out of the window."""
    app.appearance.change(pace="instant", play_forced_moves=False, talk="off", memory_aid=True)
    app.table.frozen = True
    commands = app.window.commands
    leaving = (commands.quit, commands.full_screen, commands.open_record, commands.save_record)
    for action in (*leaving, commands.back_up, commands.restore):
        action.setEnabled(False)

    def never_answer(self, function, args, done, fallback, seconds):
        return Ticket(b"", done, fallback, seconds)

    with patch.object(Thinker, "ask", never_answer):
        yield


def session_of(match):
    return Session(match, usual_seats(("normal",) * match.players))


def at_the_players_turn(game_id, moves_made=0):
    match, rng = new_match(game_id, seed=2), Random(0)
    while not match.over and (0 not in match.to_act or moves_made):
        seat = 0 if 0 in match.to_act else match.to_act[0]
        moves_made -= seat == 0
        match.play(seat, choose(match.view(seat), "easy", Effort(rng)))
    return match


def sit(app, match):
    """At a copy of the match, which is never saved."""
    app.sessions.open(Mode(session_of(match.branch(match.move_count))))
    return app.table


def tables(app, game):
    """The first two turns, and the second with a move selected and then with it in question."""
    first, second = (at_the_players_turn(game.id, moves) for moves in (0, 1))
    yield Scene(f"{game.id}, first turn", partial(sit, app, first))
    if second.over:
        return
    yield Scene(f"{game.id}, second turn", partial(sit, app, second))
    route = gestures.route_to(second.view(0), second.legal(0)[-1])

    def selected(confirm):
        if confirm:
            app.appearance.change(confirm_moves=True)
        table = sit(app, second)
        table.interaction.set_draft(route.draft)
        if confirm:
            table.interaction.take(route.action, table.scene.sceneRect().center())
        return table

    if route and route.draft.picks:
        yield Scene(f"{game.id}, selected", partial(selected, False), only="TableButton")
    if route:
        yield Scene(f"{game.id}, confirming", partial(selected, True), only="TableButton")


def forms(app, game):
    def form():
        app.set_up(game)
        page = app.navigator.currentWidget()
        for group in page.groups.values():
            group.head.setChecked(True)
        return page

    yield Scene(f"set-up of {game.id}", form)
    if game.definition.presets:
        yield _page(app, f"presets of {game.id}", partial(app.offer_presets, game))


def pages(app):
    yield from _lobby(app)
    yield from _frame(app)
    yield from _over_the_table(app)
    yield from _records(app)
    yield from _night(app)
    yield from _progress(app)


def _page(app, name, *steps):
    def show():
        for step in steps:
            step()
        page = app.navigator.currentWidget()
        # Its count of stamps would change by itself between two clicks.
        while isinstance(page, StampBook) and page.waiting:
            settle()
        return page

    return Scene(name, show)


def _over(app, name, *steps):
    """The menu, dialog or popover that the steps open."""

    def show():
        for step in steps:
            step()
            settle()
        over = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        return over or next(each for each in app.window.findChildren(Popover) if each.isVisible())

    return Scene(name, show)


def _lobby(app):
    def leave_matches_waiting():
        app.sessions.close()
        # All are saved again, since the latest comes first.
        for game_id in _WAITING:
            waiting = app.saves.resume(find_game(game_id))
            app.saves.save(waiting or session_of(at_the_players_turn(game_id, 1)))

    def show():
        leave_matches_waiting()
        app.navigator.show_lobby()
        app.lobby.board.filters.chips[EVERY_GAME].click()
        assert app.lobby.tiles
        return app.lobby

    yield Scene("lobby", show)


def _frame(app):
    window, match = app.window, at_the_players_turn("hearts", 2)
    at_table = partial(sit, app, match)

    def part(widget, *steps):
        for step in (at_table, *steps):
            step()
        return widget

    yield Scene("bar", partial(part, window.bar))
    for name in PANELS:
        yield Scene(name, partial(part, window.drawer, partial(window.drawer.open, name)))
    yield _page(app, "welcome", partial(welcome, app.navigator, app.appearance))
    yield Scene("apology", lambda: Apology(window, verbatim("Sorry"), ""))
    yield _over(app, "licences", lambda: Licences(window).open())
    notices = app.navigator.notices
    tellings = [partial(notices.tell, verbatim(each)) for each in ("One", "Two")]
    yield Scene("notices", partial(part, notices, *tellings))
    menus, corner = window.commands.menus, window.pos()
    for name in ("popup", "game", "view", "help"):
        if menu := getattr(menus, name):
            yield _over(app, f"{name} menu", at_table, partial(menu.popup, corner))


def _over_the_table(app):
    table, match = app.table, at_the_players_turn("hearts")
    at_table = partial(sit, app, match)
    for seat, name in enumerate(("sayings", "a regular's card")):
        yield _over(app, name, at_table, partial(table.interaction.seat_chosen.emit, seat))

    def note(*steps):
        for step in (at_table, *steps):
            step()
        table.settle()
        return app.tutor.coach.note

    def offer_lesson():
        app.settings.put("lessons_offered", "hearts", False)
        app.sessions.dealt.emit(app.sessions.mode)

    yield Scene("offer of a lesson", partial(note, offer_lesson))
    yield Scene("lesson", partial(note, app.tutor.teach))

    def result(match, *steps):
        last = match.turns()[-1]
        session = session_of(match.branch(match.move_count - 1))
        app.sessions.open(Casual(app.sessions, session))
        table.director.play(*last)
        table.settle()
        for step in steps:
            step()
        return table.result_panel

    def ended(game_id, **rules):
        return play_on(new_match(game_id, rules=rules, seed=1), "easy", rounds=1)

    yield Scene("ribbon", partial(result, ended("sibala-3")))
    yield Scene("sheet", partial(result, ended("hearts")))
    last = ended("hearts", target=1)
    lull = partial(_let_the_flurry_end, table)
    yield Scene("ceremony", partial(result, last, table.endings.go_on, lull))


def _records(app):
    match = play_on(new_match("hearts", rules={"target": 1}, seed=1), "easy")
    app.saves.save(session_of(match))
    commands = app.window.commands
    yield _page(app, "review", partial(sit, app, match), app.review)
    for name in ("history", "stamps", "standing"):
        yield _page(app, name, partial(sit, app, match), getattr(commands, name).trigger)

    def drop_down():
        app.navigator.currentWidget().games.showPopup()

    yield _over(app, "drop-down list", commands.history.trigger, drop_down)

    def pick_a_seat():
        app.navigator.currentWidget().seating.seats[1].click()

    yield _over(app, "choice of a regular", partial(app.set_up, HEARTS), pick_a_seat)


def _night(app):
    games, seats = (find_game("sibala-3"), find_game("sibala-4")), usual_seats(("normal",) * 4)
    begun = Night(games, seats, earlier=[[3, 2, 1, 0]])
    over = Night(games, seats, earlier=[[3, 2, 1, 0]] * 2)
    yield _page(app, "night's plan", partial(app.night._plan, unfinished=False))
    yield _page(app, "night's standings", lambda: app.night.show_standings(replace(begun)))
    lull = partial(_let_the_flurry_end, app.navigator)
    yield _page(app, "night's finale", partial(app.night.show_finale, over), lull)


def _let_the_flurry_end(page):
    """A ceremony ignores any click in its first moments."""
    for guard in page.findChildren(Guard):
        guard._armed_at = guard._last_at = -10_000


def _progress(app):
    game_id = STOPS[0].games[0]
    yield _page(app, "island", partial(app.island.open, STOPS[0]))

    def show_game():
        app.navigator.currentWidget().show_game(game_id)

    yield _page(app, "island's game", app.island.open, show_game)
    outcome = Outcome(game_id, met=True, new_seal=True)
    yield _page(app, "island's outcome", partial(app.island.show_outcome, outcome))
    DailyDeals(app.settings).keep_result(DAY, Result(0, False, "id"))
    yield _page(app, "calendar", partial(app.daily.open, DAY))
    yield _page(app, "daily result", partial(app.daily.show_result, DAY))
    yield _page(app, "puzzles", app.puzzles.open)

    def puzzle(part):
        app.puzzles.play(puzzles_of("big-two")[0])
        return app.table if part == "table" else app.window.drawer

    yield Scene("a puzzle's board", partial(puzzle, "board"))
    yield Scene("a puzzle's table", partial(puzzle, "table"))
