"""The journey: its stops, its goals, and what is kept of it."""

import json
import subprocess
import sys
from collections import Counter
from contextlib import ExitStack, closing
from random import Random

import pytest

from tablegui.company.regulars import REGULARS
from tablegui.core.game import LEVELS
from tablegui.core.messages import msg
from tablegui.games.catalogue import GAMES, find_game
from tablegui.games.matches import new_match
from tablegui.progress.island.challenges import CHALLENGES, deal
from tablegui.progress.island.goals import JUST_PLAY, TOP_TWO, WIN, at_least, at_most, gain_in
from tablegui.progress.island.hosts import INVITATIONS, VERDICTS, VISITS
from tablegui.progress.island.journey import Journey
from tablegui.progress.island.postcards import POSTCARDS
from tablegui.progress.island.stops import STOPS
from tablegui.storage.backup import back_up
from tablegui.storage.folder import Folder
from tablegui.storage.restore import restore
from tablegui.storage.saves import Saves
from tablegui.storage.settings import Settings

KEELUNG, YILAN, HUALIEN, TAITUNG, *_, TAIPEI = STOPS
ALL_GAMES = [game for stop in STOPS for game in stop.games]
# A goal met one time in three is missed so many times running once in 190,000.
MOST_TRIES = 30


@pytest.fixture
def open_folder():
    with ExitStack() as stack:
        yield lambda path: stack.enter_context(closing(Folder(path, pytest.fail)))


@pytest.fixture
def journey(open_folder, data_folder):
    return Journey(Settings(open_folder(data_folder)))


def seal(journey, *stops):
    for stop in stops:
        for game in stop.games:
            journey.record(game, met=True)


def play_quickly(match, seed, most=100_000):
    """Every seat by the game's own quick policy, with no search."""
    rng, policy = Random(seed), match.definition.strategy.normal
    while not match.over and match.move_count < most:
        seat = match.to_act[0]
        view = match.view(seat)
        match.play(seat, view.forced() or policy(view.round, seat, rng))


def test_every_game_is_met_once_and_has_its_words():
    assert Counter(ALL_GAMES) == Counter(game.id for game in GAMES)
    assert set(CHALLENGES) == set(POSTCARDS) == set(INVITATIONS) == set(ALL_GAMES)
    assert set(VISITS) == {stop.id for stop in STOPS}
    assert {stop.host for stop in STOPS} == set(VERDICTS) == set(REGULARS)
    assert {len(stop.games) for stop in STOPS} == {3, 4}


def test_the_games_deepen_within_each_stop_and_from_stop_to_stop():
    skills = [[find_game(game).skill for game in stop.games] for stop in STOPS]
    assert all(each == sorted(each) for each in skills)
    deepest = [max(each) for each in skills]
    assert deepest == sorted(deepest) and (deepest[0], deepest[-1]) == (1, 4)


def test_a_game_of_luck_asks_only_to_be_played_and_a_game_of_skill_asks_more():
    for game in GAMES:
        if game.skill != 1:
            assert (CHALLENGES[game.id].goal is JUST_PLAY) == (game.skill == 0), game.id


def test_the_host_sits_at_every_table_and_the_opponents_only_get_stronger():
    strengths = []
    for stop in STOPS:
        for game in stop.games:
            others = deal(game).seats[1:]
            assert stop.host in [seat.regular.id for seat in others]
            levels = [LEVELS.index(seat.level) for seat in others]
            strengths.append(max(levels))
    assert strengths == sorted(strengths) and strengths[0] < strengths[-1]


def test_the_whole_journey_can_be_completed(open_folder, data_folder):
    folder = open_folder(data_folder)
    journey, visited, misses = Journey(Settings(folder)), [], 0
    assert not journey.begun
    while not journey.finished:
        stop = journey.next_stop
        visited.append(stop)
        for game in stop.games:
            for seed in range(MOST_TRIES):
                session = deal(game, seed)
                play_quickly(session.match, seed)
                journey.record(game, CHALLENGES[game].goal.met(session.match, session.seat))
                if journey.met(game):
                    break
                misses += 1
                assert journey.played(game) and not journey.sealed(stop)
            assert journey.met(game), game
    assert visited == list(STOPS) and misses
    folder.flush()
    assert Journey(Settings(open_folder(data_folder))).finished


def test_goals_are_judged_by_the_finished_match():
    # Seat 0 shakes 9, and the others 6 and 3.
    nine, six, three = [2, 3, 4], [1, 2, 3], [1, 1, 1]
    dice = [*nine, *six, *three]
    match = new_match("dice-san-gong", 3, {"rounds": 1}, dice=dice)
    assert not JUST_PLAY.met(match, 0)
    play_quickly(match, 0)
    assert match.scores == (1, 0, 0)

    def who_meets(goal):
        return [seat for seat in range(3) if goal.met(match, seat)]

    words = msg("Goal met")
    assert who_meets(WIN) == who_meets(at_least(1, words)) == who_meets(gain_in(1, words)) == [0]
    assert who_meets(at_most(0, words)) == [1, 2]
    assert who_meets(JUST_PLAY) == who_meets(TOP_TWO) == [0, 1, 2], "second place is shared"
    assert who_meets(gain_in(2, words)) == who_meets(at_least(2, words)) == []


def test_the_top_two_of_a_game_of_penalties_have_the_fewest():
    match = deal("sevens", 0).match
    play_quickly(match, 0)
    second_fewest = sorted(match.scores)[1]
    met = [TOP_TWO.met(match, seat) for seat in range(4)]
    assert met == [score <= second_fewest for score in match.scores] and not all(met)


def test_skipped_stops_wait_until_the_rest_are_done_and_any_may_be_played_early(journey):
    journey.skip(KEELUNG)
    assert journey.begun and journey.next_stop == YILAN
    seal(journey, HUALIEN, TAIPEI)
    assert (journey.next_stop, journey.stop_after(YILAN)) == (YILAN, TAITUNG)
    seal(journey, *STOPS[1:])
    assert journey.next_stop == KEELUNG and not journey.finished
    seal(journey, KEELUNG)
    assert journey.finished and not journey.skipped(KEELUNG)


def test_a_goal_once_met_stays_met(journey):
    journey.record("fishing", met=True)
    journey.record("fishing", met=False)
    assert journey.met("fishing")


def test_two_journeys_merge_through_a_backup_whatever_their_clocks_said(
    open_folder, tmp_path, monkeypatch
):
    folders = {name: open_folder(tmp_path / name) for name in ("home", "away")}
    settings = {name: Settings(folder) for name, folder in folders.items()}
    home, away = (Journey(each) for each in settings.values())
    monkeypatch.setattr("time.time", lambda: 4_000_000_000)
    seal(home, HUALIEN)
    home.record("sibala-4", met=True)
    home.record("fishing", met=False)
    home.skip(YILAN)
    monkeypatch.setattr("time.time", lambda: 86_400)
    away.record("dice-san-gong", met=True)
    away.record("fishing", met=True)
    away.record("pluck", met=False)
    waiting = deal("big-two", 1)
    play_quickly(waiting.match, 1, most=5)
    Saves(folders["away"]).save(waiting, "island-big-two")
    for name, folder in folders.items():
        folder.flush()
        back_up(folder.path, tmp_path / f"{name}.backup")

    for name, other in (("home", "away"), ("away", "home")):
        folder = folders[name]
        settings[name].adopt(restore(folder.path, tmp_path / f"{other}.backup").settings)
        folder.flush()
        merged = Journey(Settings(open_folder(folder.path)))
        assert [stop for stop in STOPS if merged.sealed(stop)] == [KEELUNG, HUALIEN]
        assert merged.skipped(YILAN) and merged.next_stop == TAITUNG
        saves = Saves(folder)
        resumed = saves.resume(find_game("big-two"), "island-big-two")
        assert resumed.match.turns() == waiting.match.turns() and not saves.unfinished()


@pytest.mark.parametrize(
    "stored", [7, ["met/fishing"], {"met/fishing": "yes", "skipped/keelung": 1, "met/chess": True}]
)
def test_what_makes_no_sense_reads_as_a_journey_not_begun(open_folder, data_folder, stored):
    data_folder.mkdir()
    (data_folder / "settings.json").write_text(json.dumps({"format": 1, "island": stored}))
    journey = Journey(Settings(open_folder(data_folder)))
    assert not journey.begun and journey.next_stop == KEELUNG
    journey.record("fishing", met=True)
    assert journey.met("fishing")


def test_the_lobby_can_read_the_journey_without_a_game_or_qt():
    code = "import sys, tablegui.progress.island.journey; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    heavy = ("PySide6", "tablegui.games.cards", "tablegui.games.dice", "tablegui.games.dominoes")
    assert "tablegui.progress.island.stops" in loaded
    assert not [name for name in loaded if name.startswith(heavy)]
