"""The size of a seat's plate, and where its face and its words are."""

from PySide6.QtCore import QPointF, QRectF, QSizeF

CROWD = 6
_FACE, _CROWDED_FACE, _UPRIGHT_FACE = 68, 56, 78
# The panel that bears the words.
_PANEL_HEIGHT = 46
_WORDS_WIDTH = 100
_UPRIGHT_WIDTH = 118
_OVERLAP = 7


def modest(text: float) -> float:
    """The scale of text that stands among the pieces, which has to leave them room."""
    return 1 + (text - 1) * 0.45


def plate_scale(text: float, players: int) -> float:
    """At a crowded table, plates grow less still."""
    return modest(text) if players < CROWD else modest(modest(text))


def plate_size(text: float, players: int, upright: bool) -> QSizeF:
    """Larger text makes the panel larger, and leaves the face as it is where it can."""
    scale = plate_scale(text, players)
    if upright:
        return QSizeF(_UPRIGHT_WIDTH * scale, _UPRIGHT_FACE - _OVERLAP + _PANEL_HEIGHT * scale)
    face = max(_FACE if players < CROWD else _CROWDED_FACE, _PANEL_HEIGHT * scale)
    return QSizeF(face + _WORDS_WIDTH * scale, face)


def is_upright(plate: QRectF) -> bool:
    return plate.width() < plate.height() * 1.6


def face_in(plate: QRectF) -> QRectF:
    if is_upright(plate):
        corner = QPointF(plate.center().x() - _UPRIGHT_FACE / 2, plate.top())
        return QRectF(corner, QSizeF(_UPRIGHT_FACE, _UPRIGHT_FACE))
    return QRectF(plate.topLeft(), QSizeF(plate.height(), plate.height()))


def panel_in(plate: QRectF, scale: float) -> QRectF:
    """It runs under the face."""
    height = _PANEL_HEIGHT * scale
    if is_upright(plate):
        return plate.adjusted(0, plate.height() - height, 0, 0)
    spare = (plate.height() - height) / 2
    return plate.adjusted(plate.height() / 2, spare, 0, -spare)
