"""The lobby: every game's tile, under headings. It imports no game."""

from collections.abc import Callable
from itertools import pairwise
from math import ceil

from PySide6.QtCore import QCoreApplication, QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QVBoxLayout, QWidget

from tablegui.core.game import Game
from tablegui.core.messages import Message, cmsg, msg
from tablegui.games.catalogue import GAMES
from tablegui.storage.saves import Saves
from tablegui.storage.settings import Settings
from tablegui.ui.pages.facts import FAMILY_NAMES, matches, preset_found
from tablegui.ui.pages.lobby.banner import Banner
from tablegui.ui.pages.lobby.button import LobbyButton
from tablegui.ui.pages.lobby.tile import HEIGHT, WIDTH, GameTile
from tablegui.ui.style import theme
from tablegui.ui.style.paint_queue import PaintQueue
from tablegui.ui.widgets.controls import Label, clear_widget, scrolling
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.pictures import FeltPage

_CONTINUE = cmsg("lobby", "Continue")
_FAVOURITES = cmsg("lobby", "Favourites")
_FOUND = cmsg("lobby", "Games found")
_NOTHING_FOUND = msg("No game has that name. Try another, in Chinese or English.")

_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_MARGIN, _GAP, _HEADING_HEIGHT, _BANNER_HEIGHT = 18, 10, 42, 44
# A large window shows larger tiles, rather than ever more of them.
_MOST_COLUMNS = 8
_ROOMY_WIDTH = 1100
# Of the page's height, so that large text never leaves less than a row in sight.
_TALLEST_SHARE = 0.6


class Lobby(FeltPage):
    # With the id of the preset that it was found by, if any.
    play = Signal(Game, str)
    set_up = Signal(Game)
    # Text typed while a tile had the keyboard, which belongs in the search box.
    typed = Signal(str)

    def __init__(self, settings: Settings, saves: Saves, night_waiting: Callable[[], bool]) -> None:
        super().__init__()
        self._settings, self._saves = settings, saves
        self._search = ""
        self._headings: dict[Message, Label] = {}
        self._tiles: dict[tuple[Message, str], GameTile] = {}
        self._shelves: dict[Message, list[GameTile]] = {}
        self.paint_queue = PaintQueue(self)
        self._board = clear_widget()
        self._night_waiting = night_waiting
        self.night, self.history, self.stamps = self._banners = [
            Banner(self._board, glyph) for glyph in ("night", "history", "stamps")
        ]
        for banner in self._banners:
            banner.take_key = self._press
        self._area = scrolling(self._board)
        self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._area)
        keep_fresh(self, self.refresh)

    @property
    def tiles(self) -> list[GameTile]:
        """Those on show, in order."""
        return [tile for shelf in self._shelves.values() for tile in shelf]

    def search(self, text: str) -> None:
        self._search = text.strip()
        self.refresh()
        self._area.verticalScrollBar().setValue(0)

    def focus_first(self) -> None:
        if self.tiles:
            self._focus(self.tiles[0])

    def play_first_found(self) -> None:
        if self._search and self.tiles:
            self.tiles[0].click()

    def refresh(self) -> None:
        unfinished = self._saves.unfinished()
        self._shelves = {
            heading: [self._tile(heading, game) for game in games]
            for heading, games in self._groups(unfinished).items()
        }
        shown = self.tiles
        for tile in self._tiles.values():
            tile.setVisible(tile in shown)
        for tile in shown:
            favourite = self._settings.is_favourite(tile.game)
            tile.describe(tile.game in unfinished, favourite, preset_found(tile.game, self._search))
        waiting = self._night_waiting()
        self.night.describe(
            msg("Continue the game night") if waiting else msg("Game night"), waiting
        )
        self.history.describe(cmsg("menu", "History"))
        self.stamps.describe(msg("Stamp book"))
        for banner in self._banners:
            banner.setVisible(not self._search)
        stops: list[QWidget] = [*self._banners]
        stops += [each for tile in shown for each in (tile, tile.star, tile.set_up)]
        for first, second in pairwise(stops):
            QWidget.setTabOrder(first, second)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Before any tile has the keyboard."""
        if event.key() in _ARROWS:
            top = self._area.verticalScrollBar().value()
            if in_sight := [tile for tile in self.tiles if tile.geometry().center().y() > top]:
                self._focus(in_sight[0])
        elif event.text().isalnum():
            self.typed.emit(event.text())
        else:
            super().keyPressEvent(event)

    def _groups(self, unfinished: list[Game]) -> dict[Message, list[Game]]:
        if self._search:
            found = [game for game in GAMES if matches(game, self._search)]
            return {_FOUND if found else _NOTHING_FOUND: found}
        groups = {
            _CONTINUE: unfinished,
            _FAVOURITES: list(filter(self._settings.is_favourite, GAMES)),
        }
        for family, name in FAMILY_NAMES.items():
            groups[name] = [game for game in GAMES if game.family is family]
        return {heading: games for heading, games in groups.items() if games}

    def _tile(self, heading: Message, game: Game) -> GameTile:
        if (heading, game.id) not in self._tiles:
            tile = self._tiles[heading, game.id] = GameTile(self._board, game, self.paint_queue)
            tile.clicked.connect(lambda: self.play.emit(game, tile.preset_id))
            tile.set_up.clicked.connect(lambda: self.set_up.emit(game))
            tile.star.clicked.connect(lambda: self._star(tile))
            for each in (tile, tile.star, tile.set_up):
                each.take_key = self._press
        return self._tiles[heading, game.id]

    def _star(self, tile: GameTile) -> None:
        """The tile stays under the pointer, although the favourites above it change."""
        top = tile.y()
        self._settings.set_favourite(tile.game, tile.star.isChecked())
        self.refresh()
        # The scroll bar learns of the board's new height only from a layout request.
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        bar = self._area.verticalScrollBar()
        bar.setValue(bar.value() + tile.y() - top)

    def _arrange(self) -> None:
        room = self.width() - self._area.verticalScrollBar().sizeHint().width() - 2 * _MARGIN + 10
        narrowest = min(theme.px(WIDTH), round(self.height() * _TALLEST_SHARE * WIDTH / HEIGHT))
        fitting = (room + _GAP) // (narrowest + _GAP)
        columns = max(1, min(fitting - (room > theme.px(_ROOMY_WIDTH)), _MOST_COLUMNS))
        width = (room + _GAP) // columns - _GAP
        height = round(width * HEIGHT / WIDTH)
        for heading, label in self._headings.items():
            label.setVisible(heading in self._shelves)
        across, down, above = width + _GAP, height + _GAP, theme.px(_HEADING_HEIGHT)
        top = bottom = _GAP // 2 if self._search else self._arrange_banners(columns * across)
        taken = columns
        for heading, tiles in self._shelves.items():
            # A few favourites sit beside a few unfinished matches, a tile apart if there is room.
            beside = heading == _FAVOURITES and taken + len(tiles) <= columns
            first = min(taken + 1, columns - len(tiles)) if beside else 0
            top = top if beside else bottom
            left, span = _MARGIN + first * across, min(len(tiles), columns - first) or columns
            self._heading(heading).setGeometry(left + 4, top, room - first * across, above)
            for index, tile in enumerate(tiles):
                row, column = divmod(index, span)
                tile.setGeometry(left + column * across, top + above + row * down, width, height)
            bottom = top + above + ceil(len(tiles) / span) * down
            taken = len(tiles)
        self._board.setMinimumHeight(bottom + _MARGIN)

    def _arrange_banners(self, room: int) -> int:
        """Returns where they end."""
        across, height, top = room // len(self._banners), theme.px(_BANNER_HEIGHT), _GAP + 2
        for index, banner in enumerate(self._banners):
            banner.setGeometry(_MARGIN + index * across, top, across - _GAP, height)
        return top + height

    def _heading(self, heading: Message) -> Label:
        if heading not in self._headings:
            label = self._headings[heading] = Label(heading, "heading")
            label.setParent(self._board)
            label.show()
        return self._headings[heading]

    def _press(self, watched: LobbyButton, event: QKeyEvent) -> bool:
        tile = watched if isinstance(watched, GameTile | Banner) else watched.parent()
        if not isinstance(tile, QAbstractButton) or tile not in self._stops():
            return False
        if event.key() in _ENTER:
            watched.click()
        elif target := self._neighbour(tile, event.key()):
            self._focus(target)
        elif event.text().isalnum():
            self.typed.emit(event.text())
        else:
            return False
        return True

    def _stops(self) -> list[QAbstractButton]:
        """Where the arrow keys lead."""
        return [*([] if self._search else self._banners), *self.tiles]

    def _neighbour(self, tile: QAbstractButton, key: int) -> QAbstractButton | None:
        tiles = self._stops()
        index = tiles.index(tile)
        candidates: dict[int, list[QAbstractButton]] = {
            Qt.Key.Key_Left: tiles[max(0, index - 1) : index],
            Qt.Key.Key_Right: tiles[index + 1 : index + 2],
            Qt.Key.Key_Up: [each for each in tiles if each.y() < tile.y()],
            Qt.Key.Key_Down: [each for each in tiles if each.y() > tile.y()],
            Qt.Key.Key_Home: tiles[:1],
            Qt.Key.Key_End: tiles[-1:],
        }
        if key not in candidates:
            return None
        return min(
            candidates[key],
            key=lambda each: (abs(each.y() - tile.y()), abs(each.x() - tile.x())),
            default=tile,
        )

    def _focus(self, tile: QAbstractButton) -> None:
        tile.setFocus()
        self._area.ensureWidgetVisible(tile, 0, theme.px(_HEADING_HEIGHT) + _GAP)
