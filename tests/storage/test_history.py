import json
import shutil
from collections import Counter

import pytest

from tablegui.core.match import Match
from tablegui.games.catalogue import GAMES, find_game
from tablegui.games.matches import new_match
from tablegui.storage import files
from tablegui.storage.history import FILE_NAME, History
from tablegui.storage.luck import count_luck
from tablegui.storage.saves import Saves
from tablegui.storage.session import Setup
from tablegui.storage.statistics import ALL, MIXED, MOST_POINTS, Rivalry, Scope, seats_beaten

WON, LOST = [5, 0, 0, -5], [-2, 9, 1, -8]


@pytest.fixture
def keep(data_folder):
    """Writes a record with scores and no moves, which no replay would accept."""
    (data_folder / "history").mkdir(parents=True)

    def keep(when, *hands, game="big-two", levels=("hard",) * 4, winners=None, **table):
        totals = [sum(column) for column in zip(*hands, strict=True)]
        winners = [totals.index(max(totals))] if winners is None else winners
        table = {"id": f"match{when}"} | table
        table |= {"levels": levels, "saved": when, "scores": totals, "winners": winners}
        rounds = [{"scores": scores} for scores in hands]
        record = {"format": 1, "game": game, "seats": 4, "rounds": rounds, "table": table}
        path = data_folder / "history" / f"{game}.{when}.json"
        path.write_text(json.dumps(record))
        return path

    return keep


@pytest.fixture
def read(data_folder):
    opened = []

    def read():
        for earlier in opened:
            earlier.close()
        opened.append(History(data_folder))
        opened[-1].catch_up()
        return opened[-1]

    yield read
    for history in opened:
        history.close()


def figures(summary):
    return summary.matches, summary.wins, summary.streak, summary.longest_streak


def test_figures_are_by_game_and_level_with_aided_matches_apart(keep, read, monkeypatch):
    monkeypatch.setattr(Match, "__init__", None)
    for when, scores in enumerate([WON, WON, WON, LOST, WON], start=1):
        keep(when, scores)
    keep(6, LOST, aided=True)
    keep(7, LOST, winners=[])
    keep(8, WON, levels=("easy", "hard", "hard", "normal"))
    keep(9, LOST, game="sibala-4")
    history = read()
    assert figures(history.summary(Scope("big-two", "hard"))) == (5, 4, 1, 3)
    assert figures(history.summary(Scope("big-two", MIXED))) == (1, 1, 1, 1)
    assert figures(history.summary(Scope("big-two", ALL, aided=True))) == (1, 0, 0, 0)
    assert figures(history.summary(Scope())) == (7, 5, 0, 3)
    assert history.summary(Scope(ALL, "hard")).even_wins == 5 / 4
    listed = history.entries(Scope("big-two", "hard"), count=3)
    assert [(entry.saved, entry.place) for entry in listed] == [(7, 0), (5, 1), (4, 3)]
    assert history.games() == ["big-two", "sibala-4"]


def test_a_record_that_names_nobody_was_played_against_the_usual_order(keep, read):
    keep(1, [3, 9, 3, -15])
    keep(2, [9, 3, 3, -15], seat=1)
    history = read()
    assert history.rivalry("grandma") == Rivalry(matches=2, ahead=0, behind=1, last=0)
    assert history.rivalry("uncle") == Rivalry(matches=2, ahead=1, behind=0, last=1)
    assert history.rivalry("mei") == Rivalry(matches=2, ahead=1, behind=1, last=-1)
    assert history.rivalry("bao") == Rivalry(matches=0, ahead=0, behind=0, last=None)


def test_a_rivalry_counts_finished_matches_by_who_sat_there_and_by_game(keep, read):
    company = [None, "bao", "teacher", "uncle"]
    keep(1, WON, regulars=company)
    keep(2, LOST, regulars=company, aided=True)
    keep(3, [4, 20, 2, 0], regulars=company, game="hearts", winners=[3])
    keep(4, LOST, regulars=company, practice=True)
    keep(5, LOST, regulars=company, winners=[])
    history = read()
    assert history.rivalry("bao") == Rivalry(matches=3, ahead=2, behind=1, last=1)
    assert history.rivalry("bao", "big-two") == Rivalry(matches=2, ahead=1, behind=1, last=-1)
    assert history.rivalry("teacher", "hearts") == Rivalry(matches=1, ahead=0, behind=1, last=-1)
    assert history.rivalry("grandma").matches == 0


def test_the_best_hands_are_the_lowest_where_the_lowest_wins(keep, read):
    hands = ([13, 13, 0, 0], [0, 20, 3, 3], [26, 0, 0, 0], [4, 2, 20, 0])
    keep(1, *hands, game="hearts")
    keep(2, *hands)
    best = {game: read().summary(Scope(game)).best_hands for game in ("hearts", "big-two")}
    assert [(hand.score, hand.number) for hand in best["hearts"]] == [(0, 1), (4, 3), (13, 0)]
    assert [hand.score for hand in best["big-two"]] == [26, 13, 4]


def test_the_index_follows_records_that_come_late_change_or_go(keep, read):
    keep(10, WON)
    last = keep(30, WON)
    assert figures(read().summary(Scope())) == (2, 2, 2, 2)
    keep(20, LOST)
    assert figures(read().summary(Scope())) == (3, 2, 1, 1)
    keep(20, WON, WON)
    assert figures(read().summary(Scope())) == (3, 3, 3, 3)
    last.unlink()
    assert figures(read().summary(Scope())) == (2, 2, 2, 2)
    assert not read().catch_up()


@pytest.mark.parametrize("harm", ["deleted", "garbage", "cut short", "one value", "a folder"])
def test_a_lost_index_is_built_again_the_same(keep, read, data_folder, harm):
    for when in range(1, 151):
        keep(when, WON if when % 3 else LOST)
        if when % 50 == 0:
            history = read()
    before = history.summary(Scope("big-two"))
    assert before.points[-1] == (150, 150, 100) and len(before.points) <= MOST_POINTS
    history.close()
    path = data_folder / FILE_NAME
    content = path.read_bytes()
    path.unlink()
    if harm == "a folder":
        path.mkdir()
    elif harm == "one value":
        middle = len(content) // 2
        path.write_bytes(content[:middle] + bytes([content[middle] ^ 1]) + content[middle + 1 :])
    elif harm != "deleted":
        path.write_bytes(b"nonsense" * 999 if harm == "garbage" else content[:900])
    assert read().summary(Scope("big-two")) == before


def test_an_index_that_another_program_holds_is_no_hindrance(keep, read, data_folder, monkeypatch):
    keep(1, WON)
    read()
    keep(2, WON)

    def held(*_):
        raise PermissionError

    monkeypatch.setattr(files, "replace", held)
    monkeypatch.setattr(type(data_folder), "read_bytes", held)
    assert read().summary(Scope()).matches == 2


def test_a_match_counts_once_and_practice_never(keep, read):
    keep(1, WON, id="same")
    keep(2, LOST, id="same")
    keep(3, LOST, id="same", winners=[])
    keep(4, WON, practice=True)
    history = read()
    assert figures(history.summary(Scope())) == (1, 1, 1, 1)
    assert [entry.saved for entry in history.entries(Scope(), 9)] == [4, 2, 1]


def test_what_is_no_record_is_left_alone_and_out(keep, read):
    good = keep(1, WON)
    record = json.loads(good.read_text())
    changes = [{key: value} for key in record for value in (None, "x", [[1]], {"a": 1}, 2.5, 99)]
    changes += [{"table": record["table"] | {key: "x"}} for key in ("scores", "levels", "luck")]
    for number, change in enumerate(changes):
        good.with_name(f"odd.{number}.json").write_text(json.dumps(record | change))
    assert read().summary(Scope()).matches == 1
    assert len(list(good.parent.iterdir())) == len(changes) + 1


def test_a_finished_match_brings_its_luck_to_the_history(launch, read, data_folder):
    session = Setup(("easy",) * 4, {"hands": 2}).deal(find_game("sevens"), seed=3)
    match, dealt = session.match, {}
    while not match.over:
        dealt.setdefault(len(match.results), [str(card)[0] for card in match.round.hands[0]])
        match.play(match.to_act[0], match.legal(match.to_act[0])[0])
    Saves(folder := launch()).save(session)
    folder.flush()
    summary = read().summary(Scope("sevens", "easy"))
    assert summary.got == Counter(rank.replace("T", "10") for rank in dealt[0] + dealt[1])
    assert list(summary.expected.values()) == [2] * 13
    shutil.rmtree(data_folder / "history")
    assert read().summary(Scope()).matches == 0


def test_only_the_players_own_dice_are_counted():
    match = new_match("poker-dice", 2, dice=[1, 1, 2, 3, 4, 6, 6, 6, 6, 5])
    for seat in (0, 1):
        match.play(seat, "throw")
    assert count_luck(match, 1)["got"] == {"6": 4, "5": 1}
    match = new_match("sibala-3", 3, dice=[2, 2, 5, 3, 3, 4])
    for _ in range(2):
        match.play(thrower := match.to_act[0], "throw")
    assert count_luck(match, thrower) == {
        "got": {"3": 2, "4": 1},
        "expected": dict.fromkeys("123456", 0.5),
    }


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_game_that_deals_or_throws_has_luck_to_count(game):
    match = new_match(game.id, seed=2)
    for _ in range(12):
        if not match.over:
            match.play(match.to_act[0], match.legal(match.to_act[0])[0])
    counts = [count_luck(match, seat) for seat in range(match.players)]
    assert any(each["got"] for each in counts) == (game.id != "concentration")
    for each in counts:
        assert sum(each["got"].values()) == pytest.approx(sum(each["expected"].values()), abs=0.01)


def test_winners_lead_whatever_their_totals_and_ties_beat_nobody():
    assert seats_beaten([9, 4, 4, 1], winners=[3], lowest_wins=False) == [2, 0, 0, 3]
    assert seats_beaten([9, 4, 4, 1], winners=[3], lowest_wins=True) == [0, 1, 1, 3]
