"""How the opponents bid and play Honeymoon Bridge."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from random import Random

from tablegui.core.moves import PASS, Move
from tablegui.core.pieces import SUITS, Card, Suit
from tablegui.core.strategy import Effort, Rated, Strategy, by_value
from tablegui.games.cards.honeymoon_bridge.auction import AuctionKnowledge, own_tricks, usual_call
from tablegui.games.cards.honeymoon_bridge.rules import CARDS_EACH, Contract, HoneymoonBridge
from tablegui.games.cards.honeymoon_bridge.solver import FOLLOWER, LEADER, Solver, Suits, TooDeep
from tablegui.games.mechanics.tricks import prize_play
from tablegui.games.mechanics.tricks.prize_play import PrizeKnowledge, PrizePlayer
from tablegui.games.mechanics.tricks.prize_position import PrizePosition

_MOST_POSITIONS = 15_000


class PlayKnowledge(PrizeKnowledge[HoneymoonBridge]):
    """Once the stock is gone, the solver takes over wherever it can see to the end."""

    def worth(self, position: PrizePosition) -> float:
        return position.returns()[self.seat]

    def rate(self, effort: Effort) -> list[Rated]:
        return by_value(self._solved(self.contenders(), effort)) or super().rate(effort)

    def compare(self, moves: Sequence[Move], effort: Effort) -> list[Rated]:
        return self._solved(moves, effort) or super().compare(moves, effort)

    def _solved(self, moves: Sequence[Move], effort: Effort) -> list[Rated]:
        round, seat = self.round, self.seat
        solver, end = Solver(int(_MOST_POSITIONS * effort.share)), round.position()

        def rated(move: Move) -> Rated:
            end.tricks[seat] = round.tricks_won[seat] + solved(round, seat, move.card, solver)
            end.tricks[round.after(seat)] = CARDS_EACH - end.tricks[seat]
            return Rated(move, float(self.worth(end)))

        if round.counting:
            with suppress(TooDeep):
                return [rated(move) for move in moves]
        return []


def _knowledge(round: HoneymoonBridge, seat: int) -> PrizeKnowledge[HoneymoonBridge]:
    if round.bidding:
        return AuctionKnowledge(round, seat)
    return PlayKnowledge(round, seat, PrizePlayer())


def _normal(round: HoneymoonBridge, seat: int, rng: Random) -> Move:
    if round.bidding:
        return usual_call(round, seat)
    return _knowledge(round, seat).usual_move()


def _easy(round: HoneymoonBridge, seat: int, rng: Random) -> Move:
    """Bids its best suit as cheaply as it can, while the tricks seem to be there."""
    if not round.bidding:
        return prize_play.casual_play(round, seat, rng)
    best = max(SUITS, key=lambda suit: own_tricks(round, seat, suit))
    hoped = own_tricks(round, seat, best) + rng.random()
    contracts = [Contract.of(move) for move in round.legal(seat) if move != PASS]
    return next(
        (each.move for each in contracts if each.trumps == best and each.tricks <= hoped), PASS
    )


def solved(round: HoneymoonBridge, seat: int, card: Card, solver: Solver) -> int:
    """The tricks that the seat wins from here by playing the card, with best play by both."""
    own = set(round.hands[seat])
    theirs = set(round.still_out(seat))
    order = [round.trumps, *(suit for suit in SUITS if suit != round.trumps)]
    if not round.plays:
        higher = sum(each.suit == card.suit and each > card for each in own | theirs)
        return solver.tricks_after(_written(own, theirs, order), order.index(card.suit), higher)
    own.remove(card)
    if round.would_head(card):
        return 1 + solver.tricks(_written(own, theirs, order))
    return len(own) - solver.tricks(_written(theirs, own, order))


def _written(leader: Collection[Card], follower: Collection[Card], order: Sequence[Suit]) -> Suits:
    cards = sorted([*leader, *follower], reverse=True)
    return tuple(
        "".join(LEADER if card in leader else FOLLOWER for card in cards if card.suit == suit)
        for suit in order
    )


STRATEGY = Strategy(_normal, _easy, search=_knowledge)
