"""Playing one of the player's own puzzles: one move, judged as the review would judge it."""

from collections.abc import Callable
from functools import partial

from tablegui.ai.advice import Hint, Verdict, hint, judge
from tablegui.core.match import Turn
from tablegui.core.messages import Message, cmsg, msg
from tablegui.progress.puzzles.mistakes import Mistake
from tablegui.storage.session import Session
from tablegui.ui.coach.pointing import cost_words, is_mistake
from tablegui.ui.pages.puzzles.board import Known, News
from tablegui.ui.pages.puzzles.sitting import WORKING_IT_OUT, Props, Sitting
from tablegui.ui.table.choice import Choice


class BetterMove(Sitting):
    heading = msg("Find a better move")

    def __init__(
        self, props: Props, mistake: Mistake, stored: Session, remove: Callable[[], object]
    ) -> None:
        match = stored.match.branch(mistake.move_count)
        super().__init__(props, mistake, stored.branch(match, stored.seat))
        self._mistake = mistake
        self._view = self.start.view(stored.seat)
        self._then_played = stored.match.turns()[mistake.move_count].move
        self._to_remove = Choice(cmsg("puzzle", "Remove"), remove)

    @property
    def title(self) -> Message:
        return msg("{game}: a puzzle of your own", game=self._mistake.game.name)

    def begin(self) -> None:
        goal = msg("Last time you chose: {move}", move=self._view.name_of(self._then_played))
        self.board.set_goal(goal, msg("Any move will do that isn't clearly worse than the best."))
        self.board.show_known(self.known())
        self._offer()

    def known(self) -> Known:
        return Known(whole_pack=bool(self._view.round.pack) and self._is_open)

    def weigh(self) -> None:
        self.board.tell(News([self.to_list], lines=[msg("Weighing your move…")]))
        move = self.session.match.turns()[self.start.move_count].move
        self.ask(judge, self._view, move, then=self._on_verdict)

    def give_hint(self) -> bool:
        if self._is_open:
            self._offer(WORKING_IT_OUT)
            self.ask(hint, self._view, then=self._on_hint)
        return True

    def find_answer(self) -> None:
        self.ask(hint, self._view, then=self._play_answer)

    def spare_choices(self) -> list[Choice]:
        return [*super().spare_choices(), self._to_remove]

    @property
    def _is_open(self) -> bool:
        return self.cue() is None

    def _offer(self, *lines: Message) -> None:
        recall = [Choice(msg("The hand so far"), self._recall)] if self.start.logs[-1].turns else []
        choices = [self.to_hint, self.to_answer, *recall, self._to_remove, self.to_list]
        self.board.tell(News(choices, lines=lines))

    def _recall(self) -> None:
        """The player had seen all that led here, and the judgement goes by it."""
        log = self.start.logs[-1]
        skip = Choice(msg("Skip to the puzzle"), self.try_again)
        self.perform(self.start.branch(log.moves_before), log.turns)
        self.once_shown(self.try_again)
        self.board.tell(News([self.to_list], msg("The hand so far"), main=skip))

    def _on_hint(self, best: Hint) -> None:
        self.props.marks.peek(self._mistake)
        self._offer(msg("For the best move: {reason}", reason=best.reason))

    def _on_verdict(self, verdict: Verdict) -> None:
        best, played = verdict.best, verdict.played
        name = self._view.name_of(played.move)
        if is_mistake(played):
            line = msg(
                "Your move falls short: {move} ({cost}).", move=name, cost=cost_words(played)
            )
            self.tell_wrong([self._to_remove], [line])
            return
        line = msg("The best move: {move}.", move=name)
        if played.move != best.move:
            line = msg(
                "Your move: {move}. It is about as good as the best: {best}.",
                move=name,
                best=self._view.name_of(best.move),
            )
        self.props.marks.solve(self._mistake)
        self.once_shown(partial(self.tell_solved, [line, best.reason]))

    def _play_answer(self, best: Hint) -> None:
        self.perform(self.start, [Turn(self.session.seat, best.move)])
        line = msg("The best move: {move}.", move=self._view.name_of(best.move))
        self.tell_answer([self._to_remove], [line, best.reason])
