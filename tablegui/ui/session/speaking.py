"""Puts remarks in bubbles, one after another. Nothing waits for them."""

import re
from collections import deque

from PySide6.QtCore import QObject, QTimer, Signal

from tablegui.company.conversation import Response
from tablegui.company.reactions import Mood, face
from tablegui.core.messages import Who, cmsg
from tablegui.ui.session.table_page import TablePage
from tablegui.ui.style.text import language, translate

# A reply comes once the line before it has been read.
_BREATH_MS, _MS_A_BYTE = 700, 28
# So many Chinese characters fit across a bubble.
_ACROSS = 13
_PAUSE = re.compile(r"[，。！？：](?![…）])")


def broken_at_a_pause(text: str) -> str:
    """Chinese would wrap anywhere, even inside a word."""
    breaks = [pause.end() for pause in _PAUSE.finditer(text)]
    fitting = [at for at in breaks if max(at, len(text) - at) <= _ACROSS]
    if len(text) <= _ACROSS or not fitting:
        return text
    at = min(fitting, key=lambda at: abs(2 * at - len(text)))
    return f"{text[:at]}\n{text[at:]}"


class Speaking(QObject):
    # With the speaker's name, for a screen reader.
    spoke = Signal(str)

    def __init__(self, table: TablePage) -> None:
        super().__init__(table)
        self._table = table
        self._response = Response()
        self._waiting = deque(self._response.remarks)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._say_next)

    def begin(self, response: Response, delay: float) -> None:
        """What is still unsaid is no longer news, and is dropped."""
        self._response, self._waiting = response, deque(response.remarks)
        self._timer.start(round(delay))

    def stop(self) -> None:
        self._waiting.clear()
        self._timer.stop()

    def say(self, seat: int, text: str) -> None:
        table = self._table
        if table.scene.snapshot:
            table.scene.speech.talk(table.scene.snapshot, seat, broken_at_a_pause(text))
            said = cmsg("talk", "{who} said: {words}", who=Who(seat), words=text)
            self.spoke.emit(translate(said, table.names))

    def _say_next(self) -> None:
        if not (self._table.director and self._table.isVisible()):
            self.stop()
            return
        remark = self._waiting.popleft()
        text = remark.text(language(), self._table.names)
        self.say(remark.seat, text)
        chatting = face(remark.seats[remark.seat], Mood.AMUSED)
        self._table.scene.plates.react(remark.seat, self._response.faces.get(remark.seat, chatting))
        if self._waiting:
            self._timer.start(_BREATH_MS + _MS_A_BYTE * len(text.encode()))
