"""What the history says of one match, and running totals over many. Nothing is replayed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tablegui.games.catalogue import find_game
from tablegui.storage.files import is_time
from tablegui.storage.session import USUAL_LEVEL, read_levels

# Stands for every game, or every level.
ALL = ""
MIXED = "mixed"
BEST_HANDS = 3
MOST_POINTS = 64

# Past this, a number can't be a score or a count.
_LARGEST_NUMBER = 10**12


class Scope(NamedTuple):
    """Which matches are counted together."""

    game: str = ALL
    level: str = ALL
    aided: bool = False


@dataclass(frozen=True)
class Entry:
    # The record's file.
    name: str
    game: str
    # The opponents' level, `MIXED`, or `ALL` where there is none to choose.
    level: str
    aided: bool
    saved: int
    players: int
    # From 1, or 0 if the match was left unfinished.
    place: int
    winners: int
    score: int
    hands: list[int]
    lowest_wins: bool
    got: dict[str, float]
    expected: dict[str, float]

    @property
    def won(self) -> bool:
        return self.place == 1

    def scopes(self) -> set[Scope]:
        games, levels = (ALL, self.game), (ALL, self.level)
        return {Scope(game, level, self.aided) for game in games for level in levels}


class BestHand(NamedTuple):
    score: int
    saved: int
    name: str
    number: int


class Point(NamedTuple):
    """The totals as they stood after a match."""

    saved: int
    matches: int
    wins: int


@dataclass
class Summary:
    """Stays the same size however many matches are added, which must be in order of time."""

    # Unfinished matches are listed, but count for nothing else.
    listed: int = 0
    matches: int = 0
    wins: int = 0
    # The wins that would fall to a seat if all played equally well.
    even_wins: float = 0
    streak: int = 0
    longest_streak: int = 0
    best_hands: list[BestHand] = field(default_factory=list)
    trail: list[Point] = field(default_factory=list)
    # The trail has a point for every so many matches.
    stride: int = 1
    last_played: int = 0
    got: dict[str, float] = field(default_factory=dict)
    expected: dict[str, float] = field(default_factory=dict)

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Summary":
        summary = cls(**data)
        summary.best_hands = [BestHand(*hand) for hand in summary.best_hands]
        summary.trail = [Point(*point) for point in summary.trail]
        return summary

    @property
    def points(self) -> list[Point]:
        """The trail, up to the latest match."""
        latest = Point(self.last_played, self.matches, self.wins)
        return [*self.trail, latest] if self.matches % self.stride else self.trail

    def add(self, entry: Entry, one_game: bool) -> None:
        """Scores and pieces mean something only within `one_game`."""
        self.listed += 1
        if not entry.place:
            return
        self.matches += 1
        self.wins += entry.won
        self.even_wins += entry.winners / entry.players
        self.streak = self.streak + 1 if entry.won else 0
        self.longest_streak = max(self.longest_streak, self.streak)
        self.last_played = entry.saved
        if self.matches % self.stride == 0:
            self.trail.append(Point(entry.saved, self.matches, self.wins))
        if len(self.trail) == MOST_POINTS:
            self.trail, self.stride = self.trail[1::2], self.stride * 2
        if one_game:
            self._add_hands(entry)
            for totals, counts in ((self.got, entry.got), (self.expected, entry.expected)):
                for kind, count in counts.items():
                    totals[kind] = totals.get(kind, 0) + count

    def _add_hands(self, entry: Entry) -> None:
        hands = self.best_hands
        hands += [
            BestHand(score, entry.saved, entry.name, n) for n, score in enumerate(entry.hands)
        ]
        hands.sort(key=lambda hand: hand.score, reverse=not entry.lowest_wins)
        del hands[BEST_HANDS:]


def seats_beaten(scores: Sequence[int], winners: Sequence[int], lowest_wins: bool) -> list[int]:
    """How many others each seat finished ahead of. Winners lead, whatever their totals."""
    merits = _merits(scores, winners, lowest_wins)
    return [sum(other < own for other in merits) for own in merits]


def _merits(scores: Sequence[int], winners: Sequence[int], lowest_wins: bool) -> list[float]:
    sign = -1 if lowest_wins else 1
    return [float("inf") if seat in winners else sign * each for seat, each in enumerate(scores)]


def read_entry(name: str, data: dict[str, Any], file_time: int) -> Entry | None:
    """By the scores as stored. None if no hand was finished; a `ValueError` if it is no record."""
    try:
        game, table = find_game(data["game"]), data.get("table", {})
        seat, players = table.get("seat", 0), data["seats"]
        if players not in game.seats or type(seat) is not int or seat not in range(players):
            raise ValueError("its seats are wrong")
        rounds = [_scores(each["scores"], players) for each in data["rounds"] if each["scores"]]
        if not rounds:
            return None
        totals = table.get("scores", [sum(column) for column in zip(*rounds, strict=True)])
        totals, winners = _scores(totals, players), list(table.get("winners", []))
        levels = read_levels(table.get("levels", [USUAL_LEVEL] * players))
        opponents = {level for each, level in enumerate(levels) if each != seat and game.skill}
        lowest_wins = game.definition.lowest_wins
        merits = _merits(totals, winners, lowest_wins)
        saved, luck = table.get("saved"), table.get("luck", {})
        return Entry(
            name=name,
            game=game.id,
            level=MIXED if len(opponents) > 1 else next(iter(opponents), ALL),
            aided=table.get("aided") is True,
            saved=saved if is_time(saved) else file_time,
            players=len(totals),
            place=1 + sum(other > merits[seat] for other in merits) if winners else 0,
            winners=len(winners),
            score=totals[seat],
            hands=[scores[seat] for scores in rounds],
            lowest_wins=lowest_wins,
            got=_counts(luck.get("got", {})),
            expected=_counts(luck.get("expected", {})),
        )
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError("it is not a record of a match") from error


def _scores(scores: list[Any], players: int) -> list[int]:
    if len(scores) != players or any(
        type(score) is not int or abs(score) > _LARGEST_NUMBER for score in scores
    ):
        raise ValueError("its scores must be a whole number for each seat")
    return scores


def _counts(counts: dict[str, Any]) -> dict[str, float]:
    return {kind: count for kind, count in counts.items() if 0 <= count < _LARGEST_NUMBER}
