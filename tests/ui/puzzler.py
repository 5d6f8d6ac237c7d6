"""Plays puzzles at the table, as a person would."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tablegui.progress.puzzles import solving
from tablegui.ui.session.driver import Driver


class Puzzler:
    def __init__(self, app):
        self.app = app
        self.driver = Driver(app.table)
        self.board = app.puzzles.venue.board

    @property
    def sitting(self):
        return self.app.sessions.mode

    @property
    def headline(self):
        return self.board.headline.text()

    def wait(self):
        """Until the player may move, or the table has shown all that it has to."""

        def is_still():
            director, sitting = self.app.table.director, self.sitting
            director.skip()
            if not (director.result or director.resting):
                return False
            if sitting.cue() is None:
                return True
            return bool(self.headline) and sitting.cue().turn is None

        self.driver.wait_until(is_still)

    def play(self, move, by="mouse"):
        self.driver.play(move, by)
        self.wait()

    def tip(self):
        played = self.sitting.session.match.turns()[self.sitting.start.move_count :]
        return solving.tip(self.sitting.puzzle, [turn.move for turn in played])

    def solve(self, by="mouse"):
        while not self.headline:
            self.play(self.tip().right, by)

    def press(self, text):
        [button] = [each for each in self.board.buttons if each.text() == text]
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)
