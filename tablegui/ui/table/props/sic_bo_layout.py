"""The traditional Sic Bo layout, printed in gold on red cloth, with the chips on its boxes."""

from functools import cache, partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.pieces import FACES
from tablegui.games.dice.sic_bo.boxes import BIG, BOXES, SMALL, Box, Kind, true_odds
from tablegui.games.dice.sic_bo.rules import CHIPS
from tablegui.games.dice.sic_bo.table import Layout, Stake
from tablegui.ui.art.chips import paint_chip
from tablegui.ui.art.dice import paint_die_face
from tablegui.ui.art.palette import GOLD, INK, IVORY, faded
from tablegui.ui.art.pixmaps import paint_kept
from tablegui.ui.art.portraits import paint_portrait
from tablegui.ui.art.sketch import Sketch, downward, lettering, oval, rounded
from tablegui.ui.art.writing import band, square, write
from tablegui.ui.style.text import language, translate
from tablegui.ui.table.props.art import PropArt

# The layout is drawn on a grid of this size, whatever its rectangle.
_WIDTH, _HEIGHT = 1130, 460
_BORDER = 10
_PRINTED = QRectF(_BORDER, _BORDER, _WIDTH - 2 * _BORDER, _HEIGHT - 2 * _BORDER)
_ROW_HEIGHTS = (174, 84, 114, 68)
# Across the top: Small, doubles, triples, any triple, and the same again in mirror image.
_TOP_WIDTHS = (150, 180, 125, 120, 125, 180, 150)

_CLOTH = ("#7d1c1a", "#5a1214")
_TINTS = {Kind.SMALL: "#1d4670", Kind.BIG: "#a52a20", Kind.ANY_TRIPLE: "#14513e"}
_LIGHT = ("#fff3c4", "#e9bd55")
_CHIP = 60
_MARKER = 36
_TALLEST_STACK = 4


def _of_kind(kind: Kind) -> list[Box]:
    return [box for box in BOXES if box.kind is kind]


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


@cache
def _cells() -> dict[Box, QRectF]:
    top, totals, pairs, faces = _down(_PRINTED, _ROW_HEIGHTS)
    small, low_doubles, low_triples, middle, high_triples, high_doubles, big = _across(
        top, _TOP_WIDTHS
    )
    thirds = (1, 1, 1)
    places = {
        Kind.SMALL: [small],
        Kind.BIG: [big],
        Kind.ANY_TRIPLE: [middle],
        Kind.DOUBLE: _across(low_doubles, thirds) + _across(high_doubles, thirds),
        Kind.TRIPLE: _down(low_triples, thirds) + _down(high_triples, thirds),
    }
    for kind, row in ((Kind.TOTAL, totals), (Kind.PAIR, pairs), (Kind.FACE, faces)):
        places[kind] = _across(row, (1,) * len(_of_kind(kind)))
    return {
        box: cell
        for kind, cells in places.items()
        for box, cell in zip(_of_kind(kind), cells, strict=True)
    }


def _print_die(painter: QPainter, rect: QRectF, face: int) -> None:
    paint_kept(painter, rect, (__name__, face), partial(paint_die_face, face=face))


def _print(art: Sketch, box: Box, cell: QRectF, lit: bool) -> None:
    """What is printed in a box: its dice or its name, and what it pays."""
    painter = art.painter
    plain, accent = (INK, QColor(_CLOTH[0])) if lit else (IVORY, GOLD)
    x, y = cell.center().x(), cell.center().y()
    odds, odds_place = f"×{box.odds}", band(cell, 0.76, 0.97)
    match box.kind:
        case Kind.SMALL | Kind.BIG:
            sign = lettering("小" if box == SMALL else "大", serif=True)
            # The top is left clear for the opponents' bets, most of which go here.
            art.fit(sign, band(cell, 0.22, 0.52), accent)
            span = cmsg("sic bo", "Big 11–17") if box == BIG else cmsg("sic bo", "Small 4–10")
            write(painter, band(cell, 0.52, 0.68), translate(span), 23, plain, bold=True)
        case Kind.ANY_TRIPLE:
            write(painter, band(cell, 0.02, 0.22), translate(box.name), 21, plain, bold=True)
            for face in FACES:
                column, row = divmod(face - 1, 3)
                for step in (-1, 0, 1):
                    left = x + (column - 0.5) * 62 + step * 18.5
                    _print_die(painter, square(left, y - 28 + row * 27, 18), face)
        case Kind.DOUBLE | Kind.PAIR:
            side = 43 if box.kind is Kind.DOUBLE else 37
            middle = band(cell, 0.02, 0.79).center().y()
            for face, step in zip(box.numbers, (-1, 1), strict=True):
                _print_die(painter, square(x, middle + step * side * 0.54, side), face)
            odds_place = band(cell, 0.78, 0.97)
        case Kind.TRIPLE:
            for face, step in zip(box.numbers, (-1, 0, 1), strict=True):
                _print_die(painter, square(x + step * 33, y - 9, 31), face)
            odds_place = band(cell, 0.63, 0.96)
        case Kind.TOTAL:
            write(painter, band(cell, 0.04, 0.64), str(box.numbers[0]), 39, plain, bold=True)
            odds_place = band(cell, 0.64, 0.95)
        case Kind.FACE:
            _print_die(painter, square(cell.left() + 40, y, 48), box.numbers[0])
            odds, odds_place = "×1 ×2 ×3", cell.adjusted(70, 0, -8, 0)
    write(painter, odds_place, odds, 17 if box.kind is Kind.TRIPLE else 19, accent, bold=True)


def _print_layout(painter: QPainter, whole: QRectF) -> None:
    art = Sketch(painter)
    art.edged(rounded(whole, 14, inset=2), downward(0, _HEIGHT, *_CLOTH), GOLD.darker(150), 3)
    for box, cell in _cells().items():
        if box.kind in _TINTS:
            painter.fillRect(cell, QColor(_TINTS[box.kind]))
        _print(art, box, cell, lit=False)
    _rule(art)


def _rule(art: Sketch) -> None:
    for cell in _cells().values():
        art.line(rounded(cell, 0), GOLD.darker(125), 1.5)
    art.line(rounded(_PRINTED, 4), GOLD, 3)


class SicBoLayoutArt(PropArt[Layout]):
    duration = 280

    def paint(self, painter: QPainter, progress: float) -> None:
        painter.save()
        painter.translate(self.rect.topLeft())
        painter.scale(self.rect.width() / _WIDTH, self.rect.height() / _HEIGHT)
        art = Sketch(painter)
        whole = QRectF(0, 0, _WIDTH, _HEIGHT)
        paint_kept(painter, whole, (__name__, language()), _print_layout)
        if self.prop.faces:
            painter.setOpacity(1 if self.previous.faces else progress)
            verdict = (__name__, language(), self.prop.faces, self.prop.triples_lose)
            paint_kept(painter, whole, verdict, self._paint_verdict)
            painter.setOpacity(1)
        for stake in sorted(self.prop.stakes, key=lambda stake: stake.seat == self.prop.viewer):
            self._paint_stake(art, stake, progress)
        painter.restore()

    def _gain(self, box: Box) -> int:
        """What a chip there has won, or 0 before the cover lifts."""
        return box.gain(self.prop.faces, self.prop.triples_lose) if self.prop.faces else 0

    def _paint_verdict(self, painter: QPainter, _whole: QRectF) -> None:
        """Lights the boxes that have won, and darkens the rest."""
        art = Sketch(painter)
        for box, cell in _cells().items():
            if self._gain(box) > 0:
                art.fill(rounded(cell, 0), downward(cell.top(), cell.bottom(), *_LIGHT))
                _print(art, box, cell, lit=True)
            else:
                painter.fillRect(cell, faded(INK, 0.42))
        _rule(art)

    def _paint_stake(self, art: Sketch, stake: Stake, progress: float) -> None:
        chips, opacity, drop = stake.chips, 1.0, 0.0
        if self.prop.paid:
            settled = 1 if self.previous.paid else progress
            if (gain := self._gain(stake.box)) > 0:
                chips += round(stake.chips * gain * settled / CHIPS[0]) * CHIPS[0]
            else:
                opacity, drop = 1 - settled, 40 * settled
        elif stake not in self.previous.stakes:
            drop = 16 * (1 - progress)
        art.painter.setOpacity(opacity)
        cell = _cells()[stake.box].translated(0, -drop)
        if stake.seat == self.prop.viewer:
            _paint_stack(art, stake.box, cell, chips)
        else:
            self._paint_marker(art, stake, cell)
        art.painter.setOpacity(1)

    def _paint_marker(self, art: Sketch, stake: Stake, cell: QRectF) -> None:
        """An opponent's bet is a chip with their portrait, along the top of the box."""
        prop = self.prop
        rivals = [s.seat for s in prop.stakes if s.box == stake.box and s.seat != prop.viewer]
        step = min(_MARKER, (cell.width() - _MARKER - 2) / max(1, len(rivals) - 1))
        x = cell.right() - _MARKER / 2 - 1 - step * rivals.index(stake.seat)
        y = cell.top() + _MARKER / 2 + 1
        art.fill(oval(x + 1, y + 3, _MARKER / 2 + 1), faded(INK, 0.55))
        art.fill(oval(x, y, _MARKER / 2 + 1), IVORY)
        portrait = self.portraits[stake.seat]
        paint_portrait(art.painter, square(x, y, _MARKER - 1), portrait)

    def boxes(self) -> dict[int, QRectF]:
        across, down = self.rect.width() / _WIDTH, self.rect.height() / _HEIGHT
        cells = (_cells()[box] for box in BOXES)
        return {
            position: QRectF(
                cell.x() * across, cell.y() * down, cell.width() * across, cell.height() * down
            ).translated(self.rect.topLeft())
            for position, cell in enumerate(cells)
        }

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
        return msg("Your bets: {bets}", bets=own) if own else msg("You have no chips on the layout")


def _paint_stack(art: Sketch, box: Box, cell: QRectF, chips: int) -> None:
    """The player's own chips, with their sum on the top one."""
    x, y = cell.center().x(), cell.bottom() - _CHIP / 2 - 1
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
