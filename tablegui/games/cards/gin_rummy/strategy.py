"""Opponents for Gin Rummy."""

from random import Random

from tablegui.core.moves import PASS, Move, make
from tablegui.core.strategy import Strategy
from tablegui.games.cards.gin_rummy.appraiser import GinAppraiser, knock_in, lay_off_for, top_helps
from tablegui.games.cards.gin_rummy.rules import GinRummy
from tablegui.games.mechanics.card_bits import each_bit
from tablegui.games.mechanics.melding.bits import CARD
from tablegui.games.mechanics.melding.features import Rival
from tablegui.games.mechanics.melding.judgement import (
    barred_card,
    burden,
    discarding,
    live_cards,
)
from tablegui.games.mechanics.melding.laying import move_for
from tablegui.games.mechanics.melding.turns import DRAW, TAKE

# In points: the dislike of a discard that goes with a card which the opponent took.
_FEEDING = 2
_WHOLE_PAIR = 2
_OVERLOOKS = 0.25
# With a longer stock the bold play on for gin. With a shorter, the careful fear an undercut.
_EARLY_STOCK = 14
_SAFE_KNOCK = 5


def _discards(round: GinRummy, seat: int, out_worth: float) -> list[Move]:
    """The heaviest first. One that is sure to make a meld for the opponent is a last resort."""
    meld_table, hand, live = round.meld_table, round.held(seat), live_cards(round, seat)
    loose, free = meld_table.loose_beside(hand, round.melds), ~barred_card(round)
    rival, feeding = Rival(round, seat, round.after(seat)), {}
    for card in each_bit(loose & free or hand & free):
        known = ((pair & rival.known).bit_count() for pair in rival.pairs_for(card, live))
        feeding[card] = max(known, default=0)

    def weight(card: int) -> float:
        return burden(meld_table, loose, live, out_worth, card) - _FEEDING * feeding[card]

    cards = [card for card in feeding if feeding[card] < _WHOLE_PAIR] or list(feeding)
    return [discarding(card) for card in sorted(cards, key=weight, reverse=True)]


def _normal(round: GinRummy, seat: int, rng: Random) -> Move:
    if round.drawn:
        if card := knock_in(round, round.held(seat), round.melds):
            return make("knock", CARD[card])
        return lay_off_for(round, seat) or _discards(round, seat, out_worth=1)[0]
    if top_helps(round, seat) and TAKE in round.legal(seat):
        return TAKE
    return PASS if round.offering else DRAW


def _easy(round: GinRummy, seat: int, rng: Random) -> Move:
    move = _normal(round, seat, rng)
    if move.verb == "discard":
        groups = round.meld_table.arrange(round.held(seat)).groups if round.open_melds else ()
        return move_for(groups[0]) if groups else rng.choice(_discards(round, seat, 0)[:2])
    if move == TAKE and rng.random() < _OVERLOOKS:
        return PASS if round.offering else DRAW
    return move


def _tempered(round: GinRummy, seat: int, move: Move, boldness: float, rng: Random) -> Move:
    points = round.unmelded_without(seat, move.card) if move.verb == "knock" else 0
    early = len(round.stock) > _EARLY_STOCK
    greedy = boldness > 0 and early and points > 0
    wary = boldness < 0 and not early and points > _SAFE_KNOCK
    if (greedy or wary) and rng.random() < abs(boldness):
        return _discards(round, seat, 0)[0]
    return move


STRATEGY = Strategy(_normal, _easy, tempered=_tempered, search=GinAppraiser)
