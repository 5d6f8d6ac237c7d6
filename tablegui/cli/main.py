"""Runs a command, and turns any failure into one line.

The worker process imports this module too, so it imports the rest only when a command runs.
"""

import io
import os
import sys
from collections.abc import Callable, Sequence

from tablegui.cli.lasting import lasting

FAILED = 1
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    command = ""
    try:
        with lasting():
            from tablegui.cli.arguments import parse

        _prepare_output()
        options = parse(sys.argv[1:] if arguments is None else arguments)
        command = options.command
        _runner(command)(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has what it wanted. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        if os.environ.get("TABLEGUI_DEBUG"):
            raise
        _complain(_describe(error), to_player=command in ("open", "play"))
        return FAILED
    return 0


def _runner(command: str) -> Callable[..., None]:
    """Most commands have no use for Qt, so each is imported only when it runs."""
    if command == "selftest":
        from tablegui.cli.selftest import run_selftest

        return run_selftest
    if command in ("open", "play", "screenshot"):
        with lasting():
            from tablegui.cli.window import run_open, run_play, run_screenshot

        return {"open": run_open, "play": run_play, "screenshot": run_screenshot}[command]
    from tablegui.cli.reports import run_list, run_replay, run_simulate

    return {"list": run_list, "replay": run_replay, "simulate": run_simulate}[command]


def _complain(reason: str, to_player: bool) -> None:
    from tablegui.cli.alert import alert, has_no_terminal

    print(f"tablegui: {reason}", file=sys.stderr)
    if to_player and has_no_terminal():
        alert(reason)


def _describe(error: Exception) -> str:
    from tablegui.storage.causes import explain

    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {explain(error)}"
    if isinstance(error, ValueError | OSError | ImportError):
        return explain(error)
    return f"{type(error).__name__}: {explain(error)}"


def _prepare_output() -> None:
    """A frozen app may have no streams, and a console may have no Chinese."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
