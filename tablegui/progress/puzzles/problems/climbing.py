"""Big Two and Run Fast: go out first."""

from collections.abc import Hashable, Sequence

from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move
from tablegui.core.pieces import Card
from tablegui.core.piles import Pile
from tablegui.games.mechanics.climbing.plays import Play
from tablegui.games.mechanics.climbing.position import ClimbingPosition
from tablegui.games.mechanics.climbing.round import Climbing
from tablegui.progress.puzzles.problems.problem import Problem, Row
from tablegui.search.position import OVER

Step = Play | None


class GoingOut(Problem[Climbing, ClimbingPosition, Step]):
    """Where a pass is always allowed it proves nothing, so any card may be in any hand."""

    goals = ("out",)

    def can_be_set(self) -> bool:
        round, ladder = self.round, self.round.ladder
        shown = any(round.held(other) for other in round.others(self.seat))
        return not (ladder.must_beat or ladder.guard or round.stock or round.required or shown)

    def wording(self) -> Message:
        return msg("Be the first to play all your cards.")

    def outcome(self, position: ClimbingPosition) -> bool | None:
        return position.contest.holder == self.seat if position.to_act == OVER else None

    def position_of(self, round: Climbing) -> ClimbingPosition:
        return round.position()

    def step_for(self, move: Move) -> Step:
        return self.round.step_for(move)

    def hands_in(self, round: Climbing) -> Sequence[Pile[Card]]:
        return round.hands

    def unknown(self) -> tuple[ClimbingPosition, int]:
        return self.round.position(), self.round.contest.in_play ^ self.round.held(self.seat)

    def open_steps(self, position: ClimbingPosition, pool: int) -> list[Step]:
        contest = position.contest
        held = contest.sizes[contest.turn]
        plays = [play for play in position.ladder.plays(pool, contest.top) if play.size <= held]
        # The longest and highest are the likeliest to end the search.
        plays.sort(key=lambda play: (play.size, play.strength), reverse=True)
        return position.legal_among(plays)

    def grant(self, position: ClimbingPosition, pool: int, step: Step) -> int:
        cards = step.cards if step else 0
        position.hands[position.to_act] = cards
        return pool ^ cards

    def key(self, position: ClimbingPosition, pool: int) -> Hashable:
        return pool, position.key(), *position.contest.sizes

    def shown_by(self, step: Step) -> Sequence[Card]:
        return self.round.ladder.ranking.cards_of(step.cards if step else 0)

    def still_out(self, round: Climbing) -> list[Row]:
        cards = sorted(round.unseen(self.seat), key=round.ladder.ranking.bit, reverse=True)
        return [Row(tuple(cards))]
