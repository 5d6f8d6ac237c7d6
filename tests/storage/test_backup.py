import gzip
import json
from random import Random

import pytest

from tablegui.core.language import render
from tablegui.core.record import NewerFormat
from tablegui.storage.backup import BadBackup, back_up
from tablegui.storage.restore import restore
from tablegui.storage.settings import Settings

FILES = {
    "history/hearts.a.json": "finished",
    "history/hearts.b.json": "換一場",
    "unfinished/hearts.c.json": "waiting",
    "night.json": "night",
}


def fill(folder, files):
    for name, mark in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(json.dumps({"format": 1, "mark": mark}))
    return folder


def marks(folder):
    paths = folder.rglob("*.json")
    return {p.relative_to(folder).as_posix(): json.loads(p.read_bytes())["mark"] for p in paths}


@pytest.fixture
def packed(tmp_path):
    path = tmp_path / "備份 (1).tablegui-backup"
    assert back_up(fill(tmp_path / "old", FILES), path) == []
    return path


def test_everything_comes_back_in_an_empty_folder(packed, data_folder):
    assert restore(data_folder, packed).matches == 3
    assert marks(data_folder) == FILES


def test_a_restore_replaces_nothing_loses_nothing_and_can_be_repeated(packed, data_folder):
    own = {"history/hearts.a.json": "mine", "unfinished/hearts.z.json": "z", "night.json": "own"}
    fill(data_folder, own)
    assert restore(data_folder, packed).matches == 3
    after = marks(data_folder)
    assert after.items() >= own.items()
    assert sorted(after.values()) == sorted([*own.values(), *FILES.values()])
    assert [name for name in after if name.startswith("unfinished")] == ["unfinished/hearts.z.json"]
    assert restore(data_folder, packed).matches == 0
    assert marks(data_folder) == after


@pytest.mark.parametrize("saved_there", [99, 100, 101], ids=["slow clock", "same second", "later"])
def test_a_match_that_was_played_further_elsewhere_joins_the_history(
    tmp_path, data_folder, saved_there
):
    for folder, moves, saved in ((data_folder, 10, 100), (tmp_path / "other", 20, saved_there)):
        (folder / "unfinished").mkdir(parents=True)
        table, rounds = {"id": "same", "saved": saved}, [{"moves": ["0 pass"] * moves}]
        record = {"format": 1, "mark": moves, "table": table, "rounds": rounds}
        (folder / "unfinished" / f"hearts.{moves}.json").write_text(json.dumps(record))
    back_up(data_folder, tmp_path / "older")
    assert restore(tmp_path / "other", tmp_path / "older").matches == 0
    back_up(tmp_path / "other", tmp_path / "b")
    assert [restore(data_folder, tmp_path / "b").matches for _ in range(2)] == [1, 0]
    assert marks(data_folder) == {"unfinished/hearts.10.json": 10, "history/hearts.20.json": 20}


def test_settings_here_win_and_the_rest_are_added(launch):
    settings = Settings(launch())
    settings.put("preferences", "volume", 10)
    settings.adopt({"format": 1, "preferences": {"volume": 90, "pace": "brisk"}, "odd": 3})
    for each in (settings, Settings(launch())):
        assert (each.preferences.volume, each.preferences.pace) == (10, "brisk")


def test_an_easy_switch_from_a_backup_gives_back_what_was_set_here(launch):
    settings = Settings(launch())
    settings.put("preferences", "text_size", 200)
    settings.adopt(
        {
            "preferences": {"easy": True, "text_size": 150, "pace": "leisurely"},
            "before_easy": {"text_size": 100, "pace": "brisk"},
        }
    )
    for each in (settings, Settings(launch())):
        before = each.preferences_in("before_easy")
        assert each.preferences.easy and (before.text_size, before.pace) == (200, "brisk")


def test_an_unreadable_file_is_named_and_an_oddly_named_one_is_kept(tmp_path, data_folder):
    old = fill(tmp_path / "old", {"history/我的 牌譜.json": "copied in"})
    (old / "history" / "hearts.bad.json").write_text("{")
    assert back_up(old, tmp_path / "b") == ["hearts.bad.json"]
    restore(data_folder, tmp_path / "b")
    assert list(marks(data_folder).values()) == ["copied in"]


def crafted(path, name, content=b'{"format":1}', **claims):
    body = b'history/hearts.a.json\n{"format":1}\n' + name.encode() + b"\n" + content + b"\n"
    heading = {"format": 1, "kind": "TableGUI backup", "files": 2, "bytes": len(body)} | claims
    path.write_bytes(gzip.compress(json.dumps(heading).encode() + b"\n" + body))
    return path


@pytest.mark.parametrize(
    "name",
    [
        "../x.json",
        "history/../../x.y.json",
        "history/..\\..\\x.y.json",
        "/x.y.json",
        "history/C:x.y.json",
        "history/nul.x.json",
        "history/x.y.exe",
        "history/...json",
        "other/x.y.json",
    ],
)
def test_no_name_leads_out_of_the_folder(tmp_path, data_folder, name):
    with pytest.raises(BadBackup, match="doesn't belong"):
        restore(data_folder, crafted(tmp_path / "b", name))
    assert [path.name for path in tmp_path.iterdir()] == ["b"]


def test_huge_newer_and_foreign_files_are_refused_as_such(tmp_path, data_folder):
    path, name = tmp_path / "b", "history/x.y.json"
    with pytest.raises(BadBackup, match="larger"):
        restore(data_folder, crafted(path, name, b" " * 9 * 2**20))
    with pytest.raises(NewerFormat):
        restore(data_folder, crafted(path, name, b'{"format":2}'))
    with pytest.raises(NewerFormat):
        restore(data_folder, crafted(path, name, format=2))
    for content in (b"", b'{"format":1}', gzip.compress(b"a letter")):
        path.write_bytes(content)
        with pytest.raises(BadBackup, match="not a backup"):
            restore(data_folder, path)
    for claim in ({"files": 200_001}, {"bytes": 4 * 2**30 + 1}):
        with pytest.raises(BadBackup, match="larger"):
            restore(data_folder, crafted(path, name, **claim))
    assert not data_folder.exists()


@pytest.mark.parametrize("claim", [{"files": 1}, {"files": 3}, {"bytes": 40}, {"files": "2"}])
def test_a_backup_that_is_not_as_its_first_line_says_is_damaged(tmp_path, data_folder, claim):
    with pytest.raises(BadBackup, match="damaged"):
        restore(data_folder, crafted(tmp_path / "b", "history/x.y.json", **claim))
    assert restore(data_folder, crafted(tmp_path / "b", "history/x.y.json")).matches == 2


def mangled(content, rng):
    at = rng.randrange(len(content))
    return rng.choice(
        [
            content[:at],
            content[:at] + rng.randbytes(1) + content[at + 1 :],
            content[:at] + content[at + rng.randint(1, 30) :],
            content[:at] + rng.randbytes(rng.randint(1, 9)) + content[at:],
        ]
    )


@pytest.mark.parametrize("repacked", [False, True])
def test_a_mangled_backup_is_refused_with_a_cause_before_anything_is_written(
    packed, tmp_path, repacked
):
    rng, whole, refused = Random(7), packed.read_bytes(), 0
    for trial in range(200):
        folder = tmp_path / "trials" / str(trial)
        if repacked:
            packed.write_bytes(gzip.compress(mangled(gzip.decompress(whole), rng)))
        else:
            packed.write_bytes(mangled(whole, rng))
        try:
            restore(folder, packed)
        except (BadBackup, NewerFormat) as error:
            refused += 1
            assert isinstance(error, NewerFormat) or render(error.cause).startswith("it ")
            assert not folder.exists()
        else:
            # With a fresh checksum, a change inside a text is simply another backup.
            assert repacked or marks(folder) == FILES
    assert refused > 130
