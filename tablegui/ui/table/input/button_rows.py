"""Where buttons and the prompt lie in their rows, and how large their words are.

Lengths are in table units. Buttons close up before their lettering shrinks.
"""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF

from tablegui.ui.art.palette import font
from tablegui.ui.table.layout.measures import PICKER_HEIGHT, modest
from tablegui.ui.table.layout.places import Layout
from tablegui.ui.table.scene.look import text_width

_GAP = 6
_LETTERING, _PROMPT_LETTERING, _SMALLEST = 15, 16, 9
# Larger lettering would dwarf the cards' indexes and what is printed on the props.
_LARGEST = 25
# The most of a row's height that its letters may take.
_FILL = 0.73
_TIGHT_PADDING = 14
_PROMPT_PADDING = 26
_WIDEST_BAR = 900
# How far right of the middle the buttons end, and how much further at twice the text.
_REACH, _MORE_REACH = 215, 240
# The prompt's room: what it is sure of, and what the buttons move right for.
_NARROWEST_PROMPT, _EASY_PROMPT = 230, 290
# The most of the bar that enlarged buttons take, and how far the prompt may lag behind them.
_BUTTONS_SHARE, _PROMPT_TO_BUTTONS = 0.65, 0.8


class Legend(NamedTuple):
    """What a button bears."""

    words: str
    icon: bool = False


class Ease(NamedTuple):
    """A button's padding and least width, where there is room."""

    padding: float
    width: float


IN_BAR, IN_PICKER = Ease(30, 84), Ease(18, 38)


class Row(NamedTuple):
    rects: list[QRectF]
    lettering: int


class Bar(NamedTuple):
    buttons: Row
    prompt: QRectF
    prompt_lettering: int


def picker_room(layout: Layout, row: int) -> QRectF:
    """Pickers count up from the bar."""
    top = layout.picker.bottom() - row * PICKER_HEIGHT + 3
    return QRectF(layout.picker.left(), top, layout.picker.width(), PICKER_HEIGHT - 3)


def lay_row(legends: Sequence[Legend], room: QRectF, text: float, ease: Ease) -> Row:
    """In the middle of the room."""
    lettering = _largest_lettering(legends, room, text)
    return _row(_widths(legends, lettering, room, ease), room, lettering)


def lay_bar(
    legends: Sequence[Legend], prompt: str, room: QRectF, middle: float, text: float
) -> Bar:
    """The last button ends over the hand's right half, and stays there from turn to turn.

    The prompt is before the buttons. Enlarged, neither is ever smaller than usual.
    """
    reach = _WIDEST_BAR * text / 2
    room = room.intersected(QRectF(middle - reach, room.top(), 2 * reach, room.height()))
    kept, easy = (_NARROWEST_PROMPT, _EASY_PROMPT * modest(text)) if prompt else (0, 0)
    usual_room = room.adjusted(0, 0, -kept, 0)
    usual = _largest_lettering(legends, usual_room, 1)
    wanted = _span(_widths(legends, usual, usual_room, IN_BAR))
    end = max(middle + _REACH + _MORE_REACH * (text - 1), room.left() + easy + wanted)
    room.setRight(min(room.right(), end))

    def bar(lettering: int, width: float) -> Bar:
        place = QRectF(room.right() - width, room.top(), width, room.height())
        widths = _widths(legends, lettering, place, IN_BAR)
        place.setLeft(room.right() - _span(widths))
        before = QRectF(room.topLeft(), QPointF(place.left() - _GAP, room.bottom()))
        return Bar(_row(widths, place, lettering), *_prompt(prompt, before, middle, text))

    plain = bar(usual, wanted)
    share = QRectF(room)
    share.setWidth(room.width() * (_BUTTONS_SHARE if prompt else 1))
    for lettering in range(_largest_lettering(legends, share, text), usual, -1):
        enlarged = bar(lettering, share.width())
        fair = max(_PROMPT_LETTERING, lettering * _PROMPT_TO_BUTTONS)
        if enlarged.prompt_lettering >= min(plain.prompt_lettering, fair):
            return enlarged
    return plain


def _prompt(words: str, room: QRectF, middle: float, text: float) -> tuple[QRectF, int]:
    """In the middle of the table if it can be, and else up against the buttons."""
    inside = room.adjusted(0, 0, -_PROMPT_PADDING, 0)
    largest = int(min(_PROMPT_LETTERING * text, _LARGEST, room.height() * _FILL))
    for size in range(max(largest, _PROMPT_LETTERING), _SMALLEST, -1):
        metrics = QFontMetricsF(font(size, bold=True))
        needed = metrics.boundingRect(inside, Qt.TextFlag.TextWordWrap, words)
        if needed.height() <= max(room.height(), metrics.height() + 1):
            break
    # With a little to spare, since lettering is not quite in proportion at another zoom.
    width = min(room.width(), needed.width() * 1.04 + _PROMPT_PADDING)
    right = max(room.left() + width, min(room.right(), middle + width / 2))
    return QRectF(right - width, room.top(), width, room.height()), size


def _bare_widths(legends: Sequence[Legend], lettering: int, height: float) -> list[float]:
    icon = min(height, lettering * 1.75)
    return [text_width(each.words, lettering, bold=True) + icon * each.icon for each in legends]


def _span(widths: Sequence[float]) -> float:
    return sum(widths) + _GAP * max(0, len(widths) - 1)


def _largest_lettering(legends: Sequence[Legend], room: QRectF, text: float) -> int:
    largest = int(min(_LETTERING * text, _LARGEST, room.height() * _FILL))
    for lettering in range(largest, _SMALLEST, -1):
        bare = _bare_widths(legends, lettering, room.height())
        if _span(bare) + _TIGHT_PADDING * len(bare) <= room.width():
            return lettering
    return _SMALLEST


def _widths(legends: Sequence[Legend], lettering: int, room: QRectF, ease: Ease) -> list[float]:
    """As much of their ease as the room allows."""
    bare = _bare_widths(legends, lettering, room.height())
    growth = modest(max(1, lettering / _LETTERING))
    padding = [max(ease.padding * growth, ease.width * growth - width) for width in bare]
    spare = room.width() - _span(bare) - _TIGHT_PADDING * len(bare)
    extra = [each - _TIGHT_PADDING for each in padding]
    share = min(1.0, spare / (sum(extra) or 1))
    return [width + _TIGHT_PADDING + more * share for width, more in zip(bare, extra, strict=True)]


def _row(widths: Sequence[float], room: QRectF, lettering: int) -> Row:
    rects, x = [], room.center().x() - _span(widths) / 2
    for width in widths:
        rects.append(QRectF(x, room.top(), width, room.height()))
        x += width + _GAP
    return Row(rects, lettering)
