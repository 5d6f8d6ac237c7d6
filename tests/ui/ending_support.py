"""Brings a table to the end of a hand, and winds its clock by hand."""

from contextlib import contextmanager

from scripts.filming import Clock
from tests.support import play_on
from tests.ui.table_support import AT_ONCE


def before_the_end(tables, match, preferences=AT_ONCE, rounds=1):
    """The table with one move to go, and that move."""
    last = play_on(match, "normal", rounds=rounds).turns()[-1]
    match.rewind(match.move_count - 1)
    return tables.open(match, preferences, frozen=True), last


def at_the_result(tables, match, preferences=AT_ONCE, rounds=1):
    page, last = before_the_end(tables, match, preferences, rounds)
    page.director.play(*last)
    page.settle()
    return page


@contextmanager
def wound(page):
    clock = Clock()
    clock.now = page.scene.motion.now()
    with clock.installed():
        yield clock
