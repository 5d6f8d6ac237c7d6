"""How the opponents play Three-Hand Bridge."""

from collections.abc import Sequence
from random import Random

from tablegui.core.messages import Message
from tablegui.core.moves import Move
from tablegui.core.pieces import Card
from tablegui.core.strategy import Effort, Rated, Strategy, lead
from tablegui.games.cards.three_hand_bridge.rules import CARDS_EACH, SUIT_WORDS, ThreeHandBridge
from tablegui.games.mechanics.tricks import prize_play, search


def _play(round: ThreeHandBridge, seat: int, card: Card) -> Move:
    """A joker asks for its player's longest suit, to clear the way for the small cards."""
    ways = round.ways_to_play(card)
    if len(ways) == 1:
        return ways[0]
    return max(ways, key=lambda move: len(round.holding(seat, SUIT_WORDS[move.words[0]])))


def _normal(round: ThreeHandBridge, seat: int, rng: Random) -> Move:
    return _play(round, seat, prize_play.usual_card(round, seat))


def _hard(round: ThreeHandBridge, seat: int, effort: Effort) -> Sequence[Rated]:
    each_card = dict.fromkeys(_play(round, seat, move.card) for move in round.legal(seat))
    moves = search.natural_first(_normal(round, seat, effort.rng), list(each_card))

    def worth(tricks: Sequence[int]) -> float:
        return lead([2 * won if won == CARDS_EACH else won for won in tricks], seat)

    return prize_play.rate_plays(round, seat, moves, worth, effort)


def _reason(round: ThreeHandBridge, seat: int, move: Move) -> Message:
    return prize_play.prize_reason(round, seat, move.card)


STRATEGY: Strategy[ThreeHandBridge] = Strategy(
    _normal, prize_play.casual_play, _hard, _reason, playouts=30
)
