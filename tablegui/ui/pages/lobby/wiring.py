"""Joins the lobby to the window's commands and search box, and to the saved matches."""

from tablegui.core.game import Game
from tablegui.ui.pages.lobby.composing import Composer
from tablegui.ui.pages.lobby.page import Lobby
from tablegui.ui.pages.lobby.rail import Way
from tablegui.ui.session import casual
from tablegui.ui.session.sessions import Sessions
from tablegui.ui.shell.actions import Actions
from tablegui.ui.shell.bar import SearchBox


def wire_lobby(lobby: Lobby, commands: Actions, search: SearchBox, sessions: Sessions) -> None:
    ways = {
        Way.ISLAND: commands.island,
        Way.DAILY: commands.daily,
        Way.PUZZLES: commands.puzzles,
        Way.NIGHT: commands.night,
        Way.STANDING: commands.standing,
        Way.HISTORY: commands.history,
        Way.STAMPS: commands.stamps,
    }

    def put_away(game: Game) -> None:
        casual.put_away(sessions, game)
        lobby.refresh()
        lobby.say_beside(Way.HISTORY, casual.kept_in_history(game))

    lobby.go.connect(lambda way: ways[way].trigger())
    lobby.put_away.connect(put_away)
    lobby.typed.connect(search.take)
    Composer(lobby, search)
    search.textChanged.connect(lobby.search)
    search.returnPressed.connect(lobby.play_first_found)
    search.left_downwards.connect(lobby.focus_first)
