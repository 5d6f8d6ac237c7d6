"""The plays worth a thought, for the player's Next button and for the search alike."""

from functools import lru_cache

from tablegui.games.mechanics.climbing.cardset import CardSet, lowest, ranks_held
from tablegui.games.mechanics.climbing.plays import BOMBS, RUNS, Ladder, Play
from tablegui.games.mechanics.climbing.round import Climbing

# Less damage than this is no real break.
HARMLESS = 0.15


def choices(round: Climbing, seat: int) -> tuple[Play, ...]:
    """The tidiest legal play of each kind and rank: those that break nothing first, low to high."""
    return _choices(round.ladder, round.held(seat), round.contest.top, tuple(round.plays(seat)))


@lru_cache(maxsize=64)
def _choices(
    ladder: Ladder, hand: CardSet, top: Play | None, plays: tuple[Play, ...]
) -> tuple[Play, ...]:
    damage = {play: round(ladder.damage(hand, play), 6) for play in plays}
    tidiest: dict[object, Play] = {}
    for play in sorted(plays, key=lambda play: (damage[play], play.cards)):
        # Two straights may both go by their 2.
        ranks = ranks_held(play.cards) if play.kind in RUNS else play.place
        tidiest.setdefault((play.kind, play.size, ranks), play)

    def order(play: Play) -> tuple[bool, bool, int, int]:
        height = play.strength if top else lowest(play.cards)
        return damage[play] > HARMLESS, play.line == BOMBS, height, -play.size

    return tuple(sorted(tidiest.values(), key=order))
