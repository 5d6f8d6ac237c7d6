"""What there is to say of a card where a sweep is to be made or stopped."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, aim, drawback, merit
from tablegui.core.messages import Message, Who, msg
from tablegui.core.pieces import HEARTS, Card
from tablegui.games.mechanics.penalties.hints import PenaltySight

# A seat that alone has so many of the cards of a sweep is on its way to one.
LOOMING = 4
_TAKES_THE_TRICK = "takes the trick for a sweep"


class Sweep:
    def __init__(
        self, sight: PenaltySight, needed: frozenset[Card], goal: Message, is_planned: bool
    ) -> None:
        """`goal` names the taking of all that is `needed`, which the search may have planned."""
        self._sight, self._goal, self._is_planned = sight, goal, is_planned
        self._taken = [len(needed.intersection(pile)) for pile in sight.round.taken]
        self._own = self._taken[sight.seat]
        # Whether the trick holds a card that is needed.
        self._counts = not needed.isdisjoint(sight.pot)
        completes = self._own + len(needed.intersection(sight.pot)) == len(needed)
        is_open = self._own == sum(self._taken) < len(needed)
        self._is_on = is_open and (is_planned or completes or self._is_within_reach())
        # What the card does for the seat's own sweep. Beside that, reasons for dodging mislead.
        self.aim = self._aim() if self._is_on else None

    def facts(self) -> Iterator[Fact]:
        most = max(self._taken)
        if self.aim:
            yield self.aim
        elif self._is_on and self._counts and not self._sight.heads and most >= LOOMING:
            yield drawback(msg("It gives up your chance of {goal}", goal=self._goal))
        elif self._own < most == sum(self._taken) >= LOOMING:
            yield from self._of_threat(self._taken.index(most))

    def _is_within_reach(self) -> bool:
        """A third of the hand can't be beaten; the further it has come, the less will do."""
        hand, out = self._sight.hand, self._sight.out
        tops = [card for card in hand if not any(c.suit == card.suit and c > card for c in out)]
        is_far = self._own >= LOOMING or any(card.suit == HEARTS for card in tops)
        return is_far and bool(tops) and 3 * len(tops) + self._own >= len(hand)

    def _aim(self) -> Fact | None:
        sight, goal = self._sight, self._goal
        if sight.is_sure:
            words = msg("It wins the trick, and you still have a chance of {goal}", goal=goal)
            return aim(words, 2, _TAKES_THE_TRICK)
        if self._counts:
            if sight.heads and (sight.is_high or self._is_planned):
                words = msg("It tries for the trick, which you need for {goal}", goal=goal)
                return aim(words, 1, _TAKES_THE_TRICK)
            return None
        if sight.heads and sight.is_high:
            words = msg(
                "It either wins or drives out a higher {suit}, clearing the way for {goal}",
                suit=sight.suit,
                goal=goal,
            )
            return aim(words, 1, _TAKES_THE_TRICK)
        is_lowest = sight.card == sight.round.holding(sight.seat, sight.suit)[0]
        if sight.higher and (is_lowest or self._own >= LOOMING or self._is_planned):
            return aim(msg("It gets rid of a loser, and keeps your winners for {goal}", goal=goal))
        return None

    def _of_threat(self, collector: int) -> Iterator[Fact]:
        sight, counts, goal = self._sight, self._counts, self._goal
        round, who = sight.round, Who(collector)
        is_winning = bool(round.plays) and round.winning().seat == collector
        is_beaten = collector not in sight.behind and not is_winning
        if counts and not is_beaten and sight.is_sure:
            yield merit(msg("Winning this trick stops {who} from {goal}", who=who, goal=goal))
        if counts and is_winning and sight.heads and not sight.is_sure:
            yield merit(msg("It overtakes {who}, who could end up {goal}", who=who, goal=goal))
        if is_beaten and not sight.heads and sight.suit == HEARTS:
            yield merit(msg("A heart on this trick stops {who} from {goal}", who=who, goal=goal))
        if counts and is_winning and not sight.heads:
            yield drawback(
                msg("It leaves the trick to {who}, who could end up {goal}", who=who, goal=goal)
            )
        best = max(round.holding(sight.seat, HEARTS), default=None)
        could_stop = best and any(each.suit == HEARTS and each < best for each in sight.out)
        # One trick of hearts is too little to hold a card back for.
        is_far = self._taken[collector] > LOOMING
        playable = [move.card for move in round.legal(sight.seat)]
        is_held_back = best != sight.card and best in playable
        if best and could_stop and is_far and is_held_back and not (is_beaten or sight.heads):
            words = msg(
                "It keeps {card} back, to stop {who} from {goal}", card=best, who=who, goal=goal
            )
            yield merit(words)
