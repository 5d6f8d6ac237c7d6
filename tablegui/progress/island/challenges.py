"""Each game's short match, and its goal. `benchmarks/island.py` measures how often each is met."""

from collections.abc import Mapping
from dataclasses import dataclass

from tablegui.core.messages import cmsg
from tablegui.core.options import Value
from tablegui.games.catalogue import find_game
from tablegui.progress.island.goals import (
    JUST_PLAY,
    NOT_FIRST_OUT,
    TOP_TWO,
    WIN,
    Goal,
    at_least,
    at_most,
    gain_in,
)
from tablegui.progress.island.stops import STOPS, Stop, stop_of
from tablegui.storage.session import Session, Setup

# The stops, counted from 0, from which the host plays at `normal`, and then everyone.
_HOST_TRIES_FROM, _ALL_TRY_FROM = 4, 8


@dataclass(frozen=True)
class Challenge:
    players: int
    # What makes it short. The other rules are the standard ones, which the lessons teach.
    rules: Mapping[str, Value]
    goal: Goal


_ONE_HAND = {"hands": 1}
_TWO_HANDS = {"hands": 2}
_THREE_HANDS = {"hands": 3}
_TWO_ROUNDS = {"rounds": 2}
_THREE_ROUNDS = {"rounds": 3}
# The first hand in which anyone scores is the last.
_FIRST_SCORE = {"target": 1}

_WIN_A_HAND = gain_in(1, cmsg("goal", "Win a hand"))
_GAIN_IN_A_HAND = gain_in(1, cmsg("goal", "Score above 0 in a hand"))
# These games score -1 for holding the most cards, and -1 for a round lost.
_NOT_LAST = at_least(0, cmsg("goal", "Don't come last"))
_LOSE_ONCE_AT_MOST = at_least(-1, cmsg("goal", "Lose once at most"))

CHALLENGES = {
    "sibala-4": Challenge(3, _THREE_ROUNDS, JUST_PLAY),
    "dice-san-gong": Challenge(3, _THREE_ROUNDS, JUST_PLAY),
    "fishing": Challenge(4, _ONE_HAND, at_least(4, cmsg("goal", "Catch 4 pairs"))),
    "old-maid": Challenge(4, _ONE_HAND, JUST_PLAY),
    "crazy-eights": Challenge(3, _THREE_HANDS, _WIN_A_HAND),
    "gift": Challenge(4, {"keep_turn": True}, TOP_TWO),
    "roulette": Challenge(4, _THREE_ROUNDS, JUST_PLAY),
    "pluck": Challenge(3, _TWO_ROUNDS, _LOSE_ONCE_AT_MOST),
    "page-one": Challenge(3, _ONE_HAND, _NOT_LAST),
    "unlucky-three": Challenge(4, _TWO_ROUNDS, JUST_PLAY),
    "sibala-3": Challenge(4, _THREE_ROUNDS, JUST_PLAY),
    "dice-niu-niu": Challenge(4, _THREE_ROUNDS, JUST_PLAY),
    "sic-bo": Challenge(3, _THREE_ROUNDS, JUST_PLAY),
    "three-fifty": Challenge(3, _THREE_ROUNDS, at_most(1, cmsg("goal", "Drink one cup at most"))),
    "red-black": Challenge(4, _THREE_ROUNDS, _LOSE_ONCE_AT_MOST),
    "poker-dice": Challenge(4, _THREE_ROUNDS, JUST_PLAY),
    "heart-attack": Challenge(4, {"pace": "relaxed"}, _NOT_LAST),
    "dice-bomb": Challenge(4, _TWO_ROUNDS, at_least(0, cmsg("goal", "Never say the bomb"))),
    "seven-eight-nine": Challenge(4, {"rounds": 5}, JUST_PLAY),
    "ninety-nine": Challenge(3, {"tokens": 1}, NOT_FIRST_OUT),
    "liar": Challenge(4, {"deal": "five"}, _NOT_LAST),
    "fifty-one": Challenge(3, _FIRST_SCORE, at_least(35, cmsg("goal", "Score 35 or more"))),
    "pick-red": Challenge(4, _ONE_HAND, TOP_TWO),
    "sevens": Challenge(4, _ONE_HAND, TOP_TWO),
    "poker-mahjong": Challenge(3, _THREE_HANDS, _WIN_A_HAND),
    "twenty-nine": Challenge(4, _ONE_HAND, at_least(2, cmsg("goal", "Win 2 tricks"))),
    "seven-bridge": Challenge(2, _FIRST_SCORE, WIN),
    "concentration": Challenge(3, {"match": "rank"}, at_least(10, cmsg("goal", "Find 5 pairs"))),
    "casino": Challenge(2, _FIRST_SCORE, at_least(4, cmsg("goal", "Score 4 or more"))),
    "bluff": Challenge(4, _ONE_HAND, _NOT_LAST),
    "rummy": Challenge(2, _FIRST_SCORE, WIN),
    "hearts": Challenge(4, _FIRST_SCORE, at_most(5, cmsg("goal", "Take 5 points at most"))),
    "gin-rummy": Challenge(2, _FIRST_SCORE, WIN),
    "pai-gow": Challenge(4, {"hands": 4}, _GAIN_IN_A_HAND),
    "chinese-poker": Challenge(4, _TWO_HANDS, _GAIN_IN_A_HAND),
    "tien-gow": Challenge(4, _THREE_HANDS, _GAIN_IN_A_HAND),
    "three-hand-bridge": Challenge(3, _ONE_HAND, at_least(3, cmsg("goal", "Score 3 or more"))),
    "german-bridge": Challenge(4, {"max_cards": 4}, gain_in(2, cmsg("goal", "Make 2 exact bids"))),
    "just-make": Challenge(4, _THREE_HANDS, gain_in(1, cmsg("goal", "Make an exact bid"))),
    "honeymoon-bridge": Challenge(2, _ONE_HAND, WIN),
    "run-fast": Challenge(3, _TWO_HANDS, _WIN_A_HAND),
    "gong-zhu": Challenge(4, _TWO_HANDS, TOP_TWO),
    "liars-dice": Challenge(3, {"rounds": 5}, at_least(0, cmsg("goal", "Score 0 or more"))),
    "big-two": Challenge(4, _THREE_HANDS, _WIN_A_HAND),
}


def deal(game_id: str, seed: int | None = None) -> Session:
    """With the stop's host across the table."""
    stop, challenge = stop_of(game_id), CHALLENGES[game_id]
    host_seat = challenge.players // 2
    levels = tuple(_level(stop, seat == host_seat) for seat in range(challenge.players))
    return Setup(levels, challenge.rules, {host_seat: stop.host}).deal(find_game(game_id), seed)


def _level(stop: Stop, is_host: bool) -> str:
    tries_from = _HOST_TRIES_FROM if is_host else _ALL_TRY_FROM
    return "normal" if STOPS.index(stop) >= tries_from else "easy"
