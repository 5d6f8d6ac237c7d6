"""The people who come to play."""

from dataclasses import dataclass

from tablegui.core.messages import Message, cmsg


@dataclass(frozen=True)
class Regular:
    # Stored in records and settings.
    id: str
    name: Message


# A record that names nobody seats them in this order, clockwise from the player.
REGULARS = {
    regular.id: regular
    for regular in (
        Regular("grandma", cmsg("name", "Grandma")),
        Regular("uncle", cmsg("name", "Uncle")),
        Regular("mei", cmsg("name", "Mei")),
        Regular("ming", cmsg("name", "Ming")),
        Regular("grandpa", cmsg("name", "Grandpa")),
        Regular("auntie", cmsg("name", "Auntie")),
        Regular("bao", cmsg("name", "Bao")),
    )
}
