"""Play that can't be exploited, for two players with one die each."""

from collections.abc import Iterable
from functools import cache

from tablegui.core.files import bundled_json
from tablegui.core.moves import Move, parse_move
from tablegui.games.dice.liars_dice.bidding import Bid, Bidding
from tablegui.games.dice.liars_dice.rules import LiarsDice

TABLE = ("resources", "tables", "liars-dice.json")
DICE = 2

# By the option `ones` and then by `position_key`: the weight of each move, in notation.
Mixes = dict[str, dict[str, dict[str, int]]]


def position_key(face: int, bids: Iterable[Bid]) -> str:
    return " ".join([f"{face}:", *(f"{bid.number}x{bid.face}" for bid in bids)])


@cache
def _mixes() -> Mixes:
    mixes: Mixes = bundled_json(*TABLE)
    return mixes


def solved_mix(round: LiarsDice, seat: int) -> dict[Move, int]:
    """How often to make each move. Empty where the table has no answer.

    That is with more dice, under house rules that change the bids, or after a move of no mix.
    """
    if round.bidding != Bidding(DICE, round.bidding.ones):
        return {}
    key = position_key(round.cups[seat].top.face, (claim.bid for claim in round.claims))
    mix = _mixes()[round.bidding.ones].get(key, {})
    return {parse_move(move): weight for move, weight in mix.items()}
