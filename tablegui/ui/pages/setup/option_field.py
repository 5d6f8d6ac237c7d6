"""The control for one option."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QSpinBox, QVBoxLayout, QWidget

from tablegui.core.options import Option, Rules
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.controls import Choices, Switch, field
from tablegui.ui.widgets.fresh import keep_fresh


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
        self.option = option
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
        option = self.option
        value = rules[option.name]
        self.setVisible(option.applies(players, rules))
        if isinstance(self.control, Switch):
            self.control.setChecked(bool(value))
            return
        usual = option.derive(players, rules) if option.derive else option.default
        shown = (*option.shortlist, usual) if option.shortlist else option.values
        self.control.show_value(value if value in shown else None)
        for each, choice in self.control.buttons.items():
            choice.setVisible(each in shown)
            choice.setEnabled(option.allows(each, players))
        if self.number and option.limits:
            allowed = option.limits(players)
            self.number.setVisible(len(allowed) > len(option.offered(players)))
            self.number.blockSignals(True)
            self.number.setRange(allowed[0], allowed[-1])
            self.number.setSingleStep(allowed.step)
            self.number.setValue(int(value))
            self.number.blockSignals(False)
