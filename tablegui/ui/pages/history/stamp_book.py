"""The stamp book: a red seal for each feat, each game tried, and each stop of the journey."""

from collections import deque
from functools import lru_cache, partial

from PySide6.QtCore import QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from tablegui.core.game import Game
from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.core.results import Feat
from tablegui.games.catalogue import GAMES
from tablegui.progress.island.journey import Journey
from tablegui.progress.island.stops import STOPS, Stop
from tablegui.storage.stamps import Stamps
from tablegui.ui.art.palette import INK, IVORY, font
from tablegui.ui.art.pixmaps import painted
from tablegui.ui.art.seal import paint_seal
from tablegui.ui.art.sketch import Sketch, rounded
from tablegui.ui.art.writing import band, square
from tablegui.ui.pages.history.island_seals import island_seals
from tablegui.ui.pages.history.words import day
from tablegui.ui.style import theme
from tablegui.ui.style.text import tr, translate
from tablegui.ui.widgets.controls import Choices
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.gallery import Cell, Gallery, write_line
from tablegui.ui.widgets.pictures import paint_still_life
from tablegui.ui.widgets.sheet import SheetPage

_LEFT = Qt.AlignmentFlag.AlignLeft
_TILTS = (-5, 3, -2, 5, -4, 2)
_SMALLEST_NOTE = 9


class StampBook(SheetPage):
    """Only a game's module knows its feats, so they are gathered one game to a frame."""

    play = Signal(Game)
    visit = Signal(Stop)

    def __init__(self, stamps: Stamps, journey: Journey) -> None:
        super().__init__()
        self._journey = journey
        self._stamps = stamps
        self._earned = 0
        self.feats = Gallery(msg("Great moments"), 280, 106)
        self.tried = Gallery(msg("Games tried"), 140, 132)
        self.island = island_seals(journey, self.visit.emit)
        self._pages = {"feats": self.feats, "tried": self.tried, "island": self.island}
        first = _first_page(stamps, journey)
        self.tabs = Choices(dict.fromkeys(self._pages, verbatim("")), first)
        self.tabs.chosen.connect(self._turn)
        for widget in (self.tabs, *self._pages.values()):
            self.body.addWidget(widget)
        self.body.setContentsMargins(16, 10, 8, 10)
        for game in GAMES:
            self._add(self.tried, game, None)
        # The games already played come first, since their seals are the ones to show off.
        self.waiting = deque(sorted(GAMES, key=lambda game: not stamps.earned(game)))
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._gather)
        self._timer.start()
        self._turn(first)
        keep_fresh(self, self._count)

    def _turn(self, to: str) -> None:
        for name, page in self._pages.items():
            page.setVisible(name == to)
        self.first_focus = self.tabs.buttons[to]

    def _gather(self) -> None:
        game = self.waiting.popleft()
        for feat in game.definition.feats:
            self._add(self.feats, game, feat)
            self._earned += bool(self._stamps.earned(game, feat))
        if not self.waiting:
            self._timer.stop()
            self._count()

    def _add(self, gallery: Gallery, game: Game, feat: Feat | None) -> None:
        when = self._stamps.earned(game, feat)
        paint = partial(_paint_feat, game, feat, when) if feat else partial(_paint_game, game, when)
        describe = partial(_describe, game, feat, when)
        gallery.add(Cell(paint, describe, partial(self.play.emit, game)))

    def _count(self) -> None:
        feats = "" if self.waiting else f"  {self._earned} / {self.feats.count()}"
        tried = sum(bool(self._stamps.earned(game)) for game in GAMES)
        self.tabs.buttons["feats"].setText(tr("Great moments") + feats)
        self.tabs.buttons["tried"].setText(tr("Games tried") + f"  {tried} / {len(GAMES)}")
        sealed = sum(map(self._journey.sealed, STOPS))
        self.tabs.buttons["island"].setText(tr("Round the island") + f"  {sealed} / {len(STOPS)}")


def _first_page(stamps: Stamps, journey: Journey) -> str:
    """One that has something to show, the rarest first."""
    if stamps.has_feats:
        return "feats"
    return "island" if any(map(journey.sealed, STOPS)) else "tried"


def _status(when: int | None) -> Message:
    return msg("Stamped on {day}", day=day(when)) if when else msg("No stamp yet")


def _describe(game: Game, feat: Feat | None, when: int | None) -> Message:
    if feat:
        return verbatim((feat.name, game.name, _status(when), feat.how))
    return verbatim((game.name, _status(when)))


def _paint_feat(game: Game, feat: Feat, when: int | None, painter: QPainter, box: QRectF) -> None:
    colours, pad = theme.colours(), theme.px(7)
    box = box.adjusted(pad, pad, -pad, -pad)
    paper = QRectF(box.left(), box.top(), box.height(), box.height())
    if when:
        Sketch(painter).fill(rounded(paper, pad), IVORY)
        _stamp(painter, paper.adjusted(pad, pad, -pad, -pad), translate(feat.name), when)
    else:
        painter.setPen(QPen(QColor(colours.disabled), theme.px(3) / 2, Qt.PenStyle.DashLine))
        painter.setBrush(QColor(colours.panel))
        painter.drawRoundedRect(paper.adjusted(1, 1, -1, -1), pad, pad)
        painter.setOpacity(0.35)
        paint_still_life(painter, paper.adjusted(pad, pad, -pad, -pad), game.picture)
        painter.setOpacity(1)
    words = box.adjusted(paper.width() + 1.5 * pad, 0, 0, 0)
    ink = colours.gold if when else colours.text
    write_line(painter, band(words, 0, 0.25, 0), translate(feat.name), 16, ink, _LEFT, bold=True)
    source = " · ".join([translate(game.name), *([day(when)] if when else [])])
    write_line(painter, band(words, 0.25, 0.46, 0), source, 12, colours.muted, _LEFT)
    painter.setPen(QColor(colours.text))
    _wrap(painter, band(words, 0.5, 1.04, 0), translate(feat.how), 13)


def _paint_game(game: Game, when: int | None, painter: QPainter, box: QRectF) -> None:
    colours = theme.colours()
    painter.setOpacity(1 if when else 0.35)
    paint_still_life(painter, band(box, 0.06, 0.62), game.picture)
    painter.setOpacity(1)
    write_line(painter, band(box, 0.63, 0.8), translate(game.name), 15, colours.text, bold=True)
    note = day(when) if when else tr("Not tried yet")
    write_line(painter, band(box, 0.8, 0.96), note, 12, colours.muted)
    if when:
        side = box.height() * 0.36
        seal = square(box.right() - side * 0.68, box.top() + box.height() * 0.44, side)
        Sketch(painter).fill(rounded(seal, side / 8, inset=2), INK)
        _stamp(painter, seal, translate(cmsg("seal", "Played")), when)


def _stamp(painter: QPainter, box: QRectF, text: str, when: int) -> None:
    """A little askew, as by hand."""
    seal = _seal(text, round(box.width()), painter.device().devicePixelRatioF())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.translate(box.center())
    painter.rotate(_TILTS[when % len(_TILTS)])
    painter.drawPixmap(square(0, 0, box.width()), seal, QRectF(seal.rect()))
    painter.restore()


@lru_cache(maxsize=128)
def _seal(text: str, side: int, ratio: float) -> QPixmap:
    # Twice as fine as the screen, to stay sharp when it is turned.
    return painted(QSize(side, side), 2 * ratio, partial(paint_seal, text=text))


def _wrap(painter: QPainter, box: QRectF, text: str, pixels: int) -> None:
    for size in range(pixels, _SMALLEST_NOTE - 1, -1):
        painter.setFont(font(theme.px(size)))
        if painter.boundingRect(box, Qt.TextFlag.TextWordWrap, text).height() <= box.height():
            break
    painter.drawText(box, Qt.TextFlag.TextWordWrap, text)
