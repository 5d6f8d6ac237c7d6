"""Gin Rummy beside OpenSpiel's: unmelded points, and its simple bot."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from math import sqrt
from random import Random
from statistics import fmean
from typing import Any

from benchmarks.strength.measure import REPORT_SEED, Row, mean_and_error
from benchmarks.strength.melding_solver import GIN, crowded_hand
from tablegui.ai.levels import choose
from tablegui.core.moves import PASS, Move, make
from tablegui.core.pieces import DECK, Card
from tablegui.core.strategy import Effort
from tablegui.games.cards.gin_rummy.rules import HAND_SIZE
from tablegui.games.matches import new_match
from tablegui.games.mechanics.melding.bits import bits_of
from tablegui.games.mechanics.melding.meld_table import meld_table_for
from tablegui.games.mechanics.melding.turns import DRAW, TAKE


@cache
def _their_numbers() -> dict[Card, int]:
    utils = import_module("pyspiel").gin_rummy.GinRummyUtils(13, 4, HAND_SIZE)
    return {card: utils.card_int(str(card).capitalize()) for card in DECK}


def unmelded_row(hands: int) -> Row:
    utils = import_module("pyspiel").gin_rummy.GinRummyUtils(13, 4, HAND_SIZE)
    rng = Random(REPORT_SEED)
    agreeing = 0
    for _ in range(hands):
        hand = crowded_hand(rng, HAND_SIZE)
        theirs = utils.min_deadwood([_their_numbers()[card] for card in hand])
        agreeing += meld_table_for().unmelded(bits_of(hand)) == theirs
    measure = "Unmelded points equal OpenSpiel's"
    return Row(GIN, measure, f"{agreeing} of {hands} hands", "all", agreeing == hands)


def against_the_bot(level: str, seed: int, seat: int) -> int:
    """Our lead in one hand. Our rules score it, so the bot gets its best melds and lay-offs."""
    pyspiel = import_module("pyspiel")
    gin, numbers = pyspiel.gin_rummy, _their_numbers()
    actions = {DRAW: gin.DRAW_STOCK_ACTION, TAKE: gin.DRAW_UPCARD_ACTION, PASS: gin.PASS_ACTION}
    actions |= {make("discard", card): number for card, number in numbers.items()}
    moves = {action: move for move, action in actions.items()}
    game = pyspiel.load_game("gin_rummy")
    bot = pyspiel.make_simple_gin_rummy_bot(game.get_parameters(), 1 - seat)
    match = new_match(GIN, rules={"offer_upcard": True}, seed=seed)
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


def bot_rows(deals: int, seed: int = REPORT_SEED) -> Iterator[Row]:
    pairs = [
        [against_the_bot("hard", seed + deal, seat) for seat in (0, 1)] for deal in range(deals)
    ]
    lead, error = mean_and_error([fmean(pair) for pair in pairs])
    measure = "`hard` against OpenSpiel's simple bot, given its best lay-offs"
    figure = f"{lead:+.2f} ± {error:.2f} ({deals} deals, from both seats)"
    yield Row(GIN, measure, figure, "+2 points a hand", lead >= 2)
    decided = [score > 0 for pair in pairs for score in pair if score]
    share = fmean(decided)
    figure = f"{share:.1%} ± {sqrt(share * (1 - share) / len(decided)):.1%} of {len(decided)}"
    yield Row(GIN, "The same, decided hands won", figure, "55%", share >= 0.55)
