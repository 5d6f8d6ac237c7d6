"""How the opponents play Three-Hand Bridge."""

from random import Random
from typing import cast

from tablegui.core.moves import Move
from tablegui.core.strategy import Strategy
from tablegui.games.cards.three_hand_bridge.position import ThreeHandPosition
from tablegui.games.cards.three_hand_bridge.rules import ThreeHandBridge
from tablegui.games.mechanics.tricks.holdings import COUNT, JOKERS, Pick
from tablegui.games.mechanics.tricks.prize_play import (
    PrizeKnowledge,
    PrizePlayer,
    casual_play,
)
from tablegui.games.mechanics.tricks.prize_position import PrizePosition
from tablegui.search.position import OVER


class JokerPlayer(PrizePlayer):
    def finish(self, position: PrizePosition, first: Pick | None = None) -> None:
        if not cast(ThreeHandPosition, position).may_lack_trumps():
            super().finish(position, first)
            return
        while position.to_act != OVER:
            position.play(first or self.choose(position))
            first = None

    def choose(self, position: PrizePosition) -> Pick:
        """At no trumps a joker is kept for a trick that counts, which nothing else heads."""
        if not cast(ThreeHandPosition, position).loose[position.to_act]:
            return super().choose(position)
        legal, hand = position.legal(), position.hands[position.to_act]
        jokers = [(suit, card) for suit, card in legal if card & JOKERS]
        if len(jokers) < len(legal):
            suit, card = usual = super().choose(position)
            heads = not position.played or (suit == position.led and card > position.played)
            if heads or position.prize or not jokers:
                return usual
        # A joker asks for its player's longest suit, to clear the way for the small cards.
        return max(jokers, key=lambda pick: COUNT[hand[pick[0]]])


def _knowledge(round: ThreeHandBridge, seat: int) -> PrizeKnowledge[ThreeHandBridge]:
    return PrizeKnowledge(round, seat, JokerPlayer())


def _normal(round: ThreeHandBridge, seat: int, rng: Random) -> Move:
    return _knowledge(round, seat).usual_move()


STRATEGY: Strategy[ThreeHandBridge] = Strategy(_normal, casual_play, search=_knowledge)
