from collections import Counter
from functools import partial
from itertools import combinations, product
from random import Random

import pytest

from tablegui.ai.levels import rate_moves
from tablegui.core.gestures import describe
from tablegui.core.language import render
from tablegui.core.pieces import DECK, card, cards
from tablegui.core.strategy import Effort
from tablegui.core.table import Draft
from tablegui.core.zones import selecting
from tablegui.games.matches import new_match
from tablegui.games.mechanics.climbing.clues import clues_of
from tablegui.games.mechanics.climbing.plays import Kind
from tablegui.games.mechanics.climbing.search import ClimbingKnowledge
from tablegui.search.sampler import Sampler
from tests.games import climbing
from tests.games.climbing import chosen, named, round_of, said_of, set_of
from tests.games.happenings import calls, moments
from tests.support import dealing, legal, play, refused, score_lines

position = partial(climbing.position, "big-two")
classify = partial(climbing.classify, "big-two")
rising = partial(climbing.rising, "big-two")


def test_the_pack_holds_as_many_of_each_play_as_arithmetic_says():
    plays = round_of("big-two").ladder.plays(set_of(DECK), None)
    assert Counter(each.kind for each in plays) == {
        Kind.SINGLE: 52,
        Kind.PAIR: 13 * 6,
        Kind.STRAIGHT: 10 * (4**5 - 4),
        Kind.FULL_HOUSE: 13 * 4 * 12 * 6,
        Kind.FOUR_WITH_CARD: 13 * 48,
        Kind.STRAIGHT_FLUSH: 10 * 4,
    }


def test_the_order_within_each_kind():
    assert rising("3C", "3D", "3H", "3S", "4C", "AS", "2C", "2S")
    assert rising("9D 9H", "9C 9S", "TC TD", "2C 2D")
    assert rising("3C 3D 3H 2C 2S", "4C 4D 4H 5C 5S", "2C 2D 2H 3C 3S")
    assert rising(
        "AS 2S 3S 4S 5C",
        "AC 2C 3C 4C 5D",
        "3C 4C 5C 6D 7C",
        "TS JS QS KS AH",
        "2C 3S 4S 5S 6S",
        "2D 3C 4C 5C 6C",
    )


def test_bombs_beat_everything_and_a_straight_flush_beats_any_four():
    assert rising("2S", "3C 3D 3H 3S 4C", "2C 2D 2H 2S 3C", "AC 2C 3C 4C 5C", "3D 4D 5D 6D 7D")
    assert rising("2C 2D 2H AC AS", "3C 3D 3H 3S AC", "4C 4D 4H 4S 3C")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("JC QD KH AS 2C", "only straights with a 2"),
        ("QD KH AS 2C 3C", "only straights with a 2"),
        ("KH AS 2C 3C 4D", "only straights with a 2"),
        ("9C 9D 9H", "no triples"),
        ("3H 5H 7H 9H JH", "no plain flushes"),
        ("9C 9D 9H 9S", "fifth card"),
        ("9C TC", "one rank"),
        ("9C 9D TC TD", "one card, a pair or five"),
    ],
)
def test_what_is_no_play(text, why):
    assert why in refused(position(text, "6C", "6D"), f"play {text}")


def test_a_full_house_answers_a_straight_only_in_poker_order():
    hands = ("3C 4D 5H 6S 7C 8C", "9C 9D 9H TC TD 4C", "KC KD")
    match = position(*hands)
    play(match, "play 3C 4D 5H 6S 7C")
    assert legal(match) == {"pass"}
    assert "Straight" in refused(match, "play 9C 9D 9H TC TD")
    match = position(*hands, five_cards="poker_order")
    play(match, "play 3C 4D 5H 6S 7C")
    assert legal(match) == {"pass", "play 9C 9D 9H TC TD"}


def test_poker_order_and_triples():
    assert rising(
        "2S 3C 4C 5C 6C",
        "3S 4S 5S 6S 8S",
        "9C JC QC KC AC",
        "3D 4D 5D 7D AD",
        "3C 4C 5C 7C 2C",
        "3C 3D 3H 4C 4D",
        "3C 3D 3H 3S 4C",
        five_cards="poker_order",
    )
    assert rising("3C 3D 3S", "4C 4D 4H", triples=True)


def test_the_holder_of_the_three_of_clubs_leads_with_it():
    match = new_match("big-two", seed=1, deck=["4C", "5C", "3C", "6C", "7C", "8C", "9C"])
    assert match.to_act == (2,)
    assert all("3C" in move for move in legal(match))
    assert "3♣" in refused(match, "play 9C")
    assert "can't pass" in refused(match, "pass")


@pytest.mark.parametrize(("pass_locks", "next_up"), [(True, 2), (False, 1)])
def test_a_pass_lasts_until_the_next_lead(pass_locks, next_up):
    match = position("3C 9C TC", "4C 4D 4H 4S 5C 2S", "5D KD KH", pass_locks=pass_locks)
    play(match, "play 3C", "pass", "play 5D", "play 9C")
    assert match.to_act == (next_up,)
    play(match, *["pass"] * (1 if pass_locks else 2))
    assert legal(match) == {"play TC"}


@pytest.mark.parametrize(
    ("players", "sizes"), [(3, [18, 17, 17]), (5, [11, 11, 10, 10, 10]), (6, [9, 9, 9, 9, 8, 8])]
)
def test_every_card_is_dealt(players, sizes):
    assert [len(hand) for hand in new_match("big-two", players, seed=1).round.hands] == sizes


@pytest.mark.parametrize(("spare", "taker"), [("2S", 1), ("3C", 2)])
def test_the_spare_card_goes_to_the_three_of_clubs_or_else_of_diamonds(spare, taker):
    top = ["4C", "3C" if spare == "2S" else "2S", "3D"]
    deck = [*top, *(str(each) for each in DECK if str(each) not in (*top, spare)), spare]
    match = new_match("big-two", 3, {"spare_card": "three_of_clubs"}, deck=deck)
    assert card(spare) in match.round.hands[taker] and len(match.round.hands[taker]) == 18
    assert match.to_act == (taker,)


@pytest.mark.parametrize(("players", "long"), [(2, 10), (3, 10), (4, 8), (5, 7), (6, 6)])
def test_a_long_hand_pays_double(players, long):
    penalty, low = round_of("big-two", players).tariff.penalty, DECK[4:]
    assert penalty(set_of(low[: long - 1]), 17) == long - 1
    assert penalty(set_of(low[:long]), 17) == 2 * long


def test_the_penalties_are_itemised():
    deck = dealing(
        "3C 4D 5H 6S 7C 9C TC JC QC KC AC AD 2S",
        "4C 5D 6H 7S 8C 2C 3D 3H 9D TD JD QD KD",
        "2D 2H 3S 4H 4S 5C 5S 6C 6D 7D 7H 8D 8H",
        "8S 9H 9S TH TS JH JS QH QS KH KS AH AS",
    )
    match = new_match("big-two", deck=deck)
    play(match, "play 3C 4D 5H 6S 7C", "play 4C 5D 6H 7S 8C", "pass", "pass")
    play(match, "play 9C TC JC QC KC", "pass", "play AC AD", *["pass"] * 3, "play 2S")
    assert match.results == ((292, -32, -208, -52),)
    assert (1, "8 cards × 2 for 8 or more × 2 for a two", -32) in score_lines(match)


@pytest.mark.parametrize("rules", [{}, {"triples": True, "five_cards": "poker_order"}])
@pytest.mark.parametrize("led", ["", "5S", "4C 4S", "3S 4C 5S 6S 7C", "4C 4S 4D 7C 7D"])
def test_the_list_of_plays_misses_nothing(rules, led):
    hand = "3H 4H 5H 6H 7H 9C 9D 9H 9S AC 2C 2D"
    match = (
        position(f"{led} KS", hand, "KD", **rules) if led else position(hand, "KS", "KD", **rules)
    )
    play(match, *([f"play {led}"] if led else []))
    listed, found = climbing.listed_and_found(match)
    assert listed == found and listed


def test_a_plan_uses_every_card_once():
    lumps = ["3C 3D 3H 3S", "4C 4D 4H 4S", "6C 6D 6H", "7C 7D 7H", "9C 9D", "JC", "2C 2D 2H"]
    for triples, count in product((False, True), range(1, 5)):
        ladder = round_of("big-two", triples=triples).ladder
        for some in combinations(lumps, count):
            hand = set_of(cards(" ".join(some)))
            plan = ladder.plan(hand)
            assert sum(each.cards for each in plan.plays) == hand, some


@pytest.mark.parametrize(
    ("text", "english", "chinese"),
    [
        ("3C 3D", "Pair of 3s", "一對 3"),
        ("9C 9D 9H 4C 4S", "Full house of 9s", "9 葫蘆"),
        ("AC 2D 3H 4C 5S", "Straight A-2-3-4-5", "A2345 順子"),
        ("2D 3H 4C 5S 6S", "Straight 2-3-4-5-6", "23456 順子"),
        ("TD JH QC KS AS", "Straight 10-J-Q-K-A", "10JQKA 順子"),
    ],
)
@pytest.mark.parametrize("straights", ["taiwan", "hong_kong"])
def test_plays_are_named(text, english, chinese, straights):
    assert named("big-two", text, straights=straights) == english
    assert named("big-two", text, "zh_TW", straights=straights) == chinese


def press_next(view, draft):
    return next(action.draft for action in describe(view, draft).actions if action.key == "N")


def test_one_press_cycles_through_the_answers_those_that_break_nothing_first():
    match = position("4C 4D KS", "5C 5D 6H 7S 8C 9C JC JD QC QD 3C", "KD KH")
    play(match, "play 4C 4D")
    draft, offered = Draft(), []
    for _ in range(4):
        draft = press_next(match.view(1), draft)
        offered.append(draft.cards())
    assert offered == [cards("JC JD"), cards("QC QD"), cards("5C 5D"), cards("JC JD")]


def test_one_press_completes_a_selection_and_names_it():
    view = position("3C 5C 6H 7S 8C 9C JC", "KD KH", "AD AH").view(0)
    draft = selecting(Draft(), describe(view, Draft()).zone("hand:0"), cards("6H 8C"))
    assert render(describe(view, press_next(view, draft)).prompt).startswith("Straight 5-6-7-8-9")


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
class TestNoBlunder:
    def test_a_bomb_is_not_broken_to_answer_a_single(self, level):
        match = position(
            "8C 3C 3D 4H 5S 7H TD JD",
            "9C 9D 9H 9S 3H 4C 4D 6C 7D 5C",
            "KC KD QC QD 6D 6H AC",
        )
        play(match, "play 8C")
        assert chosen(match, level).count("9") in (0, 4)

    def test_a_player_with_one_card_is_not_led_a_low_single(self, level):
        assert chosen(position("3C 8C 8D KS", "9C", "4C 4D 5H 6S"), level) != "play 3C"

    def test_a_player_with_one_card_is_blocked(self, level):
        match = position("3C 4C 4D 7H 7S", "5C 6D 9H 2S", "KC")
        play(match, "play 3C")
        assert chosen(match, level) == "play 2S"

    def test_the_last_play_is_made_whole(self, level):
        assert chosen(position("2C 2D", "4C 4D 5H", "6C 6D 7H"), level) == "play 2C 2D"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_sure_win_is_taken(level):
    match = position("3C 2S", "4C 2H", "6C 2D")
    assert chosen(match, level) == "play 2S"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_pair_is_split_for_a_sure_win(level):
    match = position("TC 3C 3D 4H 5S", "JD AH AS", "6C 6D 7H KS", "8C 8D 9H QS")
    play(match, "play TC")
    assert chosen(match, level) in ("play AH", "play AS")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_straight_is_broken_to_keep_the_lead_from_a_player_with_one_card(level):
    match = position("5C 5D 4S", "3D 6H 7C 8D 9C 9S TH JS QD", "3H 4C 6C KS")
    play(match, "play 5C 5D")
    assert chosen(match, level) == "play 9C 9S"


def test_hard_weighs_no_single_that_breaks_a_bomb():
    match = position("8C 3C 3D 4H 5S 7H", "9C 9D 9H 9S 3H 4C JD", "KC KD QC QD 6D 6H AC")
    play(match, "play 8C")
    weighed = set(map(str, ClimbingKnowledge(match.view(1).round, 1).contenders()))
    assert "play JD" in weighed and "play 9C" not in weighed


def test_a_pass_on_a_low_pair_suggests_holding_no_pair():
    """The two rivals share 7 7 and eight odd cards. One has passed, and the other is yet to act."""
    match = position("4C 4D 2S AS", "3C 5D 8H JS AC", "7C 7D 6H TS QD")
    play(match, "play 4C 4D", "pass")
    sampler, sevens = Sampler(clues_of(match.view(0).round), Random(1)), set_of(cards("7C 7D"))
    deals = [sampler.deal() for _ in range(500)]
    passer, other = (sum(sum(deal[seat]) & sevens == sevens for deal in deals) for seat in (1, 2))
    # Blind dealing would give each of them the pair as often.
    assert 3 * passer < other


def test_ratings_are_plain_points():
    match = position("3C 2S", "4C 2H", "6C 7D")
    best = rate_moves(match.view(0), Effort(Random(1), share=0.2))[0]
    # 2♠ then 3♣ collects 2 × 2 × 2 and 2 × 2 from hands that never played, which average −6.
    assert (str(best.move), best.value) == ("play 2S", 12 + 6)


def test_normal_spends_no_bomb_on_the_opening_lead():
    match = position("3C 7C 7D 7H 7S 9C 9D JH KS", "4C 4D 5H 6S AC AD", "5C 6D 8H 9S JC 2D")
    match.round.opening_card = set_of(cards("3C"))
    assert chosen(match, "normal") == "play 3C"


def test_reasons_are_true_of_the_position():
    match = position("4C 4D KS 3D", "5C 5D 6H 7S 8C 9C AC AD 3C", "KD KH QC")
    play(match, "play 4C 4D")
    assert "Nobody can beat it, so the lead is yours" in said_of(match, "play AC AD")
    assert "It breaks up your straight" in said_of(match, "play 5C 5D")
    assert "saves your best cards" in said_of(match, "pass")[-1]


def test_a_lone_seven_does_not_break_up_four_aces():
    match = position("4C 4D KS 3D 5S", "7C 9D JH AC AD AH AS", "KD KH QC 5D")
    play(match, "play 4C")
    assert not any("breaks up" in words for words in said_of(match, "play 7C"))
    assert "It breaks up your bomb" in said_of(match, "play AC")
    assert said_of(match, "pass") == []


def test_a_bomb_is_reported_against_the_play_that_it_crushes():
    match = position("2S 5C 6C", "3C 3D 3H 3S 4C 9D", "7C 8C")
    assert moments(match, "play 2S", "play 3C 3D 3H 3S 4C") == [("Four of a kind", 1, 0)]


def test_plays_are_called_by_name_and_the_last_card_is_announced():
    match = position("5C 5D 6C 7D", "9C 9D KS", "7C 8C")
    assert calls(match, "play 5C 5D", "play 9C 9D", "pass") == [
        (0, "Pair of 5s"),
        (1, "Pair of 9s. One card left!"),
        (2, "Pass"),
    ]


@pytest.mark.parametrize(
    ("own", "other", "settled"),
    [
        ("2S 2H AS", "3C 4D 5H 6S 7C", True),
        ("2S 2H AS", "3C 4D 2C", False),
        ("2S 2H AS", "3C 3D 3H 3S 4C", False),
    ],
)
def test_nothing_is_at_stake_once_no_lead_can_be_beaten(own, other, settled):
    match = position(own, other, "9C")
    assert match.view(0).round.nothing_at_stake(0) == settled
