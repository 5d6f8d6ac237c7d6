"""Hearts: its policy, its pass, and the habits by which its players are read.

The pass is fitted between the rounds of the policy, by playing out a few gifts of one seat.
"""

from collections import Counter
from random import Random

from tablegui.core.strategy import lead
from tablegui.games.cards.hearts.passing import Passer, signs_of_passing, without
from tablegui.games.cards.hearts.position import HeartsPosition
from tablegui.games.cards.hearts.rules import CARDS_PASSED, PASS_STEPS
from tablegui.games.cards.hearts.search import SCORING
from tablegui.games.mechanics.penalties.merits import Merits, weight_in
from tablegui.games.mechanics.penalties.nerve import Nerve
from tablegui.games.mechanics.penalties.policy import Dodging
from tablegui.games.mechanics.tricks.holdings import Pick, picks_in
from training.penalties import Deal, Fit, learn, without_negligible
from training.tables import SEEDS
from training.tricks import dealt, shuffled

HANDS_BY_ROUND = (300, 700, 2000, 5000)
HANDS_READ = 2500
PLAYERS, CARDS_EACH = 4, 13
STEPS = PASS_STEPS["rotate"]
# For each hand of a round: the deals on which gifts are tried, and the gifts on each.
PASSES, GIFTS = 3, 4


class Hearts:
    scoring, player = SCORING, Dodging

    def __init__(self, rng: Random) -> None:
        self.rng, self.passing = rng, Fit()
        self.passer = Passer(weight_in({}))

    def unpassed(self) -> tuple[HeartsPosition, list[list[Pick]]]:
        """With what each seat would pass, under either rule for leads and for the moon."""
        classic = self.rng.random() < 0.25
        layout = dealt(shuffled(self.rng), PLAYERS, CARDS_EACH)
        position = HeartsPosition(
            layout, [0] * PLAYERS, first=True, shut=classic, moon_adds=classic
        )
        return position, list(map(self.passer.quick_gift, position.hands))

    def deal(self, rng: Random) -> Deal:
        (position, gifts), steps = self.unpassed(), rng.choice(STEPS)
        for hand, gift in zip(position.hands, gifts, strict=True):
            gift[:] = self.varied(hand, gift, rng.randrange(2))
        position.exchange(gifts, steps)
        return Deal(position, gifts if steps else (), steps)

    def varied(self, hand: list[int], gift: list[Pick], changes: int) -> list[Pick]:
        others = self.rng.sample(picks_in(without(hand, gift)), changes)
        return self.rng.sample(gift, CARDS_PASSED - changes) + others

    def more_signs(self, deal: Deal, reader: int, seat: int, pick: Pick) -> Counter[str]:
        return signs_of_passing(pick, seat - reader, deal.steps, PLAYERS)

    def improve_pass(self, weights: dict[str, float], nerve: Nerve, hands: int) -> None:
        policy, tracer = (
            Dodging(PLAYERS, Merits(SCORING, weight_in(weights)), nerve),
            Passer(self.passing.weight),
        )
        for _ in range(hands * PASSES):
            (start, gifts), steps, tried = self.unpassed(), self.rng.choice(STEPS[:-1]), []
            hand, usual = start.hands[0], gifts[0]
            for number in range(GIFTS):
                position, gifts[0] = start.copy(), self.varied(hand, usual, (number + 1) // 2)
                position.exchange(gifts, steps)
                policy.finish(position)
                tried.append((tracer.merit(hand, gifts[0]), lead(position.returns(), 0)))
            self.passing.add(tried, most=2 * SCORING.queen_cost)
        self.passing.solve()
        self.passer = Passer(weight_in(self.passing.weights))


def fit(scale: float) -> dict:
    game = Hearts(rng := Random(SEEDS[0]))
    learnt = learn(game, HANDS_BY_ROUND, HANDS_READ, scale, rng, game.improve_pass)
    return learnt | {"pass": without_negligible(game.passing.weights, 0.01)}
