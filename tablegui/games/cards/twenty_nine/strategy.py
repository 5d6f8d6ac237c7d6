"""Opponents for Twenty-Nine: leave gaps that are hard to fill, and keep many values in hand."""

from collections.abc import Sequence
from random import Random

from tablegui.core.messages import Message, msg, nmsg
from tablegui.core.moves import Move, make
from tablegui.core.pieces import TEN, Card
from tablegui.core.strategy import Effort, Rated, Strategy, lead
from tablegui.games.cards.twenty_nine.playout import merit, play_out, tally
from tablegui.games.cards.twenty_nine.rules import GOAL, TwentyNine, value
from tablegui.search.race import race

_PLAYOUTS = 600


def _best_first(round: TwentyNine, seat: int) -> list[Move]:
    """One card of each value stands for the others."""
    hand = tally(round.hands[seat])
    unplayed = tally([*round.hands[seat], *round.unseen(seat)])
    choices = {value(card): make("play", card) for card in round.playable(seat)}
    order = sorted(choices)
    order.sort(key=lambda played: -merit(played, hand, unplayed, GOAL - round.count))
    return [choices[played] for played in order] or list(round.legal(seat))


def _normal(round: TwentyNine, seat: int, rng: Random) -> Move:
    return _best_first(round, seat)[0]


def _easy(round: TwentyNine, seat: int, rng: Random) -> Move:
    """Takes a trick that is there, and otherwise plays any card."""
    cards = round.playable(seat)
    winning = [card for card in cards if round.count + value(card) == GOAL]
    return make("play", rng.choice(winning or cards))


def _guess_hands(round: TwentyNine, seat: int, unseen: list[Card], rng: Random) -> list[list[int]]:
    """Those whose passes rule out most are dealt to first."""
    left = unseen
    hands = {seat: tally(round.hands[seat])}
    for other in sorted(round.others(seat), key=lambda each: -round.lowest[each]):
        possible = [card for card in left if value(card) >= round.lowest[other]]
        held = set(rng.sample(possible, len(round.hands[other])))
        left = [card for card in left if card not in held]
        hands[other] = tally(held)
    return [hands[each] for each in range(round.players)]


def _hard(round: TwentyNine, seat: int, effort: Effort) -> list[Rated]:
    if not round.playable(seat):
        return []

    unseen = round.unseen(seat)

    def trial(moves: Sequence[Move]) -> list[float]:
        hands = _guess_hands(round, seat, unseen, effort.rng)
        outcomes = (
            play_out([hand[:] for hand in hands], round.count, seat, value(move.card))
            for move in moves
        )
        return [lead(round.tricks, seat) + lead(tricks, seat) for tricks in outcomes]

    return race(_best_first(round, seat), trial, _PLAYOUTS, effort)


def _reason(round: TwentyNine, seat: int, move: Move) -> Message:
    played = value(move.card)
    gap = GOAL - round.count - played
    if not gap:
        return msg("Makes exactly 29, and wins the trick")
    if gap > TEN:
        if tally(round.hands[seat])[played] > 1:
            return msg("Leaves 29 out of reach, and you still hold another {value}", value=played)
        return msg("Leaves {gap} to go, which no single card can make", gap=gap)
    if outstanding := tally(round.unseen(seat))[gap]:
        return nmsg(
            "Leaves {gap} to go, and {n} card of that value is in other hands",
            "Leaves {gap} to go, and {n} cards of that value are in other hands",
            outstanding,
            gap=gap,
        )
    return msg("Leaves {gap} to go, and nobody else has a card of that value", gap=gap)


STRATEGY = Strategy(_normal, _easy, _hard, _reason, playouts=80, sensible=_best_first)
