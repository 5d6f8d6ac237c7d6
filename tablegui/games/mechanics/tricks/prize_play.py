"""Rules of thumb and search for tricks that are played for the stock, and those that count."""

from collections.abc import Callable, Sequence
from random import Random

from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move
from tablegui.core.pieces import QUEEN, Card, card
from tablegui.core.strategy import Effort, Rated
from tablegui.games.mechanics.tricks.card_sets import BIT, JOKERS, SUIT_AT, highest, lowest, set_of
from tablegui.games.mechanics.tricks.playout import Playout
from tablegui.games.mechanics.tricks.prizes import PrizeRound
from tablegui.games.mechanics.tricks.reasons import plain_reason
from tablegui.games.mechanics.tricks.search import Dealer, rate_cards
from tablegui.games.mechanics.tricks.winning import cheapest, try_to_win

_CARDS_SEARCHED = 25_000
_QUEEN_AND_UP = -BIT[card("QC")]
_ONE_RANK = 4
_EASY_LAPSE = 0.3


class PrizePlayout(Playout):
    """At no trumps the jokers are played as a trump suit of two cards, which is nearly the rule."""

    def __init__(self, round: PrizeRound) -> None:
        super().__init__(round)
        self.trumps_change = round.trumps_change
        # Imagined along with the hands, and drawn from the end.
        self.stock: list[int] = []
        self.prize = set_of(round.prize)
        self.tricks_left += round.prizes_left

    def gather(self) -> None:
        if not self.prize:
            self.tricks[self.winner] += 1
            return
        self.unplayed |= self.prize
        self.hands[self.winner] |= self.prize
        for step in range(1, self.players):
            drawer = (self.winner + step) % self.players
            self.hands[drawer] |= self.stock.pop()
        self.lacked = 0
        self.prize = self.stock.pop() if self.stock else 0
        if not self.prize:
            self.winner = drawer
        elif self.trumps_change:
            self.trumps = SUIT_AT[self.prize.bit_length()] | JOKERS

    def choose(self, legal: int) -> int:
        prize, trumps = self.prize, self.trumps
        if not prize:
            return try_to_win(self, legal, self.unplayed & ~self.hand)
        if not prize & (trumps | _QUEEN_AND_UP):
            return cheapest(self, legal)
        # A good prize is worth any lesser card, but a plain prize is never worth a trump.
        lesser = (prize << _ONE_RANK) - 1
        affordable = legal & (~trumps | lesser if prize & trumps else lesser & ~trumps)
        if not self.led:
            return highest(affordable & ~trumps or affordable) or cheapest(self, legal)
        winners = affordable & self.beating
        if self.behind and winners & self.led:
            return highest(winners)
        return lowest(winners) or cheapest(self, legal)


def usual_card(round: PrizeRound, seat: int) -> Card:
    return PrizePlayout(round).usual_card(round, seat)


def _is_good(round: PrizeRound, prize: Card) -> bool:
    return prize.rank >= QUEEN or round.suit_of(prize) == round.trumps


def casual_play(round: PrizeRound, seat: int, rng: Random) -> Move:
    """Plays high for whatever looks worth winning, never mind the cost."""
    legal = sorted(round.legal(seat), key=lambda move: round.power(move.card))
    wanted = round.counting or _is_good(round, round.prize.top)
    if rng.random() < _EASY_LAPSE:
        return legal[(len(legal) - 1) // 2]
    return legal[-1] if wanted and round.would_head(legal[-1].card) else legal[0]


def rate_plays(
    round: PrizeRound,
    seat: int,
    moves: Sequence[Move],
    worth: Callable[[Sequence[int]], float],
    effort: Effort,
) -> list[Rated]:
    """`worth` is given the tricks won by each seat."""
    start, dealer = PrizePlayout(round), Dealer(round, seat, effort.rng)

    def trial(contenders: Sequence[Move]) -> list[float]:
        shares = dealer.shares()
        start.stock = effort.rng.sample(shares[-1], len(shares[-1]))
        playouts = [start.dealt(dealer.hands(shares)) for _ in contenders]
        for playout, move in zip(playouts, contenders, strict=True):
            playout.finish(BIT[move.card])
        return [worth(playout.tricks) for playout in playouts]

    return rate_cards(round, moves, trial, _CARDS_SEARCHED, effort, special=round.prize.pieces)


def prize_reason(round: PrizeRound, seat: int, played: Card) -> Message:
    if round.counting:
        return plain_reason(round, seat, played)
    prize = round.prize.top
    if not round.would_head(played):
        return msg(
            "Gives up {prize} for an unseen card, at the cost of {card}", prize=prize, card=played
        )
    if _is_good(round, prize):
        return msg("{prize} is a good card, and worth trying for", prize=prize)
    return msg(
        "{prize} is no great prize: this just trades {card} for a new card",
        prize=prize,
        card=played,
    )
