"""The part of a form where the player chooses who sits down, and at what level."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from tablegui.company.invitations import Invited, inviting
from tablegui.company.regulars import REGULARS
from tablegui.core.game import LEVELS, Game
from tablegui.core.messages import cmsg, msg, verbatim
from tablegui.ui.pages.company.card import ANYONE
from tablegui.ui.pages.company.picker import LEVEL_CHOICES, Picker, level_choices
from tablegui.ui.session.history_reader import HistoryReader
from tablegui.ui.widgets.controls import field
from tablegui.ui.widgets.face_button import FaceButton
from tablegui.ui.widgets.flow import Flow

_FACE = 80


class Seating(QWidget):
    """What was chosen for a seat outlasts a smaller table."""

    def __init__(
        self,
        page: QWidget,
        levels: Sequence[str],
        invited: Invited,
        offered: Sequence[str] = LEVELS,
    ) -> None:
        super().__init__()
        self._page = page
        self._players = len(levels)
        spare = len(REGULARS) + 1 - len(levels)
        self._levels = [*levels, *[levels[-1]] * spare]
        self._invited = dict(invited)
        self._offered = offered
        self._records: tuple[HistoryReader, Game | None] | None = None
        self.every_level = level_choices(offered)
        self.every_level.chosen.connect(self._set_every_level)
        self.seats: dict[int, FaceButton] = {}
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(12)
        level = field(msg("Opponents' level"), self.every_level)
        column.addWidget(level)
        level.setVisible(bool(offered))
        note = msg("Press a seat to choose who takes it.")
        column.addWidget(field(msg("Who sits down"), self._seat_buttons(), note))
        self._show()

    @property
    def levels(self) -> tuple[str, ...]:
        return tuple(self._levels[: self._players])

    @property
    def invited(self) -> dict[int, str]:
        return {seat: guest for seat, guest in self._invited.items() if seat < self._players}

    def show_records(self, reader: HistoryReader, game: Game | None) -> None:
        """Each regular's card then gives the player's record against them."""
        self._records = reader, game

    def set_players(self, players: int) -> None:
        self._players = players
        self._show()

    def _seat_buttons(self) -> QWidget:
        row = QWidget()
        flow = Flow(row)
        for seat in range(1, len(self._levels)):
            face = self.seats[seat] = FaceButton(_FACE, lines=2 if self._offered else 1)
            face.clicked.connect(partial(self._pick, seat))
            flow.addWidget(face)
        return row

    def _pick(self, seat: int) -> None:
        # The keyboard comes back here, where one Enter too many starts nothing.
        self.seats[seat].setFocus()
        seated = [guest for each, guest in self.invited.items() if each != seat]
        picker = Picker(self._page, seat, seated, self._offered)
        if self._records:
            reader, game = self._records
            reader.catch_up()
            for card in picker.cards.values():
                card.add_record(reader, game)
        # Each choice starts from the seats as they were, so looking along the faces moves nobody.
        picker.faces.chosen.connect(partial(self._invite, self._invited, seat))
        picker.levels.chosen.connect(partial(self._set_level, seat))
        picker.ask(self._invited.get(seat), self._levels[seat] if self._offered else None)

    def _invite(self, before: Invited, seat: int, guest: str | None) -> None:
        self._invited = inviting(before, seat, guest)
        self._show()

    def _set_level(self, seat: int, level: str) -> None:
        self._levels[seat] = level
        self._show()

    def _set_every_level(self, level: str) -> None:
        self._levels = [level] * len(self._levels)
        self._show()

    def _show(self) -> None:
        levels = set(self.levels[1:])
        self.every_level.show_value(levels.pop() if len(levels) == 1 else None)
        for seat, face in self.seats.items():
            guest = self._invited.get(seat)
            captions = [REGULARS[guest].name if guest else ANYONE]
            if self._offered:
                captions.append(LEVEL_CHOICES[self._levels[seat]])
            name = cmsg("seat", "Seat {number}: {who}", number=seat, who=verbatim(tuple(captions)))
            face.show_face(guest, name, captions)
            face.setVisible(seat < self._players)
