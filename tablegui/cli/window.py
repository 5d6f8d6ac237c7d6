"""The commands that open the window: the lobby, a record, `play` and `screenshot`."""

from argparse import Namespace
from random import Random

from tablegui.ai.levels import choose
from tablegui.cli.arguments import read_rules
from tablegui.cli.display import display_problem, use_no_display
from tablegui.core.game import Game
from tablegui.core.strategy import Effort
from tablegui.games.catalogue import find_game
from tablegui.storage.session import USUAL_LEVEL, Session, Setup
from tablegui.ui.app import main_window, run, scratch_window

_SCREENSHOT_SEED = 1
# With no display, the pointer rests near the corner and would light up a button.
_CLEAR_OF_THE_POINTER = 100


def run_open(options: Namespace) -> None:
    session = None
    if options.file:
        from tablegui.cli.reports import read_session

        session = read_session(options.file)
    _need_display()
    window = main_window()
    if session:
        window.sit(session, fresh=False)
    run(window)


def run_play(options: Namespace) -> None:
    game = find_game(options.game)
    described = options.rule or {options.players, options.level, options.seed} != {None}
    session = _deal(game, options, options.level or USUAL_LEVEL, options.seed)
    _need_display()
    window = main_window(options.lang)
    if described:
        window.sit(session, fresh=True)
    else:
        window.play(game)
    run(window)


def run_screenshot(options: Namespace) -> None:
    session = None
    if options.game != "lobby":
        seed = _SCREENSHOT_SEED if options.seed is None else options.seed
        session = _deal(find_game(options.game), options, USUAL_LEVEL, seed)
        _play(session, options.moves, seed)
    elif options.show not in (None, "settings"):
        raise ValueError(f"--show {options.show} needs a game")
    use_no_display()
    with scratch_window(options.lang) as window:
        window.resize(*options.size)
        window.move(_CLEAR_OF_THE_POINTER, _CLEAR_OF_THE_POINTER)
        window.show()
        if session and options.show == "setup":
            window.set_up(session.match.game, Setup.of(session))
        elif session:
            window.table.frozen = True
            window.sit(session, fresh=False)
        if options.show not in (None, "setup"):
            window.drawer.open(options.show)
        options.out.write_bytes(window.picture())


def _need_display() -> None:
    if problem := display_problem():
        raise OSError(problem)


def _deal(game: Game, options: Namespace, level: str, seed: int | None) -> Session:
    players = game.default_players if options.players is None else options.players
    rules = read_rules(game, options.rule)
    game.rules(players, rules)
    return Setup((level,) * players, rules).deal(game, seed)


def _play(session: Session, moves: int, seed: int) -> None:
    match, effort = session.match, Effort(Random(seed))
    while match.move_count < moves and not match.over:
        seat = match.to_act[0]
        match.play(seat, choose(match.view(seat), USUAL_LEVEL, effort))
