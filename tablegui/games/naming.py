"""Finds a game by whatever a person calls it."""

import unicodedata
from functools import cache

from tablegui.core.game import Game
from tablegui.core.language import LANGUAGES, render
from tablegui.games.catalogue import GAMES

_MOST_SUGGESTED = 3


def game_called(name: str) -> Game:
    """By its id, its name in any language or another of its names, in any case or spacing."""
    # An id comes first, since it needs no language's catalogue read.
    for names_of in (_id, _own_names, all_names):
        found = [game for game in GAMES if plain(name) in names_of(game)]
        if len(found) == 1:
            return found[0]
        if found:
            raise ValueError(f"{name!r} could be {' or '.join(game.id for game in found)}")
    raise unknown_game(name)


def preset_called(game: Game, name: str) -> str:
    """The id of the preset that this name of the game means, if it means one."""
    return next(
        (preset for alias, preset in game.preset_aliases if plain(alias) == plain(name)), ""
    )


def unknown_game(name: object) -> ValueError:
    near = " or ".join(nearest_games(str(name)))
    advice = f"did you mean {near}? " if near else ""
    return ValueError(f"unknown game {name!r:.60}; {advice}`tablegui list` names them all")


def nearest_games(name: str) -> list[str]:
    """Their ids, the nearest first."""
    from difflib import get_close_matches

    typed = plain(name[:60])
    ids = {each: game.id for game in GAMES for each in all_names(game)}
    names = [*get_close_matches(typed, ids), *(each for each in ids if typed and typed in each)]
    return list(dict.fromkeys(ids[each] for each in names))[:_MOST_SUGGESTED]


@cache
def all_names(game: Game) -> tuple[str, ...]:
    """Each of them `plain`."""
    return (*general_names(game), *(plain(alias) for alias, _ in game.preset_aliases))


def general_names(game: Game) -> tuple[str, ...]:
    """Those that mean no preset in particular."""
    return (*_own_names(game), *map(plain, game.aliases))


def _id(game: Game) -> tuple[str, ...]:
    return (plain(game.id),)


def _own_names(game: Game) -> tuple[str, ...]:
    return plain(game.id), *(plain(render(game.name, language)) for language in LANGUAGES)


def plain(text: str) -> str:
    """Without case, width, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))
