"""The running score sheet. It follows what the table shows, so it never runs ahead of it."""

from collections.abc import Sequence
from functools import partial
from html import escape
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QShowEvent

from tablegui.core.events import Event, Finished
from tablegui.core.messages import cmsg, msg, signed
from tablegui.core.results import best_seats
from tablegui.core.view import View
from tablegui.ui.art.pixmaps import painted
from tablegui.ui.art.portraits import paint_portrait
from tablegui.ui.session.sessions import Sessions
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.reader import Reader

_LEADER = "★"
# With more, the figures are set smaller.
_MOST_COLUMNS = 4


class ScoreSheet(Reader):
    def __init__(self, sessions: Sessions) -> None:
        super().__init__()
        self._sessions = sessions
        sessions.navigator.turned.connect(self._write)
        sessions.shown.connect(self._notice)
        keep_fresh(self, self._write)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._write()

    def _notice(self, event: Event) -> None:
        if isinstance(event, Finished):
            self._write()

    def _write(self) -> None:
        if not (
            self.isVisible()
            and self._sessions.navigator.at_table
            and (view := self._sessions.table.view)
        ):
            return
        names, place = self._sessions.table.names, self.verticalScrollBar().value()
        lowest = view.game.definition.lowest_wins
        aim = msg("The lowest total wins.") if lowest else msg("The highest total wins.")
        self.setHtml(
            f"{self._standings(view, names)}"
            f'<p style="color: {theme.colours().muted}">{escape(translate(aim))}</p>'
            f'<p style="margin: 0; font-size: 6px">&nbsp;</p>{self._hands(view)}'
        )
        self.verticalScrollBar().setValue(place)

    def _standings(self, view: View[Any], names: Sequence[str]) -> str:
        leaders = view.winners or best_seats(view.scores, view.game.definition.lowest_wins)
        rows = []
        for seat, total in enumerate(view.scores):
            leads = seat in leaders and len(leaders) < len(names)
            colour = theme.colours().gold if leads else theme.colours().text
            figure = str(total).replace("-", "−")
            rows.append(
                f'<tr style="color: {colour}">'
                f'<td width="{theme.px(40)}">{self._portrait(seat, 34)}</td>'
                f'<td valign="middle"><b>{escape(names[seat])}</b> {_LEADER * leads}</td>'
                f'<td valign="middle" align="right" style="font-size: {theme.px(20)}px">'
                f"<b>{figure}</b></td></tr>"
            )
        return f'<table width="100%" cellspacing="0" cellpadding="2">{"".join(rows)}</table>'

    def _hands(self, view: View[Any]) -> str:
        if not view.results:
            return ""
        colours, players = theme.colours(), len(view.scores)
        few = players <= _MOST_COLUMNS
        cell = f'<td align="center" valign="middle" width="{100 // (players + 1)}%">{{}}</td>'
        faces = [self._portrait(seat, 28 if few else 22) for seat in range(players)]
        lines = [[escape(translate(cmsg("score sheet", "Hand"))), *faces]]
        for number, scores in enumerate(view.results, start=1):
            lines.append([f'<font color="{colours.muted}">{number}</font>', *map(signed, scores)])
        rows = [
            f'<tr bgcolor="{colours.panel if index % 2 else colours.raised}">'
            f"{''.join(map(cell.format, line))}</tr>"
            for index, line in enumerate(lines)
        ]
        return (
            f'<table width="100%" cellspacing="0" cellpadding="{4 if few else 2}" style="font-size:'
            f' {theme.px(15 if few else 12)}px; white-space: nowrap">{"".join(rows)}</table>'
        )

    def _portrait(self, seat: int, side: int) -> str:
        portrait, side = self._sessions.table.scene.portraits[seat], theme.px(side)
        name = f"portrait:{portrait}/{side}"
        paint = partial(paint_portrait, portrait=portrait)
        self.add_picture(name, painted(QSize(side, side), self.devicePixelRatioF(), paint))
        return f'<img src="{name}" width="{side}" height="{side}">'
