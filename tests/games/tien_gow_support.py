"""Positions for the tests of Tien Gow."""

from collections import Counter
from itertools import chain

from tablegui.core.pieces import tiles
from tablegui.games.matches import new_match
from tablegui.games.mechanics.tiles import TILES
from tests.support import legal, play


def dealt(*hands, **rules):
    """The banker's hand first; each is filled up to eight with other tiles."""
    hands = [list(tiles(hand)) for hand in hands]
    rest = sorted((Counter(TILES) - Counter(chain(*hands))).elements())
    for hand in hands:
        hand += [rest.pop() for _ in range(8 - len(hand))]
    deck = map(str, chain(*hands))
    match = new_match("tien-gow", rules=rules, seed=1, deck=deck, dice=(2, 3))
    play(match, "throw")
    return match


def discard(match, seats=3):
    for _ in range(seats):
        play(match, max(each for each in legal(match) if each.startswith("discard")))


def ending(*hands, stacks, rules=None):
    """The last tricks of a hand, led by seat 0."""
    match = dealt("", "", "", "", **rules or {})
    round = match.round
    for pile, hand in zip(round.hands, hands, strict=True):
        pile.fill(tiles(hand))
    round.tricks.turn = round.tricks.leader = 0
    round.tricks.left, round.tricks.stacks = len(round.hands[0]), list(stacks)
    return match
