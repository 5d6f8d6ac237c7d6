"""The traditional Sic Bo layout, printed in gold on red cloth, with the chips on its boxes."""

from functools import cache, partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.pieces import FACES
from tablegui.games.dice.sic_bo.boxes import BIG, BOXES, SMALL, Box, Kind, true_odds
from tablegui.games.dice.sic_bo.rules import CHIPS
from tablegui.games.dice.sic_bo.table import Cloth, Layout, Stake, cloth_of
from tablegui.ui.art.chips import paint_chip
from tablegui.ui.art.dice import paint_die_face
from tablegui.ui.art.palette import GOLD, INK, IVORY, faded
from tablegui.ui.art.pixmaps import paint_kept
from tablegui.ui.art.portraits import paint_portrait
from tablegui.ui.art.sketch import Sketch, downward, lettering, oval, rounded
from tablegui.ui.art.writing import band, square, write
from tablegui.ui.style.text import language, translate
from tablegui.ui.table.props.art import CARD_WIDTH, Pen, PropArt

_BORDER = 8
# Down the front cloth: totals, pairs and faces.
_FRONT_HEIGHTS = (92, 124, 73)
# Across a side cloth, from the outside in: Small or Big, doubles and triples.
_SIDE_WIDTHS = (154, 165, 120)
# Across the foot: three faces, any triple, and three more faces.
_FOOT_WIDTHS = (1, 1, 1, 2.1, 1, 1, 1)

_CLOTH = ("#7d1c1a", "#5a1214")
_TINTS = {Kind.SMALL: "#1d4670", Kind.BIG: "#a52a20", Kind.ANY_TRIPLE: "#14513e"}
_LIGHT = ("#fff3c4", "#e9bd55")
_ODDS, _LARGEST_ODDS = 26, 37
_CHIP = 56
_MARKER = 44
_TALLEST_STACK = 4
# A lost bet stays in sight, to explain the score.
_LOST_OPACITY = 0.4


def _of_kind(kind: Kind, cloth: Cloth) -> list[Box]:
    return [box for box in BOXES if box.kind is kind and cloth_of(box) is cloth]


def _whole(cloth: Cloth) -> QRectF:
    return QRectF(QPointF(), QSizeF(*cloth.size) * CARD_WIDTH)


def _printed(cloth: Cloth) -> QRectF:
    return _whole(cloth).adjusted(_BORDER, _BORDER, -_BORDER, -_BORDER)


def _across(area: QRectF, widths: tuple[float, ...]) -> list[QRectF]:
    unit = area.width() / sum(widths)
    return [
        QRectF(area.left() + unit * sum(widths[:index]), area.top(), unit * width, area.height())
        for index, width in enumerate(widths)
    ]


def _down(area: QRectF, heights: tuple[float, ...]) -> list[QRectF]:
    unit = area.height() / sum(heights)
    return [
        QRectF(area.left(), area.top() + unit * sum(heights[:index]), area.width(), unit * height)
        for index, height in enumerate(heights)
    ]


def _side_places(cloth: Cloth) -> dict[Kind, list[QRectF]]:
    if cloth is Cloth.LOW:
        even, doubles, triples = _across(_printed(cloth), _SIDE_WIDTHS)
    else:
        triples, doubles, even = _across(_printed(cloth), _SIDE_WIDTHS[::-1])
    thirds = (1, 1, 1)
    return {
        Kind.SMALL if cloth is Cloth.LOW else Kind.BIG: [even],
        Kind.DOUBLE: _across(doubles, thirds),
        Kind.TRIPLE: _down(triples, thirds),
    }


def _front_places(cloth: Cloth) -> dict[Kind, list[QRectF]]:
    totals, pairs, foot = _down(_printed(cloth), _FRONT_HEIGHTS)
    faces = _across(foot, _FOOT_WIDTHS)
    middle = faces.pop(len(faces) // 2)
    return {
        Kind.TOTAL: _across(totals, (1,) * len(_of_kind(Kind.TOTAL, cloth))),
        Kind.PAIR: _across(pairs, (1,) * len(_of_kind(Kind.PAIR, cloth))),
        Kind.FACE: faces,
        Kind.ANY_TRIPLE: [middle],
    }


@cache
def _cells(cloth: Cloth) -> dict[Box, QRectF]:
    places = _front_places(cloth) if cloth is Cloth.FRONT else _side_places(cloth)
    return {
        box: cell
        for kind, cells in places.items()
        for box, cell in zip(_of_kind(kind, cloth), cells, strict=True)
    }


def _print_die(painter: QPainter, rect: QRectF, face: int) -> None:
    paint_kept(painter, rect, (__name__, face), partial(paint_die_face, face=face))


def _print(art: Sketch, pen: Pen, box: Box, cell: QRectF, lit: bool) -> None:
    """What is printed in a box: its dice or its name, and what it pays."""
    painter = art.painter
    plain, accent = (INK, QColor(_CLOTH[0])) if lit else (IVORY, GOLD)
    x, y = cell.center().x(), cell.center().y()
    odds, odds_place = f"×{box.odds}", band(cell, 0.76, 0.97)
    more = pen.grown(_ODDS, _LARGEST_ODDS) - _ODDS
    match box.kind:
        case Kind.SMALL | Kind.BIG:
            sign = lettering("小" if box == SMALL else "大", serif=True)
            # The top is left clear for the opponents' bets, most of which go here.
            art.fit(sign, band(cell, 0.15, 0.5), accent)
            span = cmsg("sic bo", "Big 11–17") if box == BIG else cmsg("sic bo", "Small 4–10")
            pen.write(painter, band(cell, 0.53, 0.69), translate(span), 26, plain, bold=True)
            # Enlarged, they move over to stay clear of the player's chips.
            odds_place.translate(more, 0)
        case Kind.ANY_TRIPLE:
            words, examples = _across(cell.adjusted(6, 0, -6, 0), (1, 2.5))
            name = translate(box.name)
            pen.write(painter, band(words, 0.05, 0.55), name, 27, plain, bold=True, most=31)
            odds_place = band(words, 0.52, 0.95)
            write(painter, examples, "–", _ODDS, plain, bold=True)
            for face, side in ((FACES[0], -1), (FACES[-1], 1)):
                for step in (-1, 0, 1):
                    middle = examples.center().x() + side * 58 + step * 32
                    _print_die(painter, square(middle, y, 30), face)
        case Kind.DOUBLE | Kind.PAIR:
            side = 45 if box.kind is Kind.DOUBLE else 42
            middle = band(cell, 0.02, 0.78).center().y() - more * 0.2
            for face, step in zip(box.numbers, (-1, 1), strict=True):
                _print_die(painter, square(x, middle + step * side * 0.53, side), face)
        case Kind.TRIPLE:
            for face, step in zip(box.numbers, (-1, 0, 1), strict=True):
                _print_die(painter, square(x + step * 37, y - 13, 35), face)
            odds_place = band(cell, 0.6, 0.95)
        case Kind.TOTAL:
            write(painter, band(cell, 0.02, 0.6), str(box.numbers[0]), 47, plain, bold=True)
            odds_place = band(cell, 0.62, 0.95)
        case Kind.FACE:
            _print_die(painter, square(cell.left() + 38, y, 54), box.numbers[0])
            odds, odds_place = "×1–3", cell.adjusted(68, 0, -5, 0)
    # Figures sit low in their line, so they grow upward.
    odds_place.translate(0, -more * 0.2)
    pen.write(painter, odds_place, odds, _ODDS, accent, bold=True, most=_LARGEST_ODDS)


def _print_cloth(painter: QPainter, whole: QRectF, cloth: Cloth, pen: Pen) -> None:
    art = Sketch(painter)
    art.edged(
        rounded(whole, 14, inset=2), downward(0, whole.height(), *_CLOTH), GOLD.darker(150), 3
    )
    for box, cell in _cells(cloth).items():
        if box.kind in _TINTS:
            painter.fillRect(cell, QColor(_TINTS[box.kind]))
        _print(art, pen, box, cell, lit=False)
    _rule(art, cloth)


def _rule(art: Sketch, cloth: Cloth) -> None:
    for cell in _cells(cloth).values():
        art.line(rounded(cell, 0), GOLD.darker(125), 1.5)
    art.line(rounded(_printed(cloth), 4), GOLD, 3)


class SicBoLayoutArt(PropArt[Layout]):
    duration = 280

    def paint(self, painter: QPainter, progress: float) -> None:
        art, whole, cloth = Sketch(painter), self.rect, self.prop.cloth
        printed = (cloth, language(), self.pen)
        paint_kept(painter, whole, printed, partial(_print_cloth, cloth=cloth, pen=self.pen))
        if self.prop.faces:
            painter.setOpacity(1 if self.previous.faces else progress)
            verdict = (printed, self.prop.faces, self.prop.triples_lose)
            paint_kept(painter, whole, verdict, self._paint_verdict)
            painter.setOpacity(1)
        for stake in sorted(self.prop.stakes, key=lambda stake: stake.seat == self.prop.viewer):
            self._paint_stake(art, stake, progress)

    def _gain(self, box: Box) -> int:
        """What a chip there has won, or 0 before the cover lifts."""
        return box.gain(self.prop.faces, self.prop.triples_lose) if self.prop.faces else 0

    def _paint_verdict(self, painter: QPainter, _all: QRectF) -> None:
        """Lights the boxes that have won, and darkens the rest."""
        art = Sketch(painter)
        for box, cell in _cells(self.prop.cloth).items():
            if self._gain(box) > 0:
                art.fill(rounded(cell, 0), downward(cell.top(), cell.bottom(), *_LIGHT))
                _print(art, self.pen, box, cell, lit=True)
            else:
                painter.fillRect(cell, faded(INK, 0.42))
        _rule(art, self.prop.cloth)

    def _paint_stake(self, art: Sketch, stake: Stake, progress: float) -> None:
        chips, opacity, drop = stake.chips, 1.0, 0.0
        if self.prop.paid:
            settled = 1 if self.previous.paid else progress
            if (gain := self._gain(stake.box)) > 0:
                chips += round(stake.chips * gain * settled / CHIPS[0]) * CHIPS[0]
            else:
                opacity = 1 - (1 - _LOST_OPACITY) * settled
        elif stake not in self.previous.stakes:
            drop = 16 * (1 - progress)
        art.painter.setOpacity(opacity)
        cell = _cells(self.prop.cloth)[stake.box].translated(0, -drop)
        if stake.seat == self.prop.viewer:
            _paint_stack(art, stake.box, cell, chips)
        else:
            self._paint_marker(art, stake, cell)
        art.painter.setOpacity(1)

    def _paint_marker(self, art: Sketch, stake: Stake, cell: QRectF) -> None:
        """An opponent's bet is its largest chip with their portrait, where it hides the least."""
        prop = self.prop
        rivals = [s.seat for s in prop.stakes if s.box == stake.box and s.seat != prop.viewer]
        step = min(_MARKER, (cell.width() - _MARKER - 2) / max(1, len(rivals) - 1))
        x = cell.right() - _MARKER / 2 - 1 - step * rivals.index(stake.seat)
        y = cell.top() + _MARKER / 2 + 1
        if stake.box.kind in (Kind.TOTAL, Kind.PAIR, Kind.DOUBLE):
            x += 2
            y = cell.bottom() - _MARKER / 2 + 6
        art.fill(oval(x + 1, y + 3, _MARKER / 2 + 1), faded(INK, 0.55))
        largest = max(chip for chip in CHIPS if chip <= stake.chips)
        paint_chip(art.painter, square(x, y, _MARKER), largest)
        portrait = self.portraits[stake.seat]
        paint_portrait(art.painter, square(x, y, _MARKER * 0.74), portrait)

    def boxes(self) -> dict[int, QRectF]:
        cells = _cells(self.prop.cloth)
        return {position: cells[box] for position, box in enumerate(BOXES) if box in cells}

    def box_tip(self, position: int) -> Message:
        box = BOXES[position]
        odds = true_odds(box, self.prop.triples_lose)
        stakes = tuple(
            msg("{name} {stake}", name=self.names[stake.seat], stake=stake.chips)
            for stake in self.prop.stakes
            if stake.box == box
        )
        return msg("{odds}. Staked: {stakes}", odds=odds, stakes=stakes) if stakes else odds

    def summary(self) -> Message:
        own = tuple(
            msg("{name} {stake}", name=stake.box.name, stake=stake.chips)
            for stake in self.prop.stakes
            if stake.seat == self.prop.viewer
        )
        return (
            msg("Your bets: {bets}", bets=own)
            if own
            else msg("You have no chips on this part of the layout")
        )


def _paint_stack(art: Sketch, box: Box, cell: QRectF, chips: int) -> None:
    """The player's own chips, with their sum on the top one."""
    x, y = cell.left() + _CHIP / 2 + 1, cell.bottom() - _CHIP / 2 - 1
    if box.kind in (Kind.TOTAL, Kind.PAIR):
        # Low in the box, so that what it is on can still be read.
        y += 10
    if box.kind in (Kind.FACE, Kind.TRIPLE):
        x, y = cell.right() - _CHIP / 2 - _MARKER, cell.center().y()
    stack, left = [], chips
    for value in reversed(CHIPS):
        count, left = divmod(left, value)
        stack += [value] * min(count, _TALLEST_STACK)
    art.fill(oval(x + 2, y + 3, _CHIP / 2 + 1), faded(INK, 0.55))
    beneath = stack[: min(len(stack), _TALLEST_STACK) - 1]
    for height, value in enumerate([*beneath, chips]):
        paint_chip(art.painter, square(x, y - 4 * height, _CHIP), value)
