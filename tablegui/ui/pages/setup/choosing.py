"""The size and the rules of a table being set up: always ones that the game accepts."""

from collections.abc import Mapping

from tablegui.core.game import Game
from tablegui.core.options import Preset, Rules, Topic, Value, allowed
from tablegui.storage.session import Setup


class Choosing:
    """Options that the player hasn't touched go on following their derived defaults."""

    def __init__(self, game: Game, setup: Setup) -> None:
        self._game = game
        self._chosen: dict[str, Value] = {}
        # The match's length as the player set it. One that a preset sets comes and goes with it.
        self._length: dict[str, Value] = {}
        options = game.definition.options
        self._of_length = {option.name for option in options if option.topic is Topic.LENGTH}
        self.players = setup.players
        self.use_rules(setup.rules)

    @property
    def rules(self) -> Rules:
        return self._game.rules(self.players, self.chosen_rules)

    @property
    def chosen_rules(self) -> dict[str, Value]:
        return self._allowed(self._chosen)

    def set_players(self, players: int) -> None:
        self.players = players

    def set_option(self, name: str, value: Value) -> None:
        self._chosen[name] = value
        if name in self._of_length:
            self._length[name] = value

    def use_preset(self, preset: Preset) -> None:
        self._chosen = self._length | dict(preset.rules)

    def use_rules(self, rules: Mapping[str, Value]) -> None:
        """Saved rules, which are the whole of a match's, its length too."""
        self._chosen = dict(rules)
        nearest = self._game.nearest_preset(self.players, self.rules)
        preset = nearest.rules if nearest else {}
        self._length = {
            name: value
            for name, value in rules.items()
            if name in self._of_length and preset.get(name) != value
        }

    def is_exactly(self, preset: Preset) -> bool:
        return self._game.rules(self.players, self._allowed(preset.rules)) == self.rules

    def is_alike(self, preset: Preset) -> bool:
        """Whether it is the game now chosen, in a match of any length."""
        return not self._game.departures(self.players, self.rules, preset.rules)

    def _allowed(self, rules: Mapping[str, Value]) -> dict[str, Value]:
        return allowed(self._game.definition.options, self.players, rules)
