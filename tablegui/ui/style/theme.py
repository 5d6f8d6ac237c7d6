"""The look of everything around the table: dark lacquer, ivory and old gold."""

from dataclasses import asdict, dataclass

from PySide6.QtGui import QColor, QPalette

from tablegui.storage.preferences import Preferences
from tablegui.ui.art.palette import GOLD, IVORY, MUTED

BODY_PIXELS = 15
TEXT_SIZES = (100, 125, 150, 175, 200)


@dataclass(frozen=True)
class Colours:
    text: str = IVORY.name()
    muted: str = MUTED.name()
    disabled: str = "#8a7c68"
    gold: str = GOLD.name()
    bright_gold: str = "#f3d588"
    on_gold: str = "#2a1708"
    bar_top: str = "#43261a"
    bar_bottom: str = "#2b170f"
    panel: str = "#221712"
    raised: str = "#382820"
    hover: str = "#4d382a"
    sunken: str = "#170e0a"
    line: str = "#59432c"


_USUAL = Colours()
_HIGH_CONTRAST = Colours(
    text="#ffffff",
    muted="#ffffff",
    disabled="#a8a8a8",
    gold="#ffdc3c",
    bright_gold="#fff29a",
    on_gold="#000000",
    bar_top="#000000",
    bar_bottom="#000000",
    panel="#000000",
    raised="#141414",
    hover="#3a3a3a",
    sunken="#000000",
    line="#d8d8d8",
)

# Everything grows once the window is at least this wide and high, to keep up with the table.
_ZOOMS = {(3400, 1900): 2.4, (2400, 1300): 1.65, (1700, 950): 1.25}

_preferences = Preferences()
_zoom = 1.0


def zoom_for(width: int, height: int) -> float:
    reached = (
        zoom for (across, down), zoom in _ZOOMS.items() if width >= across and height >= down
    )
    return max(reached, default=1.0)


def follow(preferences: Preferences, zoom: float = 1.0) -> None:
    global _preferences, _zoom
    _preferences, _zoom = preferences, zoom


def preferences() -> Preferences:
    return _preferences


def colours() -> Colours:
    return _HIGH_CONTRAST if _preferences.high_contrast else _USUAL


def px(length: float) -> int:
    """A length that grows with the text size and the window."""
    return round(length * _zoom * _preferences.text_size / 100)


def window_px(length: float) -> int:
    """A length that grows with the window alone."""
    return round(length * _zoom)


def palette() -> QPalette:
    """For what the style sheet doesn't reach, such as Qt's own dialogs."""
    c, role = colours(), QPalette.ColorRole
    result = QPalette(QColor(c.raised), QColor(c.panel))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), c.text),
        ((role.Base, role.ToolTipBase), c.sunken),
        ((role.Highlight, role.Link, role.Accent), c.gold),
        ((role.HighlightedText,), c.on_gold),
        ((role.PlaceholderText,), c.muted),
    ):
        for each in roles:
            result.setColor(each, QColor(colour))
    return result


def style_sheet() -> str:
    sizes = {f"px{length}": f"{px(length)}px" for length in range(1, 41)}
    return _STYLE_SHEET % (asdict(colours()) | sizes)


_STYLE_SHEET = """
Label { color: %(text)s; background: transparent; }
Label[role="title"] { color: %(gold)s; font-size: %(px28)s; font-weight: bold; }
Label[role="heading"] { color: %(gold)s; font-size: %(px19)s; font-weight: bold; }
Label[role="strong"] { font-weight: bold; }
Label[role="note"] { color: %(muted)s; font-size: %(px13)s; }

#bar { border-bottom: 1px solid %(line)s; background: qlineargradient(
    x1: 0, y1: 0, x2: 0, y2: 1, stop: 0 %(bar_top)s, stop: 1 %(bar_bottom)s); }
#drawer { background: %(panel)s; border-left: 1px solid %(line)s; }
#sheet { background: %(panel)s; border: 1px solid %(line)s; border-radius: 14px; }
#notice { background: %(panel)s; border: 2px solid %(gold)s; border-radius: 10px; }
#rule { background: %(line)s; }
#clear, #clear > #qt_scrollarea_viewport, QTextBrowser { background: transparent; border: none; }
QTextBrowser { color: %(text)s; border: 1px solid transparent; border-radius: 6px; }
QTextBrowser:focus { border-color: %(muted)s; }

QToolButton { color: %(text)s; background: transparent; border: 2px solid transparent;
    border-radius: %(px8)s; padding: 0 %(px4)s; }
QToolButton:hover { background: %(hover)s; }
QToolButton:checked, QToolButton:pressed { background: %(sunken)s; color: %(gold)s; }
QToolButton:disabled { color: %(disabled)s; }
QToolButton:focus { border-color: %(text)s; }
QToolButton::menu-indicator { image: none; }

Button { color: %(text)s; background: %(raised)s; border: 2px solid %(line)s; outline: none;
    border-radius: %(px10)s; padding: %(px4)s %(px8)s; min-height: %(px22)s;
    min-width: %(px20)s; }
Button:hover { background: %(hover)s; }
Button:checked, Button[role="primary"] { color: %(on_gold)s; border-color: %(gold)s;
    background: qlineargradient(x1: 0, y1: 0, x2: 0, y2: 1,
    stop: 0 %(bright_gold)s, stop: 1 %(gold)s); }
Button[role="primary"] { font-size: %(px17)s; font-weight: bold; padding: %(px6)s %(px28)s; }
Button[role="primary"]:hover { background: %(bright_gold)s; }
Button[role="secondary"] { font-size: %(px17)s; padding: %(px6)s %(px18)s; }
Button:disabled { color: %(disabled)s; background: %(raised)s; border-color: %(line)s; }
Button:focus { border-color: white; }

QLineEdit, QSpinBox { color: %(text)s; background: %(sunken)s; border: 2px solid %(line)s;
    border-radius: %(px10)s; padding: %(px3)s %(px8)s; min-height: %(px22)s;
    selection-background-color: %(gold)s; selection-color: %(on_gold)s; }
QLineEdit:focus, QSpinBox:focus { border-color: %(gold)s; }

DropDown { color: %(text)s; background: %(raised)s; border: 2px solid %(line)s; outline: none;
    border-radius: %(px10)s; padding: %(px4)s %(px8)s %(px4)s %(px12)s; min-height: %(px22)s;
    combobox-popup: 0; }
DropDown:hover { background: %(hover)s; }
DropDown:focus { border-color: white; }
DropDown:disabled { color: %(disabled)s; }
DropDown::drop-down { border: none; width: %(px28)s; }
DropDown QListView { color: %(text)s; background: %(panel)s; border: 1px solid %(gold)s;
    outline: none; }
DropDown QListView::item { padding: %(px5)s %(px10)s; }
DropDown QListView::item:selected { color: %(on_gold)s; background: %(gold)s; }
#gallery { background: transparent; border: none; outline: none; }

QSlider { min-height: %(px28)s; }
QSlider::groove:horizontal { height: 6px; border-radius: 3px; background: %(line)s; }
QSlider::sub-page:horizontal { border-radius: 3px; background: %(gold)s; }
QSlider::handle:horizontal { width: 18px; margin: -8px 0; border-radius: 11px;
    background: %(gold)s; border: 2px solid %(panel)s; }
QSlider::handle:horizontal:focus { border-color: white; }

QScrollBar:vertical { width: 14px; background: transparent; margin: 0; }
QScrollBar:horizontal { height: 14px; background: transparent; margin: 0; }
QScrollBar::handle { background: rgba(220, 180, 92, 130); border-radius: 4px; margin: 3px;
    min-height: 40px; }
QScrollBar::handle:horizontal { min-width: 40px; min-height: 0; }
QScrollBar::handle:hover { background: %(gold)s; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }

QMenu { color: %(text)s; background: %(panel)s; border: 1px solid %(line)s; padding: %(px6)s; }
QMenu::item { padding: %(px6)s %(px24)s %(px6)s %(px12)s; border-radius: %(px6)s; }
QMenu::item:selected { color: %(on_gold)s; background: %(gold)s; }
QMenu::item:disabled { color: %(disabled)s; }
QMenu::separator { height: 1px; margin: %(px6)s; background: %(line)s; }
QToolTip { color: %(text)s; background: %(sunken)s; border: 1px solid %(gold)s;
    padding: %(px4)s; font-size: %(px14)s; }
"""
