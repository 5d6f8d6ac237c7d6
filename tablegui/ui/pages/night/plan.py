"""The form where a game night's games and opponents are chosen."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QVBoxLayout

from tablegui.company.invitations import gather
from tablegui.core.game import Game
from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.games.catalogue import GAMES, find_game
from tablegui.storage.night import FEWEST_GAMES, MOST_GAMES, Night
from tablegui.storage.session import USUAL_LEVEL
from tablegui.ui.art.writing import band, square
from tablegui.ui.pages.company.seating import Seating
from tablegui.ui.pages.night.suggestions import PLAYERS, SUGGESTIONS
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.controls import Choices, Label, Switch, button, field
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.gallery import Cell, Gallery, write_line
from tablegui.ui.widgets.pictures import paint_still_life
from tablegui.ui.widgets.sheet import SheetPage

_TABLE_SIZES = range(2, 9)
_SHORTEST_GALLERY = 170


class PlanPage(SheetPage):
    start = Signal(Night)
    back = Signal()

    def __init__(self, unfinished: bool) -> None:
        """With an `unfinished` night there is a way back to it."""
        super().__init__()
        self.chosen: list[Game] = []
        self._players = PLAYERS
        about = msg("Several games with the same company, and one champion.")
        self.body.addWidget(Label(about, "strong"))
        self.add_columns(self._company(), self._games(), (3, 4))
        footer = self.add_footer()
        self._programme = Label(role="note")
        footer.addWidget(self._programme, 1)
        if unfinished:
            footer.addWidget(button(cmsg("game night", "Back"), self.back.emit, "secondary"))
        self.start_button = button(cmsg("button", "Start"), self._start, "primary")
        footer.addWidget(self.start_button)
        self.first_focus = self.start_button
        self._suggest(next(iter(SUGGESTIONS)))
        keep_fresh(self, self._show)

    def _company(self) -> QVBoxLayout:
        self.players = Choices({count: verbatim(count) for count in _TABLE_SIZES})
        self.players.chosen.connect(self._seat)
        self.seating = Seating(self, (USUAL_LEVEL,) * PLAYERS, {})
        self.short = Switch(on=True)
        column = QVBoxLayout()
        column.setSpacing(14)
        column.addWidget(field(cmsg("set-up", "Players"), self.players))
        column.addWidget(self.seating)
        note = msg("Fewer hands and lower targets, so that the evening moves along.")
        column.addWidget(field(msg("Short matches"), self.short, note))
        column.addStretch()
        return column

    def _games(self) -> QVBoxLayout:
        title = msg("Or pick your own, in the order to play them")
        column = QVBoxLayout()
        column.setSpacing(3)
        self.suggestions = Choices({name: name for name in SUGGESTIONS})
        self.suggestions.chosen.connect(self._suggest)
        column.addWidget(field(msg("Suggested sets"), self.suggestions))
        column.addSpacing(11)
        column.addWidget(Label(title, "strong"))
        self.games = Gallery(title, 116, 100)
        column.addWidget(self.games, 1)
        return column

    def _suggest(self, name: Message) -> None:
        self.chosen = [find_game(game_id) for game_id in SUGGESTIONS[Message(*name)]]
        self._seat(PLAYERS)

    def _seat(self, players: int) -> None:
        """Offers the games for so many, with those already chosen first."""
        self._players = players
        self.seating.set_players(players)
        self.chosen = [game for game in self.chosen if players in game.seats]
        self.games.empty()
        for game in dict.fromkeys([*self.chosen, *GAMES]):
            if players in game.seats:
                paint, describe = partial(self._paint, game), partial(self._describe, game)
                toggle, is_chosen = partial(self.toggle, game), partial(self._is_chosen, game)
                self.games.add(Cell(paint, describe, toggle, is_chosen))
        self._show()

    def _is_chosen(self, game: Game) -> bool:
        return game in self.chosen

    def toggle(self, game: Game) -> None:
        if game in self.chosen:
            self.chosen.remove(game)
        elif len(self.chosen) < MOST_GAMES:
            self.chosen.append(game)
        self._show()

    def _show(self) -> None:
        ids = tuple(game.id for game in self.chosen)
        same = (name for name, games in SUGGESTIONS.items() if games == ids)
        self.suggestions.show_value(next(same, None))
        self.players.show_value(self._players)
        self.games.setMinimumHeight(theme.px(_SHORTEST_GALLERY))
        self.games.refresh()
        self.start_button.setEnabled(len(ids) >= FEWEST_GAMES)
        self._programme.set_message(
            msg("{count} games chosen, of at most {most}", count=len(ids), most=MOST_GAMES)
            if len(ids) >= FEWEST_GAMES
            else msg("Choose at least two games")
        )

    def _describe(self, game: Game) -> Message:
        if game not in self.chosen:
            return game.name
        return msg("{game}, chosen as game {n}", game=game.name, n=self.chosen.index(game) + 1)

    def _paint(self, game: Game, painter: QPainter, box: QRectF) -> None:
        colours = theme.colours()
        paint_still_life(painter, band(box, 0.08, 0.72), game.picture)
        write_line(
            painter, band(box, 0.72, 0.96), translate(game.name), 14, colours.text, bold=True
        )
        if game in self.chosen:
            radius = theme.px(12)
            centre = box.topLeft() + QPointF(1.3, 1.3) * radius
            painter.setPen(QColor(colours.on_gold))
            painter.setBrush(QColor(colours.gold))
            painter.drawEllipse(centre, radius, radius)
            badge, number = square(centre.x(), centre.y(), 2 * radius), self.chosen.index(game) + 1
            write_line(painter, badge, str(number), 15, colours.on_gold, bold=True)

    def _start(self) -> None:
        seats = gather(self.seating.levels, self.seating.invited, [game.id for game in self.chosen])
        self.start.emit(Night(tuple(self.chosen), seats, self.short.isChecked()))
