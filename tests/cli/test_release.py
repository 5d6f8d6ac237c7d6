"""What can be checked of a release without building one."""

import plistlib
import re
import subprocess
import sys
import tomllib
from contextlib import nullcontext
from importlib import import_module
from pathlib import Path

import pytest

import tablegui
from tablegui.cli import alert
from tablegui.cli.main import main
from tablegui.games.catalogue import GAMES

ROOT = Path(__file__).parents[2]


@pytest.fixture
def packaging(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return import_module


def test_the_worker_imports_nothing_that_it_may_not_need():
    script = "import sys, tablegui.__main__, tablegui.ai.worker; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "tablegui.ai.worker" in modules
    assert not [name for name in modules if name.startswith(("tablegui.core", "PySide6"))]


def test_only_the_public_names_are_offered():
    assert {"IllegalMove", "Match", "suggest"} <= set(dir(tablegui))
    assert not hasattr(tablegui, "new_match")


def test_the_version_is_the_one_that_releases_carry(packaging, capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"TableGUI {packaging('common').version()}\n"


@pytest.mark.parametrize(("command", "alerts"), [("nowhere.json", 1), ("replay nowhere.json", 0)])
def test_with_no_terminal_only_the_window_fails_in_a_box(monkeypatch, command, alerts):
    told = []
    monkeypatch.delenv("TABLEGUI_DEBUG", raising=False)
    monkeypatch.setattr(alert, "has_no_terminal", lambda: True)
    monkeypatch.setattr(alert, "alert", told.append)
    assert main(command.split()) == 1
    assert ["nowhere.json" in reason for reason in told] == [True] * alerts


def test_every_game_is_frozen(packaging):
    modules = packaging("contents").modules_of(ROOT / "tablegui")
    assert {game.module for game in GAMES} <= set(modules)


def test_every_dependency_is_pinned_and_has_its_licence():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = (ROOT / "packaging" / "requirements.txt").read_text(encoding="utf-8")
    for dependency in [*project["dependencies"], *project["optional-dependencies"]["speech"]]:
        name = re.split("[<=>]", dependency)[0]
        assert f"\n{name}==" in pins
        licence = "LGPL-3.0" if name.startswith("PySide6") else name
        assert (ROOT / "resources" / "licences" / f"{licence}.txt").exists()


def test_speech_is_frozen_with_nothing_that_plays_media_or_connects(packaging):
    contents = packaging("contents")
    assert contents.is_used_plugin("texttospeech/libqtexttospeech_speechd.so")
    assert contents.is_used_plugin("texttospeech/qtexttospeech_winrt.dll")
    for plugin in ("libqtexttospeech_mock.so", "ffmpegmediaplugin.dll", "qschannelbackend.dll"):
        assert not contents.is_used_plugin(plugin)
    unused = set(contents.unused_qt_modules())
    assert {"PySide6.QtNetwork", "PySide6.QtMultimedia", "PySide6.QtGraphs"} <= unused


def test_no_qt_module_that_the_program_imports_is_left_out(packaging):
    sources = (path.read_text(encoding="utf-8") for path in (ROOT / "tablegui").rglob("*.py"))
    imported = {name for text in sources for name in re.findall(r"from (PySide6\.\w+)", text)}
    assert "PySide6.QtTextToSpeech" in imported
    assert not imported & set(packaging("contents").unused_qt_modules())


def test_the_mac_app_is_named_in_each_language_that_it_declares(packaging, tmp_path):
    macos = packaging("macos")
    declared = plistlib.loads(plistlib.dumps(macos.info_plist()))["CFBundleLocalizations"]
    files = {place: Path(source) for place, source, _ in macos.localised_names(tmp_path)}
    assert set(files) == {f"{language}.lproj/InfoPlist.strings" for language in declared}
    assert '"牌桌"' in files["zh-Hant.lproj/InfoPlist.strings"].read_text(encoding="utf-16")


def test_the_mac_app_s_id_is_under_a_name_that_nobody_can_own(packaging):
    assert re.fullmatch(r"alt(\.[A-Za-z0-9-]+){2}", packaging("macos").IDENTIFIER)


@pytest.mark.parametrize(("busy", "calls"), [(0, 1), (3, 4), (99, 10)])
def test_a_busy_disk_image_is_tried_again_but_not_for_ever(packaging, monkeypatch, busy, calls):
    common, commands = packaging("common"), []

    def hdiutil(words, **_):
        commands.append(words)
        return 1 if len(commands) <= busy else 0

    monkeypatch.setattr(common, "BETWEEN_ATTEMPTS_SECONDS", 0)
    monkeypatch.setattr(common.subprocess, "call", hdiutil)
    with pytest.raises(SystemExit, match="hdiutil failed") if busy >= calls else nullcontext():
        packaging("macos").make_image(Path("shown"), Path("TableGUI.dmg"))
    assert [words[:3] for words in commands] == [["hdiutil", "create", "-ov"]] * calls


def test_windows_is_built_with_a_python_that_spawns_without_the_busy_pointer(packaging):
    with pytest.raises(SystemExit, match=r"3\.13"):
        packaging("windows").check_python((3, 12))
    packaging("windows").check_python((3, 13))
    workflow = (ROOT / ".github" / "workflows" / "release.yml").read_text(encoding="utf-8")
    versions = set(re.findall(r'python-version: "(.+)"', workflow))
    assert versions == {packaging("wine").PYTHON_VERSION} == {"3.13"}


def test_the_workflow_asks_for_nothing_that_github_is_removing():
    workflow = (ROOT / ".github" / "workflows" / "release.yml").read_text(encoding="utf-8")
    first_on_node_24 = {
        "checkout": 5,
        "setup-python": 6,
        "upload-artifact": 6,
        "download-artifact": 7,
    }
    used = re.findall(r"uses: actions/(.+)@v(\d+)", workflow)
    assert used
    assert [name for name, version in used if int(version) < first_on_node_24[name]] == []
    assert "ubuntu-22.04" not in workflow


def test_the_installer_refuses_before_it_writes_where_the_app_could_not_start():
    script = (ROOT / "packaging" / "installer.nsi").read_text(encoding="utf-8")
    opening = re.search(r"Function \.onInit(.+?)FunctionEnd", script, re.DOTALL)[1]
    refusals = dict(re.findall(r"\$\{(\w+)\}\s+!insertmacro Refuse (\w+)", opening))
    assert set(refusals) == {"AtLeastWin10", "RunningX64", "IsNativeARM64"}
    assert all(f"!insertmacro Text {reason} " in script for reason in refusals.values())
