"""A sample of the sweep, whose whole is `benchmarks/trials/double_clicks.py`."""

import pytest
from PySide6.QtWidgets import QApplication

from tablegui.games.catalogue import GAMES, find_game
from tests.ui import scenes
from tests.ui.sweep import Sweep


@pytest.fixture
def app(launch):
    app = launch()
    with scenes.stilled(app):
        yield app


def assert_clean(outcomes):
    assert [fault for each in outcomes for fault in each.faults] == []
    # Or the clicks went astray, and there was nothing to compare.
    assert sum(each.answered for each in outcomes) > 0.7 * sum(each.controls for each in outcomes)


def test_a_double_click_is_one_click_on_every_page(app):
    sweep = Sweep(app)
    every_page = (*scenes.forms(app, find_game("big-two")), *scenes.pages(app))
    assert_clean([sweep.run(scene, most=2) for scene in every_page])


def test_a_double_click_is_one_click_at_every_table(app):
    sweep = Sweep(app)
    assert_clean([sweep.run(next(scenes.tables(app, game)), most=2) for game in GAMES])


def test_the_sweep_finds_the_faults_when_no_two_clicks_count_as_double(app):
    usual = QApplication.doubleClickInterval()
    QApplication.setDoubleClickInterval(1)
    try:
        outcome = Sweep(app).run(next(scenes.tables(app, find_game("big-two"))), most=3)
    finally:
        QApplication.setDoubleClickInterval(usual)
    assert outcome.faults
