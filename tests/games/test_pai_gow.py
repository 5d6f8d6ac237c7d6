from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from tablegui.ai.advice import judge
from tablegui.ai.levels import choose
from tablegui.core.gestures import action_at, describe, instant_action, pickable, toggled
from tablegui.core.language import render
from tablegui.core.pieces import tile, tiles
from tablegui.core.strategy import Effort
from tablegui.core.table import Draft, Target
from tablegui.games.dominoes.pai_gow.hands import hand_name, named_rank, points, settings, worth
from tablegui.games.dominoes.pai_gow.hints import split_name
from tablegui.games.dominoes.pai_gow.odds import holdings, returns
from tablegui.games.dominoes.pai_gow.solved import solved_mixes, solved_rivals, solved_shares
from tablegui.games.matches import new_match
from tablegui.games.mechanics.tiles import TILES, tile_tip
from tests.support import legal, play, refused, score_lines


def dealt(*hands, bet=10, **rules):
    """A match in which the seats, the banker last, have taken these tiles."""
    # The count goes once round the table, then on to the banker and to seat 0.
    total = len(hands) + 2
    deck = " ".join(hands).split()
    match = new_match("pai-gow", len(hands), rules, 1, deck, (total // 2, total - total // 2))
    play(match, *[f"bet {bet}"] * (len(hands) - 1), "throw")
    return match


def test_the_496_hands():
    hands = list(combinations(TILES, 2))
    ranks = [named_rank(hand, False) or 99 for hand in hands]
    assert len(hands) == 496
    assert sum(rank <= 16 for rank in ranks) == 16
    assert sum(rank in (17, 18) for rank in ranks) == 8
    assert sum(rank in (19, 20) for rank in ranks) == 16
    counts = Counter(points(hand) for hand, rank in zip(hands, ranks, strict=True) if rank > 20)
    assert [counts[each] for each in range(9, -1, -1)] == [48, 56, 52, 56, 44, 52, 48, 44, 32, 24]


def test_the_two_wild_tiles():
    assert points(tiles("1-2 5-6")) == 7
    assert points(tiles("2-4 5-5")) == 6


def test_the_order_of_hands():
    civil = ["6-6", "1-1", "4-4", "1-3", "5-5", "3-3", "2-2", "5-6", "4-6", "1-6", "1-5"]
    order = ["1-2 2-4", *(f"{each} {each}" for each in civil)]
    order += ["3-6 4-5", "2-6 3-5", "2-5 3-4", "1-4 2-3", "6-6 4-5", "1-1 3-6", "6-6 2-6"]
    order += ["1-1 4-4", "6-6 2-5", "1-1 1-6", "6-6 1-6", "1-1 2-5", "1-3 2-3", "4-6 4-5"]
    order += ["6-6 3-3", "5-5 5-6", "5-5 4-6"]
    assert all(a > b for a, b in pairwise(worth(tiles(each), False) for each in order))


def test_the_lowest_civil_tile_outranks_the_highest_military():
    assert worth(tiles("1-5 2-6"), False) > worth(tiles("4-5 2-3"), False)


@pytest.mark.parametrize(("any_seven", "name"), [(False, "Point 9"), (True, "Earth High Nine")])
def test_any_seven_makes_a_high_nine(any_seven, name):
    assert render(hand_name(tiles("1-1 3-4"), any_seven)) == name


def test_tiles_tell_their_name_and_rank():
    assert render(tile_tip(tile("1-1"))) == "Earth · civil, ranked 2 of 11"
    assert render(tile_tip(tile("2-4"))) == "Six · military, ranked 4 of 6"


@pytest.mark.parametrize(("dice", "first"), [((1, 1), 0), ((2, 3), 3), ((6, 6), 2)])
def test_the_throw_counts_from_the_banker_as_one(dice, first):
    deck = ["6-6", "1-1"] * 2 + ["4-4", "1-3"] * 2
    match = new_match("pai-gow", seed=1, deck=deck, dice=dice)
    play(match, "bet 10", "bet 10", "bet 10", "throw")
    assert tuple(match.round.hands[first]) == tiles("1-1 1-1 6-6 6-6")
    assert tuple(match.round.hands[(first + 1) % 4]) == tiles("1-3 1-3 4-4 4-4")


def test_bets_are_secret_until_all_are_in_and_run_in_tens():
    first, second = (new_match("pai-gow", seed=1) for _ in range(2))
    assert first.to_act == (0, 1, 2) and first.scores == (1000,) * 4
    assert legal(first) == {f"bet {chips}" for chips in range(10, 101, 10)}
    assert "in tens" in refused(first, "bet 15")
    first.play(0, "bet 10")
    second.play(0, "bet 100")
    assert first.view(1) == second.view(1)


def test_a_win_a_push_and_a_loss():
    hands = ("6-6 6-6 1-1 1-1", "1-2 2-4 5-5 4-6", "5-6 4-6 5-5 2-2", "4-4 4-4 3-3 2-3")
    match = dealt(*hands, bet=30)
    play(match, *(f"arrange {hand}" for hand in hands))
    assert match.results == ((30, 0, -30, 0),)
    assert (1, "Supreme Pair beats Man pair, Point 0 loses to Point 1", 0) in score_lines(match)
    assert match.round.dealer == 0


def test_the_better_hand_is_the_high_hand_however_it_is_written():
    match = dealt("6-6 6-6 1-1 1-1", "4-4 4-4 1-3 1-3")
    assert len(legal(match)) == 2
    match.play(0, "arrange 1-1 1-1 6-6 6-6")
    assert str(match.turns()[-1].move) == "arrange 6-6 6-6 1-1 1-1"


@pytest.mark.parametrize(
    ("own", "bankers", "won"),
    [
        ("6-6 3-3", "5-5 3-5", 10),
        ("5-5 3-5", "6-6 3-3", -10),
        ("6-6 3-3", "6-6 1-5", -10),
        ("6-6 3-6", "6-6 4-5", -10),
        ("1-3 3-3", "5-6 4-5", -10),
    ],
    ids=["better tile", "worse tile", "same tile", "same name", "both nothing"],
)
def test_ties_in_the_small_game(own, bankers, won):
    assert dealt(own, bankers, game="small").results == ((won, -won),)


@pytest.mark.parametrize("players", [2, 5, 8])
def test_a_match_is_two_turns_of_the_bank(players):
    assert new_match("pai-gow", players).rules["hands"] == 2 * players


@pytest.mark.parametrize("banker", [False, True])
def test_the_odds_equal_a_count_of_every_opposing_hand(banker):
    four, left = tiles("1-2 5-5 6-6 6-6"), sorted(TILES)
    for each in four:
        left.remove(each)
    mixes = solved_mixes(False, not banker).items()
    habits = {each.tiles: zip(each.options, mix, strict=True) for each, mix in mixes}
    rivals = Counter()
    for rival, count in Counter(combinations(left, 4)).items():
        for way, share in habits[rival]:
            rivals[way] += count * share
    for setting in settings(four, False):
        high, low = (worth(hand, False) for hand in setting)
        net = 0
        for (their_high, their_low), count in rivals.items():
            wins = [a >= b if banker else a > b for a, b in ((high, their_high), (low, their_low))]
            net += count * (all(wins) - (not any(wins)))
        value = returns(four, solved_rivals(False, not banker), banker)
        assert value((high, low)) == pytest.approx(net / rivals.total())


@pytest.mark.parametrize("banker", [False, True])
@pytest.mark.parametrize("any_seven", [False, True])
def test_no_setting_does_better_against_hard_than_its_own(any_seven, banker):
    by_lot = [each.tiles for each, mix in solved_mixes(any_seven, banker).items() if max(mix) < 1]
    assert by_lot
    for four in [*by_lot, *(Random(seed).sample(TILES, 4) for seed in range(30))]:
        value = returns(four, solved_rivals(any_seven, not banker), banker)
        own = sum(
            share * value(way) for way, share in solved_shares(four, any_seven, banker).items()
        )
        for high, low in settings(four, any_seven):
            assert value((worth(high, any_seven), worth(low, any_seven))) < own + 1e-5


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_two_pairs_are_never_split(level):
    view = dealt("3-3 3-3 2-2 2-2", "6-6 1-1 4-4 1-3").view(0)
    assert str(choose(view, level, Effort(Random(1)))) == "arrange 3-3 3-3 2-2 2-2"


def test_two_clicks_fill_both_trays_and_a_drop_swaps_two_tiles():
    view = dealt("6-6 4-5 5-5 3-5", "1-1 1-1 4-4 1-3").view(0)

    def picking(draft, text):
        table = describe(view, draft)
        return toggled(table, draft, next(p for p in pickable(table) if p.piece == tile(text)))

    def labels(draft):
        return [render(describe(view, draft).zone(f"tray:{index}").label) for index in (0, 1)]

    draft = Draft()
    for text in ("5-5", "3-5"):
        draft = instant_action(describe(view, picking(draft, text))).draft
    assert labels(draft) == ["High: Heaven King", "Low: Point 8"]
    table = describe(view, picking(draft, "4-5"))
    assert labels(action_at(view, table, Target("tray:1", 0)).draft) == [
        "High: Heaven Gong",
        "Low: Point 9",
    ]


def test_each_split_has_a_plaque_that_shows_its_hands_and_sets_them():
    view = dealt("6-6 4-5 5-5 3-5", "1-1 1-1 4-4 1-3").view(0)
    table = describe(view, Draft())
    names = [render(split.name) for split in table.zone("splits").prop.splits]
    assert set(names) == {"Heaven King + Point 8", "Heaven Gong + Point 9", "Point 7 + Point 2"}
    gong = Target("splits", names.index("Heaven Gong + Point 9"))
    table = describe(view, action_at(view, table, gong).draft)
    assert render(table.zone("tray:0").label) == "High: Heaven Gong"
    (chosen,) = (split for split in table.zone("splits").prop.splits if split.chosen)
    assert [set(hand) for hand in chosen.setting] == [set(tiles("6-6 3-5")), set(tiles("4-5 5-5"))]


def test_splits_that_differ_only_in_which_seven_goes_where_have_their_own_names():
    view = dealt("2-5 3-4 5-5 3-3", "1-1 1-1 4-4 1-3").view(0)
    names = [render(split.name) for split in describe(view, Draft()).zone("splits").prop.splits]
    assert names == [render(view.name_of(move)) for move in view.legal()]
    assert set(names) == {
        "Mixed sevens + Point 6",
        "2-5 with 5-5: Point 7 + Point 3",
        "3-4 with 5-5: Point 7 + Point 3",
    }


def test_no_holding_has_two_splits_of_one_name():
    round = dealt("2-5 3-4 5-5 3-3", "1-1 1-1 4-4 1-3").round
    for holding in holdings(False)[::7]:
        round.hands[0].fill(holding.tiles)
        ways = round.settings(0)
        if len(set(map(round.names, ways))) < len(ways):
            assert len({render(split_name(round, 0, way), "zh_TW") for way in ways}) == len(ways)


def test_no_size_of_bet_is_called_a_mistake():
    view = new_match("pai-gow", seed=1).view(0)
    assert not any(judge(view, bet).played.clear for bet in view.legal())


def test_hards_last_bet_is_just_enough_to_pass_the_leader():
    hands = ("6-6 6-6 1-1 1-1", "4-4 4-4 1-3 1-3")
    match = dealt(*hands, bet=20, hands=2)
    play(match, *(f"arrange {hand}" for hand in hands))
    assert str(choose(match.view(1), "hard", Effort(Random(1)))) == "bet 50"
