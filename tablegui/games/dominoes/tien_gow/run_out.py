"""Plays that are sure to take this trick and every one after it, whatever the others hold."""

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


def runs_out(tricks: Tricks, play: Play, hand: TileSet, unseen: TileSet) -> bool:
    failed: set[TileSet] = set()

    def succeeds(tricks: Tricks, play: Play, kept: TileSet) -> bool:
        if kept in failed or not (following := once_taken(tricks, play, unseen)):
            return False
        if not kept or any(succeeds(following, p, kept - p.tiles) for p in following.plays(kept)):
            return True
        failed.add(kept)
        return False

    return succeeds(tricks, play, hand - play.tiles)
