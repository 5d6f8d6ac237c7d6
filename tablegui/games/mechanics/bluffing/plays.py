"""The true plays and the lies that a hand offers."""

from collections import Counter
from random import Random

from tablegui.core.moves import Move
from tablegui.core.pieces import Card
from tablegui.games.mechanics.bluffing.claims import NUMBERS, natural_number
from tablegui.games.mechanics.bluffing.rules import Bluffing


def ranks_held(round: Bluffing, seat: int) -> Counter[int]:
    """How many of each that the seat could lead. A hand of nothing but jokers leads aces."""
    hand = round.hands[seat]
    return Counter([card.number for card in hand if not card.joker] or [natural_number(hand)])


def of_rank(round: Bluffing, seat: int, number: int) -> list[Card]:
    """Jokers are saved until the hand has nothing false left."""
    hand = round.hands[seat].pieces
    true = hand if round.is_true(hand, number) else [c for c in hand if c.number == number]
    return true[: round.most_cards]


def spare_first(round: Bluffing, seat: int, number: int) -> list[Card]:
    """The cards of other ranks, those that would be hardest to play honestly first."""
    held = Counter(card.number for card in round.hands[seat])
    others = [card for card in round.hands[seat] if not round.matches(card, number)]
    if round.most_cards > 1:
        return sorted(others, key=lambda card: held[card.number])

    def wait(card: Card) -> int:
        laps = held[card.number] - 1
        return (card.number - number) % len(NUMBERS) + laps * len(NUMBERS)

    return sorted(others, key=wait, reverse=True)


def honest_play(round: Bluffing, seat: int, rng: Random) -> Move | None:
    """All that the seat holds of the rank called, or of one of its longest if it may choose."""
    held = ranks_held(round, seat)
    number = round.number or max(held, key=lambda each: (held[each], rng.random()))
    cards = of_rank(round, seat, number)
    return round.play_of(cards, number) if cards else None


def small_lie(round: Bluffing, seat: int) -> Move:
    assert round.number
    return round.play_of(spare_first(round, seat, round.number)[:1], round.number)


def is_brazen(round: Bluffing, seat: int, move: Move) -> bool:
    """A lie that no person would let go.

    It takes the seat's own claims past the pack, or adds several cards when all have been claimed.
    """
    if move.verb != "play" or not round.open_claim or not round.lies(move):
        return False
    if len(move.cards) > 1 and round.claimed_so_far(round.number) >= round.most_true:
        return True
    return round.claimed_so_far(round.number, by=seat) + len(move.cards) > round.most_true
