"""A stop: its games with their goals, and what it gives."""

from functools import partial

from PySide6.QtCore import QMargins, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from tablegui.company.expressions import Expression
from tablegui.core.messages import Message, msg, verbatim
from tablegui.games.catalogue import GAMES, find_game
from tablegui.progress.island.gifts import Gift, gifts_of
from tablegui.progress.island.hosts import INVITATIONS, VISITS
from tablegui.progress.island.stops import Stop
from tablegui.ui.art.sketch import Sketch, rounded
from tablegui.ui.pages.island.game_sheet import goal_words
from tablegui.ui.pages.island.itinerary import Itinerary
from tablegui.ui.pages.island.leaf import Leaf, space_out
from tablegui.ui.pages.island.marks import paint_tick
from tablegui.ui.pages.lobby.scenes.painting import paint_game_scene
from tablegui.ui.shell.appearance import Appearance
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.controls import Label, button
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.pictures import Picture
from tablegui.ui.widgets.samples import paint_back_sample, paint_cloth_sample

_TALLEST_ROW = 72


class StopSheet(Leaf):
    # Its id.
    game_chosen = Signal(str)

    def __init__(self, itinerary: Itinerary, stop: Stop, appearance: Appearance) -> None:
        sealed, visit = itinerary.journey.sealed(stop), VISITS[stop.id]
        if sealed:
            super().__init__(stop, sealed, visit.farewell, Expression.LAUGHING)
        else:
            super().__init__(stop, sealed, _greeting(itinerary, stop), Expression.PLEASED)
        if itinerary.journey.finished:
            done = msg("You have been round the island, and played all {n} games!", n=len(GAMES))
            self.add_words(done, "heading")
        self.gifts = [GiftRow(gift, appearance) for gift in gifts_of(stop) if sealed]
        for gift in self.gifts:
            self.body.addWidget(gift)
        self.rows = {game_id: GameRow(itinerary, stop, game_id) for game_id in stop.games}
        for game_id, row in self.rows.items():
            row.clicked.connect(lambda _=False, game_id=game_id: self.game_chosen.emit(game_id))
            self.body.addWidget(row, 2)
        if not sealed:
            self.add_words(_promise(stop), "note")
        self.body.addStretch()


def _greeting(itinerary: Itinerary, stop: Stop) -> Message:
    """Once the player has settled in, the host speaks of the next game."""
    following = itinerary.next_game(stop)
    if following and any(map(itinerary.journey.played, stop.games)):
        name, words = find_game(following).name, INVITATIONS[following]
        return msg("{game} next! {words}", game=name, words=words)
    return VISITS[stop.id].welcome


def _promise(stop: Stop) -> Message:
    prize = msg("The prize: a seal and a cloth.")
    if len(gifts_of(stop)) > 1:
        prize = msg("The prize: a seal, a cloth and a card back.")
    return msg("{prize} Hints help, but play it yourself.", prize=prize)


class GameRow(QAbstractButton):
    def __init__(self, itinerary: Itinerary, stop: Stop, game_id: str) -> None:
        super().__init__()
        game, state = find_game(game_id), itinerary.state(game_id)
        self._is_next = itinerary.next_game(stop) == game_id
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # A button would insist on the height of its words wrapped at their narrowest.
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        row = QHBoxLayout(self)
        space_out(self, row, QMargins(8, 3, 12, 3), 10)
        row.addWidget(Picture(91, 40, partial(paint_game_scene, game=game)))
        row.addLayout(_two_lines(game.name, goal_words(game_id)), 1)
        if itinerary.journey.met(game_id):
            row.addWidget(Picture(28, 28, paint_tick))
        elif itinerary.journey.played(game_id) or itinerary.under_way(game_id):
            row.addWidget(Label(state, "note", wrap=False))

        def refresh() -> None:
            self.setMaximumHeight(theme.px(_TALLEST_ROW))
            self.setAccessibleName(translate(verbatim((game.name, goal_words(game_id), state))))

        keep_fresh(self, refresh)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        edge = "white" if self.hasFocus() else colours.gold if self._is_next else colours.line
        fill = colours.hover if self.underMouse() else colours.raised
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            mat = rounded(QRectF(self.rect()), theme.px(9), inset=1)
            Sketch(painter).edged(mat, fill, edge, 2 if self.hasFocus() or self._is_next else 1)


class GiftRow(QWidget):
    """A cloth or a card back that has been earned, with a button to put it to use."""

    def __init__(self, gift: Gift, appearance: Appearance) -> None:
        super().__init__()
        is_cloth = gift.kind == "cloth"
        paint = paint_cloth_sample if is_cloth else paint_back_sample
        kind = msg("A cloth for your own table") if is_cloth else msg("A back for your cards")
        self.use = button(msg("Use it"), lambda: appearance.change(**{gift.kind: gift.id}))
        in_use = Label(msg("In use"), "strong", wrap=False)
        row = QHBoxLayout(self)
        space_out(self, row, QMargins(8, 0, 0, 0), 10)
        row.addWidget(Picture(64, 46, partial(paint, gift.id)))
        row.addLayout(_two_lines(gift.name, kind), 1)
        row.addWidget(self.use)
        row.addWidget(in_use)

        def refresh() -> None:
            used = getattr(theme.preferences(), gift.kind) == gift.id
            self.use.setAccessibleDescription(translate(verbatim((gift.name, kind))))
            self.use.setHidden(used)
            in_use.setHidden(not used)

        keep_fresh(self, refresh)


def _two_lines(name: Message, note: Message) -> QVBoxLayout:
    lines = QVBoxLayout()
    lines.setSpacing(0)
    lines.addStretch()
    lines.addWidget(Label(name, "strong"))
    lines.addWidget(Label(note, "note"))
    lines.addStretch()
    return lines
