"""Opponents for Ninety-Nine: spend the big numbers early and keep the ways out."""

from collections.abc import Iterator, Sequence
from random import Random

from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move
from tablegui.core.strategy import Effort, Rated, Strategy
from tablegui.games.cards.ninety_nine.playout import NUMBER, Merit, loser, merit
from tablegui.games.cards.ninety_nine.rules import CEILING, NinetyNine
from tablegui.search.race import race

_PLAYOUTS = 600
# Players keep their ways out, so with each turn taken a hand is this much likelier to hold one.
_HOARDED_A_TURN = 0.4
_MOST_HOARDED = 3.0


def _best_first(round: NinetyNine, seat: int) -> list[Move]:
    pressing = all(map(round.effects.is_way_out, round.hands[seat]))

    def worth(move: Move) -> tuple[Merit, bool]:
        # Naming anyone but the next player brings one's own turn round sooner.
        hurries = "to" in move.words and move.number != round.next_after(seat)
        return merit(round.effects, move.card, round.total_after(move), pressing), not hurries

    return sorted(round.legal(seat), key=worth, reverse=True)


def _normal(round: NinetyNine, seat: int, rng: Random) -> Move:
    return _best_first(round, seat)[0]


def _different_choices(round: NinetyNine, seat: int) -> list[Move]:
    """Suits don't matter, so one card of a rank stands for the others."""
    choices: dict[object, Move] = {}
    for move in _best_first(round, seat):
        choices.setdefault((move.card.rank, round.total_after(move), move.numbers), move)
    return list(choices.values())


def _deals(
    round: NinetyNine, seat: int, rng: Random
) -> Iterator[tuple[list[list[int]], list[int]]]:
    """Guesses at every hand and the stock."""
    hoarded = min(_MOST_HOARDED, 1 + _HOARDED_A_TURN * round.turns / len(round.playing))
    likelihood = {
        NUMBER[card]: hoarded if round.effects.is_way_out(card) else 1
        for card in round.unseen(seat)
    }
    own = [NUMBER[card] for card in round.hands[seat]]
    hidden = len(likelihood) - len(round.stock)
    while True:
        cards = sorted(likelihood, key=lambda card: rng.expovariate(likelihood[card]))
        held, stock = rng.sample(cards[:hidden], hidden), cards[hidden:]
        rng.shuffle(stock)
        hands = [
            own if each == seat else [held.pop() for _ in hand]
            for each, hand in enumerate(round.hands)
        ]
        yield hands, stock


def _hard(round: NinetyNine, seat: int, effort: Effort) -> list[Rated]:
    deals = _deals(round, seat, effort.rng)
    worth = {seat: -1.0, None: 0.0}
    gain = 1 / (round.players - 1)

    def trial(moves: Sequence[Move]) -> list[float]:
        hands, stock = next(deals)
        return [worth.get(loser(round, move, hands, stock, effort.rng), gain) for move in moves]

    return race(_different_choices(round, seat), trial, _PLAYOUTS, effort)


def _reason(round: NinetyNine, seat: int, move: Move) -> Message:
    total = round.total_after(move)
    if not round.effects.is_way_out(move.card):
        return msg("Uses up {card} while it still fits", card=move.card)
    if total == CEILING:
        return msg("Leaves the total at 99, so the next player needs a special card")
    if total < round.total:
        return msg("Brings the total down to {total}, making room for number cards", total=total)
    return msg("Stays safe at {total} with a special card", total=total)


STRATEGY = Strategy(_normal, hard=_hard, reason=_reason, sensible=_different_choices, playouts=160)
