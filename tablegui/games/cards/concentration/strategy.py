"""Opponents for Concentration. They know only cards that were shown, and the easier ones forget."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move, make
from tablegui.core.pieces import DECK
from tablegui.core.strategy import Effort, Rated, Strategy, by_value, lead
from tablegui.games.cards.concentration.odds import Stock, gambling, playing_safe
from tablegui.games.cards.concentration.rules import COLUMNS, Concentration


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
        place = _known_mate(round, recalled)
        if place is None:
            return make("turn", rng.choice(strange or face_down))
        beside = [each for each in strange if abs(each - place) in (1, COLUMNS)]
        slips = round.face_up and beside and rng.random() < self.slip
        return make("turn", rng.choice(beside) if slips else place)


def _mates(round: Concentration, place: int, known: list[int]) -> list[int]:
    kind = round.kind(round.card_at(place))
    return [each for each in known if each != place and round.kind(round.card_at(each)) == kind]


def _known_mate(round: Concentration, known: list[int]) -> int | None:
    """A place that is sure to make a pair: with the card turned, or else with another known one."""
    for place in round.face_up or known:
        if mates := _mates(round, place, known):
            return mates[0]
    return None


def _stock(round: Concentration) -> tuple[Stock, int]:
    """The layout once known pairs are gone, and how many are left of the kind just turned."""
    left = Counter(map(round.kind, DECK))
    left.subtract(round.kind(card) for pile in round.won for card in pile)
    seen = Counter(round.kind(round.card_at(place)) for place in round.sightings)
    sizes = {kind: count - seen[kind] // 2 * 2 for kind, count in left.items()}
    kinds = Counter((size, seen[kind] % 2) for kind, size in sizes.items())
    stock = Stock(kinds[2, 0], kinds[2, 1], kinds[4, 0], kinds[4, 1])
    return stock, sizes[round.kind(round.card_at(round.face_up[0]))]


def _hard(round: Concentration, seat: int, effort: Effort) -> list[Rated]:
    """Values are in cards. A sure pair, or a first look, has no rival worth rating."""
    known = list(round.sightings)
    if (mate := _known_mate(round, known)) is not None:
        return [Rated(make("turn", mate), 2)]
    new = make("turn", effort.rng.choice([each for each in round.places if each not in known]))
    if not round.face_up:
        return [Rated(new, 0)]
    stock, size = _stock(round)
    rated = [Rated(new, 2 * gambling(stock, size, round.players)[0])]
    if old := [place for place in known if place not in round.face_up]:
        # The card seen last is the one that the others need no reminding of.
        freshest = max(old, key=round.sightings.__getitem__)
        rated.append(Rated(make("turn", freshest), 2 * playing_safe(stock, round.players)[0]))
    return by_value(rated)


def _sensible(round: Concentration, seat: int) -> list[Move]:
    return [each.move for each in _hard(round, seat, Effort(Random(round.turns)))]


def _reason(round: Concentration, seat: int, move: Move) -> Message:
    place = move.number
    if place not in round.sightings:
        return msg("Nobody has seen this card yet, so it may make a pair")
    card = round.card_at(place)
    if _mates(round, place, list(round.face_up or round.sightings)):
        return msg("This is {card}, and its mate has been seen too", card=card)
    return msg("Turning {card} again shows the others nothing new", card=card)


def _cards_ahead(round: Concentration, seat: int) -> float:
    return lead([len(pile) for pile in round.won], seat)


STRATEGY = Strategy(
    normal=Memory(half_life=12, slip=0.08),
    easy=Memory(half_life=3, slip=0.2),
    hard=_hard,
    reason=_reason,
    playouts=60,
    sensible=_sensible,
    estimate=_cards_ahead,
    horizon=8,
)
