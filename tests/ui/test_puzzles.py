"""Puzzles in the window: the page, the board and the table."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from tablegui.company.seats import usual_seats
from tablegui.core.moves import parse_move
from tablegui.games.matches import new_match
from tablegui.progress.puzzles.collection import puzzles_of
from tablegui.progress.puzzles.marks import Mark, Marks
from tablegui.progress.puzzles.mistakes import Mistakes
from tablegui.storage.session import Session
from tablegui.storage.stamps import Stamps
from tablegui.ui.pages.puzzles.page import OWN_SHELF
from tablegui.ui.table.scene.status import status_line
from tests.support import play, play_on
from tests.ui.puzzler import Puzzler
from tests.ui.table_support import NearThinker


@pytest.fixture
def app(launch, monkeypatch):
    app = launch()
    monkeypatch.setattr(app.sessions.thinker, "ask", NearThinker().ask)
    app.appearance.change(pace="instant")
    return app


def page_of(app):
    return app.navigator.currentWidget()


def test_a_wrong_try_is_refuted_and_the_right_one_earns_a_seal(app):
    app.window.commands.puzzles.trigger()
    QTest.keyClick(app.window.focusWidget(), Qt.Key.Key_Return)
    player, first, second = Puzzler(app), *puzzles_of("big-two")[:2]
    board, view = player.board, app.table.view
    assert player.sitting.puzzle is first and board.isVisible()
    assert sorted(board.pieces.rows[0].pieces) == sorted(view.round.unseen(view.seat))

    wrong = player.tip().wrong
    player.play(wrong)
    assert (
        str(wrong.card.suit.symbol) in board.report.text()
        and "lets the win slip" in board.report.text()
    )
    [scores] = player.sitting.session.match.results
    assert scores[view.seat] < 0 and Marks(app.settings).of(first) is None
    assert app.table.result_panel is None

    QTest.keyClick(app.window.focusWidget(), Qt.Key.Key_Return)
    assert app.table.view.round == view.round
    player.solve(by="keyboard")
    assert player.headline == "Solved!" and Marks(app.settings).of(first) is Mark.ALONE
    player.press("Next puzzle")
    assert player.sitting.puzzle is second
    player.press("All puzzles")
    assert page_of(app).upcoming is second and not app.window.drawer.isVisible()
    assert page_of(app).puzzles.item(0).text() == "1, Warm-up, Solved"
    assert app.saves.unfinished() == []


def test_a_hint_narrows_the_choice_then_points_and_the_puzzle_is_marked_apart(app):
    puzzle = puzzles_of("hearts")[1]
    app.puzzles.play(puzzle)
    player = Puzzler(app)
    app.window.commands.hint.trigger()
    player.driver.wait_until(lambda: "Only one of these two" in player.board.report.text())
    player.press("Hint")
    player.driver.wait_until(lambda: app.tutor.coach.remark is not None)
    assert app.tutor.coach.remark.move == parse_move("play 7H")
    player.solve()
    assert Marks(app.settings).of(puzzle) is Mark.HELPED


def test_the_answer_plays_itself_and_solves_nothing(app):
    puzzle = puzzles_of("tien-gow")[6]
    app.puzzles.play(puzzle)
    player, seat = Puzzler(app), app.table.view.seat
    player.press("Show the answer")
    player.wait()
    assert app.table.view.round.result.next_dealer == seat
    assert Marks(app.settings).of(puzzle) is None
    player.press("Now you try")
    player.solve()
    assert player.headline == "Solved with help"


def test_the_board_comes_back_after_another_panel_and_after_a_lesson(app):
    app.puzzles.play(puzzles_of("run-fast")[0])
    player, drawer = Puzzler(app), app.window.drawer
    sitting = player.sitting
    drawer.toggle("log")
    assert not player.board.isVisible()
    drawer.toggle("log")
    assert player.board.isVisible()
    app.tutor.teach()
    assert not drawer.isVisible()
    back = app.sessions.mode.after_match()[0]
    assert back.label.text == "Back to the puzzle"
    back.act()
    assert player.sitting is sitting and player.board.isVisible() and sitting.cue() is None


def test_a_stranger_to_the_game_is_offered_its_lesson_and_neither_counts_hands(app):
    def corner():
        app.table.settle()
        return status_line(app.table.scene.snapshot)[0]

    puzzle = puzzles_of("big-two")[0]
    app.puzzles.play(puzzle)
    player = Puzzler(app)
    assert corner() == "Puzzle"
    player.press("Teach me the game")
    assert corner() == "Guided hand"
    app.table.frozen = True
    app.play(puzzle.game)
    assert corner() == "Hand 1 of 4"
    Stamps(app.settings).earn(puzzle.game)
    app.puzzles.play(puzzle)
    assert [each.text() for each in player.board.buttons] == [
        "Hint",
        "Show the answer",
        "All puzzles",
    ]


def test_the_boards_words_grow_as_the_large_text_offer_promises(app):
    app.puzzles.play(puzzles_of("big-two")[0])
    goal, sizes = Puzzler(app).board.goal, []
    for text_size in (100, 150):
        app.appearance.change(text_size=text_size)
        app.come_to_rest()
        sizes.append(goal.font().pixelSize())
    assert sizes[1] == pytest.approx(sizes[0] * 1.5, abs=1)


def test_the_pieces_keep_their_size_as_the_scroll_bar_comes_and_goes(app):
    """If they didn't, it would never settle at the height at which they only just fit."""
    app.puzzles.play(puzzles_of("hearts")[1])
    app.come_to_rest()
    board, seen = Puzzler(app).board, set()
    bar = board.findChild(QScrollArea).verticalScrollBar()
    for height in range(300, 700, 4):
        board.resize(board.width(), height)
        seen.add((bar.maximum() > 0, board.pieces.height()))
    assert seen == {(scrolls, board.pieces.height()) for scrolls in (True, False)}


def test_a_mistake_in_the_review_comes_back_until_it_is_removed(app):
    # Setting aside one 1 of four throws away a sure 400.
    match = new_match("three-fifty", 2, {"rounds": 1}, dice=[1, 1, 1, 1, 2, 3, 4] + [2] * 13)
    play(match, "throw", "keep 1")
    play_on(match, "normal")
    session = Session(match, usual_seats(("normal",) * 2))
    app.saves.save(session)
    app.sit(session)
    player = Puzzler(app)
    app.review()
    review = page_of(app)
    player.driver.wait_until(lambda: not review.judging.waiting)
    review.marks[0].click()
    assert "Kept for you in Puzzles" in review.comment.text()

    app.puzzles.open()
    page_of(app).turn_to(OWN_SHELF)
    page_of(app).next.click()
    player.driver.wait_until(lambda: app.navigator.at_table)
    player.play(parse_move("keep 1"))
    assert "falls short" in player.board.report.text()
    player.press("Try again")
    player.play(review.judging.verdicts[1].best.move)
    [mistake] = Mistakes(app.settings).kept()
    assert Marks(app.settings).of(mistake) is Mark.ALONE
    assert player.sitting.session.match.move_count == 2

    player.press("All puzzles")
    page_of(app).removing.click()
    QTest.keyClick(page_of(app).own, Qt.Key.Key_Space)
    assert Mistakes(app.settings).kept() == [] and page_of(app).empty.isVisible()
