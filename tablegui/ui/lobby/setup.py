"""The set-up form, derived from a game's options."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QSpinBox, QVBoxLayout, QWidget

from tablegui.core.game import Game
from tablegui.core.messages import cmsg, msg, verbatim
from tablegui.core.options import Option, Preset, Value
from tablegui.storage.sitting import Setup
from tablegui.ui import theme
from tablegui.ui.art.portraits import paint_portrait
from tablegui.ui.cast import seat_names
from tablegui.ui.lobby.choosing import Choosing
from tablegui.ui.lobby.facts import SKILL_NAMES, players_and_minutes
from tablegui.ui.text import say
from tablegui.ui.widgets.controls import (
    Choices,
    Label,
    Switch,
    button,
    clear_widget,
    field,
    rule,
    scrolling,
)
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.pictures import FeltPage, Picture, still_life

LEVEL_NAMES = {
    "easy": cmsg("level", "Easy"),
    "normal": cmsg("level", "Normal"),
    "hard": cmsg("level", "Hard"),
}

_WIDEST, _TALLEST, _NARROWEST_PAIR = 1080, 620, 800
_MARGIN = 14


class _NumberBox(QSpinBox):
    def __init__(self) -> None:
        super().__init__()
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setKeyboardTracking(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """The wheel scrolls the form, and never changes a rule in passing."""
        event.ignore()


class OptionField(QWidget):
    """A switch, or a row of choices with a box for any other number that the option allows."""

    chosen = Signal(object)

    def __init__(self, option: Option) -> None:
        super().__init__()
        self._option = option
        self.number: _NumberBox | None = None
        self.control: Switch | Choices
        if isinstance(option.default, bool) and not option.labels:
            switch = self.control = Switch(option.default)
            switch.clicked.connect(lambda: self.chosen.emit(switch.isChecked()))
        else:
            self.control = Choices({value: option.value_label(value) for value in option.values})
            self.control.chosen.connect(self.chosen)
            if option.limits:
                number = self.number = _NumberBox()
                number.valueChanged.connect(self.chosen.emit)
                keep_fresh(number, lambda: number.setAccessibleName(say(option.label)))
                self.control.flow.addWidget(number)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(field(option.label, self.control, option.help))

    def show_value(self, value: Value, players: int) -> None:
        option = self._option
        self.setVisible(option.applies(players))
        if isinstance(self.control, Switch):
            self.control.setChecked(bool(value))
            return
        self.control.show_value(value)
        for each, choice in self.control.buttons.items():
            choice.setEnabled(option.allows(each, players))
        if self.number and option.limits:
            allowed = option.limits(players)
            self.number.setVisible(len(allowed) > len(option.offered(players)))
            self.number.blockSignals(True)
            self.number.setRange(allowed[0], allowed[-1])
            self.number.setSingleStep(allowed.step)
            self.number.setValue(int(value))
            self.number.blockSignals(False)


class SetupPage(FeltPage):
    start = Signal(Setup)
    resume = Signal()

    def __init__(self, game: Game, setup: Setup, unfinished: bool) -> None:
        super().__init__()
        self._game = game
        self.choosing = Choosing(game, setup)
        self.players = Choices({count: verbatim(count) for count in game.seats})
        self.levels: dict[int, Choices] = {}
        self.presets = Choices(
            {None: cmsg("preset", "Standard")}
            | {preset: preset.name for preset in game.definition.presets}
        )
        self.options = {option.name: OptionField(option) for option in game.definition.options}
        self.start_button = button(cmsg("button", "Start"), self._start, "primary")
        self._opponents: dict[int, QWidget] = {}
        self._sheet = QFrame(self)
        self._sheet.setObjectName("sheet")
        body = clear_widget()
        self._columns = QHBoxLayout(body)
        self._columns.setContentsMargins(24, 12, 18, 12)
        self._columns.setSpacing(32)
        self._columns.addLayout(self._company(), 1)
        self._columns.addLayout(self._house_rules(), 1)
        layout = QVBoxLayout(self._sheet)
        layout.setContentsMargins(1, 6, 1, 1)
        layout.setSpacing(0)
        layout.addWidget(scrolling(body), 1)
        layout.addWidget(rule())
        layout.addLayout(self._footer(unfinished))
        self.setFocusProxy(self.start_button)
        self._show()
        keep_fresh(self, self._place)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _company(self) -> QVBoxLayout:
        game = self._game
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addStretch()
        words.addWidget(Label(game.name, "title"))
        words.addWidget(Label(players_and_minutes(game), "note"))
        words.addWidget(Label(SKILL_NAMES[game.skill], "note"))
        words.addStretch()
        head = QHBoxLayout()
        head.addWidget(Picture(150, 96, self._paint_picture))
        head.addLayout(words, 1)
        column = QVBoxLayout()
        column.setSpacing(8)
        column.addLayout(head)
        self.players.chosen.connect(self._set_players)
        if len(game.seats) > 1:
            column.addWidget(field(cmsg("set-up", "Players"), self.players))
            column.addSpacing(4)
        for seat in range(1, game.seats[-1]):
            self._opponents[seat] = self._opponent(seat)
            column.addWidget(self._opponents[seat])
        column.addStretch()
        return column

    def _opponent(self, seat: int) -> QWidget:
        whole, name = QWidget(), Label(role="strong", wrap=False)
        keep_fresh(name, lambda: name.setText(seat_names(seat + 1)[seat]))
        row = QHBoxLayout(whole)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(Picture(40, 40, partial(paint_portrait, index=seat)))
        row.addWidget(name, 1)
        if self._game.skill:
            levels = self.levels[seat] = Choices(LEVEL_NAMES, self.choosing.levels[seat])
            levels.chosen.connect(partial(self.choosing.set_level, seat))
            keep_fresh(levels, lambda: levels.setAccessibleName(name.text()))
            row.addWidget(levels, 3, Qt.AlignmentFlag.AlignVCenter)
        return whole

    def _house_rules(self) -> QVBoxLayout:
        column = QVBoxLayout()
        column.setSpacing(14)
        column.addWidget(Label(cmsg("set-up", "House rules"), "heading"))
        column.addWidget(self.presets)
        self.presets.chosen.connect(self._use_preset)
        for name, option in self.options.items():
            option.chosen.connect(partial(self._set_option, name))
            column.addWidget(option)
        column.addStretch()
        return column

    def _footer(self, unfinished: bool) -> QHBoxLayout:
        row = QHBoxLayout()
        row.setContentsMargins(24, 10, 18, 10)
        row.setSpacing(10)
        row.addStretch()
        if unfinished:
            row.addWidget(button(msg("Continue the last match"), self.resume.emit, "secondary"))
        row.addWidget(self.start_button)
        return row

    def _paint_picture(self, painter: QPainter, rect: QRectF) -> None:
        size, ratio = rect.size().toSize(), self.devicePixelRatioF()
        style = theme.deck_style()
        painter.drawPixmap(
            0, 0, still_life(self._game.picture, size.width(), size.height(), ratio, style)
        )

    def _place(self) -> None:
        width = min(theme.px(_WIDEST), self.width() - 2 * _MARGIN)
        height = min(theme.px(_TALLEST), self.height() - 2 * _MARGIN)
        self._sheet.setGeometry(
            (self.width() - width) // 2, (self.height() - height) // 2, width, height
        )
        directions = QBoxLayout.Direction
        paired = width >= theme.px(_NARROWEST_PAIR)
        self._columns.setDirection(directions.LeftToRight if paired else directions.TopToBottom)
        self._columns.setStretch(0, paired)

    def _set_players(self, players: int) -> None:
        self.choosing.set_players(players)
        self._show()

    def _use_preset(self, preset: Preset | None) -> None:
        self.choosing.use_preset(preset)
        self._show()

    def _set_option(self, name: str, value: Value) -> None:
        self.choosing.set_option(name, value)
        self._show()

    def _show(self) -> None:
        players, rules = self.choosing.players, self.choosing.rules
        self.players.show_value(players)
        for seat, row in self._opponents.items():
            row.setVisible(seat < players)
        self.presets.show_value(next(iter(self.choosing.matching_presets()), "none of them"))
        for name, option in self.options.items():
            option.show_value(rules[name], players)

    def _start(self) -> None:
        for option in self.options.values():
            if option.number:
                option.number.interpretText()
        self.start.emit(self.choosing.setup)
