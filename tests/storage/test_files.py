import json
import os
import sys
from types import SimpleNamespace

import pytest

from tablegui.core.record import NewerFormat
from tablegui.storage.files import LARGEST_FILE, data_folder, read_json, write_json

DATA = {"format": 1, "name": '阿嬤 [[{"\\', "list": [1, 2]}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_that_an_editor_saved_again_reads_the_same(tmp_path, encoding):
    text = json.dumps(DATA, indent=4, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    path = tmp_path / "牌 譜.json"
    path.write_bytes(text.encode(encoding))
    assert read_json(path) == DATA


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "empty"),
        (b'{"format": 1, "a": [', "not JSON"),
        (b'{"format": 1, "a": "\xa5\x78"}', "UTF-8"),
        (b"[1]", "object"),
        (b"{}", "format"),
        (b'{"format": true}', "format"),
        (b"[" * 1_000_000, "more than any file"),
        (b'{"format": ' + b"9" * 9000 + b"}", "more than any file"),
        ("{“format”: 1}".encode(), "not JSON, at line 1"),
        (b" " * (LARGEST_FILE + 1), "larger than 8 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, raw, cause):
    path = tmp_path / "bad.json"
    path.write_bytes(raw)
    with pytest.raises(ValueError, match=cause):
        read_json(path)


def test_a_newer_format_is_told_apart(tmp_path):
    write_json(tmp_path / "a.json", {"format": 2})
    with pytest.raises(NewerFormat):
        read_json(tmp_path / "a.json")


def test_a_failed_write_leaves_the_old_file_whole(tmp_path, monkeypatch):
    path = tmp_path / "a.json"
    write_json(path, DATA)

    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match="No space"):
        write_json(path, {"format": 1})
    assert read_json(path) == DATA
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("supported", [True, False])
def test_a_mac_is_asked_to_empty_the_drive_s_cache_first(tmp_path, monkeypatch, supported):
    path, asked = tmp_path / "a.json", []

    def control(descriptor, command):
        asked.append((command, os.fstat(descriptor).st_size, path.exists()))
        if not supported:
            raise OSError(45, "Operation not supported")

    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=control, F_FULLFSYNC=51))
    monkeypatch.setattr(sys, "platform", "darwin")
    write_json(path, DATA)
    assert asked == [(51, path.stat().st_size, False)]
    assert read_json(path) == DATA


def test_the_environment_chooses_the_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLEGUI_HOME", str(tmp_path))
    assert data_folder() == tmp_path
    monkeypatch.delenv("TABLEGUI_HOME")
    assert data_folder().name == "TableGUI"
