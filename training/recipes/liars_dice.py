"""Liar's Dice: the manners that best explain the bids and challenges of varied players.

The usual manner is fitted twice, the second time with a `hard` that reads by the first. Then
players of fixed habits give the other values of the two traits that `hard` learns at the table.
"""

from collections.abc import Callable, Sequence
from math import ceil
from random import Random

from scipy.optimize import minimize

from tablegui.core.moves import Move
from tablegui.core.strategy import Effort
from tablegui.games.dice.liars_dice.manners import Choice, Manners, choices_in, log_likelihood
from tablegui.games.dice.liars_dice.odds import Manner, Outlook
from tablegui.games.dice.liars_dice.reckoner import BidReckoner
from tablegui.games.dice.liars_dice.rules import CHALLENGE, LiarsDice
from tablegui.games.dice.liars_dice.strategy import STRATEGY
from tablegui.games.matches import new_match
from tablegui.games.mechanics.dice import THROW
from training.tables import SEEDS

PLAYERS = (2, 2, 3, 4, 4, 6)
FIRST_ROUNDS, ROUNDS, ROUNDS_FOR_A_HABIT = 60, 300, 60
START = Manner(
    bluffing=0.2, suspicion=0, wavering=0.3, noise=0.05, pull_of_chance=2, pull_of_dice=1
)
# No player is taken to be wholly predictable.
BOUNDS = Manner((0.03, 0.8), (-1, 1), (0.1, 1), (0.01, 0.2), (0, 10), (0, 3))

Player = Callable[[LiarsDice, int, Random], Move]


def habit(doubts_under: float, bluffs: bool = False) -> Player:
    """Raises on the face that it holds most of, or fewest."""

    def play(round: LiarsDice, seat: int, rng: Random) -> Move:
        outlook, faces = Outlook.of(round, seat), round.cups.faces(seat)
        bids = outlook.lowest_raises()
        if round.bid and (not bids or outlook.plain_chance(faces, round.bid) < doubts_under):
            return CHALLENGE
        pick = min if bluffs else max
        return pick(rng.sample(bids, len(bids)), key=lambda bid: outlook.held(faces, bid)).move

    return play


def choices(players: Sequence[Player], rounds: int, rng: Random) -> list[Choice]:
    found = []
    for _ in range(rounds):
        match = new_match("liars-dice", rng.choice(PLAYERS), seed=rng.choice(SEEDS))
        round, seated = match.round, rng.choices(players, k=match.players)
        while not round.result:
            seat = round.to_act()[0]
            move = THROW if round.cups.waiting else seated[seat](round.copy(seat), seat, rng)
            round.apply(seat, move)
        for seat in range(match.players):
            found += choices_in(round.result.carry.past[-1], seat)
    return found


def likeliest(made: Sequence[Choice], start: Manner, traits: Sequence[str]) -> Manner:
    def manner(numbers: Sequence[float]) -> Manner:
        return start._replace(**dict(zip(traits, map(float, numbers), strict=True)))

    best = minimize(
        lambda numbers: -log_likelihood(made, manner(numbers)) / len(made),
        [getattr(start, trait) for trait in traits],
        bounds=[getattr(BOUNDS, trait) for trait in traits],
        # The chances are kept in single precision, so a slope needs a wide step.
        options={"eps": 1e-3, "maxiter": 20, "ftol": 1e-5},
    )
    return manner(best.x)


def fit(scale: float) -> dict:
    rng = Random(SEEDS[0])
    casual = [STRATEGY.easy, STRATEGY.normal, STRATEGY.normal, habit(0.4)]
    first = likeliest(choices(casual, ceil(FIRST_ROUNDS * scale), rng), START, Manner._fields)

    def hard(round: LiarsDice, seat: int, rng: Random) -> Move:
        return BidReckoner(round, seat, Manners(first, [], [])).rate(Effort(rng))[0].move

    everyone = [*casual, *[hard] * len(casual)]
    usual = likeliest(choices(everyone, ceil(ROUNDS * scale), rng), first, Manner._fields)

    def trait(name: str, player: Player) -> float:
        made = choices([player], ceil(ROUNDS_FOR_A_HABIT * scale), rng)
        return getattr(likeliest(made, usual, [name]), name)

    return {
        "usual": usual._asdict(),
        "bluffing": [trait("bluffing", habit(0.4, bluffs)) for bluffs in (False, True)],
        "suspicion": [trait("suspicion", habit(under)) for under in (0.15, 0.85)],
    }
