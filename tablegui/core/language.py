"""Turns messages into text in one of the three languages, without Qt."""

import gettext
import re
from collections.abc import Sequence
from functools import cache

from tablegui.core.files import bundled
from tablegui.core.messages import Argument, Message, Side, Who, cmsg, msg
from tablegui.core.pieces import BIG_JOKER, Card, Chip, Die, Suit, Tile, rank_label

LANGUAGES = {"zh_TW": "繁體中文", "zh_CN": "简体中文", "en": "English"}

DOMAIN = "tablegui"

# The English name of a player who has typed none. Unlike a real name, it has no capital of its own.
_YOU = "You"
_YOU_IN_A_SENTENCE = re.compile(rf"(?<=[a-z] ){_YOU}\b")


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    """Compiled from `translations/` by the build. English is the source, and has none."""
    return gettext.translation(DOMAIN, bundled("translations"), [language], fallback=True)


class Writer:
    """Writes messages as plain text. `names` are the players', by seat."""

    def __init__(
        self, language: str = "en", names: Sequence[str] = (), anticlockwise: bool = False
    ) -> None:
        self.language = language
        self.names = names
        self.anticlockwise = anticlockwise

    def message(self, message: Message) -> str:
        fields = {name: self._argument(value) for name, value in message.arguments}
        text = self.words(self._template(message)).format_map(fields)
        return _YOU_IN_A_SENTENCE.sub(_YOU.lower(), text) if _YOU in self.names else text

    def words(self, text: str) -> str:
        return text

    def pieces(self, pieces: Sequence[Card | Tile | Die]) -> str:
        return " ".join(map(self.piece, pieces))

    def piece(self, piece: Card | Tile | Die) -> str:
        if isinstance(piece, Card):
            return _write_card(piece, self.language)
        return str(piece.face if isinstance(piece, Die) else piece)

    def _template(self, message: Message) -> str:
        texts = catalogue(self.language)
        if message.plural:
            count = dict(message.arguments)["n"]
            return texts.ngettext(message.text, message.plural, 1 if count == 1 else 2)
        if message.context:
            return texts.pgettext(message.context, message.text)
        return texts.gettext(message.text)

    def _argument(self, value: Argument) -> str:
        match value:
            case Message():
                return self.message(value)
            case Who(seat) if self.names:
                return self.words(self.names[seat])
            case Who(seat):
                return self.message(msg("Seat {seat}", seat=seat))
            case Side():
                on_the_left = (value is Side.NEXT) != self.anticlockwise
                return self.message(cmsg("side", "left") if on_the_left else cmsg("side", "right"))
            case Suit():
                return value.symbol
            case Card() | Tile() | Die():
                return self.piece(value)
            case Chip(number):
                return str(number)
            case tuple() if self.language == "en" and _are_people(value):
                return self._people(value)
            case tuple():
                pieces = [each for each in value if isinstance(each, Card | Tile | Die)]
                if len(pieces) == len(value):
                    return self.pieces(pieces)
                return (", " if self.language == "en" else "、").join(map(self._argument, value))
        return self.words(str(value))

    def _people(self, people: Sequence[Argument]) -> str:
        first, *rest = map(self._argument, people)
        *others, last = (name.lower() if name == _YOU else name for name in rest)
        return f"{', '.join([first, *others])} and {last}"


def _are_people(values: Sequence[Argument]) -> bool:
    return len(values) > 1 and all(isinstance(value, Who) for value in values)


def render(message: Message, language: str = "en", names: Sequence[str] = ()) -> str:
    return Writer(language, names).message(message)


def _write_card(card: Card, language: str) -> str:
    if card.hidden:
        return "?"
    if card.joker:
        return render(msg("big joker") if card == BIG_JOKER else msg("little joker"), language)
    rank, suit = rank_label(card.rank), card.suit.symbol
    return rank + suit if language == "en" else suit + rank
