"""The guided first hand, which is never saved and leads back to what it interrupted."""

from collections.abc import Callable

from tablegui.company.seats import usual_seats
from tablegui.core.game import Game
from tablegui.core.messages import msg
from tablegui.games.matches import lesson_match
from tablegui.storage.session import Session
from tablegui.ui.session.mode import Mode
from tablegui.ui.table.choice import Choice


class GuidedHand(Mode):
    def __init__(self, game: Game, back: Callable[[], object]) -> None:
        match, rehearsal = lesson_match(game), lesson_match(game)
        seats = usual_seats(("easy",) * match.players)
        super().__init__(Session(match, seats, aided=True, practice=True))
        for step in game.definition.lesson.steps:
            rehearsal.play(step.seat, step.move)
        self.script = rehearsal.turns()
        self._back = back

    def after_hand(self, go_on: Choice) -> list[Choice]:
        more_to_teach = self.session.match.move_count < len(self.script)
        return [go_on] if more_to_teach else self.after_match()

    def after_match(self) -> list[Choice]:
        return [Choice(msg("Play a real match"), self.come_back)]

    def come_back(self) -> None:
        self._back()
