"""Every game, by its section of the lobby. Naming one here doesn't import it."""

from tablegui.core.game import Game
from tablegui.games.catalogue import dice, dominoes, points, shedding

GAMES = (*points.GAMES, *shedding.GAMES, *dice.GAMES, *dominoes.GAMES)


def find_game(game_id: str) -> Game:
    for game in GAMES:
        if game.id == game_id:
            return game
    raise ValueError(f"unknown game {game_id!r:.60}; `tablegui list` names them all")


# Those that everyone in Taiwan knows, the best known first.
WELL_KNOWN = (
    find_game("big-two"),
    find_game("pick-red"),
    find_game("chinese-poker"),
    find_game("sevens"),
    find_game("heart-attack"),
    find_game("sibala-4"),
    find_game("bluff"),
    find_game("ninety-nine"),
    find_game("old-maid"),
    find_game("hearts"),
    find_game("liars-dice"),
    find_game("gong-zhu"),
)
