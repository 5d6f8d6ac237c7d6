"""The cloths and card backs that the stops give with their seals."""

from typing import Literal, NamedTuple

from tablegui.core.messages import Message, cmsg
from tablegui.progress.island.stops import Stop


class Gift(NamedTuple):
    # The preference that it is a value of.
    kind: Literal["cloth", "card_back"]
    id: str
    name: Message


# By stop. Its own table is laid with the cloth.
_CLOTHS = {
    "keelung": Gift("cloth", "lanterns", cmsg("cloth", "Lanterns")),
    "yilan": Gift("cloth", "turtles", cmsg("cloth", "Turtles")),
    "hualien": Gift("cloth", "peaks", cmsg("cloth", "Peaks")),
    "taitung": Gift("cloth", "rice", cmsg("cloth", "Ears of rice")),
    "kenting": Gift("cloth", "shells", cmsg("cloth", "Shells")),
    "kaohsiung": Gift("cloth", "anchors", cmsg("cloth", "Anchors")),
    "tainan": Gift("cloth", "brick", cmsg("cloth", "Red brick")),
    "alishan": Gift("cloth", "tea", cmsg("cloth", "Tea leaves")),
    "sun-moon-lake": Gift("cloth", "moons", cmsg("cloth", "Moonlight")),
    "lukang": Gift("cloth", "clouds", cmsg("cloth", "Lucky clouds")),
    "hsinchu": Gift("cloth", "suits", cmsg("cloth", "Four suits")),
    "taipei": Gift("cloth", "plum", cmsg("cloth", "Plum blossom")),
}
_BACKS = {
    "keelung": Gift("card_back", "market", cmsg("card back", "Market lights")),
    "hualien": Gift("card_back", "stars", cmsg("card back", "Starry night")),
    "kenting": Gift("card_back", "waves", cmsg("card back", "Waves")),
    "tainan": Gift("card_back", "peony", cmsg("card back", "Grandma's quilt")),
    "lukang": Gift("card_back", "window", cmsg("card back", "Temple window")),
    "taipei": Gift("card_back", "envelope", cmsg("card back", "Red envelope")),
}


def cloth_of(stop: Stop) -> str:
    return _CLOTHS[stop.id].id


def gifts_of(stop: Stop) -> list[Gift]:
    return [gifts[stop.id] for gifts in (_CLOTHS, _BACKS) if stop.id in gifts]
