"""However the set-up form is used, every widget that it makes goes when it does."""

import gc

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QAbstractButton, QApplication

from tablegui.games.catalogue import find_game
from tablegui.ui.widgets.popover import Popover

# One has presets, and the other no levels to choose.
GAMES = ("hearts", "sibala-3")


def widgets():
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return len(QApplication.allWidgets())


def use(app, form):
    for choice in form.players.buttons.values():
        choice.click()
    for option in form.options.values():
        option.findChildren(QAbstractButton)[-1].click()
    for preset in list(form.presets.buttons.values()):
        preset.click()
    form.own_rules.name.setText("Ours")
    for button in (form.own_rules.save, form.own_rules.save, form.own_rules.delete):
        button.click()
    form.seating.seats[1].click()
    app.window.findChild(Popover).put_away()


@pytest.mark.parametrize("game_id", GAMES)
def test_openings_and_changes_leave_no_widget_behind(launch, game_id):
    app, game = launch(), find_game(game_id)
    app.lobby.paint_queue.finish()
    gc.collect()
    in_the_lobby = widgets()
    for _ in range(2):
        app.set_up(game)
        on_opening = widgets()
        use(app, app.navigator.currentWidget())
        assert widgets() == on_opening
        app.navigator.show_lobby()
        assert widgets() == in_the_lobby
