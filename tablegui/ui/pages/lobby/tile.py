"""A game's picture tile."""

from functools import cached_property

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from tablegui.core.game import Game, Learnt
from tablegui.core.messages import cmsg, msg, verbatim
from tablegui.ui.art.sketch import Sketch, oval, rounded
from tablegui.ui.pages.facts import LEARNT_NAMES, SKILL_NAMES, players_and_minutes
from tablegui.ui.pages.lobby.button import Corner, LobbyButton
from tablegui.ui.pages.lobby.picture import LatePicture
from tablegui.ui.pages.lobby.words import CENTRED, RIGHT, write_in
from tablegui.ui.style import theme
from tablegui.ui.style.paint_queue import PaintQueue
from tablegui.ui.style.text import translate

# A tile's proportions, in pixels at its smallest.
WIDTH, HEIGHT = 200, 172
RADIUS = 12
_PICTURE = QRectF(5, 5, 190, 84)
_NAME = QRectF(11, 91, 178, 23)
_LINE = QRectF(11, 113, 180, 34)
_PIPS = QRectF(11, 149, 27, 17)
_LEARNT = QRectF(41, 149, 102, 17)
_MINUTES = QRectF(139, 149, 50, 17)
_RIBBON = QRectF(119, 66, 72, 20)
# Thirteen Chinese characters fit on a line.
_LINE_PIXELS = 13.8
_CORNER, _CORNER_INSET = 28, 5


class GameTile(LobbyButton):
    """A click plays. The corners mark a favourite and open the set-up form."""

    starred = Signal()
    set_up_wanted = Signal()

    def __init__(self, parent: QWidget, game: Game, paint_queue: PaintQueue) -> None:
        super().__init__(parent)
        self.game = game
        self.preset_id = ""
        self._name = game.name
        self._unfinished = False
        self._picture = LatePicture(self, paint_queue)

    @cached_property
    def star(self) -> Corner:
        star = Corner(self, "star")
        star.setCheckable(True)
        star.clicked.connect(self.starred)
        return star

    @cached_property
    def set_up(self) -> Corner:
        corner = Corner(self, "setup")
        corner.clicked.connect(self.set_up_wanted)
        return corner

    def describe(self, unfinished: bool, preset: tuple[str, str] | None) -> None:
        """With a preset's name and id, the tile stands for that."""
        game = self.game
        self._name, self.preset_id = (verbatim(preset[0]), preset[1]) if preset else (game.name, "")
        # The unfinished match may be by other rules.
        self._unfinished = unfinished = unfinished and not preset
        self.setAccessibleName(
            translate(msg("Continue {game}", game=game.name) if unfinished else self._name)
        )
        learnt, skill = LEARNT_NAMES[game.learnt], SKILL_NAMES[game.skill]
        facts = (game.line, learnt, players_and_minutes(game), skill)
        self.setAccessibleDescription(" · ".join(map(translate, facts)))
        self.update()

    def show_corners(self, favourite: bool) -> None:
        self.star.setChecked(favourite)
        self.star.name(msg("Favourite: {game}", game=self.game.name))
        self.set_up.name(msg("Players and house rules: {game}", game=self.game.name))
        self._place_corners()
        for corner in self.corners:
            corner.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_corners()

    def _place_corners(self) -> None:
        side, inset = (round(each * self.width() / WIDTH) for each in (_CORNER, _CORNER_INSET))
        for corner, left in zip(self.corners, (inset, self.width() - side - inset), strict=False):
            corner.setGeometry(left, inset, side, side)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        game, colours, zoom = self.game, theme.colours(), self.width() / WIDTH
        self.paint_mat(painter, RADIUS * zoom)
        self._picture.paint(painter, zoomed(_PICTURE, zoom), game.scene)
        ink = colours.bright_gold if self.lit else colours.text
        write_in(painter, zoomed(_NAME, zoom), self._name, 18 * zoom, ink, bold=True)
        write_in(painter, zoomed(_LINE, zoom), game.line, int(_LINE_PIXELS * zoom), colours.text)
        self._paint_pips(painter, zoomed(_PIPS, zoom))
        learnt, minutes = LEARNT_NAMES[game.learnt], msg("{minutes} min", minutes=game.minutes)
        write_in(painter, zoomed(_LEARNT, zoom), learnt, 12 * zoom, colours.muted)
        write_in(painter, zoomed(_MINUTES, zoom), minutes, 12 * zoom, colours.muted, RIGHT)
        if self._unfinished:
            self._paint_ribbon(painter, zoom)

    def _paint_pips(self, painter: QPainter, box: QRectF) -> None:
        art, gold, pitch = Sketch(painter), theme.colours().gold, box.width() / len(Learnt)
        for step in Learnt:
            pip = oval(box.left() + (step - 0.6) * pitch, box.center().y(), pitch * 0.31)
            art.edged(pip, gold if step <= self.game.learnt else "transparent", gold, pitch / 9)

    def _paint_ribbon(self, painter: QPainter, zoom: float) -> None:
        colours, box = theme.colours(), zoomed(_RIBBON, zoom)
        Sketch(painter).edged(rounded(box, box.height() / 2), colours.panel, colours.gold, zoom)
        word = cmsg("lobby", "Continue")
        write_in(painter, box, word, 13 * zoom, colours.bright_gold, CENTRED, bold=True)


def zoomed(box: QRectF, zoom: float) -> QRectF:
    return QRectF(box.topLeft() * zoom, box.size() * zoom)
