"""The plays worth a thought, for the player's Next button and for the search alike."""

from functools import lru_cache

from tablegui.games.mechanics.climbing.cardset import CardSet
from tablegui.games.mechanics.climbing.plays import BOMBS, Ladder, Play
from tablegui.games.mechanics.climbing.round import Climbing

# Less damage than this is no real break.
HARMLESS = 0.15


def choices(round: Climbing, seat: int) -> tuple[Play, ...]:
    """The tidiest legal play of each kind and rank: those that break nothing first, low to high."""
    return _choices(round.ladder, round.held(seat), round.contest.top, round.required)


@lru_cache(maxsize=64)
def _choices(
    ladder: Ladder, hand: CardSet, top: Play | None, required: CardSet
) -> tuple[Play, ...]:
    plays = [play for play in ladder.plays(hand, top) if play.cards & required == required]
    damage = {play: round(ladder.damage(hand, play), 6) for play in plays}
    tidiest: dict[object, Play] = {}
    for play in sorted(plays, key=lambda play: (damage[play], play.cards)):
        tidiest.setdefault((play.kind, play.size, play.place), play)

    def order(play: Play) -> tuple[bool, bool, int, int]:
        height = play.strength if top else play.cards & -play.cards
        return damage[play] > HARMLESS, play.line == BOMBS, height, -play.size

    return tuple(sorted(tidiest.values(), key=order))
