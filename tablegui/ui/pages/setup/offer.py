"""The first time that a game with presets is opened: which of them does the family play?"""

import re
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget

from tablegui.core.game import Game
from tablegui.core.messages import Message, msg, verbatim
from tablegui.core.options import Preset
from tablegui.ui.art.palette import GOLD, INK, IVORY, faded
from tablegui.ui.art.pixmaps import Paint
from tablegui.ui.art.sketch import Sketch, downward, rounded
from tablegui.ui.pages.setup.mats import WordyButton
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.controls import Label, button, clear_widget, scrolling
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.pictures import FeltPage, paint_still_life

# The lacquer behind each card's picture, from its top to its foot.
LACQUERS = (("#23806a", "#0f4a3a"), ("#c23a2c", "#7a1613"), ("#34598f", "#182c52"))
_NAME_INK = "#8f1a14"
_WIDEST, _NARROWEST, _GAP, _MARGIN = 300, 230, 18, 16
# The picture's height on an upright card, and its width on one that lies flat.
_PICTURE = 160
# Around a card, for its shadow and the ring that shows the keyboard's place.
_RIM = 6
_CENTRED = Qt.AlignmentFlag.AlignHCenter


class PaperCard(WordyButton):
    def __init__(
        self, name: Message, line: Message | None, picture: Paint, lacquer: tuple[str, str]
    ) -> None:
        super().__init__(name, ("", ""))
        self._picture, self._lacquer = picture, lacquer
        self._upright = True
        self._picture_side = 0
        self._line = line
        self.describe(line)
        self._words = QVBoxLayout(self)
        self._words.setSpacing(4)
        self._words.addWidget(self.name)
        self._words.addWidget(self.note, 1)

    def stand(self, upright: bool, picture: float = 1, lettering: float = 1) -> None:
        """With its picture above its words, or else beside them. Each can be scaled."""
        self._upright = upright
        px, self._picture_side = theme.px, theme.window_px(_PICTURE * picture)
        across, down = _RIM + theme.window_px(18), _RIM + theme.window_px(14)
        if upright:
            self._words.setContentsMargins(across, down + self._picture_side, across, down + px(8))
        else:
            self._words.setContentsMargins(across + self._picture_side, down - 6, across, down - 4)
        side = _CENTRED if upright else Qt.AlignmentFlag.AlignLeft
        for label in (self.name, self.note):
            label.setAlignment(side | Qt.AlignmentFlag.AlignTop)
        if self._line:
            line = translate(self._line)
            self.note.set_message(verbatim(_in_clauses(line) if upright else line))
        name, note = (size * lettering for size in ((26, 17) if upright else (20, 15)))
        self.name.setStyleSheet(f"color: {_NAME_INK}; font-size: {px(name)}px; font-weight: bold;")
        self.note.setStyleSheet(f"color: {INK.name()}; font-size: {px(note)}px;")

    def paintEvent(self, event: QPaintEvent) -> None:
        box, radius = QRectF(self.rect()).adjusted(_RIM, _RIM, -_RIM, -_RIM), theme.window_px(16)
        card, panel = rounded(box, radius), box.adjusted(8, 8, -8, -8)
        if self._upright:
            panel.setHeight(self._picture_side - 8)
        else:
            panel.setWidth(self._picture_side - 8)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            art = Sketch(painter)
            for spread in (1, 3):
                shadow = rounded(box.translated(0, spread), radius + spread, inset=-spread)
                art.fill(shadow, faded(QColor("black"), 0.18))
            if self.hasFocus() or self.underMouse():
                ring = theme.colours().bright_gold if self.underMouse() else "white"
                art.line(rounded(box, radius + 4, inset=-4), ring, 3)
            paper = QColor("white") if self.underMouse() else IVORY.lighter(103)
            art.fill(card, downward(box.top(), box.bottom(), paper, IVORY))
            lacquer = downward(panel.top(), panel.bottom(), *self._lacquer)
            art.fill(rounded(panel, radius - 6), lacquer)
            art.line(rounded(panel, radius - 9, inset=4), faded(GOLD, 0.8), 1)
            self._picture(painter, panel.adjusted(10, 14, -10, -10))


class OfferPage(FeltPage):
    chosen = Signal(object)
    # The player would rather see the whole form.
    set_up = Signal()

    def __init__(self, game: Game) -> None:
        super().__init__()
        question = msg("How does your family play {game}?", game=game.name)
        self.cards: dict[str, PaperCard] = {}
        self.form_button = button(msg("Players and house rules…"), self.set_up.emit)
        self._shelf = QWidget()
        self._row = QBoxLayout(QBoxLayout.Direction.LeftToRight, self._shelf)
        for index, preset in enumerate(game.definition.presets):
            picture = partial(
                paint_still_life, notation=preset.picture or game.picture, matted=False
            )
            card = self.cards[preset.id] = PaperCard(
                preset.name, preset.line, picture, LACQUERS[index % len(LACQUERS)]
            )
            card.clicked.connect(partial(self._choose, preset))
            self._row.addWidget(card, 1)
        content = clear_widget()
        column = QVBoxLayout(content)
        column.setContentsMargins(_MARGIN, 8, _MARGIN, _MARGIN)
        column.setSpacing(2)
        column.addStretch(3)
        self._title = _centred(question, "title")
        column.addWidget(self._title)
        column.addWidget(_centred(msg("If in doubt, pick the first. You can change it any time.")))
        column.addSpacing(10)
        column.addWidget(self._shelf)
        column.addSpacing(10)
        column.addWidget(self.form_button, 0, _CENTRED)
        column.addStretch(4)
        self._area = scrolling(content)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(self._area)
        keep_fresh(self, lambda: self._shelf.setAccessibleName(translate(question)))
        keep_fresh(self, self._arrange)

    def focusInEvent(self, event: QFocusEvent) -> None:
        next(iter(self.cards.values())).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _choose(self, preset: Preset, *_: object) -> None:
        self.chosen.emit(preset)

    def _arrange(self) -> None:
        count, gap = len(self.cards), theme.window_px(_GAP)
        room = self.width() - 2 * _MARGIN - self._area.verticalScrollBar().sizeHint().width()
        upright = count * (theme.px(_NARROWEST) + gap) <= room
        wanted = count * (theme.px(_WIDEST) + gap) if upright else theme.px(2 * _WIDEST)
        beside = max(0, room - wanted) // 2
        directions = QBoxLayout.Direction
        self._row.setDirection(directions.LeftToRight if upright else directions.TopToBottom)
        self._row.setContentsMargins(beside, 0, beside, 0)
        self._row.setSpacing(gap if upright else 0)
        # Enlarged text must leave room for a card under the question.
        self._title.setStyleSheet(f"font-size: {theme.px(28 if upright else 20)}px;")
        for card in self.cards.values():
            card.stand(upright)


def _in_clauses(line: str) -> str:
    """Chinese wraps anywhere, even within a word, so each of its clauses gets a line."""
    return re.sub("[，；。]", "\n", line.replace("：", "：\n")).strip()


def _centred(message: Message, role: str = "") -> Label:
    label = Label(message, role)
    label.setAlignment(_CENTRED)
    return label
