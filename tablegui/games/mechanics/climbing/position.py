"""The rules of a climbing game: what may be played, and what a finished hand costs."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass

from tablegui.games.mechanics.climbing.cardset import CardSet
from tablegui.games.mechanics.climbing.contest import Contest
from tablegui.games.mechanics.climbing.plays import Ladder, Play
from tablegui.games.mechanics.climbing.tariff import Doubling, Tariff
from tablegui.search.position import OVER


@dataclass(slots=True)
class ClimbingPosition:
    """A step is a play, or None to pass."""

    ladder: Ladder
    tariff: Tariff
    contest: Contest
    hands: list[CardSet]
    # How many cards each seat was dealt.
    dealt: Sequence[int]
    # A card that the next play must include.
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
        """Of a pass and some plays that fit the top. They are none only if the hand has none, and
        include its highest single if that fits.
        """
        top, required = self.contest.top, self.required
        allowed = [play for play in plays if play.cards & required] if required else list(plays)
        obliged = self.ladder.must_beat and bool(allowed)
        if self.must_guard():
            hand = self.hands[self.contest.turn]
            allowed = [play for play in allowed if self.guards(play, hand)]
            obliged = obliged or any(play.size == 1 for play in allowed)
        return [*allowed, None] if top and not obliged else [*allowed]

    def must_guard(self) -> bool:
        return self.ladder.guard and self.contest.sizes[self.contest.next_seat()] == 1

    def guards(self, play: Play, hand: CardSet) -> bool:
        """Whether one who must guard may make the play from such a hand."""
        return play.size > 1 or not hand & self.ladder.above(play.cards)

    def play(self, play: Play | None) -> None:
        if play:
            self.hands[self.contest.turn] ^= play.cards
            self.required = 0
        self.contest.advance(play)

    def finish(self) -> Doubling | None:
        """Of the winning play."""
        return self.contest.top and self.tariff.for_finishing(self.contest.top)

    def settlement(self) -> list[int]:
        """The first out collects what each of the others is left with."""
        finish, held = self.finish(), zip(self.hands, self.dealt, strict=True)
        factor = finish.factor if finish else 1
        paid = [factor * self.tariff.penalty(left, dealt) for left, dealt in held]
        return [-each or sum(paid) for each in paid]

    def bonuses(self, seat: int) -> tuple[int, int]:
        """What the seat collects for its own unbeaten bombs, and pays for the others'."""
        bonus, bombers = self.tariff.bomb_bonus, self.contest.bombers
        own = bombers.count(seat)
        return bonus * own * (len(self.hands) - 1), -bonus * (len(bombers) - own)

    def returns(self) -> list[int]:
        scores = self.settlement()
        if not self.tariff.bomb_bonus:
            return scores
        return [score + sum(self.bonuses(seat)) for seat, score in enumerate(scores)]

    def copy(self) -> "ClimbingPosition":
        contest, hands = self.contest.copy(), self.hands.copy()
        return ClimbingPosition(self.ladder, self.tariff, contest, hands, self.dealt, self.required)

    def key(self) -> Hashable:
        now = self.contest
        return *self.hands, now.turn, now.holder, now.passed, now.top, now.bombers
