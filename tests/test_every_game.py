"""What every game's model must satisfy, by being in the catalogue."""

import dataclasses
from collections import Counter
from itertools import islice
from random import Random

import pytest

from benchmarks.blunders.worlds import imagine
from tablegui import IllegalMove
from tablegui.ai.levels import choose
from tablegui.core.game import LEVELS
from tablegui.core.moves import Move, parse_move
from tablegui.core.pieces import Card, Die, Tile, cards
from tablegui.core.record import to_record
from tablegui.core.state import State
from tablegui.core.strategy import Effort
from tablegui.games.matches import new_match
from tests.support import every_game, play_on, positions, reloaded, sample_matches, short_rules

# After so many random moves, one hand and the start of the next are enough.
LONG_PLAY = 1000


def pieces_in(value):
    """Every face-up card or tile anywhere inside a value."""
    if isinstance(value, Card | Tile):
        return set() if value.hidden else {value}
    if isinstance(value, State):
        value = [part for name, part in vars(value).items() if name != "pack"]
    elif dataclasses.is_dataclass(value) and not isinstance(value, type):
        value = [getattr(value, field.name) for field in dataclasses.fields(value)]
    elif isinstance(value, dict):
        value = list(value.items())
    if isinstance(value, list | tuple | set | frozenset):
        return set().union(*map(pieces_in, value))
    return set()


def some(match, level="random", every=5, most=150):
    return islice(positions(match, level, most=most), 0, None, every)


@every_game
def test_random_play_ends_with_every_piece_and_replays(game):
    for match in sample_matches(game):
        for step, _ in enumerate(positions(match)):
            if step % 10 == 0:
                lying = [p for pile in match.round.piles() for p in pile if not isinstance(p, Die)]
                assert Counter(lying) == Counter(match.round.pack)
                assert all(match.legal(seat) for seat in match.to_act)
            if match.results and step > LONG_PLAY:
                break
        assert match.over or len(match.results) >= (1 if step > LONG_PLAY else 2)
        twin = reloaded(match)
        assert to_record(twin) == to_record(match)
        assert twin.view(0) == match.view(0)


@every_game
def test_a_match_ends_and_its_results_are_itemised(game):
    names = game.rules(game.default_players, {})
    rules = {name: 2 for name in ("hands", "rounds") if name in names}
    match = play_on(new_match(game.id, rules=rules, seed=5), "normal", rounds=1000)
    assert match.over and match.winners and match.to_act == ()
    for log in match.logs:
        for seat, score in enumerate(log.result.scores):
            assert sum(line.points or 0 for line in log.result.lines if line.seat == seat) == score


@every_game
def test_listing_and_refusing_agree_and_a_refusal_changes_nothing(game):
    rng = Random(1)
    for match in sample_matches(game):
        earlier = [Move("dance"), Move("play", cards("2C 2C"))]
        for seat, move in some(match, every=3, most=90):
            assert parse_move(str(move).upper()) == move == match.round.canonical(move)
            assert match.round.check(seat, move) is None
            legal = match.legal(seat)
            earlier += [move, *mutations(move, match, rng)]
            before = match.round.copy()
            for other in rng.sample(earlier, min(6, len(earlier))) + earlier[-4:]:
                if match.round.check(seat, other) is None:
                    assert match.round.canonical(other) in legal, other
                else:
                    with pytest.raises(IllegalMove):
                        match.play(seat, str(other))
            assert match.round.copy() == before


def mutations(move, match, rng):
    yield Move(move.verb, move.args[:-1])
    yield Move(move.verb, move.args + move.args[-1:])
    for position in rng.sample(range(len(move.args)), min(2, len(move.args))):
        args = list(move.args)
        if isinstance(args[position], int):
            args[position] += rng.choice((-60, -1, 1, 7))
        elif isinstance(args[position], str):
            args[position] = "zebra"
        else:
            args[position] = rng.choice(match.round.pack)
        yield Move(move.verb, tuple(args))


@every_game
def test_a_view_holds_no_piece_that_the_seat_has_not_seen(game):
    for match in sample_matches(game):
        for _ in some(match, every=7):
            for seat in {0, match.players - 1}:
                view = match.view(seat)
                assert pieces_in(view.round) <= seen_by_events(view)
                assert view.round.chance is None and view.round.witness is None


def seen_by_events(view):
    """What was moved, thrown or shown within the seat's sight; words don't count."""
    return pieces_in([getattr(event, "pieces", ()) for event in view.events])


@every_game
def test_no_words_name_a_piece_that_the_seat_has_not_seen(game):
    for match in sample_matches(game):
        for _ in some(match, every=25):
            view = match.view(0)
            assert pieces_in(view.events) <= seen_by_events(view)


@every_game
def test_hidden_pieces_change_neither_the_view_nor_the_legal_moves(game):
    rng = Random(2)
    for match in sample_matches(game):
        for seat, _ in some(match, every=9):
            view = match.view(seat)
            world = imagine(view.round, seat, rng)
            assert [pile.copy(seat) for pile in world.piles()] == view.round.piles()
            first = list(islice(match.legal(seat), 200))
            assert list(islice(view.legal(), 200)) == first
            assert list(islice(world.legal(seat), 200)) == first
            for pile in match.round.piles():
                hidden = Counter(pile) - Counter(pile.known_to(seat))
                assert all(view.round.could_hold(pile, piece) for piece in hidden)


@every_game
def test_undo_returns_to_the_same_position_and_the_same_luck(game):
    match = play_on(new_match(game.id, seed=3), most=5)
    count, view = match.move_count, match.view(0)
    play_on(match, most=60)
    turns, record = match.turns()[count:], to_record(match)
    match.rewind(count)
    assert match.view(0) == view
    for seat, move in turns:
        match.play(seat, move)
    assert to_record(match) == record


@every_game
@pytest.mark.parametrize("level", LEVELS)
def test_each_level_plays_legally_by_the_options_and_repeats_with_a_seed(game, level):
    for match in sample_matches(game):
        for seat, _ in some(match, "easy", every=13 if level == "hard" else 3, most=60):
            view = match.view(seat)
            before = view.round.copy()
            move = choose(view, level, Effort(Random(7), share=0.02))
            assert match.round.check(seat, move) is None
            assert view.round.copy() == before
        assert match.over or repeats(match.view(match.to_act[0]), level)


def repeats(view, level):
    first, second = (choose(view, level, Effort(Random(7), share=0.02)) for _ in range(2))
    return first == second


@every_game
def test_presets_begin_with_the_defaults_and_can_be_told_apart(game):
    presets, players = game.definition.presets, game.default_players
    assert not presets or presets[0].rules == {}
    assert len({preset.line for preset in presets} - {None}) == len(presets)
    for preset in presets:
        rules = game.rules(players, short_rules(game, players, dict(preset.rules)))
        assert game.preset_of(players, rules) is preset
