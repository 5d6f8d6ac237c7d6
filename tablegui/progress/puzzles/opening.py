"""The first hand of a match as far as it has gone: its luck and its moves, and nothing else."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from tablegui.core.match import Match
from tablegui.games.matches import new_match


@dataclass(frozen=True)
class Opening:
    # The one shuffle, top first.
    deck: tuple[str, ...]
    dice: tuple[int, ...]
    # Each is made by the lowest seat that may act.
    moves: tuple[str, ...]

    @classmethod
    def of(cls, match: Match) -> "Opening":
        deck = tuple(map(str, match.chance.shuffles[0, 0]))
        dice = tuple(match.chance.faces[: match.chance.faces_used])
        return cls(deck, dice, tuple(str(turn.move) for turn in match.turns()))

    def renamed(self, new_names: Mapping[str, str]) -> "Opening":
        """With some pieces in each other's places from the start."""

        def rename(text: str) -> str:
            return " ".join(new_names.get(word, word) for word in text.split())

        moves = tuple(map(rename, self.moves))
        return replace(self, deck=tuple(map(rename, self.deck)), moves=moves)

    def match(self, game_id: str, players: int, rules: Mapping[str, object]) -> Match:
        """Played through by the rules, which raise `IllegalMove` if it couldn't have happened."""
        match = new_match(game_id, players, rules, seed=0, deck=self.deck, dice=self.dice)
        for move in self.moves:
            match.play(match.to_act[0], move)
        return match

    def match_like(self, other: Match) -> Match:
        return self.match(other.game.id, other.players, other.rules)
