"""The stops, clockwise from the north, and from the easiest games to the deepest.

The lobby reads this, so it names games, regulars and looks by their ids and imports none.
"""

from dataclasses import dataclass

from tablegui.core.messages import Message, cmsg


@dataclass(frozen=True)
class Stop:
    # Stored in the settings.
    id: str
    name: Message
    scene: Message
    host: str
    games: tuple[str, ...]


STOPS = (
    Stop(
        "keelung",
        cmsg("stop", "Keelung"),
        cmsg("scene", "The night market"),
        host="auntie",
        games=("sibala-4", "dice-san-gong", "fishing"),
    ),
    Stop(
        "yilan",
        cmsg("stop", "Yilan"),
        cmsg("scene", "The slow train"),
        host="bao",
        games=("old-maid", "crazy-eights", "gift"),
    ),
    Stop(
        "hualien",
        cmsg("stop", "Hualien"),
        cmsg("scene", "A camp by the gorge"),
        host="mei",
        games=("roulette", "pluck", "page-one", "unlucky-three"),
    ),
    Stop(
        "taitung",
        cmsg("stop", "Taitung"),
        cmsg("scene", "After the rice harvest"),
        host="uncle",
        games=("sibala-3", "dice-niu-niu", "sic-bo", "three-fifty"),
    ),
    Stop(
        "kenting",
        cmsg("stop", "Kenting"),
        cmsg("scene", "Summer on the beach"),
        host="ming",
        games=("red-black", "poker-dice", "heart-attack", "dice-bomb"),
    ),
    Stop(
        "kaohsiung",
        cmsg("stop", "Kaohsiung"),
        cmsg("scene", "A banquet by the harbour"),
        host="auntie",
        games=("seven-eight-nine", "ninety-nine", "liar", "fifty-one"),
    ),
    Stop(
        "tainan",
        cmsg("stop", "Tainan"),
        cmsg("scene", "The old courtyard"),
        host="grandma",
        games=("pick-red", "sevens", "poker-mahjong"),
    ),
    Stop(
        "alishan",
        cmsg("stop", "Alishan"),
        cmsg("scene", "Waiting for sunrise"),
        host="grandpa",
        games=("twenty-nine", "seven-bridge", "concentration", "casino"),
    ),
    Stop(
        "sun-moon-lake",
        cmsg("stop", "Sun Moon Lake"),
        cmsg("scene", "Mid-Autumn night"),
        host="mei",
        games=("bluff", "rummy", "hearts", "gin-rummy"),
    ),
    Stop(
        "lukang",
        cmsg("stop", "Lukang"),
        cmsg("scene", "The temple square"),
        host="grandpa",
        games=("pai-gow", "chinese-poker", "tien-gow"),
    ),
    Stop(
        "hsinchu",
        cmsg("stop", "Hsinchu"),
        cmsg("scene", "The bridge club"),
        host="teacher",
        games=("three-hand-bridge", "german-bridge", "just-make", "honeymoon-bridge"),
    ),
    Stop(
        "taipei",
        cmsg("stop", "Taipei"),
        cmsg("scene", "New Year's Eve"),
        host="grandma",
        games=("run-fast", "gong-zhu", "liars-dice", "big-two"),
    ),
)


def stop_of(game_id: str) -> Stop:
    return next(stop for stop in STOPS if game_id in stop.games)
