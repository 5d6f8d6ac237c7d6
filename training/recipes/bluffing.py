"""Bluff and Liar: where cards lie, who lies, who challenges, and who then wins.

Each round seats the reckoners of the rounds before among players of every habit, and fits the
weights to all that has happened so far, so that they don't swing between doubt and trust.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from random import Random
from typing import NamedTuple

from tablegui.core.moves import PASS, Move
from tablegui.games.matches import new_match
from tablegui.games.mechanics.bluffing.claims import NUMBERS
from tablegui.games.mechanics.bluffing.doubt import Doubt
from tablegui.games.mechanics.bluffing.outlook import VARIETY, Outlook
from tablegui.games.mechanics.bluffing.plays import honest_play, small_lie, spare_first
from tablegui.games.mechanics.bluffing.rules import CHALLENGE, Bluffing
from tablegui.games.mechanics.bluffing.standing import Scene, signs_of_standing
from tablegui.games.mechanics.bluffing.strategy import rough_move
from tablegui.games.mechanics.bluffing.weights import Features, Weights
from tablegui.games.mechanics.bluffing.whereabouts import OUT_OF_PLAY, PILE
from training.regression import Chosen, fit_choices
from training.tables import SEEDS

HANDS_BY_ROUND = (60, 50, 50, 60, 60, 80)
PLAYERS = (3, 4, 4, 4, 5, 6)
RULES = {"bluff": [{}], "liar": [{}, {}, {"deal": "five"}]}
RECKONERS, HARD_AMONG_RECKONERS = 0.6, 0.6
# Of the turns, those at which the cards' places and the standing are noted.
NOTED = 0.3
# The turns of one hand are far from independent, so the weights are held in firmly.
RIDGE = 4

Player = Callable[[Bluffing, int, Random], Move]


class Casual(NamedTuple):
    """How often it lies for want of the rank, adds false cards, leads them, and challenges."""

    lies: float
    pads: float
    false_leads: float
    doubts: float
    # How often it challenges once the pile and its own hand come to too many of the rank.
    counts: float

    def __call__(self, round: Bluffing, seat: int, rng: Random) -> Move:
        if claim := round.open_claim:
            own = round.count_true(round.hands[seat], claim.number)
            too_many = own + round.claimed_so_far(claim.number) > round.most_true
            doubt = max(self.doubts, too_many * self.counts, round.going_out * 0.8)
            if round.disproved_by(seat) or rng.random() < doubt:
                return CHALLENGE
            if round.going_out:
                return PASS
        if free := round.free_moves(seat):
            return free[0]
        honest = honest_play(round, seat, rng)
        if not honest and claim and rng.random() >= self.lies:
            return PASS
        move = honest or small_lie(round, seat)
        number, cards = round.claimed(move), list(move.cards)
        spare = [card for card in spare_first(round, seat, number) if card not in cards]
        if spare and not round.number and rng.random() < self.false_leads:
            return round.play_of(
                spare[: rng.choice((2, round.most_cards, round.most_cards))], number
            )
        while spare and len(cards) < round.most_cards and rng.random() < self.pads:
            cards.append(spare.pop(0))
        return round.play_of(cards, number)


def any_player(generations: Sequence[Weights], rng: Random) -> Player:
    if not generations or rng.random() > RECKONERS:
        return Casual(
            lies=rng.choice((0, 0.3, 0.7, 1)),
            pads=rng.choice((0, 0, 0, 0, 0.2, 0.2, 1)),
            false_leads=rng.choice((0, 0.5, 1)),
            doubts=rng.choice((0, 0, 0.03, 0.03, 0.1, 0.4)),
            counts=rng.choice((0, 0.3, 1)),
        )
    weights = rng.choice(generations)
    if rng.random() < HARD_AMONG_RECKONERS:
        return lambda round, seat, rng: Outlook(round, seat, weights=weights).pick(VARIETY, rng)
    return partial(rough_move, weights=weights)


class Notes:
    """What was chosen among what, for each part of the weights."""

    def __init__(self) -> None:
        self.weights = Weights({"room": 1}, {}, {}, {}, {})
        self._found: dict[str, list[Chosen]] = defaultdict(list)
        self._standings: list[list[Features]] = []
        self._answers: dict[int, tuple[Features, ...]] = {}

    def turn(self, round: Bluffing, seat: int, move: Move, rng: Random) -> None:
        if move.verb == "discard":
            return
        doubt = Doubt(round, seat, weights=self.weights)
        if (claim := round.open_claim) and not round.disproved_by(seat):
            lied = not round.is_true(round.latest.pieces, claim.number)
            self._found["lies"].append(Chosen([{}, doubt.signs_of_a_lie()], lied))
            self._answer(round, seat, move)
        if move.verb == "play":
            offer, lie = doubt.own_offer(round.claimed(move), len(move.cards)), round.lies(move)
            others = round.others(seat)
            self._answers = {other: doubt.signs_of_answers(offer, lie, other) for other in others}
        if not round.going_out and rng.random() < NOTED:
            onlooker = rng.randrange(round.players)
            self._places(round, onlooker, round.number or rng.choice(NUMBERS))
            self._standing(round, onlooker)

    def end(self, scores: Sequence[int]) -> None:
        for signs in self._standings:
            sizes = [{"cards": each["cards"]} for each in signs]
            self._found["winning"].append(Chosen(signs, scores.index(max(scores))))
            self._found["losing"].append(Chosen(sizes, scores.index(min(scores))))
        self._standings = []

    def fit(self) -> Weights:
        found = (self._found[part] for part in Weights._fields)
        self.weights = Weights(*(fit_choices(each, RIDGE) if each else {} for each in found))
        return self.weights

    def _answer(self, round: Bluffing, seat: int, move: Move) -> None:
        among = [{}, *self._answers[seat][: 1 if round.going_out else 2]]
        self._found["answers"].append(Chosen(among, ["pass", "challenge", "play"].index(move.verb)))

    def _places(self, round: Bluffing, seat: int, number: int) -> None:
        places = Doubt(round, seat, weights=self.weights).rank(number).places
        piles = [*enumerate(round.hands), (PILE, round.pile), (PILE, round.latest)]
        for place, pile in (*piles, (OUT_OF_PLAY, round.stock), (OUT_OF_PLAY, round.dead)):
            hidden = round.count_true(set(pile) - set(pile.known_to(seat)), number)
            for _ in range(hidden):
                self._found["places"].append(Chosen([*places.values()], [*places].index(place)))

    def _standing(self, round: Bluffing, seat: int) -> None:
        held = [len(hand) for hand in round.hands]
        ranks = frozenset(card.number for card in round.hands[seat])
        scene = Scene(held, round.turn, not round.open_claim, round.number, ranks, held[seat])
        self._standings.append(signs_of_standing(round, seat, scene))


def fit_game(game: str, scale: float) -> Weights:
    rng, seeds, notes, generations = Random(SEEDS[0]), iter(SEEDS), Notes(), []
    for hands in HANDS_BY_ROUND:
        for _ in range(ceil(hands * scale)):
            round = new_match(game, rng.choice(PLAYERS), rng.choice(RULES[game]), next(seeds)).round
            round.witness = None
            players = [any_player(generations, rng) for _ in range(round.players)]
            while not round.result:
                # Each player looks only at what its seat knows, so no view need be made.
                move = players[round.turn](round, round.turn, rng)
                notes.turn(round, round.turn, move, rng)
                round.apply(round.turn, move)
            notes.end(round.result.scores)
        generations.append(notes.fit())
    return generations[-1]


def fit(scale: float) -> dict:
    return {game: fit_game(game, scale)._asdict() for game in RULES}
