"""The lacquered dice cup (骰盅), and the dish on which it stands."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
)

CUP_ASPECT = 0.9

# The cup is drawn one unit high about x = 0, as a stack of ellipses from crown to mouth.
CROWN_Y, CROWN_RADIUS = 0.135, 0.285
MOUTH_Y, MOUTH_RADIUS = 0.79, 0.405
FORESHORTENING = 0.42

LACQUER = QColor("#8a1f1a")
GOLD = QColor("#d2ab58")
BLACK_LACQUER = QColor("#2b1512")


def paint_cup(painter: QPainter, rect: QRectF) -> None:
    """An upturned cup from the front and above, in a `rect` of the shape CUP_ASPECT."""
    rect = QRectF(rect)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.center().x(), rect.top())
    painter.scale(rect.width() / CUP_ASPECT, rect.height())
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 20))
    for layer in range(8):
        spread = 0.004 * layer
        shadow = _section(1).adjusted(-spread, -spread, spread, spread)
        painter.drawEllipse(shadow.translated(0.008, 0.01))
    painter.fillPath(_band(0, 1), _turned(LACQUER))
    painter.fillPath(_band(0.87, 1), _turned(BLACK_LACQUER))
    for top, bottom in ((0.1, 0.115), (0.14, 0.147), (0.8, 0.807), (0.835, 0.87), (0.985, 1)):
        painter.fillPath(_band(top, bottom), _turned(GOLD))
    _paint_coin(painter)
    _paint_gloss(painter)
    _paint_crown(painter)
    painter.restore()


def _section(depth: float) -> QRectF:
    """The cup's cross-section, from 0 at the crown to 1 at the mouth."""
    radius = CROWN_RADIUS + (MOUTH_RADIUS - CROWN_RADIUS) * depth
    y = CROWN_Y + (MOUTH_Y - CROWN_Y) * depth
    return QRectF(-radius, y - radius * FORESHORTENING, 2 * radius, 2 * radius * FORESHORTENING)


def _band(top: float, bottom: float, start: float = 180, sweep: float = 180) -> QPainterPath:
    """The wall between two depths: by default, all of it that faces the player."""
    path = QPainterPath()
    path.arcMoveTo(_section(top), start)
    path.arcTo(_section(top), start, sweep)
    path.arcTo(_section(bottom), start + sweep, -sweep)
    path.closeSubpath()
    return path


def _turned(colour: QColor) -> QBrush:
    """A colour as it looks round a cylinder that is lit from the left."""
    gradient = QLinearGradient(-MOUTH_RADIUS, 0, MOUTH_RADIUS, 0)
    gradient.setStops(
        [
            (0, colour.darker(200)),
            (0.3, colour.lighter(125)),
            (0.55, colour),
            (0.88, colour.darker(230)),
            (1, colour.darker(190)),
        ]
    )
    return QBrush(gradient)


def _paint_gloss(painter: QPainter) -> None:
    gloss = QLinearGradient(0, CROWN_Y, 0, 1)
    gloss.setStops([(0, QColor(255, 240, 225, 17)), (1, QColor(255, 240, 225, 3))])
    for sweep in (24, 19, 14, 10, 7, 4):
        painter.fillPath(_band(0, 1, 233 - sweep / 2, sweep), gloss)


def _paint_coin(painter: QPainter) -> None:
    """A gilt cash coin (金錢紋) between two curls of cloud."""
    painter.save()
    painter.translate(0, _section(0.47).bottom())
    painter.scale(1, 0.93)
    radius = 0.115
    coin = QPainterPath()
    coin.addEllipse(QPointF(0, 0), radius, radius)
    coin.addEllipse(QPointF(0, 0), radius + 0.022, radius + 0.022)
    coin.moveTo(radius, 0)
    for x, y in ((0, 1), (-1, 0), (0, -1), (1, 0)):
        tip = QPointF(x, y) * radius
        coin.cubicTo(coin.currentPosition() * 0.45, tip * 0.45, tip)
    for side in (-1, 1):
        coin.moveTo(side * 0.162, 0.01)
        coin.cubicTo(side * 0.21, 0.04, side * 0.285, 0, side * 0.28, -0.055)
        coin.cubicTo(side * 0.272, -0.105, side * 0.205, -0.085, side * 0.21, -0.04)
        coin.quadTo(side * 0.222, -0.018, side * 0.243, -0.045)
    painter.strokePath(coin, QPen(_turned(GOLD), 0.011, c=Qt.PenCapStyle.RoundCap))
    painter.restore()


def _paint_crown(painter: QPainter) -> None:
    crown = _section(0)
    lacquer = QLinearGradient(crown.topLeft(), crown.bottomRight())
    lacquer.setStops([(0, LACQUER.lighter(150)), (1, LACQUER.darker(115))])
    painter.setBrush(lacquer)
    painter.setPen(QPen(LACQUER.lighter(160), 0.007))
    painter.drawEllipse(crown)
    inset = 0.05
    painter.setBrush(QColor(30, 0, 0, 45))
    painter.setPen(QPen(GOLD, 0.006))
    painter.drawEllipse(
        crown.adjusted(inset, inset * FORESHORTENING, -inset, -inset * FORESHORTENING)
    )


def paint_mat(painter: QPainter, rect: QRectF) -> None:
    """A round lacquer dish lined with velvet, seen aslant, with its shadow inside `rect`."""
    rect = QRectF(rect)
    unit = min(rect.width(), rect.height()) / 100
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def ring(inset: float, drop: float = 0.0) -> QPainterPath:
        area = rect.adjusted(inset * unit, (inset + 3) * unit, -inset * unit, -(inset + 3) * unit)
        path = QPainterPath()
        # A little fuller than an ellipse, to hold the corners of two lines of dice.
        # A long dish has the same ends, and straight sides between them.
        across = min(area.width() * 0.41, area.height() * 0.66)
        path.addRoundedRect(area.translated(0, drop * unit), across, area.height() * 0.45)
        return path

    for layer in range(5):
        painter.fillPath(ring(0.5 * layer, drop=2.9), QColor(0, 0, 0, 22))
    painter.fillPath(ring(1, drop=2.6), BLACK_LACQUER.darker(150))
    rim = QLinearGradient(rect.topLeft(), rect.bottomRight())
    rim.setStops(
        [(0, BLACK_LACQUER.lighter(290)), (0.5, BLACK_LACQUER.lighter(150)), (1, BLACK_LACQUER)]
    )
    painter.fillPath(ring(1), rim)
    painter.strokePath(ring(1.4), QPen(GOLD, 0.9 * unit))
    velvet = QRadialGradient(rect.center(), max(rect.width(), rect.height()) * 0.5)
    velvet.setStops([(0, QColor("#2f4a72")), (1, QColor("#16233b"))])
    lining = ring(5)
    painter.fillPath(lining, velvet)
    painter.save()
    painter.setClipPath(lining, Qt.ClipOperation.IntersectClip)
    for width in (3, 6, 9):
        painter.strokePath(ring(5, drop=1.5), QPen(QColor(0, 0, 0, 32), width * unit))
    painter.restore()
    painter.strokePath(lining, QPen(GOLD.darker(135), 0.6 * unit))
    painter.restore()
