"""Turns messages into text in one of the three languages, without Qt."""

import json
import re
from collections.abc import Sequence
from functools import cache

from tablegui.core.files import bundled
from tablegui.core.messages import Argument, Message, Who, msg
from tablegui.core.pieces import BIG_JOKER, Card, Chip, Die, Suit, Tile, rank_label

LANGUAGES = {"zh_TW": "繁體中文", "zh_CN": "简体中文", "en": "English"}

# The catalogues are read as they are written, so none can be stale and Babel need not ship.
_STRING = r'"(.*)"\n'
_ENTRY = re.compile(
    rf"^(?:msgctxt {_STRING})?msgid {_STRING}(?:msgid_plural .*\n)?msgstr(?:\[0\])? {_STRING}",
    re.MULTILINE,
)


def _unescape(text: str) -> str:
    return str(json.loads(f'"{text}"')) if "\\" in text else text


@cache
def catalogue(language: str) -> dict[tuple[str, str], str]:
    """Every translation into `language`, by context and source text."""
    entries = {}
    for path in sorted(bundled("translations", language).glob("*.po")):
        joined = path.read_text(encoding="utf-8").replace('"\n"', "")
        for context, source, translation in _ENTRY.findall(joined):
            if source and translation:
                entries[_unescape(context), _unescape(source)] = _unescape(translation)
    return entries


def render(message: Message, language: str = "en", names: Sequence[str] = ()) -> str:
    """The message as plain text. `names` are the players', by seat."""
    template = message.text
    if message.plural and dict(message.arguments)["n"] != 1:
        template = message.plural
    if language != "en":
        template = catalogue(language).get((message.context, message.text), template)
    fields = {name: _write(value, language, names) for name, value in message.arguments}
    return template.format_map(fields)


def _write(value: Argument, language: str, names: Sequence[str]) -> str:
    match value:
        case Message():
            return render(value, language, names)
        case Who(seat):
            return names[seat] if names else render(msg("Seat {seat}", seat=seat), language)
        case Suit():
            return value.symbol
        case Card():
            return _write_card(value, language)
        case Tile():
            return str(value)
        case Die(number) | Chip(number):
            return str(number)
        case tuple():
            parts = [_write(each, language, names) for each in value]
            if all(isinstance(each, Card | Tile | Die) for each in value):
                return " ".join(parts)
            return (", " if language == "en" else "、").join(parts)
    return str(value)


def _write_card(card: Card, language: str) -> str:
    if card.hidden:
        return "?"
    if card.joker:
        return render(msg("big joker") if card == BIG_JOKER else msg("little joker"), language)
    rank, suit = rank_label(card.rank), card.suit.symbol
    return rank + suit if language == "en" else suit + rank
