"""What the tests of all games share."""

import json
import os
from random import Random

import pytest

from tablegui import IllegalMove
from tablegui.ai.levels import choose
from tablegui.core.language import render
from tablegui.core.record import to_record
from tablegui.core.strategy import Effort
from tablegui.games.catalogue import GAMES
from tablegui.games.matches import load_match, new_match

# MIXES=20 pytest -k GAME tries that many more random mixes of its options and table sizes.
MORE_MIXES = int(os.environ.get("MIXES", "0"))

every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


def dealing(*hands, then=""):
    """The top of a deck that deals these hands, eldest first, and then the other cards."""
    shares = [hand.split() for hand in hands]
    rounds = range(max(map(len, shares)))
    return [share[i] for i in rounds for share in shares if i < len(share)] + then.split()


def play(match, *moves):
    """Plays each move for the first seat that may act."""
    for move in moves:
        match.play(match.to_act[0], move)


def legal(match, seat=None):
    return {str(move) for move in match.legal(match.to_act[0] if seat is None else seat)}


def refused(match, move, seat=None):
    """The reason given, in English."""
    with pytest.raises(IllegalMove) as error:
        match.play(match.to_act[0] if seat is None else seat, move)
    return str(error.value)


def score_lines(match, number=0):
    return [(line.seat, render(line.text), line.points) for line in match.logs[number].result.lines]


def reloaded(match):
    return load_match(json.loads(json.dumps(to_record(match))))


def short_rules(game, players, chosen=None):
    """The chosen options, in a match of two rounds where its length is an option."""
    names = game.rules(players, {})
    return {name: 2 for name in ("hands", "rounds") if name in names} | (chosen or {})


def in_force(game, option):
    """A table size, and the values of other options, with which the option applies."""
    options = {each.name: each for each in game.definition.options}
    needed = {name: option.needed(name)[0] for name in option.needs}
    for name in option.needs:
        needed |= in_force(game, options[name])[1]
    usual = not option.players or game.default_players in option.players
    return game.default_players if usual else option.players[0], needed


def setups(game):
    """Every table size, every preset, and every value of every option in force, mixed together."""
    options = [each for each in game.definition.options if each.name not in ("hands", "rounds")]
    longest = max((len(option.values) for option in options), default=1)
    sizes, rng = list(game.seats), Random(game.id)
    found = [(game.default_players, {})]
    for index in range(max(longest, len(sizes))):
        players = sizes[index % len(sizes)]
        chosen = {}
        for shift, option in enumerate(options):
            offered = option.offered(players)
            chosen[option.name] = offered[(index + shift) % len(offered)]
        found.append((players, chosen))
    found += [(game.default_players, dict(each.rules)) for each in game.definition.presets[1:]]
    for option in options:
        players, needed = in_force(game, option)
        tried = {game.rules(*setup)[option.name] for setup in found}
        for value in option.offered(players) if option.needs or option.players else ():
            if value not in tried:
                found.append(
                    (players, _mixed(options, players, rng) | needed | {option.name: value})
                )
    for players in rng.choices(sizes, k=MORE_MIXES):
        found.append((players, _mixed(options, players, rng)))
    return [(players, short_rules(game, players, chosen)) for players, chosen in found]


def _mixed(options, players, rng):
    return {option.name: rng.choice(option.offered(players)) for option in options}


def sample_matches(game, watcher=None):
    for seed, (players, rules) in enumerate(setups(game)):
        yield new_match(game.id, players, rules, seed, watcher=watcher)


def positions(match, level="random", rounds=2, most=100_000, seed=0):
    """Plays on, giving each seat that is to move and the move that it is about to make."""
    rng = Random(seed)
    for _ in range(most):
        if match.over or len(match.results) >= rounds:
            return
        seat = rng.choice(match.to_act)
        if level == "random":
            move = rng.choice(match.legal(seat))
        else:
            move = choose(match.view(seat), level, Effort(rng))
        yield seat, move
        match.play(seat, move)


def play_on(match, level="random", rounds=2, most=100_000, seed=0):
    for _ in positions(match, level, rounds, most, seed):
        pass
    return match
