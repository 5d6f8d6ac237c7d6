"""Runs a command, and turns any failure into one line."""

import io
import multiprocessing
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module

from tablegui.cli.arguments import parse
from tablegui.storage.files import explain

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
    multiprocessing.freeze_support()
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
        print(f"tablegui: {_describe(error)}", file=sys.stderr)
        return FAILED
    return 0


def _describe(error: Exception) -> str:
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
