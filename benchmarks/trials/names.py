"""Gives hostile names to the player, house rules and files, and reads them off the window.

python -m benchmarks.trials.names
"""

import re
from collections.abc import Iterator, Sequence
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QApplication, QLabel, QTextEdit, QWidget

from benchmarks.trials.support import (
    Outcome,
    copy_every_mode,
    deal,
    play_at_random,
    report,
    scratch_folder,
)
from benchmarks.trials.windows import OWN_GAME, paint, still_window, tour
from tablegui.storage.house_rules import HouseRules
from tablegui.storage.night import Night
from tablegui.ui.app import App

NAMES = (
    *("<img src=x>", "<b>x", "../x", "=1+1", "👵🏽🀄", "王" * 500, "{who} %s", "A&amp;B"),
    *("a\nb\0c", "\u202eabc", "\ud800x"),
)
# The first names are short and printable, and must be shown letter for letter.
LITERAL = (*NAMES[:5], *NAMES[6:8])
OWN_FILE = re.compile(
    r"data/(settings\.json|night\.json|index-\d+\.sqlite\.gz"
    r"|(history|unfinished)/[a-z0-9-]+\.[0-9a-f-]+\.json)"
)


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


def name_the_rules(app: App, name: str) -> None:
    """Those of the sample's unfinished match."""
    house_rules = HouseRules(app.settings, OWN_GAME)
    for old in house_rules.saved():
        house_rules.delete(old)
    house_rules.save(name, app.settings.setup(OWN_GAME).rules)


def misshown(app: App, name: str, place: str) -> Iterator[str]:
    if any("<markup>" in text or "\u202e" in text for text in shown_texts(app)):
        yield f"{name[:20]!r} may change how {place} reads"
    if (app.window.width(), app.window.height()) != (960, 600):
        yield f"{name[:20]!r} stretched {place}"


def trial(names: Sequence[str] = NAMES) -> Outcome:
    faults, looked_at = [], 0
    with scratch_folder() as root:
        with still_window(copy_every_mode(root / "data"), faults) as app:
            app.appearance.set_easy(False)
            app.window.show()
            for name in names:
                name_the_rules(app, name)
                for place in places(app, name):
                    paint(app)
                    if name in LITERAL and not any(name in text for text in shown_texts(app)):
                        faults.append(f"{name!r} is not shown as typed in {place}")
                    faults += misshown(app, name, place)
                    looked_at += 1
                for place in tour(app):
                    faults += misshown(app, name, place)
                    looked_at += 1
                while app.navigator.notices.waiting:
                    app.navigator.notices.dismiss()
                app.open_file(app.folder.path / f"{name}.json")
                QApplication.processEvents()
                if not app.navigator.notices.waiting:
                    faults.append(f"nothing was said of a missing file named {name[:20]!r}")
                faults += misshown(app, name, "the refusal")
        written = (file.relative_to(root).as_posix() for file in root.rglob("*") if file.is_file())
        if strays := [file for file in written if not OWN_FILE.fullmatch(file)]:
            faults.append(f"the names led to the files {strays}")
    return f"{len(names)} names, in {looked_at} views", faults


if __name__ == "__main__":
    report(*trial())
