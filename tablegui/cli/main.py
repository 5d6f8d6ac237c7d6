"""Runs a command, and turns any failure into one line.

The worker process imports this module too, so it imports the rest only when a command runs.
"""

import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module

FAILED = 1
INTERRUPTED = 130

# The module of each command, imported only when it runs: most have no use for Qt.
_MODULES = {
    "open": "window",
    "play": "window",
    "screenshot": "window",
    "selftest": "selftest",
    "list": "reports",
    "replay": "reports",
    "simulate": "reports",
}


def main(arguments: Sequence[str] | None = None) -> int:
    from tablegui.cli.arguments import parse

    _prepare_output()
    options = parse(sys.argv[1:] if arguments is None else arguments)
    try:
        module = import_module(f"tablegui.cli.{_MODULES[options.command]}")
        run: Callable[..., None] = getattr(module, f"run_{options.command}")
        run(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has what it wanted. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        if os.environ.get("TABLEGUI_DEBUG"):
            raise
        _complain(_describe(error), to_player=options.command in ("open", "play"))
        return FAILED
    return 0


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
