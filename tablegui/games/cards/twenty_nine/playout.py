"""Twenty-Nine on tallies: a hand is a list of how many cards it holds of each value."""

from collections.abc import Iterable

from tablegui.core.pieces import TEN, Card
from tablegui.games.cards.twenty_nine.rules import GOAL, value

VALUES = range(1, TEN + 1)

# Weights against the chance that the next players make 29.
_SPARE = 0.12
_HIGH = 0.004
_COMES_BACK = 0.15


def tally(cards: Iterable[Card]) -> list[int]:
    counts = [0] * (TEN + 1)
    for card in cards:
        counts[value(card)] += 1
    return counts


def merit(played: int, hand: list[int], unplayed: list[int], room: int) -> float:
    """Make 29; else leave a gap that few can fill, and keep one card of every value."""
    gap = room - played
    if gap == 0:
        return 2.0
    worth = played * _HIGH + (_SPARE if hand[played] > 1 else 0.0)
    if gap <= TEN:
        outstanding = unplayed[gap] - hand[gap]
        worth -= outstanding / (outstanding + 3)
        if not outstanding and hand[gap] > (gap == played):
            worth += _COMES_BACK
    return worth


def best_value(hand: list[int], unplayed: list[int], room: int) -> int:
    """The value to play, or 0 to pass."""
    if room <= TEN and hand[room]:
        return room
    best, best_merit = 0, float("-inf")
    for played in VALUES[:room]:
        if hand[played] and (worth := merit(played, hand, unplayed, room)) > best_merit:
            best, best_merit = played, worth
    return best


def play_out(hands: list[list[int]], count: int, seat: int, first: int) -> list[int]:
    """The tricks still to be won, after `seat` plays a card of value `first`. Uses up `hands`."""
    players = len(hands)
    unplayed = [sum(column) for column in zip(*hands, strict=True)]
    points = sum(each * unplayed[each] for each in VALUES)
    tricks = [0] * players
    room, played, passes = GOAL - count, first, 0
    while points >= room:
        if played:
            hands[seat][played] -= 1
            unplayed[played] -= 1
            points -= played
            room -= played
            passes = 0
            if not room:
                tricks[seat] += 1
                room = GOAL
        else:
            # An empty hand counts as a pass, so a full circle ends on the last to play.
            passes += 1
            if passes == players:
                room, passes = GOAL, 0
        seat = (seat + 1) % players
        played = best_value(hands[seat], unplayed, room)
    return tricks
