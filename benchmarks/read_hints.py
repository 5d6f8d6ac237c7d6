"""Follows the hints through some hands, and prints them to be read.

python -m benchmarks.read_hints GAME... [--hands 1] [--first-seed S] [--lang zh_TW] [--share 0.2]

Seat 0 takes every hint, and `normal` has the other seats.
"""

import argparse
from collections import Counter
from dataclasses import replace
from random import Random
from typing import Any
from unittest.mock import patch

from tablegui.ai import advice
from tablegui.ai.levels import choose
from tablegui.ai.reasons import contrast
from tablegui.core.language import render
from tablegui.core.messages import Message, verbatim
from tablegui.core.strategy import Effort
from tablegui.core.view import View
from tablegui.games.matches import new_match

NAMES = ("You", *"ABCDEFG")


class Reader:
    def __init__(self, language: str) -> None:
        self._language = language
        self.counts: Counter[str] = Counter()

    def words(self, message: Message) -> str:
        return render(message, self._language, NAMES)

    def follow(self, game: str, seed: int, hands: int) -> None:
        match, effort, between = new_match(game, seed=seed), Effort(Random(seed)), []
        while len(match.results) < hands and not match.over:
            view = match.view(match.to_act[0])
            if view.seat or view.forced():
                move = choose(view, "normal", effort)
                between.append(f"{NAMES[view.seat]}: {move}")
            else:
                print("   ", ", ".join(between))
                move, between = self.show(view).move, []
            match.play(view.seat, move)
        print("   ", ", ".join(between), "\nScores:", match.results)

    def show(self, view: View[Any]) -> advice.Hint:
        hint = advice.hint(view)
        own = (pile for pile in view.round.piles() if pile.name in ("hand:0", "cup:0"))
        held = self.words(verbatim(tuple(piece for pile in own for piece in pile)))
        gaps = [f"{gap.move} -{gap.behind:.2f}{'!' * gap.clear}" for gap in hint.runners_up]
        print(f"[{held}] {self.words(view.name_of(hint.move))} | {self.words(hint.reason)}", gaps)
        for gap in hint.runners_up[:1]:
            told = any(contrast(view, hint.move, gap.move))
            self.counts[f"{'clear' if gap.clear else 'close'}, {'told' if told else 'untold'}"] += 1
        return hint


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.read_hints")
    parser.add_argument("games", nargs="+")
    parser.add_argument("--hands", type=int, default=1)
    parser.add_argument("--first-seed", type=int, default=500_000)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--share", type=float, default=1, help="of the usual effort")
    options = parser.parse_args()
    usual = advice.effort_for

    def scaled(view: View[Any], purpose: str, share: float = 1) -> Effort:
        return replace(usual(view, purpose), share=share * options.share)

    with patch.object(advice, "effort_for", scaled):
        for game in options.games:
            reader = Reader(options.lang)
            reader.follow(game, options.first_seed, options.hands)
            print(f"{game}: gaps to the runner-up, and whether a fact told:", dict(reader.counts))


if __name__ == "__main__":
    main()
