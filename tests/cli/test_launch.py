"""What `play` does before its first frame, and what it leaves until after."""

import json
import os
import subprocess
import sys
from pathlib import Path

from tablegui.ui.background import Background

ROOT = Path(__file__).parents[2]

# It ends once the worker has answered, which it never would if it were still held back.
WATCHED_LAUNCH = """
import json, multiprocessing, sys, threading
from tablegui.cli import main, window
from tablegui.core.language import catalogue
from tablegui.ui.table.scene.table_scene import TableScene

fit, run, sizes = TableScene.fit, window.run, []

def note_size(scene, size, look):
    sizes.append(size.toSize().toTuple())
    fit(scene, size, look)

def watch(app):
    def report():
        print(json.dumps({
            "modules": list(sys.modules),
            "threads": [thread.name for thread in threading.enumerate()],
            "catalogues": catalogue.cache_info().currsize,
            "laid out for": sizes,
            "size": app.table.size().toTuple(),
        }))
        app.sessions.thinker.ask(int, (), lambda _: app.close(), sys.exit, 60)

    app.window.first_painted.connect(report)
    run(app)

TableScene.fit, window.run = note_size, watch
sys.exit(main.main(["play", "hearts", "--level", "easy", "--lang", "en"]))
"""


def test_the_first_frame_of_a_table_waits_for_nothing_that_it_can_do_without(tmp_path):
    # Qt's usual mock screen is too small for the window, which would be maximised.
    screen = {"name": "large", "x": 0, "y": 0, "width": 1600, "height": 900}
    (tmp_path / "screens.json").write_text(json.dumps({"screens": [screen]}))
    settings = {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json", "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-c", WATCHED_LAUNCH]
    done = subprocess.run(
        command,
        cwd=tmp_path,
        env=os.environ | settings,
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stderr
    first = json.loads(done.stdout)
    later = {"tablegui.ui.pages.lobby.page", "tablegui.ui.table.result.sheet", "miniaudio"}
    assert not {*later, "jinja2", "openskill"} & set(first["modules"])
    assert not [name for name in first["threads"] if name.startswith(("thinker", "sound"))]
    assert first["catalogues"] == 1
    assert first["laid out for"] == [first["size"]]


def test_work_that_is_held_back_is_done_in_order_even_if_closing_comes_first(qapp):
    background, done = Background("held"), []
    background.hold()
    for number in range(3):
        background.run(lambda number=number: done.append(number))
    assert not done
    background.close()
    assert done == [0, 1, 2]
