"""Puts remarks in bubbles, one after another. Nothing waits for them."""

from collections import deque
from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from tablegui.company.remarks import Remark
from tablegui.core.messages import Who, cmsg
from tablegui.ui.session.table_page import TablePage
from tablegui.ui.style.text import language, translate

# A reply comes once the line before it has been read.
_BREATH_MS, _MS_A_BYTE = 700, 28


class Speaking(QObject):
    # With the speaker's name, for a screen reader.
    spoke = Signal(str)

    def __init__(self, table: TablePage) -> None:
        super().__init__(table)
        self._table = table
        self._waiting: deque[Remark] = deque()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._say_next)

    def begin(self, remarks: Sequence[Remark], delay: float) -> None:
        """What is still unsaid is no longer news, and is dropped."""
        self._waiting = deque(remarks)
        self._timer.start(round(delay))

    def stop(self) -> None:
        self._waiting.clear()
        self._timer.stop()

    def say(self, seat: int, text: str) -> None:
        table = self._table
        if table.scene.snapshot:
            table.scene.speech.talk(table.scene.snapshot, seat, text)
            said = cmsg("talk", "{who} said: {words}", who=Who(seat), words=text)
            self.spoke.emit(translate(said, table.names))

    def _say_next(self) -> None:
        if not (self._table.director and self._table.isVisible()):
            self.stop()
            return
        remark = self._waiting.popleft()
        text = remark.text(language(), self._table.names)
        self.say(remark.seat, text)
        if self._waiting:
            self._timer.start(_BREATH_MS + _MS_A_BYTE * len(text.encode()))
