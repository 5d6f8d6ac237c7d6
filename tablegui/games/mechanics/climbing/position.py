"""The rules of a climbing game: what may be played, and what a finished hand costs."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass

from tablegui.games.mechanics.climbing.cardset import CardSet
from tablegui.games.mechanics.climbing.contest import Contest
from tablegui.games.mechanics.climbing.plays import Ladder, Play
from tablegui.search.position import OVER


@dataclass(slots=True)
class ClimbingPosition:
    """A step is a play, or None to pass."""

    ladder: Ladder
    contest: Contest
    hands: list[CardSet]
    # How many cards each seat was dealt.
    dealt: Sequence[int]
    # What the next play must include.
    required: CardSet = 0

    @property
    def to_act(self) -> int:
        contest = self.contest
        return contest.turn if contest.sizes[contest.holder] else OVER

    def plays(self) -> list[Play]:
        return list(filter(None, self.legal()))

    def may_pass(self) -> bool:
        return None in self.legal()

    def legal(self) -> list[Play | None]:
        return self.legal_among(self.ladder.plays(self.hands[self.contest.turn], self.contest.top))

    def legal_among(self, plays: Iterable[Play]) -> list[Play | None]:
        """Of a pass and some plays that fit the top, which are none only if the hand has none."""
        steps: list[Play | None] = list(plays)
        if required := self.required:
            steps = [play for play in steps if play and play.cards & required == required]
        if self.contest.top and not (self.ladder.must_beat and steps):
            steps.append(None)
        return steps

    def play(self, play: Play | None) -> None:
        if play:
            self.hands[self.contest.turn] ^= play.cards
            self.required = 0
        self.contest.advance(play)

    def returns(self) -> list[int]:
        """The first out collects what each of the others is left with."""
        penalty, players = self.ladder.penalty, len(self.hands)
        held = zip(self.hands, self.dealt, strict=True)
        paid = [penalty(left, dealt, players) if left else 0 for left, dealt in held]
        return [-each or sum(paid) for each in paid]

    def copy(self) -> "ClimbingPosition":
        contest, hands = self.contest.copy(), self.hands.copy()
        return ClimbingPosition(self.ladder, contest, hands, self.dealt, self.required)

    def key(self) -> Hashable:
        contest = self.contest
        return *self.hands, contest.turn, contest.holder, contest.passed, contest.top
