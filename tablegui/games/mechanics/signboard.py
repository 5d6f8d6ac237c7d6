"""Signs with pictured dice: the calls that can be made, or what each throw does."""

from dataclasses import dataclass

from tablegui.core.messages import Message, msg, verbatim
from tablegui.core.table import Prop, Style, Zone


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

    @property
    def in_words(self) -> Message:
        name = self.title or verbatim(self.faces)
        return msg("{sign}: {detail}", sign=name, detail=self.detail) if self.detail else name


@dataclass(frozen=True)
class Signboard(Prop):
    """Each sign is a wooden plaque, and a box, numbered in reading order."""

    kind = "signboard"
    signs: tuple[Sign, ...]
    columns: int
    # The signs can be pressed.
    inviting: bool = False


@dataclass(frozen=True)
class Notice(Prop):
    """A sheet of red paper to look things up on. Its signs are lines, one below another."""

    kind = "notice"
    heading: Message
    signs: tuple[Sign, ...]


@dataclass(frozen=True)
class Ranking(Prop):
    """Red paper with a throw of each rank over its name, from the best, in reading order."""

    kind = "dice_ranking"
    signs: tuple[Sign, ...]
    columns: int


def notice_zone(notice: Notice, span: float = 2.5) -> Zone:
    lines = 0.8 + 0.48 * len(notice.signs)
    return Zone("notice", Style.PROP, span=span, lines=lines, prop=notice)
