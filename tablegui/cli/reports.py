"""The commands that only print: `list`, `replay` and `simulate`."""

import json
from argparse import Namespace
from pathlib import Path
from statistics import fmean
from typing import Any

from tablegui.ai.simulate import Outcome, simulate, standard_error
from tablegui.cli.arguments import rules_meant
from tablegui.core.game import Game
from tablegui.core.language import LANGUAGES, render
from tablegui.games.catalogue import GAMES
from tablegui.games.naming import game_called
from tablegui.storage.backup import looks_like_backup
from tablegui.storage.files import read_json
from tablegui.storage.session import Session, from_data


def run_list(options: Namespace) -> None:
    if options.json:
        print(json.dumps([_describe(game) for game in GAMES], indent=1))
        return
    for game in GAMES:
        fewest, most = game.seats[0], game.seats[-1]
        players = f"{fewest}" if fewest == most else f"{fewest}-{most}"
        print(f"{game.id:18} {players:4} {render(game.name):28} {render(game.name, 'zh_TW')}")


def _describe(game: Game) -> dict[str, Any]:
    defaults = game.rules(game.default_players, {})
    return {
        "id": game.id,
        "names": {language: render(game.name, language) for language in LANGUAGES},
        "players": list(game.seats),
        "options": {
            option.name: {"default": defaults[option.name], "values": list(option.values)}
            for option in game.definition.options
        },
    }


def read_session(path: Path) -> Session:
    if looks_like_backup(path) and path.exists():
        raise ValueError(f"{path} is a backup, not a record; `tablegui FILE` restores it")
    try:
        return from_data(read_json(path))
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from error


def run_replay(options: Namespace) -> None:
    match = read_session(options.file).match
    if options.json:
        summary = {
            "game": match.game.id,
            "moves": match.move_count,
            "over": match.over,
            "scores": match.scores,
            "winners": match.winners,
        }
        print(json.dumps(summary))
        return
    rules = " ".join(f"{name}={value}" for name, value in match.rules.items())
    print(f"{render(match.game.name)}, {match.players} seats, {rules}")
    for number, log in enumerate(match.logs, start=1):
        print(f"Round {number}")
        for seat, move in log.turns:
            print(f"  {seat} {move}")
        if log.result:
            print(f"  {render(log.result.headline)}:", *log.result.scores)
    print("Totals:", *match.scores)
    print(*(("Winning seats:", *match.winners) if match.over else ("Unfinished",)))


def run_simulate(options: Namespace) -> None:
    from tqdm import tqdm

    game = game_called(options.game)
    rules = rules_meant(game, options)
    game.rules(len(options.seats), rules)
    jobs = min(options.jobs, options.matches)
    playing = simulate(game.id, options.seats, options.matches, options.seed, rules, jobs)
    outcomes = list(tqdm(playing, total=options.matches, unit="match", leave=False))
    seats = [_standing(outcomes, index, level) for index, level in enumerate(options.seats)]
    if options.json:
        print(json.dumps({"matches": len(outcomes), "seats": seats}))
        return
    print(f"{render(game.name)}, {len(outcomes)} matches")
    print(f"{'level':8}{'wins':>8}{'mean score':>13}{'std. error':>13}{'slowest move':>15}")
    for seat in seats:
        print(
            f"{seat['level']:8}{seat['win_rate']:8.1%}{seat['mean_score']:13.2f}"
            f"{seat['stderr']:13.2f}{seat['max_move_seconds']:13.3f} s"
        )


def _standing(outcomes: list[Outcome], entrant: int, level: str) -> dict[str, Any]:
    scores = [outcome.scores[entrant] for outcome in outcomes]
    return {
        "level": level,
        "win_rate": fmean(outcome.win_shares[entrant] for outcome in outcomes),
        "mean_score": fmean(scores),
        "stderr": standard_error(outcomes, scores),
        "max_move_seconds": max(outcome.slowest_moves[entrant] for outcome in outcomes),
    }
