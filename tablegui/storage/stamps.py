"""The stamp book: when each feat was first achieved, and each game first tried."""

import time

from tablegui.core.game import Game
from tablegui.core.results import Feat
from tablegui.storage.files import is_time
from tablegui.storage.settings import Settings

_SECTION = "stamps"


class Stamps:
    """Without a feat, the stamp is the one for trying the game."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @property
    def has_feats(self) -> bool:
        return any("/" in key for key in self._settings.section(_SECTION))

    def earned(self, game: Game, feat: Feat | None = None) -> int | None:
        """In seconds since 1970."""
        when = self._settings.get(_SECTION, _key(game, feat))
        return when if is_time(when) else None

    def earn(self, game: Game, feat: Feat | None = None) -> None:
        if not self.earned(game, feat):
            self._settings.put(_SECTION, _key(game, feat), int(time.time()))


def _key(game: Game, feat: Feat | None) -> str:
    return f"{game.id}/{feat.id}" if feat else game.id
