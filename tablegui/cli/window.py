"""The commands that open the window: the lobby, a record, `play` and `screenshot`."""

from argparse import Namespace
from pathlib import Path
from random import Random

from tablegui.ai.levels import choose
from tablegui.cli.arguments import COMMANDS, is_bare, rules_meant
from tablegui.cli.display import display_problem, use_no_display
from tablegui.cli.lasting import lasting
from tablegui.core.game import Game
from tablegui.core.strategy import Effort
from tablegui.games.naming import game_called, nearest_games, preset_called
from tablegui.storage.files import data_folder, is_unused
from tablegui.storage.session import USUAL_LEVEL, Session, Setup
from tablegui.ui.app import App
from tablegui.ui.launch import open_app, put_the_first_frame_first, run, scratch_app
from tablegui.ui.session.practice import open_record

_SCREENSHOT_SEED = 1
# With no display, the pointer rests near the corner and would light up a button.
_CLEAR_OF_THE_POINTER = 100


def run_open(options: Namespace) -> None:
    session = _read(options.file) if options.file else None
    _need_display()
    first_launch = is_unused(data_folder())
    app = open_app()
    if session:
        open_record(app.sessions, session)
    elif options.file:
        app.backups.restore(options.file)
    elif first_launch:
        from tablegui.ui.pages.welcome import welcome

        welcome(app.navigator, app.appearance)
    run(app)


def _read(path: Path) -> Session | None:
    """None is a backup."""
    from difflib import get_close_matches

    from tablegui.cli.reports import read_session
    from tablegui.storage.backup import looks_like_backup

    if is_bare(path) and not path.exists():
        commands = [f"`tablegui {each}`" for each in get_close_matches(str(path), COMMANDS)]
        games = [f"`tablegui play {each}`" for each in nearest_games(str(path))]
        advice = " or ".join(commands + games) or "`tablegui --help`"
        raise ValueError(f"{path}: there is no such file, game or command; try {advice}")
    return None if path.is_file() and looks_like_backup(path) else read_session(path)


def run_play(options: Namespace) -> None:
    with lasting():
        app = _open_at_table(options)
    run(app)


def _open_at_table(options: Namespace) -> App:
    game = game_called(options.game)
    described = options.rule or {options.players, options.level, options.seed} != {None}
    session = _deal(game, options, options.level or USUAL_LEVEL, options.seed)
    _need_display()
    app = open_app(options.lang, in_lobby=False)
    put_the_first_frame_first(app)
    preset_id = preset_called(game, options.game)
    if described:
        app.sit(session, dealing=True)
    elif options.lang and (not preset_id or game in app.saves.unfinished()):
        # With any flag it may be a script, which can't answer a question.
        app.play(game)
    else:
        app.open_game(game, preset_id)
    return app


def run_screenshot(options: Namespace) -> None:
    session = None
    if options.game != "lobby":
        seed = _SCREENSHOT_SEED if options.seed is None else options.seed
        session = _deal(game_called(options.game), options, USUAL_LEVEL, seed)
        _play(session, options.moves, seed)
        if options.show == "presets" and not session.match.definition.presets:
            raise ValueError(f"{session.match.game.id} has no presets")
    elif options.show not in (None, "settings"):
        raise ValueError(f"--show {options.show} needs a game")
    use_no_display()
    with scratch_app(options.lang) as app:
        app.window.resize(*options.size)
        app.window.move(_CLEAR_OF_THE_POINTER, _CLEAR_OF_THE_POINTER)
        app.window.show()
        if session and options.show == "setup":
            app.set_up(session.match.game, Setup.of(session))
        elif session and options.show == "presets":
            app.offer_presets(session.match.game)
        elif session:
            app.table.frozen = True
            app.sit(session)
        if options.show not in (None, "setup", "presets"):
            app.window.drawer.open(options.show)
        options.out.write_bytes(app.picture())


def _need_display() -> None:
    if problem := display_problem():
        raise OSError(problem)


def _deal(game: Game, options: Namespace, level: str, seed: int | None) -> Session:
    players = game.default_players if options.players is None else options.players
    rules = rules_meant(game, options)
    game.rules(players, rules)
    return Setup((level,) * players, rules).deal(game, seed)


def _play(session: Session, moves: int, seed: int) -> None:
    match, effort = session.match, Effort(Random(seed))
    while match.move_count < moves and not match.over:
        seat = match.to_act[0]
        match.play(seat, choose(match.view(seat), USUAL_LEVEL, effort))
