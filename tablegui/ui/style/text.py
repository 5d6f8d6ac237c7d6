"""The window's current language, and which way round its table goes."""

from collections.abc import Sequence

from tablegui.core.language import Writer
from tablegui.core.messages import Argument, Message, msg

_language = "en"
_anticlockwise = False


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language
    _language = code


def set_anticlockwise(anticlockwise: bool) -> None:
    global _anticlockwise
    _anticlockwise = anticlockwise


def translate(message: Message, names: Sequence[str] = ()) -> str:
    """A message as plain text in the current language. `names` are the players', by seat."""
    return Writer(_language, names, _anticlockwise).message(message)


def tr(text: str, /, **arguments: Argument) -> str:
    return translate(msg(text, **arguments))
