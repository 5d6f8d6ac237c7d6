"""Each way to come to a table, and how to play on there whichever it was."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from itertools import count, islice
from random import Random
from typing import NamedTuple

from tablegui.company.seats import usual_seats
from tablegui.core.game import Game
from tablegui.games.catalogue import GAMES
from tablegui.progress.daily.days import ROTA
from tablegui.progress.daily.results import DailyDeals
from tablegui.progress.puzzles.collection import puzzles_of
from tablegui.progress.puzzles.mistakes import Mistakes
from tablegui.progress.puzzles.problems.catalogue import GAME_IDS
from tablegui.storage.night import Night
from tablegui.storage.session import Setup
from tablegui.ui.app import App
from tablegui.ui.pages.puzzles.sitting import Sitting
from tablegui.ui.session import casual
from tablegui.ui.session.driver import Driver
from tests.ui.pupil import screens
from tests.ui.puzzler import Puzzler

EVERY_GAME = [game.id for game in GAMES]
# Long past by any clock that a trial sets, so its deals are open.
A_MONDAY = date(1999, 1, 4)


def short_setup(game: Game) -> Setup:
    names = {option.name for option in game.definition.options}
    lengths = dict.fromkeys(names & {"hands", "rounds", "target"}, 1)
    return Setup(Setup.usual(game).levels, lengths)


def own_match(app: App, game: Game, rng: Random) -> None:
    app.sessions.close()
    if game in app.saves.unfinished():
        app.play(game)
    else:
        casual.start(app.sessions, game, short_setup(game))


def night(app: App, game: Game, rng: Random) -> None:
    """One that is under way goes on, whatever its games."""
    app.sessions.close()
    if waiting := app.nights.resume():
        app.night.play(waiting)
    else:
        seats = usual_seats(("easy",) * game.default_players)
        app.night.start(Night((game, game), seats, short=True))


def island(app: App, game: Game, rng: Random) -> None:
    app.island.play(game.id)


def daily_deal(app: App, game: Game, rng: Random) -> None:
    """The first of that game's days that has no result."""
    deals = DailyDeals(app.settings)
    days = (A_MONDAY + timedelta(ROTA.index(game.id), weeks=week) for week in count())
    app.daily.play(next(day for day in days if not deals.is_played(day)))


def lesson(app: App, game: Game, rng: Random) -> None:
    app.set_up(game)
    app.tutor.teach()


def puzzle(app: App, game: Game, rng: Random) -> None:
    app.puzzles.play(rng.choice(puzzles_of(game.id)))


def keep_a_mistake(app: App, game: Game, rng: Random) -> None:
    """As the review would, from a match played at random."""
    app.sessions.close()
    session = short_setup(game).deal(game, rng.getrandbits(32))
    match, choices = session.match, []
    while not match.over:
        seat = match.to_act[0]
        legal = match.legal(seat)
        if seat == session.seat and len(legal) > 1:
            choices.append(match.move_count)
        match.play(seat, rng.choice(legal))
    app.saves.save(session)
    assert Mistakes(app.settings).keep(session, choices[-1])


def own_puzzle(app: App, game: Game, rng: Random) -> None:
    keep_a_mistake(app, game, rng)
    app.puzzles.play(Mistakes(app.settings).kept()[0])
    Driver(app.table).wait_until(lambda: isinstance(app.sessions.mode, Sitting))


class Way(NamedTuple):
    # Continues what waits there, or begins something short.
    enter: Callable[[App, Game, Random], None]
    games: Sequence[str]


WAYS = {
    "own match": Way(own_match, EVERY_GAME),
    "night": Way(night, EVERY_GAME),
    "island": Way(island, EVERY_GAME),
    "daily deal": Way(daily_deal, ROTA),
    "lesson": Way(lesson, EVERY_GAME),
    "puzzle": Way(puzzle, GAME_IDS),
    "own puzzle": Way(own_puzzle, ("big-two", "sevens", "hearts", "tien-gow", "pick-red")),
}


def wait_for_the_player(app: App) -> None:
    """Raises `Stuck` if the table never comes back to them."""
    mode, driver = app.sessions.mode, Driver(app.table)
    if isinstance(mode, Sitting):
        Puzzler(app).wait()
    elif mode.guided:
        app.table.director.pause(False)
        next(screens(app.table, app.tutor.coach))
    else:
        driver.wait_until(driver.move_on)


def take_a_turn(app: App) -> None:
    """By mouse, if the player has a move or a lesson's page before them."""
    wait_for_the_player(app)
    mode = app.sessions.mode
    if mode.guided and not isinstance(mode, Sitting):
        list(islice(screens(app.table, app.tutor.coach), 2))
    elif mode.cue() is None:
        app.tutor.coach.dismiss()
        Driver(app.table).play_on(1)
