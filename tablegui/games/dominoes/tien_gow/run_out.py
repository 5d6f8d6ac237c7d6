"""Plays that are sure to take this trick and every one after it, whatever the others hold."""

from collections.abc import Hashable

from tablegui.games.dominoes.tien_gow.plays import Play, TileSet
from tablegui.games.dominoes.tien_gow.tricks import Tricks


def once_taken(tricks: Tricks, play: Play, unseen: TileSet) -> Tricks | None:
    """How things stand when the play has taken the trick, or None if it could be beaten."""
    following = tricks.copy()
    following.advance(play)
    while following.top:
        if following.plays(unseen):
            return None
        following.advance(None)
    return following


def run_out(tricks: Tricks, play: Play, hand: TileSet, unseen: TileSet) -> Tricks | None:
    """How the hand ends, in the order that pays best, or None if the play isn't one of them."""
    seat = tricks.turn
    ends: dict[Hashable, Tricks | None] = {}

    def best_end(tricks: Tricks, play: Play, kept: TileSet) -> Tricks | None:
        following = once_taken(tricks, play, unseen)
        if not following or not kept:
            return following
        if (key := (kept, frozenset(following.bonuses))) not in ends:
            found = (best_end(following, each, kept - each.tiles) for each in following.plays(kept))
            ends[key] = max(filter(None, found), key=lambda end: end.scores()[seat], default=None)
        return ends[key]

    return best_end(tricks, play, hand - play.tiles)
