"""When the computer plays the player's seat: on request, or to the end of a settled hand."""

from collections.abc import Callable
from typing import Any

from tablegui.core.view import View
from tablegui.ui.session.mode import Mode

LEVEL = "normal"
# Beside the usual pace.
FINISHING_PACE = 0.25


class StandIn:
    def __init__(self, mode: Mode, seat_changed_hands: Callable[[], None]) -> None:
        self._mode = mode
        self._match = mode.session.match
        self._seat_changed_hands = seat_changed_hands
        # "Play for me" is on.
        self.autoplay = False
        # "Finish the hand" was pressed, and the table hasn't shown its end yet.
        self.finishing = False
        # The number of the hand on show, once no choice of the player's can change its score.
        self._settled_hand: int | None = None

    @property
    def seated(self) -> bool:
        return self.autoplay or self.finishing

    @property
    def can_autoplay(self) -> bool:
        return self.autoplay or not (self._mode.guided or self._match.over)

    @property
    def can_finish(self) -> bool:
        return self._hand_is_settled and not self.seated

    @property
    def finishing_this_hand(self) -> bool:
        return self.finishing and self._hand_is_settled

    @property
    def _hand_is_settled(self) -> bool:
        """The match deals the next hand while the table still shows the end of the last."""
        return self._settled_hand == len(self._match.results)

    def set_autoplay(self, on: bool) -> None:
        if on == self.autoplay or not self.can_autoplay:
            return
        self.autoplay = on
        self._mode.session.aided = self._mode.touched = True
        self._seat_changed_hands()

    def finish_hand(self) -> None:
        if self.can_finish:
            self.finishing = self._mode.touched = True
            self._seat_changed_hands()

    def weigh_stakes(self, view: View[Any]) -> None:
        """Takes the view after a whole move. A hand that is settled stays settled."""
        if self._hand_is_settled or self._mode.guided or view.round.result:
            return
        if view.round.nothing_at_stake(view.seat):
            self._settled_hand = view.round.start.number

    def hand_ended(self, last: bool) -> None:
        self._settled_hand, self.finishing = None, False
        self.autoplay = self.autoplay and not last

    def reset(self) -> None:
        self.hand_ended(last=True)
