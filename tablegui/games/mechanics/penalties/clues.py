"""What the cards played in a game of penalties suggest about the hands they came from."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from tablegui.core.pieces import DECK, HEARTS, SPADES, Card
from tablegui.games.mechanics.penalties.position import BLACK_QUEEN
from tablegui.games.mechanics.penalties.round import PenaltyRound
from tablegui.games.mechanics.tricks.round import Play
from tablegui.games.mechanics.tricks.search import Doubt

# How likely a seat still is to hold a card that it would usually have played instead.
_KEPT_THE_QUEEN = 0.04
_COULD_HAVE_DUCKED = 0.2
_KEPT_A_HIGHER_CARD = 0.3
_LED_FROM_THE_QUEEN = 0.3


def doubts(round: PenaltyRound[Any], wanted: Collection[Card] = ()) -> Iterator[Doubt]:
    """`wanted` are the cards worth winning, whose suits are played for other reasons."""
    tricks = [*(trick.plays for trick in round.history), round.plays]
    for number, plays in enumerate(tricks):
        if any(play.card in wanted for play in plays):
            continue
        for position, (seat, played) in enumerate(plays):
            if all(played.suit != card.suit for card in wanted):
                for card, odds in _passed_over(round, plays[:position], played, number == 0):
                    yield Doubt(seat, card, odds)


def _passed_over(
    round: PenaltyRound[Any], before: Sequence[Play], played: Card, first_trick: bool
) -> Iterator[tuple[Card, float]]:
    if not before:
        if played.suit == SPADES and played < BLACK_QUEEN:
            yield BLACK_QUEEN, _LED_FROM_THE_QUEEN
        return
    led = before[0].card.suit
    best = max(play.card for play in before if play.card.suit == led)
    if not first_trick and (played.suit != led or (led == SPADES and best > BLACK_QUEEN)):
        yield BLACK_QUEEN, _KEPT_THE_QUEEN
    if played == BLACK_QUEEN:
        return
    costly = led == HEARTS or round.scoring(play.card for play in before)
    safe_to_win = not costly and (len(before) == round.players - 1 or first_trick)
    for card in DECK:
        if card.suit != played.suit or card == BLACK_QUEEN:
            continue
        if card > played and (played.suit != led or card < best or safe_to_win):
            yield card, _KEPT_A_HIGHER_CARD
        elif costly and played.suit == led and card < best < played:
            yield card, _COULD_HAVE_DUCKED
