"""The player's own puzzles: positions in which the review confirmed a mistake.

The settings hold a line for each, which points into a stored match by the match's identity. That
stays the same wherever the match's file moves to, on this machine or on another.
"""

import hashlib
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tablegui.core.game import Game
from tablegui.core.gestures import describe
from tablegui.core.match import Match
from tablegui.core.pieces import Card, Tile, find_piece
from tablegui.core.table import Draft
from tablegui.games.catalogue import GAMES
from tablegui.progress.puzzles.marks import Marks
from tablegui.storage.files import read_json
from tablegui.storage.history import History
from tablegui.storage.identity import identity_of, same_match
from tablegui.storage.saves import NIGHT, UNFINISHED
from tablegui.storage.session import Session, from_data
from tablegui.storage.settings import Settings

# With those that were removed, which leave their number behind so that they stay removed.
MOST_KEPT = 200

_SECTION = "own_puzzles"
_LINE = re.compile(r"([0-9]{1,9}) (\S+) (\S+) ([0-9]{1,9})((?: \S+){0,5})")
_MOST_PICTURED = 5


@dataclass(frozen=True)
class Mistake:
    # Made from the position, which is therefore kept once however often it is met.
    id: str
    # Counts up as they are kept.
    number: int
    game: Game
    match_identity: str
    # How many moves of the match came before it.
    move_count: int
    # The pieces of the move that was made, if it named any.
    pieces: tuple[Card | Tile, ...]


class Mistakes:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._marks = Marks(settings)

    def kept(self) -> list[Mistake]:
        """The newest first. Imports no game."""
        read = (_read(*stored) for stored in self._settings.section(_SECTION).items())
        return sorted(filter(None, read), key=lambda each: (each.number, each.id), reverse=True)

    def keep(self, session: Session, move_count: int) -> bool:
        """Of a move of the player's. Returns whether it is now among the puzzles."""
        match = session.match.branch(move_count)
        table = describe(match.view(session.seat), Draft())
        # Practice may be anybody's play, and a move against the clock is no puzzle.
        if session.practice or table.tempo is not None or table.clock or table.automatic:
            return False
        key = _id_of(match, session.seat)
        stored = self._settings.get(_SECTION, key)
        if _is_removed(stored):
            return False
        if not _read(key, stored):
            move = session.match.turns()[move_count].move
            pieces = (*move.cards, *move.tiles)[:_MOST_PICTURED]
            words = (self._last_number() + 1, match.game.id, session.identity, move_count, *pieces)
            self._make_room()
            self._settings.put(_SECTION, key, " ".join(map(str, words)))
        return True

    def remove(self, mistake: Mistake) -> None:
        self._settings.put(_SECTION, mistake.id, mistake.number)
        self._marks.forget(mistake)

    def _removed(self) -> dict[str, int]:
        stored = self._settings.section(_SECTION)
        return {key: number for key, number in stored.items() if _is_removed(number)}

    def _last_number(self) -> int:
        return max([*(each.number for each in self.kept()), *self._removed().values()], default=0)

    def _make_room(self) -> None:
        """The removed go first, then the solved, and of each the oldest."""
        removed = self._removed()
        kept = sorted(self.kept(), key=lambda each: (not self._marks.of(each), each.number))
        excess = len(removed) + len(kept) + 1 - MOST_KEPT
        for key in sorted(removed, key=removed.__getitem__)[: max(0, excess)]:
            self._settings.put(_SECTION, key, None)
        for mistake in kept[: max(0, excess - len(removed))]:
            self._settings.put(_SECTION, mistake.id, None)
            self._marks.forget(mistake)


def find_match(mistake: Mistake, folder: Path, history: History) -> Session | None:
    """The stored match, unless it has gone or the move was since undone. Slow."""
    under_way = [folder / NIGHT, *folder.glob(f"{UNFINISHED}/*.json")]
    for path in (*under_way, *history.files_of(mistake.match_identity)):
        with suppress(OSError, ValueError):
            data = read_json(path)
            record = data["match"] if isinstance(data.get("match"), dict) else data
            if same_match(identity_of(record), mistake.match_identity):
                session = from_data(record)
                if _holds(session, mistake):
                    return session
    return None


def _holds(session: Session, mistake: Mistake) -> bool:
    match, count = session.match, mistake.move_count
    if count >= match.move_count or match.turns()[count].seat != session.seat:
        return False
    return _id_of(match.branch(count), session.seat) == mistake.id


def _id_of(match: Match, seat: int) -> str:
    piles = [pile.pieces for pile in match.view(seat).round.piles()]
    moves = [str(turn.move) for turn in match.logs[-1].turns]
    position = repr([match.game.id, seat, match.scores, piles, moves])
    return hashlib.sha256(position.encode()).hexdigest()[:12]


def _is_removed(stored: object) -> bool:
    return type(stored) is int and 0 < stored < 10**9


def _read(key: str, stored: object) -> Mistake | None:
    text = stored if isinstance(stored, str) and stored.isascii() else ""
    line = _LINE.fullmatch(" ".join(text.split()))
    if line is None:
        return None
    number, game_id, identity, move_count, words = line.groups()
    game = next((each for each in GAMES if each.id == game_id), None)
    pieces = tuple(filter(None, map(find_piece, words.split())))
    return Mistake(key, int(number), game, identity, int(move_count), pieces) if game else None
