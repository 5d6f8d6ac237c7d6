"""How the daily deal writes dates, scores and verdicts."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from tablegui.core.messages import Message, cmsg, msg, signed, verbatim
from tablegui.progress.daily.almanac import Almanac
from tablegui.progress.daily.days import game_of, lowest_wins
from tablegui.progress.daily.verdict import Standing, Verdict
from tablegui.ui.pages.facts import LEVEL_NAMES
from tablegui.ui.style.text import language, translate
from tablegui.ui.table.result.summing import Unit

TITLE = msg("Today's deal")
TODAY = cmsg("daily", "Today")
CALENDAR = cmsg("daily", "Calendar")
MONTH = cmsg("date pattern", "MMMM yyyy")
WHOLE_DATE = cmsg("date pattern", "dddd, d MMMM yyyy")


def to_qt(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def from_qt(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


def written(day: date, pattern: Message) -> str:
    return QLocale(language()).toString(to_qt(day), translate(pattern))


def tag(day: date, score: int) -> Message:
    """Short enough for a cell of the month."""
    if lowest_wins(day):
        return cmsg("short penalty", "{points} pen.", points=score)
    return verbatim(signed(score))


def points(day: date, score: int) -> Message:
    return (Unit.PENALTIES if lowest_wins(day) else Unit.POINTS).change(score)


def state_of(almanac: Almanac, day: date) -> Message:
    """Two lines: the game or the score, and then what can be done."""
    return verbatim("\n".join(map(translate, (_about(almanac, day), _prospect(almanac, day)))))


def _about(almanac: Almanac, day: date) -> Message:
    if result := almanac.deals.result(day):
        score = points(day, result.score)
        if result.aided:
            return msg("Your first try: {score}, with a hint, undo or Play for me.", score=score)
        return msg("Your first try: {score}.", score=score)
    game = game_of(day)
    return cmsg("daily", "{game} · {line}", game=game.name, line=game.line)


def _prospect(almanac: Almanac, day: date) -> Message:
    if almanac.deals.is_played(day):
        return msg("Each day brings a new deal, and any earlier day can be played too.")
    if day in almanac.under_way:
        return msg("Your hand is waiting, just as you left it.")
    if day > almanac.today:
        return msg("These cards stay face down until the day comes.")
    if day < almanac.today:
        return msg("This day's cards have been kept for you. Play them whenever you like.")
    return msg("The same cards for everyone. Play them, then see how the computer does.")


def play_label(almanac: Almanac, day: date) -> Message:
    if day in almanac.under_way:
        return cmsg("result", "Continue")
    if almanac.deals.is_played(day):
        return cmsg("daily", "Try again")
    return msg("Play today's deal") if day == almanac.today else msg("Play this deal")


def headline(verdict: Verdict) -> Message:
    if verdict.level:
        level = LEVEL_NAMES[verdict.level]
        if verdict.standing is Standing.ABOVE:
            return msg("You beat the {level} level!", level=level)
        return msg("You matched the {level} level", level=level)
    return {
        Standing.ABOVE_ALL: msg("You beat every level!"),
        Standing.ALL_ALIKE: msg("A tie with every level"),
        Standing.BELOW_ALL: msg("That was a tricky one"),
    }[verdict.standing]
