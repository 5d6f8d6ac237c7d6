"""Where one seat's regular and level are chosen. A choice holds at once, however it is closed."""

from collections.abc import Collection

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedLayout, QWidget

from tablegui.company.invitations import ANY_LEVEL
from tablegui.company.regulars import REGULARS
from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.ui.pages.company.card import ANYONE, Card
from tablegui.ui.pages.facts import LEVEL_NAMES
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.controls import Choices, Label, button, rule
from tablegui.ui.widgets.face_button import FaceButton
from tablegui.ui.widgets.popover import Popover

LEVEL_CHOICES = LEVEL_NAMES | {ANY_LEVEL: cmsg("level", "By chance")}
_SEATED = cmsg("seat", "Seated")
_LEVEL = cmsg("seat", "Level")
_WIDTH = 760
_FACE = 74


def level_choices(offered: Collection[str]) -> Choices:
    return Choices({level: LEVEL_CHOICES[level] for level in (*offered, ANY_LEVEL)})


class Picker(Popover):
    def __init__(
        self, page: QWidget, seat: int, seated: Collection[str], offered: Collection[str]
    ) -> None:
        """`seated` are those who have another seat."""
        title = msg("Who takes seat {number}?", number=seat)
        super().__init__(page, title, dims=True)
        self.done_button = button(cmsg("button", "Done"), self.put_away, "primary")
        self.faces = Choices()
        self.faces.setAccessibleName(translate(title))
        self.levels = level_choices(offered)
        # Where no level is asked for it joins no layout, and would outlive the picker.
        self.levels.setParent(self)
        self.levels.hide()
        self.cards: dict[str | None, Card] = {}
        self._stack = QStackedLayout()
        self.body.addWidget(Label(title, "heading"))
        self.body.addWidget(self.faces)
        self.body.addWidget(rule())
        self.body.addLayout(self._stack)
        for regular in (None, *REGULARS.values()):
            guest, name = (regular.id, regular.name) if regular else (None, ANYONE)
            captions: tuple[Message, ...] = (name, _SEATED) if guest in seated else (name,)
            face = FaceButton(_FACE, lines=2 if seated else 1)
            face.show_face(guest, verbatim(captions), captions)
            self.faces.add(guest, face)
            self.cards[guest] = Card(regular)
            self._stack.addWidget(self.cards[guest])
        self.faces.chosen.connect(self._show_guest)
        self.levels.chosen.connect(self.levels.show_value)

    def ask(self, guest: str | None, level: str | None) -> None:
        """`level` is None where the game has no use for one."""
        self._show_guest(guest)
        footer = self.add_footer()
        if level:
            self.levels.show_value(level)
            self.levels.show()
            self.levels.setAccessibleName(translate(_LEVEL))
            footer.addWidget(Label(_LEVEL, "strong", wrap=False))
            footer.addWidget(self.levels, 1, Qt.AlignmentFlag.AlignVCenter)
        footer.addWidget(self.done_button, 0, Qt.AlignmentFlag.AlignRight)
        self.stops = [
            *self.faces.buttons.values(),
            *(stop for card in self.cards.values() for stop in card.stops),
            *self.levels.buttons.values(),
            self.done_button,
        ]
        self.open(_WIDTH, self.faces.buttons[guest], self.page.rect())

    def _show_guest(self, guest: str | None) -> None:
        self.faces.show_value(guest)
        if self.isVisible():
            self.faces.buttons[guest].setFocus()
        self._stack.setCurrentWidget(self.cards[guest])
