"""Names the rules of past matches. That imports their games, so it is for the history's thread."""

from typing import NamedTuple

from tablegui.core.messages import Message
from tablegui.games.catalogue import find_game
from tablegui.storage.history import History
from tablegui.storage.house_rules import DEFAULTS, UNNAMED, HouseRules
from tablegui.storage.settings import Settings
from tablegui.storage.statistics import Entry, Scope, Variant


class Listed(NamedTuple):
    entry: Entry
    rules_name: Message | None


def listed(
    settings: Settings, scope: Scope, count: int, skip: int, history: History
) -> list[Listed]:
    entries = history.entries(scope, count, skip)
    return [Listed(entry, _name(settings, entry.game, entry.variant)) for entry in entries]


def variants_by_name(
    settings: Settings, game_id: str, history: History
) -> dict[Message, tuple[Variant, ...]]:
    """The most played first, but those with no name last."""
    named: dict[Message, tuple[Variant, ...]] = {}
    for variant in history.variants(game_id):
        name = _name(settings, game_id, variant) or DEFAULTS.name
        named[name] = (*named.get(name, ()), variant)
    return dict(sorted(named.items(), key=lambda each: each[0] == UNNAMED))


def _name(settings: Settings, game_id: str, variant: Variant) -> Message | None:
    game = find_game(game_id)
    return HouseRules(settings, game).name_of(variant.players, variant.rules(game))
