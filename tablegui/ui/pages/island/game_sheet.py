"""A game of the journey: its goal, how that went, and its postcard once it has been played."""

from PySide6.QtCore import QMargins, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tablegui.company.expressions import Expression
from tablegui.core.game import Game
from tablegui.core.messages import Message, msg
from tablegui.games.catalogue import find_game
from tablegui.progress.island.challenges import CHALLENGES
from tablegui.progress.island.goals import JUST_PLAY
from tablegui.progress.island.hosts import INVITATIONS, VERDICTS
from tablegui.progress.island.journey import Journey
from tablegui.progress.island.postcards import POSTCARDS
from tablegui.progress.island.stops import stop_of
from tablegui.ui.art.palette import INK, IVORY, VERMILION
from tablegui.ui.art.sketch import Sketch, rounded
from tablegui.ui.pages.island.itinerary import Outcome
from tablegui.ui.pages.island.leaf import Leaf, space_out
from tablegui.ui.pages.lobby.scenes.painting import paint_game_scene
from tablegui.ui.style import theme
from tablegui.ui.widgets.controls import Label
from tablegui.ui.widgets.fresh import keep_fresh


def goal_words(game_id: str) -> Message:
    goal = CHALLENGES[game_id].goal
    if goal is JUST_PLAY:
        return msg("A game of luck: just play, win or lose")
    return msg("Goal: {goal}", goal=goal.words)


class GameSheet(Leaf):
    def __init__(self, journey: Journey, game_id: str, outcome: Outcome | None = None) -> None:
        stop = stop_of(game_id)
        words, expression = INVITATIONS[game_id], Expression.PLEASED
        if outcome and outcome.met:
            words, expression = VERDICTS[stop.host].met, Expression.LAUGHING
        elif outcome:
            words, expression = VERDICTS[stop.host].missed, Expression.CALM
        # A new seal is shown only once it has been collected.
        sealed = journey.sealed(stop) and not (outcome and outcome.new_seal)
        super().__init__(stop, sealed, words, expression)
        story = msg("Play it once, and this postcard will tell you of its names and customs.")
        if journey.played(game_id):
            story = POSTCARDS[game_id]
        goal = goal_words(game_id)
        if journey.met(game_id):
            goal = msg("✓ Goal met: {goal}", goal=CHALLENGES[game_id].goal.words)
        self._said += [goal, story]
        self.body.addWidget(_Postcard(find_game(game_id), goal, story), 5)

    def announce(self, game_id: str) -> None:
        """The game that the main button leads to."""
        name, goal = find_game(game_id).name, goal_words(game_id)
        self.add_words(msg("Next is {game}. {goal}.", game=name, goal=goal), "note")


class _Postcard(QWidget):
    """Ink on paper, with the game's picture for its postage stamp."""

    def __init__(self, game: Game, goal: Message, story: Message) -> None:
        super().__init__()
        self.setStyleSheet(f"Label {{ color: {INK.name()}; }}")
        name = Label(game.name, "heading")
        name.setStyleSheet(f"color: {VERMILION.darker(125).name()};")
        names = QVBoxLayout()
        names.setSpacing(2)
        names.addStretch()
        names.addWidget(name)
        names.addWidget(Label(goal, "strong"))
        names.addStretch()
        head = QHBoxLayout()
        head.addLayout(names, 1)
        head.addWidget(_Postage(game), 1)
        whole = QVBoxLayout(self)
        space_out(self, whole, QMargins(18, 12, 16, 14), 6)
        whole.addLayout(head, 1)
        whole.addWidget(Label(story))

    def paintEvent(self, event: QPaintEvent) -> None:
        paper = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            art = Sketch(painter)
            plain = theme.preferences().high_contrast
            art.fill(rounded(paper, theme.px(6)), QColor("white") if plain else IVORY)
            art.line(rounded(paper, theme.px(3), inset=theme.window_px(5)), "#70cb2a21", 1)


class _Postage(QWidget):
    """It takes whatever room the words leave."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        keep_fresh(self, lambda: self.setMinimumSize(theme.px(120), theme.px(56)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_game_scene(painter, QRectF(self.rect()), self._game)
