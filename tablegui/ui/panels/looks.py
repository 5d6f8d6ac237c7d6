"""The rows of cloths and card backs. One that is still to be earned names its stop."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from tablegui.core.messages import Message, cmsg, msg
from tablegui.progress.island.gifts import gifts_of
from tablegui.progress.island.journey import Journey
from tablegui.progress.island.stops import STOPS, Stop
from tablegui.ui.art.backs import FREE_BACKS
from tablegui.ui.art.cloth import FREE_CLOTHS
from tablegui.ui.art.pixmaps import Paint, paint_kept
from tablegui.ui.art.sketch import Sketch, rounded
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.controls import Choices
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.gallery import write_line
from tablegui.ui.widgets.samples import paint_back_sample, paint_cloth_sample

EARNED_NOTE = msg("The faded ones are earned round the island, at the stop that they name.")

_CLOTHS = {
    "jade": cmsg("cloth", "Jade"),
    "indigo": cmsg("cloth", "Indigo"),
    "wine": cmsg("cloth", "Wine"),
    "slate": cmsg("cloth", "Slate"),
}
_CLOTH_SIZE, _BACK_SIZE = QSize(68, 54), QSize(68, 90)
_FADED = 0.4


def cloth_choices(journey: Journey) -> Choices:
    cloths = Choices()
    for cloth in FREE_CLOTHS:
        cloths.add(cloth, _Swatch(_CLOTHS[cloth], _CLOTH_SIZE, partial(paint_cloth_sample, cloth)))
    _add_gifts(cloths, "cloth", journey)
    return cloths


def back_choices(journey: Journey) -> Choices:
    backs = Choices()
    for number, back in enumerate(FREE_BACKS, start=1):
        name = msg("Card back {number}", number=number)
        backs.add(back, _Swatch(name, _BACK_SIZE, partial(paint_back_sample, back)))
    _add_gifts(backs, "card_back", journey)
    return backs


def _add_gifts(choices: Choices, kind: str, journey: Journey) -> None:
    is_cloth = kind == "cloth"
    size, paint = (_CLOTH_SIZE, paint_cloth_sample) if is_cloth else (_BACK_SIZE, paint_back_sample)
    for stop in STOPS:
        for gift in gifts_of(stop):
            if gift.kind == kind:
                swatch = _Swatch(gift.name, size, partial(paint, gift.id))
                keep_fresh(swatch, partial(swatch.follow, journey, stop))
                choices.add(gift.id, swatch)


class _Swatch(QAbstractButton):
    """A choice shown as a picture of itself."""

    def __init__(self, name: Message, size: QSize, paint: Paint) -> None:
        super().__init__()
        self._name, self._paint = name, paint
        # The stop where it is still to be earned.
        self._awaits: Stop | None = None
        self.setCursor(Qt.CursorShape.PointingHandCursor)

        def refresh() -> None:
            self.setFixedSize(theme.px(size.width()), theme.px(size.height()))
            self._describe()

        keep_fresh(self, refresh)

    def follow(self, journey: Journey, stop: Stop) -> None:
        self._awaits = None if journey.sealed(stop) else stop
        self.setEnabled(self._awaits is None)
        self._describe()

    def _describe(self) -> None:
        name = self._name
        if self._awaits:
            name = msg("{name}: earned at {stop}", name=name, stop=self._awaits.name)
        self.setAccessibleName(translate(name))
        self.setToolTip(translate(name))

    def paintEvent(self, event: QPaintEvent) -> None:
        box, colours = QRectF(self.rect()), theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isChecked() or self.hasFocus():
                ring = "white" if self.hasFocus() else colours.gold
                Sketch(painter).line(rounded(box, 10, inset=2), ring, 3)
            painter.setOpacity(_FADED if self._awaits else 1)
            paint_kept(painter, box, ("swatch", self._name), self._paint_inset)
            painter.setOpacity(1)
            if self._awaits:
                tag = box.adjusted(0, box.height() - theme.px(17), 0, 0)
                Sketch(painter).fill(rounded(tag, theme.px(6)), colours.raised)
                write_line(painter, tag, translate(self._awaits.name), 12, colours.text)

    def _paint_inset(self, painter: QPainter, box: QRectF) -> None:
        self._paint(painter, box.adjusted(7, 7, -7, -7))
