"""`hard`: deals the unseen tiles in ways that explain the play so far, and plays them out."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from tablegui.core.moves import Move
from tablegui.core.strategy import Effort, Rated, lead
from tablegui.games.dominoes.tien_gow import heuristics
from tablegui.games.dominoes.tien_gow.heuristics import Choice, least_useful_first
from tablegui.games.dominoes.tien_gow.plays import ONE, Play, TileSet, holds
from tablegui.games.dominoes.tien_gow.rules import TienGow, move_for
from tablegui.games.dominoes.tien_gow.tricks import HAND, Tricks
from tablegui.games.mechanics.dice import THROW
from tablegui.games.mechanics.guessing import Guesser
from tablegui.search.race import race

_PLAYOUTS_EACH = 70
_MOST_PLAYOUTS = 400
_MOST_DISCARDS = 4
# Each deal is the last one after so many tries at exchanging tiles.
_SWAPS = 4
_FIRST_SWAPS = 30
# How likely a turn is that the rules of thumb would not have made.
_ODD_DISCARD = 0.2
_ODD_PLAY = 0.5

Turns = list[tuple[Tricks, Play | None]]


def discards(round: TienGow, seat: int) -> list[TileSet]:
    """The ways to discard, the least useful tiles first."""
    top = round.tricks.top
    tiles = least_useful_first(round.held(seat), round.tricks.civil_supreme)
    ways = sorted(combinations(range(len(tiles)), top.size), key=sum) if top else []
    return list(dict.fromkeys(sum(tiles[index] for index in way) for way in ways))


def contenders(round: TienGow, seat: int) -> list[Choice]:
    """The choices worth weighing, the usual one first."""
    found = [heuristics.choose(round.tricks, round.held(seat))]
    plays = {play.tiles: play for play in round.plays(seat)}
    found += [Choice(play, tiles) for tiles, play in plays.items()]
    # Tiles that would beat the trick never go face down.
    losing = [tiles for tiles in discards(round, seat) if tiles not in plays]
    found += [Choice(None, tiles) for tiles in losing[:_MOST_DISCARDS]]
    return list(dict.fromkeys(found))


def play_out(tricks: Tricks, hands: Sequence[TileSet], choice: Choice) -> list[int]:
    """Everyone's score after this choice, if all follow the rules of thumb from there."""
    tricks, hands = tricks.copy(), list(hands)
    while True:
        hands[tricks.turn] -= choice.tiles
        tricks.advance(choice.play)
        if not tricks.left:
            return tricks.scores()
        choice = heuristics.choose(tricks, hands[tricks.turn])


def _retrace(turns: Turns, unshown: TileSet) -> tuple[float, TileSet]:
    """How likely a seat's turns were, and what it has left, if it never showed these tiles."""
    likelihood = 1.0
    hand = unshown + sum([play.tiles for _, play in turns if play])
    for before, play in turns:
        expected = heuristics.choose(before, hand).play
        if play:
            likelihood *= 1 if play == expected else _ODD_PLAY
            hand -= play.tiles
            continue
        likelihood *= _ODD_DISCARD if expected else 1
        owed = before.top.size if before.top else 0
        for tile in least_useful_first(hand, before.civil_supreme):
            if owed and holds(unshown, tile):
                hand, unshown, owed = hand - tile, unshown - tile, owed - 1
    return likelihood, hand


class _Deals:
    """Guesses at what the others hold now."""

    def __init__(self, round: TienGow, seat: int, rng: Random) -> None:
        self.seat, self.own = seat, round.held(seat)
        self.turns: list[Turns] = [[] for _ in range(round.players)]
        for before, play in round.past():
            self.turns[before.turn].append((before, play))
        gaps = [HAND - sum(play.size for _, play in turns if play) for turns in self.turns]
        gaps[seat] = 0
        unknown = [ONE[tile] for tile in round.unseen(seat)]
        self.guesser = Guesser([0] * round.players, gaps, unknown, self._fit, rng)
        self.guesser.walk(_FIRST_SWAPS)

    def _fit(self, seat: int, unshown: TileSet, needed: float) -> float:
        return _retrace(self.turns[seat], unshown)[0]

    def next(self) -> list[TileSet]:
        return [
            self.own if seat == self.seat else _retrace(self.turns[seat], unshown)[1]
            for seat, unshown in enumerate(self.guesser.walk(_SWAPS))
        ]


def rate(round: TienGow, seat: int, effort: Effort) -> list[Rated]:
    if not round.dealt:
        return [Rated(THROW, 0)]
    choices = {move_for(*choice): choice for choice in contenders(round, seat)}
    deals = _Deals(round, seat, effort.rng)

    def trial(moves: Sequence[Move]) -> list[float]:
        hands = deals.next()
        return [lead(play_out(round.tricks, hands, choices[move]), seat) for move in moves]

    return race(list(choices), trial, min(_MOST_PLAYOUTS, _PLAYOUTS_EACH * len(choices)), effort)
