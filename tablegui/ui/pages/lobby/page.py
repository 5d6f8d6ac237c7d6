"""The lobby: one thing to do next, every game's tile, and the ways on. It imports no game."""

from collections.abc import Callable
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tablegui.core.game import Game
from tablegui.core.messages import Message, msg
from tablegui.games.catalogue import GAMES
from tablegui.progress.daily import today
from tablegui.storage.saves import Saves
from tablegui.storage.settings import Settings
from tablegui.ui.pages.facts import matches, preset_found
from tablegui.ui.pages.lobby import offers, rail
from tablegui.ui.pages.lobby.arrows import begins_its_row, neighbour
from tablegui.ui.pages.lobby.board import Board, columns_in, rows_in
from tablegui.ui.pages.lobby.button import Corner, LobbyButton
from tablegui.ui.pages.lobby.rail import Rail, Way
from tablegui.ui.pages.lobby.shelves import GAP, HEADING_HEIGHT, first_rows, shelves_for
from tablegui.ui.pages.lobby.tile import GameTile
from tablegui.ui.style import theme
from tablegui.ui.style.paint_queue import PaintQueue
from tablegui.ui.widgets.controls import scrolling
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.pictures import FeltPage

if TYPE_CHECKING:
    from tablegui.ui.pages.lobby.aside import Aside

_NOTHING_FOUND = msg("No game has that name. Try another, in Chinese or English.")
_FILTERED_OUT = msg("That game is of another kind. Choose All to see it.")

_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_WIDEST_RAIL_SHARE = 0.13


class _Place(NamedTuple):
    """A button, and how far below the top of the page it lies."""

    button: LobbyButton
    depth: int


class Lobby(FeltPage):
    # With the id of the preset that it was found by, if any.
    play = Signal(Game, str)
    set_up = Signal(Game)
    put_away = Signal(Game)
    go = Signal(object)
    # Back to the journey's match of this game, or to the deal of this date.
    resume_journey = Signal(str)
    resume_deal = Signal(object)
    # Text typed while a tile had the keyboard, which belongs in the search box.
    typed = Signal(str)

    def __init__(self, settings: Settings, saves: Saves, night_waiting: Callable[[], bool]) -> None:
        super().__init__()
        self._settings, self._saves, self._night_waiting = settings, saves, night_waiting
        self._search = ""
        # None until the page has a size.
        self._columns: int | None = None
        # Where the player was, before a search or another page.
        self._left_at: _Place | None = None
        self._left_focus: QWidget | None = None
        self._away = False
        self._last_chosen: Game | Way | None = None
        # The first frame waits only for the tiles that are in sight, and not for their corners.
        self._whole = False
        self.paint_queue = PaintQueue(self)
        self.rail = Rail(self)
        self.board = Board(self.paint_queue)
        self._area = scrolling(self.board)
        self._area.setParent(self)
        self._area.setWidgetResizable(False)
        self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.scroll_bar = self._area.verticalScrollBar()
        self._wire()
        keep_fresh(self, self.refresh)

    @property
    def tiles(self) -> list[GameTile]:
        """Those on show, in order."""
        self._complete()
        return self.board.shelves.tiles

    def search(self, text: str) -> None:
        """When a search ends, the lobby is where it was before."""
        if text.strip() == self._search:
            return
        if not self._search:
            self._left_at = self._place()
        self._search = text.strip()
        self.refresh()
        self._return_to(None if self._search else self._left_at)

    def come_back(self) -> None:
        """From another page, once the window's frame suits the lobby again."""
        self.refresh()
        if self._away:
            self._away = False
            # The bar's height has changed, and the page learns its own from a layout request.
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            self._return_to(self._left_at)

    def focus_first(self) -> None:
        self._focus((self.tiles if self._search and self.tiles else self.board.buttons)[0])

    def play_first_found(self) -> None:
        if self._search and self.tiles:
            self.tiles[0].click()

    def say_beside(self, way: Way, words: Message) -> None:
        self.aside.say(words, self.rail.buttons[way])

    @cached_property
    def aside(self) -> "Aside":
        from tablegui.ui.pages.lobby.aside import Aside

        return Aside(self)

    def refresh(self) -> None:
        if self._columns is None:
            return
        board, settings, search = self.board, self._settings, self._search
        room = self._frame()
        self._columns = columns = columns_in(room)
        unfinished = self._saves.unfinished()
        board.top_row.offer([] if search else self._offers(unfinished))
        shelves = shelves_for(settings, search, board.filters.chosen, columns)
        board.shelves.stock(shelves if self._whole else first_rows(shelves, columns, rows_in(room)))
        for tile in board.shelves.tiles:
            tile.describe(tile.game in unfinished, preset_found(tile.game, search))
            if self._whole:
                tile.show_corners(settings.is_favourite(tile.game))
        board.explain(None if board.shelves.tiles else self._why_empty())
        board.filters.refresh()
        self.rail.refresh()
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        place, columns = self._place(), columns_in(self._frame())
        if columns == self._columns:
            self._arrange()
        else:
            self._columns = columns
            self.refresh()
        self._return_to(place)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._whole:
            self.paint_queue.ask(self, self._complete)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._away = True
            self._left_at = self._left_at if self._search else self._place()
            self._left_focus = self.window().focusWidget()

    def focusInEvent(self, event: QFocusEvent) -> None:
        left, self._left_focus = self._left_focus, None
        if isinstance(left, LobbyButton) and left.isVisible():
            left.setFocus()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        moved = super().focusNextPrevChild(forwards)
        if isinstance(focused := self.window().focusWidget(), LobbyButton):
            self._focus(focused)
        return moved

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Before any button has the keyboard."""
        if event.key() in _ARROWS + _ENTER:
            self._focus(self._first_in_sight())
        elif event.text().isalnum():
            self.typed.emit(event.text())
        else:
            super().keyPressEvent(event)

    def _complete(self) -> None:
        if not self._whole:
            self._whole = True
            self.refresh()

    def _wire(self) -> None:
        board = self.board
        for way, button in self.rail.buttons.items():
            button.clicked.connect(lambda _=False, way=way: self._lead_to(way))
        board.top_row.taken.connect(self._take)
        board.top_row.put_away.connect(self.put_away)
        board.top_row.turned.connect(self._arrange)
        board.filters.changed.connect(self.refresh)
        board.shelves.tile_made.connect(self._wire_tile)

    def _wire_tile(self, tile: GameTile) -> None:
        tile.clicked.connect(lambda: self._lead_to(tile.game, tile.preset_id))
        tile.set_up_wanted.connect(lambda: self.set_up.emit(tile.game))
        tile.starred.connect(lambda: self._star(tile))

    def _take(self, offer: offers.Offer) -> None:
        self._last_chosen = offer.leads_to
        if isinstance(offer.resumes, Game):
            self.resume_journey.emit(offer.resumes.id)
        elif offer.resumes:
            self.resume_deal.emit(offer.resumes)
        else:
            self._lead_to(offer.leads_to)

    def _lead_to(self, target: Game | Way, preset_id: str = "") -> None:
        self._last_chosen = target
        if isinstance(target, Game):
            self.play.emit(target, preset_id)
        else:
            self.go.emit(target)

    def _offers(self, unfinished: list[Game]) -> list[offers.Offer]:
        settings, day = self._settings, today()
        elsewhere = offers.under_way(settings, self._saves, self._night_waiting(), day)
        waiting = offers.waiting(unfinished, elsewhere, self._last_chosen)
        return waiting or [offers.suggestion(settings, day)]

    def _why_empty(self) -> Message:
        known = any(matches(game, self._search) for game in GAMES)
        return _FILTERED_OUT if known else _NOTHING_FOUND

    def _star(self, tile: GameTile) -> None:
        """The tile stays under the pointer, although the favourites above it change."""
        place = _Place(tile, tile.y() - self.scroll_bar.value())
        self._settings.set_favourite(tile.game, tile.star.isChecked())
        self.refresh()
        self._return_to(place)

    def _frame(self) -> QSize:
        """Sets the rail beside the board, and returns the room that the board has."""
        left = min(theme.px(rail.WIDTH), round(self.width() * _WIDEST_RAIL_SHARE))
        self.rail.setGeometry(0, 0, left, self.height())
        self._area.setGeometry(left, 0, self.width() - left, self.height())
        return QSize(self._area.width() - self.scroll_bar.sizeHint().width(), self.height())

    def _arrange(self) -> None:
        room = self._frame()
        self.board.arrange(room.width(), columns_in(room))
        # Tab goes from the next thing along the rail, and then down the games.
        top_row, buttons = self.board.top_row.buttons, self.board.buttons
        buttons[len(top_row) : len(top_row)] = self.rail.buttons.values()
        stops = [each for button in buttons for each in (button, *button.corners)]
        for stop in stops:
            stop.take_key = self._press
        for first, second in pairwise(stops):
            QWidget.setTabOrder(first, second)

    def _place(self) -> _Place | None:
        """None at the very top."""
        if not (top := self.scroll_bar.value()):
            return None
        first = self._first_in_sight()
        return _Place(first, first.y() - top)

    def _return_to(self, place: _Place | None) -> None:
        if place is None:
            self.scroll_bar.setValue(0)
        elif not place.button.isHidden():
            self.scroll_bar.setValue(place.button.y() - place.depth)

    def _first_in_sight(self) -> LobbyButton:
        buttons, top = self.board.buttons, self.scroll_bar.value()
        return next((each for each in buttons if each.geometry().center().y() > top), buttons[-1])

    def _press(self, pressed: LobbyButton, event: QKeyEvent) -> bool:
        if event.key() in _ENTER:
            pressed.click()
        elif target := self._beyond(pressed, event.key()):
            self._focus(target)
        elif event.text().isalnum():
            self.typed.emit(event.text())
        else:
            return False
        return True

    def _beyond(self, pressed: LobbyButton, key: int) -> LobbyButton | None:
        """The button that the key leads to."""
        start = pressed.owner if isinstance(pressed, Corner) else pressed
        ways, buttons = list(self.rail.buttons.values()), self.board.buttons
        if start in ways:
            across = {Qt.Key.Key_Left.value: start, Qt.Key.Key_Right.value: self._first_in_sight()}
            return across.get(key) or neighbour(ways, start, key)
        if start not in buttons:
            return None
        if key == Qt.Key.Key_Left and begins_its_row(buttons, start):
            return ways[0]
        return neighbour(buttons, start, key)

    def _focus(self, button: LobbyButton) -> None:
        button.setFocus()
        if self.board.isAncestorOf(button):
            self._area.ensureWidgetVisible(button, 0, theme.px(HEADING_HEIGHT) + GAP)
