"""Mines the puzzles of `resources/puzzles/` from seeded self-play.

python -m scripts.mine_puzzles [GAME...]
"""

import argparse
import hashlib
import json
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from math import log2
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from tablegui.core.match import Match
from tablegui.core.moves import Move
from tablegui.core.record import FORMAT
from tablegui.games.matches import new_match
from tablegui.games.mechanics.tiles import height, is_civil
from tablegui.progress.puzzles.collection import GRADES, opening_to_data
from tablegui.progress.puzzles.defence import defend
from tablegui.progress.puzzles.line import Line
from tablegui.progress.puzzles.opening import Opening
from tablegui.progress.puzzles.problems.catalogue import GAME_IDS, problem_class
from tablegui.progress.puzzles.problems.problem import TooDeep
from tablegui.progress.puzzles.refutation import refute
from tablegui.progress.puzzles.solving import line_at
from tablegui.search.position import after

FOLDER = Path(__file__).resolve().parent.parent / "resources" / "puzzles"
EACH_GRADE = 10
# The share of self-play's moves that are a casual player's, which makes for varied endings.
CASUAL_SHARE = 0.3
FEWEST_CHOICES = 3
# What a turn on which a good habit loses adds to the difficulty.
TRAP_BITS = 1.5
# A guesser solves no puzzle more than one time in three.
FEWEST_BITS = 1.58
# A policy may be of several minds.
TRIES = 4
# Of the positions found, so many of the most promising are played through and graded.
MOST_MEASURED = 110


def holds_top_tiles(round: Any, seat: int) -> bool:
    hand, out = round.hands[seat], round.unseen(seat)
    tops = [
        tile
        for tile in hand
        if not any(is_civil(each) == is_civil(tile) and height(each) > height(tile) for each in out)
    ]
    return len(tops) >= (1 if len(hand) < 5 else 2)


class Seam(NamedTuple):
    """Where a game's puzzles are looked for."""

    players: int
    hands: int
    # The pieces in the player's hand, and the most in all the others'.
    held: range
    most_out: int
    # A proof that makes more positions would be too long for the tests, and for a person.
    most_positions: int = 2500
    # The share of moves made at random, where sensible play leaves too few good pieces for last.
    wild_share: float = 0
    promising: Callable[[Any, int], bool] = lambda round, seat: True


SEAMS = {
    "big-two": Seam(4, 1600, range(4, 10), 18),
    "hearts": Seam(4, 420, range(3, 6), 13),
    "run-fast": Seam(3, 600, range(4, 11), 14),
    "gong-zhu": Seam(4, 300, range(3, 6), 13),
    "honeymoon-bridge": Seam(2, 500, range(4, 8), 7),
    "tien-gow": Seam(4, 2800, range(3, 6), 15, wild_share=0.3, promising=holds_top_tiles),
}


class Choice(NamedTuple):
    """One turn of the player's. Moves that can make no difference to each other count once."""

    moves: int
    winning: int
    # Whether `normal`'s rule of thumb loses.
    trap: bool


@dataclass(frozen=True)
class Find:
    seed: int
    opening: Opening
    goal: str
    first: Choice
    # A move that a player might well make, and that loses.
    tempting: Move


@dataclass(frozen=True)
class Mined:
    id: str
    opening: Opening
    goal: str
    hand: str
    answers: tuple[str, ...]
    # Along the solution, against the most stubborn defence.
    choices: tuple[Choice, ...]
    # Equal where the same places of the hand are played at the same turns.
    shape: Hashable

    @property
    def bits(self) -> float:
        """A guesser solves it once in two to this power."""
        return sum(log2(choice.moves / choice.winning) for choice in self.choices)

    @property
    def difficulty(self) -> float:
        return self.bits + TRAP_BITS * sum(choice.trap for choice in self.choices)


def self_play(game_id: str, seed: int) -> Iterator[Match]:
    """The match before each move of its first hand."""
    match, rng = new_match(game_id, SEAMS[game_id].players, seed=seed), Random(seed)
    strategy = match.definition.strategy
    while not match.results and match.chance.shuffles_used == 1:
        yield match
        seat = match.to_act[0]
        if rng.random() < SEAMS[game_id].wild_share:
            match.play(seat, rng.choice(match.legal(seat)))
            continue
        policy = strategy.easy if rng.random() < CASUAL_SHARE else strategy.normal
        match.play(seat, policy(match.round.copy(seat), seat, rng))


def finds_in(game_id: str, seed: int) -> Iterator[Find]:
    seam = SEAMS[game_id]
    for match in self_play(game_id, seed):
        round, seat = match.round, match.to_act[0]
        held = len(round.hands[seat])
        in_range = held in seam.held and sum(map(len, round.hands)) - held <= seam.most_out
        if not (in_range and seam.promising(round, seat) and len(match.legal(seat)) > 2):
            continue
        line = surely_won(match, seam.most_positions)
        if line is None:
            continue
        first, tempting = weigh(line), tempting_move(line)
        if first.moves >= FEWEST_CHOICES and 2 * first.winning <= first.moves and tempting:
            yield Find(seed, Opening.of(match), line.problem.goal, first, tempting)


def surely_won(match: Match, most_positions: int) -> Line | None:
    """For the most ambitious goal that is sure, with every first move proved or refuted."""
    seat, problems = match.to_act[0], problem_class(match.game.id)
    seen = match.round.copy(seat)
    for goal in problems.goals:
        problem = problems(seen, seat, goal)
        if not problem.can_be_set():
            continue
        blind = problem.blind()
        try:
            with problem.limited_to(most_positions):
                winning = [step for step in blind.legal() if problem.wins(after(blind, step))]
        except TooDeep:
            return None
        if winning:
            return Line(match, problem, blind)
    return None


def weigh(line: Line) -> Choice:
    moves, seat = line.moves(), line.problem.seat
    knowledge = line.match.definition.strategy.search(line.match.round.copy(seat), seat)
    kinds = {(knowledge.likeness(move), line.keeps_the_win(move)) for move in moves}
    return Choice(len(kinds), sum(wins for _, wins in kinds), not line.keeps_the_win(moves[0]))


def tempting_move(line: Line) -> Move | None:
    """A move of `normal`'s that loses, or else one of `easy`'s."""
    strategy, problem = line.match.definition.strategy, line.problem
    moves = (
        policy(problem.round, problem.seat, Random(number))
        for policy in (strategy.normal, strategy.easy)
        for number in range(TRIES)
    )
    return next((move for move in moves if not line.keeps_the_win(move)), None)


def measure(game_id: str, find: Find) -> Mined | None:
    """Lays a deal on which the tempting move can't be saved, and plays the solution on it."""
    rules = new_match(game_id, SEAMS[game_id].players).rules
    line = line_at(find.opening.match(game_id, SEAMS[game_id].players, rules), find.goal)
    refutation = refute(line, find.tempting)
    if not refutation.hopeless:
        return None
    line = line.on(refutation.match)
    problem, opening = line.problem, Opening.of(line.match)
    hand = list(problem.round.hands[problem.seat])
    answers = tuple(sorted(str(move) for move in line.moves() if line.keeps_the_win(move)))
    identity, choices, shape = identify(line), [], []
    while not line.settled:
        choices.append(weigh(line))
        line.play(move := line.first(line.keeps_the_win))
        defend(line)
        places = map(hand.index, (*move.cards, *move.tiles))
        shape.append((move.verb, *places, choices[-1].moves, len(line.turns)))
    notation = " ".join(map(str, hand))
    return Mined(identity, opening, find.goal, notation, answers, tuple(choices), tuple(shape))


def identify(line: Line) -> str:
    """By the goal and the pieces as the seat knows them, whatever the deal and the play so far."""
    problem, round = line.problem, line.problem.round
    sizes = [len(round.hands[seat]) for seat in round.clockwise(problem.seat)]
    out = sorted(piece for row in problem.still_out(round) for piece in row.pieces)
    known = [line.match.game.id, problem.goal, list(round.hands[problem.seat]), out, sizes]
    return hashlib.sha256(repr(known).encode()).hexdigest()[:10]


def shortlist(finds: Sequence[Find]) -> list[Find]:
    """At most one from a hand, since its later positions are parts of its earlier ones."""
    best: dict[int, Find] = {}
    for find in sorted(finds, key=lambda find: (not find.first.trap, len(find.opening.moves))):
        best.setdefault(find.seed, find)
    traps = [find for find in best.values() if find.first.trap][: 2 * MOST_MEASURED // 3]
    return [*traps, *(find for find in best.values() if not find.first.trap)][:MOST_MEASURED]


def choose(measured: Sequence[Mined]) -> list[Mined]:
    """The easiest first, and no two of one shape.

    The upper grades take the hardest, and the first grade a spread of those that are left.
    """
    real = (each for each in measured if each.bits >= FEWEST_BITS)
    ordered = sorted(real, key=lambda each: (each.difficulty, each.id))
    hardest_of_shape = {each.shape: each for each in ordered}
    different = [each for each in ordered if hardest_of_shape[each.shape] is each]
    upper = EACH_GRADE * (len(GRADES) - 1)
    if len(different) < upper + EACH_GRADE:
        raise SystemExit(f"only {len(different)} different puzzles were found")
    easier = different[:-upper]
    spread = [easier[number * len(easier) // EACH_GRADE] for number in range(EACH_GRADE)]
    return spread + different[-upper:]


def write(game_id: str, puzzles: Sequence[Mined]) -> None:
    """A line for each puzzle."""
    match = new_match(game_id, SEAMS[game_id].players)
    heading = {"format": FORMAT, "seats": match.players, "rules": dict(match.rules)}
    lines = [
        json.dumps(
            {"id": each.id, "grade": GRADES[index // EACH_GRADE], "goal": each.goal}
            | {"hand": each.hand, "answers": each.answers}
            | opening_to_data(each.opening)
        )
        for index, each in enumerate(puzzles)
    ]
    text = json.dumps(heading).removesuffix("}") + ', "puzzles": [\n' + ",\n".join(lines) + "\n]}\n"
    (FOLDER / f"{game_id}.json").write_text(text, encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(GAME_IDS))
    games = parser.parse_args().games or GAME_IDS
    if unknown := set(games) - set(GAME_IDS):
        parser.error(f"no puzzles are mined for {', '.join(sorted(unknown))}")
    for game_id in games:
        finds = [find for seed in range(SEAMS[game_id].hands) for find in finds_in(game_id, seed)]
        measured = list(filter(None, (measure(game_id, find) for find in shortlist(finds))))
        write(game_id, choose(measured))
        print(f"{game_id}: {len(finds)} found, {len(measured)} graded")


if __name__ == "__main__":
    main()
