"""The rules of thumb of the melding games that are won by going out."""

from random import Random

from tablegui.core.moves import PASS, Move
from tablegui.games.mechanics.melding.bits import BIT, bits_of
from tablegui.games.mechanics.melding.going_out import GoingOut
from tablegui.games.mechanics.melding.going_out_appraiser import OUT_WORTH, holding_of, way_for
from tablegui.games.mechanics.melding.judgement import (
    barred_card,
    discarding,
    heaviest_first,
    live_cards,
    melds_with,
)
from tablegui.games.mechanics.melding.laying import move_for
from tablegui.games.mechanics.melding.turns import DRAW, TAKE

# How often `easy` overlooks a useful discard.
_OVERLOOKS = 0.3


def _discards(round: GoingOut, seat: int, out_worth: float) -> list[Move]:
    """Of a hand with nothing to lay, the one to throw first."""
    meld_table, hand, live = round.meld_table, round.held(seat), live_cards(round, seat)
    cards = hand & ~barred_card(round) or hand
    return [*map(discarding, heaviest_first(meld_table, cards, hand, live, out_worth))]


def _claim(round: GoingOut, seat: int) -> Move:
    """Any that leaves no more loose cards than there were."""
    meld_table, hand = round.meld_table, round.held(seat)
    left = {
        move: meld_table.loose(hand ^ bits_of(move.cards)) for move in round.possible_claims(seat)
    }
    good = [move for move in left if left[move].bit_count() <= meld_table.loose(hand).bit_count()]
    return min(good, key=lambda move: meld_table.points(left[move]), default=PASS)


def normal(round: GoingOut, seat: int, rng: Random) -> Move:
    if round.claiming:
        return _claim(round, seat)
    if round.passed_on:
        return DRAW
    if not round.drawn:
        top = BIT[round.discards.top]
        useful = melds_with(round.meld_table, round.held(seat), top, round.melds_open_to(seat))
        return TAKE if useful else DRAW
    groups = way_for(round, seat, holding_of(round, seat)).groups
    return move_for(groups[0]) if groups else _discards(round, seat, OUT_WORTH)[0]


def easy(round: GoingOut, seat: int, rng: Random) -> Move:
    move = normal(round, seat, rng)
    if move.verb == "discard":
        return rng.choice(_discards(round, seat, out_worth=1)[:2])
    if (move == TAKE or round.claiming) and rng.random() < _OVERLOOKS:
        return PASS if round.claiming else DRAW
    return move
