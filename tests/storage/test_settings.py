import json
import shutil

from tablegui.games.catalogue import find_game
from tablegui.storage.preferences import Preferences
from tablegui.storage.session import Setup
from tablegui.storage.settings import Settings

GAME = find_game("ninety-nine")


def test_settings_outlast_the_program(launch, told):
    settings, setup = Settings(launch()), Setup(("normal", "hard", "easy"), {"tokens": 5})
    settings.put("preferences", "player_name", "<b>阿花</b>")
    settings.set_favourite(GAME, True)
    settings.set_setup(GAME, setup)
    again = Settings(launch())
    assert again.preferences == Preferences(player_name="<b>阿花</b>")
    assert again.is_favourite(GAME)
    assert again.setup(GAME) == setup
    assert told == []


def test_two_copies_keep_each_others_changes(launch):
    folders = [launch(), launch()]
    first, second = map(Settings, folders)
    first.put("preferences", "volume", 10)
    folders[0].flush()
    second.put("preferences", "pace", "brisk")
    assert Settings(launch()).preferences == Preferences(volume=10, pace="brisk")


def test_values_that_make_no_sense_read_as_unset(launch):
    folder = launch()
    preferences = {"volume": 900, "pace": [], "text_size": True, "language": "fr", "cloth": "wine"}
    setups = {GAME.id: {"levels": ["easy"] * 9, "rules": {}}}
    data = {"format": 1, "preferences": preferences, "setups": setups, "favourites": 3}
    folder.place("settings.json").write_text(json.dumps(data))
    settings = Settings(folder)
    assert settings.preferences == Preferences(cloth="wine")
    assert settings.setup(GAME) == Setup(("normal",) * 4)
    assert not settings.is_favourite(GAME)


def test_unreadable_settings_are_set_aside(launch, told):
    folder = launch()
    folder.place("settings.json").write_text("{oops")
    Settings(folder).put("preferences", "volume", 10)
    assert Settings(launch()).preferences.volume == 10
    (kept,) = (folder.path / "set-aside").iterdir()
    assert kept.read_text() == "{oops"
    assert len(told) == 1 and str(kept) in told[0]


def test_newer_settings_are_left_untouched(launch, told):
    folder = launch()
    path = folder.place("settings.json")
    path.write_text(text := '{"format": 2, "preferences": {"volume": 1}}')
    settings = Settings(folder)
    assert settings.preferences == Preferences()
    settings.put("preferences", "volume", 10)
    folder.flush()
    assert (path.read_text(), settings.preferences.volume) == (text, 10)
    assert len(told) == 1 and "newer version" in told[0]


def test_settings_whose_folder_was_deleted_are_written_whole(launch, data_folder):
    settings = Settings(folder := launch())
    settings.put("preferences", "volume", 10)
    settings.set_favourite(GAME, True)
    for next_write in (lambda: settings.put("window", "place", "a"), settings.write_if_missing):
        folder.flush()
        shutil.rmtree(data_folder)
        next_write()
        again = Settings(launch())
        assert again.preferences.volume == 10 and again.is_favourite(GAME)
