"""Writes resources/tables/liars-dice.json, in about five minutes.

Two players with one die each are solved by counterfactual regret minimisation (CFR+), once for
each rule on ones. Both sides slip now and then, so that odd bids get sensible answers too.
"""

import json
from collections.abc import Iterator

from tablegui.core.files import bundled
from tablegui.core.pieces import FACES
from tablegui.games.dice.liars_dice.bidding import Bid, Bidding, matching
from tablegui.games.dice.liars_dice.duel import DICE, TABLE, position_key
from tablegui.games.dice.liars_dice.options import ONES
from tablegui.games.dice.liars_dice.rules import CHALLENGE

ITERATIONS = 250
SLIP = 0.0005
# Moves rarer than this, in thousandths, are dropped.
RAREST = 15
DIE = range(len(FACES))

ByFace = list[float]


class Node:
    """A sequence of bids. Its moves are each raise, and then the challenge if there is a bid."""

    def __init__(self, bidding: Bidding, bids: tuple[Bid, ...] = ()) -> None:
        self.bids = bids
        self.mover = len(bids) % 2
        self.children = [
            Node(bidding, (*bids, bid)) for bid in bidding.raises(bids[-1] if bids else None)
        ]
        self.moves = [child.bids[-1].move for child in self.children] + [CHALLENGE] * bool(bids)
        self.regrets = [[0.0] * len(self.moves) for _ in DIE]
        self.played = [[0.0] * len(self.moves) for _ in DIE]
        if bids:
            number, face, _ = bids[-1]
            wild = bidding.wild(bids)
            # The challenger's points, by both dice.
            self.payoffs = [
                [1 if matching((a, b), face, wild) < number else -1 for b in FACES] for a in FACES
            ]

    def train(self, learner: int, own: ByFace, other: ByFace, weight: float) -> ByFace:
        """The learner's worth by face, given each side's chance of bidding its way here."""
        mixes = [_mix(regrets) for regrets in self.regrets]
        if self.mover != learner:
            reaches = [[other[d] * mixes[d][m] for d in DIE] for m in range(len(self.moves))]
            worths = [
                child.train(learner, own, reach, weight)
                for child, reach in zip(self.children, reaches, strict=False)
            ]
            if self.bids:
                worths.append([-worth for worth in self._challenging(reaches[-1])])
            return [sum(each) for each in zip(*worths, strict=True)]
        worths = [
            child.train(learner, [own[d] * mixes[d][m] for d in DIE], other, weight)
            for m, child in enumerate(self.children)
        ]
        if self.bids:
            worths.append(self._challenging(other))
        by_face = zip(*worths, strict=True)
        return [self._learn(d, mixes[d], each, own[d] * weight) for d, each in enumerate(by_face)]

    def _challenging(self, reach: ByFace) -> ByFace:
        return [sum(map(float.__mul__, reach, row)) for row in self.payoffs]

    def _learn(self, die: int, mix: list[float], worths: tuple[float, ...], weight: float) -> float:
        mean = sum(map(float.__mul__, mix, worths))
        for move, worth in enumerate(worths):
            self.regrets[die][move] = max(0.0, self.regrets[die][move] + worth - mean)
            self.played[die][move] += weight * mix[move]
        return mean

    def entries(self, player: int, die: int) -> Iterator[tuple[str, dict[str, int]]]:
        """The player's mix wherever its own earlier moves can bring it."""
        onward = self.children
        if self.mover == player:
            played = self.played[die]
            shares = [round(1000 * each / sum(played)) for each in played]
            mix = {move: n for move, n in zip(self.moves, shares, strict=True) if n >= RAREST}
            yield position_key(FACES[die], self.bids), {str(move): n for move, n in mix.items()}
            onward = [child for child in onward if child.bids[-1].move in mix]
        for child in onward:
            yield from child.entries(player, die)


def _mix(regrets: list[float]) -> list[float]:
    total, count = sum(regrets), len(regrets)
    if not total:
        return [1 / count] * count
    return [SLIP + (1 - SLIP * count) * regret / total for regret in regrets]


def solve(ones: object) -> dict[str, dict[str, int]]:
    root = Node(Bidding(DICE, str(ones)))
    everyone = [1.0] * len(DIE)
    for iteration in range(1, ITERATIONS + 1):
        for learner in (0, 1):
            root.train(learner, everyone, everyone, iteration**2)
    return dict(entry for player in (0, 1) for die in DIE for entry in root.entries(player, die))


def main() -> None:
    sections = []
    for ones in ONES.values:
        lines = (f"{json.dumps(key)}: {json.dumps(mix)}" for key, mix in solve(ones).items())
        sections.append(f"{json.dumps(ones)}: {{\n" + ",\n".join(lines) + "\n}")
    text = "{\n" + ",\n".join(sections) + "\n}\n"
    bundled(*TABLE).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
