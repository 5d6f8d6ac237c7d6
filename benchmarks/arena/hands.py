"""Single hands from the middle of a match, such as German Bridge's with twelve cards."""

from random import Random

from tablegui.ai.levels import choose
from tablegui.core.chance import RandomChance
from tablegui.core.moves import Move
from tablegui.core.round import Round, Start
from tablegui.core.strategy import Effort
from tablegui.core.view import View
from tablegui.games.catalogue import find_game


def deal_hand(game_id: str, players: int, seed: int, number: int, **rules: object) -> Round:
    game = find_game(game_id)
    dealer = (number - 1) % players
    in_force = game.rules(players, rules)
    scores = (game.definition.starting_score(in_force),) * players
    round = game.definition.round(Start(players, in_force, number, dealer, scores))
    round.chance = RandomChance(Random(f"deal/{seed}"))
    round.begin()
    return round


def move_at(game_id: str, round: Round, seat: int, level: str, rng: Random) -> Move:
    """The move of that level, from the seat's view alone."""
    view = View(find_game(game_id), seat, round.copy(seat), (), (), round.start.scores, (seat,), ())
    return choose(view, level, Effort(rng))
