"""A hand's points on their way to the plates, whose totals tick as they leave and land."""

from functools import partial
from math import pi, sin
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from tablegui.ui.art.chips import paint_chip
from tablegui.ui.art.festive import paint_black_mark, paint_coin, paint_teacup
from tablegui.ui.art.palette import GOLD, INK, IVORY
from tablegui.ui.art.pixmaps import painted
from tablegui.ui.style.text import translate
from tablegui.ui.table.layout.measures import modest
from tablegui.ui.table.layout.places import Layout
from tablegui.ui.table.result.summing import Payment, Sum, Unit, payments
from tablegui.ui.table.scene.look import Layer, Picture, box, text_width, write
from tablegui.ui.table.scene.motion import eased
from tablegui.ui.table.scene.table_scene import TableScene

# Milliseconds at the usual pace.
_FLIGHT, _BETWEEN_TOKENS, _BETWEEN_PAYMENTS, _POP = 620, 75, 60, 260
_MOST_TOKENS = 7
_TOKEN = {Unit.POINTS: 28, Unit.CHIPS: 32, Unit.PENALTIES: 28, Unit.CUPS: 44}
_CHIPS = (100, 50, 10)
_TAG_TEXT, _TAG_HEIGHT = 16, 22
_MARK_CLEARANCE = 8
_LOSS, _PENALTY = QColor("#b01e17"), QColor("#4b3560")


def shares(amount: int, unit: Unit) -> list[int]:
    """What each token is worth: one apiece for a few, and a modest handful for many."""
    tens = unit is Unit.CHIPS and amount % 10 == 0
    step = 10 if tens else 1
    count = min(amount // step, _MOST_TOKENS)
    each, over = divmod(amount // step, count)
    return [step * (each + (index < over)) for index in range(count)]


class Flight:
    """The tokens are widgets, so that they pass over the sheet rather than under it."""

    def __init__(self, table: QWidget, scene: TableScene) -> None:
        self._table, self._scene = table, scene
        self._tokens: list[QLabel] = []
        self._tags: dict[int, Picture] = {}
        self._totals: list[int] = []
        self._pictures: dict[int, QPixmap] = {}

    @property
    def under_way(self) -> bool:
        return self._scene.motion.is_moving(self)

    def launch(self, hand: Sum) -> None:
        self._totals = list(hand.view.round.start.scores)
        self._scene.plates.hold_scores(tuple(self._totals))
        owed = payments(hand.result.scores, hand.result.banker)
        chance, last = Random(hand.view.round.start.number), 0
        if self._scene.motion.pace:
            for turn, payment in enumerate(owed):
                for index, worth in enumerate(shares(payment.amount, hand.unit)):
                    delay = turn * _BETWEEN_PAYMENTS + index * _BETWEEN_TOKENS
                    self._throw(hand.unit, payment._replace(amount=worth), delay, chance)
                    last = max(last, delay)
        self.tag(hand, delay=_FLIGHT)
        sound = "pour" if hand.unit is Unit.CUPS else "chip"
        motion = self._scene.motion
        if owed:
            motion.run((self, "sound"), 0, lambda _: self._scene.sounded.emit(sound), _FLIGHT)
        motion.run(self, 0, lambda _: self._end(), last + _FLIGHT + 1)

    def tag(self, hand: Sum, delay: float = 0) -> None:
        """Pins each seat's gain or loss to its plate, where it stays while the result does."""
        for seat, score in enumerate(hand.result.scores):
            if score:
                tag = self._tags[seat] = Picture(self._scene, Layer.FLYING)
                self._scene.motion.run(tag, _POP, partial(self._pop, hand, seat), delay)

    def clear(self) -> None:
        for key in (self, (self, "sound"), *self._tags.values()):
            self._scene.motion.stop(key)
        while self._tags:
            self._tags.popitem()[1].remove()
        self._end()

    def _end(self) -> None:
        while self._tokens:
            token = self._tokens.pop()
            self._scene.motion.stop(token)
            token.hide()
            token.deleteLater()
        self._pictures.clear()
        self._scene.plates.hold_scores(None)

    def _throw(self, unit: Unit, payment: Payment, delay: float, chance: Random) -> None:
        token = QLabel(self._table)
        token.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._tokens.append(token)
        start, end = self._place_of(payment.payer), self._place_of(payment.payee)
        way = end - start
        # Each bows a little differently, and always in toward the middle, to stay on the table.
        bow = QPointF(way.y(), -way.x()) * chance.uniform(0.06, 0.2)
        if QPointF.dotProduct(bow, self._place_of(None) - (start + end) * 0.5) < 0:
            bow = -bow

        def step(progress: float) -> None:
            if token.isHidden():
                self._count(payment.payer, -payment.amount)
                token.setPixmap(self._picture(unit, payment.amount))
                token.resize(token.pixmap().deviceIndependentSize().toSize())
                token.show()
                token.raise_()
            half = QPointF(token.width(), token.height()) * 0.5
            along = progress * progress * (3 - 2 * progress)
            token.move((start + way * along + bow * sin(pi * along) - half).toPoint())
            if progress == 1:
                token.hide()
                self._count(payment.payee, payment.amount)

        self._scene.motion.run(token, _FLIGHT, step, delay)

    def _count(self, seat: int | None, amount: int) -> None:
        if seat is not None:
            self._totals[seat] += amount
            self._scene.plates.hold_scores(tuple(self._totals))

    def _place_of(self, seat: int | None) -> QPointF:
        assert self._scene.snapshot
        layout = self._scene.snapshot.layout
        rect = layout.middle if seat is None else layout.plates[seat]
        return rect.center() * self._scene.look.zoom

    def _picture(self, unit: Unit, worth: int) -> QPixmap:
        chip = next((each for each in _CHIPS if each <= worth), 1) if unit is Unit.CHIPS else 0
        if chip not in self._pictures:
            painters = {
                Unit.POINTS: paint_coin,
                Unit.CHIPS: lambda painter, rect: paint_chip(painter, rect, chip),
                Unit.PENALTIES: paint_black_mark,
                Unit.CUPS: paint_teacup,
            }
            look = self._scene.look
            side = round(_TOKEN[unit] * look.zoom)
            self._pictures[chip] = painted(QSizeF(side, side), look.ratio, painters[unit])
        return self._pictures[chip]

    def _pop(self, hand: Sum, seat: int, progress: float) -> None:
        tag = self._tags[seat]
        if tag.area.isEmpty():
            self._draw_tag(hand, seat)
        tag.setScale(1 if progress == 1 else eased(progress) + 0.35 * sin(pi * progress))

    def _draw_tag(self, hand: Sum, seat: int) -> None:
        assert self._scene.snapshot
        look = self._scene.look
        text = translate(hand.unit.change(hand.result.scores[seat]))
        size, height = _TAG_TEXT * modest(look.text), _TAG_HEIGHT * modest(look.text)
        width = max(1.5 * height, text_width(text, size, bold=True) + 14)
        rect = _tag_place(self._scene.snapshot.layout, seat, QSizeF(width, height))
        fill = GOLD if hand.merit(seat) > 0 else _PENALTY if hand.unit.unwanted else _LOSS

        def paint(painter: QPainter, whole: QRectF) -> None:
            box(painter, whole, height / 2, fill, IVORY, 1.4)
            write(painter, whole, text, size, INK if fill == GOLD else IVORY, bold=True)

        self._tags[seat].draw(look, rect, text, paint)


def _tag_place(layout: Layout, seat: int, size: QSizeF) -> QRectF:
    """Above the plate's right end, unless it hides less under it or on the brow of its face."""
    parts = layout.plate_parts[seat]
    above, under, brow = (QRectF(QPointF(), size) for _ in range(3))
    above.moveBottomRight(layout.plates[seat].topRight() + QPointF(2, 4))
    if above.left() < parts.face.center().x():
        # So long a tag would lie on the seat's mark.
        above.translate(0, -_MARK_CLEARANCE)
    under.moveTopRight(parts.panel.bottomRight() + QPointF(2, -4))
    brow.moveBottomLeft(parts.face.topLeft() + QPointF(0, size.height() / 3))
    for place in (above, brow):
        place.moveTop(max(place.top(), 2))
    to_be_read = [parts.words.adjusted(0, 4, 0, -4), *(slot.rect for slot in layout.slots.values())]

    def hidden(place: QRectF) -> float:
        overlaps = map(place.intersected, to_be_read)
        return sum(each.width() * each.height() for each in overlaps)

    at_the_bottom = parts.panel.bottom() > layout.middle.bottom() - size.height()
    return min((above, brow) if at_the_bottom else (above, under, brow), key=hidden)
