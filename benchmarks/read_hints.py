"""Follows the hints through some hands, and prints them and each hand's review, to be read.

python -m benchmarks.read_hints GAME... [--hands 1] [--skip 0] [--level easy] [--lang zh_TW]

Seat 0 takes every hint, or plays at `--level` and is only reviewed. `normal` has the other seats.
Moves are numbered as in the review.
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
from tablegui.core.game import LEVELS
from tablegui.core.language import render
from tablegui.core.match import Match
from tablegui.core.messages import Message, verbatim
from tablegui.core.moves import Move
from tablegui.core.strategy import Effort
from tablegui.core.view import View
from tablegui.games.matches import new_match
from tablegui.ui.coach.pointing import gap_words, is_mistake
from tablegui.ui.pages.review.judging import verdict_words
from tablegui.ui.pages.review.tape import Tape

NAMES = ("You", *"ABCDEFG")
# The seat's own pieces, and those beside the play that a choice turns on.
SHOWN = ("hand:0", "cup:0", "prize", "turned")


class Reader:
    def __init__(self, language: str, level: str | None) -> None:
        self._language, self._level = language, level
        self.counts: Counter[str] = Counter()

    def words(self, message: Message) -> str:
        return render(message, self._language, NAMES)

    def follow(self, game: str, seed: int, hands: int, skipped: int) -> None:
        match, effort = new_match(game, seed=seed), Effort(Random(seed))
        while len(match.results) < skipped and not match.over:
            view = match.view(match.to_act[0])
            match.play(view.seat, choose(view, "easy", effort))
        while len(match.results) < skipped + hands and not match.over:
            number = len(match.results)
            print(f"\n== {game}, seed {seed}, hand {number + 1}")
            self._play_hand(match, effort)
            self._review(Tape(match, number, seat=0))

    def _play_hand(self, match: Match, effort: Effort) -> None:
        number, between = len(match.results), []
        while len(match.results) == number:
            view = match.view(match.to_act[0])
            if view.seat or view.forced():
                move = choose(view, "normal", effort)
                between.append(f"{NAMES[view.seat]}: {move}")
            else:
                position = len(match.logs[number].turns) + 1
                print("   ", ", ".join(between))
                print(f"{position}. {self._pieces(view)}", end=" ")
                move, between = self._choose(view, effort), []
            match.play(view.seat, move)
        print("   ", ", ".join(between), "\nScores:", match.results[-1])

    def _pieces(self, view: View[Any]) -> str:
        piles = (pile for pile in view.round.piles() if pile.name in SHOWN and len(pile))
        return " ".join(f"[{self.words(verbatim(tuple(pile)))}]" for pile in piles)

    def _choose(self, view: View[Any], effort: Effort) -> Move:
        if self._level:
            move = choose(view, self._level, effort)
            print(move)
            return move
        hint = advice.hint(view)
        gaps = "; ".join(self.words(gap_words(view, gap)) for gap in hint.runners_up)
        print(f"{self.words(view.name_of(hint.move))} | {self.words(hint.reason)} | {gaps}")
        for gap in hint.runners_up[:1]:
            told = any(contrast(view, hint.move, gap.move))
            self.counts[f"{'clear' if gap.clear else 'close'}, {'told' if told else 'untold'}"] += 1
        return hint.move

    def _review(self, tape: Tape) -> None:
        """Leaves out the moves that it agrees with."""
        for position, view in tape.choices().items():
            verdict = advice.judge(view, tape.turns[position].move)
            self.counts["reviewed"] += 1
            self.counts["marked"] += is_mistake(verdict.played)
            if verdict.played.move != verdict.best.move:
                print(f"Review {position + 1}. {self.words(verdict_words(view, verdict))}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.read_hints")
    parser.add_argument("games", nargs="+")
    parser.add_argument("--hands", type=int, default=1)
    parser.add_argument("--skip", type=int, default=0, help="hands to play unread first")
    parser.add_argument("--level", choices=LEVELS, help="play so, and not by the hints")
    parser.add_argument("--first-seed", type=int, default=500_000)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--share", type=float, default=1, help="of the usual effort")
    options = parser.parse_args()
    usual = advice.effort_for

    def scaled(view: View[Any], purpose: str, share: float = 1) -> Effort:
        return replace(usual(view, purpose), share=share * options.share)

    with patch.object(advice, "effort_for", scaled):
        for game in options.games:
            reader = Reader(options.lang, options.level)
            reader.follow(game, options.first_seed, options.hands, options.skip)
            print(f"{game}:", dict(reader.counts))


if __name__ == "__main__":
    main()
