"""Solves a puzzle on the game's `Round` alone, by listing every deal and every line.

It shares nothing with the puzzles' own solver, and reads each goal from the piles and scores.
"""

from collections import Counter, defaultdict
from itertools import combinations

from benchmarks.blunders.worlds import after
from tablegui.core.pieces import card

PIG, GOAT = card("QS"), card("JD")
_ALL_HEARTS = {card(rank + "H") for rank in "23456789TJQKA"}
# By goal, the cards that must not be taken and those that must.
_CARDS = {
    "clean": (_ALL_HEARTS | {PIG}, set()),
    "hearts": (_ALL_HEARTS, set()),
    "queen": ({PIG}, set()),
    "pig": ({PIG}, set()),
    "goat": (set(), {GOAT}),
    "goat-clean": (_ALL_HEARTS | {PIG}, {GOAT}),
}


def every_world(seen, seat):
    """Each way to fill the others' hands that the rules don't rule out."""

    def fill(world, others, left):
        if not others:
            yield world
            return
        hand = seen.hands[others[0]]
        known = hand.known_to(seat)
        fitting = sorted(piece for piece in left.elements() if seen.could_hold(hand, piece))
        for share in dict.fromkeys(combinations(fitting, len(hand) - len(known))):
            filled = world.copy()
            filled.hands[others[0]].fill([*known, *share])
            yield from fill(filled, others[1:], left - Counter(share))

    return fill(seen, seen.others(seat), Counter(seen.unseen(seat)))


class BruteForce:
    def __init__(self, start, seat, goal):
        self._start, self._seat, self._goal = start, seat, goal

    def reached(self, world):
        """None while it is open."""
        seat = self._seat
        if self._goal in _CARDS:
            shunned, wanted = _CARDS[self._goal]
            taken = set(world.taken[seat]) - set(self._start.taken[seat])
            if taken & shunned:
                return False
            return world.result and wanted <= taken
        if not world.result:
            return None
        if self._goal == "last-trick":
            return world.result.next_dealer == seat
        return world.result.scores[seat] > 0

    def winning_moves(self, worlds):
        seat = self._seat
        moves = worlds[0].legal(seat)
        return [move for move in moves if self.wins([after(each, seat, move) for each in worlds])]

    def wins(self, worlds):
        """With one way of playing for all these, which look alike to the seat."""
        if (reached := self.reached(worlds[0])) is not None:
            return reached
        mover = worlds[0].to_act()[0]
        if mover == self._seat:
            moves = worlds[0].legal(mover)
            return any(self.wins([after(each, mover, move) for each in worlds]) for move in moves)
        lots = defaultdict(list)
        for world in worlds:
            for move in world.legal(mover):
                lots["face down" if move.verb == "discard" else move].append((world, move))
        return all(
            self.wins([after(world, mover, move) for world, move in lot]) for lot in lots.values()
        )
