"""The size of a seat's plate, and where its face and its words are."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

_CROWD = 6
_FACE, _CROWDED_FACE, _UPRIGHT_FACE = 68, 56, 78
# The panel that bears the words.
PANEL_HEIGHT = 46
_WORDS_WIDTH = 100
_UPRIGHT_WIDTH = 118
_OVERLAP = 7
# What twice the text adds to a panel, and the least that it leaves of a face.
_MORE_WIDTH, _MORE_HEIGHT = 64, 20
_FOLDED_FACE = 42


class PlateParts(NamedTuple):
    face: QRectF
    # It runs under the face.
    panel: QRectF
    words: QRectF
    # The room that they have at the usual size of text.
    usual_words: QRectF

    @classmethod
    def face_alone(cls, face: QRectF) -> "PlateParts":
        return cls(face, QRectF(), QRectF(), QRectF())


def plate_size(players: int, upright: bool) -> QSizeF:
    if upright:
        return QSizeF(_UPRIGHT_WIDTH, _UPRIGHT_FACE - _OVERLAP + PANEL_HEIGHT)
    face = _FACE if players < _CROWD else _CROWDED_FACE
    return QSizeF(face + _WORDS_WIDTH, face)


def wanted_for(usual: QRectF, text: float) -> QSizeF:
    """What a plate would need for enlarged words and a whole face."""
    more = QSizeF(_MORE_WIDTH, _MORE_HEIGHT) * (text - 1)
    if _is_upright(usual):
        return usual.size() + more
    return QSizeF(usual.width() + more.width(), max(usual.height(), PANEL_HEIGHT + more.height()))


def parts_of(usual: QRectF, plate: QRectF, text: float) -> PlateParts:
    """A plate has grown from `usual`. What its words still lack, its face gives up."""
    return PlateParts(*_divided(usual, plate, text), usual_words=_divided(usual, usual, 1)[-1])


def _divided(usual: QRectF, plate: QRectF, text: float) -> tuple[QRectF, QRectF, QRectF]:
    lacking = wanted_for(usual, text) - plate.size()
    height = min(plate.height(), PANEL_HEIGHT + _MORE_HEIGHT * (text - 1))
    if _is_upright(usual):
        side = _UPRIGHT_FACE - max(0, lacking.height())
        face = QRectF(usual.center().x() - side / 2, plate.top(), side, side)
        panel = plate.adjusted(0, plate.height() - height, 0, 0)
        return face, panel, panel.adjusted(8, 3, -8, 0)
    least = usual.height() - (usual.height() - _FOLDED_FACE) * (text - 1)
    side = max(least, usual.height() - max(0, lacking.width()))
    face = QRectF(QPointF(plate.left(), plate.center().y() - side / 2), QSizeF(side, side))
    spare = (plate.height() - height) / 2
    panel = plate.adjusted(side / 2, spare, 0, -spare)
    return face, panel, panel.adjusted(side / 2 + 6, 0, -7, 0)


def _is_upright(plate: QRectF) -> bool:
    return plate.width() < plate.height() * 1.6
