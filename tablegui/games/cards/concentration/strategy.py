"""Opponents for Concentration. They know only cards that were shown, and the easier ones forget."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from tablegui.core.moves import Move, make
from tablegui.core.strategy import Strategy, lead
from tablegui.games.cards.concentration import odds
from tablegui.games.cards.concentration.rules import COLUMNS, Concentration
from tablegui.search.reckoner import Reckoner

# With so few cards on the table `normal` forgets none, and plays exactly.
ENDING_CARDS = 6
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Memory:
    """A person's: fresh cards are clearest, and a card seen again stays longer."""

    # The turns after which half the cards seen once are forgotten.
    half_life: float
    # The chance of reaching for the card next to the one meant.
    slip: float

    def recalled(self, round: Concentration, seat: int) -> list[int]:
        places = []
        for place, (turn, times) in round.sightings.items():
            # The same grip each time it is asked, so that what is forgotten stays forgotten.
            grip = Random(hash((seat, place, turn, round.card_at(place).rank))).random()
            if grip <= 0.5 ** ((round.turns - turn) / (self.half_life * times)):
                places.append(place)
        return places

    def __call__(self, round: Concentration, seat: int, rng: Random) -> Move:
        recalled = self.recalled(round, seat)
        face_down = [place for place in round.places if place not in round.face_up]
        strange = [place for place in face_down if place not in recalled]
        place = known_mate(round, recalled)
        if place is None:
            return make("turn", rng.choice(strange or face_down))
        beside = [each for each in strange if abs(each - place) in (1, COLUMNS)]
        slips = round.face_up and beside and rng.random() < self.slip
        return make("turn", rng.choice(beside) if slips else place)


def mates(round: Concentration, place: int, known: Sequence[int]) -> list[int]:
    kind = round.kind(round.card_at(place))
    return [each for each in known if each != place and round.kind(round.card_at(each)) == kind]


def known_mate(round: Concentration, known: list[int]) -> int | None:
    """A place that is sure to make a pair: with the card turned, or else with another known one."""
    for place in round.face_up or known:
        if found := mates(round, place, known):
            return found[0]
    return None


def tallies(round: Concentration) -> dict[Hashable, odds.Tally]:
    left = Counter(map(round.kind, round.pack))
    left.subtract(round.kind(card) for pile in round.won for card in pile)
    seen = Counter(round.kind(round.card_at(place)) for place in round.sightings)
    return {kind: odds.Tally(seen[kind], count - seen[kind]) for kind, count in left.items()}


class PairReckoner(Reckoner[Concentration]):
    """Values are the lead in cards to be expected from here, if nobody forgets anything."""

    def value(self, move: Move) -> float:
        if move.number not in self.round.sightings:
            return self._of_a_new_card
        round, kind = self.round, self._kind_at(move.number)
        if not round.face_up:
            return _lead(odds.best_second_card(*self._apart(kind), round.players))
        pairs = kind == self._kind_at(round.face_up[0])
        outcome = odds.keeping_the_turn if pairs else odds.losing_the_turn
        return _lead(outcome(self._tallies.values(), round.players))

    def contenders(self) -> list[Move]:
        """Never two known cards that don't pair, by which a table could stall for ever."""
        round, known = self.round, list(self.round.sightings)
        if (mate := known_mate(round, known)) is not None:
            return [make("turn", mate)]
        places = [place for place in round.places if place not in known]
        old = [place for place in known if place not in round.face_up]
        if round.face_up and old:
            # The card seen last is the one that the others need no reminding of.
            places.append(max(old, key=round.sightings.__getitem__))
        return [make("turn", place) for place in places]

    def sound_moves(self) -> list[Move] | None:
        if len(self.round.places) > ENDING_CARDS:
            return None
        best = max(self.contenders(), key=self.value)
        enough = self.value(best) - _ROUNDING
        moves = dict.fromkeys([best, *self.round.legal(self.seat)])
        return [move for move in moves if self.value(move) >= enough]

    @cached_property
    def _tallies(self) -> dict[Hashable, odds.Tally]:
        return tallies(self.round)

    @cached_property
    def _of_a_new_card(self) -> float:
        round = self.round
        if not round.face_up:
            return _lead(odds.new_first_card(list(self._tallies.values()), round.players))
        first, others = self._apart(self._kind_at(round.face_up[0]))
        return _lead(odds.new_second_card(first, others, round.players))

    def _kind_at(self, place: int) -> Hashable:
        return self.round.kind(self.round.card_at(place))

    def _apart(self, kind: Hashable) -> tuple[odds.Tally, list[odds.Tally]]:
        return self._tallies[kind], [each for other, each in self._tallies.items() if other != kind]


def _lead(pairs: odds.Shares) -> float:
    return 2 * lead(pairs, 0)


STRATEGY = Strategy(
    normal=Memory(half_life=12, slip=0.08), easy=Memory(half_life=3, slip=0.2), search=PairReckoner
)
