"""Playing a mined puzzle: every move is held to the proof."""

from collections.abc import Sequence
from functools import partial

from tablegui.company.seats import usual_seats
from tablegui.core.match import Match, Turn
from tablegui.core.messages import Message, Who, cmsg, msg
from tablegui.core.moves import Move
from tablegui.core.round import Hold
from tablegui.progress.puzzles import solving
from tablegui.progress.puzzles.collection import Puzzle, puzzles_of
from tablegui.progress.puzzles.refutation import Refutation
from tablegui.progress.puzzles.solving import Defence, Tip
from tablegui.storage.session import Session
from tablegui.storage.stamps import Stamps
from tablegui.ui.coach.coach import FOLLOW_THE_ARROWS, Remark
from tablegui.ui.pages.puzzles.board import Known, News
from tablegui.ui.pages.puzzles.sitting import Props, Sitting
from tablegui.ui.table.choice import Choice

_WATCH_AGAIN = msg("Watch again")
# By whether the deal shown is hopeless, and whether it is another than the one laid.
_WHY = {
    (True, False): msg("As the hands lie, nothing saves you after it."),
    (True, True): msg(
        "This isn't the deal that was laid, but it fits all that you knew, and nothing saves it."
    ),
    (False, False): msg("After it nothing is sure, and this is one way to lose."),
    (False, True): msg(
        "After it nothing is sure. This isn't the deal that was laid, but it fits all you knew."
    ),
}


class SureWin(Sitting):
    heading = msg("Find the sure win")

    def __init__(self, props: Props, puzzle: Puzzle) -> None:
        match = puzzle.match()
        # With one opponent, what is still out is simply that hand.
        match.open_hands = match.players == 2
        seats = usual_seats(("hard",) * match.players, match.to_act[0])
        super().__init__(props, puzzle, Session(match, seats, aided=True, practice=True))
        self._puzzle = puzzle
        self._problem = solving.problem_at(match, puzzle.goal)
        # Of a line of play that is being shown: each move in words, by the move count after it.
        self._told: dict[int, Message] = {}
        # The move count at which the first of the two hints was given.
        self._nudged_at: int | None = None

    @property
    def title(self) -> Message:
        puzzle = self._puzzle
        return msg("{game}: puzzle {number}", game=puzzle.game.name, number=puzzle.number)

    def begin(self) -> None:
        self._told, self._nudged_at = {}, None
        terms = msg("It can be done, whatever they hold and however they play.")
        if self.start.open_hands:
            terms = msg("The stock is gone, so you know every card of your opponent's.")
        self.board.set_goal(self._problem.wording(), terms)
        self.board.show_known(self.known())
        self._offer()

    def known(self) -> Known:
        view = self.table.view
        if self._told:
            made = self.session.match.move_count
            return Known(facts=[told for count, told in self._told.items() if count <= made])
        if view is None or view.round.result:
            return Known()
        rows, facts = self._problem.still_out(view.round), self._problem.facts(view.round)
        return Known(msg("What the others may hold"), rows, facts)

    def weigh(self) -> None:
        self._offer()
        self.ask(solving.respond, self._puzzle, self._played, then=self._on_response)

    def give_hint(self) -> bool:
        if self.cue() is None:
            self.ask(solving.tip, self._puzzle, self._played, then=self._on_tip)
        return True

    def find_answer(self) -> None:
        self.ask(solving.answer, self._puzzle, then=self._play_answer)

    @property
    def _played(self) -> list[Move]:
        return [turn.move for turn in self.session.match.turns()[self.start.move_count :]]

    @property
    def _game_is_new(self) -> bool:
        game, props = self._puzzle.game, self.props
        tried = Stamps(props.sessions.settings).earned(game)
        return not (tried or props.marks.count(puzzles_of(game.id)))

    def _offer(self, *lines: Message) -> None:
        choices = [self.to_hint, self.to_answer]
        if self._played:
            choices.append(Choice(cmsg("puzzle", "Start over"), self.try_again))
        elif self._game_is_new:
            choices.append(Choice(msg("Teach me the game"), self.props.teach))
        self.board.tell(News([*choices, self.to_list], lines=lines))

    def _on_response(self, response: Defence | Refutation) -> None:
        if isinstance(response, Refutation):
            # The wrong move is left in sight for a moment, before every hand is turned up.
            self.once_shown(partial(self._refute, response, seen=1), Hold.READ)
            return
        self.go_on(response.turns, free=not response.solved)
        if response.solved:
            self.props.marks.solve(self._puzzle)
            self.once_shown(partial(self.tell_solved, [msg("No defence could have stopped that.")]))

    # Hints

    def _on_tip(self, tip: Tip) -> None:
        view, coach = self.session.match.view(self.session.seat), self.props.coach
        if tip.wrong is None:
            self._offer(msg("Nothing can go wrong on this turn."))
            return
        self.props.marks.peek(self._puzzle)
        count = self.session.match.move_count
        if self._nudged_at != count and len(view.legal()) > 2:
            self._nudged_at = count
            one, other = map(view.name_of, sorted([tip.right, tip.wrong], key=str))
            choice = msg("Only one of these two wins: {one}, or {other}.", one=one, other=other)
            self._offer(choice, msg("Ask again to be told which."))
            return
        coach.prepare(tip.right)
        close = Choice(cmsg("hint", "Close"), coach.dismiss)
        coach.show(Remark(FOLLOW_THE_ARROWS, None, tip.right, [close], view.name_of(tip.right)))

    # Lines that are shown

    def _refute(self, refutation: Refutation, seen: int = 0) -> None:
        match, slip = refutation.match, refutation.turns[0]
        name = match.view(slip.seat).name_of(slip.move)
        match.open_hands = True
        self._show(match, refutation.turns, seen)
        replay = Choice(_WATCH_AGAIN, partial(self._refute, refutation))
        why = _WHY[refutation.hopeless, refutation.relaid]
        self.tell_wrong([replay], [msg("This move lets the win slip: {move}.", move=name), why])

    def _play_answer(self, turns: Sequence[Turn]) -> None:
        self._show(self.start, turns)
        self.tell_answer([Choice(_WATCH_AGAIN, partial(self._play_answer, turns))])

    def _show(self, start: Match, turns: Sequence[Turn], seen: int = 0) -> None:
        """The table goes on from the turns already `seen`."""
        match, self._told = start.branch(start.move_count), {}
        for turn in turns:
            name = match.definition.move_name(match.round, *turn)
            told = cmsg("puzzle", "{who}: {move}", who=Who(turn.seat), move=name)
            match.play(*turn)
            self._told[match.move_count] = told
        # A last move is shown again, or the table might open on the next hand.
        seen = min(seen, len(turns) - 1)
        self.perform(match.branch(start.move_count + seen), turns[seen:])
