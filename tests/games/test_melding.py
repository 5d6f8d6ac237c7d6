"""The meld solver, the hand that groups itself, and what the whole family shares."""

from random import Random

import pytest

from tablegui.core.gestures import action_at, describe
from tablegui.core.pieces import DECK, cards
from tablegui.core.table import Draft, Target
from tablegui.core.zones import selecting
from tablegui.games.cards.seven_bridge.rules import SEVENS
from tablegui.games.matches import new_match
from tablegui.games.mechanics.melding.bits import bits_of
from tablegui.games.mechanics.melding.meld_table import in_order, meld_table_for
from tests.games.melds import Melding, crowded_hand
from tests.support import dealing, play


def bits(text):
    return bits_of(cards(text))


@pytest.mark.parametrize(("high_aces", "sevens"), [(False, False), (True, False), (False, True)])
def test_best_melds_agree_with_brute_force(high_aces, sevens):
    meld_table, rng = meld_table_for(high_aces, SEVENS if sevens else None), Random(1)
    for _ in range(100):
        hand = crowded_hand(rng, 10)
        expected = Melding(high_aces, sevens).unmelded(hand)
        assert meld_table.unmelded(bits_of(hand)) == expected, hand
        assert meld_table.points(meld_table.arrange(bits_of(hand)).loose) == expected, hand


def test_unmelded_points_agree_with_openspiel():
    utils = pytest.importorskip("pyspiel").gin_rummy.GinRummyUtils(13, 4, 10)
    rng = Random(2)
    for _ in range(200):
        hand = crowded_hand(rng, 10)
        theirs = [utils.card_int(str(card)[0] + str(card)[1].lower()) for card in hand]
        assert meld_table_for().unmelded(bits_of(hand)) == utils.min_deadwood(theirs)


def test_a_card_that_fits_two_melds_goes_where_it_saves_most():
    assert meld_table_for().unmelded(bits("JC JS JD 8S 8H 6D 7D 8D 9D TD")) == 16
    assert meld_table_for().unmelded(bits("8C 8S 8H 6D 7D 8D")) == 0
    assert meld_table_for(high_aces=True).unmelded(bits("AS 2S 3S QS KS")) == 5


def test_laying_off_may_be_worth_breaking_a_meld():
    table = [bits("4H 5H 6H")]
    assert meld_table_for().unmelded(bits("7H 7C 7D 8H"), table) == 8
    assert meld_table_for().unmelded(bits("7H 7C 7D 8H 9H"), table) == 14
    assert meld_table_for().unmelded(bits("3C 3D 3H 2H AH"), table) == 3


def test_the_pack_costs_what_the_rules_say():
    assert meld_table_for().points(bits_of(DECK)) == 4 * (45 + 40)
    assert meld_table_for(lone=SEVENS).points(bits_of(DECK)) == 4 * (45 + 40 + 13)


@pytest.mark.parametrize("run", ["AS 2S 3S", "QS KS AS", "9H TH JH"])
def test_a_run_lies_in_order(run):
    assert in_order(bits(run)) == cards(run)


def groups_shown(view, draft):
    groups = []
    for spot in describe(view, draft).zone("hand:0").spots:
        if spot.gap or not groups:
            groups.append([])
        groups[-1].append(str(spot.piece))
    return [" ".join(group) for group in groups]


def dragged(view, draft, card, onto):
    draft = selecting(draft, describe(view, draft).zone("hand:0"), cards(card))
    table = describe(view, draft)
    position = [str(spot.piece) for spot in table.zone("hand:0").spots].index(onto)
    return action_at(view, table, Target("hand:0", position)).draft


def test_a_hand_groups_itself_and_can_be_regrouped_by_dragging():
    deck = dealing(
        "6D 7D 8D 8S KC 2H KH", "AC 3C 5C 7C 9C JC QD", "AS 3S 5S 7S 9S JS QH", then="8H"
    )
    match = new_match("rummy", 3, seed=1, deck=deck)
    view = match.view(0)
    assert groups_shown(view, Draft()) == ["6D 7D 8D", "2H 8S KC KH"]
    draft = dragged(view, Draft(), "8D", onto="8S")
    assert groups_shown(view, draft) == ["8D 8S", "2H 6D 7D KC KH"]
    play(match, "take")
    draft = dragged(match.view(0), draft, "8H", onto="8D")
    assert groups_shown(match.view(0), draft) == ["8D 8H 8S", "2H 6D 7D KC KH"]
    play(match, "meld 8D 8H 8S")
    assert groups_shown(match.view(0), draft) == ["2H 6D 7D KC KH"]


@pytest.mark.parametrize(
    ("game", "first", "claimant", "idle", "moves"),
    [
        (
            "seven-bridge",
            ["KH 2C 3D 4S 5C 6D 9S", "AC 3C 5D 8S TC QD 9H"],
            "KC KD 2D 4H 6S 8C TD",
            "JC KD 2D 4H 6S 8C TD",
            ["draw", "discard KH", "pass"],
        ),
        (
            "poker-mahjong",
            ["2C 3D 8S 9S", "2D 5D 7S 9H"],
            "AC QD JS TC",
            "AC QD JS 4C",
            ["discard KH", "pass"],
        ),
    ],
)
def test_who_could_claim_a_discard_stays_secret(game, first, claimant, idle, moves):
    views = []
    for hand in (claimant, idle):
        hands = [first[0], hand, first[1]]
        then = "KH" if game == "poker-mahjong" else "AH AS"
        match = new_match(game, 3, seed=1, deck=dealing(*hands, then=then))
        play(match, *moves[:-1])
        asked = match.view(0)
        assert len(match.legal(1)) == (2 if hand == claimant else 1)
        for seat in match.to_act:
            match.play(seat, "pass")
        views.append((asked, match.view(0)))
    assert views[0] == views[1]
