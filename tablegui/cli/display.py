"""Finds out whether Qt can open a window, since Qt itself would abort if it couldn't."""

import ctypes
import os
import sys
from pathlib import Path

_X11_LIBRARIES = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def display_problem() -> str:
    """Why no window can open, or nothing if one can."""
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if sys.platform in ("win32", "darwin") or platform not in ("", "xcb"):
        return ""
    if not platform and _has_wayland():
        return ""
    if not os.environ.get("DISPLAY"):
        return "there is no display to open a window on; run this from a desktop"
    missing = [package for name, package in _X11_LIBRARIES.items() if not _load(name)]
    if missing:
        return f"Qt needs more system libraries: sudo apt-get install {' '.join(missing)}"
    if not _x_server_answers():
        return f"the display {os.environ['DISPLAY']} can't be opened"
    return ""


def use_no_display() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if sys.platform == "win32":
        # With no display, Qt doesn't look for Windows' fonts by itself.
        fonts = Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
        os.environ.setdefault("QT_QPA_FONTDIR", str(fonts))


def _has_wayland() -> bool:
    name = os.environ.get("WAYLAND_DISPLAY")
    return bool(name and Path(os.environ.get("XDG_RUNTIME_DIR", ""), name).exists())


def _load(name: str) -> ctypes.CDLL | None:
    try:
        return ctypes.CDLL(name)
    except OSError:
        return None


def _x_server_answers() -> bool:
    xcb = _load("libxcb.so.1")
    if xcb is None:
        return False
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: a server that loses its only client resets, and would turn Qt away.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)
