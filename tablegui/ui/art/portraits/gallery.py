"""Every portrait, by its stored id."""

from PySide6.QtGui import QColor

from tablegui.ui.art.portraits import elders, players, youngsters
from tablegui.ui.art.portraits.sitter import Sitter

_DEFAULT = "player"
_OWN = {
    _DEFAULT: players.YOUNG_MAN,
    "woman": players.WOMAN,
    "man": players.MAN,
    "girl": players.GIRL,
    "old-woman": players.OLD_WOMAN,
    "old-man": players.OLD_MAN,
}
# Those that the player chooses from.
OWN_PORTRAITS = tuple(_OWN)
PORTRAITS = {
    **_OWN,
    "grandma": elders.GRANDMA,
    "uncle": elders.UNCLE,
    "mei": youngsters.MEI,
    "ming": youngsters.MING,
    "grandpa": elders.GRANDPA,
    "auntie": elders.AUNTIE,
    "bao": youngsters.BAO,
    "teacher": elders.TEACHER,
}


def own_portrait(stored: str) -> str:
    """Settings may name a portrait of another version's."""
    return stored if stored in _OWN else _DEFAULT


def sitter_of(portrait: str) -> Sitter:
    return PORTRAITS.get(portrait, PORTRAITS[_DEFAULT])


def skin_colour(portrait: str) -> QColor:
    return QColor(sitter_of(portrait).skin)


def sleeve_colour(portrait: str) -> QColor:
    return QColor(sitter_of(portrait).clothes)
