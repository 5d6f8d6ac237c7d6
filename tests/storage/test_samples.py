"""Files as format 1 first wrote them, which every later version must open whole."""

import json
import shutil
from dataclasses import asdict
from pathlib import Path

import pytest

from tablegui.core.record import to_record
from tablegui.games.catalogue import GAMES, find_game
from tablegui.storage.files import parse_json, read_json
from tablegui.storage.history import History
from tablegui.storage.house_rules import HouseRules
from tablegui.storage.nights import Nights
from tablegui.storage.restore import restore
from tablegui.storage.saves import Saves
from tablegui.storage.session import from_data
from tablegui.storage.settings import Settings
from tablegui.storage.stamps import Stamps
from tablegui.storage.statistics import Scope
from tests.support import play_on

SAMPLES = Path(__file__).parent.parent / "samples" / "format-1"
RELEASE = SAMPLES.with_name("release-1.0")
SEVENS, SIBALA = find_game("sevens"), find_game("sibala-3")


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_games_record_opens_whole(game):
    data = read_json(SAMPLES / "history" / f"{game.id}.sample.json")
    match = from_data(data).match
    assert match.game is game and match.results
    assert to_record(match)["rounds"] == data["rounds"]
    assert list(match.scores) == data["table"]["scores"]
    assert list(match.winners) == data["table"]["winners"]


def test_a_record_whose_numbers_gained_a_point_is_the_same_match():
    raw = (SAMPLES / "history" / "sibala-3.sample.json").read_bytes()
    pointed = json.dumps(json.loads(raw, parse_int=float)).encode()
    assert to_record(from_data(parse_json(pointed)).match)["rounds"] == json.loads(raw)["rounds"]


@pytest.mark.parametrize("source", ["folder", "backup"])
def test_the_data_folder_and_its_backup_open_whole(launch, data_folder, told, source):
    if source == "folder":
        shutil.copytree(SAMPLES, data_folder, copy_function=shutil.copyfile)
        settings = Settings(launch())
    else:
        settings = Settings(launch())
        settings.adopt(restore(data_folder, SAMPLES / "everything.tablegui-backup").settings)
    assert (settings.preferences.player_name, settings.preferences.text_size) == ("阿珠", 125)
    assert settings.is_favourite(SEVENS)
    assert settings.setup(SEVENS).levels == ("normal", "easy", "hard")
    assert HouseRules(settings, SEVENS).saved() == {"阿嬤家": {"hands": 8}}
    assert Stamps(settings).earned(SIBALA) and not Stamps(settings).earned(SEVENS)
    assert Stamps(settings).earned(SIBALA, SIBALA.definition.feats[0])
    unfinished = Saves(launch()).resume(SEVENS)
    assert (unfinished.match.move_count, unfinished.aided) == (5, True)
    night = Nights(launch()).resume()
    assert (night.games, night.totals) == ((SIBALA, SEVENS), [2, 0, 1])
    assert night.under_way.match.move_count == 5
    assert told == []


def test_the_history_lists_every_sample(data_folder):
    shutil.copytree(SAMPLES, data_folder, copy_function=shutil.copyfile)
    history = History(data_folder)
    history.catch_up()
    assert history.summary(Scope(SIBALA.id)).matches == 1
    assert history.summary(Scope()).listed == len(GAMES)
    history.close()


@pytest.fixture
def released(data_folder):
    """A data folder as release 1.0 left it, after every kind of use."""
    return shutil.copytree(RELEASE / "folder", data_folder, copy_function=shutil.copyfile)


def test_every_released_preference_and_set_up_is_kept(released, launch, told):
    stored = json.loads((released / "settings.json").read_bytes())
    settings = Settings(launch())
    assert asdict(settings.preferences).items() >= stored["preferences"].items()
    setup = settings.setup(find_game("hearts"))
    assert (setup.levels[1:], setup.rules) == (("hard", "easy", "hard"), {"target": 50})
    assert told == []


def test_the_statistics_are_those_that_the_release_showed(released):
    history = History(released)
    history.catch_up()
    for row in json.loads((RELEASE / "statistics.json").read_bytes()):
        summary = history.summary(Scope(**row.pop("scope")))
        assert [hand.score for hand in summary.best_hands] == row.pop("best_hands")
        assert summary.even_wins == pytest.approx(row.pop("even_wins"))
        assert {name: getattr(summary, name) for name in row} == row
    history.close()


def test_a_released_backup_revives_nothing_that_has_since_ended(released):
    before = sorted(released.rglob("*.json"))
    assert restore(released, RELEASE / "under-way.tablegui-backup").matches == 0
    assert sorted(released.rglob("*.json")) == before


def test_a_released_match_keeps_its_identity_as_this_version_plays_it(launch, data_folder):
    backup = RELEASE / "under-way.tablegui-backup"
    restore(data_folder, backup)
    saves, nights = Saves(launch()), Nights(launch())
    for game in saves.unfinished():
        session = saves.resume(game)
        play_on(session.match, rounds=1000)
        saves.save(session)
    night = nights.resume()
    play_on(night.session.match, rounds=1000)
    nights.save(night)
    launch()
    assert restore(data_folder, backup).matches == 0
    assert Saves(launch()).unfinished() == [] and not Nights(launch()).waiting


def test_a_released_deal_that_was_only_looked_at_opens_but_is_not_offered(released, launch):
    saves = Saves(launch())
    assert saves.unfinished() == [SEVENS]
    assert saves.resume(find_game("tien-gow")).match.move_count == 0
