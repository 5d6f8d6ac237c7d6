"""The part of the set-up form where house rules are saved under a name."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QWidget

from tablegui.core.messages import cmsg
from tablegui.core.options import Preset, Value
from tablegui.storage.house_rules import LONGEST_NAME, HouseRules, plain_name
from tablegui.ui.style.text import tr
from tablegui.ui.widgets.controls import button
from tablegui.ui.widgets.fresh import keep_fresh


class OwnRules(QWidget):
    """Saving under a name that is taken replaces those rules. The id of a preset is its name."""

    changed = Signal()

    def __init__(self, store: HouseRules, chosen: Callable[[], Mapping[str, Value]]) -> None:
        super().__init__()
        self._store, self._chosen = store, chosen
        self.presets: list[Preset] = []
        self.name = QLineEdit()
        # Qt counts an emoji as two.
        self.name.setMaxLength(2 * LONGEST_NAME)
        self.name.textChanged.connect(self._offer)
        self.name.returnPressed.connect(self._save)
        self.save = button(cmsg("house rules", "Save"), self._save)
        self.delete = button(cmsg("house rules", "Delete"), self._delete)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.name, 1)
        # Delete appears on saving, and must not take Save's place under the pointer.
        row.addWidget(self.delete)
        row.addWidget(self.save)
        self._read()
        keep_fresh(self, self._word)

    def named(self) -> Preset | None:
        name = plain_name(self.name.text())
        return next((preset for preset in self.presets if preset.id == name), None)

    def follow(self, preset: Preset | None) -> None:
        self.name.setText(preset.id if preset and preset in self.presets else "")
        self.name.home(False)

    def _word(self) -> None:
        self.name.setPlaceholderText(tr("Name these rules to keep them"))
        self.name.setAccessibleName(self.name.placeholderText())

    def _read(self) -> None:
        self.presets = self._store.presets()
        self._offer()
        self.changed.emit()

    def _offer(self) -> None:
        self.save.setEnabled(bool(plain_name(self.name.text())))
        self.delete.setVisible(self.named() is not None)

    def _save(self) -> None:
        self._store.save(self.name.text(), self._chosen())
        self._read()

    def _delete(self) -> None:
        """The name and the rules stay in the form, so that Save undoes a slip."""
        self._store.delete(plain_name(self.name.text()))
        self.name.setFocus()
        self._read()
