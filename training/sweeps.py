"""Learns when to go for a sweep and when to stop one, by playing both ways on the real deal."""

from collections import Counter
from collections.abc import Callable, Iterator
from random import Random

from tablegui.core.pieces import RANKS
from tablegui.core.strategy import lead
from tablegui.games.mechanics.penalties.nerve import Nerve, name_of, signs_of_a_sweep
from tablegui.games.mechanics.penalties.policy import Dodging
from tablegui.games.mechanics.penalties.position import NOBODY_YET, SEVERAL, PenaltyPosition
from tablegui.games.mechanics.tricks.holdings import HEARTS
from tablegui.search.position import OVER
from training.regression import Chosen, fit_choices
from training.tricks import Seated

ALARMS = ("wary at", "alarmed at", "stops at")
# Nobody goes for a sweep, and the alarms go off halfway.
UNTAUGHT = {"promise": {}, **dict.fromkeys(ALARMS, len(RANKS) // 2), "trust": 1.0}
# How often the holder of the best heart goes for a sweep anyway, so that some get far.
BOLD = 0.3
# How often a position is tried: before any heart is taken, without the best heart, and hopeless.
EARLY, WEAK, HOPELESS = 0.4, 0.08, 0.15
HOPELESS_PROMISE = -3
ALARMS_TRIED = range(3, len(RANKS) + 1, 2)


class Sweeps:
    """`numbers` are what a `Nerve` is made from."""

    def __init__(self, deal: Callable[[], PenaltyPosition], queen: int, rng: Random) -> None:
        self.numbers = UNTAUGHT.copy()
        self._deal, self._queen, self._rng = deal, queen, rng
        self._choices: list[Chosen] = []

    def fit_promise(self, player_for: Callable[[int, Nerve], Dodging], hands: int) -> None:
        """A choice counts once for each queen that it gained. Half of the older ones are kept."""
        self._choices, rng = self._choices[::2], self._rng
        nerve, timid = Nerve(self.numbers), Nerve(self.numbers | {"promise": {}})
        for position in self._positions(player_for, nerve, hands, BOLD):
            seat, players = position.to_act, len(position.hands)
            if position.collector in (seat, NOBODY_YET) and self._is_tried(position, nerve):
                player, dodging = player_for(players, nerve), player_for(players, timid)
                gain = self._gain(position, player, dodging)
                signs = Counter(map(name_of, signs_of_a_sweep(position, seat)))
                times = int(abs(gain) / self._queen + rng.random())
                self._choices += [Chosen([{}, signs], gain > 0)] * times
        if self._choices:
            weights = fit_choices(self._choices, ridge=20)
            self.numbers["promise"] = {name: round(each, 2) for name, each in weights.items()}

    def _is_tried(self, position: PenaltyPosition, nerve: Nerve) -> bool:
        chance = EARLY if position.collector == NOBODY_YET else 1
        chance *= 1 if _best_heart(position) == position.to_act else WEAK
        if (draw := self._rng.random()) >= chance:
            return False
        is_hopeless = nerve.promise(position, position.to_act) < HOPELESS_PROMISE
        return not is_hopeless or draw < chance * HOPELESS

    def _gain(self, position: PenaltyPosition, player: Dodging, dodging: Dodging) -> float:
        """Of going for it to the end, over dodging for one card more."""
        seat, plan = position.to_act, player.sweeper
        going, staying = position.copy(), position.copy()
        player.plan_sweep(NOBODY_YET)
        staying.play_on(dodging.choose(position), player)
        player.plan_sweep(seat)
        going.play_on(None, player)
        player.plan_sweep(plan)
        return lead(going.returns(), seat) - lead(staying.returns(), seat)

    def _positions(
        self, player_for: Callable[[int, Nerve], Dodging], nerve: Nerve, hands: int, bold: float
    ) -> Iterator[PenaltyPosition]:
        """Each of so many hands, before every card for as long as a sweep is possible."""
        for _ in range(hands):
            position = self._deal()
            player, seat = player_for(len(position.hands), nerve), _best_heart(position)
            is_bold = self._rng.random() < bold or player.would_sweep(position, seat)
            player.plan_sweep(seat if is_bold else NOBODY_YET)
            while position.to_act != OVER and position.collector != SEVERAL:
                yield position
                position.play(player.choose(position))

    def fit_alarms(self, player_for: Callable[[int, Nerve], Dodging], hands: int) -> None:
        """Each in turn is set to what serves one defender best, while the others keep to it."""
        starts, last = [], None
        for position in self._positions(player_for, Nerve(self.numbers), hands, 0):
            if position is not last and position.collector >= 0:
                others = set(range(len(position.hands))) - {position.collector}
                starts.append((position.copy(), self._rng.choice(sorted(others))))
                last = position

        def endings(**alarms: int) -> Iterator[tuple[PenaltyPosition, int]]:
            usual, own = Nerve(self.numbers), Nerve(self.numbers | alarms)
            for start, defender in starts:
                seats = range(len(start.hands))
                players = [player_for(len(seats), own if at == defender else usual) for at in seats]
                end = start.copy()
                end.play_on(None, Seated(players))
                yield end, defender

        def lead_with(alarm: str, progress: int) -> float:
            return sum(lead(end.returns(), seat) for end, seat in endings(**{alarm: progress}))

        for alarm in ALARMS:
            self.numbers[alarm] = max(ALARMS_TRIED, key=lambda each: lead_with(alarm, each))
        usual, alert = (
            sum(end.collector >= 0 for end, _ in endings(**alarms))
            for alarms in ({}, dict.fromkeys(ALARMS, 0))
        )
        self.numbers["trust"] = alert / usual if usual else 1.0


def _best_heart(position: PenaltyPosition) -> int:
    return max(range(len(position.hands)), key=lambda seat: position.hands[seat][HEARTS])
