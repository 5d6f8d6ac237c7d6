"""The size and the rules of a table being set up: always ones that the game accepts."""

from collections.abc import Mapping, Sequence

from tablegui.core.game import Game
from tablegui.core.options import Preset, Rules, Value, allowed
from tablegui.storage.session import Setup


class Choosing:
    """Options that the player hasn't touched go on following their derived defaults."""

    def __init__(self, game: Game, setup: Setup) -> None:
        self._game = game
        self._chosen = dict(setup.rules)
        self.players = setup.players

    @property
    def rules(self) -> Rules:
        return self._game.rules(self.players, self._allowed(self._chosen))

    @property
    def chosen_rules(self) -> dict[str, Value]:
        return self._allowed(self._chosen)

    def set_players(self, players: int) -> None:
        self.players = players

    def set_option(self, name: str, value: Value) -> None:
        self._chosen[name] = value

    def use_preset(self, preset: Preset | None) -> None:
        """None is the standard rules."""
        self._chosen = dict(preset.rules) if preset else {}

    def matching_presets(self, own: Sequence[Preset] = ()) -> list[Preset | None]:
        """Those that give the rules now chosen, the one last used first."""
        wanted: dict[Preset | None, Mapping[str, Value]] = {None: {}}
        wanted |= {preset: preset.rules for preset in (*self._game.definition.presets[1:], *own)}
        matching = [
            (rules != self._chosen, preset)
            for preset, rules in wanted.items()
            if self._game.rules(self.players, self._allowed(rules)) == self.rules
        ]
        return [preset for _, preset in sorted(matching, key=lambda each: each[0])]

    def _allowed(self, rules: Mapping[str, Value]) -> dict[str, Value]:
        return allowed(self._game.definition.options, self.players, rules)
