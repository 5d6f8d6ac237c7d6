"""What release 1.0 offered to programs. The expected values are that release's own output."""

import inspect
import json
import shlex
from pathlib import Path

import pytest

import tablegui
from tablegui import IllegalMove, Match, suggest
from tablegui.cli.arguments import parse
from tablegui.cli.main import main
from tests.release.fingerprints import fingerprint

SAMPLES = Path(__file__).parent.parent / "samples" / "release-1.0"
LISTED = {game["id"]: game for game in json.loads((SAMPLES / "list.json").read_bytes())}
PINS = json.loads((SAMPLES / "play.json").read_bytes())
REQUIRED = inspect.Parameter.empty


def printed_json(capsys, command):
    assert main([*shlex.split(command), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("function", "released"),
    [
        (
            Match,
            {
                "game": REQUIRED,
                "players": None,
                "rules": None,
                "seed": None,
                "deck": (),
                "dice": (),
            },
        ),
        (Match.load, {"record": REQUIRED}),
        (Match.record, {"self": REQUIRED}),
        (Match.legal, {"self": REQUIRED, "seat": REQUIRED}),
        (Match.play, {"self": REQUIRED, "seat": REQUIRED, "move": REQUIRED}),
        (Match.view, {"self": REQUIRED, "seat": REQUIRED}),
        (suggest, {"view": REQUIRED, "level": "hard", "seed": None}),
    ],
)
def test_a_function_takes_what_it_took(function, released):
    now = [(name, each.default) for name, each in inspect.signature(function).parameters.items()]
    assert now[: len(released)] == list(released.items())
    assert all(default is not REQUIRED for _, default in now[len(released) :])


def test_the_public_names_are_still_there():
    assert {"IllegalMove", "Match", "suggest"} <= set(tablegui.__all__)
    assert issubclass(IllegalMove, ValueError)
    match = Match("hearts", seed=1)
    assert (match.to_act, match.results, match.scores) == ((0, 1, 2, 3), (), (0, 0, 0, 0))
    assert (match.over, match.winners) == (False, ())
    assert list(match.record()) == ["format", "game", "seats", "rules", "rounds"]


@pytest.mark.parametrize("game", LISTED)
def test_a_seed_gives_the_same_deals_legal_moves_and_scores(game):
    pins = [pin for pin in PINS if pin["game"] == game]
    assert [pin["players"] for pin in pins if not pin["rules"]] == LISTED[game]["players"]
    for pin in pins:
        digest = fingerprint(game, pin["players"], pin["rules"], pin["seed"])
        assert digest == pin["digest"], pin
        rules = Match(game, pin["players"], pin["rules"]).record()["rules"]
        assert rules.items() >= pin.get("defaults", {}).items()


def test_every_game_keeps_its_table_sizes_options_and_defaults(capsys):
    now = {game["id"]: game for game in printed_json(capsys, "list")}
    for game, released in LISTED.items():
        assert now[game]["names"].keys() >= released["names"].keys()
        assert set(now[game]["players"]) >= set(released["players"])
        usual = min(released["players"], key=lambda players: abs(players - 4))
        assert Match(game).record()["seats"] == usual
        for name, option in released["options"].items():
            assert now[game]["options"][name]["default"] == option["default"], (game, name)
            assert set(now[game]["options"][name]["values"]) >= set(option["values"])


@pytest.mark.parametrize(
    ("command", "meaning"),
    [
        ("", {"command": "open", "file": None}),
        ("a.json", {"command": "open", "file": Path("a.json")}),
        ("play hearts", {"game": "hearts", "players": None, "level": None, "seed": None}),
        (
            "play sevens --players 3 --rule hands=2 --level easy --seed 7 --lang zh_CN",
            {"players": 3, "rule": ["hands=2"], "level": "easy", "seed": 7, "lang": "zh_CN"},
        ),
        ("simulate gift --seats easy,random", {"matches": 100, "seed": 0, "jobs": 1}),
        (
            "simulate gift --seats hard,normal --matches 4 --seed 1 --jobs 2 --rule a=b --json",
            {"seats": ("hard", "normal"), "matches": 4, "seed": 1, "jobs": 2, "json": True},
        ),
        ("screenshot lobby --out a.png", {"out": Path("a.png"), "size": (1280, 800), "moves": 0}),
        (
            "screenshot gift --out a --moves 2 --size 960x600 --seed 3 --players 3 --lang en",
            {"moves": 2, "size": (960, 600), "seed": 3, "players": 3, "lang": "en"},
        ),
        *(
            (f"screenshot gift --out a --size 7680x4320 --rule a=b --show {page}", {"show": page})
            for page in ("rules", "scores", "log", "settings", "setup")
        ),
        ("selftest", {"command": "selftest"}),
    ],
)
def test_a_command_means_what_it_meant(command, meaning):
    assert vars(parse(shlex.split(command))).items() >= meaning.items()


def test_the_printed_json_keeps_its_fields(capsys):
    record = next(SAMPLES.glob("folder/history/hearts.*.json"))
    replayed = printed_json(capsys, f"replay {shlex.quote(str(record))}")
    assert replayed.keys() >= {"game", "moves", "over", "scores", "winners"}
    assert replayed["scores"] == json.loads(record.read_bytes())["table"]["scores"]
    simulated = printed_json(capsys, "simulate sibala-3 --seats easy,random --matches 2")
    assert simulated["matches"] == 2
    fields = {"level", "win_rate", "mean_score", "stderr", "max_move_seconds"}
    assert [seat.keys() >= fields for seat in simulated["seats"]] == [True, True]
