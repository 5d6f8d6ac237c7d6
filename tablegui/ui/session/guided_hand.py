"""A lesson at the table, which is never saved and leads back to what it interrupted."""

from collections.abc import Callable
from dataclasses import replace

from tablegui.company.seats import usual_seats
from tablegui.core.game import Game
from tablegui.core.guide import Cue, Guide
from tablegui.core.messages import Message, msg
from tablegui.games.matches import lesson_match
from tablegui.storage.preferences import Preferences
from tablegui.storage.session import Session
from tablegui.ui.session.mode import Mode
from tablegui.ui.table.choice import Choice


class GuidedHand(Mode):
    guided = True
    occasion = msg("Guided hand")

    def __init__(
        self,
        game: Game,
        number: int,
        back: Callable[[], object],
        enter: Callable[[Mode], object],
        interrupted: Mode | None = None,
    ) -> None:
        """`enter` brings the next lesson to the table."""
        match = lesson_match(game, number)
        seats = usual_seats(("easy",) * match.players)
        super().__init__(Session(match, seats, aided=True, practice=True))
        self._lessons = game.definition.lessons
        self._number = number
        self._back = back
        self._enter = enter
        self._interrupted = interrupted
        self.resuming = (interrupted or Mode).resuming
        self.guide = Guide(self._lessons[number], match)

    @property
    def heading(self) -> Message | None:
        title = self.guide.lesson.title
        return title and msg(
            "Lesson {number} of {count}: {title}",
            number=self._number + 1,
            count=len(self._lessons),
            title=title,
        )

    @property
    def way_back(self) -> Choice | None:
        return self._interrupted.way_back if self._interrupted else None

    def onward(self, label: Message) -> list[Choice]:
        """To the next lesson, if there is one."""
        if self._number + 1 == len(self._lessons):
            return []
        return [Choice(label, self._enter_next)]

    def dress(self, chosen: Preferences) -> Preferences:
        """A lesson calls the dominoes by name, so they wear their names."""
        usual = self._interrupted.dress(chosen) if self._interrupted else chosen
        return replace(usual, tile_names=True)

    def cue(self) -> Cue | None:
        return self.guide.cue()

    def after_hand(self, go_on: Choice) -> list[Choice]:
        return [go_on] if self.guide.due else self.after_match()

    def after_match(self) -> list[Choice]:
        following = self._lessons[self._number + 1 :]
        title = following[0].title if following else None
        label = msg("Next: {lesson}", lesson=title) if title else msg("Next lesson")
        return [Choice(self.resuming, self.come_back), *self.onward(label)]

    def come_back(self) -> None:
        self._back()

    def _enter_next(self) -> None:
        game = self.session.match.game
        self._enter(GuidedHand(game, self._number + 1, self._back, self._enter, self._interrupted))
