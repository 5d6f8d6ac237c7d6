"""Rules of thumb for winning a trick, or losing one, where there are trumps."""

from tablegui.games.cards.tricks.card_sets import SUIT_SETS, highest, lowest, masters, over
from tablegui.games.cards.tricks.playout import Playout

# A low trump is a worse way to lose the lead than a plain card.
_TRUMP_LEAD = 0.2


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


def try_to_lose(playout: Playout, legal: int, out: int) -> int:
    if not playout.led:
        return _lead_to_lose(playout, legal, out)
    if losers := legal & ~playout.beating:
        return highest(losers & playout.trumps or losers)
    return lowest(legal) if playout.behind else highest(legal)


def _lead_to_lose(playout: Playout, legal: int, out: int) -> int:
    best, chosen = -1.0, 0
    for suit in SUIT_SETS:
        if mine := legal & suit:
            card, theirs = mine & -mine, out & suit
            beaten = (theirs & -card).bit_count() / (theirs.bit_count() + 0.5)
            if card & playout.trumps:
                beaten -= _TRUMP_LEAD
            if beaten > best:
                best, chosen = beaten, card
    return chosen
