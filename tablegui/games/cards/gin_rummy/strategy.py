"""Opponents for Gin Rummy."""

from collections.abc import Sequence
from math import copysign
from random import Random

from tablegui.core.messages import Message, msg
from tablegui.core.moves import PASS, Move, make
from tablegui.core.strategy import Effort, Rated, Strategy, by_value
from tablegui.games.cards.gin_rummy.playout import RulesOfThumb, play_out
from tablegui.games.cards.gin_rummy.prospects import Prospects, worth
from tablegui.games.cards.gin_rummy.rules import KNOCK_LIMIT, GinRummy, best_knock
from tablegui.games.mechanics.card_bits import each_bit
from tablegui.games.mechanics.melding.bits import BIT, CARD
from tablegui.games.mechanics.melding.judgement import (
    barred_card,
    burden,
    dealer_of_guesses,
    explain,
    heaviest,
    least_missed,
)
from tablegui.games.mechanics.melding.laying import move_for
from tablegui.games.mechanics.melding.turns import DRAW, TAKE
from tablegui.search.race import race

PLAYOUTS = 96
MOST_DISCARDS = 3
OUT_WORTH = 1.0
# In points: the dislike of a discard that goes with a card which the opponent took.
_FEEDING = 2
_WHOLE_PAIR = 2
_OVERLOOKS = 0.25
# In points: how far off prospects may be.
_JUDGEMENT_ERROR = 1.0
# `hard` gives up a likely win only for a clear gain in points.
_WINNING_ITSELF = 20
# With a longer stock the bold play on for gin. With a shorter, the careful fear an undercut.
_EARLY_STOCK = 14
_SAFE_KNOCK = 5


def prize(score: int) -> float:
    """What a hand's outcome is worth to `hard`."""
    return score + copysign(_WINNING_ITSELF, score) if score else 0


def _best_knock(round: GinRummy, seat: int) -> Move | None:
    hand = round.held(seat)
    card = CARD[least_missed(round.meld_table, hand, hand, round.melds)]
    return make("knock", card) if round.unmelded_without(seat, card) <= KNOCK_LIMIT else None


def discards(round: GinRummy, seat: int, out_worth: float = OUT_WORTH) -> list[Move]:
    """The heaviest first. One that is sure to make a meld for the opponent is a last resort."""
    meld_table, hand, prospects = round.meld_table, round.held(seat), Prospects(round, seat)
    loose, free = meld_table.loose_beside(hand, round.melds), ~barred_card(round)
    feeding = {
        card: prospects.known_partners(card) for card in each_bit(loose & free or hand & free)
    }

    def weight(card: int) -> float:
        return burden(meld_table, card, loose, prospects.live, out_worth) - _FEEDING * feeding[card]

    cards = [card for card in feeding if feeding[card] < _WHOLE_PAIR] or list(feeding)
    return [make("discard", CARD[card]) for card in sorted(cards, key=weight, reverse=True)]


def _laying(round: GinRummy, seat: int, melds_too: bool) -> Move | None:
    groups = (
        round.meld_table.arrange(round.held(seat), round.melds).groups if round.open_melds else ()
    )
    return next((move_for(each) for each in groups if melds_too or each.onto is not None), None)


def _normal(round: GinRummy, seat: int, rng: Random) -> Move:
    if round.drawn:
        ending = _best_knock(round, seat) or _laying(round, seat, melds_too=False)
        return ending or discards(round, seat)[0]
    legal = round.legal(seat)
    wanted = RulesOfThumb(round.melds, OUT_WORTH).takes(round.held(seat), BIT[round.discards.top])
    if wanted and TAKE in legal:
        return TAKE
    return PASS if round.offering else DRAW


def _easy(round: GinRummy, seat: int, rng: Random) -> Move:
    move = _normal(round, seat, rng)
    if move.verb == "discard":
        return _laying(round, seat, melds_too=True) or rng.choice(discards(round, seat, 0)[:2])
    if move == TAKE and rng.random() < _OVERLOOKS:
        return PASS if round.offering else DRAW
    return move


def _tempered(round: GinRummy, seat: int, move: Move, boldness: float, rng: Random) -> Move:
    points = round.unmelded_without(seat, move.card) if move.verb == "knock" else 0
    early = len(round.stock) > _EARLY_STOCK
    greedy = boldness > 0 and early and points > 0
    wary = boldness < 0 and not early and points > _SAFE_KNOCK
    if (greedy or wary) and rng.random() < abs(boldness):
        return discards(round, seat, 0)[0]
    return move


def _sensible(round: GinRummy, seat: int) -> list[Move]:
    if not round.drawn:
        return list(round.legal(seat))
    knock = _best_knock(round, seat)
    if knock and not round.unmelded_without(seat, knock.card):
        return [knock]
    return [*filter(None, [knock]), *discards(round, seat)[:MOST_DISCARDS]]


def _hard(round: GinRummy, seat: int, effort: Effort) -> Sequence[Rated]:
    usual = _normal(round, seat, effort.rng)
    if usual.verb == "add":
        return [Rated(usual, 0)]
    if not round.drawn:
        return _rate_sources(round, seat, usual)
    if usual.verb == "knock":
        return _knock_or_wait(round, seat, usual, effort)
    prospects, hand = Prospects(round, seat), round.held(seat)
    rated = []
    for move in discards(round, seat):
        card = BIT[move.card]
        value = worth(prospects.after_discarding(hand, card))
        value -= _FEEDING * prospects.known_partners(card)
        rated.append(Rated(move, value, _JUDGEMENT_ERROR))
    return by_value(rated)


def _rate_sources(round: GinRummy, seat: int, usual: Move) -> list[Rated]:
    """The rule of thumb chooses; the prospects say by how much."""
    prospects, hand, top = Prospects(round, seat), round.held(seat), BIT[round.discards.top]
    loose = round.meld_table.loose(hand | top)
    thrown = heaviest(round.meld_table, loose & ~top or hand, loose, prospects.live, OUT_WORTH)
    gain = worth(prospects.after_taking(hand, top, thrown)) - worth(prospects.after_drawing(hand))
    loss = max(0.0, gain if usual == TAKE else -gain)
    others = (move for move in round.legal(seat) if move != usual)
    return [Rated(usual, 0), *(Rated(move, -loss, 2 * _JUDGEMENT_ERROR) for move in others)]


def _knock_or_wait(round: GinRummy, seat: int, knock: Move, effort: Effort) -> Sequence[Rated]:
    """Plays out a wait for gin or an undercut, against hands that fit what has been seen."""
    meld_table, table, hand = round.meld_table, round.melds, round.held(seat)
    guess = dealer_of_guesses(
        round, seat, effort.rng, lambda h: meld_table.unmelded(h) <= KNOCK_LIMIT
    )
    players = [RulesOfThumb(table, 0, knock_at=0), RulesOfThumb(table, OUT_WORTH)]

    def play(move: Move, other: int, stock: list[int]) -> float:
        card = BIT[move.card]
        if move == knock:
            score = best_knock(meld_table, hand ^ card, other, table).score
        else:
            score = play_out(players, [hand ^ card, other], stock, card, round.turns + 1, table)
        return prize(score)

    def trial(contenders: Sequence[Move]) -> list[float]:
        hands, stock = guess()
        return [play(move, hands[1 - seat], stock.copy()) for move in contenders]

    waiting = discards(round, seat, 0)[:1] if round.unmelded_without(seat, knock.card) else []
    return race([knock, *waiting], trial, PLAYOUTS, effort)


def _reason(round: GinRummy, seat: int, move: Move) -> Message:
    if move.verb not in ("knock", "discard"):
        return explain(round, seat, move)
    points = round.unmelded_without(seat, move.card)
    if move.verb == "knock" and not points:
        return msg("Gin earns 25 more, and can't be undercut")
    if move.verb == "knock":
        return msg(
            "Ends the hand with {points} unmelded, before the other hand improves", points=points
        )
    if 0 < points <= KNOCK_LIMIT:
        return msg("Waits with only {points} unmelded, for gin or an undercut", points=points)
    return explain(round, seat, move)


STRATEGY = Strategy(
    _normal, _easy, _hard, _reason, tempered=_tempered, playouts=24, sensible=_sensible
)
