"""Where the unseen cards of Sevens lie, by who was stuck and what each seat chose to play."""

from collections import defaultdict
from collections.abc import Sequence
from math import exp

from tablegui.core.files import fitted
from tablegui.core.pieces import Card
from tablegui.games.cards.sevens.bits import BIT, CARD_OF, SEVEN, road_to
from tablegui.games.cards.sevens.features import Features
from tablegui.games.cards.sevens.rules import Sevens, Turn
from tablegui.search.sampler import Clues

# Counts of turns and of cards are told apart up to so many.
_MANY = 3

SIGNS = fitted("sevens")["signs"]


def _place(card: Card) -> str:
    steps = abs(card.number - SEVEN)
    return "seven" if not steps else "inner" if steps <= 2 else "middle" if steps <= 4 else "outer"


def signs_in_hand(card: Card, turns: Sequence[Turn]) -> Features:
    """Of a seat's turns: that it didn't play the card, and how it opened the way to it."""
    signs: Features = defaultdict(float)
    if passed := sum(bool(turn.openings & BIT[card]) for turn in turns):
        signs[f"passed over {min(passed, _MANY + 1)} times, {_place(card)}"] = 1
    side = "high" if card.number > SEVEN else "low"
    for index, turn in enumerate(turns):
        if turn.played & road_to(card):
            steps = min(abs(card.number - CARD_OF[turn.played].number), _MANY)
            waited = min(sum(bool(each.openings & turn.played) for each in turns[:index]), 2)
            last_resort = not all(each.played for each in turns[index + 1 : index + 2])
            signs[f"played {steps} before it, {side}, after {waited} turns"] += 1
            signs[f"played before it, and then stuck: {last_resort}"] += 1
    return signs


def signs_face_down(card: Card, turns: Sequence[Turn]) -> Features:
    """Of a seat's turns: how far off the card was when the seat was last stuck."""
    stuck = [turn for turn in turns if not turn.played][-1]
    opened = stuck.openings & (road_to(card) | BIT[card])
    steps = abs(card.number - CARD_OF[opened].number) if opened else 0
    return {
        f"down: {card.number}": 1,
        f"down: {min(steps, _MANY + 2)} away": 1,
        "down: played before it": any(turn.played & road_to(card) for turn in turns),
    }


def clues_of(round: Sevens, seat: int) -> Clues:
    """The homes are the others' hands, and then their face-down piles."""
    others, unseen = round.others(seat), round.unseen(seat)
    odds: dict[int, dict[int, float]] = {BIT[card]: {} for card in unseen}
    gaps: list[int] = []
    for piles, signs_of in ((round.hands, signs_in_hand), (round.face_down, signs_face_down)):
        for other in others:
            pile, turns = piles[other], [turn for turn in round.history if turn.seat == other]
            for card in unseen:
                possible = pile and round.could_hold(pile, card)
                odds[BIT[card]][len(gaps)] = _odds(signs_of(card, turns)) if possible else 0
            gaps.append(len(pile))
    return Clues(list(odds), gaps, odds)


def _odds(signs: Features) -> float:
    return exp(sum(SIGNS.get(name, 0) * amount for name, amount in signs.items()))
