"""What has been stored since release 1.0, which every later version must open whole."""

import json
import shutil
from contextlib import closing
from datetime import date

import pytest

from benchmarks.trials.support import EVERY_MODE, ITS_BACKUP, copy_every_mode
from scripts.make_samples import HOUSE_RULES, unsampled
from tablegui.core.record import to_record
from tablegui.games.catalogue import GAMES, find_game
from tablegui.progress.daily import deal as daily
from tablegui.progress.daily.results import DailyDeals, Result, under_way
from tablegui.progress.island.journey import Journey
from tablegui.progress.island.stops import STOPS
from tablegui.progress.puzzles.collection import puzzles_of
from tablegui.progress.puzzles.marks import Mark, Marks
from tablegui.progress.puzzles.mistakes import Mistakes, find_match
from tablegui.storage.files import read_json
from tablegui.storage.heard_lines import HeardLines
from tablegui.storage.history import History
from tablegui.storage.house_rules import HouseRules
from tablegui.storage.nights import Nights
from tablegui.storage.preferences import Preferences
from tablegui.storage.restore import restore
from tablegui.storage.saves import Saves
from tablegui.storage.session import from_data
from tablegui.storage.settings import Settings
from tablegui.storage.stamps import Stamps
from tablegui.storage.statistics import Scope

BIG_TWO = find_game("big-two")
FRIDAY, TUESDAY = date(2026, 12, 25), date(2026, 12, 29)

# Of each record's first hand, when it was made.
SCORES = {
    "big-two.hong-kong": (-20, -1, 29, -8),
    "big-two.option-next-lead": (-2, -1, 5, -2),
    "big-two.strict": (-2, -1, 5, -2),
    "bluff.option-jokers": (0, -1, 1, 0),
    "chinese-poker.option-bonuses": (-6, 8, 1, -3),
    "chinese-poker.taiwan": (-6, 8, 1, -3),
    "crazy-eights.classic": (0, 0, 1, 0),
    "dice-niu-niu.new-year": (-20, -50, -10, 80),
    "dice-san-gong.new-year": (-20, 50, 10, -40),
    "fifty-one.option-last-turns": (0, 0, 0, 36),
    "gong-zhu.exposed": (-150, -32, -36, 0),
    "heart-attack.option-ending": (-1, 1, 0, 1),
    "hearts.classic": (7, 1, 18, 0),
    "hearts.option-passing": (-8, 20, 4, 0),
    "liar.quick": (0, 0, -1, 1),
    "liars-dice.ktv": (0, -1, 1, 0),
    "ninety-nine.taiwan": (-1, -1, 0, -1),
    "old-maid.joker": (1, 0, -1, 0),
    "poker-dice.new-year": (-20, 50, 10, -40),
    "run-fast.option-guard": (-1, 3, -1, -1),
    "seven-bridge.option-after-call": (0, 0, 0, 55),
    "seven-eight-nine.option-round": (0, 0, 0, 0),
    "sevens.option-doubling": (3, 6, 6, 1),
    "sibala-3.new-year": (-20, -50, -10, 80),
    "sibala-4.new-year": (-20, -50, -10, 80),
    "tien-gow.hong-kong": (-10, -6, -4, 20),
}


@pytest.mark.parametrize("path", sorted(HOUSE_RULES.iterdir()), ids=lambda path: path.stem)
def test_a_hand_by_house_rules_opens_whole(path):
    data = read_json(path)
    match = from_data(data).match
    assert dict(match.rules).items() >= data["rules"].items()
    assert to_record(match)["rounds"] == data["rounds"]
    assert tuple(match.results[0]) == SCORES[path.stem]


def test_every_preset_and_added_option_has_a_sample():
    """`python scripts/make_samples.py` records what is missing."""
    for game in GAMES:
        assert unsampled(game) == []
        assert {f"{game.id}.{each.id}" for each in game.definition.presets[1:]} <= SCORES.keys()


@pytest.fixture(params=["folder", "backup"])
def settings(request, launch, data_folder, told):
    if request.param == "folder":
        copy_every_mode(data_folder)
    else:
        restored = restore(data_folder, ITS_BACKUP)
        assert restored.matches == 10
        Settings(launch()).adopt(restored.settings)
    yield Settings(launch())
    assert told == []


@pytest.fixture
def history(settings, data_folder):
    with closing(History(data_folder)) as history:
        history.catch_up()
        yield history


def test_the_preferences_and_what_the_easy_switch_replaced(settings):
    assert settings.preferences == Preferences(
        language="zh_TW",
        player_name="阿珠",
        portrait="old-woman",
        cloth="lanterns",
        card_back="market",
        easy=True,
        text_size=150,
        large_index=True,
        pace="leisurely",
        confirm_moves=True,
    )
    assert settings.preferences_in("before_easy") == Preferences(text_size=125, pace="brisk")


def test_the_journey(settings, launch):
    journey = Journey(settings)
    assert [stop.id for stop in STOPS if journey.sealed(stop)] == ["keelung"]
    assert [stop.id for stop in STOPS if journey.skipped(stop)] == ["yilan"]
    assert journey.next_stop.id == "hualien"
    waiting = Saves(launch()).resume(find_game("page-one"), "island-page-one")
    assert (waiting.match.move_count, waiting.seats[1].regular.id) == (5, "mei")


def test_the_daily_deals(settings, launch):
    deals, saves = DailyDeals(settings), Saves(launch())
    assert (deals.played(), under_way(saves)) == ({FRIDAY}, {TUESDAY})
    assert deals.result(FRIDAY) == Result(-10, aided=False, match="47dac28622436c18b1e45c32")
    assert deals.level_scores(FRIDAY) == {"easy": -4, "normal": -4, "hard": -4}
    first_try = saves.finished("daily-2026-12-25", deals.result(FRIDAY).match)
    assert (first_try.seat, list(first_try.match.scores)) == (3, [15, -2, -3, -10])
    assert daily.resume(TUESDAY, saves).match.move_count == 10


def test_the_puzzles(settings, history, data_folder):
    marks, puzzles = Marks(settings), (*puzzles_of("big-two"), *puzzles_of("tien-gow"))
    solved = {puzzle.id: marks.of(puzzle) for puzzle in puzzles if marks.of(puzzle)}
    assert solved == {"bcb17fa2cc": Mark.ALONE, "1414041e05": Mark.HELPED}
    [mistake] = Mistakes(settings).kept()
    match = find_match(mistake, data_folder, history).match
    assert (match.game.id, str(match.turns()[mistake.move_count].move)) == ("three-fifty", "keep 1")


def test_the_named_rules_and_the_match_that_is_played_by_them(settings, launch):
    rules, saves = {"hands": 2, "triples": True, "double_twos": True}, Saves(launch())
    assert HouseRules(settings, BIG_TWO).saved() == {"阿嬤家": rules}
    setup = settings.setup(BIG_TWO)
    assert (setup.rules, setup.invited) == (rules, {1: "grandma"})
    assert settings.is_favourite(BIG_TWO) and Stamps(settings).earned(BIG_TWO) == 1798696557
    assert saves.unfinished() == [BIG_TWO]
    session = saves.resume(BIG_TWO)
    assert session.match.move_count == 7 and dict(session.match.rules).items() >= rules.items()
    assert list(HeardLines(settings).recall(session).lately) == ["7833b9dc"]


def test_the_night_and_the_history(history, launch):
    night = Nights(launch()).resume()
    assert [game.id for game in night.games] == ["dice-niu-niu", "sevens"]
    assert (night.totals, night.under_way.match.move_count) == ([1, 2, 0], 8)
    summary = history.summary(Scope())
    assert (summary.matches, summary.wins) == (7, 3)
    assert [contest.whole for contest in history.contests("tien-gow")] == ["---"]


def test_a_match_in_which_play_for_me_moved():
    session = from_data(read_json(HOUSE_RULES.with_name("played-for-me.json")))
    assert (session.stood_in, session.aided, session.match.move_count) == (True, True, 6)


def test_a_backup_restored_over_its_own_folder_adds_nothing(data_folder):
    assert restore(copy_every_mode(data_folder), ITS_BACKUP).matches == 0


@pytest.mark.parametrize(
    ("old", "new", "kept"), [(" ", "\r\n", 1), (" ", "  ", 1), ("08ca", "\ud800", 0)], ids=ascii
)
def test_an_own_puzzles_line_may_be_wrapped_but_not_garbled(launch, data_folder, old, new, kept):
    path = copy_every_mode(data_folder) / "settings.json"
    data = read_json(path)
    data["own_puzzles"] = {key: line.replace(old, new) for key, line in data["own_puzzles"].items()}
    path.write_text(json.dumps(data))
    assert len(Mistakes(Settings(launch())).kept()) == kept


def test_a_garbled_record_costs_the_history_no_other(data_folder):
    shutil.copytree(EVERY_MODE / "history", data_folder / "history", copy_function=shutil.copyfile)
    (path,) = data_folder.glob("history/daily-*")
    data = read_json(path)
    del data["table"]["id"]
    data["rounds"][0]["shuffles"] = ["\ud800"]
    path.write_text(json.dumps(data))
    with closing(History(data_folder)) as history:
        history.catch_up()
        assert history.summary(Scope("three-fifty")).matches == 2
