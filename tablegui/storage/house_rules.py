"""House rules that the player has saved under names of their own."""

import unicodedata
from collections.abc import Mapping

from tablegui.core.game import Game
from tablegui.core.options import Value
from tablegui.storage.settings import Settings

LONGEST_NAME = 60

# Controls, lone surrogates, and the marks that turn the text around them backwards.
_UNWANTED_KINDS = ("Cc", "Cs")
_DIRECTION_MARKS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def plain_name(typed: str) -> str:
    """One line of bounded length. It is only ever a key in the settings, never a file's name."""
    kept = (
        character
        for character in " ".join(typed.split())
        if unicodedata.category(character) not in _UNWANTED_KINDS
        and unicodedata.bidirectional(character) not in _DIRECTION_MARKS
    )
    return "".join(kept)[:LONGEST_NAME].strip()


class HouseRules:
    def __init__(self, settings: Settings, game: Game) -> None:
        self._settings = settings
        self._section = f"house_rules/{game.id}"

    def saved(self) -> dict[str, Mapping[str, Value]]:
        """The values are as stored: the form checks them against the table's size."""
        return {
            name: rules
            for name, rules in self._settings.section(self._section).items()
            if name and name == plain_name(name) and isinstance(rules, dict)
        }

    def save(self, typed: str, rules: Mapping[str, Value]) -> None:
        if name := plain_name(typed):
            self._settings.put(self._section, name, dict(rules))

    def delete(self, name: str) -> None:
        self._settings.put(self._section, name, None)
