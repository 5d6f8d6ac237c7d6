"""A picture for the show, painted once for a size and a pixel ratio."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPixmap, QPixmapCache

from tablegui.ui.art.figures.strokes import GRID
from tablegui.ui.art.palette import IVORY
from tablegui.ui.art.pixmaps import Paint, blank, smooth_painter
from tablegui.ui.art.sketch import sketch
from tablegui.ui.table.scene.look import Look

# In table units.
_RIM = 2
_SHADOW_DROP = QPointF(1.5, 5.5)
_STICKER_MARGIN = 7
_SHADOW = QColor(0, 0, 0, 80)
_AROUND = ((1, 0), (0.7, 0.7), (0, 1), (-0.7, 0.7), (-1, 0), (-0.7, -0.7), (0, -1), (0.7, -0.7))


@dataclass(frozen=True)
class Cutout:
    # All that it shows.
    key: Hashable
    # In table units.
    width: float
    height: float
    coats: Sequence[Paint] = field(compare=False)
    # With a pale rim and a shadow, so that it stands out from cloth and cards alike.
    sticker: bool = False

    @property
    def size(self) -> QSizeF:
        return QSizeF(self.width, self.height)

    def pixmap(self, look: Look) -> QPixmap:
        *_, finished = self.painting(look)
        return finished

    def painting(self, look: Look) -> Iterator[QPixmap]:
        """Gives the picture after each short step of painting it. The last is finished."""
        name = f"cutout {hash((self, look.zoom, look.ratio, look.language))}"
        pixmap = QPixmap()
        if not QPixmapCache.find(name, pixmap):
            margin = _STICKER_MARGIN if self.sticker else 1
            pixmap = blank((self.size + QSizeF(2, 2) * margin) * look.zoom, look.ratio)
            for coat in self.coats:
                with smooth_painter(pixmap) as painter:
                    painter.scale(look.zoom, look.zoom)
                    painter.translate(margin, margin)
                    coat(painter, QRectF(QPointF(), self.size))
                yield pixmap
            if self.sticker:
                pixmap = _as_sticker(pixmap, look)
            QPixmapCache.insert(name, pixmap)
        yield pixmap


@cache
def drawing(
    draw: Callable[..., None], side: float, *manner: Hashable, sticker: bool = False
) -> Cutout:
    """One of `art.figures`, so many table units across."""

    def paint(painter: QPainter, rect: QRectF) -> None:
        with sketch(painter, rect, GRID, GRID) as art:
            draw(art, *manner)

    return Cutout((draw, manner), side, side, [paint], sticker)


def _as_sticker(plain: QPixmap, look: Look) -> QPixmap:
    rim, shadow = _silhouette(plain, IVORY), _silhouette(plain, _SHADOW)
    sticker = QPixmap(shadow)
    sticker.fill(QColor(0, 0, 0, 0))
    with QPainter(sticker) as painter:
        painter.drawPixmap(_SHADOW_DROP * look.zoom, shadow)
        for x, y in _AROUND:
            painter.drawPixmap(QPointF(x, y) * _RIM * look.zoom, rim)
        painter.drawPixmap(0, 0, plain)
    return sticker


def _silhouette(pixmap: QPixmap, colour: QColor) -> QPixmap:
    silhouette = pixmap.copy()
    with QPainter(silhouette) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(silhouette.rect(), colour)
    return silhouette
