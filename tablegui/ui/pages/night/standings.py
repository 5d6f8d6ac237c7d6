"""A game night's table of standings: a column for each player and a row for each game."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QVBoxLayout

from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.core.results import best_seats
from tablegui.storage.night import Night
from tablegui.ui.art.portraits import paint_portrait
from tablegui.ui.art.seal import paint_seal
from tablegui.ui.art.writing import band, square
from tablegui.ui.style import theme
from tablegui.ui.style.names import seat_names, seat_portraits
from tablegui.ui.style.text import tr, translate
from tablegui.ui.table.result.ceremony.honours import night_headline
from tablegui.ui.widgets.controls import Label, button
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.gallery import write_line
from tablegui.ui.widgets.pictures import Plaque, columns, paint_still_life
from tablegui.ui.widgets.sheet import SheetPage

_WIDEST = 860
_HEAD_HEIGHT, _ROW_HEIGHT = 128, 50
_NAME_SHARE = 0.3


class StandingsPage(SheetPage):
    play = Signal()
    plan = Signal()
    lobby = Signal()

    def __init__(self, night: Night) -> None:
        super().__init__(_WIDEST)
        self._night = night
        self.headline = Label(role="title")
        self.headline.setAlignment(Qt.AlignmentFlag.AlignCenter)
        rule = Label(msg("Each game gives a point for every player you finish ahead of."), "note")
        rule.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.rows = [Plaque(_HEAD_HEIGHT, self._paint_totals, self._describe_totals)]
        for index in range(len(night.games)):
            paint, describe = partial(self._paint_game, index), partial(self._describe_game, index)
            self.rows.append(Plaque(_ROW_HEIGHT, paint, describe))
        table = QVBoxLayout()
        table.setSpacing(4)
        for row in self.rows:
            table.addWidget(row)
        self.body.addStretch()
        self.body.addWidget(self.headline)
        self.body.addLayout(table)
        self.body.addWidget(rule)
        self.body.addStretch()
        footer = self.add_footer()
        footer.addStretch()
        if night.over:
            other = button(cmsg("result", "Lobby"), self.lobby.emit, "secondary")
            self.main = button(msg("New game night"), self.plan.emit, "primary")
        else:
            other = button(msg("New game night"), self.plan.emit, "secondary")
            name = cmsg("result", "Continue") if night.under_way else msg("Next game")
            self.main = button(name, self.play.emit, "primary")
        footer.addWidget(other)
        footer.addWidget(self.main)
        self.first_focus = self.main
        keep_fresh(self, self._word)

    @property
    def _names(self) -> tuple[str, ...]:
        return seat_names(self._night.seats, theme.preferences().player_name)

    def _word(self) -> None:
        self.headline.set_message(verbatim(translate(self._headline(), self._names)))
        self.main.setAccessibleDescription(self.headline.text())

    def _headline(self) -> Message:
        night = self._night
        if not night.over:
            number, count = len(night.points) + 1, len(night.games)
            return msg(
                "Game {number} of {count}: {game}", number=number, count=count, game=night.game.name
            )
        return night_headline(night)

    def _by_name(self, points: Sequence[int]) -> tuple[str, ...]:
        return tuple(f"{name} {each}" for name, each in zip(self._names, points, strict=True))

    def _describe_totals(self) -> Message:
        return verbatim((cmsg("game night", "Standings"), *self._by_name(self._night.totals)))

    def _describe_game(self, index: int) -> Message:
        game, points = self._night.games[index], self._night.points
        if index < len(points):
            return verbatim((game.name, *self._by_name(points[index])))
        return verbatim((game.name, self._state(index)))

    def _state(self, index: int) -> Message:
        if index > len(self._night.points):
            return cmsg("game night", "Later")
        return msg("Being played") if self._night.under_way else msg("Up next")

    def _split(self, box: QRectF) -> tuple[QRectF, QRectF]:
        """The room for the row's name, and that for the seats."""
        width = box.width() * _NAME_SHARE
        return box.adjusted(0, 0, width - box.width(), 0), box.adjusted(width, 0, 0, 0)

    def _paint_totals(self, painter: QPainter, box: QRectF) -> None:
        colours, totals = theme.colours(), self._night.totals
        leaders = best_seats(totals) if len(set(totals)) > 1 else ()
        name, seats = self._split(box)
        if self._night.over and 0 in best_seats(totals):
            side = min(name.width(), name.height()) * 0.85
            paint_seal(painter, square(name.center().x(), name.center().y(), side), tr("Champion"))
        else:
            title = translate(cmsg("game night", "Standings"))
            write_line(painter, band(name, 0, 1), title, 19, colours.gold, bold=True)
        portraits = seat_portraits(self._night.seats, theme.preferences().portrait)
        for seat, cell in enumerate(columns(seats, len(totals))):
            face = band(cell, 0.02, 0.5)
            side = min(face.width(), face.height())
            paint_portrait(
                painter, square(face.center().x(), face.center().y(), side), portraits[seat]
            )
            write_line(painter, band(cell, 0.52, 0.7), self._names[seat], 14, colours.text)
            total, ink = str(totals[seat]), colours.text
            if seat in leaders:
                total, ink = f"★ {total}", colours.gold
            write_line(painter, band(cell, 0.7, 1), total, 25, ink, bold=True)

    def _paint_game(self, index: int, painter: QPainter, box: QRectF) -> None:
        colours, game, points = theme.colours(), self._night.games[index], self._night.points
        name, seats = self._split(box)
        picture = QRectF(name.left(), name.top(), name.height() * 1.45, name.height())
        paint_still_life(painter, picture, game.picture)
        name.setLeft(picture.right() + theme.px(6))
        ink = colours.gold if index == len(points) else colours.text
        write_line(
            painter, name, translate(game.name), 16, ink, Qt.AlignmentFlag.AlignLeft, bold=True
        )
        if index >= len(points):
            ink = colours.gold if index == len(points) else colours.muted
            write_line(painter, seats, translate(self._state(index)), 14, ink)
            return
        best = max(points[index])
        for cell, each in zip(columns(seats, len(points[index])), points[index], strict=True):
            ink = colours.gold if each == best else colours.text
            write_line(painter, cell, f"+{each}" if each else "0", 18, ink, bold=each == best)
