"""How often `normal`, in the player's seat, meets each goal of the journey.

python -m benchmarks.island [--matches N] [--seed FIRST] [GAME...]
"""

import argparse
from random import Random
from statistics import median

from tablegui.ai.levels import choose
from tablegui.core.strategy import Effort
from tablegui.progress.island.challenges import CHALLENGES, deal
from tablegui.progress.island.goals import JUST_PLAY
from tablegui.storage.session import Session


def play(game_id: str, seed: int) -> Session:
    session = deal(game_id, seed)
    match, effort = session.match, Effort(Random(seed))
    while not match.over:
        number = match.to_act[0]
        seat = session.seats[number]
        level, boldness = (seat.level, seat.regular.boldness) if seat.regular else ("normal", 0)
        match.play(number, choose(match.view(number), level, effort, boldness))
    return session


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*")
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1000)
    asked = parser.parse_args()
    with_goals = [name for name, each in CHALLENGES.items() if each.goal is not JUST_PLAY]
    print(f"{'game':20}{'met':>5}{'moves':>7}{'own':>5}  (medians)")
    for game_id in asked.games or with_goals:
        sessions = [play(game_id, asked.seed + each) for each in range(asked.matches)]
        met = sum(CHALLENGES[game_id].goal.met(each.match, each.seat) for each in sessions)
        moves = median(each.match.move_count for each in sessions)
        own = median(sum(turn.seat == 0 for turn in each.match.turns()) for each in sessions)
        print(f"{game_id:20}{met / asked.matches:5.0%}{moves:7.0f}{own:5.0f}", flush=True)


if __name__ == "__main__":
    main()
