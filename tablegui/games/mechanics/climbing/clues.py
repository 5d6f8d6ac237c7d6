"""Where the unseen cards of a climbing game lie, going by each player's plays and passes."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from math import exp
from typing import NamedTuple

from tablegui.core.files import fitted
from tablegui.games.mechanics.card_bits import each_bit
from tablegui.games.mechanics.climbing.cardset import CardSet, counts_of
from tablegui.games.mechanics.climbing.contest import Contest
from tablegui.games.mechanics.climbing.outline import PARTS, outline
from tablegui.games.mechanics.climbing.plays import Kind, Play
from tablegui.games.mechanics.climbing.round import Climbing
from tablegui.search.sampler import Clues

_GROUP_OF = {
    Kind.SINGLE: "single",
    Kind.PAIR: "pair",
    Kind.TRIPLE: "triple",
    Kind.FULL_HOUSE: "triple",
    Kind.TRIPLE_WITH_PAIR: "triple",
    Kind.STRAIGHT: "straight",
}
_PLACED = {part: (group, at) for group, parts in PARTS.items() for at, part in enumerate(parts)}
_HEIGHTS = (*["3-6"] * 4, *["7-10"] * 4, "J-Q", "J-Q", "K", "A", "2")
# Of a hand with which the rules would have forbidden a pass. The sampler can't take 0.
_FORBIDDEN = 0.001
_FIRST_EXCHANGES, _EXCHANGES = 100, 8
# Once a hand is down to so few cards, nobody holds back.
_LATE = 3


class Turn(NamedTuple):
    """The play to beat, and what a seat did about it."""

    top: Play | None
    play: Play | None
    late: bool


def turn_in(contest: Contest, play: Play | None) -> Turn:
    return Turn(contest.top, play, min(contest.sizes) <= _LATE)


def signs(turns: Iterable[Turn], part: str) -> list[str]:
    """How a part of a hand sits with its owner's turns so far."""
    return list(dict.fromkeys(_signs(turns, *_PLACED[part])))


def _signs(turns: Iterable[Turn], group: str, place: int) -> Iterator[str]:
    held = f"holds {group} {_HEIGHTS[place]}"
    for top, play, late in turns:
        if not (shown := play or top):
            continue
        deed = "passed on" if not play else "answered" if top else "led"
        kind = _GROUP_OF.get(shown.kind, "other")
        if late and kind == group and place > shown.place:
            yield f"{deed} {kind} late, holds {group} above"
        if place == shown.place:
            yield f"{deed} {kind}, holds {group} of its rank"
        elif kind != group:
            yield f"{deed} {kind}, {held}"
        elif place > shown.place:
            yield f"{deed} {kind}, {held} above"
        elif top and place > top.place:
            yield f"{deed} {kind}, {held} that would have done"
        else:
            yield f"{deed} {kind}, {held} below"


@cache
def _habits(game: str) -> Mapping[str, float]:
    """By sign, the logarithm of how much likelier it makes a hand."""
    habits: Mapping[str, float] = fitted(f"{game}-habits")["signs"]
    return habits


def clues_of(round: Climbing) -> Clues:
    ladder, contest, habits = round.ladder, round.contest, _habits(round.ladder.game)
    known = [round.held(seat) for seat in range(round.players)]
    turns: list[list[Turn]] = [[] for _ in known]
    # The opening may have been forced, and so may a guard.
    for before, play in list(round.past())[1:]:
        if not before.must_guard():
            turns[before.to_act].append(turn_in(before.contest, play))
    weights = [
        {part: sum(habits.get(sign, 0) for sign in signs(own, part)) for part in _PLACED}
        for own in turns
    ]
    ceilings = [sum(max(0, weight) for weight in own.values()) for own in weights]
    unbeaten = [{top for top, play, _ in own if not play and ladder.must_beat} for own in turns]

    def likelihood(seat: int, guessed: CardSet, needed: float) -> float:
        if seat == round.players:
            return 1
        hand = known[seat] + guessed
        parts = outline(ladder, counts_of(hand)).parts
        fit = exp(sum(map(weights[seat].__getitem__, parts)) - ceilings[seat])
        if any(any(ladder.different_plays(hand, top)) for top in unbeaten[seat]):
            return fit * _FORBIDDEN
        return fit

    gaps = [size - hand.bit_count() for size, hand in zip(contest.sizes, known, strict=True)]
    # The last home is for the cards that were never dealt.
    gaps.append(len(round.stock))
    unseen = list(each_bit(contest.in_play ^ sum(known)))
    lacking = {seat: round.shown_to_lack(seat) for seat in range(round.players)}
    odds = {card: {seat: 0.0 for seat, cards in lacking.items() if cards & card} for card in unseen}
    return Clues(unseen, gaps, odds, likelihood, _FIRST_EXCHANGES, _EXCHANGES)
