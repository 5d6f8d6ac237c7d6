"""German Bridge and Just Make: the numbers of their bidding and steering.

Each stage fits the count of a hand to the tricks that hands win. Then it tunes the steering of half
the seats by their score against the players of the stages before.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, astuple
from functools import lru_cache, partial
from math import ceil
from random import Random
from statistics import fmean

from scipy.optimize import least_squares

from tablegui.games.matches import new_match
from tablegui.games.mechanics.exact_bids.numbers import (
    Chances,
    Counting,
    Leanings,
    Numbers,
    numbers_from,
)
from tablegui.games.mechanics.exact_bids.position import BidPosition
from tablegui.games.mechanics.exact_bids.round import ExactBids
from tablegui.games.mechanics.exact_bids.search import trick_chances, usual_bid
from tablegui.games.mechanics.exact_bids.steering import Steering
from tablegui.games.mechanics.tricks.holdings import SPADES
from training.tables import SEEDS
from training.tricks import Seated, dealt, shuffled
from training.tuning import Guess, tune

# The hands that each trial plays at each table, as the differences grow finer.
HANDS_BY_STAGE = (200, 300, 450)
HANDS_COUNTED = 600
GENERATIONS = 12
# At no more than this scale, one stage is enough.
ROUGH = 0.01
NARROWING = 0.6
# The game, its players and the cards of each. Two players' long hands would drown out the rest.
TABLES = (
    ("just-make", 4, 13),
    ("german-bridge", 4, 10),
    ("german-bridge", 4, 7),
    ("german-bridge", 2, 4),
    ("german-bridge", 6, 6),
)


def first_guesses() -> dict[str, Guess]:
    """From no leanings the tuning stalls a point a hand weaker, so it starts near good play."""
    chances = Chances(
        overtakes=1,
        overtakes_less=0.6,
        unwanted_share=0.2,
        low_trump=0.15,
        each_trump=0.04,
        drawn=0.3,
        trump_covered=0.45,
        covered=0.95,
        known_void=0.4,
        ruffs=0.4,
        suit_led=0.2,
        suit_led_long=0.55,
        next_round=0.4,
    )
    leanings = {
        "short": Leanings(
            wins_now=-0.05,
            doubt_now=-0.15,
            doubt_later=-1.25,
            height=-0.15,
            trump=0.05,
            trump_led=0.15,
            length=0,
            length_with_trumps=0.07,
        ),
        "done": Leanings(
            wins_now=0.85,
            doubt_now=-0.4,
            doubt_later=0.65,
            height=-0.3,
            trump=0.1,
            trump_led=-0.1,
            length=0.06,
            length_with_trumps=0.05,
        ),
    }
    guesses = {f"chances.{name}": Guess(start, 0.025) for name, start in asdict(chances).items()}
    guesses["chances.each_trump"] = Guess(chances.each_trump, 0.01)
    for part, starts in leanings.items():
        for name, start in asdict(starts).items():
            guesses[f"{part}.{name}"] = Guess(start, 0.012 if "length" in name else 0.06)
    return guesses


def in_parts(named: dict[str, float], counting: Counting) -> dict[str, dict[str, float]]:
    parts = defaultdict(dict, counting=asdict(counting))
    for name, value in named.items():
        part, field = name.split(".")
        parts[part][field] = max(0.0, value) if part == "chances" else value
    return dict(parts)


@lru_cache(maxsize=len(TABLES))
def hands_at(table: tuple, count: int, seed: int) -> tuple[ExactBids, list[BidPosition]]:
    """With a round of that game, to tell its rules."""
    (game, players, size), rng = table, Random(f"{table}/{seed}")
    round = new_match(game, players, seed=seed).round
    round.size = size
    layouts = (dealt(shuffled(rng), players, size, SPADES) for _ in range(count))
    return round, [BidPosition(layout, [], round.points) for layout in layouts]


def played(table: tuple, sides: Sequence[Numbers], count: int, seed: int) -> Iterator[tuple]:
    """Each hand at its start and at its end. The sides swap seats from one to the next."""
    (_, players, size), (round, starts) = table, hands_at(table, count, seed)
    counts = [trick_chances(players, size, SPADES, each.counting) for each in sides]
    steering = [Steering(players, size, each) for each in sides]
    for number, start in enumerate(starts):
        end, seated = start.copy(), [(number + seat) % len(sides) for seat in range(players)]
        for side, hand in zip(seated, end.hands, strict=True):
            end.bids.append(usual_bid(round, counts[side].of(hand), end.bids))
        Seated([steering[side] for side in seated]).finish(end)
        yield start, end


def lead_at(table: tuple, ours: Numbers, theirs: Numbers, count: int, seed: int) -> float:
    return fmean(
        -score if (number + seat) % 2 else score
        for number, (_, end) in enumerate(played(table, (ours, theirs), count, seed))
        for seat, score in enumerate(end.returns())
    )


def lead(named: dict[str, float], generation: int, rivals: list[Numbers], hands: int) -> float:
    ours = numbers_from(in_parts(named, rivals[-1].counting))
    theirs = rivals[-1] if generation % 3 else rivals[generation // 3 % len(rivals)]
    seed = SEEDS[len(rivals) * GENERATIONS + generation]
    return fmean(lead_at(table, ours, theirs, hands, seed) for table in TABLES)


def counted(numbers: Numbers, hands: int) -> Counting:
    """The count that comes nearest to the tricks that are won."""
    found = {table: list(played(table, [numbers], hands, SEEDS[0])) for table in TABLES}

    def misses(guess: Sequence[float]) -> list[float]:
        counts = {t: trick_chances(*t[1:], SPADES, Counting(*map(float, guess))) for t in TABLES}
        return [
            counts[table].of(hand) - tricks
            for table in TABLES
            for start, end in found[table]
            for hand, tricks in zip(start.hands, end.tricks, strict=True)
        ]

    fitted = least_squares(misses, astuple(numbers.counting), bounds=(0, [1, 5, 1]), max_nfev=6)
    return Counting(*map(float, fitted.x))


def fit(scale: float) -> dict:
    guesses, rivals, counting = first_guesses(), [], Counting(0.5, 2, 0.5)
    best = {name: guess.start for name, guess in guesses.items()}
    for hands in HANDS_BY_STAGE if scale > ROUGH else HANDS_BY_STAGE[:1]:
        counting = counted(numbers_from(in_parts(best, counting)), ceil(HANDS_COUNTED * scale))
        rivals.append(numbers_from(in_parts(best, counting)))
        trial = partial(lead, rivals=rivals, hands=ceil(hands * scale))
        best = tune(guesses, trial, ceil(GENERATIONS * min(1, 10 * scale)))
        guesses = {name: Guess(best[name], guesses[name].spread * NARROWING) for name in best}
    return in_parts(best, counting)
