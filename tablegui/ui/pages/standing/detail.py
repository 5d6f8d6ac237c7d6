"""One game's rank in full: its seal, what it means, its line, and the level to try next."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tablegui.core.game import Game
from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.progress.standing.moving_up import level_to_suggest
from tablegui.progress.standing.rank import Rank
from tablegui.storage.settings import Settings
from tablegui.ui.pages.standing import words
from tablegui.ui.pages.standing.chart import RankChart
from tablegui.ui.pages.standing.seals import Stairs, paint_title
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.controls import Label, button
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.pictures import Picture
from tablegui.ui.widgets.speaking import speak_soon

_SEAL = 92
# With fewer matches there is no line to see, and the stairs stay.
_FEWEST_CHARTED = 3
_HOW_TO_EARN = msg("Finish a match on your own to get your first rank.")
_WHAT_COUNTS = msg(
    "Every finished match counts, by its result and by how well you chose, unless you used a hint, "
    "undo or Play for me. "
    "A rank never drops while you are away."
)
_ALL_LUCK = msg("By its present house rules this game is all luck, so its matches aren't ranked.")


class Detail(QWidget):
    play = Signal(Game)
    move_up = Signal(Game, str)

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.rank: Rank | None = None
        self._suggested: str | None = None
        self._seal = Picture(_SEAL, _SEAL, self._paint_seal)
        self.heading, self.meaning = Label(role="heading"), Label(role="strong")
        self.note = Label(role="note")
        self.play_button = button(cmsg("rank", "Play a match"), self._play, "secondary")
        self.advice = Label(role="strong")
        self.accept = button(verbatim(""), self._move_up, "primary")
        self.chart, self.stairs = RankChart(), Stairs()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(10)
        column.addLayout(self._head())
        column.addLayout(self._advice_row())
        column.addWidget(self.chart, 1)
        column.addWidget(self.stairs, 1)
        keep_fresh(self, self._word_the_rest)

    @property
    def stops(self) -> list[QWidget]:
        return [self.play_button, self.accept, self.chart, self.stairs]

    def show_rank(self, rank: Rank) -> None:
        self.rank, game, ranked = rank, rank.game, bool(rank.points)
        setup = self._settings.setup(game)
        title = words.title(rank.now) if ranked else words.NO_RANK
        self.heading.set_message(words.together(game.name, title))
        if ranked:
            self.meaning.set_message(words.among_the_levels(rank))
            self.note.set_message(words.together(words.matches(rank.now), words.how_sure(rank)))
        else:
            all_luck = game.definition.all_luck(game.rules(setup.players, setup.rules))
            self.meaning.set_message(_ALL_LUCK if all_luck else _HOW_TO_EARN)
            self.note.set_message(_WHAT_COUNTS)
        self._suggested = level = level_to_suggest(rank, setup)
        self._advise(words.outgrown(level) if level else None)
        self.chart.show_rank(rank)
        self.stairs.show_rung(rank.now.rung if ranked else None)
        charted = rank.now.matches >= _FEWEST_CHARTED
        self.chart.setVisible(charted)
        self.stairs.setVisible(not charted)
        self._seal.setVisible(ranked)
        self._seal.update()

    def _head(self) -> QHBoxLayout:
        lines = QVBoxLayout()
        lines.setSpacing(2)
        for label in (self.heading, self.meaning, self.note):
            lines.addWidget(label)
        row = QHBoxLayout()
        row.setSpacing(16)
        row.addWidget(self._seal)
        row.addLayout(lines, 1)
        row.addWidget(self.play_button)
        return row

    def _advice_row(self) -> QHBoxLayout:
        row = QHBoxLayout()
        row.addWidget(self.advice, 1)
        row.addWidget(self.accept)
        return row

    def _advise(self, advice: Message | None) -> None:
        self.advice.set_message(advice)
        self.advice.setVisible(advice is not None)
        self.accept.setVisible(self._suggested is not None)
        self._word_the_rest()

    def _word_the_rest(self) -> None:
        # A screen reader hears the lines beside the button as it comes to it.
        lines = (self.heading, self.meaning, self.note)
        self.play_button.setAccessibleDescription("\n".join(line.text() for line in lines))
        self.accept.setAccessibleDescription(self.advice.text())
        if self._suggested:
            self.accept.setText(translate(words.offer(self._suggested)))

    def _play(self) -> None:
        if self.rank:
            self.play.emit(self.rank.game)

    def _move_up(self) -> None:
        if self.rank and (level := self._suggested):
            self.move_up.emit(self.rank.game, level)
            self._suggested = None
            self.play_button.setFocus()
            self._advise(words.moved_up(level))
            speak_soon(self.advice, self.advice.text())

    def _paint_seal(self, painter: QPainter, box: QRectF) -> None:
        if self.rank and self.rank.points:
            paint_title(painter, box, self.rank.now.title)
