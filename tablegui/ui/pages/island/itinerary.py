"""What the journey's pages offer next, given the matches that wait on its shelves."""

from dataclasses import dataclass

from tablegui.core.messages import Message, cmsg, msg
from tablegui.games.catalogue import find_game
from tablegui.progress.island.journey import Journey
from tablegui.progress.island.stops import Stop
from tablegui.storage.saves import Saves


def shelf_of(game_id: str) -> str:
    return f"island-{game_id}"


@dataclass(frozen=True)
class Outcome:
    """Of a match that has just ended."""

    game_id: str
    met: bool
    # It was the last goal that its stop lacked.
    new_seal: bool


@dataclass(frozen=True)
class Itinerary:
    journey: Journey
    saves: Saves

    def under_way(self, game_id: str) -> bool:
        return self.saves.holds(shelf_of(game_id))

    def next_game(self, stop: Stop) -> str | None:
        """Of those whose goal is still to meet: one under way, or else a new one, or else any."""
        left = [game for game in stop.games if not self.journey.met(game)]
        left.sort(key=lambda game: (not self.under_way(game), self.journey.played(game)))
        return left[0] if left else None

    def invitation(self, game_id: str) -> Message:
        """On the button that plays it."""
        name = find_game(game_id).name
        if self.under_way(game_id):
            return cmsg("journey", "Continue {game}", game=name)
        if self.journey.played(game_id):
            return cmsg("journey", "Play {game} again", game=name)
        return cmsg("journey", "Play {game}", game=name)

    def state(self, game_id: str) -> Message:
        if self.under_way(game_id):
            return msg("Being played")
        if self.journey.met(game_id):
            return msg("Goal met")
        return msg("Worth another try") if self.journey.played(game_id) else msg("Not tried yet")
