"""How the history writes dates, levels and outcomes."""

from PySide6.QtCore import QDateTime, QLocale

from tablegui.core.messages import Message, cmsg, msg
from tablegui.storage.statistics import MIXED, Entry
from tablegui.ui.pages.facts import LEVEL_NAMES
from tablegui.ui.style.text import language, translate

OPPONENTS = LEVEL_NAMES | {MIXED: msg("Mixed levels")}


def day(seconds: int) -> str:
    pattern = translate(cmsg("date pattern", "d MMM yyyy"))
    return QLocale(language()).toString(QDateTime.fromSecsSinceEpoch(seconds), pattern)


def moment(seconds: int) -> str:
    return f"{day(seconds)} {QDateTime.fromSecsSinceEpoch(seconds).toString('HH:mm')}"


def figure(number: int) -> str:
    return f"{number:,}".replace("-", "−")


def percent(part: float, whole: float) -> str:
    return f"{part / whole:.0%}" if whole else "–"


def outcome(entry: Entry) -> Message:
    if not entry.place:
        return cmsg("history", "Unfinished")
    if entry.won:
        return cmsg("history", "Won") if entry.winners == 1 else cmsg("history", "Shared win")
    return msg("Place {place} of {players}", place=entry.place, players=entry.players)
