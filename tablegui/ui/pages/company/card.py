"""Who a regular is."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tablegui.company.expressions import Expression
from tablegui.company.regulars import Regular
from tablegui.core.game import Game
from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.games.catalogue import find_game
from tablegui.storage.statistics import Rivalry
from tablegui.ui.pages.company.record import Record
from tablegui.ui.session.history_reader import HistoryReader
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.controls import Label
from tablegui.ui.widgets.face_button import paint_face
from tablegui.ui.widgets.pictures import Picture

ANYONE = cmsg("seat", "Anyone")
_BY_CHANCE = msg("Whoever drops by takes this seat. Those who love the game are likelier to come.")
_FACE = 148


class Card(QWidget):
    """With no regular, it tells of a seat that is left to chance."""

    def __init__(self, regular: Regular | None, level: Message | None = None) -> None:
        super().__init__()
        self._regular = regular
        self._expression = Expression.PLEASED
        self.record: Record | None = None
        self._face = Picture(_FACE, _FACE, self._paint_face)
        name = regular.name if regular else ANYONE
        about = regular.about if regular else _BY_CHANCE
        facts = _facts(regular, level) if regular else []
        top = QHBoxLayout()
        top.setSpacing(18)
        top.addWidget(self._face, 0, Qt.AlignmentFlag.AlignTop)
        top.addLayout(_words(name, about, facts), 1)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(10)
        self._column.addLayout(top, 1)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(translate(name))
        self.setAccessibleDescription(" ".join(map(translate, (about, verbatim(tuple(facts))))))

    @property
    def stops(self) -> list[QWidget]:
        return [self, self.record] if self.record else [self]

    def add_record(self, reader: HistoryReader, game: Game | None) -> None:
        if self._regular:
            self.record = Record(reader, self._regular.id, game)
            self.record.found.connect(self._react)
            self._column.addWidget(self.record)

    def _react(self, rivalry: Rivalry) -> None:
        if rivalry.behind > rivalry.ahead:
            self._expression = Expression.SMUG
            self._face.update()

    def _paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint_face(painter, rect, self._regular.id if self._regular else None, self._expression)


def _facts(regular: Regular, level: Message | None) -> list[Message]:
    games = tuple(find_game(game_id).name for game_id in regular.favourite_games)
    return [
        *([msg("Level: {level}", level=level)] if level else []),
        msg("Temperament: {temperament}", temperament=regular.temperament),
        msg("Favourites: {games}", games=games),
    ]


def _words(name: Message, about: Message, facts: Sequence[Message]) -> QVBoxLayout:
    words = QVBoxLayout()
    words.setSpacing(2)
    words.addWidget(Label(name, "title"))
    words.addWidget(Label(about, "strong"))
    words.addSpacing(6)
    for fact in facts:
        words.addWidget(Label(fact))
    words.addStretch()
    return words
