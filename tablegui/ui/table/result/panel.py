"""The panel on which a hand ends, with every seat's score itemised."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QDeadlineTimer, QEvent, QObject, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPixmap
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from tablegui.core.messages import Message, Who, cmsg, msg, signed
from tablegui.core.results import Line, Result
from tablegui.core.view import View
from tablegui.ui.art.pixmaps import painted
from tablegui.ui.art.portraits import paint_portrait
from tablegui.ui.style.table_style import style_sheet
from tablegui.ui.style.text import translate
from tablegui.ui.table.choice import Choice, choice_button
from tablegui.ui.table.result.score_lines import ScoreLines
from tablegui.ui.table.scene.look import CENTRED, LEFT, RIGHT, Look, grown

_NARROWEST, _WIDEST = 420, 660
_PORTRAIT = 30
_MARGIN = 14
_DEAF_MILLISECONDS = 700
# Enlarged text gives up this much, step by step, before a seat is left to be scrolled to.
_SHRINKING = (0.85, 0.7, 0.58)


def headline_of(view: View[Any], result: Result) -> Message:
    if not view.winners:
        return result.headline
    if view.winners == (view.seat,):
        return msg("You won the match!")
    winners = tuple(map(Who, view.winners))
    if len(winners) > 1:
        return msg("{who} shared the match", who=winners)
    return msg("{who} won the match", who=winners)


def _with_points(line: Line, alone: bool) -> Message:
    """The only line that scores leaves its points to the seat's score."""
    if line.points is None or alone:
        return line.text
    return msg("{item}\u00a0({points})", item=line.text, points=signed(line.points))


def _luck(view: View[Any], points: int) -> str:
    if not points:
        return "none"
    return "bad" if (points > 0) == view.game.definition.lowest_wins else "good"


class ResultPanel(QFrame):
    """The last of `choices` is the main one."""

    noted = Signal(str)

    def __init__(
        self,
        parent: QWidget,
        view: View[Any],
        result: Result,
        names: Sequence[str],
        portraits: Sequence[str],
        look: Look,
        choices: Sequence[Choice],
    ) -> None:
        super().__init__(parent)
        self.setObjectName("result")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._table = parent
        self._shade = QFrame(parent)
        self._shade.setObjectName("shade")
        self._shade.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._shade.stackUnder(self)
        self.destroyed.connect(self._shade.deleteLater)
        self._look = look
        self._names = names
        self._portraits = portraits
        self._scale = look.zoom * look.text
        self.buttons = [choice_button(choice, choice is choices[-1]) for choice in choices]
        # The names, each of which reads as its whole row to a screen reader.
        self.rows: list[QLabel] = []
        self._sheet = self._score_sheet(view, result)
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setFrameShape(QFrame.Shape.NoFrame)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setWidget(self._sheet)
        headline = translate(headline_of(view, result), names)
        self.setAccessibleName(headline)
        self.setAccessibleDescription("\n".join(row.accessibleName() for row in self.rows))
        self._column = column = QVBoxLayout(self)
        column.setContentsMargins(*(round(each * look.zoom) for each in (20, 12, 20, 14)))
        column.setSpacing(round(6 * look.zoom))
        column.addWidget(self._label(headline, "headline", CENTRED, wrap=True))
        self.remark = self._label(translate(result.headline, names), "caption", CENTRED, wrap=True)
        column.addWidget(self.remark)
        self.remark.setVisible(bool(view.winners))
        column.addWidget(self._scroll, stretch=1)
        self._footnote = self._label("", "caption", CENTRED, wrap=True)
        column.addWidget(self._footnote)
        self._footnote.hide()
        self._button_row = row = QHBoxLayout()
        row.setContentsMargins(0, round(4 * look.zoom), 0, 0)
        row.addStretch()
        for button in self.buttons:
            row.addWidget(button)
        row.addStretch()
        column.addLayout(row)
        self._deaf = QDeadlineTimer(_DEAF_MILLISECONDS)
        self.buttons[-1].installEventFilter(self)

    def setVisible(self, visible: bool) -> None:
        self._shade.setVisible(visible)
        super().setVisible(visible)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A Space that was meant to hurry the last move along must not put the result away."""
        space = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space
        return space and not self._deaf.hasExpired()

    def add_remark(self, text: str) -> None:
        self.remark.setText(text)
        self.remark.show()
        self.place()
        self.noted.emit(text)

    def add_footnote(self, text: str) -> None:
        self._footnote.setText(text)
        self._footnote.show()
        self.place()
        self.noted.emit(text)

    def place(self) -> None:
        """As small as its lines allow, in the middle of the table."""
        look = self._look
        self._shade.setGeometry(self._table.rect())
        for share in _SHRINKING:
            if self._fit() or look.text * share < 1:
                return
            self.setStyleSheet(style_sheet(self._scale * share, look.preferences.high_contrast))
        self._fit()

    def _fit(self) -> bool:
        """Returns whether every row and button is in sight."""
        room = grown(QRectF(self._table.rect()), -_MARGIN * self._look.zoom)
        self.ensurePolished()
        self._button_row.invalidate()
        self._column.invalidate()
        margins = self._column.contentsMargins()
        sides = margins.left() + margins.right() + 2 * self.frameWidth()
        self._scroll.setFixedHeight(0)
        unbroken = self._sheet.sizeHint().width() + sides
        width = min(max(unbroken, _NARROWEST * self._scale), _WIDEST * self._scale)
        buttons = self._button_row.sizeHint().width() + sides
        width = round(min(max(width, buttons), room.width()))
        rest, sheet = self.heightForWidth(width), self._sheet.heightForWidth(width - sides)
        if rest + sheet > room.height():
            width = round(min(max(width, unbroken), room.width()))
            rest, sheet = self.heightForWidth(width), self._sheet.heightForWidth(width - sides)
        height = min(rest + sheet, round(room.height()))
        self._scroll.setFixedHeight(max(1, height - rest))
        # A bar that came by itself would narrow the rows, and so make itself needed.
        policies = Qt.ScrollBarPolicy
        whole = height == rest + sheet
        self._scroll.setVerticalScrollBarPolicy(
            policies.ScrollBarAlwaysOff if whole else policies.ScrollBarAlwaysOn
        )
        self.resize(width, height)
        self.move((room.center() - QPointF(width, height) * 0.5).toPoint())
        return whole and buttons <= width

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focus = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            (focus if isinstance(focus, QPushButton) else self.buttons[-1]).click()
        event.setAccepted(not event.modifiers() & Qt.KeyboardModifier.ControlModifier)

    def _score_sheet(self, view: View[Any], result: Result) -> QWidget:
        sheet = QWidget()
        grid = QGridLayout(sheet)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(round(12 * self._scale))
        grid.setVerticalSpacing(round(3 * self._look.zoom))
        grid.setColumnStretch(2, 1)
        grid.addWidget(self._label(translate(cmsg("result", "Score")), "caption", RIGHT), 0, 3)
        grid.addWidget(self._label(translate(cmsg("result", "Total")), "caption", RIGHT), 0, 4)
        for index, seat in enumerate(view.round.clockwise(view.seat)):
            row = 2 * index + 2
            rule = QFrame()
            rule.setObjectName("rule")
            rule.setFixedHeight(1)
            grid.addWidget(rule, row - 1, 0, 1, 5)
            lines = [line for line in result.lines if line.seat == seat]
            alone = sum(line.points is not None for line in lines) == 1
            itemised = [_with_points(line, alone) for line in lines]
            items = "\u00a0· ".join(translate(each, self._names) for each in itemised)
            points = self._label(signed(result.scores[seat]), "points", RIGHT)
            points.setProperty("luck", _luck(view, result.scores[seat]))
            portrait = QLabel()
            portrait.setPixmap(self._portrait(self._portraits[seat]))
            name = ("★ " if seat in view.winners else "") + self._names[seat]
            total = str(view.scores[seat]).replace("-", "−")
            spoken = msg(
                "{who}: score {score}, total {total}. {items}",
                who=Who(seat),
                score=signed(result.scores[seat]),
                total=total,
                items=items,
            )
            grid.addWidget(portrait, row, 0)
            grid.addWidget(self._row_head(name, spoken), row, 1)
            grid.addWidget(
                ScoreLines(itemised, self._names, self._look.preferences.four_colour), row, 2
            )
            grid.addWidget(points, row, 3)
            grid.addWidget(self._label(total, "name", RIGHT), row, 4)
        return sheet

    def _row_head(self, name: str, spoken: Message) -> QLabel:
        label = self._label(name, "name")
        label.setAccessibleName(translate(spoken, self._names).strip())
        label.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.rows.append(label)
        return label

    def _portrait(self, portrait: str) -> QPixmap:
        rect = QRectF(QPointF(), QSizeF(_PORTRAIT, _PORTRAIT) * self._look.zoom)
        return painted(rect.size(), self._look.ratio, lambda p, r: paint_portrait(p, r, portrait))

    def _label(
        self, text: str, role: str, align: Qt.AlignmentFlag = LEFT, wrap: bool = False
    ) -> QLabel:
        label = QLabel(text, textFormat=Qt.TextFormat.PlainText, alignment=align, wordWrap=wrap)
        label.setObjectName(role)
        return label
