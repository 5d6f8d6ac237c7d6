"""Opponents for Gin Rummy."""

from collections.abc import Sequence
from random import Random

from tablegui.core.messages import Message, msg
from tablegui.core.moves import PASS, Move, make
from tablegui.core.strategy import Effort, Rated, Strategy, race
from tablegui.games.cards.gin_rummy.playout import RulesOfThumb, play_out
from tablegui.games.cards.gin_rummy.rules import KNOCK_LIMIT, GinRummy, best_knock
from tablegui.games.cards.melding.bits import BIT, CARD, each_bit
from tablegui.games.cards.melding.judgement import (
    barred_card,
    burden,
    dealer_of_guesses,
    explain,
    least_missed,
    live_cards,
)
from tablegui.games.cards.melding.laying import move_for
from tablegui.games.cards.melding.turns import DRAW, TAKE

PLAYOUTS = 200
MOST_DISCARDS = 3
OUT_WORTH = 1.0
_OVERLOOKS = 0.25


def _best_knock(round: GinRummy, seat: int) -> Move | None:
    hand = round.held(seat)
    card = CARD[least_missed(round.book, hand, hand, round.melds)]
    return make("knock", card) if round.unmelded_without(seat, card) <= KNOCK_LIMIT else None


def _discards(round: GinRummy, seat: int, out_worth: float = OUT_WORTH) -> list[Move]:
    book, hand = round.book, round.held(seat)
    loose, live = book.loose_beside(hand, round.melds), live_cards(round, seat)
    free = ~barred_card(round)
    cards = sorted(
        each_bit(loose & free or hand & free),
        key=lambda card: -burden(book, card, loose, live, out_worth),
    )
    return [make("discard", CARD[card]) for card in cards]


def _laying(round: GinRummy, seat: int, melds_too: bool) -> Move | None:
    groups = round.book.arrange(round.held(seat), round.melds).groups if round.open_melds else ()
    return next((move_for(each) for each in groups if melds_too or each.onto is not None), None)


def _normal(round: GinRummy, seat: int, rng: Random) -> Move:
    if round.drawn:
        ending = _best_knock(round, seat) or _laying(round, seat, melds_too=False)
        return ending or _discards(round, seat)[0]
    legal = round.legal(seat)
    wanted = RulesOfThumb(round.melds, OUT_WORTH).takes(round.held(seat), BIT[round.discards.top])
    return TAKE if wanted and TAKE in legal else PASS if round.offering else DRAW


def _easy(round: GinRummy, seat: int, rng: Random) -> Move:
    move = _normal(round, seat, rng)
    if move.verb == "discard":
        return _laying(round, seat, melds_too=True) or rng.choice(_discards(round, seat, 0)[:2])
    if move == TAKE and rng.random() < _OVERLOOKS:
        return PASS if round.offering else DRAW
    return move


def _sensible(round: GinRummy, seat: int) -> list[Move]:
    if not round.drawn:
        return list(round.legal(seat))
    knock = _best_knock(round, seat)
    if knock and not round.unmelded_without(seat, knock.card):
        return [knock]
    return [*filter(None, [knock]), *_discards(round, seat)[:MOST_DISCARDS]]


def _hard(round: GinRummy, seat: int, effort: Effort) -> Sequence[Rated]:
    usual = _normal(round, seat, effort.rng)
    if usual.verb == "add":
        return [Rated(usual, 0)]
    moves = list(dict.fromkeys([usual, *_sensible(round, seat)]))
    book, table = round.book, round.melds
    guess = dealer_of_guesses(round, seat, effort.rng, lambda h: book.unmelded(h) <= KNOCK_LIMIT)
    players = [RulesOfThumb(table, OUT_WORTH)] * 2
    live = live_cards(round, seat)

    def play(move: Move, hand: int, other: int, stock: list[int]) -> int:
        if move == PASS:
            move = DRAW
        if move.cards:
            card, knocks = BIT[move.card], move.verb == "knock"
        else:
            taken = BIT[round.discards.top] if move == TAKE else 0
            hand |= taken or stock.pop()
            card, knocks = players[0].ends_turn(hand, taken, live)
        if knocks:
            return best_knock(book, hand ^ card, other, table).score
        return play_out(players, [hand ^ card, other], stock, card, round.turns + 1, table)

    def trial(contenders: Sequence[Move]) -> list[float]:
        hands, stock = guess()
        return [play(move, hands[seat], hands[1 - seat], stock.copy()) for move in contenders]

    return race(moves, trial, PLAYOUTS, effort)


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


STRATEGY = Strategy(_normal, _easy, _hard, _reason, playouts=24, sensible=_sensible)
