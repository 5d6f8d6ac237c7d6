"""Makes each panel of the drawer. None is imported until it is first opened."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from tablegui.ui.session.sessions import Sessions
from tablegui.ui.shell.appearance import Appearance
from tablegui.ui.widgets.controls import scrolling


def make_panel(name: str, sessions: Sessions, appearance: Appearance, data_folder: Path) -> QWidget:
    match name:
        case "about":
            from tablegui.ui.panels.about import about_page

            return scrolling(about_page(data_folder))
        case "keys":
            from tablegui.ui.panels.keys import KeyList

            return scrolling(KeyList(sessions))
        case "log":
            from tablegui.ui.panels.log import Log

            return Log(sessions)
        case "memory":
            from tablegui.ui.coach.memory import Memory
            from tablegui.ui.widgets.steady_area import SteadyArea

            return SteadyArea(Memory(sessions.table))
        case "rules":
            from tablegui.ui.panels.rules import RulesPage

            return RulesPage(sessions)
        case "scores":
            from tablegui.ui.panels.scores import ScoreSheet

            return ScoreSheet(sessions)
        case "settings":
            from tablegui.progress.island.journey import Journey
            from tablegui.ui.panels.settings import SettingsForm

            form = SettingsForm(appearance, sessions.sounds, Journey(sessions.settings))
            area = scrolling(form)
            area.setFocusProxy(form)
            return area
    raise LookupError(f"there is no panel named {name!r}")
