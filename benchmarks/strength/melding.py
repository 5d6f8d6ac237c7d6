"""The melding games and Fifty-One: levels, turn limits, the meld solver, and OpenSpiel's gin."""

import time
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from itertools import combinations
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any

from benchmarks.strength.measure import REPORT_SEED, Row, level_row
from tablegui.ai.levels import choose
from tablegui.core.moves import PASS, Move, make
from tablegui.core.pieces import ACE, DECK, Card
from tablegui.core.strategy import Effort
from tablegui.games.cards.bits import each_bit
from tablegui.games.cards.gin_rummy.playout import play_out
from tablegui.games.cards.gin_rummy.rules import HAND_SIZE, KNOCK_LIMIT
from tablegui.games.cards.melding.bits import CARD, bits_of
from tablegui.games.cards.melding.book import book_of
from tablegui.games.cards.melding.turns import DRAW, TAKE
from tablegui.games.catalogue import find_game
from tablegui.games.matches import new_match

GIN = "gin-rummy"
STEPS = (("easy", "random"), ("normal", "easy"), ("hard", "normal"))
# The deals for each of the steps.
DEALS = {
    GIN: (20, 80, 400),
    "rummy": (12, 50, 40),
    "seven-bridge": (8, 70, 40),
    "poker-mahjong": (30, 400, 2000),
    "fifty-one": (8, 80, 30),
}
LIMIT_HANDS = 400
CHECKED_HANDS = 10_000
BOT_DEALS = 1600
SPEED_HANDS = 400


def rows(game_ids: Collection[str], scale: float) -> Iterator[Row]:
    def scaled(count: int) -> int:
        return max(2, round(count * scale))

    for game in (each for each in DEALS if each in game_ids):
        for (better, worse), deals in zip(STEPS, DEALS[game], strict=True):
            yield level_row(game, better, worse, scaled(deals))
        yield limit_row(game, scaled(LIMIT_HANDS))
    if GIN in game_ids:
        yield brute_force_row(scaled(CHECKED_HANDS))
    if GIN in game_ids and find_spec("pyspiel"):
        yield unmelded_row(scaled(CHECKED_HANDS))
        yield from bot_rows(scaled(BOT_DEALS))
        yield speed_row(scaled(SPEED_HANDS))


def limit_row(game: str, hands: int, seed: int = REPORT_SEED) -> Row:
    """How often `normal` players meet the turn limit, over every table size."""
    sizes = find_game(game).seats
    rng = Random(seed)
    stopped = void = 0
    for number in range(hands):
        match = new_match(game, sizes[number % len(sizes)], seed=seed + number)
        round: Any = match.round
        while round.result is None:
            seat = round.to_act()[0]
            round.apply(seat, match.definition.strategy.normal(round.copy(seat), seat, rng))
        if game == "fifty-one":
            stopped += round.caller is None
        else:
            stopped += round.turns >= round.most_turns
        void += not any(round.result.scores)
    figure = f"{stopped} of {hands} hands ({void} scoreless in all)"
    return Row(game, "`normal` meets the turn limit", figure, "under 1%", stopped < hands / 100)


def crowded_hand(rng: Random, size: int) -> list[Card]:
    """Cards from a few neighbouring ranks, or from any number, so that melds often compete."""
    first, count = rng.randrange(13), rng.randint(4, 13)
    return rng.sample([card for card in DECK if (card.number - first) % 13 < count], size)


def brute_force_unmelded(
    hand: Sequence[Card], high_aces: bool = False, sevens: bool = False
) -> int:
    """Tries every subset of the cards as a meld, sharing nothing with the solver."""

    def is_meld(cards: Sequence[Card]) -> bool:
        if len(cards) < 3 and not (sevens and any(card.rank == 7 for card in cards)):
            return False
        if len({card.rank for card in cards}) == 1:
            return True
        orders = [[card.number for card in cards]] + high_aces * [[card.rank for card in cards]]
        in_a_row = any(max(ranks) - min(ranks) == len(cards) - 1 for ranks in orders)
        return in_a_row and len({card.suit for card in cards}) == 1

    def cost(card: Card) -> int:
        if sevens and card.rank == 7:
            return 20
        return 1 if card.rank == ACE else min(card.rank, 10)

    def least(cards: tuple[Card, ...]) -> int:
        if not cards:
            return 0
        first, rest = cards[0], cards[1:]
        kin = [card for card in rest if card.rank == first.rank or card.suit == first.suit]
        best = cost(first) + least(rest)
        for size in range(len(kin) + 1):
            for others in combinations(kin, size):
                if is_meld((first, *others)):
                    best = min(best, least(tuple(card for card in rest if card not in others)))
        return best

    return least(tuple(hand))


def brute_force_row(hands: int) -> Row:
    rng = Random(REPORT_SEED)
    variants = ((False, False), (True, False), (False, True))
    agreeing = 0
    for number in range(hands):
        hand, variant = crowded_hand(rng, HAND_SIZE), variants[number % len(variants)]
        book, bits = book_of(*variant), bits_of(hand)
        ours = {book.unmelded(bits), book.points(book.arrange(bits).loose)}
        agreeing += ours == {brute_force_unmelded(hand, *variant)}
    measure = "Best melds equal a brute-force search (low aces, high aces, sevens)"
    return Row(GIN, measure, f"{agreeing} of {hands} hands", "all", agreeing == hands)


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
        agreeing += book_of().unmelded(bits_of(hand)) == theirs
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
    leads = [fmean(pair) for pair in pairs]
    lead, error = fmean(leads), stdev(leads) / sqrt(deals)
    measure = "`hard` against OpenSpiel's simple bot, given its best lay-offs"
    figure = f"{lead:+.2f} ± {error:.2f} ({deals} deals, from both seats)"
    yield Row(GIN, measure, figure, "+2 points a hand", lead >= 2)
    decided = [score > 0 for pair in pairs for score in pair if score]
    share = fmean(decided)
    figure = f"{share:.1%} ± {sqrt(share * (1 - share) / len(decided)):.1%} of {len(decided)}"
    yield Row(GIN, "The same, decided hands won", figure, "55%", share >= 0.55)


class RandomGinPlayer:
    """Makes any legal move of a playout with equal chance, and counts its moves."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.moves = 0

    def takes(self, hand: int, top: int) -> bool:
        self.moves += 2
        return self.rng.random() < 0.5

    def ends_turn(self, hand: int, taken: int, live: int) -> tuple[int, bool]:
        book = book_of()
        discards = list(each_bit(hand & ~taken))
        knocks = []
        # One card takes at most 10 points with it.
        if book.unmelded(hand) <= KNOCK_LIMIT + 10:
            knocks = [card for card in each_bit(hand) if book.unmelded(hand ^ card) <= KNOCK_LIMIT]
        choice = self.rng.randrange(len(discards) + len(knocks))
        return (discards + knocks)[choice], choice >= len(discards)


def speed_row(hands: int) -> Row:
    """Random play, deal included. OpenSpiel's chance actions count as moves; our deal doesn't."""
    rng = Random(REPORT_SEED)
    game = import_module("pyspiel").load_game("gin_rummy")
    player = RandomGinPlayer(rng)
    book_of()
    started = time.process_time()
    for _ in range(hands):
        stock = rng.sample(list(CARD), len(CARD))
        dealt = [sum(stock.pop() for _ in range(HAND_SIZE)) for _ in range(2)]
        play_out([player, player], dealt, stock, stock.pop(), turns=0)
    ours = player.moves / (time.process_time() - started)
    moves = 0
    started = time.process_time()
    for _ in range(hands):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            moves += 1
    theirs = moves / (time.process_time() - started)
    figure = f"{ours:,.0f} moves a second against {theirs:,.0f}"
    return Row(GIN, "Random playouts beside OpenSpiel's", figure, "its rate", ours >= theirs)
