"""What a game tells the search, and the search that it gets in return."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from random import Random
from typing import Generic

from tablegui.core.moves import Move
from tablegui.core.round import R
from tablegui.core.strategy import Effort, Rated, by_value, lead
from tablegui.search.ending import Ending
from tablegui.search.position import OVER, P, Step
from tablegui.search.race import FIRST_CUT, against, race
from tablegui.search.reckoner import among_sound
from tablegui.search.sampler import Clues, Deal, Dealer, Sampler, some_deals

# An ending is solved over every deal that fits, or over so many of them where there are more.
MOST_DEALS = 200


class Knowledge(ABC, Generic[R, P, Step]):
    """One seat's view of a round, and what its game knows about playing well."""

    # The trials before any move may drop out: more where rare deals decide, or deals come alike.
    first_cut = FIRST_CUT
    # Where an ending is solved over a sample, a move that is best on only so many is overlooked.
    flukes = 0

    def __init__(self, round: R, seat: int) -> None:
        """`normal` makes one for every move, so leave any slow work until it is needed."""
        self.round = round
        self.seat = seat

    # What a game must say

    @abstractmethod
    def clues(self) -> Clues:
        """What is hidden, where it could lie, and where it is likely to."""

    @abstractmethod
    def position(self, deal: Deal, rng: Random) -> P:
        """The round as it stands, were that the deal. `rng` settles any other luck."""

    @abstractmethod
    def step_for(self, move: Move) -> Step:
        """Of any legal move."""

    @abstractmethod
    def policy(self, position: P, rng: Random) -> Step:
        """A quick, sensible step for whoever is to act, by what that seat could know."""

    @abstractmethod
    def playouts(self, choices: int) -> int:
        """How many it can afford among so many moves."""

    # What a game may say

    def contenders(self) -> Sequence[Move]:
        """The moves worth weighing. The first is natural, and stays unless another convinces."""
        return self.round.legal(self.seat)

    def plans(self, moves: Sequence[Move]) -> Sequence[Move]:
        """The moves, and made-up ones for any that are also to be played out with another aim."""
        return moves

    def move_of(self, plan: Move) -> Move:
        return plan

    def likeness(self, move: Move) -> Hashable:
        """Equal for moves that can make no difference to each other. They share one rating."""
        return move

    def sampler(self, rng: Random) -> Dealer:
        """For a game whose clues about one home depend on what lies in another."""
        return Sampler(self.clues(), rng)

    def play_out(self, position: P, move: Move, rng: Random) -> None:
        """Makes the move, and plays on for as long as `worth` needs."""
        position.play(self.step_for(move))
        while position.to_act != OVER:
            position.play(self.policy(position, rng))

    def outcome(self, start: P, move: Move, rng: Random) -> P:
        """The playout that a move is judged by on one deal. `start` is left as it is."""
        position = start.copy()
        self.play_out(position, move, rng)
        return position

    def worth(self, position: P) -> float:
        """Of a playout, in the strategy's unit. This is what hints and the review tell."""
        return lead(position.returns(), self.seat)

    def liking(self, move: Move, position: P, worth: float) -> float:
        """What the choice goes by, where that is steadier than the plain worth."""
        return worth

    def near_the_end(self) -> bool:
        """Whether a deal can be solved in a moment, and settles all the luck that is to come."""
        return False

    def sure_wins(self) -> Sequence[Move]:
        """Moves that the game can prove to win, from further out than `near_the_end`."""
        return ()

    def seen(self, step: Step) -> Hashable:
        """What the others learn of a step."""
        return step

    # The search

    def rate(self, effort: Effort) -> list[Rated]:
        alike = self._alike(self.plans(among_sound(self.contenders(), self.sound_moves())))
        worths: dict[Move, list[float]] = {move: [] for move in alike}
        trial = self._trial(effort.rng, worths)
        raced = race(list(alike), trial, self.playouts(len(alike)), effort, self.first_cut)
        order = [each.move for each in raced]
        rated = against(order[0], order, worths)
        return list(self._by_move(rated, alike).values())

    def compare(self, moves: Sequence[Move], effort: Effort) -> list[Rated]:
        alike = self._alike(self.plans(moves))
        worths: dict[Move, list[float]] = {move: [] for move in alike}
        trial = self._trial(effort.rng, worths)
        for _ in effort.spend(self.playouts(len(alike)) // len(alike) if len(alike) > 1 else 1):
            trial(list(alike))
        rating = self._by_move(by_value(against(moves[0], list(alike), worths)), alike)
        return [rating[move] for move in moves]

    def sound_moves(self) -> Sequence[Move] | None:
        if not self.near_the_end():
            return self.sure_wins() or None
        legal = self.round.legal(self.seat)
        alike = self._alike(legal)
        if len(alike) == 1:
            return legal
        rng = Random(0)
        deals = [self.position(deal, rng) for deal in some_deals(self.clues(), MOST_DEALS, rng)]
        steps = {move: self.step_for(move) for move in legal}
        flukes = self.flukes if len(deals) == MOST_DEALS else 0
        ending = Ending(deals, self.seat, self.seen)
        sound = ending.sound(list(dict.fromkeys(steps.values())), flukes)
        return [move for move, step in steps.items() if step in sound]

    def _alike(self, moves: Sequence[Move]) -> dict[Move, list[Move]]:
        """The first of each likeness, with all that it stands for."""
        groups: dict[Hashable, list[Move]] = {}
        for move in moves:
            groups.setdefault(self.likeness(move), []).append(move)
        return {group[0]: group for group in groups.values()}

    def _by_move(self, rated: Sequence[Rated], alike: dict[Move, list[Move]]) -> dict[Move, Rated]:
        """Each move has the rating of its first plan."""
        rating: dict[Move, Rated] = {}
        for each in rated:
            for plan in alike[each.move]:
                move = self.move_of(plan)
                rated_so = replace(each, move=move, plan=None if plan == move else plan)
                rating.setdefault(move, rated_so)
        return rating

    def _trial(
        self, rng: Random, worths: dict[Move, list[float]]
    ) -> Callable[[Sequence[Move]], list[float]]:
        """Plays moves out on one deal, notes their `worths`, and gives its liking for each.

        Luck that every move should meet alike belongs in the position.
        """
        sampler = self.sampler(rng)

        def trial(moves: Sequence[Move]) -> list[float]:
            start, likings = self.position(sampler.deal(), rng), []
            for move in moves:
                position = self.outcome(start, move, rng)
                worths[move].append(worth := self.worth(position))
                likings.append(self.liking(move, position, worth))
            return likings

        return trial
