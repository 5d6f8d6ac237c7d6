"""How the opponents pass and play in Hearts."""

from random import Random

from tablegui.core.moves import Move, make_set
from tablegui.core.strategy import Strategy
from tablegui.games.cards.hearts.rules import CARDS_PASSED, Hearts
from tablegui.games.cards.hearts.search import knowledge
from tablegui.games.mechanics.penalties.casual import casual_play
from tablegui.games.mechanics.penalties.position import PRIZE


def _normal(round: Hearts, seat: int, rng: Random) -> Move:
    return knowledge(round, seat).usual_move()


def _easy(round: Hearts, seat: int, rng: Random) -> Move:
    if round.passing:
        cards = [card for card in round.hands[seat] if not (round.omnibus and card == PRIZE)]
        return make_set("give", rng.sample(cards[-6:], CARDS_PASSED))
    return casual_play(round, seat, rng)


STRATEGY = Strategy(_normal, _easy, search=knowledge)
