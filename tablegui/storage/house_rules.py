"""House rules that the player has saved under names of their own, and what any rules are called."""

import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from tablegui.core.game import Game
from tablegui.core.match import Match
from tablegui.core.messages import Message, cmsg, verbatim
from tablegui.core.options import Preset, Rules, Value
from tablegui.storage.settings import Settings

LONGEST_NAME = 60
_LONGEST_LABEL = 18

# Stands in for the first preset of a game that has none.
DEFAULTS = Preset("standard", cmsg("preset", "Standard"), {})
UNNAMED = cmsg("unnamed rules", "House rules")

# Controls, lone surrogates, and the marks that turn the text around them backwards.
_UNWANTED_KINDS = ("Cc", "Cs")
_DIRECTION_MARKS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


class InForce(NamedTuple):
    """A game as it is played at one table."""

    game: Game
    players: int
    rules: Rules

    @classmethod
    def of(cls, match: Match) -> "InForce":
        return cls(match.game, match.players, match.rules)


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
        self._game = game
        self._section = f"house_rules/{game.id}"

    def saved(self) -> dict[str, Mapping[str, Value]]:
        """The values are as stored: the form checks them against the table's size."""
        return {
            name: rules
            for name, rules in self._settings.section(self._section).items()
            if name and name == plain_name(name) and isinstance(rules, dict)
        }

    def presets(self) -> list[Preset]:
        """The saved rules. The id of each is its whole name."""
        saved = self.saved().items()
        return [Preset(name, verbatim(_shortened(name)), rules) for name, rules in saved]

    def name_of(self, players: int, rules: Rules) -> Message | None:
        """In a match of any length. The defaults of a game with no presets need no name."""
        game = self._game
        if preset := game.preset_of(players, rules):
            return preset.name
        if not game.departures(players, rules, {}):
            return None
        alike = (each for each in self.presets() if not game.departures(players, rules, each.rules))
        return next((each.name for each in alike), UNNAMED)

    def save(self, typed: str, rules: Mapping[str, Value]) -> None:
        if name := plain_name(typed):
            self._settings.put(self._section, name, dict(rules))

    def delete(self, name: str) -> None:
        self._settings.put(self._section, name, None)


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_LABEL else name[:_LONGEST_LABEL] + "…"
