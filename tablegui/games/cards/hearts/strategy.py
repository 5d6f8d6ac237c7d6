"""How the opponents pass and play in Hearts."""

from random import Random

from tablegui.core.moves import Move, make_set
from tablegui.core.strategy import Strategy
from tablegui.games.cards.hearts.rules import CARDS_PASSED, Hearts
from tablegui.games.cards.hearts.search import knowledge
from tablegui.games.mechanics.penalties.casual import casual_play


def _normal(round: Hearts, seat: int, rng: Random) -> Move:
    return knowledge(round, seat).usual_move()


def _easy(round: Hearts, seat: int, rng: Random) -> Move:
    if round.passing:
        return make_set("give", rng.sample(round.hands[seat].pieces[-6:], CARDS_PASSED))
    return casual_play(round, round.legal(seat), rng)


STRATEGY = Strategy(_normal, _easy, search=knowledge)
