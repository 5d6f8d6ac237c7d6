"""The command line's grammar."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from tablegui import __version__
from tablegui.ai.levels import RANDOM
from tablegui.core.game import LEVELS, Game
from tablegui.core.language import LANGUAGES
from tablegui.core.options import Value
from tablegui.games.catalogue import GAMES
from tablegui.games.naming import all_names, plain, preset_called

COMMANDS = ("play", "list", "simulate", "replay", "screenshot", "selftest")
SHOWN = ("rules", "scores", "log", "settings", "setup", "presets")
USAGE_ERROR = 2

_WIDTHS, _HEIGHTS = range(960, 7681), range(540, 4321)
_TRUTHS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        print(f"tablegui: {' '.join(message.split())}", file=sys.stderr)
        sys.exit(USAGE_ERROR)


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """With no command, the namespace's `command` is "open" and its `file` a record or None."""
    if not arguments:
        return argparse.Namespace(command="open", file=None)
    first = arguments[0]
    if first not in COMMANDS and not first.startswith("-"):
        if _is_a_game(first):
            return _parser().parse_args(["play", *arguments])
        if len(arguments) == 1:
            return argparse.Namespace(command="open", file=Path(first))
    return _parser().parse_args(arguments)


def _is_a_game(word: str) -> bool:
    """A file of that name comes first."""
    if os.path.isfile(word) or not is_bare(Path(word)):
        return False
    is_an_id = any(word == game.id for game in GAMES)
    return is_an_id or any(plain(word) in all_names(game) for game in GAMES)


def is_bare(path: Path) -> bool:
    """Whether it could as well be a mistyped game or command."""
    return str(path) == path.stem


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="tablegui",
        usage="tablegui [FILE | GAME | COMMAND ...]",
        description="Taiwan's card, dice and domino games. With no command, opens the lobby, "
        "the record or backup in FILE, or GAME.",
    )
    parser.add_argument("--version", action="version", version=f"TableGUI {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, prog="tablegui")

    play = commands.add_parser("play", help="go straight to a table")
    _add_table(play)
    play.add_argument("--level", choices=LEVELS, help="of every opponent")

    _add_json(commands.add_parser("list", help="name the games"))

    simulate = commands.add_parser("simulate", help="have opponents play each other")
    simulate.add_argument("game", metavar="GAME")
    simulate.add_argument("--seats", type=_levels, required=True, help="such as hard,normal,easy")
    simulate.add_argument("--matches", type=_positive, default=100, metavar="N")
    simulate.add_argument("--seed", type=int, default=0, metavar="S")
    simulate.add_argument("--jobs", type=_positive, default=1, metavar="J", help="processes")
    _add_rules(simulate)
    _add_json(simulate)

    replay = commands.add_parser("replay", help="check and print a record")
    replay.add_argument("file", type=Path, metavar="FILE")
    _add_json(replay)

    screenshot = commands.add_parser("screenshot", help="picture a game or the lobby")
    _add_table(screenshot, "GAME|lobby")
    screenshot.add_argument("--out", type=Path, required=True, metavar="PNG")
    screenshot.add_argument("--moves", type=_count, default=0, metavar="N")
    screenshot.add_argument("--size", type=_size, default=(1280, 800), metavar="WxH")
    screenshot.add_argument("--show", choices=SHOWN, help="a side panel, the form or the presets")

    commands.add_parser("selftest", help="play every game briefly through the window")
    return parser


def _add_table(parser: argparse.ArgumentParser, game: str = "GAME") -> None:
    parser.add_argument("game", metavar=game)
    parser.add_argument("--players", type=int, metavar="N")
    parser.add_argument("--seed", type=int, metavar="S")
    parser.add_argument("--lang", choices=tuple(LANGUAGES))
    _add_rules(parser)


def _add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rule", action="append", default=[], metavar="NAME=VALUE")


def _add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def _count(text: str, least: int = 0) -> int:
    if not text.isdecimal() or int(text) < least:
        raise argparse.ArgumentTypeError(f"must be a whole number from {least}, not {text!r}")
    return int(text)


def _positive(text: str) -> int:
    return _count(text, least=1)


def _levels(text: str) -> tuple[str, ...]:
    levels = tuple(level.strip() for level in text.split(","))
    for level in levels:
        if level not in (*LEVELS, RANDOM):
            known = ", ".join((*LEVELS, RANDOM))
            raise argparse.ArgumentTypeError(f"unknown level {level!r}; choose from {known}")
    return levels


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})[x×]([0-9]{1,5})", text.lower())
    if not found or int(found[1]) not in _WIDTHS or int(found[2]) not in _HEIGHTS:
        allowed = f"{_WIDTHS[0]}x{_HEIGHTS[0]} to {_WIDTHS[-1]}x{_HEIGHTS[-1]}"
        raise argparse.ArgumentTypeError(f"must be from {allowed}, not {text!r}")
    return int(found[1]), int(found[2])


def rules_meant(game: Game, options: argparse.Namespace) -> dict[str, Value]:
    """Those of any preset that the game's name means, and over them those of `--rule`."""
    preset = game.find_preset(preset_called(game, options.game))
    return dict(preset.rules if preset else {}) | read_rules(game, options.rule)


def read_rules(game: Game, written: Sequence[str]) -> dict[str, Value]:
    """The values of `--rule`, each read as its option's kind. The game checks them."""
    defaults = {option.name: option.default for option in game.definition.options}
    rules: dict[str, Value] = {}
    for each in written:
        name, equals, text = each.partition("=")
        if not equals:
            raise ValueError(f"--rule must be NAME=VALUE, not {each!r}")
        rules[name] = _value(text, like=defaults.get(name, ""))
    return rules


def _value(text: str, like: Value) -> Value:
    if isinstance(like, bool):
        return _TRUTHS.get(text.lower(), text)
    if isinstance(like, int) and re.fullmatch(r"[-+]?[0-9]{1,18}", text):
        return int(text)
    return text
