import json
import os
import shutil
import signal
import struct
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import psutil
import pytest

from tablegui import Match, suggest
from tablegui.cli.arguments import parse, read_rules
from tablegui.cli.main import main
from tablegui.games.catalogue import GAMES, find_game
from tablegui.games.naming import game_called
from tablegui.ui.pages.facts import matches

SAMPLES = Path(__file__).parent.parent / "samples" / "format-1"


def launch(*arguments, **environment):
    kept = {name: value for name, value in os.environ.items() if name != "TABLEGUI_DEBUG"}
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env=kept | {"PYTHONIOENCODING": "utf-8"} | environment,
        timeout=900,
    )


def printed_json(capsys, *arguments):
    assert main([*map(str, arguments), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_list_describes_every_game(capsys):
    games = {game["id"]: game for game in printed_json(capsys, "list")}
    assert list(games) == [game.id for game in GAMES]
    game = games["ninety-nine"]
    assert game["names"] == {"en": "Ninety-Nine", "zh_TW": "九九", "zh_CN": "九九"}
    assert game["players"] == [2, 3, 4, 5, 6, 7, 8]
    assert game["options"]["tokens"]["default"] == 3
    for game in games.values():
        for name, option in game["options"].items():
            assert option["default"] in option["values"], (game["id"], name)


def test_replay_checks_and_prints_a_record(tmp_path, capsys):
    match, moves = Match("ninety-nine", 3, {"tokens": 1}, seed=3), []
    while not match.over:
        seat = match.to_act[0]
        moves.append(suggest(match.view(seat), "normal", seed=1))
        match.play(seat, moves[-1])
    path = tmp_path / "record.json"
    path.write_text(json.dumps(match.record()), encoding="utf-16")
    assert printed_json(capsys, "replay", path) == {
        "game": "ninety-nine",
        "moves": len(moves),
        "over": True,
        "scores": list(match.scores),
        "winners": list(match.winners),
    }
    assert main(["replay", str(path)]) == 0
    assert f"  0 {moves[0]}\n" in capsys.readouterr().out


def test_a_simulation_repeats_exactly_with_any_number_of_jobs(capsys):
    command = "simulate ninety-nine --seats normal,easy,random --matches 6 --seed 4 --rule tokens=1"
    runs = [printed_json(capsys, *command.split(), "--jobs", jobs) for jobs in (1, 2)]
    for run in runs:
        assert all(seat.pop("max_move_seconds") >= 0 for seat in run["seats"])
    assert runs[0] == runs[1]
    assert runs[0]["matches"] == 6
    seats = runs[0]["seats"]
    assert [seat["level"] for seat in seats] == ["normal", "easy", "random"]
    assert seats[0].keys() == {"level", "win_rate", "mean_score", "stderr"}
    assert sum(seat["win_rate"] for seat in seats) == pytest.approx(1)


def test_a_rule_is_read_as_its_options_kind():
    written = ["tokens=5", "below_zero=Yes"]
    assert read_rules(find_game("ninety-nine"), written) == {"tokens": 5, "below_zero": True}


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("play poker", "unknown game 'poker'"),
        ("play ninety-nine --players 9", "2 to 8 players"),
        ("play ninety-nine --rule tokens=many", "'tokens'"),
        ("play ninety-nine --rule colour=red", "unknown option 'colour'"),
        ("play ninety-nine --rule tokens", "NAME=VALUE"),
        ("play ninety-nine --lang fr", "--lang"),
        ("simulate ninety-nine --seats easy,clever,easy", "'clever'"),
        ("simulate ninety-nine --seats easy", "2 to 8 players"),
        ("simulate ninety-nine --seats easy,easy,easy --matches 0", "--matches"),
        ("screenshot lobby --out a.png --size 10x10", "960x540"),
        ("replay nowhere.json", "nowhere.json"),
        ("nowhere.json", "nowhere.json"),
        ("frobnicate twice", "frobnicate"),
    ],
)
def test_a_failure_is_one_line(capsys, monkeypatch, command, cause):
    monkeypatch.delenv("TABLEGUI_DEBUG", raising=False)
    try:
        status = main(command.split())
    except SystemExit as stop:
        status = stop.code
    out, err = capsys.readouterr()
    assert status and not out
    assert err.startswith("tablegui: ") and err.count("\n") == 1 and cause in err


@pytest.mark.parametrize("name", ["大老二", "Big-Two", "big two", "鋤大地", "ＢＩＧ２"])
def test_a_game_is_found_by_any_of_its_names(name):
    assert game_called(parse(["play", name]).game).id == "big-two"
    assert vars(parse([name, "--seed", "3"])) == vars(parse(["play", name, "--seed", "3"]))


def test_a_file_comes_before_a_game_of_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "hearts").touch()
    assert parse(["hearts"]).command == "open"


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("play harts", "did you mean hearts"),
        ("play 十八仔", "could be sibala-4 or sibala-3"),
        ("simulate sibala --seats easy,easy", "sibala-3"),
        ("harts", "`tablegui play hearts`"),
        ("lst", "`tablegui list`"),
    ],
)
def test_an_unknown_name_gets_the_nearest(capsys, monkeypatch, command, advice):
    monkeypatch.delenv("TABLEGUI_DEBUG", raising=False)
    assert main(command.split()) == 1
    assert advice in capsys.readouterr().err


def test_a_backup_is_recognised_under_any_name(tmp_path, capsys, monkeypatch, data_folder):
    monkeypatch.delenv("TABLEGUI_DEBUG", raising=False)
    backup = shutil.copyfile(SAMPLES / "everything.tablegui-backup", tmp_path / "mail.json")
    assert main(["replay", str(backup)]) == 1
    assert "is a backup" in capsys.readouterr().err
    script = (
        "import sys; from tablegui.cli import main, window; "
        "window.run = lambda app: app.close(); sys.exit(main.main(sys.argv[1:]))"
    )
    assert launch("-c", script, backup).returncode == 0
    assert (data_folder / "night.json").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="signals a group of processes")
def test_ctrl_c_ends_a_simulation_without_a_traceback():
    arguments = "-m tablegui simulate hearts --seats hard,hard,hard,hard --jobs 2"
    command = [sys.executable, *arguments.split()]
    # A shell's background job ignores the signal, and its children would too.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    options = {"stderr": subprocess.PIPE, "start_new_session": True, "preexec_fn": heed}
    with subprocess.Popen(command, **options) as program:
        # The two jobs, and the process that tracks their resources.
        while len(psutil.Process(program.pid).children()) < 3:
            time.sleep(0.01)
        while program.poll() is None and psutil.Process(program.pid).num_threads() < 4:
            time.sleep(0.01)
        time.sleep(0.1)
        os.killpg(program.pid, signal.SIGINT)
        printed = program.communicate(timeout=120)[1]
    assert (program.returncode, b"Traceback" in printed) == (130, False)


def test_the_commands_that_only_print_import_no_qt():
    script = (
        "import sys; from tablegui.cli.main import main; "
        "sys.exit(main(['list']) or 'PySide6' in sys.modules)"
    )
    done = launch("-c", script, PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "")
    assert "ninety-nine" in done.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_window_says_so():
    done = launch("-m", "tablegui", QT_QPA_PLATFORM="", DISPLAY="", WAYLAND_DISPLAY="")
    assert done.returncode == 1
    assert done.stderr.count("\n") == 1 and "no display" in done.stderr


def test_a_screenshot_has_the_size_asked_for_and_leaves_the_data_alone(tmp_path, data_folder):
    out = tmp_path / "桌.png"
    command = "screenshot ninety-nine --moves 5 --players 3 --size 1000x640 --lang zh_TW --out"
    done = launch("-m", "tablegui", *command.split(), out, QT_QPA_PLATFORM="", DISPLAY="")
    assert (done.returncode, done.stderr) == (0, "")
    assert struct.unpack(">II", out.read_bytes()[16:24]) == (1000, 640)
    assert not data_folder.exists()


def test_the_lobby_imports_no_game(tmp_path):
    script = (
        "import sys; from tablegui.cli.main import main; "
        "assert main(['screenshot', 'lobby', '--out', sys.argv[1]]) == 0; print(*sys.modules)"
    )
    modules = launch("-c", script, tmp_path / "lobby.png").stdout.split()
    assert "tablegui.ui.pages.lobby.page" in modules
    assert not {"tablegui.core.table", "tablegui.storage.history"} & set(modules)
    later = ("tablegui.games.cards", "tablegui.games.dice", "tablegui.games.dominoes")
    assert [name for name in modules if name.startswith((*later, "tablegui.ui.table.scene"))] == []


def test_selftest_passes():
    done = launch("-m", "tablegui", "selftest")
    assert done.returncode == 0, done.stderr
    assert f"{len(GAMES)} games" in done.stdout


@pytest.mark.parametrize(
    ("game_id", "names"),
    [
        ("chinese-poker", "13支 13張"),
        ("sevens", "排7"),
        ("big-two", "大老2 鋤大弟 鋤大D 锄大d"),
        ("pai-gow", "黑粒仔 推牌九"),
        ("tien-gow", "打天九"),
        ("bluff", "唬牌"),
        ("old-maid", "抓鬼 抓烏龜 潛烏龜 抽鬼牌"),
        ("sibala-4", "西八啦"),
        ("crazy-eights", "瘋狂八"),
        ("fifty-one", "五十一"),
        ("sic-bo", "比大小"),
    ],
)
def test_the_names_that_people_use_are_known_here_and_in_the_lobby(game_id, names):
    for name in names.split():
        assert game_called(parse([name]).game).id == game_id
        assert matches(find_game(game_id), name)
