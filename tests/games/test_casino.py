from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tablegui.ai.levels import choose, searcher_of
from tablegui.core.gestures import describe
from tablegui.core.language import render
from tablegui.core.pieces import DECK, SPADES, cards
from tablegui.core.strategy import Effort
from tablegui.core.table import Draft, Pick
from tablegui.games.cards.casino.groups import gather
from tablegui.games.matches import new_match
from tablegui.games.mechanics.card_bits import bits_of
from tablegui.search.sampler import Sampler
from tests.games.tricks_support import chosen, lay_out, moments
from tests.support import dealing, legal, play, play_on, positions, refused

FACES = ("KC KD KH KS QC QD", "JC JD JH JS QH QS")


def rigged(first, second, table, **rules):
    """Two hands, filled up with face cards."""
    hands = [
        " ".join((hand.split() + faces.split())[:6])
        for hand, faces in zip((first, second), FACES, strict=True)
    ]
    return new_match("casino", 2, rules, seed=1, deck=dealing(*hands, then=table))


@pytest.mark.parametrize(("players", "each"), [(2, 6), (3, 4), (4, 3)])
def test_four_deals_and_the_points_of_a_hand(players, each):
    for seed in range(8):
        match = new_match("casino", players, seed=seed)
        round = match.round
        assert [len(hand) for hand in round.hands] == [each] * players and len(round.table) == 4
        assert len(list(positions(match, rounds=1))) == 48
        counts = [len(pile) for pile in round.won]
        spades = [sum(card.suit == SPADES for card in pile) for pile in round.won]
        expected = [
            sum({"TD": 2, "2S": 1}.get(str(card), card.number == 1) for card in pile)
            for pile in round.won
        ]
        for tally, points in ((counts, 3), (spades, 1)):
            if tally.count(max(tally)) == 1:
                expected[tally.index(max(tally))] += points
        assert sum(counts) == 52 and list(match.results[0]) == expected
        assert sum(expected) in (11, 10, 8, 7)


def test_an_eight_takes_every_group_or_those_chosen():
    match = rigged("8H", "6S", "3C 5D 2H 8C")
    play(match, "play KC", "play 6S")
    assert len({move for move in legal(match) if move.startswith("play 8H")}) == 7
    assert "groups of 8" in refused(match, "play 8H takes 3C 2H")
    assert "trailed" in refused(match, "play 8H")
    play(match, "play 8h takes 8C 6S 2H 5D 3C")
    assert len(match.round.won[0]) == 6


def test_groups_agree_with_trying_every_split():
    def can_split(numbers, value):
        if not numbers:
            return True
        groups = (g for size in range(1, 6) for g in combinations(numbers, size) if sum(g) == value)
        return any(
            can_split(list((Counter(numbers) - Counter(g)).elements()), value) for g in groups
        )

    rng = Random(1)
    for _ in range(60):
        lying, value = rng.sample(DECK[:24], 6), rng.randint(4, 10)
        choices = (each for size in range(1, 7) for each in combinations(lying, size))
        expected = {bits_of(each) for each in choices if can_split([c.number for c in each], value)}
        assert set(gather(bits_of(lying), value)) == expected


def test_a_face_card_takes_all_of_its_rank_and_makes_no_sums():
    match = rigged("QC 2C 3C", "2D 3D", "QH QS TC 2H")
    assert {move for move in legal(match) if "QC" in move} == {"play QC takes QH QS"}
    assert "all the cards" in refused(match, "play QC takes QH")
    assert "all the cards" in refused(match, "play QC takes TC 2H")


def test_building_needs_the_number_in_hand_and_must_be_captured_next():
    match = rigged("3H 8H", "2C 6C", "5D 4C 4D TS")
    assert "keep a card worth 7" in refused(match, "build 7 3H with 4C")
    assert "build 8 3H with 4C 4D 5D" in legal(match)
    play(match, "build 8 3H with 5D")
    assert "While a build stands" in refused(match, "build 6 2C with 4C")
    play(match, "play JC")
    assert legal(match) == {"play 8H takes 3H 5D", "play 8H takes 3H 4C 4D 5D"}
    assert "must capture" in refused(match, "play 8H takes 4C 4D")


def test_a_card_that_could_capture_may_be_a_group_of_a_build():
    match = rigged("8H 8S", "2C", "8D 4C 9D TS")
    assert {"play 8H takes 8D", "build 8 8H with 8D"} <= legal(match)
    assert not any("build" in move for move in legal(rigged("8H", "2C", "8D 4C 9D TS")))


def test_anyone_may_take_a_build_but_never_as_part_of_a_sum():
    match = rigged("3H 8H", "8C TC 5C", "5D 2C 9D 9S")
    play(match, "build 8 3H with 5D")
    assert "whole" in refused(match, "play TC takes 3H 5D 2C")
    assert "whole" in refused(match, "play 5C takes 5D")
    assert "trailed" in refused(match, "play 8C")
    play(match, "play 8C takes 3H 5D")
    assert "play KC" in legal(match)


def test_raising_passes_the_duty():
    match = rigged("3H 8H", "AC 9C", "5D 7C 7D TS")
    play(match, "build 8 3H with 5D")
    play(match, "raise 9 AC", "play KC")
    assert legal(match) == {"play 9C takes 3H 5D AC"}


def test_loose_cards_join_a_raise_only_as_further_groups():
    match = rigged("3H 8H AD 9D", "AC 9C", "5D 7C 2D TS")
    play(match, "build 8 3H with 5D")
    assert {move for move in legal(match) if "raise" in move} == {"raise 9 AC with 2D 7C"}
    assert "groups of 9" in refused(match, "raise 9 AC with 2D")
    play(match, "raise 9 AC with 2D 7C")
    assert "play 9D takes 2D 3H 5D 7C AC" in legal(match)


@pytest.mark.parametrize(
    ("second", "build", "reason"),
    [
        ("AC 9C 7S", "build 8 3H with 5D", "can't capture"),
        ("AC 9C 8S", "build 8 3H with 5D", "can't capture"),
        ("AC 9C", "build 8 3H with 5D 8D", "several groups"),
        ("AC", "build 8 3H with 5D", "keep a card worth 9"),
    ],
)
def test_when_a_build_may_not_be_raised(second, build, reason):
    match = rigged("3H 8H", second, "5D 7C 8D TS")
    play(match, build)
    assert reason in refused(match, "raise 9 AC")


@pytest.mark.parametrize("sweeps", [False, True])
def test_clearing_the_table_scores_only_with_sweeps(sweeps):
    match = rigged("8H", "2C", "3C 5D 2H 6S", sweeps=sweeps)
    play(match, "play 8H takes 3C 5D 2H 6S")
    assert match.round.sweeps == [sweeps, 0]


def test_the_last_to_capture_takes_the_leftovers_which_is_no_sweep():
    match = play_on(new_match("casino", 2, {"sweeps": True}, seed=4), most=46)
    round = match.round
    round.hands[0].fill(cards("2C"))
    round.hands[1].fill(cards("KC"))
    round.table.fill(cards("2D 9S"))
    round.places, round.claim = dict(zip(round.table, range(2), strict=True)), None
    sweeps = round.sweeps.copy()
    play(match, "play 2C takes 2D", "play KC")
    assert round.won[0].pieces[-2:] == list(cards("9S KC")) and round.sweeps == sweeps


def test_the_match_ends_at_21_and_the_highest_total_wins():
    match = play_on(new_match("casino", 2, seed=3), rounds=99)
    before = [total - last for total, last in zip(match.scores, match.results[-1], strict=True)]
    assert max(before) < 21 <= max(match.scores) == match.scores[match.winners[0]]


def test_the_table_shows_the_running_sum_and_offers_the_build():
    view = rigged("AH 8H", "2C", "3C 4D TH TS").view(0)
    picks = [Pick("hand:0", 0, *cards("AH")), *(Pick("table", 0, c) for c in cards("3C 4D"))]
    table = describe(view, Draft(tuple(picks)))
    assert "3 + 4 = 7" in render(table.prompt)
    assert [str(each.move) for each in table.actions if each.primary] == ["build 8 AH with 3C 4D"]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_opponents_take_the_points_and_do_not_trail_them(level):
    effort = Effort(Random(1), share=0.3)
    assert "TD" in str(choose(rigged("TC 9H", "2C", "TD 9D 8C 8S").view(0), level, effort))
    trailed = choose(rigged("TD AS", "2C", "8D 8C 7D 7S").view(0), level, effort).card
    assert trailed not in cards("TD AS")


def test_a_builder_is_always_dealt_the_card_that_takes_its_build():
    match = rigged("3H 8H", "2C", "5D 4C 9D TS")
    play(match, "build 8 3H with 5D")
    knowledge, rng = searcher_of(match.view(1)), Random(1)
    sampler = Sampler(knowledge.clues(), rng)
    for _ in range(30):
        hand = knowledge.position(sampler.deal(), rng).hands[0]
        assert hand.bit_count() == 5 and hand & bits_of(cards("8C 8D 8H 8S"))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_face_card_that_is_sure_to_capture_is_kept_for_the_leftovers(level):
    match = new_match("casino", 2, seed=1)
    round = lay_out(match, "4C", "KS 3C", turn=1)
    round.move(cards("KC 4D TD"), round.won[0], round.table)
    round.places = {card: place for place, card in enumerate(round.table)}
    assert chosen(match, level) == "play 3C"


def test_one_button_selects_the_cards_of_a_build():
    view = rigged("AH 8H", "2C", "3C 4D TH TS").view(0)
    table = describe(view, Draft((Pick("hand:0", 0, *cards("AH")),)))
    offer = next(each for each in table.actions if each.label and each.draft)
    built = [str(each.move) for each in describe(view, offer.draft).actions if each.primary]
    assert (render(offer.label), built) == ("Build 8…", ["build 8 AH with 3C 4D"])


@pytest.mark.parametrize(("hand", "offered"), [("AH 5H", True), ("AH 2H", False)])
def test_the_prompt_offers_to_build_only_when_a_build_is_legal(hand, offered):
    view = rigged(hand, "2C", "4D 9C TH TS").view(0)
    assert ("build" in render(describe(view, Draft()).prompt)) == offered


def test_a_build_taken_by_another_is_reported_as_stolen_from_its_builder():
    match = rigged("6S TH", "TC", "4C 2H 3H 9D")
    play(match, "build 10 6S with 4C", "play TC takes 4C 6S")
    assert moments(match) == [("Stolen!", 1, (0,))]


def test_the_ten_of_diamonds_is_a_moment():
    match = rigged("TH", "TC", "TD 2H 3H 9D")
    play(match, "play TH takes TD")
    assert moments(match) == [("Big Casino!", 0, ())]


def test_six_cards_at_once_are_a_big_haul():
    match = rigged("TH", "TC", "")
    match.round.table.fill(cards("AC 9C 2C 8C 3C 7C"))
    match.round.places = {card: place for place, card in enumerate(match.round.table)}
    play(match, "play TH takes AC 9C 2C 8C 3C 7C")
    assert moments(match) == [("A big haul", 0, ())]


def test_all_eleven_points_are_a_sweep():
    match = rigged("TH", "TC", "", target=11)
    lay_out(match, "KC", "")
    play(match, "play KC")
    assert moments(match) == [("All eleven", 0, (1,))]


def test_the_end_shows_only_what_each_seat_captured():
    match = play_on(new_match("casino", 2, {"target": 1}, seed=1))
    assert [zone.id for zone in describe(match.view(0), Draft()).zones if zone.spots] == [
        "won:0",
        "won:1",
    ]
