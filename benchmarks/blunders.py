"""Counts provable blunders near the end of a hand, by brute force on the rules alone.

    python -m benchmarks.blunders [--hands 1000] [--level normal] [GAME...]

It shares nothing with the opponents: it deals the hidden pieces every way, and plays every line on
the game's `Round`. A move is a blunder if it gives up a win that another makes sure of, or if
another is at least as good on every deal and better on one, with the others doing their worst.
"""

import argparse
from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import Any

from tablegui.ai.levels import choose
from tablegui.core.moves import Move
from tablegui.core.round import Round
from tablegui.core.strategy import Effort
from tablegui.core.view import View
from tablegui.games.matches import new_match

# The most pieces left in all the hands at which a position is examined.
HORIZONS = {
    "big-two": 7,
    "run-fast": 7,
    "hearts": 8,
    "gong-zhu": 8,
    "just-make": 8,
    "honeymoon-bridge": 8,
    "three-hand-bridge": 7,
}
FIRST_SEED = 50_000


def worlds(round: Round, seat: int) -> Iterator[Round]:
    """Every way to fill the gaps of a view."""
    gapped = [i for i, pile in enumerate(round.piles()) if any(each.hidden for each in pile)]

    def fill(world: Round, piles: list[int], unseen: list[Any]) -> Iterator[Round]:
        if not piles:
            yield world
            return
        pile = world.piles()[piles[0]]
        allowed = [piece for piece in unseen if round.could_hold(pile, piece)]
        for share in set(combinations(allowed, sum(each.hidden for each in pile))):
            twin, rest, dealt = world.copy(), unseen.copy(), list(share)
            for piece in share:
                rest.remove(piece)
            filled = twin.piles()[piles[0]]
            filled.pieces = [dealt.pop() if each.hidden else each for each in filled]
            if not filled.ordered:
                filled.sort()
            yield from fill(twin, piles[1:], rest)

    return fill(round, gapped, sorted(round.unseen(seat)))


def after(world: Round, seat: int, move: Move) -> Round:
    following = world.copy()
    following.apply(seat, move)
    return following


class Examiner:
    def __init__(self, view: View[Any]) -> None:
        self._seat = view.seat
        self._sign = -1 if view.game.definition.lowest_wins else 1
        self._moves = list(view.legal())
        self._worlds = list(worlds(view.round, view.seat))

    def blunders(self) -> list[Move]:
        starts = {m: [after(world, self._seat, m) for world in self._worlds] for m in self._moves}
        kept = [move for move in self._moves if self._surely_wins(starts[move])] or self._moves
        leads = {move: list(map(self._lead, starts[move])) for move in kept}

        def is_bettered(own: list[int]) -> bool:
            rivals = (other for other in leads.values() if other != own)
            return any(all(a >= b for a, b in zip(other, own, strict=True)) for other in rivals)

        return [move for move in self._moves if move not in kept or is_bettered(leads[move])]

    def _lead(self, world: Round) -> int:
        """Over all the others together."""
        if world.result:
            scores = world.result.scores
            return self._sign * (len(scores) * scores[self._seat] - sum(scores))
        mover = world.to_act()[0]
        leads = (self._lead(after(world, mover, move)) for move in world.legal(mover))
        return max(leads) if mover == self._seat else min(leads)

    def _surely_wins(self, possible: list[Round]) -> bool:
        """Sorts the worlds by what the seat would see, and needs a win in each lot."""
        lots: list[tuple[Round, list[Round]]] = []
        for world in possible:
            if world.result:
                scores = [self._sign * score for score in world.result.scores]
                if sorted(scores)[-2] >= scores[self._seat]:
                    return False
                continue
            seen = world.copy(self._seat)
            if lot := next((lot for view, lot in lots if view == seen), None):
                lot.append(world)
            else:
                lots.append((seen, [world]))
        return all(self._wins_lot(lot) for _, lot in lots)

    def _wins_lot(self, lot: list[Round]) -> bool:
        mover = lot[0].to_act()[0]
        if mover != self._seat:
            return self._surely_wins([after(w, mover, m) for w in lot for m in w.legal(mover)])
        moves = lot[0].legal(mover)
        return any(self._surely_wins([after(w, mover, move) for w in lot]) for move in moves)


def count(game: str, level: str, hands: int, horizon: int) -> tuple[int, list[str]]:
    """How many choices could have been blunders, and those that were.

    `normal` plays each hand up to the horizon, and the level takes over from there.
    """
    chances, found = 0, []
    for seed in range(FIRST_SEED, FIRST_SEED + hands):
        match, effort = new_match(game, seed=seed), Effort(Random(seed))
        while not match.results:
            view = match.view(match.to_act[0])
            left = sum(len(pile) for pile in view.round.piles() if pile.name.startswith("hand"))
            near = left <= horizon and len(view.legal()) > 1
            move = choose(view, level if near else "normal", effort)
            if near and (blunders := Examiner(view).blunders()):
                chances += 1
                if move in blunders:
                    found.append(f"{game}, seed {seed}, move {match.move_count + 1}: {move}")
            match.play(view.seat, move)
    return chances, found


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("games", nargs="*", default=list(HORIZONS))
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--level", default="normal")
    options = parser.parse_args()
    for game in options.games:
        chances, found = count(game, options.level, options.hands, HORIZONS[game])
        print(f"{game}: {len(found)} blunders in {chances} chances", *found, sep="\n  ", flush=True)


if __name__ == "__main__":
    main()
