"""The player's preferences. Each applies at once, so the page beside the panel previews it too."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QWheelEvent
from PySide6.QtWidgets import QLineEdit, QSlider, QVBoxLayout, QWidget

from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.core.pieces import cards
from tablegui.progress.island.journey import Journey
from tablegui.ui.art.pieces import deck_style
from tablegui.ui.audio.sounds import Sounds
from tablegui.ui.panels.looks import EARNED_NOTE, back_choices, cloth_choices
from tablegui.ui.panels.voice_note import VoiceNote
from tablegui.ui.shell.appearance import Appearance
from tablegui.ui.style import languages, theme
from tablegui.ui.style.easy_words import EASY_LINE, EASY_NAME
from tablegui.ui.style.names import LONGEST_NAME, YOU
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.controls import (
    Choices,
    Label,
    Switch,
    field,
)
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.pictures import CARD_ASPECT, Picture, paint_shadowed
from tablegui.ui.widgets.portrait_picker import YOUR_PORTRAIT, PortraitPicker

_PACES = {
    "leisurely": cmsg("pace", "Leisurely"),
    "normal": cmsg("pace", "Normal"),
    "brisk": cmsg("pace", "Brisk"),
    "instant": cmsg("pace", "Instant"),
}
_DIRECTIONS = {
    False: msg("↻ Clockwise"),
    True: msg("↺ Anticlockwise"),
}
_TALK = {
    "off": cmsg("talk", "Off"),
    "quiet": cmsg("talk", "Quiet"),
    "chatty": cmsg("talk", "Chatty"),
}
_SAMPLE = cards("AS KH 7D TC")


class _Slider(QSlider):
    def wheelEvent(self, event: QWheelEvent) -> None:
        """The wheel scrolls the panel, and never changes a setting in passing."""
        event.ignore()


class SettingsForm(QWidget):
    def __init__(self, appearance: Appearance, sounds: Sounds, journey: Journey) -> None:
        super().__init__()
        self.setObjectName("clear")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._appearance = appearance
        self._sounds = sounds
        self._journey = journey
        # By the name of the preference.
        self.controls: dict[str, QWidget] = {}
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(16, 14, 10, 18)
        self._column.setSpacing(14)
        self._add_basics()
        self._add_comfort()
        self._add_play()
        self._add_looks()
        self._column.addStretch()
        keep_fresh(self, lambda: self.setAccessibleName(translate(cmsg("menu", "Settings"))))

    def _add_basics(self) -> None:
        self._switch("easy", EASY_NAME, EASY_LINE)
        spoken = {code: verbatim(name) for code, name in languages.offered().items()}
        self._choose("language", msg("Language · 語言"), {"": msg("As the system")} | spoken)
        sizes = {size: verbatim(f"{size}%") for size in theme.TEXT_SIZES}
        self._choose("text_size", msg("Text size"), sizes)
        name = QLineEdit(theme.preferences().player_name)
        name.setMaxLength(LONGEST_NAME)
        name.textEdited.connect(partial(self._set, "player_name"))
        keep_fresh(name, lambda: name.setPlaceholderText(translate(YOU)))
        self._add("player_name", msg("Your name"), name)
        self._add_portraits()
        volume = _Slider(Qt.Orientation.Horizontal)
        volume.setRange(0, 100)
        volume.setSingleStep(5)
        volume.setTracking(False)
        volume.setValue(theme.preferences().volume)
        volume.valueChanged.connect(self._set_volume)
        self._add("volume", cmsg("sound", "Volume"), volume)

    def _add_portraits(self) -> None:
        portraits = PortraitPicker(side=72)
        portraits.chosen.connect(partial(self._set, "portrait"))
        self._add("portrait", YOUR_PORTRAIT, portraits)

    def _add_play(self) -> None:
        self._heading(cmsg("settings", "Play"))
        self._choose("pace", cmsg("settings", "Pace"), _PACES)
        note = msg("Anticlockwise, the next player is on your right.")
        self._bind("anticlockwise", msg("Direction of play"), Choices(_DIRECTIONS), note)
        self._choose("talk", msg("Talk at the table"), _TALK)
        self._switch("spoken_calls", msg("Speak the calls"))
        self._column.addWidget(VoiceNote(self._sounds.voice))
        self._switch(
            "play_forced_moves",
            msg("Play forced moves for me"),
            msg("When there is only one thing to do, the table does it."),
        )
        self._switch(
            "confirm_moves", msg("Confirm each move"), msg("A guard against slips of the hand.")
        )
        self._switch(
            "memory_aid", msg("Memory aid"), msg("Shows which pieces have already been seen.")
        )

    def _add_looks(self) -> None:
        self._heading(cmsg("settings", "Table and cards"))
        self._bind("cloth", cmsg("settings", "Cloth"), cloth_choices(self._journey))
        self._bind("card_back", cmsg("settings", "Card back"), back_choices(self._journey))
        note = Label(EARNED_NOTE, "note")
        self._column.addWidget(note)
        keep_fresh(note, lambda: note.setHidden(self._journey.finished))
        self._switch("four_colour", msg("Four-colour deck"), msg("Each suit has its own colour."))
        self._switch("large_index", msg("Large-index deck"), msg("Easier to read from afar."))
        sample = Picture(270, 92, _paint_sample)
        keep_fresh(sample, sample.update)
        # At a large text size the cards close up, rather than widen the form past the drawer.
        keep_fresh(sample, lambda: sample.setMinimumWidth(1))
        self._column.addWidget(sample)
        self._switch(
            "tile_names", msg("Always name the dominoes"), msg("Otherwise, point at one to see.")
        )

    def _add_comfort(self) -> None:
        self._heading(cmsg("settings", "Comfort"))
        self._switch("high_contrast", msg("High contrast"))
        self._switch("reduced_motion", msg("Reduced motion"))

    def _heading(self, text: Message) -> None:
        self._column.addSpacing(4)
        self._column.addWidget(Label(text, "heading"))

    def _choose(self, preference: str, name: Message, labels: Mapping[Any, Message]) -> None:
        self._bind(preference, name, Choices(labels))

    def _bind(
        self, preference: str, name: Message, choices: Choices, note: Message | None = None
    ) -> None:
        choices.chosen.connect(partial(self._set, preference))
        keep_fresh(choices, lambda: choices.show_value(self._value(preference)))
        self._add(preference, name, choices, note)

    def _switch(self, preference: str, name: Message, note: Message | None = None) -> None:
        switch = Switch(self._value(preference))
        switch.clicked.connect(lambda: self._set(preference, switch.isChecked()))
        keep_fresh(switch, lambda: switch.setChecked(self._value(preference)))
        self._add(preference, name, switch, note)

    def _add(
        self, preference: str, name: Message, control: QWidget, note: Message | None = None
    ) -> None:
        self.controls[preference] = control
        self._column.addWidget(field(name, control, note))

    def _value(self, preference: str) -> Any:
        return getattr(theme.preferences(), preference)

    def _set(self, preference: str, value: object) -> None:
        if preference == "easy":
            self._appearance.set_easy(bool(value))
        else:
            self._appearance.change(**{preference: value})

    def _set_volume(self, volume: int) -> None:
        self._set("volume", volume)
        self._sounds.play("chip")


def _paint_sample(painter: QPainter, rect: QRectF) -> None:
    height = rect.height() - 6
    step = (rect.width() - 4 - height * CARD_ASPECT) / (len(_SAMPLE) - 1)
    for index, card in enumerate(_SAMPLE):
        box = QRectF(2 + index * step, 1, height * CARD_ASPECT, height)
        paint_shadowed(painter, box, card, deck_style(theme.preferences()))
