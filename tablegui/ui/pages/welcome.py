"""The first launch's one question: the usual table, or one that is easy to see and use?"""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from tablegui.core.messages import cmsg, msg, verbatim
from tablegui.storage.preferences import EASY_TEXT_SIZE
from tablegui.ui.art.cards import DeckStyle
from tablegui.ui.art.palette import IVORY
from tablegui.ui.art.writing import write
from tablegui.ui.pages.setup.offer import LACQUERS, PaperCard
from tablegui.ui.shell.appearance import Appearance
from tablegui.ui.shell.navigation import Navigator
from tablegui.ui.style import languages, theme
from tablegui.ui.style.easy_words import EASY_LINE, EASY_NAME
from tablegui.ui.style.text import language, tr
from tablegui.ui.widgets.controls import Choices, Label, clear_widget, scrolling
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.pictures import FeltPage, columns, paint_fan, read_picture
from tablegui.ui.widgets.portrait_picker import YOUR_PORTRAIT, PortraitPicker

_QUESTION = msg("How would you like the table?")
_USUAL_NAME = cmsg("welcome", "Standard")
_USUAL_LINE = msg("Normal text, cards and pace, with no move to confirm.")
_HAND = read_picture("7C 8D 9S")
# The page is drawn for this much room, and grows to fill more.
_WIDTH, _HEIGHT = 960, 520
_CARD_WIDTH, _CARD_LETTERING = 430, 1.3
_FACE = 52
# Of the picture's height, at the usual size of text.
_SAMPLE_WORDS = 0.12
_CENTRED = Qt.AlignmentFlag.AlignHCenter


def welcome(navigator: Navigator, appearance: Appearance) -> None:
    navigator.go_to(WelcomePage(navigator, appearance), cmsg("welcome", "Welcome"))


class WelcomePage(FeltPage):
    """Either answer leads to the lobby, and so does leaving without one."""

    def __init__(self, navigator: Navigator, appearance: Appearance) -> None:
        super().__init__()
        self._navigator, self._appearance = navigator, appearance
        names = {code: verbatim(name) for code, name in languages.offered().items()}
        self.languages = Choices(names)
        self.languages.chosen.connect(lambda code: appearance.change(language=code))
        self.portraits = PortraitPicker(_FACE)
        self.portraits.chosen.connect(lambda portrait: appearance.change(portrait=portrait))
        self._whose = Label(YOUR_PORTRAIT, wrap=False)
        self.easy = PaperCard(EASY_NAME, EASY_LINE, partial(_paint_sample, True), LACQUERS[1])
        self.usual = PaperCard(_USUAL_NAME, _USUAL_LINE, partial(_paint_sample, False), LACQUERS[2])
        self.easy.clicked.connect(lambda: self._answer(easy=True))
        self.usual.clicked.connect(lambda: self._answer(easy=False))
        self._question = Label(_QUESTION, "title")
        self._foot = Label(msg("You can change this at any time in Settings."))
        self._cards = QHBoxLayout()
        self._lay_out()
        keep_fresh(self, self._refresh)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.easy.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _lay_out(self) -> None:
        cards = self._cards
        cards.addStretch()
        cards.addWidget(self.easy)
        cards.addWidget(self.usual)
        cards.addStretch()
        content = clear_widget()
        column = QVBoxLayout(content)
        column.setContentsMargins(8, 8, 8, 8)
        column.setSpacing(4)
        column.addStretch(2)
        column.addLayout(self._top_row())
        column.addStretch(1)
        column.addWidget(self._question)
        column.addLayout(cards)
        column.addWidget(self._foot)
        column.addStretch(2)
        for label in (self._question, self._foot):
            label.setAlignment(_CENTRED)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(scrolling(content))

    def _top_row(self) -> QHBoxLayout:
        middle, row = Qt.AlignmentFlag.AlignVCenter, QHBoxLayout()
        for widgets in ((self.languages,), (self._whose, self.portraits)):
            row.addStretch()
            for widget in widgets:
                row.addWidget(widget, 0, middle)
        row.addStretch()
        return row

    def _refresh(self) -> None:
        self.setAccessibleName(self._question.text())
        self.languages.setAccessibleName(tr("Language · 語言"))
        self.portraits.setAccessibleName(self._whose.text())
        self._whose.setContentsMargins(0, 0, theme.window_px(6), 0)
        self.languages.show_value(language())
        self._fit()

    def _fit(self) -> None:
        """As large as the window allows, whatever the size of text."""
        zoom = max(0.5, min(self.width() / _WIDTH, self.height() / _HEIGHT))
        sides = f"padding: {round(2 * zoom)}px {round(14 * zoom)}px; min-height: 0"
        self.languages.setStyleSheet(f"Button {{ font-size: {round(25 * zoom)}px; {sides}; }}")
        self._question.setStyleSheet(f"font-size: {round(32 * zoom)}px;")
        for label in (self._whose, self._foot):
            label.setStyleSheet(f"font-size: {round(21 * zoom)}px;")
        self._cards.setSpacing(round(10 * zoom))
        for card in (self.easy, self.usual):
            card.setFixedWidth(round(_CARD_WIDTH * zoom))
            lettering = _CARD_LETTERING * zoom * 100 / theme.px(100)
            card.stand(True, picture=zoom * 100 / theme.window_px(100), lettering=lettering)

    def _answer(self, easy: bool) -> None:
        self._navigator.show_lobby()
        self._appearance.set_easy(easy)


def _paint_sample(easy: bool, painter: QPainter, rect: QRectF) -> None:
    """A hand and a prompt, as they would be."""
    hand, words = columns(rect, 2)
    painter.save()
    painter.translate(hand.center() + QPointF(rect.width() * 0.03, 0))
    paint_fan(painter, rect.height() * 0.95, _HAND, DeckStyle(large_index=easy))
    painter.restore()
    size = rect.height() * _SAMPLE_WORDS * (EASY_TEXT_SIZE / 100 if easy else 1)
    write(painter, words, tr("Your turn"), size, IVORY, bold=True)
