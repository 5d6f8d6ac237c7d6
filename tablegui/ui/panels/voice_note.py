"""Says, under the switch for spoken calls, why there are none and how to get them."""

import sys

from tablegui.core.messages import Message, msg
from tablegui.ui.audio.screen_reader import screen_reader_active
from tablegui.ui.audio.voice import Availability, Voice
from tablegui.ui.style import theme
from tablegui.ui.widgets.controls import Label
from tablegui.ui.widgets.fresh import keep_fresh

_ADDING_A_VOICE = {
    "win32": msg("In Windows, open Settings › Time & language › Speech, and choose Add voices."),
    "darwin": msg(
        "Open System Settings › Accessibility › Spoken Content, and beside System voice "
        "choose Manage Voices."
    ),
}
_ON_LINUX = msg("Install the packages speech-dispatcher and speech-dispatcher-espeak-ng.")


def advice(availability: Availability, system: str = sys.platform) -> Message | None:
    # A release has the speech part, so all that it can lack is the system's.
    if availability is Availability.NOT_INSTALLED and not getattr(sys, "frozen", False):
        return msg(
            "Calls are only shown, since speech isn't installed. "
            "Install TableGUI with its “speech” extra, and open it again."
        )
    if availability in (Availability.NO_VOICE, Availability.NOT_INSTALLED):
        return msg(
            "Calls are only shown, since this computer has no voice for this language. "
            "{how} Then open TableGUI again.",
            how=_ADDING_A_VOICE.get(system, _ON_LINUX),
        )
    if screen_reader_active():
        return msg("Calls aren't spoken while a screen reader is on.")
    return None


class VoiceNote(Label):
    def __init__(self, voice: Voice) -> None:
        super().__init__(role="note")
        self._voice = voice
        voice.availability_changed.connect(self._refresh)
        keep_fresh(self, self._refresh)

    def _refresh(self) -> None:
        note = advice(self._voice.availability) if theme.preferences().spoken_calls else None
        self.set_message(note)
        # Shown before it has a parent, it would be a window.
        if self.parentWidget() or not note:
            self.setVisible(note is not None)
