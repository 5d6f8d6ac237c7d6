"""What the lobby says of a game, and how a search finds one."""

from functools import cache

from tablegui.core.game import Family, Game, Learnt
from tablegui.core.language import LANGUAGES, render
from tablegui.core.messages import Message, cmsg, msg
from tablegui.games.naming import all_names, general_names, plain

FAMILY_NAMES = {
    Family.POINTS: cmsg("family", "Cards: play for points"),
    Family.SHEDDING: cmsg("family", "Cards: empty your hand"),
    Family.DICE: cmsg("family", "Dice"),
    Family.DOMINOES: cmsg("family", "Dominoes"),
}
LEVEL_NAMES = {
    "easy": cmsg("level", "Easy"),
    "normal": cmsg("level", "Normal"),
    "hard": cmsg("level", "Hard"),
}
LEARNT_NAMES = {
    Learnt.AT_ONCE: cmsg("learnt", "Learn in a minute"),
    Learnt.IN_A_HAND: cmsg("learnt", "Learn in a hand"),
    Learnt.WITH_PRACTICE: cmsg("learnt", "Takes practice"),
}
# By `Game.skill`.
SKILL_NAMES = (
    cmsg("skill", "All luck"),
    cmsg("skill", "Mostly luck"),
    cmsg("skill", "Luck and skill"),
    cmsg("skill", "Mostly skill"),
    cmsg("skill", "Deep skill"),
)


def players_and_minutes(game: Game) -> Message:
    fewest, most = game.seats[0], game.seats[-1]
    players = f"{fewest}" if fewest == most else f"{fewest}–{most}"
    return msg("{players} players · {minutes} min", players=players, minutes=game.minutes)


def matches(game: Game, search: str) -> bool:
    """Whether each word is in one of the game's names, in any language."""
    return all(plain(word) in _names(game) for word in search.split())


def preset_found(game: Game, search: str) -> tuple[str, str] | None:
    """The name and the id of a preset, if the search finds the game by that name alone."""
    words = [plain(word) for word in search.split()]
    if all(word in " ".join(general_names(game)) for word in words):
        return None
    named = (each for each in game.preset_aliases if all(word in plain(each[0]) for word in words))
    return next(named, None)


@cache
def _names(game: Game) -> str:
    section = (render(FAMILY_NAMES[game.family], language) for language in LANGUAGES)
    return " ".join([*all_names(game), *map(plain, section)])
