"""Gives hostile names to the player, house rules and files, and reads them off the window.

python -m benchmarks.trials.names
"""

import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from random import Random
from unittest.mock import patch

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QApplication, QLabel, QTextEdit, QWidget

from benchmarks.trials.support import Outcome, deal, play_at_random, report, scratch_folder
from tablegui.storage.house_rules import HouseRules
from tablegui.storage.night import Night
from tablegui.ui.app import App
from tablegui.ui.launch import open_app

NAMES = (
    *("<img src=x>", "<b>x", "../x", "=1+1", "👵🏽🀄", "王" * 500, "{who} %s", "A&amp;B"),
    *("a\nb\0c", "\u202eabc", "\ud800x"),
)
# The first names are short and printable, and must be shown letter for letter.
LITERAL = (*NAMES[:5], *NAMES[6:8])


def shown_texts(app: App) -> Iterator[str]:
    """As the player reads them, after any markup has been taken for markup."""
    for widget in filter(QWidget.isVisible, app.window.findChildren(QWidget)):
        if isinstance(widget, QTextEdit):
            yield widget.toPlainText()
        elif isinstance(widget, QLabel) and widget.textFormat() is Qt.TextFormat.PlainText:
            yield widget.text()
        elif isinstance(widget, QLabel):
            document = QTextDocument()
            document.setHtml(widget.text())
            yield document.toPlainText() + ("<markup>" if "<" in widget.text() else "")
        elif type(widget).paintEvent is not QWidget.paintEvent:
            # Painted text is always plain.
            yield widget.accessibleName()


def places(app: App, name: str) -> Iterator[str]:
    """Turns to each place that names the player."""
    app.appearance.change(player_name=name)
    session = deal("sibala-3", seed=1, rounds=1)
    play_at_random(session.match, Random(1))
    game = session.match.game
    app.sit(session)
    yield "the result"
    for panel in ("scores", "log"):
        app.window.drawer.open(panel)
        yield panel
    app.night.show_standings(Night((game, game), session.seats, session=session))
    yield "the standings"
    HouseRules(app.settings, game).save(name, {})
    app.open_file(app.folder.path / f"{name}.json")


def trial(names: Sequence[str] = NAMES) -> Outcome:
    faults = []
    with (
        scratch_folder() as root,
        closing(open_app("en", root / "data")) as app,
        patch.object(sys, "excepthook", lambda kind, error, trace: faults.append(repr(error))),
    ):
        app.sounds.close()
        app.table.frozen = True
        app.window.resize(960, 600)
        app.window.show()
        for name in names:
            for place in places(app, name):
                app.picture()
                texts = list(shown_texts(app))
                if name in LITERAL and not any(name in text for text in texts):
                    faults.append(f"{name!r} is not shown as typed in {place}")
                if any("<markup>" in text or "\u202e" in text for text in texts):
                    faults.append(f"{name[:20]!r} may change how {place} reads")
                if (app.window.width(), app.window.height()) != (960, 600):
                    faults.append(f"{name[:20]!r} stretched {place}")
            QApplication.processEvents()
            if not app.navigator.notices.waiting:
                faults.append(f"nothing was said of a missing file named {name[:20]!r}")
            while app.navigator.notices.waiting:
                app.navigator.notices.dismiss()
        app.folder.flush()
        written = [file.relative_to(root).as_posix() for file in root.rglob("*")]
        if sorted(written) != ["data", "data/settings.json"]:
            faults.append(f"the names led to the files {written}")
    app.window.deleteLater()
    return f"{len(names)} names", faults


if __name__ == "__main__":
    report(*trial())
