"""How well a guess at a seat's unshown tiles, held or discarded, explains its turns."""

from collections.abc import Iterator, Mapping
from functools import cache
from math import exp

from tablegui.games.dominoes.tien_gow.payments import dealt_prize
from tablegui.games.dominoes.tien_gow.plays import (
    ALL_TILES,
    GROUPS,
    Play,
    TileSet,
    answers_in,
    each_one,
    leads,
    spread,
)
from tablegui.games.dominoes.tien_gow.policy import Policy
from tablegui.games.dominoes.tien_gow.traits import rivals_of
from tablegui.games.dominoes.tien_gow.tricks import Tricks

# A seat's turns: how each stood, and the play made in it, or None for a discard.
Turns = list[tuple[Tricks, Play | None]]

# A likelihood may be at most 1, so every one is divided by e to this.
_CEILING = 8
# A hand that would have won as it was dealt. The sampler can't walk away from a likelihood of 0.
_RULED_OUT = 1e-30
# With so few tiles left, people play differently.
_LATE = 3


def signs_of(part: TileSet, group: TileSet, turns: Turns) -> list[str]:
    """What the turns say of a seat's never showing these tiles of one group."""
    signs: list[str] = []
    held = part
    for before, play in reversed(turns):
        held += play.tiles & group if play else 0
        signs += _of_turn(part, held, before, play)
    return signs


def _of_turn(part: TileSet, held: TileSet, before: Tricks, play: Play | None) -> Iterator[str]:
    unseen, top = ALL_TILES - before.seen - held, before.top
    stage = "late" if before.left <= _LATE else "early"
    every = leads(before.civil_supreme)
    able = answers_in(held, top) if top and not before.must_discard else []
    for answer in [each for each in able if spread(each.tiles) & spread(part)][-1:]:
        kind = "several" if answer.size > 1 else f"grade {rivals_of(answer, unseen)}"
        if not play:
            yield f"withheld {kind}, {stage}"
            yield f"withheld {kind}, {'with' if before.stacks[before.turn] else 'no'} stack"
        elif answer.strength != play.strength:
            other = "higher" if answer.strength > play.strength else "lower"
            yield f"had a {other} answer, {kind}, {'last' if before.last_to_play else stage}"
    if not play:
        return
    if spread(play.tiles) & spread(held):
        yield f"split a combination to {'beat' if top else 'lead'} with {min(play.size, 2)}"
    elif not top and every[held].size > 1:
        sure = "unsure" if rivals_of(every[held], unseen) else "sure"
        yield f"kept a combination, {sure}, at a lead of {min(play.size, 2)}, {stage}"
    elif not top and play.size == 1:
        led, kept = rivals_of(play, unseen), every[held]
        suit = "its" if kept.line == play.line else "the other"
        yield f"led grade {led // 2} and kept {rivals_of(kept, unseen) // 2} of {suit} suit"
    for one in each_one(part):
        yield f"kept grade {rivals_of(every[one], unseen)} as it {'beat' if top else 'led'}"


class Suspect:
    """One seat. Each group of tiles is judged by itself, so a guess is a dozen look-ups."""

    def __init__(self, turns: Turns, habits: Mapping[str, float], dealt_wins: bool) -> None:
        self._turns, self._habits, self._dealt_wins = turns, habits, dealt_wins
        self.shown = sum(play.tiles for _, play in turns if play)
        self._score = cache(self._score_of)

    def likelihood(self, unshown: TileSet) -> float:
        if self._dealt_wins and dealt_prize(unshown + self.shown):
            return _RULED_OUT
        score = sum([self._score(part) for group in GROUPS if (part := unshown & group)])
        return exp(min(0, score - _CEILING))

    def holding(self, unshown: TileSet, policy: Policy) -> TileSet:
        """What it has left, if each of its discards was the policy's."""
        hand = unshown + self.shown
        for before, play in self._turns:
            spent = play.tiles if play else policy.discard(before, hand, unshown)
            hand -= spent
            unshown -= 0 if play else spent
        return hand

    def _score_of(self, part: TileSet) -> float:
        group = next(group for group in GROUPS if part & group)
        return sum(self._habits.get(name, 0) for name in signs_of(part, group, self._turns))
