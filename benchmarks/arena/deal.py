"""A seeded hand or match, with all that another process needs to make it again."""

from collections.abc import Iterator, Mapping
from itertools import product
from statistics import fmean

from tablegui.games.matches import new_match


class Deal:
    def __init__(
        self,
        game: str,
        seed: int,
        hands: int | None = 1,
        players: int | None = None,
        rules: Mapping[str, object] | None = None,
    ) -> None:
        """With `hands` None, a whole match of the usual length."""
        self._hands = hands
        self.setup = {"game": game, "players": players, "rules": dict(rules or {}), "seed": seed}
        self.match = new_match(game, players, rules, seed)
        self.moves: list[tuple[int, str]] = []

    @property
    def luck(self) -> str:
        """Seeds a player's search, alike from either side."""
        return f"{self.setup['seed']}/{len(self.moves)}"

    def turns(self) -> Iterator[int]:
        """Each seat that has a choice. Forced moves are made here."""
        match = self.match
        while not match.over and len(match.results) != self._hands:
            seat = match.to_act[0]
            if len(legal := match.legal(seat)) == 1:
                self.play(seat, str(legal[0]))
            else:
                yield seat

    def play(self, seat: int, move: str) -> None:
        self.match.play(seat, move)
        self.moves.append((seat, move))

    def lead(self, side: int) -> float:
        """Of the even or the odd seats, seat over seat: in points a hand, or in matches won."""
        match = self.match
        if self._hands is None:
            won = [(seat in match.winners) / len(match.winners) for seat in range(match.players)]
            return sum(won[side::2]) - sum(won[1 - side :: 2])
        scores = [fmean(each) for each in zip(*match.results, strict=True)]
        lead = fmean(scores[side::2]) - fmean(scores[1 - side :: 2])
        return -lead if match.definition.lowest_wins else lead

    def share(self, side: int) -> float:
        """How often an even or an odd seat did better than one of the others, in a hand or in
        the match. A tie counts a half.
        """
        match = self.match
        sign = -1 if match.definition.lowest_wins else 1
        rounds = [match.scores] if self._hands is None else match.results
        return fmean(
            0.5 if ours == theirs else sign * ours > sign * theirs
            for scores in rounds
            for ours, theirs in product(scores[side::2], scores[1 - side :: 2])
        )
