"""Gin Rummy against OpenSpiel's simple bot."""

from functools import cache
from importlib import import_module
from random import Random
from typing import Any

from tablegui.ai.levels import choose
from tablegui.core.moves import PASS, Move, make
from tablegui.core.pieces import DECK, Card
from tablegui.core.strategy import Effort
from tablegui.games.cards.gin_rummy.rules import HAND_SIZE
from tablegui.games.matches import new_match
from tablegui.games.mechanics.melding.turns import DRAW, TAKE


@cache
def _their_numbers() -> dict[Card, int]:
    utils = import_module("pyspiel").gin_rummy.GinRummyUtils(13, 4, HAND_SIZE)
    return {card: utils.card_int(str(card).capitalize()) for card in DECK}


def against_the_bot(level: str, seed: int, seat: int) -> int:
    """Our lead in one hand. Our rules score it, so the bot gets its best melds and lay-offs."""
    pyspiel = import_module("pyspiel")
    gin, numbers = pyspiel.gin_rummy, _their_numbers()
    actions = {DRAW: gin.DRAW_STOCK_ACTION, TAKE: gin.DRAW_UPCARD_ACTION, PASS: gin.PASS_ACTION}
    actions |= {make("discard", card): number for card, number in numbers.items()}
    moves = {action: move for move, action in actions.items()}
    game = pyspiel.load_game("gin_rummy")
    bot = pyspiel.make_simple_gin_rummy_bot(game.get_parameters(), 1 - seat)
    match = new_match("gin-rummy", rules={"offer_upcard": True}, seed=seed)
    round: Any = match.round
    state = game.new_initial_state()
    for card in (*round.hands[0], *round.hands[1], round.discards.top):
        state.apply_action(numbers[card])

    def bots_move() -> Move:
        action = bot.step(state)
        if action != gin.KNOCK_ACTION:
            return moves[action]
        state.apply_action(action)
        return make("knock", moves[bot.step(state)].card)

    effort = Effort(Random(seed))
    while True:
        mover, next_card = match.to_act[0], round.stock.top
        move = choose(match.view(seat), level, effort) if mover == seat else bots_move()
        match.play(mover, move)
        if match.results:
            return match.results[0][seat] - match.results[0][1 - seat]
        state.apply_action(actions[move])
        if move == DRAW:
            state.apply_action(numbers[next_card])
