"""A board of signs with pictured dice: the calls that can be made, or what each throw does."""

from dataclasses import dataclass

from tablegui.core.messages import Message
from tablegui.core.table import Prop


@dataclass(frozen=True)
class Sign:
    title: Message | None
    faces: tuple[int, ...] = ()
    detail: Message | None = None
    tip: Message | None = None
    # It applies now.
    lit: bool = False
    # Its detail is a warning.
    alarming: bool = False


@dataclass(frozen=True)
class Signboard(Prop):
    """Each sign is a box, numbered in reading order."""

    kind = "signboard"
    signs: tuple[Sign, ...]
    columns: int
    # The signs can be pressed.
    inviting: bool = False
    # They are of no use just now, so all but a lit one fade.
    idle: bool = False
