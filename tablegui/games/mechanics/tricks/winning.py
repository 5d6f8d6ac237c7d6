"""Rules of thumb for winning a trick where there are trumps."""

from tablegui.games.mechanics.tricks.card_sets import SUIT_SETS, highest, lowest, masters, over
from tablegui.games.mechanics.tricks.playout import Playout


def cheapest(playout: Playout, held: int) -> int:
    return lowest(held & ~playout.trumps or held)


def try_to_win(playout: Playout, legal: int, out: int) -> int:
    if not playout.led:
        return _lead_to_win(playout, legal, out)
    winners = legal & playout.beating
    if not winners:
        return cheapest(playout, legal)
    if not playout.behind or not winners & playout.led:
        return lowest(winners)
    if unbeatable := winners & over(out & playout.led):
        return lowest(unbeatable)
    # The last but one plays high, to leave the last hand little chance.
    return highest(winners) if playout.behind == 1 else lowest(legal)


def _lead_to_win(playout: Playout, legal: int, out: int) -> int:
    trumps = playout.trumps
    plain = legal & ~trumps
    ruffed = playout.lacked if out & trumps else 0
    if sure := masters(plain & ~ruffed, out) or legal & trumps & over(out & trumps):
        return highest(sure)
    if not plain:
        return highest(legal)
    suits = [plain & suit for suit in SUIT_SETS if plain & suit]
    # With trumps to ruff with, shorten a suit; without, set up the longest.
    return lowest(
        min(suits, key=int.bit_count) if legal & trumps else max(suits, key=int.bit_count)
    )
