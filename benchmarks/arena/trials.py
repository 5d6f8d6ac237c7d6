"""What the arena can measure. Each takes a game and a seed, and gives one sample."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from random import Random

from benchmarks.arena import open_spiel
from benchmarks.arena.deal import Deal
from benchmarks.arena.duel import duel
from benchmarks.arena.plan import Entry
from benchmarks.arena.players import Level, Player
from benchmarks.blunders import detectors
from tablegui.ai.advice import check, judge
from tablegui.core.moves import parse_move
from tablegui.games.catalogue import find_game

AUDITING_SHARE = 10
_REVIEWED = 0.2


@dataclass
class Sample:
    value: float = 0
    # Of a duel: how often a seat of the first player's did better than one of the other's.
    share: float = 0
    # `hard`'s longest thought, in seconds of process time.
    slowest: float = 0
    # The positions that offered a blunder, and those made.
    chances: int = 0
    blunders: list[str] = field(default_factory=list)


class Watched(Level):
    """A level whose every move the detectors see."""

    def __init__(self, level: str, count: detectors.Count) -> None:
        super().__init__(level)
        self._count = count

    def move(self, deal: Deal, seat: int) -> str:
        move = super().move(deal, seat)
        self._count.examine(deal.match, seat, lambda: {self.level: parse_move(move)})
        return move


def _dealer(entry: Entry, seed: int) -> Callable[[], Deal]:
    return partial(Deal, entry.game, seed, entry.hands, rules=entry.rules)


def normal_over_easy(entry: Entry, seed: int, release: Player) -> Sample:
    return Sample(*duel(_dealer(entry, seed), Level("normal"), Level("easy")))


def hard_over_normal(entry: Entry, seed: int, release: Player) -> Sample:
    hard = Level("hard")
    return Sample(*duel(_dealer(entry, seed), hard, Level("normal")), hard.slowest)


def hard_over_release(entry: Entry, seed: int, release: Player) -> Sample:
    hard = Level("hard")
    return Sample(*duel(_dealer(entry, seed), hard, release), hard.slowest)


def matches_over_release(entry: Entry, seed: int, release: Player) -> Sample:
    hard = Level("hard")
    return Sample(*duel(partial(Deal, entry.game, seed, None), hard, release), hard.slowest)


def hard_over_peer(entry: Entry, seed: int, release: Player) -> Sample:
    return Sample(open_spiel.LEADS[entry.game](seed))


def other_tables(entry: Entry, seed: int, release: Player) -> Sample:
    """One seat of `hard` at the smallest table or the largest, for its slowest move."""
    players = find_game(entry.game).seats[-(seed % 2)]
    deal, hard, normal = (
        Deal(entry.game, seed, entry.hands, players),
        Level("hard"),
        Level("normal"),
    )
    for seat in deal.turns():
        deal.play(seat, (normal if seat else hard).move(deal, seat))
    return Sample(slowest=hard.slowest)


def blunders(entry: Entry, seed: int, release: Player) -> Sample:
    count = detectors.count(entry.game, seed, entry.rules)
    return Sample(chances=count.chances, blunders=count.found)


def blunders_in_own_hands(entry: Entry, seed: int, release: Player) -> Sample:
    count = detectors.Count()
    deal, hard = (
        Deal(entry.game, seed, detectors.HANDS.get(entry.game, 1), rules=entry.rules),
        Watched("hard", count),
    )
    for seat in deal.turns():
        deal.play(seat, hard.move(deal, seat))
    return Sample(slowest=hard.slowest, chances=count.chances, blunders=count.found)


def overturned(entry: Entry, seed: int, release: Player) -> Sample:
    """1 if the first mistake that the review marks is no worse a move at ten times the effort.

    It reviews a few choices of each hand, made by `easy`, until it marks one.
    """
    rng, casual, normal = Random(seed), Level("easy"), Level("normal")
    while True:
        deal = Deal(entry.game, rng.randrange(seed, 2 * seed) * 10, entry.hands)
        for seat in deal.turns():
            move, view = casual.move(deal, seat), deal.match.view(seat)
            if rng.random() < _REVIEWED and (verdict := judge(view, parse_move(move))).played.clear:
                again = check(view, verdict.best.move, verdict.played.move, AUDITING_SHARE, "audit")
                return Sample(float(again.behind == 0))
            deal.play(seat, normal.move(deal, seat))


TRIALS: dict[str, Callable[[Entry, int, Player], Sample]] = {
    "easy": normal_over_easy,
    "normal": hard_over_normal,
    "release": hard_over_release,
    "matches": matches_over_release,
    "peer": hard_over_peer,
    "tables": other_tables,
    "blunders": blunders,
    "own_hands": blunders_in_own_hands,
    "marks": overturned,
}
