from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from random import Random

import pytest

from benchmarks.blunders.rows import Misarrangements
from tablegui.ai.advice import hint, judge
from tablegui.ai.levels import choose
from tablegui.core.gestures import action_at, describe
from tablegui.core.language import render
from tablegui.core.moves import parse_move
from tablegui.core.pieces import DECK, RANKS, SUITS, Card, cards
from tablegui.core.strategy import Effort
from tablegui.core.table import Draft, Target
from tablegui.core.zones import selecting
from tablegui.games.cards.chinese_poker.arrangements import LegalMoves, Splits
from tablegui.games.cards.chinese_poker.duels import Payments
from tablegui.games.cards.chinese_poker.field import Opposition, Rival
from tablegui.games.cards.chinese_poker.rows import kind_of, split, strength, strengths
from tablegui.games.cards.chinese_poker.specials import ALL_SPECIALS, USUAL_SPECIALS, special_of
from tablegui.games.matches import new_match
from tests.games.tricks_support import moments
from tests.support import dealing, refused, score_lines

duel = Payments().duel

# Front, middle and back. The first sweeps the next two.
STRONG = "9C 9D 9H TC TD TH 2C 2D AC AD AH 3C 3D"
WEAK = "2H 3H 5C 4C 4D 6C 7C 8D JC JD 5D 6D 7D"
MODEST = "2S 3S 5H 4H 4S 6H 7H 8C QC QD 8H 8S 5S"
REST = "6S 7S 9S JH JS QH QS TS KC KD KH KS AS"
DRAGONS = [" ".join(f"{rank}{suit}" for rank in "23456789TJQKA") for suit in "CDHS"]


def value(row, wheel_second=False):
    return strength(sorted(cards(row)), wheel_second)


def values(hand):
    return strengths(split(cards(hand)), False)


def dealt(*hands, **rules):
    rules = {"hands": 1} | rules
    return new_match("chinese-poker", len(hands), rules, seed=1, deck=dealing(*hands))


def played(*hands, **rules):
    match = dealt(*hands, **rules)
    for seat in match.to_act:
        match.play(seat, f"arrange {hands[seat]}")
    return match


def test_the_kinds_of_all_five_card_hands():
    """Each set of ranks is ranked once in mixed suits and once as a flush, times its count."""
    counts = Counter()
    for ranks in combinations_with_replacement(RANKS, 5):
        ways = prod(comb(4, count) for count in Counter(ranks).values())
        if len(set(ranks)) == 5:
            counts[kind_of(strength([Card(rank, SUITS[0]) for rank in ranks], False))] += 4
            ways -= 4
        if ways:
            mixed = sorted(Card(rank, SUITS[at % 4]) for at, rank in enumerate(ranks))
            counts[kind_of(strength(mixed, False))] += ways
    expected = [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5108, 3744, 624, 40]
    assert [counts[kind] for kind in range(9)] == expected


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("AS AH 2C 2D 4S", "AC AD 2H 2S 3C"),
        ("KS KH 2C 2D 3S", "QC QD JH JS AC"),
        ("9S 9H 5C", "9C 9D 4H"),
        ("AH 9H 7H 5H 3H", "AS 9S 7S 5S 2S"),
        ("3C 3D 3H 2C 2D", "2H 2S 2C AC AD"),
        ("2C 3D 4H 5S 6C", "AC 2D 3H 4S 5C"),
        ("TS JS QS KS AS", "TH JH QH KH AH"),
        ("2C 2D 3H", "QH KH AH"),
        ("2C 2D 3H 4S 6C", "QC KD AH 2S 3C"),
    ],
)
def test_which_row_wins(better, worse):
    assert value(better) > value(worse)


def test_suits_do_not_rank():
    assert value("TH JH QH KH AH") == value("TC JC QC KC AC")
    assert value("9S TS JS QS KS") == value("9C TC JC QC KC")


@pytest.mark.parametrize("last", "CD")
def test_the_wheel_may_rank_second(last):
    rows = ("9C TC JC QC K", "AC 2C 3C 4C 5", "TC JC QC KC A")
    king_high, wheel, broadway = (value(row + last, wheel_second=True) for row in rows)
    assert king_high < wheel < broadway


def test_a_foul_is_refused_with_its_reason():
    match = dealt(STRONG, WEAK, MODEST)
    foul = "arrange AC AD AH 9C 9D 9H 2C 3C TC TD TH 2D 3D"
    assert "front (Three aces) beats the middle (Three 9s)" in refused(match, foul)
    assert "beats the back" in refused(match, "arrange 9C 9D 9H AC AD AH 3C 3D TC TD TH 2C 2D")
    assert "don't hold" in refused(match, f"arrange {WEAK}")
    assert len(match.round.stock) == 13


def test_a_front_that_equals_the_middles_best_three_is_in_order():
    hand = "QC QD 9C QH QS 9D 3C 2C AC AD AH 5C 8D"
    moves = LegalMoves(tuple(sorted(cards(hand))), False)
    assert parse_move(f"arrange {hand}") in moves
    assert parse_move("arrange QC QD 9C QH QS 8D 3C 2C AC AD AH 5C 9D") not in moves


def test_the_lazy_moves_and_the_contenders_agree_with_trying_every_split():
    hand = tuple(sorted(cards("2C 2D 3C 3D 4C 4D 5C 5D 7C 7D 9H KS KH")))
    worth = {row: strength(row, False) for size in (3, 5) for row in combinations(hand, size)}
    in_order = {}
    for front in combinations(hand, 3):
        rest = [card for card in hand if card not in front]
        fives = list(combinations(rest, 5))
        for middle, back in zip(fives, reversed(fives), strict=True):
            if worth[front] <= worth[middle] <= worth[back]:
                in_order[front + middle + back] = (worth[front], worth[middle], worth[back])
    moves = LegalMoves(hand, False)
    listed = list(moves)
    assert len(moves) == len(in_order) and {move.args for move in listed} == set(in_order)
    assert all(moves[at] == listed[at] for at in (*range(0, len(listed), 997), -1))
    with pytest.raises(IndexError):
        moves[len(listed)]
    best = [each.strengths for each in Splits(hand, False).contenders]
    assert set(best) <= set(in_order.values())
    for f, m, b in set(in_order.values()):
        assert any(f <= front and m <= middle and b <= back for front, middle, back in best)


def test_sweeping_one_of_three_with_trips_in_front_takes_nine():
    match = played(STRONG, WEAK, MODEST, REST)
    # Against the last: two rows to one, 3 for the trips, and 4 paid for quads at the back.
    assert [points for seat, _, points in score_lines(match) if seat == 0] == [9, 9, 0]
    assert sum(match.scores) == 0


def test_a_home_run_doubles_the_rows_and_not_the_bonus():
    # Between the other two, only the backs differ.
    assert played(STRONG, WEAK, MODEST).scores == (30, -15 - 1, -15 + 1)


@pytest.mark.parametrize(("fourth", "finale"), [((), [("Home run", 0, (1, 2))]), ((REST,), [])])
def test_each_shot_is_reported_in_turn_and_then_a_home_run(fourth, finale):
    shots = [each for each in moments(played(STRONG, WEAK, MODEST, *fourth)) if each[1] == 0]
    assert shots == [("A monster!", 0, ()), ("Sweep!", 0, (1,)), ("Sweep!", 0, (2,)), *finale]


@pytest.mark.parametrize(
    ("middle", "back", "bonus"),
    [
        ("5C 5D 5H 5S 2D", "6C 6D 6H 6S 2H", 8 + 4),
        ("3C 4C 5C 6C 7C", "3D 4D 5D 6D 7D", 10 + 5),
    ],
)
def test_bonuses_are_paid_only_by_rows_that_they_beat(middle, back, bonus):
    own = values(f"2C 3H 4H {middle} {back}")
    assert duel(own, values(MODEST)).points() == 1 + bonus
    assert duel(values(MODEST), own).points() == -1 - bonus
    assert duel(own, own).points() == 0


def test_a_tied_row_is_no_sweep():
    assert duel((5, 7, 9), (5, 6, 8)).points() == 2


def test_a_dragon_is_declared_at_once_and_prevents_a_home_run():
    high = "QD QH 2D KD KH 3D 3H 4D AD AH AS 5D 5H"
    low = "2H 3S 4H 6D 6H 7D 8D 9D TD TH 7H 8H JD"
    match = dealt(high, low, DRAGONS[0])
    assert match.to_act == (0, 1)
    assert played(high, low, DRAGONS[0]).scores == (6 - 36, -6 - 36, 72)


def test_dragons_tie():
    assert dealt(*DRAGONS).scores == (0, 0, 0, 0)


def test_with_two_players_a_sweep_is_never_a_home_run():
    match = played(STRONG, WEAK)
    assert match.scores == (6 + 3, -6 - 3) and len(match.round.stock) == 26
    assert [name for name, *_ in moments(match)] == ["A monster!", "Sweep!"]


@pytest.mark.parametrize(
    ("rules", "line", "points"),
    [
        ({}, "won 2, lost 1, front trips +3, back quads −4", 1 + 3 - 4),
        ({"bonuses": "instead"}, "won 2, lost 1, front trips +2, back quads −3", 3 + 1 - 4),
        (
            {"middle_full_house": True, "bonuses": "instead"},
            "won 2, lost 1, front trips +2, middle full house +1, back quads −3",
            3 + 2 - 4,
        ),
    ],
)
def test_the_bonuses_in_force_are_itemised(rules, line, points):
    match = played(STRONG, REST, **rules)
    _, text, paid = score_lines(match)[0]
    assert text.endswith(line) and paid == points
    assert sum(match.round.row_points(row, 0) for row in range(3)) == points
    assert (("Middle full house", 0, ()) in moments(match)) == ("middle_full_house" in rules)


@pytest.mark.parametrize(("needs_win", "points"), [(True, -1 - 4), (False, -1 - 4 + 4)])
def test_a_bonus_may_be_paid_to_a_row_that_loses(needs_win, points):
    eights = "AC QD 2H 3C 3D 5H 7C 9D 8C 8D 8H 8S 2C"
    assert played(eights, REST, bonus_needs_win=needs_win).scores == (points, -points)


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        (DRAGONS[0], 108),
        ("2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AS", 36),
        ("JC JD JH JS QC QD QH QS KC KD KH KS AC", 24),
        ("AC 2C 3C 3D 4D 5D 6D 7D TH JH QH KH AH", 22),
        ("2C 2D 2H 2S 5C 5D 5H 5S 9C 9D 9H 9S KC", 20),
        ("8C 8D 9H 9S TC JD JH QS QC KD KH KS AC", 15),
        ("2C 2D 3H 4S 4C 5D 5H 6S 6C 7D 7H 7S 8C", 12),
        ("2D 2H 3H 4D 5D 6H 7D 9D 9H JH QD KH AD", 10),
        ("2C 2D 2H 5C 5D 5S 9C 9H 9S KC KD KH AS", 6),
        ("2C 2D 2H 5C 5D 5S 9C 9H 9S KC KD KH KS", 6),
        ("2C 2D 5H 5S 7C 7D 9C 9H 9S JH JS KC KD", 5),
        ("2C 2D 2H 2S 7C 7D 9C 9H 9S JH JS KC KD", 5),
        ("2C 2D 5H 5S 7C 7D 9C 9H TS JH JS KC KD", 4),
        ("AC 2C 3D 3H 4D 5D 6D 7D TH JH QH KH AH", 4),
        ("2C 2D 2H 5S 5C 5D 7H 7S 9C 9D JH JS KC", None),
    ],
)
def test_a_hand_counts_once_at_its_dearest(hand, points):
    found = special_of(cards(hand), ALL_SPECIALS)
    assert (found and found[0].points) == points
    assert not found or sorted(sum(found[1], ())) == sorted(cards(hand))


@pytest.mark.parametrize(("more", "points"), [(False, 0), (True, 108)])
def test_thirteen_of_a_suit_may_beat_a_dragon(more, points):
    dragon = DRAGONS[1].replace("AD", "AS")
    assert dealt(DRAGONS[0], dragon, more_specials=more).scores == (points, -points)


def test_more_specials_turns_special_hands_on():
    low = "2C 2D 3H 4S 4C 5D 5H 6S 6C 7D 7H 7S 8C"
    flushes = "9C TC KC 3D 9D TD JD AD 2H 9H JH QH KH"
    assert "no special" in refused(dealt(low, flushes, special_hands=True), "declare")
    match = dealt(low, flushes, more_specials=True, special_hands=False)
    for seat in (0, 1):
        match.play(seat, "declare")
    assert match.scores == (12, -12) and "All low" in score_lines(match)[0][1]
    assert moments(match) == [("A special hand!", seat, ()) for seat in (0, 1)]


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        ("2C 5C 9C 2D 4D 7D 9D KD 2H 3H 7H JH KH", 3),
        ("2C 5C 9C 3C 4C 7C JC KC 2H 3H 7H JH KH", 3),
        ("AC 2D 3H 3S 4C 5D 6H 7S TC JD QH KS AD", 4),
        ("QC KD AH AS 2C 3D 4H 5S 2D 3H 4S 5C 6D", 4),
        ("2C 2D 2H 2S 5C 5D 7H 7S 9C 9D JH JS KC", 4),
        ("KC AD 2H 3S 4C 5D 6H 7S 3C 4D 5H 6S 7C", None),
        ("2C 2D 2H 5S 5C 5D 7H 7S 9C 9D JH JS KC", None),
    ],
)
def test_special_hands(hand, points):
    found = special_of(cards(hand), USUAL_SPECIALS)
    assert (found and found[0].points) == points
    assert not found or sorted(sum(found[1], ())) == sorted(cards(hand))


def test_the_dearer_special_is_paid_in_full_and_may_be_declined():
    flushes = "2C 5C 9C 2D 4D 7D 9D KD 2H 3H 7H JH KH"
    pairs = "3C 3D 4C 4H 6C 6D 8C 8D TC TD QC QD AS"
    plain = "2S 3S 5D 6H 6S 7C 8H 9H AC AD AH JC KS"
    assert "doesn't play" in refused(dealt(flushes, pairs, plain), "declare")
    match = dealt(flushes, pairs, plain, special_hands=True)
    assert "no special" in refused(match, "declare", seat=2)
    assert len(match.legal(0)) > 1
    for seat, move in enumerate(("declare", "declare", f"arrange {plain}")):
        match.play(seat, move)
    assert match.scores == (3 - 4, 4 + 4, -3 - 4)


def test_an_arrangement_stays_secret_until_all_are_in():
    views = []
    for rows in (STRONG, "2C 2D 3C 9C 9D 9H 3D TC AC AD AH TD TH"):
        match = dealt(STRONG, WEAK, MODEST)
        match.play(0, f"arrange {rows}")
        views.append(match.view(1))
    assert views[0] == views[1]


def test_two_full_trays_fill_the_third_and_a_drop_swaps():
    view = dealt(STRONG, WEAK, MODEST).view(0)

    def drop(draft, source, held, target):
        draft = selecting(draft, describe(view, draft).zone(source), cards(held))
        return action_at(view, describe(view, draft), target).draft

    draft = drop(Draft(), "hand:0", "AC AD AH 3C 3D", Target("back:0"))
    draft = drop(draft, "hand:0", "9C 9D 9H", Target("front:0"))
    table = describe(view, draft)
    assert render(table.zone("tag:middle:0").prop.detail) == "Full house"
    done = next(action.move for action in table.actions if action.primary)
    assert done == view.round.canonical(parse_move(f"arrange {STRONG}"))
    draft = drop(draft, "back:0", "AC", Target("middle:0", 4))
    tags = [zone.prop for zone in describe(view, draft).zones if zone.prop]
    assert render(tags[2].detail) == "Two pair"
    assert [tag.bad for tag in tags] == [False, True, False]
    assert "Foul" in render(describe(view, draft).prompt)


@pytest.mark.parametrize("payments", [Payments(), Payments(True, True, False)])
def test_the_search_scores_as_the_rules_do(payments):
    rng = Random(3)
    hands = [values(hand) for hand in (STRONG, WEAK, MODEST, REST)]
    for _ in range(8):
        hands.append(Splits(tuple(sorted(rng.sample(DECK, 13))), False).contenders[0].strengths)
    rivals = [Rival(*each, sweeping=0) for each in hands]
    for own in hands:
        mean = sum(payments.duel(own, other).points() for other in hands) / len(hands)
        assert Opposition(rivals, payments).points(own) == pytest.approx(mean)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_opponents_spread_their_pairs_and_keep_a_bonus(level):
    def kinds(hand):
        rest = [str(card) for card in DECK if card not in cards(hand)]
        view = dealt(hand, *(" ".join(rest[at : at + 13]) for at in (0, 13, 26))).view(0)
        move = choose(view, level, Effort(Random(1)))
        return [kind_of(each).name for each in strengths(split(move.cards), False)]

    assert kinds("AC AD KH KS QC QD 2H 3S 5C 7D 8H 9S JD") == ["PAIR"] * 3
    assert kinds("5C 5D 5H 5S 9C 9D 9H 9S KC KD 2H 3S 7C") == ["PAIR", "QUADS", "QUADS"]


@pytest.mark.parametrize(
    ("rows", "more_specials", "blunder"),
    [
        ("8C JC JD AC KD KH KS KC 9H 9S 9C 8D 8H", False, True),
        ("8C 8D 8H 9H 9S 9C JC JD AC KD KH KS KC", False, False),
        ("8C JC AC 9H 9S 9C 8D JD 8H KD KH KS KC", False, True),
        ("8C 8D 8H 9H 9S 9C JC JD AC KD KH KS KC", True, True),
    ],
)
def test_the_detector_sees_a_foul_a_bettered_split_and_a_lost_special(rows, more_specials, blunder):
    # All high is 15. Between two players, the last rows can win at most 6 + 3 + 4.
    rest = [str(card) for card in DECK if card not in cards(rows)]
    view = dealt(rows, " ".join(rest[::3]), more_specials=more_specials).view(0)
    assert (parse_move(f"arrange {rows}") in Misarrangements(view)) == blunder


def test_each_dragon_is_reported():
    match = dealt(*DRAGONS[:3])
    assert moments(match) == [("Dragon", seat, ()) for seat in range(3)]


def test_every_seats_rows_are_stacked_front_above_back():
    arranging, shown = dealt(STRONG, WEAK, MODEST), played(STRONG, WEAK, MODEST)
    for match, seats in ((arranging, [0]), (shown, [0, 1, 2])):
        table = describe(match.view(0), Draft())
        for seat in seats:
            rows = [table.zone(f"{row}:{seat}").row for row in ("front", "middle", "back")]
            assert rows == [0, 1, 2]


def test_an_arrangements_name_gives_its_three_rows():
    view = dealt(STRONG, WEAK, MODEST).view(0)
    name = render(view.name_of(parse_move(f"arrange {STRONG}")))
    assert name == "Front 9♥ 9♦ 9♣, middle 10♥ 10♦ 10♣ 2♦ 2♣, back A♥ A♦ A♣ 3♦ 3♣"


def test_the_review_values_any_arrangement_and_tells_what_it_gave_up():
    view = dealt(STRONG, WEAK, MODEST).view(0)
    wasteful = view.round.canonical(parse_move("arrange 2C 2D 3C 9C 9D 9H 3D TC AC AD AH TD TH"))
    verdict = judge(view, wasteful)
    assert verdict.played.clear and "bonus of 3" in render(verdict.best.reason)


def test_the_hint_declares_a_special_that_would_make_poor_rows():
    flushes = "2C 5C 9C 2D 4D 7D 9D KD 2H 3H 7H JH KH"
    rest = [str(card) for card in DECK if card not in cards(flushes)]
    view = dealt(flushes, " ".join(rest[::3]), " ".join(rest[1::3]), special_hands=True).view(0)
    advice = hint(view)
    assert render(view.name_of(advice.move)) == "Declare: Three flushes, 3 each"
    assert render(advice.reason).startswith("Collects 3 from each player")
