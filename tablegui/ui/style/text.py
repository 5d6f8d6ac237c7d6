"""The window's current language."""

from collections.abc import Sequence

from tablegui.core.language import render
from tablegui.core.messages import Argument, Message, msg

_language = "en"


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language
    _language = code


def translate(message: Message, names: Sequence[str] = ()) -> str:
    """A message as plain text in the current language. `names` are the players', by seat."""
    return render(message, _language, names)


def tr(text: str, /, **arguments: Argument) -> str:
    return translate(msg(text, **arguments))
