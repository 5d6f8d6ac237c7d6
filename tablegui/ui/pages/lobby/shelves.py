"""Which games stand under which heading, and their tiles in rows."""

from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QObject, QRect, Signal
from PySide6.QtWidgets import QWidget

from tablegui.core.game import Game
from tablegui.core.messages import Message, cmsg
from tablegui.games.catalogue import GAMES, WELL_KNOWN
from tablegui.storage.settings import Settings
from tablegui.ui.pages.facts import FAMILY_NAMES, matches
from tablegui.ui.pages.lobby.filters import EVERY_GAME, FILTERS, Filter
from tablegui.ui.pages.lobby.tile import HEIGHT, WIDTH, GameTile
from tablegui.ui.style import theme
from tablegui.ui.style.paint_queue import PaintQueue
from tablegui.ui.widgets.controls import Label

GAP, HEADING_HEIGHT = 8, 38

_FAVOURITES = cmsg("lobby", "Favourites")
_WELL_KNOWN = cmsg("lobby", "Everyone knows these")
_FOUND = cmsg("lobby", "Games found")
# Those that may stand beside the filters.
FIRST_HEADINGS = (_FAVOURITES, _WELL_KNOWN, _FOUND, *(each.heading for each in FILTERS))
# Two rows of the smallest window.
_LEAST_WELL_KNOWN = 8


class Shelf(NamedTuple):
    heading: Message
    games: list[Game]


def shelves_for(settings: Settings, search: str, chosen: Filter, columns: int) -> list[Shelf]:
    if search:
        found = [game for game in GAMES if matches(game, search) and chosen.admits(game)]
        return [Shelf(_FOUND, found)]
    favourites = list(filter(settings.is_favourite, GAMES))
    if chosen is not EVERY_GAME:
        familiar_first = dict.fromkeys([*favourites, *WELL_KNOWN, *GAMES])
        return [Shelf(chosen.heading, list(filter(chosen.admits, familiar_first)))]
    whole_rows = ceil(_LEAST_WELL_KNOWN / columns) * columns
    known = list(WELL_KNOWN[:whole_rows])
    shelves = [Shelf(_FAVOURITES, favourites), Shelf(_WELL_KNOWN, known)]
    # They come last in their families, so that one screen doesn't show them twice.
    games = [game for game in GAMES if game not in known] + known
    for family, name in FAMILY_NAMES.items():
        shelves.append(Shelf(name, [game for game in games if game.family is family]))
    return [shelf for shelf in shelves if shelf.games]


def first_rows(shelves: list[Shelf], columns: int, rows: int) -> list[Shelf]:
    first = []
    for shelf in shelves:
        if rows > 0:
            first.append(Shelf(shelf.heading, shelf.games[: rows * columns]))
        rows -= ceil(len(shelf.games) / columns)
    return first


class Shelves(QObject):
    tile_made = Signal(object)

    def __init__(self, board: QWidget, paint_queue: PaintQueue) -> None:
        super().__init__(board)
        self._board, self._paint_queue = board, paint_queue
        self._headings: dict[Message, Label] = {}
        self._made: dict[tuple[Message, str], GameTile] = {}
        self._shown: dict[Message, list[GameTile]] = {}

    @property
    def tiles(self) -> list[GameTile]:
        """Those on show, in order."""
        return [tile for shelf in self._shown.values() for tile in shelf]

    def stock(self, shelves: list[Shelf]) -> None:
        before = set(self.tiles)
        self._shown = {
            shelf.heading: [self._tile(shelf.heading, game) for game in shelf.games]
            for shelf in shelves
        }
        now = set(self.tiles)
        for tile in before ^ now:
            tile.setVisible(tile in now)
        for heading, label in self._headings.items():
            label.setVisible(heading in self._shown)

    def place(self, room: QRect, columns: int, first_heading_width: int) -> int:
        """From the top of `room`. Returns where they end."""
        width = tile_width(room.width(), columns)
        height, above = round(width * HEIGHT / WIDTH), theme.px(HEADING_HEIGHT)
        top, heading_width = room.top(), first_heading_width
        for heading, tiles in self._shown.items():
            self._heading(heading).setGeometry(room.left() + 4, top, heading_width - 4, above)
            top, heading_width = top + above, room.width()
            for index, tile in enumerate(tiles):
                row, column = divmod(index, columns)
                left = room.left() + column * (width + GAP)
                tile.setGeometry(left, top + row * (height + GAP), width, height)
            top += ceil(len(tiles) / columns) * (height + GAP)
        return top

    def _tile(self, heading: Message, game: Game) -> GameTile:
        if (heading, game.id) not in self._made:
            self._made[heading, game.id] = GameTile(self._board, game, self._paint_queue)
            self.tile_made.emit(self._made[heading, game.id])
        return self._made[heading, game.id]

    def _heading(self, heading: Message) -> Label:
        if heading not in self._headings:
            label = self._headings[heading] = Label(heading, "heading", wrap=False)
            label.setParent(self._board)
            label.show()
        return self._headings[heading]


def tile_width(room: int, columns: int) -> int:
    return (room + GAP) // columns - GAP
