"""Opponents for Sevens: open the rows that you need, and shut those that the others need."""

from collections.abc import Sequence
from random import Random

from tablegui.core.messages import Message, msg, nmsg
from tablegui.core.moves import Move
from tablegui.core.pieces import DECK, Card
from tablegui.core.strategy import Effort, Rated, Strategy, lead
from tablegui.games.cards.sevens.bits import BIT, SEVEN, SHIFTS, WHOLE_SUIT, bits_of
from tablegui.games.cards.sevens.guess import Guesser
from tablegui.games.cards.sevens.playout import discard_cost, play_merit, play_out
from tablegui.games.cards.sevens.rules import Sevens
from tablegui.search.race import race

_PLAYOUTS = 1400
_MOST_MOVES = 7


def _dead_cards(round: Sevens, seat: int) -> int:
    """The cards that the seat knows to lie face down: its own, and those that nobody can play."""
    refused = round.openings() & ~bits_of(round.hands[seat])
    for other in round.others(seat):
        stuck = round.stuck_turns(other)
        refused &= stuck[-1].openings if stuck else 0
    return bits_of(round.face_down[seat]) | refused


def _best_first(round: Sevens, seat: int) -> list[Move]:
    sets = (bits_of(round.hands[seat]), bits_of(round.layout), _dead_cards(round, seat))

    def cost(move: Move) -> float:
        own, laid, dead = (cards >> SHIFTS[move.card.suit - 1] & WHOLE_SUIT for cards in sets)
        if move.verb == "play":
            return -play_merit(move.card.number, own, dead)
        return discard_cost(move.card.number, own, laid, dead)

    return sorted(round.legal(seat), key=cost)


def _normal(round: Sevens, seat: int, rng: Random) -> Move:
    return _best_first(round, seat)[0]


def _easy(round: Sevens, seat: int, rng: Random) -> Move:
    """Plays whatever fits, and puts the lowest card down."""
    moves = round.legal(seat)
    if moves[0].verb == "play":
        return rng.choice(moves)
    return min(moves, key=lambda move: move.card.number)


def _sensible(round: Sevens, seat: int) -> list[Move]:
    return _best_first(round, seat)[:_MOST_MOVES]


def _hard(round: Sevens, seat: int, effort: Effort) -> list[Rated]:
    guesser = Guesser(round, seat, effort.rng)
    laid = bits_of(round.layout)

    def trial(moves: Sequence[Move]) -> list[float]:
        hands, down = guesser.deal()
        outcomes = (play_out(hands[:], down[:], laid, seat, BIT[move.card]) for move in moves)
        return [lead(penalties, seat, lowest_wins=True) for penalties in outcomes]

    return race(_sensible(round, seat), trial, _PLAYOUTS, effort)


def _waits_for(later: Card, card: Card) -> bool:
    """Whether `later` can't be played until `card` has been."""
    above = SEVEN <= card.number < later.number
    below = later.number < card.number <= SEVEN
    return later.suit == card.suit and (above or below)


def _reason(round: Sevens, seat: int, move: Move) -> Message:
    card = move.card
    bits = _dead_cards(round, seat)
    dead = [each for each in DECK if BIT[each] & bits]
    alive = [each for each in DECK if not any(_waits_for(each, block) for block in dead)]
    behind = [each for each in alive if _waits_for(each, card) and each not in dead]
    own = tuple(each for each in behind if each in round.hands[seat])
    if move.verb == "play":
        if own:
            return msg("Opens the way toward your {cards}", cards=own)
        if not behind:
            return msg("Frees no card for anyone else, and keeps your other plays in reserve")
        return msg("Fills this turn while you hold your other playable cards back")
    if card not in alive:
        return msg("{card} is cut off by a face-down card, so it is lost anyway", card=card)
    if own:
        return msg("Adds {points} now, but gives up {cards} too", points=card.number, cards=own)
    if behind:
        return nmsg(
            "Adds {points}, and shuts out {n} card that isn't yours",
            "Adds {points}, and shuts out {n} cards that aren't yours",
            len(behind),
            points=card.number,
        )
    return msg("Adds {points}, and blocks none of your other cards", points=card.number)


STRATEGY = Strategy(_normal, _easy, _hard, _reason, playouts=80, sensible=_sensible)
