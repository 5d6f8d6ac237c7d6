"""The set-up form, derived from a game's options."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QHBoxLayout, QSpinBox, QVBoxLayout, QWidget

from tablegui.core.game import Game
from tablegui.core.messages import cmsg, msg, verbatim
from tablegui.core.options import Option, Preset, Rules, Value
from tablegui.storage.house_rules import HouseRules
from tablegui.storage.session import Setup
from tablegui.ui.pages.company.seating import Seating
from tablegui.ui.pages.facts import SKILL_NAMES, players_and_minutes
from tablegui.ui.pages.setup.choosing import Choosing
from tablegui.ui.pages.setup.own_rules import OwnRules
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.controls import (
    Choices,
    Label,
    Switch,
    button,
    field,
)
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.pictures import Picture, paint_still_life
from tablegui.ui.widgets.sheet import SheetPage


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
                keep_fresh(number, lambda: number.setAccessibleName(translate(option.label)))
                self.control.flow.addWidget(number)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(field(option.label, self.control, option.help))

    def show_value(self, rules: Rules, players: int) -> None:
        option = self._option
        value = rules[option.name]
        self.setVisible(option.applies(players, rules))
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


class SetupPage(SheetPage):
    start = Signal(Setup)
    resume = Signal()

    def __init__(self, game: Game, setup: Setup, unfinished: bool, house_rules: HouseRules) -> None:
        super().__init__()
        self._game = game
        self.choosing = Choosing(game, setup)
        self.players = Choices({count: verbatim(count) for count in game.seats})
        self.seating = Seating(self, setup.levels_in(game), setup.invited, game.levels)
        self.presets = Choices(
            {None: cmsg("preset", "Standard")}
            | {preset: preset.name for preset in game.definition.presets[1:]}
        )
        self.options = {option.name: OptionField(option) for option in game.definition.options}
        self.start_button = button(cmsg("button", "Start"), self._start, "primary")
        self._own_presets: list[Preset] = []
        self._picked: Preset | None = None
        self.own_rules = OwnRules(house_rules, lambda: self.choosing.chosen_rules)
        self.own_rules.changed.connect(self._list_own_rules)
        self.add_columns(self._company(), self._house_rules(), (1, 1))
        footer = self.add_footer()
        footer.addStretch()
        if unfinished:
            footer.addWidget(button(msg("Continue the last match"), self.resume.emit, "secondary"))
        footer.addWidget(self.start_button)
        self.first_focus = self.start_button
        self._list_own_rules()

    @property
    def setup(self) -> Setup:
        return Setup(self.seating.levels, self.choosing.chosen_rules, self.seating.invited)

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
        head.addWidget(Picture(150, 96, partial(paint_still_life, notation=game.picture)))
        head.addLayout(words, 1)
        column = QVBoxLayout()
        column.setSpacing(8)
        column.addLayout(head)
        self.players.chosen.connect(self._set_players)
        if len(game.seats) > 1:
            column.addWidget(field(cmsg("set-up", "Players"), self.players))
            column.addSpacing(4)
        column.addWidget(self.seating)
        column.addStretch()
        return column

    def _house_rules(self) -> QVBoxLayout:
        column = QVBoxLayout()
        column.setSpacing(14)
        column.addWidget(Label(cmsg("set-up", "House rules"), "heading"))
        column.addWidget(self.presets)
        column.addWidget(self.own_rules)
        self.presets.chosen.connect(self._use_preset)
        for name, option in self.options.items():
            option.chosen.connect(partial(self._set_option, name))
            column.addWidget(option)
        column.addStretch()
        return column

    def _list_own_rules(self) -> None:
        for preset in self._own_presets:
            self.presets.remove(preset)
        self._own_presets = self.own_rules.presets
        for preset in self._own_presets:
            last = list(self.presets.buttons.values())[-1]
            self.presets.add(preset, button(preset.name, lambda: None))
            QWidget.setTabOrder(last, self.presets.buttons[preset])
        self._show()

    def _set_players(self, players: int) -> None:
        self.choosing.set_players(players)
        self._show()

    def _use_preset(self, preset: Preset | None) -> None:
        self.choosing.use_preset(preset)
        self.own_rules.follow(preset)
        self._picked = preset
        self._show()

    def _set_option(self, name: str, value: Value) -> None:
        self.choosing.set_option(name, value)
        self._show()

    def _show(self) -> None:
        players, rules = self.choosing.players, self.choosing.rules
        self.players.show_value(players)
        self.seating.set_players(players)
        matching = self.choosing.matching_presets(self._own_presets)
        meant = self.own_rules.named() or self._picked
        self.presets.show_value(meant if meant in matching else next(iter(matching), "none"))
        for option in self.options.values():
            option.show_value(rules, players)

    def _start(self) -> None:
        for option in self.options.values():
            if option.number:
                option.number.interpretText()
        self.start.emit(self.setup)
