"""The sheet beside the map: a stop's scene, what its host says, and the ways on."""

from functools import partial

from PySide6.QtCore import QMargins, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from tablegui.company.expressions import Expression
from tablegui.company.regulars import REGULARS
from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.progress.island.stops import Stop
from tablegui.ui.art.palette import font
from tablegui.ui.art.pixmaps import paint_kept
from tablegui.ui.art.sketch import Sketch, rounded
from tablegui.ui.pages.island.marks import paint_stop_seal, paint_view
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.table.choice import Choice
from tablegui.ui.widgets.controls import Label, button
from tablegui.ui.widgets.face_button import paint_face
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.pictures import Picture
from tablegui.ui.widgets.sheet import SheetPage

WIDEST = 640

_FACE = 56
# The footer's margins and gap, and the sheet's own.
_AROUND_BUTTONS = 66
_TALLEST_SCENE = 190


def space_out(owner: QWidget, layout: QBoxLayout, margins: QMargins, gap: int) -> None:
    """Margins and gaps that grow with the window, as the words between them do."""

    def refresh() -> None:
        sides = (margins.left(), margins.top(), margins.right(), margins.bottom())
        layout.setContentsMargins(QMargins(*map(theme.window_px, sides)))
        layout.setSpacing(theme.window_px(gap))

    keep_fresh(owner, refresh)


class Leaf(SheetPage):
    def __init__(self, stop: Stop, sealed: bool, words: Message, expression: Expression) -> None:
        super().__init__(WIDEST)
        self.buttons: list[QPushButton] = []
        space_out(self, self.body, QMargins(12, 6, 12, 8), 6)
        self.body.addWidget(_Banner(stop, sealed), 5)
        self._said = [
            cmsg("talk", "{who} said: {words}", who=REGULARS[stop.host].name, words=words)
        ]
        self._add_host(stop.host, words, expression)
        self._footer = self.add_footer()
        space_out(self, self._footer, QMargins(12, 8, 12, 8), 10)

    @property
    def main(self) -> QPushButton:
        return self.buttons[-1]

    def offer(self, *choices: Choice) -> None:
        """The main choice comes last."""
        self._footer.addStretch()
        for choice in choices:
            role = "primary" if choice is choices[-1] else "secondary"
            self.buttons.append(button(choice.label, choice.act, role))
            self._footer.addWidget(self.buttons[-1])
        self.first_focus = self.main
        keep_fresh(self, self._fit_footer)

    def add_words(self, words: Message, role: str = "") -> None:
        self._said.append(words)
        self.body.addWidget(Label(words, role))

    def paintEvent(self, event: QPaintEvent) -> None:
        """It lies on the map's sea, and not on the cloth."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_footer()

    def _add_host(self, host: str, words: Message, expression: Expression) -> None:
        def paint(painter: QPainter, rect: QRectF) -> None:
            face = partial(paint_face, portrait=host, expression=expression)
            paint_kept(painter, rect, ("face", host, expression), face)

        speech = QVBoxLayout()
        speech.setSpacing(0)
        speech.addStretch()
        speech.addWidget(Label(REGULARS[host].name, "note"))
        speech.addWidget(Label(words))
        speech.addStretch()
        row = QHBoxLayout()
        space_out(self, row, QMargins(), 10)
        row.addWidget(Picture(_FACE, _FACE, paint))
        row.addLayout(speech, 1)
        self.body.addLayout(row)

    def _fit_footer(self) -> None:
        if not self.buttons:
            return
        # The keyboard starts on the main button, so a screen reader hears the sheet there.
        self.main.setAccessibleDescription(" ".join(map(translate, self._said)))
        needed = sum(each.sizeHint().width() for each in self.buttons) + theme.window_px(
            _AROUND_BUTTONS
        )
        directions = QBoxLayout.Direction
        fits = needed <= self.width()
        self._footer.setDirection(directions.LeftToRight if fits else directions.TopToBottom)


class _Banner(QWidget):
    """It takes up whatever height the rest of the sheet leaves."""

    def __init__(self, stop: Stop, sealed: bool) -> None:
        super().__init__()
        self._stop, self._sealed = stop, sealed
        self._name = msg("{stop} · {scene}", stop=stop.name, scene=stop.scene)
        keep_fresh(self, self._refresh)

    def _refresh(self) -> None:
        self.setMinimumHeight(max(theme.window_px(84), theme.px(64)))
        self.setMaximumHeight(theme.px(_TALLEST_SCENE))
        seal = (msg("Seal earned"),) if self._sealed else ()
        self.setAccessibleName(translate(verbatim((self._name, *seal))))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, colours, pad = QRectF(self.rect()), theme.colours(), theme.px(6)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_view(painter, whole, self._stop, theme.px(9))
            if self._sealed:
                paint_stop_seal(painter, whole, self._stop)
            painter.setFont(font(min(theme.px(15), whole.width() / 28), bold=True))
            name, metrics = translate(self._name), painter.fontMetrics()
            plate = QRectF(0, 0, metrics.horizontalAdvance(name) + 3 * pad, metrics.height() + pad)
            plate.moveBottomLeft(whole.adjusted(-1, 0, 0, 1).bottomLeft())
            # Square where it meets the sheet, so that it reads as a tab of it.
            Sketch(painter).fill(rounded(plate.adjusted(-pad, 0, 0, pad), pad), colours.panel)
            painter.setPen(QColor(colours.gold))
            painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, name)
