"""The daily deal is the same everywhere, and its first try is kept once."""

import json
import os
import shutil
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path

import pytest

from tablegui.ai.seeded import seed_of_move
from tablegui.core.record import to_record
from tablegui.games.catalogue import GAMES
from tablegui.progress.daily import DailyDeals, game_of
from tablegui.progress.daily.almanac import Almanac
from tablegui.progress.daily.days import lowest_wins
from tablegui.progress.daily.deal import deal, play_a_turn, resume
from tablegui.progress.daily.results import Result, shelf_of, under_way
from tablegui.progress.daily.verdict import Standing, is_upset, verdict
from tablegui.storage.backup import back_up
from tablegui.storage.folder import Folder
from tablegui.storage.restore import restore
from tablegui.storage.saves import Saves
from tablegui.storage.settings import Settings

MONDAY = date(2027, 3, 1)
WEEK = [MONDAY + timedelta(days) for days in range(7)]
TIEN_GOW_AS_BANKER = date(2027, 1, 1)
SAMPLE = Path(__file__).parent.parent / "samples" / "daily-deals"

# From `sha256sum` and `sort`: the pieces in the order of "DATE/PIECE/COPY", then the remainders of
# "DATE/seat" and "DATE/die N".
PINNED = {
    date(2026, 12, 31): (
        "gong-zhu",
        2,
        [],
        "5C 9C JC AH 7D 2C 4D QC AD 3H KH 7C 8C JD TD QH 9S 3D 6C 2D 4C 4S 3S QD 6D 2H "
        "AS 5D JS 8H TS KS TC 9H 8S 5H TH 4H KD 3C 9D JH 5S 7S 8D 7H AC KC 6H QS 2S 6S",
    ),
    TIEN_GOW_AS_BANKER: (
        "tien-gow",
        3,
        [2, 1],
        "1-4 2-2 1-3 1-3 3-5 1-5 2-3 1-1 3-6 6-6 4-6 5-5 1-5 5-6 2-4 3-4 "
        "5-6 4-6 4-4 4-4 4-5 6-6 1-2 1-6 5-5 1-6 2-5 3-3 2-6 3-3 1-1 2-2",
    ),
    date(2028, 2, 29): (
        "sevens",
        0,
        [],
        "8D AD 6C JC 7H 8H 2H 6H 9H QD TS KH QS KD 2C AH QH 3C 3S JH 7D 9C 3H 7C 5D 4C "
        "TD JS 5H 8S 6D 4S KS 5C 7S 4H 8C 4D 3D TC AC 9S 6S QC JD TH AS 2D 9D 2S KC 5S",
    ),
}


def played_out(day, level="normal", session=None):
    session = session or deal(day)
    while not session.match.over:
        play_a_turn(day, session.match, session.seat, level)
    return session


class Computer:
    """A copy of the program on a data folder."""

    def __init__(self, path):
        self.folder = Folder(path, lambda notice: None)
        self.settings, self.saves = Settings(self.folder), Saves(self.folder)
        self.deals = DailyDeals(self.settings)

    def again(self):
        self.folder.flush()
        return Computer(self.folder.path)

    def finish(self, day, level, session=None):
        session = played_out(day, level, session)
        self.saves.save(session, shelf_of(day))
        return Result(session.match.scores[session.seat], session.aided, session.identity)

    def restore_from(self, other):
        for each in (self, other):
            each.folder.flush()
        packed = other.folder.path / "backup"
        back_up(other.folder.path, packed)
        self.settings.adopt(restore(self.folder.path, packed).settings)
        self.deals.recover(self.saves)


@pytest.fixture
def here(data_folder):
    return Computer(data_folder)


@pytest.mark.parametrize("day", PINNED, ids=str)
def test_a_dates_deal_never_changes(day):
    game_id, seat, dice, pack = PINNED[day]
    session = played_out(day)
    [hand] = to_record(session.match)["rounds"]
    assert (session.match.game.id, session.seat) == (game_id, seat)
    assert (hand["shuffles"], hand["dice"]) == ([pack], dice)


def test_the_rota_never_changes():
    assert [(game_of(day).id, deal(day).match.players) for day in WEEK] == [
        ("pick-red", 4),
        ("sevens", 4),
        ("honeymoon-bridge", 2),
        ("gong-zhu", 4),
        ("tien-gow", 4),
        ("big-two", 4),
        ("chinese-poker", 4),
    ]


def test_each_day_is_one_hand_by_the_usual_rules_which_another_process_repeats():
    code = (
        "from datetime import date\n"
        "from tablegui.progress.daily.deal import deal, play_a_turn\n"
        "for day in (date(2027, 3, number) for number in range(1, 8)):\n"
        "    session = deal(day)\n"
        "    while not play_a_turn(day, session.match, session.seat, 'easy').over: pass\n"
        "    print(session.match.turns())"
    )
    elsewhere = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Pacific/Kiritimati"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=elsewhere, text=True)
    for day, line in zip(WEEK, printed.splitlines(), strict=True):
        match = played_out(day, "easy").match
        assert str(match.turns()) == line
        assert lowest_wins(day) == match.definition.lowest_wins
        assert match.game.skill >= 2 and len(match.results) == 1
        assert match.game.departures(match.players, match.rules, {}) == []


def test_a_seats_seed_takes_no_notice_of_who_arranged_their_cards_first():
    match = deal(WEEK[-1]).match
    before = [seed_of_move("day", match, seat) for seat in (0, 1)]
    play_a_turn(WEEK[-1], match, 0, "normal")
    assert seed_of_move("day", match, 0) != before[0]
    assert seed_of_move("day", match, 1) == before[1]


def test_the_lobbys_questions_import_no_game_and_no_qt():
    code = (
        "import sys; from tablegui.progress.daily import game_of, today\n"
        "game_of(today()); print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert not loaded & {"PySide6", *(game.module for game in GAMES)}


def test_a_hand_saved_before_the_bankers_throw_keeps_the_days_dice(here):
    day = TIEN_GOW_AS_BANKER
    here.saves.save(deal(day), shelf_of(day))
    assert resume(day, here.again().saves).match.chance.faces == [2, 1]


def test_a_result_is_set_once_even_by_two_copies(here):
    other = here.again()
    here.deals.keep_result(MONDAY, Result(-5, True, "first"))
    here.deals.keep_result(MONDAY, Result(9, False, "second"))
    here.folder.flush()
    other.deals.keep_result(MONDAY, Result(7, False, "third"))
    for computer in (here, other.again()):
        assert computer.deals.result(MONDAY) == Result(-5, True, "first")


@pytest.mark.parametrize(
    "junk", [None, 3, [], {}, {"score": "3"}, {"score": True}, {"score": 9**99}]
)
def test_what_makes_no_sense_reads_as_unset_and_can_be_replaced(data_folder, junk):
    data_folder.mkdir()
    section = {str(MONDAY): junk, "2027-02-30": {"score": 1}, "20270302": {"score": 1}}
    stored = {"format": 1, "daily": section, "daily_levels": section}
    (data_folder / "settings.json").write_text(json.dumps(stored))
    here, levels = Computer(data_folder), {"easy": 1, "normal": 2, "hard": 3}
    assert (here.deals.played(), here.deals.level_scores(MONDAY)) == (set(), None)
    here.deals.keep_result(MONDAY, Result(0, False, "id"))
    here.deals.keep_level_scores(MONDAY, levels)
    deals = here.again().deals
    assert (deals.played(), deals.level_scores(MONDAY)) == ({MONDAY}, levels)


def test_a_kill_between_the_match_and_its_result_loses_nothing(here):
    result = here.finish(MONDAY, "easy")
    here.saves.save(deal(WEEK[1]), shelf_of(WEEK[1]))
    here.saves.put_away(game_of(WEEK[1]), shelf_of(WEEK[1]))
    here = here.again()
    (here.folder.path / "history" / f"{shelf_of(WEEK[2])}.torn.json").write_text('{"format": 1}')
    assert here.deals.played() == set()
    here.deals.recover(here.saves)
    deals = here.again().deals
    assert (deals.played(), deals.result(MONDAY)) == ({MONDAY}, result)


def test_a_restore_adds_days_and_keeps_this_computers_first_try(here, tmp_path):
    there, results = Computer(tmp_path / "there"), []
    for computer, day, level in ((there, MONDAY, "normal"), (here, MONDAY, "easy")):
        results.append(computer.finish(day, level))
        computer.deals.keep_result(day, results[-1])
    theirs, mine = results
    there.deals.keep_result(WEEK[1], Result(12, False, "tuesday"))
    there.saves.save(deal(WEEK[3]), shelf_of(WEEK[3]))
    here.restore_from(there)
    here = here.again()
    assert here.deals.result(MONDAY) == mine and here.deals.result(WEEK[1]).score == 12
    assert under_way(here.saves) == {WEEK[3]}
    assert here.saves.finished(shelf_of(MONDAY), theirs.match).match.over


def test_a_hand_that_ended_on_another_computer_is_not_continued_here(here, tmp_path):
    there = Computer(tmp_path / "there")
    here.saves.save(deal(MONDAY), shelf_of(MONDAY))
    there.restore_from(here)
    result = there.finish(MONDAY, "normal", resume(MONDAY, there.saves))
    here.restore_from(there)
    assert here.deals.result(MONDAY) == result
    assert under_way(here.saves) == under_way(here.again().saves) == set()


def test_the_sample_opens_whole(data_folder):
    shutil.copytree(SAMPLE, data_folder, copy_function=shutil.copyfile)
    here = Computer(data_folder)
    result = here.deals.result(MONDAY)
    assert (result.score, result.aided) == (-9, True)
    assert here.deals.level_scores(MONDAY) == {"easy": -9, "normal": -12, "hard": -12}
    assert here.saves.finished(shelf_of(MONDAY), result.match).match.over
    assert under_way(here.saves) == {WEEK[1]} and resume(WEEK[1], here.saves).begun


def test_a_wrong_clock_hides_nothing_and_opens_nothing_unseen(here):
    far, begun = date(2099, 5, 5), MONDAY + timedelta(1)
    here.deals.keep_result(far, Result(1, False, "id"))
    almanac = Almanac(MONDAY, here.deals, {begun})
    assert all(map(almanac.is_open, (date(1999, 1, 1), MONDAY, begun, far)))
    assert not any(almanac.is_open(day + timedelta(1)) for day in (begun, far))
    months = [date(2026, 12, 1), date(2027, 1, 1), date(2027, 2, 1), MONDAY, date(2099, 5, 1)]
    assert [almanac.month_after(month) for month in months] == [*months[1:], None]
    assert [almanac.month_before(month) for month in months[1:]] == months[:-1]


@pytest.mark.parametrize(
    ("score", "levels", "expected"),
    [
        (9, (1, 2, 3), (Standing.ABOVE_ALL, "")),
        (3, (1, 2, 3), (Standing.EQUAL, "hard")),
        (5, (1, 2, 9), (Standing.ABOVE, "normal")),
        (5, (9, 9, 1), (Standing.ABOVE, "hard")),
        (2, (2, 2, 2), (Standing.ALL_ALIKE, "")),
        (0, (1, 2, 3), (Standing.BELOW_ALL, "")),
    ],
)
@pytest.mark.parametrize("sign", [1, -1])
def test_the_verdict_names_the_strongest_level_reached(score, levels, expected, sign):
    scores = dict(zip(("easy", "normal", "hard"), (sign * each for each in levels), strict=True))
    assert verdict(sign * score, scores, lowest_wins=sign < 0) == expected
    assert is_upset(scores, lowest_wins=sign < 0) == (levels == (9, 9, 1))
