"""What the history says of one match, and the totals over many. Nothing is replayed."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Any, NamedTuple

from tablegui.core.game import Game
from tablegui.core.options import Rules, allowed
from tablegui.core.results import LastStanding
from tablegui.games.catalogue import find_game
from tablegui.storage.contests import Contest, compared, hand_by_hand
from tablegui.storage.files import is_time
from tablegui.storage.identity import identity_of
from tablegui.storage.saves import has_player_moved
from tablegui.storage.session import USUAL_LEVEL, read_edges, read_seats

# Stands for every game, or every level.
ALL = ""
MIXED = "mixed"
BEST_HANDS = 3
MOST_POINTS = 64

# Past this, a number can't be a score or a count.
_LARGEST_NUMBER = 10**12


class Variant(NamedTuple):
    """The rules of a match, whatever its length. It has no name, since names can change."""

    players: int
    # A JSON object of the options that differ from their defaults.
    changes: str

    def rules(self, game: Game) -> Rules:
        return _rules(game, self.players, json.loads(self.changes))


class Scope(NamedTuple):
    """Which matches are counted together."""

    game: str = ALL
    level: str = ALL
    aided: bool = False
    # Of the game. Empty means all.
    variants: tuple[Variant, ...] = ()


class Entry(NamedTuple):
    """A line of the history."""

    # The record's file.
    name: str
    identity: str
    game: str
    # The opponents' level, `MIXED`, or `ALL` where there is none to choose.
    level: str
    aided: bool
    practice: bool
    saved: int
    players: int
    # From 1, or 0 if the match was left unfinished.
    place: int
    winners: int
    score: int
    hands: int
    changes: str

    @property
    def variant(self) -> Variant:
        return Variant(self.players, self.changes)

    @property
    def won(self) -> bool:
        return self.place == 1


@dataclass(frozen=True)
class Facts:
    """All that the history takes from a record."""

    entry: Entry
    # The player's score in each hand.
    hands: list[int]
    got: dict[str, float]
    expected: dict[str, float]
    # By each regular's id: 1 if the player finished ahead of them, -1 if behind, and 0 if level.
    outcomes: dict[str, int]
    # None where there was no skill to show, or nobody to show it against.
    contest: Contest | None


class Rivalry(NamedTuple):
    """The player's finished matches against one regular."""

    matches: int = 0
    ahead: int = 0
    behind: int = 0
    # The latest: 1 if the player finished ahead, -1 if behind, and 0 if level.
    last: int | None = None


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
    # Unfinished matches and practice are listed, but count for nothing else.
    listed: int = 0
    matches: int = 0
    wins: int = 0
    # The wins that would fall to a seat if all played equally well.
    even_wins: float = 0
    streak: int = 0
    longest_streak: int = 0
    # Evenly spread, up to the latest match.
    points: list[Point] = field(default_factory=list)
    # These three mean something only within one game.
    best_hands: list[BestHand] = field(default_factory=list)
    got: dict[str, float] = field(default_factory=dict)
    expected: dict[str, float] = field(default_factory=dict)


def sum_up(entries: Sequence[Entry]) -> Summary:
    """Of finished matches, oldest first."""
    summary = Summary()
    stride = ceil(len(entries) / MOST_POINTS)
    for entry in entries:
        summary.matches += 1
        summary.wins += entry.won
        summary.even_wins += entry.winners / entry.players
        summary.streak = summary.streak + 1 if entry.won else 0
        summary.longest_streak = max(summary.longest_streak, summary.streak)
        if (len(entries) - summary.matches) % stride == 0:
            summary.points.append(Point(entry.saved, summary.matches, summary.wins))
    return summary


def seats_beaten(scores: Sequence[int], winners: Sequence[int], lowest_wins: bool) -> list[int]:
    """How many others each seat finished ahead of. Winners lead, whatever their totals."""
    merits = _merits(scores, winners, lowest_wins)
    return [sum(other < own for other in merits) for own in merits]


def _merits(scores: Sequence[int], winners: Sequence[int], lowest_wins: bool) -> list[float]:
    sign = -1 if lowest_wins else 1
    return [float("inf") if seat in winners else sign * each for seat, each in enumerate(scores)]


def read_facts(name: str, data: dict[str, Any], file_time: int) -> Facts | None:
    """By the scores as stored. None if it was never played; a `ValueError` if it is no record."""
    try:
        game, table = find_game(data["game"]), data.get("table", {})
        seat, players = table.get("seat", 0), data["seats"]
        if players not in game.seats or type(seat) is not int or seat not in range(players):
            raise ValueError("its seats are wrong")
        rounds = [_scores(each["scores"], players) for each in data["rounds"] if each["scores"]]
        if not (rounds or has_player_moved(data)):
            return None
        totals = table.get("scores", [sum(each[n] for each in rounds) for n in range(players)])
        totals, winners = _scores(totals, players), list(table.get("winners", []))
        seats = read_seats({"levels": [USUAL_LEVEL] * players} | table)
        opponents = {each.level for each in seats if each.regular and game.skill}
        lowest_wins = game.definition.lowest_wins
        merits = _merits(totals, winners, lowest_wins)
        stored = data.get("rules")
        rules = _rules(game, players, stored if isinstance(stored, dict) else {})
        saved, luck = table.get("saved"), table.get("luck", {})
        entry = Entry(
            name=name,
            identity=identity_of(data),
            game=game.id,
            level=MIXED if len(opponents) > 1 else next(iter(opponents), ALL),
            aided=table.get("aided") is True,
            practice=table.get("practice") is True,
            saved=saved if is_time(saved) else file_time,
            players=len(totals),
            place=1 + sum(other > merits[seat] for other in merits) if winners else 0,
            winners=len(winners),
            score=totals[seat],
            hands=len(rounds),
            changes=_changes(game, players, rules),
        )
        got, expected = _counts(luck.get("got", {})), _counts(luck.get("expected", {}))
        outcomes = {
            other.regular.id: (merits[seat] > merit) - (merits[seat] < merit)
            for other, merit in zip(seats, merits, strict=True)
            if other.regular
        }
        contest = None
        if opponents and not game.definition.all_luck(rules):
            knocked_out = _knocked_out(game, rules, players, winners)
            contest = Contest(
                identity=entry.identity,
                saved=entry.saved,
                levels=" ".join(each.level for each in seats if each.regular),
                hands=hand_by_hand(rounds, seat, lowest_wins, knocked_out),
                whole=compared(merits, seat),
                released="id" not in table,
                edges=" ".join(map(str, read_edges(table))),
            )
        return Facts(entry, [scores[seat] for scores in rounds], got, expected, outcomes, contest)
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError("it is not a record of a match") from error


def _rules(game: Game, players: int, stored: dict[str, Any]) -> Rules:
    """An option that the record lacks has its default, as in a released record."""
    return game.rules(players, allowed(game.definition.options, players, stored))


def _knocked_out(game: Game, rules: Rules, players: int, winners: Sequence[int]) -> list[int]:
    if not isinstance(game.definition.length(rules), LastStanding):
        return []
    return [seat for seat in range(players) if seat not in winners]


def _changes(game: Game, players: int, rules: Rules) -> str:
    changed = game.departures(players, rules, {})
    return json.dumps({option.name: rules[option.name] for option in changed})


def _scores(scores: list[Any], players: int) -> list[int]:
    if len(scores) != players or any(
        type(score) is not int or abs(score) > _LARGEST_NUMBER for score in scores
    ):
        raise ValueError("its scores must be a whole number for each seat")
    return scores


def _counts(counts: dict[str, Any]) -> dict[str, float]:
    return {
        kind: count
        for kind, count in counts.items()
        if kind.isalnum() and 0 <= count < _LARGEST_NUMBER
    }
