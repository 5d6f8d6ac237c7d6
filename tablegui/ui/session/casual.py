"""A game's own match: the one that Continue brings back."""

from tablegui.core.game import Game
from tablegui.core.messages import Message, cmsg, msg
from tablegui.storage.session import Session, Setup
from tablegui.ui.session.sessions import Sessions
from tablegui.ui.session.shelved import Shelved
from tablegui.ui.table.choice import Choice


class Casual(Shelved):
    # That the player has moved up to, as this match ended.
    next_level: str | None = None

    def after_match(self) -> list[Choice]:
        return [lobby_choice(self._sessions), Choice(msg("Play again"), self._play_again)]

    def rematch(self) -> Setup:
        setup = Setup.of(self.session)
        return setup.at_level(self.next_level) if self.next_level else setup

    def come_back(self) -> None:
        if self.session.match.over:
            play(self._sessions, self.session.match.game)
        else:
            self._sessions.open(self)

    def _play_again(self) -> None:
        start(self._sessions, self.session.match.game, self.rematch())


def lobby_choice(sessions: Sessions) -> Choice:
    return Choice(cmsg("result", "Lobby"), sessions.navigator.show_lobby)


def open_game(sessions: Sessions, game: Game) -> None:
    """As `play`, but the first time it asks which of the game's presets the player knows."""
    sessions.close()
    if sessions.should_offer_presets(game):
        sessions.presets_wanted.emit(game)
    else:
        play(sessions, game)


def play(sessions: Sessions, game: Game) -> None:
    """Continues the game's unfinished match, or deals one as it was last set up."""

    def sit(unfinished: Session | None) -> None:
        if unfinished:
            sessions.open(Casual(sessions, unfinished))
        else:
            sessions.deal(Casual(sessions, sessions.settings.setup(game).deal(game)))

    sessions.resume(game, sit)


def start(sessions: Sessions, game: Game, setup: Setup) -> None:
    """A new match, which the player has asked for in place of any unfinished one."""
    make_way(sessions, game)
    sessions.deal(Casual(sessions, setup.deal(game)))


def make_way(sessions: Sessions, game: Game) -> None:
    """Moves the game's unfinished match to the history, and says so."""
    sessions.close()
    if game in sessions.saves.unfinished():
        sessions.navigator.notices.mention(kept_in_history(game))
    sessions.saves.put_away(game)


def put_away(sessions: Sessions, game: Game) -> None:
    """Moves the game's unfinished match to the history, which will open on it."""
    sessions.waiting.stop()
    sessions.just_played = sessions.saves.identity(game) or sessions.just_played
    sessions.saves.put_away(game)


def kept_in_history(game: Game) -> Message:
    return msg("Your unfinished match of {game} is kept in History.", game=game.name)
