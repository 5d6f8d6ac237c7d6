"""The options of one topic, folded away behind a line that says what differs."""

from collections.abc import Sequence

from PySide6.QtWidgets import QVBoxLayout, QWidget

from tablegui.core.messages import msg
from tablegui.core.options import Option, Rules, Topic
from tablegui.ui.pages.setup.mats import FoldButton
from tablegui.ui.pages.setup.option_field import OptionField
from tablegui.ui.style.rule_words import choices_in_words


class Group(QWidget):
    def __init__(self, topic: Topic, fields: Sequence[OptionField], unfolded: bool) -> None:
        super().__init__()
        self._fields = fields
        self.head = FoldButton(topic.value)
        self.head.setChecked(unfolded)
        self._body = QWidget()
        inside = QVBoxLayout(self._body)
        inside.setContentsMargins(12, 10, 4, 10)
        inside.setSpacing(14)
        for each in fields:
            inside.addWidget(each)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.head)
        column.addWidget(self._body)

    def show_rules(self, rules: Rules, players: int, unusual: Sequence[Option]) -> None:
        options = [each.option for each in self._fields if each.option.applies(players, rules)]
        unfolded = self.head.isChecked()
        self.setVisible(bool(options))
        self._body.setVisible(unfolded)
        differing = [option for option in options if option in unusual]
        summary = choices_in_words(differing, rules) if differing else msg("As usual")
        self.head.describe(None if unfolded else summary)
