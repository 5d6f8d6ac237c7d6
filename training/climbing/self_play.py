"""Learns a climbing game from nothing, by actor and critic.

The actor sees what its seat sees, and is pushed toward the steps after which its points rose. The
critic sees every hand, and tells those points long before the hand is over.
"""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, vstack
from scipy.special import softmax

from tablegui.games.matches import new_match
from tablegui.games.mechanics.climbing.cardset import apart
from tablegui.games.mechanics.climbing.contest import Contest
from tablegui.games.mechanics.climbing.inputs import of_choice
from tablegui.games.mechanics.climbing.plays import Play
from tablegui.games.mechanics.climbing.policy import worth_weighing
from tablegui.games.mechanics.climbing.position import ClimbingPosition
from tablegui.search.position import OVER
from training.climbing.deals import of_deal
from training.climbing.learner import Learner, Vocabulary
from training.tables import SEEDS

HANDS_AT_ONCE = 48
# Playing is dearer than learning, so each batch is learned from so many times.
REPLAYS = 3
# A step's chance isn't pushed on once it has changed by this share since it was taken.
MOST_CHANGE = 0.25
# Of the actor, and of the critics of who goes out and of what the others pay.
WIDTHS = (96, 64, 32)
RATE, CRITIC_RATE = 0.004, 0.003
# In points, at the start and the end: what the actor gives up to keep trying other steps.
FIRST_CURIOSITY, LAST_CURIOSITY = 1.2, 0.25
# The share of an outcome that is taken from further ahead than the next choice: TD's lambda.
FORESIGHT = 0.8
# This share of seats leans to its lowest play, as casual players do, and isn't learned from.
HASTY_SEATS, HASTE = 0.1, 3.0


class Table:
    """Deals hands for a size of table and a set of options."""

    def __init__(self, game: str, players: int, rules: Mapping[str, object] | None = None) -> None:
        self._round = new_match(game, players, rules or {}, SEEDS[0]).round

    def deal(self, rng: Random) -> ClimbingPosition:
        round, players = self._round, self._round.players
        cards, dealt = apart(round.opening.in_play), sum(round.opening.sizes)
        rng.shuffle(cards)
        hands = [sum(cards[seat:dealt:players]) for seat in range(players)]
        sizes, first = [hand.bit_count() for hand in hands], round.first_card(sum(hands))
        contest = Contest(sizes, sum(cards), cards.index(first) % players, round.ladder.pass_locks)
        required = first if round.first_card_opens else 0
        return ClimbingPosition(round.ladder, round.tariff, contest, hands, sizes, required)


def learned(usual: Table, others: Sequence[Table], batches: int) -> dict[str, dict[str, str]]:
    """Most hands are played at the usual table."""
    trainer = Trainer()
    trainer.train([table for other in others for table in (usual, usual, other)], batches)
    return trainer.exported()


def next_choice(position: ClimbingPosition) -> list[Play | None]:
    """Makes the forced steps. There is no choice once the hand is over."""
    while position.to_act != OVER:
        if len(steps := worth_weighing(position)) > 1:
            return steps
        position.play(steps[0])
    return []


class Offers(NamedTuple):
    """The actor's inputs for some choices: a row for each choice, and one for each of its steps."""

    shared: csr_array
    own: csr_array
    counts: np.ndarray

    @property
    def firsts(self) -> np.ndarray:
        return self.counts.cumsum() - self.counts

    def spread(self, by_choice: np.ndarray) -> np.ndarray:
        return np.repeat(by_choice, self.counts, axis=0)

    def sums(self, actor: Learner) -> np.ndarray:
        return self.own @ actor.weights + self.spread(self.shared @ actor.weights)

    def chances(self, merits: np.ndarray) -> np.ndarray:
        odds = np.exp(merits - self.spread(np.maximum.reduceat(merits, self.firsts)), dtype=float)
        return odds / self.spread(np.add.reduceat(odds, self.firsts))


class Choices(NamedTuple):
    """A row for each: where it was made, the step taken, and that step's chance at the time."""

    hands: np.ndarray
    seats: np.ndarray
    taken: np.ndarray
    chances: np.ndarray


class Batch(NamedTuple):
    """Some finished hands, with what came of each choice."""

    offers: Offers
    choices: Choices
    # Over what the critic expected; and whether the choice is to be learned from.
    gains: np.ndarray
    earnest: np.ndarray
    # The critic's inputs and targets, for every seat at each choice.
    deals: csr_array
    won: np.ndarray
    paid: np.ndarray


class Trainer:
    def __init__(self) -> None:
        self._rng, self._draws = Random(SEEDS[0]), np.random.default_rng(SEEDS[0])
        self._actor, *self._critics = (Learner(width, self._draws) for width in WIDTHS)
        self._of_choices, self._of_deals = Vocabulary(), Vocabulary()

    def train(self, tables: Sequence[Table], batches: int) -> None:
        recent: deque[Batch] = deque(maxlen=REPLAYS)
        for done in range(batches):
            to_go = 1 - done / batches
            curiosity = LAST_CURIOSITY + (FIRST_CURIOSITY - LAST_CURIOSITY) * to_go**2
            recent.append(self._play(tables[done % len(tables)]))
            for batch in recent:
                self._improve_actor(batch, curiosity, RATE * to_go)
                self._improve_critic(batch, CRITIC_RATE * to_go)

    def exported(self) -> dict[str, dict[str, str]]:
        return {"plays": self._actor.exported(self._of_choices)}

    def _play(self, table: Table) -> Batch:
        """The hands go in step, so that the actor weighs a choice of each at once."""
        positions = [table.deal(self._rng) for _ in range(HANDS_AT_ONCE)]
        hasty = self._draws.random((len(positions), len(positions[0].hands))) < HASTY_SEATS
        going, offered, made, deals = dict(enumerate(positions)), [], [], []
        while steps := {hand: found for hand in going if (found := next_choice(going[hand]))}:
            going = {hand: going[hand] for hand in steps}
            hands, seats = np.array(list(going)), np.array([p.to_act for p in going.values()])
            deals += (row for position in going.values() for row in of_deal(position))
            offered.append(offers := self._offers(going.values(), steps.values()))
            taken, chances = self._choose(offers, hasty[hands, seats])
            made.append(Choices(hands, seats, taken, chances))
            for hand, index in zip(going, taken.tolist(), strict=True):
                going[hand].play(steps[hand][index])
        shared, own, counts = zip(*offered, strict=True)
        offers = Offers(vstack(shared), vstack(own), np.concatenate(counts))
        choices = Choices(*map(np.concatenate, zip(*made, strict=True)))
        seen = self._of_deals.matrix(deals)
        gains, won, paid = self._outcomes(made, seen, positions)
        earnest = ~hasty[choices.hands, choices.seats]
        return Batch(offers, choices, gains, earnest, seen, won, paid)

    def _offers(
        self, positions: Iterable[ClimbingPosition], steps: Iterable[list[Play | None]]
    ) -> Offers:
        shared, own = zip(*map(of_choice, positions, steps), strict=True)
        matrix = self._of_choices.matrix
        return Offers(matrix(shared), matrix(list(chain(*own))), np.array(list(map(len, own))))

    def _choose(self, offers: Offers, hasty: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        merits, firsts = self._actor.outputs(offers.sums(self._actor)), offers.firsts
        merits[firsts] += HASTE * hasty
        chances = offers.chances(merits)
        # The chances of each choice add up to 1, so one running total serves them all.
        draws = np.arange(len(firsts)) + self._draws.uniform(1e-9, 1 - 1e-9, len(firsts))
        taken = np.searchsorted(chances.cumsum(), draws)
        return taken - firsts, chances[taken]

    def _expected(self, sums: Sequence[np.ndarray], players: int) -> tuple[np.ndarray, np.ndarray]:
        """Each seat's chance to go out, and what it pays if it doesn't."""
        pairs = zip(self._critics, sums, strict=True)
        odds, owed = (critic.outputs(each).reshape(-1, players) for critic, each in pairs)
        return softmax(odds, axis=1), np.exp(owed)

    def _outcomes(
        self, made: Sequence[Choices], deals: csr_array, ends: Sequence[ClimbingPosition]
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Each choice's gain, and who then won and paid, blended with the critic's guesses."""
        points = np.array([end.returns() for end in ends], float)
        sums = [deals @ critic.weights for critic in self._critics]
        chances, owed = self._expected(sums, players=points.shape[1])
        expected = chances * owed.sum(axis=1, keepdims=True) - owed
        guesses = np.stack([expected, chances, (1 - chances) * owed], axis=1)
        ahead = np.stack([points, points > 0, np.maximum(-points, 0)], axis=1)
        outcomes, end = np.empty_like(guesses), len(guesses)
        for choices in reversed(made):
            rows = slice(end - len(choices.hands), end)
            outcomes[rows], end = ahead[choices.hands], rows.start
            ahead[choices.hands] = FORESIGHT * outcomes[rows] + (1 - FORESIGHT) * guesses[rows]
        seats = np.concatenate([choices.seats for choices in made])
        gains = (outcomes[:, 0] - expected)[np.arange(len(seats)), seats]
        return gains, outcomes[:, 1], outcomes[:, 2]

    def _improve_critic(self, batch: Batch, rate: float) -> None:
        sums = [batch.deals @ critic.weights for critic in self._critics]
        chances, owed = self._expected(sums, players=batch.won.shape[1])
        # The root keeps the rare, huge penalties from drowning the rest.
        wishes = batch.won - chances, (batch.paid - (1 - chances) * owed) / np.sqrt(owed)
        for critic, each, wish in zip(self._critics, sums, wishes, strict=True):
            critic.climb(batch.deals.T @ critic.pulls(each, wish), rate)

    def _improve_actor(self, batch: Batch, curiosity: float, rate: float) -> None:
        """By PPO, with a bonus for entropy."""
        actor, offers = self._actor, batch.offers
        sums, taken = offers.sums(actor), offers.firsts + batch.choices.taken
        chances = offers.chances(actor.outputs(sums))
        ratios = chances[taken] / batch.choices.chances
        has_room = np.sign(batch.gains) * (ratios - 1) < MOST_CHANGE
        gains = batch.gains * np.minimum(ratios, 2) * has_room * batch.earnest
        surprise = -np.log(chances + 1e-12)
        entropy = np.add.reduceat(chances * surprise, offers.firsts)
        bonus = curiosity * offers.spread(batch.earnest)
        wishes = chances * (bonus * (surprise - offers.spread(entropy)) - offers.spread(gains))
        wishes[taken] += gains
        pulls = actor.pulls(sums, wishes)
        slope = offers.own.T @ pulls + offers.shared.T @ np.add.reduceat(pulls, offers.firsts)
        actor.climb(slope, rate)
