"""Counts the pieces that chance gave one seat, beside what it gives on average."""

from collections import Counter, defaultdict
from typing import Any

from tablegui.core.events import Event, Moved, Shuffled, Thrown
from tablegui.core.match import Match, Turn
from tablegui.core.pieces import FACES, Card, Die, Piece, Tile, rank_label

JOKER = "joker"
_THROW = "throw"


def kind_of(piece: Piece) -> str:
    """What a piece is counted as: a card's rank, a die's face, or a tile's pips in all."""
    if isinstance(piece, Card):
        return JOKER if piece.joker else rank_label(piece.rank)
    return str(piece.pips if isinstance(piece, Tile) else piece[0])


def count_luck(match: Match, seat: int) -> dict[str, Any]:
    """Plays the match through again, so it is done once, when the match is put away."""
    replay = _Counting(match, seat)
    for turn in match.turns():
        replay.turn = turn
        replay.play(*turn)
    expected = {kind: round(count, 4) for kind, count in replay.expected.items()}
    return {"got": dict(replay.got), "expected": expected}


class _Counting(Match):
    """Of cards and tiles only the deal counts, since later draws depend on how one plays."""

    def __init__(self, match: Match, seat: int) -> None:
        self.got: Counter[str] = Counter()
        self.expected: defaultdict[str, float] = defaultdict(float)
        self.turn: Turn | None = None
        self._seat = seat
        self._stock = ""
        self._dealt_round: int | None = None
        chance = match.chance.copy()
        chance.go_to(round_number=0, faces_used=0)
        super().__init__(match.game, match.players, match.rules, chance)

    def emit(self, event: Event) -> None:
        number = self.round.start.number
        if isinstance(event, Shuffled):
            self._stock = event.pile
        elif isinstance(event, Moved) and self._dealt_round != number:
            if (event.source, event.target) == (self._stock, f"hand:{self._seat}"):
                self._dealt_round = number
                self._count(event.pieces, self.chance.shuffles[number, 0])
        elif isinstance(event, Thrown) and not self.round.pack and self._owns(event.pile):
            self._count(event.pieces, [Die(face) for face in FACES])

    def _owns(self, pile: str) -> bool:
        """Dice that nobody in particular throws are everyone's."""
        if owner := pile.partition(":")[2]:
            return owner == str(self._seat)
        return self.turn is None or self.turn.move.verb != _THROW or self.turn.seat == self._seat

    def _count(self, pieces: tuple[Piece, ...], possible: list[Any]) -> None:
        self.got.update(map(kind_of, pieces))
        for piece in possible:
            self.expected[kind_of(piece)] += len(pieces) / len(possible)
