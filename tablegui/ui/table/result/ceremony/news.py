"""A quiet line at the foot of the podium, perhaps with something to accept."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from tablegui.core.messages import Message
from tablegui.ui.art.festive import BRIGHT_GOLD
from tablegui.ui.art.palette import GOLD
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.table.choice import Choice, choice_button
from tablegui.ui.table.result.panel import label
from tablegui.ui.table.scene.look import CENTRED, Look

# Of the strip's height: the words at the usual text size, and at the most.
_USUAL_WORDS, _LARGEST_WORDS = 0.52, 0.7
_SMALLEST_PIXELS = 9


class Offer(NamedTuple):
    label: Message
    # Returns what the news then becomes.
    accept: Callable[[], Message]


class News(NamedTuple):
    words: Message
    offer: Offer | None = None


class NewsStrip(QFrame):
    """Hidden until it is revealed. It keeps to `room`, which is in pixels."""

    told = Signal(str)
    # Its button has been pressed, and is about to go.
    answered = Signal()

    def __init__(self, parent: QWidget, news: News, room: QRectF, look: Look) -> None:
        super().__init__(parent)
        self._room, self._look = room, look
        self.setObjectName("news")
        self.hide()
        self.words = label(translate(news.words), "words", CENTRED)
        self.words.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(0)
        self._row.addWidget(self.words)
        self.button = None
        if offer := news.offer:
            self.button = choice_button(Choice(offer.label, lambda: self._accept(offer)), False)
            self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.button.setFixedHeight(int(room.height()))
            self._row.addWidget(self.button)

    @property
    def tab_stops(self) -> list[QWidget]:
        return [self.words, self.button] if self.button else [self.words]

    def reveal(self) -> None:
        self._fit()
        self.show()
        self.told.emit(self.words.text())

    def _accept(self, offer: Offer) -> None:
        assert self.button
        self.words.setText(translate(offer.accept()))
        self.answered.emit()
        self.button.hide()
        self.reveal()

    def _fit(self) -> None:
        room = self._room
        largest = round(room.height() * min(_USUAL_WORDS * self._look.text, _LARGEST_WORDS))
        for pixels in range(max(largest, _SMALLEST_PIXELS), _SMALLEST_PIXELS - 1, -1):
            self.setStyleSheet(_style_sheet(pixels, int(room.height() / 2) - 1))
            self.ensurePolished()
            self._row.invalidate()
            if self._row.sizeHint().width() <= room.width():
                break
        width = self._row.sizeHint().width()
        left = round(room.center().x() - width / 2)
        self.setGeometry(left, round(room.top()), width, int(room.height()))


def _style_sheet(pixels: int, radius: int) -> str:
    ground = "#000" if theme.preferences().high_contrast else "rgba(20, 8, 4, 170)"
    return f"""
        #news {{ background: {ground}; border-radius: {radius}px; }}
        #words {{
            color: {BRIGHT_GOLD}; font-size: {pixels}px; font-weight: bold; padding: 0 {pixels}px;
            border: 2px solid transparent; border-radius: {radius}px;
        }}
        #words:focus {{ border-color: {GOLD.name()}; }}
        #news QPushButton {{
            font-size: {pixels}px; padding: 0 {pixels}px; border-radius: {radius}px;
        }}
    """
