"""A move's name in Hearts, and what there is to say for and against it."""

from collections.abc import Iterator, Sequence

from tablegui.core.facts import Fact, aim, drawback, merit
from tablegui.core.messages import Message, cmsg, msg, nmsg
from tablegui.core.move_names import plain_name
from tablegui.core.moves import Move
from tablegui.core.pieces import DIAMONDS, JACK, SPADES, SUITS, TEN, Card
from tablegui.games.cards.hearts.rules import PENALTY_CARDS, Hearts, points
from tablegui.games.mechanics.penalties.hints import (
    PenaltySight,
    of_dodging,
    of_the_prize,
    of_the_queen,
)
from tablegui.games.mechanics.penalties.position import BLACK_QUEEN, PRIZE
from tablegui.games.mechanics.penalties.search import SWEEP
from tablegui.games.mechanics.penalties.sweep_hints import Sweep

# So many low spades keep the queen safe, and so many court cards and aces make a hand for the moon.
_GUARDS, _HONOURS = 4, 6
# A suit with nothing below this can seldom duck.
_MIDDLE = 8


def move_name(round: Hearts, seat: int, move: Move) -> Message:
    if move.verb == "give":
        return cmsg("hearts", "Pass {cards}", cards=move.cards)
    return plain_name(round, seat, move)


def facts(round: Hearts, seat: int, move: Move) -> Iterator[Fact]:
    is_planned = move.verb == SWEEP
    if round.passing:
        kept = [card for card in round.hands[seat] if card not in move.cards]
        yield from _of_the_moon(move.cards, kept, is_planned)
        yield from _of_prize_passed(move.cards) if round.omnibus else ()
        yield from _of_pass(move.cards, kept)
        return
    sight = PenaltySight(round, seat, move.card)
    sweep = Sweep(sight, PENALTY_CARDS, cmsg("goal", "shooting the moon"), is_planned)
    yield from sweep.facts()
    if sweep.aim:
        return
    yield from of_the_prize(sight, cmsg("prize", "the jack of diamonds")) if round.omnibus else ()
    yield from of_the_queen(sight)
    bad = [card for card in sight.out if card in PENALTY_CARDS]
    yield from of_dodging(sight, points([move.card]), bad)


def _of_prize_passed(given: Sequence[Card]) -> Iterator[Fact]:
    if high := tuple(card for card in given if card.suit == DIAMONDS and card >= PRIZE):
        words = msg("Without {cards} you are less likely to win {prize}", cards=high, prize=PRIZE)
        yield drawback(words, len(high))


def _of_the_moon(given: Sequence[Card], kept: Sequence[Card], is_planned: bool) -> Iterator[Fact]:
    honours = tuple(card for card in kept if card.rank >= JACK)
    is_plain = len(honours) >= _HONOURS and all(card.rank < JACK for card in given)
    if honours and (is_planned or is_plain):
        yield aim(msg("It keeps {cards}, to try for the moon", cards=honours))


def _of_pass(given: Sequence[Card], kept: Sequence[Card]) -> Iterator[Fact]:
    yield from _of_spades_passed(given, kept)
    suits = {suit: [card for card in kept if card.suit == suit] for suit in SUITS}
    if emptied := tuple(sorted({card.suit for card in given if not suits[card.suit]})):
        words = msg("It empties your {suits}, so you can throw points early", suits=emptied)
        yield merit(words, len(emptied))
    lowest = [cards[0] for suit, cards in suits.items() if cards and suit != SPADES]
    if lowest and (worst := max(lowest)).rank >= _MIDDLE:
        words = msg(
            "It leaves you no {suit} below {card} to duck with", suit=worst.suit, card=worst
        )
        yield drawback(words, worst.rank)
    if high := tuple(card for card in given if card.rank >= TEN and card.suit != SPADES):
        words = msg("Without {cards} you will win fewer tricks by accident", cards=high)
        yield merit(words, sum(card.rank for card in high))
    if single := tuple(sorted({card.suit for card in given if len(suits[card.suit]) == 1})):
        yield merit(msg("It leaves you a single card in {suits}", suits=single), len(single))


def _of_spades_passed(given: Sequence[Card], kept: Sequence[Card]) -> Iterator[Fact]:
    queen, spades = BLACK_QUEEN, [card for card in given if card.suit == SPADES]
    guards = sum(card.suit == SPADES and card < queen for card in kept)
    if queen in given and guards < _GUARDS:
        yield merit(msg("You have too few low spades to keep {queen} safe", queen=queen))
    if queen in kept and guards >= _GUARDS:
        words = nmsg(
            "With {n} low spade to guard it, {queen} is safest in your own hand",
            "With {n} low spades to guard it, {queen} is safest in your own hand",
            guards,
            queen=queen,
        )
        yield merit(words)
    if queen not in kept and (high := tuple(card for card in spades if card > queen)):
        yield merit(msg("{cards} could end up winning {queen}", cards=high, queen=queen), len(high))
    if low := tuple(card for card in spades if card < queen):
        words = msg("It gives away {cards}, your cover against {queen}", cards=low, queen=queen)
        yield drawback(words, len(low))
