"""A game's picture tile."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from tablegui.core.game import Game
from tablegui.core.messages import cmsg, msg, verbatim
from tablegui.ui.art.cards import DeckStyle
from tablegui.ui.art.palette import faded, font
from tablegui.ui.art.pieces import deck_style
from tablegui.ui.art.pixmaps import paint_kept
from tablegui.ui.art.sketch import Sketch, downward, rounded
from tablegui.ui.art.writing import write
from tablegui.ui.pages.facts import SKILL_NAMES, players_and_minutes
from tablegui.ui.pages.lobby.button import LobbyButton
from tablegui.ui.style import theme
from tablegui.ui.style.paint_queue import PaintQueue
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.glyphs import paint_glyph
from tablegui.ui.widgets.pictures import still_life

# A tile's proportions, in pixels at its smallest.
WIDTH, HEIGHT = 172, 184
_PICTURE = QRectF(4, 12, 164, 102)
_NAME = QRectF(8, 115, 156, 26)
_FACTS = QRectF(8, 140, 156, 18)
_SKILL = QRectF(8, 159, 156, 18)
_CORNER = 30
_PIP_PITCH = 9
_CENTRED = Qt.AlignmentFlag.AlignCenter


class _Corner(LobbyButton):
    """The star or the set-up button."""

    def __init__(self, tile: QWidget, glyph: str) -> None:
        super().__init__(tile)
        self._glyph = glyph

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, side = theme.colours(), self.width()
        box = QRectF(self.rect())
        lit = self.underMouse() or self.hasFocus()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if lit:
                painter.setPen(QPen(QColor("white" if self.hasFocus() else colours.gold), 1.5))
                painter.setBrush(QColor(colours.panel))
                painter.drawEllipse(box.adjusted(1, 1, -1, -1))
            elif not (self.isChecked() or theme.preferences().high_contrast):
                painter.setOpacity(0.7)
            ink = colours.gold if lit or self.isChecked() else colours.muted
            inset = side * 0.18
            box.adjust(inset, inset, -inset, -inset)
            paint = partial(paint_glyph, name=self._glyph, ink=ink, filled=self.isChecked())
            paint_kept(painter, box, (self._glyph, ink, self.isChecked()), paint)


class _Mat(NamedTuple):
    """What lies under a tile's picture and words."""

    colours: theme.Colours
    high_contrast: bool
    lit: bool
    focused: bool

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colours, black = self.colours, QColor("black")
        mat = rounded(rect, 12 * rect.width() / WIDTH, inset=1.5)
        art = Sketch(painter)
        if self.high_contrast:
            art.edged(mat, colours.panel, colours.line, 1.5)
        else:
            top = faded(black, 0.08 if self.lit else 0.2)
            shade = downward(0, rect.height(), top, faded(black, 0.56))
            art.edged(mat, shade, faded(QColor(colours.gold), 0.3), 1)
        if self.lit:
            art.line(mat, "white" if self.focused else colours.gold, 3 if self.focused else 2)


class GameTile(LobbyButton):
    """A click plays. The corners mark a favourite and open the set-up form."""

    def __init__(self, parent: QWidget, game: Game, paint_queue: PaintQueue) -> None:
        super().__init__(parent)
        self.game = game
        self.preset_id = ""
        self._name = game.name
        self._unfinished = False
        self._paint_queue = paint_queue
        self._picture = QPixmap()
        self._pictured_as: object = None
        self.star = _Corner(self, "star")
        self.star.setCheckable(True)
        self.set_up = _Corner(self, "setup")

    def describe(self, unfinished: bool, favourite: bool, preset: tuple[str, str] | None) -> None:
        """With a preset's name and id, the tile stands for that."""
        game = self.game
        self._name, self.preset_id = (verbatim(preset[0]), preset[1]) if preset else (game.name, "")
        # The unfinished match may be by other rules.
        self._unfinished = unfinished = unfinished and not preset
        self.star.setChecked(favourite)
        self.setAccessibleName(
            translate(msg("Continue {game}", game=game.name) if unfinished else self._name)
        )
        facts = (players_and_minutes(game), SKILL_NAMES[game.skill])
        self.setAccessibleDescription(" · ".join(map(translate, facts)))
        for corner, name in (
            (self.star, msg("Favourite: {game}", game=game.name)),
            (self.set_up, msg("Players and house rules: {game}", game=game.name)),
        ):
            corner.setAccessibleName(translate(name))
            corner.setToolTip(translate(name))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = round(_CORNER * self.width() / WIDTH)
        self.star.setGeometry(3, 3, side, side)
        self.set_up.setGeometry(self.width() - side - 3, 3, side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = self.width() / WIDTH
        lit = self.underMouse() or self.hasFocus()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            mat = _Mat(theme.colours(), theme.preferences().high_contrast, lit, self.hasFocus())
            paint_kept(painter, QRectF(self.rect()), mat, mat.paint)
            box = _zoomed(_PICTURE, zoom).toRect()
            box.translate(0, -3 if lit else 0)
            if self._pictured_as == self._picture_wanted():
                painter.drawPixmap(box.topLeft(), self._picture)
            else:
                painter.drawPixmap(box, self._picture)
                self._paint_queue.ask(self, self._paint_picture)
            colours = theme.colours()
            ink = QColor(colours.bright_gold if lit else colours.text)
            write(painter, _zoomed(_NAME, zoom), translate(self._name), 18 * zoom, ink, bold=True)
            facts = translate(players_and_minutes(self.game))
            write(painter, _zoomed(_FACTS, zoom), facts, 13 * zoom, QColor(colours.muted))
            self._paint_skill(painter, zoom)
            if self._unfinished:
                self._paint_ribbon(painter, zoom)

    def _picture_wanted(self) -> tuple[int, int, float, DeckStyle]:
        box = _zoomed(_PICTURE, self.width() / WIDTH).toRect()
        return box.width(), box.height(), self.devicePixelRatioF(), deck_style(theme.preferences())

    def _paint_picture(self) -> None:
        self._pictured_as = wanted = self._picture_wanted()
        self._picture = still_life(self.game.picture, *wanted)
        self.update()

    def _paint_skill(self, painter: QPainter, zoom: float) -> None:
        box, name = _zoomed(_SKILL, zoom), translate(SKILL_NAMES[self.game.skill])
        painter.setFont(font(12 * zoom))
        pips, pitch = len(SKILL_NAMES) - 1, _PIP_PITCH * zoom
        pips_width = (pips + 0.5) * pitch
        left = box.center().x() - (pips_width + painter.fontMetrics().horizontalAdvance(name)) / 2
        box.setLeft(left + pips_width)
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, name)
        gold = QColor(theme.colours().gold)
        painter.setPen(QPen(gold, zoom))
        for pip in range(pips):
            painter.setBrush(gold if pip < self.game.skill else Qt.GlobalColor.transparent)
            centre = QPointF(left + (pip + 0.4) * pitch, box.center().y() + zoom / 2)
            painter.drawEllipse(centre, pitch * 0.31, pitch * 0.31)

    def _paint_ribbon(self, painter: QPainter, zoom: float) -> None:
        colours, word = theme.colours(), translate(cmsg("lobby", "Continue"))
        painter.setFont(font(13 * zoom, bold=True))
        box = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(word) + 24 * zoom, 22 * zoom)
        box.moveCenter(QPointF(self.width() / 2, (_PICTURE.bottom() - 12) * zoom))
        Sketch(painter).edged(rounded(box, box.height() / 2), colours.gold, colours.on_gold, zoom)
        painter.setPen(QColor(colours.on_gold))
        painter.drawText(box, _CENTRED, word)


def _zoomed(box: QRectF, zoom: float) -> QRectF:
    return QRectF(box.topLeft() * zoom, box.size() * zoom)
