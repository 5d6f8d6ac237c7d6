"""Where the arrow keys lead among buttons that lie in rows."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from tablegui.ui.pages.lobby.button import LobbyButton

Key = Qt.Key


def neighbour(buttons: Sequence[LobbyButton], start: LobbyButton, key: int) -> LobbyButton | None:
    """At an edge it is `start` itself. None if the key is not one that moves."""
    index = buttons.index(start)
    candidates: dict[int, Sequence[LobbyButton]] = {
        Key.Key_Left: buttons[max(0, index - 1) : index],
        Key.Key_Right: buttons[index + 1 : index + 2],
        Key.Key_Up: [each for each in buttons if each.y() < start.y()],
        Key.Key_Down: [each for each in buttons if each.y() > start.y()],
        Key.Key_Home: buttons[:1],
        Key.Key_End: buttons[-1:],
    }
    if key not in candidates:
        return None
    return min(
        candidates[key],
        key=lambda each: (abs(each.y() - start.y()), abs(each.x() - start.x())),
        default=start,
    )


def begins_its_row(buttons: Sequence[LobbyButton], button: LobbyButton) -> bool:
    return not any(each.y() == button.y() and each.x() < button.x() for each in buttons)
