"""Which detectors watch which game, and a count of what they find."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import Any

from benchmarks.blunders import counting, lapses, last_throws
from benchmarks.blunders.proofs import Prover
from benchmarks.blunders.rows import Misarrangements
from tablegui.ai.levels import choose
from tablegui.core.match import Match
from tablegui.core.moves import Move
from tablegui.core.round import Round
from tablegui.core.strategy import Effort
from tablegui.core.view import View
from tablegui.games.matches import new_match

LEVELS = ("normal", "hard")
# A position is looked at on so many deals, and a move that seems a blunder is tried on more.
FIRST_DEALS = 24
CONFIRMING_DEALS = 600
# Where the first hands have too few cards to go wrong with, or only a match's end is provable.
HANDS = {"german-bridge": 3, "sic-bo": 10, "unlucky-three": 5, "seven-eight-nine": 10}

# Of a view, the real round and the most deals to try: the blunders.
Detector = Callable[[View[Any], Round, int], Container[Move]]


def ending(horizon: int) -> Detector:
    """With no more than so many pieces in all the hands, once any bidding is over."""

    def detect(view: View[Any], real: Round, deals: int) -> list[Move]:
        piles = (pile for pile in real.piles() if pile.name.startswith("hand"))
        if sum(map(len, piles)) > horizon or view.legal()[0].verb == "bid":
            return []
        return Prover(view, deals).in_the_ending()

    return detect


def when_the_stock_is_gone(detector: Detector) -> Detector:
    return lambda view, real, deals: [] if real.stock else detector(view, real, deals)


def run(view: View[Any], real: Round, deals: int) -> list[Move]:
    return Prover(view, deals).in_a_run(real)


def giving_up(view: View[Any], real: Round, deals: int) -> list[Move]:
    return Prover(view, deals).giving_up(real)


def misarranged(view: View[Any], real: Round, deals: int) -> Container[Move]:
    return Misarrangements(view)


def by_count(count: Callable[[View[Any]], list[Move]]) -> Detector:
    return lambda view, real, deals: count(view)


DETECTORS: dict[str, tuple[Detector, ...]] = {
    "big-two": (ending(7), run),
    "run-fast": (ending(7), run),
    "hearts": (ending(8),),
    "gong-zhu": (ending(8),),
    "german-bridge": (ending(8),),
    "just-make": (ending(8),),
    "honeymoon-bridge": (when_the_stock_is_gone(ending(8)),),
    "three-hand-bridge": (ending(7),),
    "sevens": (ending(8),),
    "tien-gow": (ending(8),),
    "pick-red": (ending(4),),
    "fishing": (ending(4),),
    "casino": (when_the_stock_is_gone(ending(6)),),
    "chinese-poker": (misarranged,),
    "twenty-nine": (ending(6),),
    "rummy": (run,),
    "seven-bridge": (run,),
    "poker-mahjong": (run,),
    "crazy-eights": (run,),
    "page-one": (run,),
    "fifty-one": (run, giving_up),
    "ninety-nine": (giving_up,),
    "gin-rummy": (by_count(counting.gin_missed),),
    "bluff": (by_count(counting.false_claim_let_stand),),
    "liar": (by_count(counting.false_claim_let_stand),),
    "liars-dice": (by_count(counting.false_bid_let_stand), giving_up),
    "pluck": (giving_up,),
    "red-black": (giving_up,),
    "poker-dice": (giving_up,),
    "three-fifty": (giving_up,),
    "dice-bomb": (giving_up,),
    "sic-bo": (by_count(last_throws.closing_on_a_wrong_stake),),
    "unlucky-three": (by_count(last_throws.sparing_the_drier),),
    "seven-eight-nine": (by_count(last_throws.losing_the_last_throws),),
    "pai-gow": (by_count(counting.setting_bettered),),
    "concentration": (by_count(lapses.last_pairs_passed_up),),
    "gift": (by_count(lapses.wrong_gift_or_a_last_one_overlooked),),
    "heart-attack": (),
}
# What `normal` is meant to do now and then, and `hard` never.
FOR_HARD_ALONE: dict[str, tuple[Detector, ...]] = {
    "concentration": (by_count(lapses.pair_passed_up),),
    "gift": (by_count(lapses.wrong_gift_or_one_overlooked),),
    "heart-attack": (by_count(lapses.slip),),
}


@dataclass
class Count:
    # The positions in which a blunder could have been made.
    chances: int = 0
    found: list[str] = field(default_factory=list)

    def examine(self, match: Match, seat: int, ask: Callable[[], dict[str, Move]]) -> None:
        """Wherever a blunder is on offer, `ask` gives the move of each level."""
        view, moves = match.view(seat), cache(ask)
        for_both = _blunders(DETECTORS, view, match.round, moves)
        for_hard = _blunders(FOR_HARD_ALONE, view, match.round, moves)
        if not (for_both or for_hard):
            return
        self.chances += 1
        for level, move in moves().items():
            if move in for_both or (level == "hard" and move in for_hard):
                self.found.append(f"move {match.move_count + 1}: {level} chose {move}")


def _blunders(
    detectors: Mapping[str, tuple[Detector, ...]],
    view: View[Any],
    real: Round,
    moves: Callable[[], dict[str, Move]],
) -> Container[Move]:
    """Those of the first detector that finds any."""
    for detector in detectors.get(view.game.id, ()):
        suspects = detector(view, real, FIRST_DEALS)
        if suspects and any(move in suspects for move in moves().values()):
            suspects = detector(view, real, CONFIRMING_DEALS)
        if suspects:
            return suspects
    return []


def count(game: str, seed: int, rules: Mapping[str, object] | None = None) -> Count:
    """In a hand that `normal` plays."""
    total, match, effort = Count(), new_match(game, None, rules, seed), Effort(Random(seed))

    def ask() -> dict[str, Move]:
        return {level: choose(view, level, effort) for level in LEVELS}

    while not match.over and len(match.results) < HANDS.get(game, 1):
        view = match.view(match.to_act[0])
        if not view.forced():
            total.examine(match, view.seat, ask)
        match.play(view.seat, choose(view, "normal", effort))
    return total
