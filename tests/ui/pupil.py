"""Follows the lesson at the table through synthetic events, for the tests and the pictures."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from tablegui.ui.coach.coach import Coach
from tablegui.ui.session.driver import Driver
from tablegui.ui.session.table_page import TablePage


def screens(page: TablePage, coach: Coach) -> Iterator[None]:
    """Stops at each page and each result, the last included."""
    driver, director, mode = Driver(page), page.director, page.mode
    assert director and mode

    def is_waiting() -> bool:
        director.skip()
        return bool(coach.remark or page.result_panel)

    while True:
        driver.wait_until(is_waiting)
        page.settle()
        yield
        if coach.remark and coach.remark.move:
            driver.play(coach.remark.move)
        elif page.result_panel and mode.cue() is None:
            return
        else:
            panel = page.result_panel or coach.note
            assert panel
            button = panel.buttons[-1]
            driver.click(button.mapTo(page, QRectF(button.rect()).center()))
