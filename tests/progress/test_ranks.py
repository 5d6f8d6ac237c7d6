"""Ranks, from records that hold scores and no moves."""

import json
import shutil
from contextlib import closing
from math import log, sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import pytest

from benchmarks import ranks as simulated
from benchmarks.arena.results import Tally
from tablegui.games.catalogue import GAMES, find_game
from tablegui.progress.standing import ranks
from tablegui.progress.standing.ladder import Ladder, ladder_of
from tablegui.progress.standing.moving_up import level_to_suggest
from tablegui.progress.standing.rank import FEWEST_MATCHES, Rank
from tablegui.progress.standing.ranks import Ranks
from tablegui.progress.standing.rating import rated
from tablegui.storage.backup import back_up
from tablegui.storage.contests import Contest, compared
from tablegui.storage.history import History
from tablegui.storage.restore import restore
from tablegui.storage.session import Setup, to_data
from tests.standing_support import LADDER, LOST, WON, keep
from training.recipes.ladders import LEAST_GAP, ladders

BIG_TWO = find_game("big-two")
RELEASED = Path(__file__).parents[1] / "samples" / "release-1.0" / "folder"


@pytest.fixture
def even_ladder(monkeypatch):
    """Whatever the arena has measured."""
    monkeypatch.setattr(ranks, "ladder_of", lambda game: LADDER)


def ask(folder, question):
    with closing(History(folder)) as history:
        history.catch_up()
        return question(history)


def rank_in(folder, game=BIG_TWO):
    return ask(folder, lambda history: Ranks().of(game, history))


def contests(folder, game):
    return ask(folder, lambda history: history.contests(game))


def after(*matches, levels="normal normal normal", game=BIG_TWO, ladder=LADDER, released=False):
    played = [Contest("", 1, levels, hands, hands.split()[0], released) for hands in matches]
    return Rank(game, ladder).extended(played)


def test_only_finished_unaided_matches_of_skill_count(data_folder):
    keep(data_folder, 1, WON, id="counts")
    keep(data_folder, 2, WON, id="counts")
    keep(data_folder, 3, WON, aided=True)
    keep(data_folder, 4, WON, practice=True)
    keep(data_folder, 5, WON, winners=[])
    keep(data_folder, 6, WON, game="sibala-4")
    keep(data_folder, 7, WON, game="poker-dice")
    keep(data_folder, 8, WON, game="poker-dice", rules={"rerolls": 1})
    keep(data_folder, 9, WON, game="pai-gow", rules={"game": "small"})
    keep(data_folder, 10, [50], game="sic-bo", levels=["normal"])
    every = ask(data_folder, Ranks().of_all)
    assert {rank.game for rank in every} == {game for game in GAMES if game.skill}
    counted = [(rank.game.id, point.saved) for rank in every for point in rank.points]
    assert counted == [("poker-dice", 8), ("big-two", 1)]


def test_each_hand_is_compared_seat_by_seat_from_the_players_own(data_folder):
    levels = ["hard", "normal", "easy", "normal"]
    hands = [13, 13, 0, 0], [0, 3, 20, 3]
    keep(data_folder, 1, *hands, game="hearts", levels=levels, seat=1, winners=[3])
    [contest] = contests(data_folder, "hearts")
    assert (contest.levels, contest.hands, contest.whole) == ("hard easy normal", "=-- -+=", "-+-")


def test_a_seat_that_is_out_neither_beats_nor_ties_anyone(data_folder):
    hands = [0, -1, 0, 0], [-1, 0, 0, 0], [0, 0, -1, 0]
    keep(data_folder, 1, *hands, game="ninety-nine", rules={"tokens": 1}, winners=[3])
    assert contests(data_folder, "ninety-nine")[0].hands == "+== .-- ..."
    assert rated(0.25, 0.5, [0, 0, 0], ["..."]) == (0.25, 0.5)


def test_a_strength_is_the_log_odds_of_coming_out_ahead_with_ties_as_halves():
    strength, _ = rated(0, 0.5, [1.0], ["+", "=", "+", "-", "="] * 200)
    assert strength == pytest.approx(1 + log(0.6 / 0.4), abs=0.03)


def test_the_doubt_is_as_wide_as_the_luck_of_four_equal_players():
    rng = Random(1)
    found = [
        rated(0, 1, [0, 0, 0], [compared(rng.sample(range(4), 4), 0) for _ in range(60)])
        for _ in range(80)
    ]
    # A place from 0 to 3 varies by 5/4, so a share by 5/36, and its log odds by 16 times that.
    expected = sqrt(16 * 5 / 36 / 60)
    assert fmean(doubt for _, doubt in found) == pytest.approx(expected, rel=0.1)
    assert stdev(strength for strength, _ in found) == pytest.approx(expected, rel=0.25)


def test_mixed_levels_count_seat_by_seat():
    mixed, halves = "easy hard", ["+- +- +- +-"] * 40
    assert after(*halves, levels=mixed).now.strength == pytest.approx(0, abs=0.03)
    assert after(*halves, levels="easy easy").now.strength == pytest.approx(-0.5, abs=0.03)
    assert after("+.", levels=mixed).now.strength < after(".+", levels=mixed).now.strength


def test_where_hands_say_nothing_only_the_match_counts():
    by_match = Ladder(LADDER.marks, by_match=True)
    assert after("+++ --- --- ---", ladder=by_match).now == after("+++").now


@pytest.mark.parametrize(
    ("level", "title"), [("easy", "Beginner"), ("normal", "Steady Hand"), ("hard", "Expert")]
)
def test_holding_ones_own_against_a_level_settles_at_its_title(level, title):
    rank = after(*["=== ==="] * 60, levels=" ".join([level] * 3))
    assert rank.now.title.text == title
    provisional = [point.provisional for point in rank.points]
    assert provisional == sorted(provisional, reverse=True)
    assert provisional[FEWEST_MATCHES - 2] and not provisional[-1]


def test_a_title_does_not_flicker_at_its_edge():
    # Ahead 53% of the time is a strength of 0.125, where Steady Hand meets Old Hand.
    rank = after(*(["+++", "---"] * 8 + ["+++"]) * 40)
    lately = rank.points[-100:]
    assert min(each.strength for each in lately) < 0.125 < max(each.strength for each in lately)
    assert len({each.rung for each in lately}) == 1


def test_levels_that_are_nearly_equal_do_not_crowd_the_titles():
    assert LADDER.height(0.5) == 2
    assert Ladder((-0.96, 0, 0.04)).height(0.04) == pytest.approx(1.16)


def test_a_level_is_suggested_to_whoever_has_outgrown_the_table():
    strong, even = after(*["+++ +++"] * 20), after(*["=== ==="] * 20)
    tables = {
        ("normal", "easy", "normal"): "hard",
        ("easy", "hard", "easy"): None,
        ("easy", "any", "easy"): None,
        (): None,
    }
    for opponents, level in tables.items():
        assert level_to_suggest(strong, Setup(("normal", *opponents))) == level
    assert level_to_suggest(even, Setup(("easy",) * 4)) == "normal"
    assert level_to_suggest(even, Setup.usual(BIG_TWO)) is None
    assert level_to_suggest(after("+++ " * 30), Setup(("easy",) * 4)) is None


def test_no_level_is_suggested_that_the_game_lacks():
    pluck = find_game("pluck")
    rank = after(*["+++ +++"] * 300, levels="hard hard hard", game=pluck, ladder=ladder_of(pluck))
    assert level_to_suggest(rank, Setup(("easy",) * 4)) == "normal"
    assert level_to_suggest(rank, Setup.usual(pluck)) is None


def test_a_match_suggests_a_level_only_once_and_a_released_one_never():
    up_down_up = ["+++ +++"] * 10 + ["--- ---"] * 12 + ["+++ +++"] * 20
    points = after(*up_down_up).points
    assert [points[number].ready == 2 for number in (9, 21, 41)] == [True, False, True]
    assert [each.suggested for each in points] == sorted(each.suggested for each in points)
    assert points[-1].suggested == 2 and after(*up_down_up, released=True).now.suggested == 0


def test_released_history_counts_from_the_start(data_folder):
    shutil.copytree(RELEASED, data_folder, copy_function=shutil.copyfile)
    every = ask(data_folder, Ranks().of_all)
    # Of four matches of Sevens, one was aided and one is unfinished. The dice games are all luck.
    counted = {rank.game.id: rank.now.matches for rank in every if rank.points}
    assert counted == {"sevens": 2, "hearts": 1, "fishing": 1}
    [hearts] = contests(data_folder, "hearts")
    assert (hearts.levels, hearts.hands, hearts.released) == ("hard easy hard", "+=+", True)


def test_a_restored_backup_merges_into_the_rank(tmp_path):
    game, (here, there, both) = find_game("pluck"), (tmp_path / name for name in "abc")
    for number in range(6):
        record = to_data(simulated.played(game, "normal", number))
        for folder in (both, *([here] if number < 4 else []), *([there] if number > 1 else [])):
            folder.mkdir(exist_ok=True)
            simulated.keep(folder, record, number)
    back_up(there, tmp_path / "there.tablegui-backup")
    assert rank_in(here, game).now.matches == 4
    restore(here, tmp_path / "there.tablegui-backup")
    assert rank_in(here, game) == rank_in(both, game)


def test_a_wrong_clock_at_most_reorders_the_matches(tmp_path, even_ladder):
    results = [WON, WON, LOST] * 10
    clocks = {
        "right": range(1000, 1030),
        "years apart": range(1000, 3_000_001_000, 100_000_000),
        "backwards": range(1030, 1000, -1),
        "stopped": [1000] * 30,
    }
    found = {}
    for name, times in clocks.items():
        for number, (when, scores) in enumerate(zip(times, results, strict=True)):
            keep(tmp_path / name, when, scores, id=f"match{number:02}")
        found[name] = rank_in(tmp_path / name).now._replace(saved=0)
    assert found["right"] == found["years apart"] == found["stopped"]
    assert found["backwards"].matches == 30
    assert abs(found["backwards"].strength - found["right"].strength) < found["right"].doubt / 2


def test_file_names_from_another_time_zone_change_nothing(data_folder):
    won, lost = keep(data_folder, 5, WON, id="a"), keep(data_folder, 5, LOST, id="b")
    before = rank_in(data_folder)
    won.rename(lost.with_name("big-two.z.json"))
    assert rank_in(data_folder) == before


def test_what_a_match_changed_is_found_wherever_the_clock_put_it(data_folder, even_ladder):
    remembering = Ranks()
    for when in range(10, 20):
        keep(data_folder, when, LOST)
    before = ask(data_folder, lambda history: remembering.of(BIG_TWO, history))
    keep(data_folder, 15, *[WON] * 30, id="late")
    change = ask(data_folder, lambda history: remembering.change(BIG_TWO, "late", history))
    assert change == (before, rank_in(data_folder)) and change.retitled
    assert ask(data_folder, lambda history: remembering.change(BIG_TWO, "none", history)) is None


def test_an_endless_run_of_wins_with_no_date_still_gives_a_rank(data_folder):
    path = keep(data_folder, 1, *[WON] * 2000)
    record = json.loads(path.read_text())
    record["table"]["saved"] = "yesterday"
    path.write_text(json.dumps(record))
    assert rank_in(data_folder).now.title.text == "Legend"


@pytest.mark.parametrize("game", [game for game in GAMES if game.skill], ids=lambda game: game.id)
def test_every_game_of_skill_has_its_levels_in_order(game):
    marks = ladder_of(game).marks
    assert len(set(marks)) == len(game.levels) and list(marks) == sorted(marks)
    assert marks[game.levels.index("normal")] == 0


def test_a_noisy_gap_is_drawn_towards_the_others_and_a_missing_one_takes_their_median():
    shares = {
        "big-two": (0.75, 0.001),
        "hearts": (0.75, 0.15),
        "sevens": (0.6, 0.001),
        "casino": (0.55, 0.001),
        "rummy": (0.45, 0.005),
    }
    found = {
        game: {"easy": Tally(0, 9, 0, 0, share, error, 0, 0, [])}
        for game, (share, error) in shares.items()
    }
    gaps = {game: ladder["gaps"] for game, ladder in ladders(found).items()}
    assert gaps["big-two"][0] == pytest.approx(log(3), abs=0.01)
    assert log(1.5) < gaps["hearts"][0] < 0.9 * log(3)
    assert gaps["rummy"][0] == LEAST_GAP
    assert gaps["page-one"] == pytest.approx([log(1.5)] * 2, abs=0.01)


def test_players_of_each_level_are_ranked_in_order_within_twenty_matches(even_ladder):
    easy, normal, hard = simulated.ranks_by_level(find_game("concentration"), first_seed=1)
    assert easy.now.matches == normal.now.matches == hard.now.matches == 20
    assert easy.now.strength < normal.now.strength < hard.now.strength
    assert easy.now.rung < normal.now.rung < hard.now.rung
