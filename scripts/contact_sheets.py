"""Makes a sheet of eight pictures for each game, to be looked over after a change to the table.

    python scripts/contact_sheets.py [--out FOLDER] [--text-size PERCENT] [--singles] [GAME...]

The rows are the fewest seats mid-hand and at the result, then the most seats likewise. The left
column is 960×540 and the right is 3840×2160, made smaller. The languages take turns.
"""

from argparse import ArgumentParser, Namespace
from itertools import cycle, product
from pathlib import Path
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from tablegui.ai.levels import choose
from tablegui.cli.display import use_no_display
from tablegui.core.game import Game
from tablegui.core.language import LANGUAGES
from tablegui.core.strategy import Effort
from tablegui.games.catalogue import GAMES, find_game
from tablegui.storage.session import USUAL_LEVEL, Session, Setup
from tablegui.ui.app import App
from tablegui.ui.launch import scratch_app

ROW_HEIGHT = 600
GUTTER = 6
JPEG_QUALITY = 92
MOMENTS = ("mid-hand", "result")


class Column(NamedTuple):
    app: QSize
    seed: int
    # How far through the player's turns the mid-hand picture is taken.
    share: float


COLUMNS = (Column(QSize(960, 540), 1, 0.35), Column(QSize(3840, 2160), 2, 0.7))


def play_a_hand(game: Game, players: int, seed: int) -> Session:
    session = Setup((USUAL_LEVEL,) * players).deal(game, seed)
    match, effort = session.match, Effort(Random(seed))
    while not match.results:
        seat = match.to_act[0]
        match.play(seat, choose(match.view(seat), USUAL_LEVEL, effort))
    return session


def show_mid_hand(app: App, session: Session, share: float) -> None:
    turns = session.match.turns()
    own = [count for count, turn in enumerate(turns) if turn.seat == session.seat] or [0]
    session.match.rewind(own[int(len(own) * share)])
    app.sit(session)


def show_result(app: App, session: Session) -> None:
    """The last move is made at the table, which then rests on the hand that it ended."""
    *earlier, last = session.match.turns()
    session.match.rewind(len(earlier))
    app.sit(session)
    app.table.settle()
    app.table.director.play(*last)


def photograph(app: App) -> QImage:
    app.table.settle()
    # With no event loop, old panels would pile up and be restyled for every picture.
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    for _ in range(3):
        QApplication.processEvents()
    app.table.settle()
    return app.window.grab().toImage()


def pictures_of(game: Game, app: App, options: Namespace) -> list[list[QImage]]:
    """The sheet's cells, column by column."""
    languages = cycle(LANGUAGES)
    columns = []
    for column in COLUMNS:
        app.window.resize(column.app)
        cells = []
        for end, moment in product((0, -1), MOMENTS):
            players, language = game.seats[end], next(languages)
            # Where there is only one size of table, the second deal is another.
            session = play_a_hand(game, players, column.seed - end * len(COLUMNS))
            app.table.leave()
            app.appearance.change(language=language)
            if moment == "result":
                show_result(app, session)
            else:
                show_mid_hand(app, session, column.share)
            picture = photograph(app)
            if options.singles:
                name = f"{game.id}.{'most' if end else 'fewest'}.{moment}.{picture.width()}.jpg"
                picture.save(str(options.out / name), quality=JPEG_QUALITY)
            smoothly = Qt.TransformationMode.SmoothTransformation
            cells.append(picture.scaledToHeight(ROW_HEIGHT, smoothly))
        columns.append(cells)
    return columns


def sheet_of(columns: list[list[QImage]]) -> QImage:
    width = sum(cells[0].width() + GUTTER for cells in columns) - GUTTER
    height = len(columns[0]) * (ROW_HEIGHT + GUTTER) - GUTTER
    sheet = QImage(width, height, QImage.Format.Format_RGB32)
    sheet.fill(Qt.GlobalColor.white)
    with QPainter(sheet) as painter:
        x = 0
        for cells in columns:
            for row, cell in enumerate(cells):
                painter.drawImage(QPoint(x, row * (ROW_HEIGHT + GUTTER)), cell)
            x += cells[0].width() + GUTTER
    return sheet


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", type=find_game, default=GAMES, metavar="GAME")
    parser.add_argument("--out", type=Path, default=Path("build", "sheets"), metavar="FOLDER")
    parser.add_argument("--text-size", type=int, default=100, metavar="PERCENT")
    parser.add_argument("--singles", action="store_true", help="keep each picture at full size")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    use_no_display()
    with scratch_app() as app:
        app.appearance.change(text_size=options.text_size)
        app.table.frozen = True
        # With no display, the pointer rests near the corner and would light up a button.
        app.window.move(100, 100)
        app.window.show()
        for game in options.games:
            path = options.out / f"{game.id}.jpg"
            sheet_of(pictures_of(game, app, options)).save(str(path), quality=JPEG_QUALITY)
            print(path, flush=True)


if __name__ == "__main__":
    main()
