import json
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from tablegui import Match
from tablegui.games.catalogue import find_game
from tablegui.ui.panels.about import Licences
from tablegui.ui.shell.crash_log import MOST_REPORTS, CrashLog

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture
def app(launch):
    app = launch()
    app.table.frozen = True
    app.play(find_game("ninety-nine"))
    app.table.director.play(0, app.sessions.current.match.legal(0)[0])
    app.sessions.autosave.flush()
    return app


@pytest.fixture
def guard(app):
    with closing(app.guard()) as guard:
        yield guard


def fail():
    raise KeyError("壞掉")


def reports(folder):
    return [path.read_text(encoding="utf-8") for path in folder.glob("logs/report-*.txt")]


def words(widget):
    return " ".join(label.text() for label in widget.findChildren(QLabel))


def test_a_fault_is_told_plainly_and_its_report_holds_the_match(qtbot, app, guard, data_folder):
    match = app.sessions.current.match
    seat = match.to_act[0]
    match.play(seat, match.legal(seat)[0])
    app.table.changed.emit()
    for _ in range(3):
        QTimer.singleShot(0, fail)
    qtbot.waitUntil(lambda: guard.apology is not None)
    assert guard.apology.isVisible()
    assert "something went wrong" in words(guard.apology)
    assert "KeyError" not in words(guard.apology)

    guard.apology.copy.click()
    report = QApplication.clipboard().text()
    assert reports(data_folder) == [report]
    assert "KeyError: '壞掉'" in report and str(Path.home()) not in report
    assert Match.load(json.loads(report.splitlines()[-1])).to_act == match.to_act

    guard.apology.lobby.click()
    assert not (app.navigator.at_table or guard.apology.isVisible())
    app.folder.flush()
    (save,) = data_folder.glob("unfinished/*.json")
    assert len(json.loads(save.read_bytes())["rounds"][0]["moves"]) == 2


def test_a_fault_on_another_thread_is_told_too(qtbot, guard):
    threading.Thread(target=fail).start()
    qtbot.waitUntil(lambda: guard.apology is not None)
    assert "KeyError" in guard.apology.report


def test_a_failed_search_is_logged_without_a_word(app, guard, data_folder):
    app.sessions.thinker.failed.emit("the worker was lost")
    (report,) = reports(data_folder)
    assert "the worker was lost" in report and guard.apology is None


def test_a_fatal_error_is_told_once_at_the_next_launch(app, data_folder):
    app.folder.flush()
    script = (
        "import faulthandler, pathlib, sys; from tablegui.ui.shell.crash_log import CrashLog; "
        "log = CrashLog(pathlib.Path(sys.argv[1])); log.watch_for_fatal_errors(); "
        "faulthandler._sigsegv()"
    )
    assert subprocess.run([sys.executable, "-c", script, data_folder], timeout=120).returncode
    with closing(app.guard()) as guard:
        assert "closed unexpectedly" in words(guard.apology)
        assert "Segmentation fault" in guard.apology.report
        assert json.loads(guard.apology.report.splitlines()[-1])["game"] == "ninety-nine"
    with closing(app.guard()) as guard:
        assert guard.apology is None


def test_an_exception_that_windows_handled_is_no_crash(tmp_path):
    (tmp_path / "logs").mkdir()
    (tmp_path / "logs" / "fatal.txt").write_text("Windows fatal exception: code 0x8001010d")
    with closing(CrashLog(tmp_path)) as log:
        assert log.watch_for_fatal_errors() == ""


def test_an_access_violation_that_the_program_outlived_is_no_crash(tmp_path):
    with closing(CrashLog(tmp_path)) as log:
        log.watch_for_fatal_errors()
        (tmp_path / "logs" / "fatal.txt").write_text("Windows fatal exception: access violation")
    with closing(CrashLog(tmp_path)) as log:
        assert log.watch_for_fatal_errors() == ""


def test_reports_do_not_pile_up_and_need_no_folder(tmp_path):
    for number in range(MOST_REPORTS + 3):
        CrashLog(tmp_path).write(f"fault {number}", "")
    assert len(reports(tmp_path)) == MOST_REPORTS
    (tmp_path / "file").touch()
    unwritable = CrashLog(tmp_path / "file")
    assert unwritable.watch_for_fatal_errors() == ""
    assert "fault" in unwritable.write("fault", "")


def test_the_licences_can_be_read_from_about(launch):
    app = launch()
    app.window.drawer.open("about")
    app.window.drawer.panel("about").findChild(QPushButton).click()
    licences = app.window.findChild(Licences)
    assert "Qt 6" in licences.reader.toPlainText()
    names = [licences.names.item(row).text() for row in range(licences.names.count())]
    licences.names.setCurrentRow(names.index("LGPL-3.0"))
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in licences.reader.toPlainText()
    licences.close()


def test_a_record_from_finder_is_opened(tmp_path):
    record = tmp_path / "牌 局.json"
    record.write_text(json.dumps(Match("ninety-nine", seed=1).record()))
    script = """
import sys
from PySide6.QtGui import QFileOpenEvent
from tablegui.ui.launch import Application, scratch_app

with scratch_app() as app:
    app.table.frozen = True
    Application.sendEvent(Application.instance(), QFileOpenEvent(sys.argv[1]))
    print(app.navigator.game.id)
"""
    command = [sys.executable, "-c", script, record]
    assert subprocess.check_output(command, text=True).split() == ["ninety-nine"]
