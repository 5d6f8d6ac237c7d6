import json
import os
import struct
import subprocess
import sys

import pytest

from tablegui import Match, suggest
from tablegui.cli.arguments import read_rules
from tablegui.cli.main import main
from tablegui.games.catalogue import GAMES, find_game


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
    assert game["players"] == [3, 4]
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
        ("play ninety-nine --players 9", "3 to 4 players"),
        ("play ninety-nine --rule tokens=many", "'tokens'"),
        ("play ninety-nine --rule colour=red", "unknown option 'colour'"),
        ("play ninety-nine --rule tokens", "NAME=VALUE"),
        ("play ninety-nine --lang fr", "--lang"),
        ("simulate ninety-nine --seats easy,clever,easy", "'clever'"),
        ("simulate ninety-nine --seats easy", "3 to 4 players"),
        ("simulate ninety-nine --seats easy,easy,easy --matches 0", "--matches"),
        ("screenshot lobby --out a.png --size 10x10", "960x600"),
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
    later = ("tablegui.games.cards", "tablegui.games.dice", "tablegui.games.dominoes")
    assert [name for name in modules if name.startswith((*later, "tablegui.ui.table"))] == []


def test_selftest_passes():
    done = launch("-m", "tablegui", "selftest")
    assert done.returncode == 0, done.stderr
    assert f"{len(GAMES)} games" in done.stdout
