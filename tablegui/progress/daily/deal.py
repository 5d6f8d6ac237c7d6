"""A day's cards, seat and company, and what each level makes of them.

All that is dealt comes from SHA-256 of the date, which no release of this program or of Python can
change.
"""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from hashlib import sha256

from tablegui.ai.seeded import choose_seeded, seed_of_move
from tablegui.company.regulars import REGULARS, Regular
from tablegui.company.seats import Seat, Seats
from tablegui.core.game import Family, Game
from tablegui.core.match import Match
from tablegui.core.pieces import FACES
from tablegui.games.matches import new_match
from tablegui.progress.daily.days import game_of
from tablegui.progress.daily.results import shelf_of
from tablegui.storage.saves import Saves
from tablegui.storage.session import Session

OPPONENTS = "normal"

_ONE_HAND = {"hands": 1}
# The banker throws them to see who takes tiles first.
_WALL_DICE = 2


def deal(day: date, practice: bool = False) -> Session:
    """By the game's default rules, whatever the player's own set-up."""
    game = game_of(day)
    pack = _in_order(day, map(str, new_match(game.id).round.pack))
    match = new_match(game.id, rules=_ONE_HAND, deck=pack, dice=_faces(day))
    return Session(match, _seats(day, game), practice=practice)


def resume(day: date, saves: Saves) -> Session | None:
    """The first try, if it is under way."""
    session = saves.resume(game_of(day), shelf_of(day))
    if session and not session.match.chance.faces:
        # A record holds no dice that are yet to be thrown, and fresh ones would change the deal.
        session.match.chance.faces += _faces(day)
    return session


def seed_of(day: date) -> str:
    """Of the opponents' choices."""
    return day.isoformat()


def play_a_turn(day: date, match: Match, own: int, level: str) -> Match:
    """Plays on until `level` has moved once in the player's seat, or the hand is over.

    A turn at a time, so that the worker is never long away from the table.
    """
    while not match.over:
        seat = match.to_act[0]
        seed = seed_of_move(seed_of(day), match, seat)
        match.play(seat, choose_seeded(match.view(seat), level if seat == own else OPPONENTS, seed))
        if seat == own:
            break
    return match


def _number(day: date, purpose: str) -> int:
    return int(sha256(f"{day.isoformat()}/{purpose}".encode()).hexdigest(), 16)


def _in_order(day: date, pack: Iterable[str]) -> list[str]:
    """Top first. Each copy of a twin tile finds its own place."""
    places = {
        _number(day, f"{piece}/{copy}"): piece
        for piece, copies in Counter(pack).items()
        for copy in range(copies)
    }
    return [places[number] for number in sorted(places)]


def _faces(day: date) -> list[int]:
    dice = range(_WALL_DICE if game_of(day).family is Family.DOMINOES else 0)
    return [FACES[_number(day, f"die {die}") % len(FACES)] for die in dice]


def _seats(day: date, game: Game) -> Seats:
    def eagerness(regular: Regular) -> tuple[bool, int]:
        return game.id in regular.favourite_games, _number(day, regular.id)

    guests = sorted(REGULARS.values(), key=eagerness, reverse=True)[: game.default_players - 1]
    seats = [Seat(regular, OPPONENTS) for regular in guests]
    seats.insert(_number(day, "seat") % game.default_players, Seat(None, OPPONENTS))
    return tuple(seats)
