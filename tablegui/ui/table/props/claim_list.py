"""The rank that is called for, beside the pile's latest claims."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPen

from tablegui.core.messages import Message, Who, msg, nmsg
from tablegui.games.mechanics.bluffing.claims import Claim, ClaimList, label
from tablegui.games.mechanics.bluffing.rules import claim_words
from tablegui.ui.art.palette import GOLD, IVORY, MUTED, PANEL, faded
from tablegui.ui.art.writing import band, write
from tablegui.ui.style.text import tr, translate
from tablegui.ui.table.props.art import PropArt

_LINES = 5
_RANK_SHARE = 0.36


def _line(claim: Claim) -> Message:
    return msg("{who}: {claim}", who=Who(claim.seat), claim=claim_words(claim))


class ClaimListArt(PropArt[ClaimList]):
    def paint(self, painter: QPainter, progress: float) -> None:
        rect = self.rect
        painter.setPen(QPen(faded(GOLD, 0.55), rect.height() * 0.01))
        painter.setBrush(PANEL)
        painter.drawRoundedRect(rect, rect.height() * 0.07, rect.height() * 0.07)
        divide = rect.width() * _RANK_SHARE
        self._paint_rank(painter, rect.adjusted(0, 0, divide - rect.width(), 0))
        rule = band(rect, 0.1, 0.9)
        painter.fillRect(QRectF(rect.x() + divide, rule.y(), 1, rule.height()), faded(GOLD, 0.4))
        self._paint_claims(painter, band(rect, 0.05, 0.95, 0).adjusted(divide, 0, 0, 0))

    def _paint_rank(self, painter: QPainter, box: QRectF) -> None:
        number, height = self.prop.number, box.height()
        write(painter, band(box, 0.06, 0.26), tr("To claim"), height * 0.12, MUTED)
        write(
            painter,
            band(box, 0.26, 0.74),
            label(number) if number else "?",
            height * 0.4,
            GOLD,
            True,
        )
        if so_far := sum(claim.cards for claim in self.prop.claims if claim.number == number):
            words = nmsg("{n} so far", "{n} so far", so_far)
            write(painter, band(box, 0.74, 0.94), translate(words), height * 0.12, IVORY)

    def _paint_claims(self, painter: QPainter, box: QRectF) -> None:
        pixels = box.height() / _LINES * 0.7
        claims = self.prop.claims[-_LINES:]
        if not claims:
            write(painter, band(box, 0, 1), tr("No claims yet"), pixels, MUTED)
        for row, claim in enumerate(claims):
            latest = row == len(claims) - 1
            strip = band(box, row / _LINES, (row + 1) / _LINES)
            colour = IVORY if latest else MUTED
            write(painter, strip, translate(_line(claim), self.names), pixels, colour, latest)

    def summary(self) -> Message:
        if not self.prop.claims:
            return msg("No claims yet")
        return msg("Claims: {claims}", claims=tuple(map(_line, self.prop.claims)))
