"""Pictures every screen of some games' lessons, and prints its words.

python -m scripts.read_lessons [--language en] [--size 960x600] [--text 100] [--out FOLDER] GAME...
"""

import argparse
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from tablegui.core.game import Game
from tablegui.games.catalogue import find_game
from tablegui.ui.app import App
from tablegui.ui.session.guided_hand import GuidedHand
from tests.ui.pupil import screens


def read(app: App, game: Game, number: int, out: Path) -> None:
    app.sessions.open(GuidedHand(game, number, print, print), dealing=True)
    page, coach = app.table, app.tutor.coach
    for count, _ in enumerate(screens(page, coach), start=1):
        # At this pace, calls and moments are still up that a reader would have seen fade.
        page.scene.speech.clear()
        page.scene.stagehand.clear()
        name = f"{game.id}-{number + 1}-{count:02}.png"
        (out / name).write_bytes(app.picture())
        words = coach.note.accessibleName() if coach.note else page.result_panel.remark.text()
        print(name, words.replace("\n", " / "))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", type=find_game)
    parser.add_argument("--language", default="en")
    parser.add_argument("--size", default="960x600")
    parser.add_argument("--text", type=int, default=100, help="the text size, in per cent")
    parser.add_argument("--out", type=Path, default=Path("build/lessons"))
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication()
    with TemporaryDirectory() as folder:
        app = App(Path(folder), options.language)
        app.sounds.close()
        app.appearance.change(pace="instant", text_size=options.text)
        app.window.resize(*map(int, options.size.split("x")))
        app.window.show()
        for game in options.games:
            for number in range(len(game.definition.lessons)):
                read(app, game, number, options.out)
        app.close()
    application.quit()


if __name__ == "__main__":
    main()
