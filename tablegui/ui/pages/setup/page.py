"""The set-up form, derived from a game's options."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QVBoxLayout, QWidget

from tablegui.core.game import Game
from tablegui.core.messages import cmsg, msg, verbatim
from tablegui.core.options import Preset, Topic, Value
from tablegui.storage.house_rules import DEFAULTS, HouseRules, InForce
from tablegui.storage.session import Setup
from tablegui.ui.pages.company.seating import Seating
from tablegui.ui.pages.facts import SKILL_NAMES, players_and_minutes
from tablegui.ui.pages.setup.choosing import Choosing
from tablegui.ui.pages.setup.groups import Group
from tablegui.ui.pages.setup.mats import PresetButton
from tablegui.ui.pages.setup.option_field import OptionField
from tablegui.ui.pages.setup.own_rules import OwnRules
from tablegui.ui.pages.setup.steadying import Steadier
from tablegui.ui.widgets.controls import Choices, Label, button, field
from tablegui.ui.widgets.pictures import Picture, paint_still_life
from tablegui.ui.widgets.sheet import SheetPage

# So few house rules frighten nobody, and are shown at once where there is no preset to choose.
_MOST_UNFOLDED = 3


class SetupPage(SheetPage):
    start = Signal(Setup)
    resume = Signal()
    changed = Signal(object)

    def __init__(self, game: Game, setup: Setup, unfinished: bool, house_rules: HouseRules) -> None:
        super().__init__()
        self._game = game
        self.choosing = Choosing(game, setup)
        self.players = Choices({count: verbatim(count) for count in game.seats})
        self.seating = Seating(self, setup.levels_in(game), setup.invited, game.levels)
        # The game's presets and then the player's own rules, of which one at most is down.
        self.presets = Choices()
        self.options = {option.name: OptionField(option) for option in game.definition.options}
        self.groups: dict[Topic, Group] = {}
        self.start_button = button(cmsg("button", "Start"), self._start, "primary")
        self._own_presets: list[Preset] = []
        self._picked: Preset | None = None
        self.own_rules = OwnRules(house_rules, lambda: self.choosing.chosen_rules)
        self.own_rules.changed.connect(self._list_own_rules)
        house = QVBoxLayout()
        self.add_columns(self._company(), house, (4, 5))
        self.keep_room_for_scrolling()
        self._steadier = Steadier(self.area, self.body)
        self._add_presets(house)
        self._add_options(house)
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

    @property
    def in_force(self) -> InForce:
        return InForce(self._game, self.choosing.players, self.choosing.rules)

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
        players = field(cmsg("set-up", "Players"), self.players)
        column.addWidget(players)
        if len(game.seats) == 1:
            players.hide()
        column.addSpacing(4)
        column.addWidget(self.seating)
        column.addStretch(1)
        return column

    def _add_presets(self, column: QVBoxLayout) -> None:
        definition = self._game.definition
        column.setSpacing(6)
        column.addWidget(Label(cmsg("set-up", "House rules"), "heading"))
        for preset in definition.presets:
            self._offer(preset, PresetButton(preset))
            column.addWidget(self.presets.buttons[preset])
        if not definition.presets and self._house_rule_count():
            self._offer(DEFAULTS, button(DEFAULTS.name, lambda: None))
        column.addWidget(self.presets)
        self.presets.chosen.connect(self._use_preset)

    def _add_options(self, column: QVBoxLayout) -> None:
        unfolded = self._house_rule_count() <= _MOST_UNFOLDED and not self._game.definition.presets
        column.addWidget(self._steadier.gap)
        for topic in Topic:
            fields = [each for each in self.options.values() if each.option.topic is topic]
            if topic is Topic.LENGTH:
                for each in fields:
                    each.setContentsMargins(0, 0, 0, 8)
                    column.addWidget(each)
            elif fields:
                group = self.groups[topic] = Group(topic, fields, unfolded)
                group.head.toggled.connect(partial(self._show_holding, group.head))
                column.addWidget(group)
        for name, option in self.options.items():
            option.chosen.connect(partial(self._set_option, name))
        column.addSpacing(8)
        column.addWidget(self.own_rules)
        column.addStretch(1)

    def _house_rule_count(self) -> int:
        return sum(each.topic is not Topic.LENGTH for each in self._game.definition.options)

    def _offer(self, preset: Preset, choice: QAbstractButton) -> None:
        in_the_row = not isinstance(choice, PresetButton)
        self.presets.add(preset, choice, in_the_row)
        # One that is already down may have had its length changed.
        choice.clicked.connect(partial(self._use_preset, preset))

    def _list_own_rules(self) -> None:
        with self._steadier.holding(self.own_rules):
            for preset in self._own_presets:
                self.presets.remove(preset)
            self._own_presets = self.own_rules.presets
            last = [self.seating.seats[max(self.seating.seats)], *self.presets.buttons.values()][-1]
            for preset in self._own_presets:
                self._offer(preset, button(preset.name, lambda: None))
                QWidget.setTabOrder(last, self.presets.buttons[preset])
                last = self.presets.buttons[preset]
                last.show()
            self.presets.setVisible(bool(self._own_presets) or DEFAULTS in self.presets.buttons)
            self._show()

    def _set_players(self, players: int) -> None:
        self.choosing.set_players(players)
        self._show_holding(self.players)

    def _use_preset(self, preset: Preset, *_: object) -> None:
        if preset in self._own_presets:
            self.choosing.use_rules(preset.rules)
        else:
            self.choosing.use_preset(preset)
        self.own_rules.follow(preset)
        self._picked = preset
        self._show_holding(self.presets.buttons[preset])

    def _set_option(self, name: str, value: Value) -> None:
        self.choosing.set_option(name, value)
        self._show_holding(self.options[name])

    def _show_holding(self, control: QWidget, *_: object) -> None:
        with self._steadier.holding(control):
            self._show()

    def _show(self) -> None:
        players, rules = self.choosing.players, self.choosing.rules
        self.players.show_value(players)
        self.seating.set_players(players)
        self.presets.show_value(self._preset_chosen())
        for option in self.options.values():
            option.show_value(rules, players)
        unusual = self._game.departures(players, rules, {})
        for group in self.groups.values():
            group.show_rules(rules, players, unusual)
        self.changed.emit(self.in_force)

    def _preset_chosen(self) -> Preset | None:
        """Of several that fit, the one that was pressed or named, then the closest."""
        choosing, meant = self.choosing, self.own_rules.named() or self._picked
        offered: list[Preset] = list(self.presets.buttons)
        alike = list(filter(choosing.is_alike, offered))
        exact = list(filter(choosing.is_exactly, alike))
        if meant in exact or (meant in alike and meant not in self._own_presets):
            return meant
        # Saved rules that set only a length are nothing without it.
        usual = choosing.is_alike(DEFAULTS)
        loose = [each for each in alike if not (usual and each in self._own_presets)]
        return next(iter(exact + loose), None)

    def _start(self) -> None:
        for option in self.options.values():
            if option.number:
                option.number.interpretText()
        self.start.emit(self.setup)
