"""Starts and loads matches of the games in the catalogue."""

from collections.abc import Iterable, Mapping

from tablegui.core.chance import KeptChance
from tablegui.core.game import Family, Game
from tablegui.core.match import Match
from tablegui.core.record import from_record, read_face, read_piece
from tablegui.games.catalogue import find_game


def new_match(
    game_id: str,
    players: int | None = None,
    rules: Mapping[str, object] | None = None,
    seed: int | None = None,
    deck: Iterable[str] = (),
    dice: Iterable[int] = (),
    watcher: int | None = None,
) -> Match:
    game = find_game(game_id)
    if players is None:
        players = game.default_players
    if not isinstance(rules, Mapping | None):
        raise ValueError(f"rules must map option names to values, not {rules!r}")
    if not isinstance(seed, int | None):
        raise ValueError(f"seed must be a whole number, not {seed!r}")
    for name, listed in (("deck", deck), ("dice", dice)):
        if isinstance(listed, str) or not isinstance(listed, Iterable):
            raise ValueError(f"{name} must be a list, not {listed!r}")
    top = [read_piece(word) for word in deck]
    faces = [read_face(face) for face in dice]
    if top and game.family is Family.DICE:
        raise ValueError(f"{game.id} has no deck")
    if faces and game.family not in (Family.DICE, Family.DOMINOES):
        raise ValueError(f"{game.id} has no dice")
    chance = KeptChance(seed, top, faces)
    return Match(game, players, game.rules(players, rules or {}), chance, watcher)


def load_match(record: object) -> Match:
    return from_record(record, find_game)


def lesson_match(game: Game, number: int = 0) -> Match:
    """As that lesson of the game's opens."""
    lesson = game.definition.lessons[number]
    deck = lesson.deck.split()
    match = new_match(game.id, lesson.players, lesson.rules, lesson.seed, deck, lesson.dice)
    for step in lesson.before:
        match.play(step.seat, step.move)
    return match
