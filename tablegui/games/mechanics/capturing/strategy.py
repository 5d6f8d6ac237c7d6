"""Opponents for the pairing games: take what could be lost, and leave what costs least."""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import Any

from tablegui.core.messages import Message, msg, nmsg
from tablegui.core.moves import Move
from tablegui.core.pieces import Card
from tablegui.core.strategy import Effort, Rated, Strategy
from tablegui.games.mechanics.capturing.pairing import Pairing
from tablegui.games.mechanics.capturing.playout import (
    BAIT_SHARE,
    INDEX,
    OFFER_SHARE,
    OWN_CARD_SHARE,
    WAITING_SHARE,
    Playout,
    danger,
)
from tablegui.search.race import race

_PLAYOUTS = 1500
_EASY_OVERSIGHT = 0.25
# How likely someone is to hold a card, after playing a clearly worse one.
_PASSED_OVER = 0.2
_CLEARLY_BETTER = 1.4


def _stake(round: Pairing, seat: int, card: Card) -> float:
    """A card's points, and its part in a prize that someone can still win."""
    prize = round.prize
    if card not in prize.cards:
        return round.worth(card)
    half_won = any(prize.cards.intersection(pile) for pile in round.won)
    if half_won and prize.together:
        return round.worth(card)
    own_half = bool(prize.cards.intersection(round.won[seat]))
    return round.worth(card) + prize.points * (round.players - 1 if own_half else 1)


def _rivals(round: Pairing, card: Card, unseen: Sequence[Card]) -> list[Card]:
    """The unseen cards that would capture this one."""
    return [each for each in unseen if each.number == round.mate(card)]


def _merit(round: Pairing, seat: int, move: Move, unseen: Sequence[Card]) -> float:
    card, taken = round.read(move)
    own = _stake(round, seat, card)
    if taken:
        caught = sum(_stake(round, seat, each) for each in taken)
        urgent = bool(_rivals(round, taken[0], unseen))
        return (caught + OWN_CARD_SHARE * own) * (1 if urgent else WAITING_SHARE)
    rivals = _rivals(round, card, unseen)
    if not rivals:
        return 0
    offered = fmean(_stake(round, seat, each) for each in rivals)
    held = [each for each in round.hands[seat] if each != card and each.number == round.mate(card)]
    bait = max((_stake(round, seat, each) for each in held), default=0)
    return (BAIT_SHARE * bait - own - OFFER_SHARE * offered) * danger(len(rivals))


def best_first(round: Pairing, seat: int) -> list[Move]:
    """The legal moves, with one standing for all that differ only in worthless suits."""
    unseen = round.unseen(seat)
    different: dict[object, Move] = {}
    for move in round.legal(seat):
        different.setdefault(tuple((each.rank, round.worth(each)) for each in move.cards), move)
    return sorted(different.values(), key=lambda move: -_merit(round, seat, move, unseen))


def _normal(round: Pairing, seat: int, rng: Random) -> Move:
    return best_first(round, seat)[0]


def _easy(round: Pairing, seat: int, rng: Random) -> Move:
    """Captures when it can, not always with the best card, and else leaves a cheap one."""
    options = round.turned or round.hands[seat]
    moves = [round.ways_to_play(card)[0] for card in options]
    rng.shuffle(moves)
    captures = [move for move in moves if round.read(move)[1]]
    if not captures:
        return min(moves, key=lambda move: round.worth(move.card))
    if rng.random() < _EASY_OVERSIGHT:
        return captures[0]
    return max(captures, key=lambda move: round.points(move.cards))


def likelihood(round: Pairing, seat: int, card: Card) -> float:
    """How well it fits the seat's play so far that it holds the card; 1 says nothing."""
    chance = 1.0
    for choice in round.choices:
        mates = [round.worth(each) for each in choice.table if each.number == round.mate(card)]
        if choice.seat != seat or not mates:
            continue
        gained = round.points((choice.card, *choice.taken)) if choice.taken else 0
        if round.worth(card) + max(mates) > _CLEARLY_BETTER * gained:
            chance *= _PASSED_OVER
    return max(chance, _PASSED_OVER**2)


class _Dealer:
    """Deals the unseen cards as the others' play suggests that they lie."""

    def __init__(self, round: Pairing, seat: int) -> None:
        unseen = round.unseen(seat)
        self.unseen = [INDEX[card] for card in unseen]
        self.sizes = [len(hand) for hand in round.hands]
        self.own = [INDEX[card] for card in round.hands[seat]]
        self.bottom = [INDEX[card] for card in round.stock.known_to(seat)]
        self.likelihoods = {
            other: {INDEX[card]: likelihood(round, other, card) for card in unseen}
            for other in round.others(seat)
        }

    def deal(self, rng: Random) -> tuple[list[list[int]], list[int]]:
        left = self.unseen.copy()
        rng.shuffle(left)
        hands = [self.own] * len(self.sizes)
        for other in rng.sample(list(self.likelihoods), len(self.likelihoods)):
            weights = self.likelihoods[other]
            hand = hands[other] = []
            while len(hand) < self.sizes[other]:
                at = rng.randrange(len(left))
                if rng.random() < weights[left[at]]:
                    hand.append(left.pop(at))
        return hands, self.bottom + left


def _hard(round: Pairing, seat: int, effort: Effort) -> list[Rated]:
    dealer, playout = _Dealer(round, seat), Playout(round)
    readings = {move: round.read(move) for move in best_first(round, seat)}

    def trial(moves: Sequence[Move]) -> list[float]:
        hands, stock = dealer.deal(effort.rng)
        return [
            playout.run(seat, *readings[move], [hand.copy() for hand in hands], stock.copy())[seat]
            for move in moves
        ]

    return race(list(readings), trial, _PLAYOUTS, effort)


def _reason(round: Pairing, seat: int, move: Move) -> Message:
    card, taken = round.read(move)
    unseen = round.unseen(seat)
    if not taken:
        return _reason_to_leave(round, seat, card, len(_rivals(round, card, unseen)))
    points = round.points((card, *taken))
    if not points:
        return msg("Scores nothing, but leaves no card for the others to take")
    if _rivals(round, taken[0], unseen):
        return nmsg(
            "Scores {n} point, before another card takes {cards}",
            "Scores {n} points, before another card takes {cards}",
            points,
            cards=taken,
        )
    return nmsg("Scores {n} safe point", "Scores {n} safe points", points)


def _reason_to_leave(round: Pairing, seat: int, card: Card, rivals: int) -> Message:
    mates = [each for each in round.hands[seat] if each != card and each.number == round.mate(card)]
    if mates:
        mate = max(mates, key=round.worth)
        if not rivals:
            return msg("Only you can capture {card}, with your {mate}", card=card, mate=mate)
        return msg("If {card} is still there next turn, your {mate} takes it", card=card, mate=mate)
    if not round.worth(card):
        return msg("{card} is worth nothing, so it is cheap to leave", card=card)
    return nmsg(
        "{n} unseen card can capture {card}",
        "{n} unseen cards can capture {card}",
        rivals,
        card=card,
    )


STRATEGY: Strategy[Any] = Strategy(_normal, _easy, _hard, _reason, playouts=60, sensible=best_first)
