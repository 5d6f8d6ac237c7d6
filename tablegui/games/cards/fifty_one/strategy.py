"""Opponents for Fifty-One."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from tablegui.core.messages import Message, msg, nmsg
from tablegui.core.moves import PASS, Move
from tablegui.core.pieces import SUITS, Card, Suit
from tablegui.core.strategy import Effort, Rated, Strategy, lead
from tablegui.games.cards.fifty_one.playout import Playout, best_swap, merits, worth_calling
from tablegui.games.cards.fifty_one.rules import (
    HAND_SIZE,
    MOST_ROUNDS,
    PERFECT,
    STOP,
    FiftyOne,
    calls_stop,
    swap,
    worth_of,
)
from tablegui.search.race import race

PLAYOUTS = 200
MOST_SWAPS = 3
_LAPSES = 0.3
# How much more than `normal` the other levels want before they call.
_HASTY, _WARY = -8, 4
# How much less the boldest will call on, and how much more the most careful wait for.
_RASHEST, _WARIEST = -7, 6
# How much likelier a hidden card is to be of the suit that its holder has been taking.
_KEPT_SUIT_ODDS = 3.0
_CERTAIN_ODDS = 1000.0


def longest_suit(cards: Sequence[Card], ace: int) -> tuple[Suit, int]:
    """The most promising suit, and how many cards count for it."""
    merit = merits(ace)
    suit = max(SUITS, key=lambda suit: sum(merit[card] for card in cards if card.suit == suit))
    return suit, sum(card.suit == suit or card.joker for card in cards)


def _with_stop(move: Move) -> Move:
    return swap(move.cards[0], move.cards[1], stop=True) if move.cards else STOP


def _usual_swap(round: FiftyOne, seat: int) -> Move:
    if round.turns_left < round.players:
        # On a last turn, only what the hand is worth at once counts.
        best = max(_swaps(round, seat), key=lambda move: round.worth(seat, move))
        if round.worth(seat, best):
            return best
    pair = best_swap(round.hands[seat].pieces, round.market.pieces, merits(round.ace))
    return swap(*pair) if pair else PASS


def _swaps(round: FiftyOne, seat: int) -> list[Move]:
    return [PASS, *(swap(given, taken) for given in round.hands[seat] for taken in round.market)]


def _calling_if_good(round: FiftyOne, seat: int, move: Move, margin: int = 0) -> Move:
    rounds_played = MOST_ROUNDS - round.turns_left // round.players
    enough = round.worth(seat, move) >= max(1, worth_calling(round.ace, rounds_played) + margin)
    return _with_stop(move) if enough and round.caller is None else move


def _normal(round: FiftyOne, seat: int, rng: Random) -> Move:
    return _calling_if_good(round, seat, _usual_swap(round, seat))


def _easy(round: FiftyOne, seat: int, rng: Random) -> Move:
    move = PASS if rng.random() < _LAPSES and round.caller is None else _usual_swap(round, seat)
    return _calling_if_good(round, seat, move, _HASTY)


def _tempered(round: FiftyOne, seat: int, move: Move, boldness: float, rng: Random) -> Move:
    if boldness > 0:
        return _calling_if_good(round, seat, move, int(_RASHEST * boldness))
    if not calls_stop(move) or round.worth(seat, move) == PERFECT:
        return move
    quiet = swap(move.cards[0], move.cards[1]) if move.cards else PASS
    return _calling_if_good(round, seat, quiet, int(_WARIEST * -boldness))


def _sensible(round: FiftyOne, seat: int) -> list[Move]:
    merit = merits(round.ace)

    def strength(move: Move) -> tuple[int, ...]:
        hand = round.hand_after(seat, move)
        totals = (sum(merit[card] for card in hand if card.suit == s or card.joker) for s in SUITS)
        return worth_of(hand, round.ace), *sorted(totals, reverse=True)

    swaps = sorted(_swaps(round, seat)[1:], key=strength, reverse=True)[:MOST_SWAPS]
    moves = list(dict.fromkeys([_usual_swap(round, seat), *swaps, PASS]))
    best = max(moves, key=lambda move: round.worth(seat, move))
    if round.caller is not None or not round.worth(seat, best):
        return moves
    return [_with_stop(best)] if round.worth(seat, best) == PERFECT else [_with_stop(best), *moves]


def _dealer_of_guesses(
    round: FiftyOne, seat: int, rng: Random
) -> Callable[[], tuple[list[list[Card]], list[Card]]]:
    """Makes a function that guesses every hand, and the stock."""
    unseen: list[Card] = round.unseen(seat)
    known = [hand.known_to(seat) for hand in round.hands]
    odds = {other: _suit_odds(round, other, known[other]) for other in round.others(seat)}

    def guess() -> tuple[list[list[Card]], list[Card]]:
        pool = rng.sample(unseen, len(unseen))
        hands = [cards.copy() for cards in known]
        for other in sorted(odds, key=lambda other: -max(odds[other])):
            weights = [odds[other][card.suit] for card in pool]
            while len(hands[other]) < HAND_SIZE:
                at = rng.choices(range(len(pool)), weights)[0]
                del weights[at]
                hands[other].append(pool.pop(at))
        return hands, pool

    return guess


def _suit_odds(round: FiftyOne, seat: int, taken: list[Card]) -> list[float]:
    """By suit, with the joker's first: how likely the seat's hidden cards are to be of it."""
    odds = [1.0] * (len(SUITS) + 1)
    for suit, _ in Counter(card.suit for card in taken if card.suit).most_common(1):
        # Whoever gives up a card of their own suit holds no other.
        certain = seat == round.caller or round.given[seat][-1].suit == suit
        odds[suit] = odds[Suit.NONE] = _CERTAIN_ODDS if certain else _KEPT_SUIT_ODDS
    return odds


def _hard(round: FiftyOne, seat: int, effort: Effort) -> Sequence[Rated]:
    usual = _calling_if_good(round, seat, _usual_swap(round, seat), _WARY)
    moves = list(dict.fromkeys([usual, *_sensible(round, seat)]))
    guess = _dealer_of_guesses(round, seat, effort.rng)

    def trial(contenders: Sequence[Move]) -> list[float]:
        hands, stock = guess()
        luck = effort.rng.getrandbits(32)
        leads = []
        for move in contenders:
            pair = (move.cards[0], move.cards[1]) if move.cards else None
            scores = Playout(round, hands, stock, luck).play_on(seat, pair, calls_stop(move))
            leads.append(lead(scores, seat))
        return leads

    return race(moves, trial, PLAYOUTS, effort)


def _reason(round: FiftyOne, seat: int, move: Move) -> Message:
    worth = round.worth(seat, move)
    if calls_stop(move):
        if worth == PERFECT:
            return msg("A caller with 51 can't be caught")
        return msg("Stops at {worth}, leaving the others just one turn to match it", worth=worth)
    if worth:
        if move == PASS:
            return msg("Keeps your hand of {worth} as it is", worth=worth)
        return msg("Gives you five of one suit, worth {worth}", worth=worth)
    suit, count = longest_suit(round.hand_after(seat, move), round.ace)
    if move == PASS and round.passes == round.players - 1 and round.turns_left > 1:
        return msg("The others have all passed, so five new cards will be turned")
    return nmsg(
        "Leaves you {n} card towards five of {suit}",
        "Leaves you {n} cards towards five of {suit}",
        count,
        suit=suit,
    )


STRATEGY = Strategy(
    _normal, _easy, _hard, _reason, tempered=_tempered, playouts=40, sensible=_sensible
)
