"""Casino: the policy's weights by evolution, and then two numbers by watching it play.

Each candidate has half the seats, against players who build too readily, never, or at whim.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil, log
from random import Random
from statistics import fmean

from scipy.optimize import minimize_scalar

from tablegui.core.pieces import DECK
from tablegui.core.strategy import lead
from tablegui.games.cards.casino.groups import NUMBER
from tablegui.games.cards.casino.policy import Policy, majority_chances
from tablegui.games.cards.casino.position import CasinoPosition, Step
from tablegui.games.cards.casino.rules import CARDS_A_DEAL
from tablegui.games.mechanics.capturing.rules import OPENING_CARDS
from tablegui.games.mechanics.card_bits import BIT, each_bit
from tablegui.search.position import OVER
from training.tables import SEEDS
from training.tuning import Guess, Numbers, tune

GUESSES = {
    "card": Guess(0.25, 0.1),
    "spade": Guess(0.1, 0.1),
    "captor": Guess(1, 0.3),
    "trailed": Guess(1, 0.3),
    "twin": Guess(0, 0.1),
    "face": Guess(0, 0.1),
    "pip": Guess(0, 0.02),
    "built": Guess(1, 0.3),
    "stolen": Guess(0.5, 0.3),
}
PLAIN = Policy(**{name: guess.start for name, guess in GUESSES.items()})
STYLES = (PLAIN, PLAIN._replace(built=0), PLAIN._replace(stolen=0), PLAIN._replace(captor=0))
LAPSE = 0.05
TABLE_SIZES = (4, 4, 2, 3)
GENERATIONS = 12
POPULATION = 10
HANDS_A_TRIAL = 300
HANDS_WATCHED = 1000


def turns(seated: Sequence[Policy], rng: Random) -> Iterator[tuple[CasinoPosition, Step | None]]:
    """One hand, on one position. At the end of each deal there is no step."""
    players, stock = len(seated), rng.sample([BIT[card] for card in DECK], len(DECK))
    table, none = sum(stock.pop() for _ in range(OPENING_CARDS)), [0] * players
    position = CasinoPosition([], table, 0, 0, None, none, none.copy(), 0, False, False, OVER)
    while stock:
        deal = [stock.pop() for _ in range(CARDS_A_DEAL)]
        position.hands = [sum(deal[seat::players]) for seat in range(players)]
        position.last_deal, position.to_act = not stock, 0
        while position.to_act != OVER:
            lapse, whim = rng.random() < LAPSE, rng.random()
            step = seated[position.to_act].choose(position)
            if lapse:
                step = (steps := position.legal())[int(whim * len(steps))]
            yield position, step
            position.play(step)
        yield position, None


def lead_of(policy: Policy, seed: int) -> float:
    rng = Random(seed)
    seated = rng.choices(STYLES, k=rng.choice(TABLE_SIZES))
    seats = range(len(seated))[seed % 2 :: 2]
    for seat in seats:
        seated[seat] = policy
    *_, (end, _) = turns(seated, rng)
    return fmean(lead(end.returns(), seat) for seat in seats)


def watch(policy: Policy, hands: int, rng: Random) -> dict[str, float]:
    """How sharply a lead in cards tells, and the odds of holding a capture after trailing."""
    standings, held, unplayed = [], Counter(), Counter()
    for _ in range(hands):
        counts = []
        for position, step in turns(rng.choices((policy, *STYLES), k=rng.choice(TABLE_SIZES)), rng):
            if step is None:
                counts.append([each.bit_count() for each in position.won])
            elif not step[1] and not step[2]:
                hand = position.hands[position.to_act]
                for card in each_bit(sum(position.hands) - step[0]):
                    able = bool(position.catches(NUMBER[card.bit_length()], position.table))
                    (held if card & hand else unplayed)[able] += 1
        winner = counts[-1].index(max(counts[-1]))
        standings += [(each, winner) for each in counts[:-1]]

    def surprise(sharpness: float) -> float:
        chances = (majority_chances(each, len(DECK), sharpness)[won] for each, won in standings)
        return -sum(map(log, chances))

    odds = [(held[able] + 1) / (unplayed[able] + 1) for able in (False, True)]
    sharpness = float(minimize_scalar(surprise, bounds=(0.1, 5)).x)
    return {"sharpness": sharpness, "passed over": odds[True] / odds[False]}


def fit(scale: float) -> dict:
    hands = ceil(HANDS_A_TRIAL * scale)

    def mean_lead(numbers: Numbers, generation: int) -> float:
        seeds = SEEDS[generation * hands : (generation + 1) * hands]
        return fmean(lead_of(Policy(**numbers), seed) for seed in seeds)

    weights = tune(GUESSES, mean_lead, GENERATIONS, POPULATION)
    watched = watch(Policy(**weights), ceil(HANDS_WATCHED * scale), Random(SEEDS[-1]))
    return {"policy": weights, **watched}
