from random import Random

import pytest

from tablegui import suggest
from tablegui.core.language import render
from tablegui.core.pieces import DECK, card, cards
from tablegui.core.table import Draft
from tablegui.games.cards.sevens.strategy import SevensKnowledge
from tablegui.games.matches import new_match
from tablegui.games.mechanics.card_bits import bits_of
from tests.games.happenings import moments
from tests.support import dealing, legal, play, play_on, refused, score_lines


def position(layout, *hands, down=(), **rules):
    """Seat 0 is to move."""
    match = new_match("sevens", len(hands), {"hands": 1, **rules}, seed=1)
    round = match.round
    round.layout.fill(cards(layout))
    for pile, held in [
        *zip(round.hands, hands, strict=True),
        *zip(round.face_down, down, strict=False),
    ]:
        pile.fill(cards(held))
    round.turn = 0
    return match


@pytest.mark.parametrize(
    ("players", "laid", "each"),
    [(3, "7C", 17), (4, "", 13), (5, "7C 7D", 10), (6, "7C 7D 7H 7S", 8), (7, "7C 7D 7H", 7)],
)
def test_sevens_are_laid_out_to_make_the_deal_even(players, laid, each):
    match = new_match("sevens", players, seed=2)
    assert tuple(match.round.layout) == cards(laid)
    assert {len(hand) for hand in match.round.hands} == {each}


def test_the_holder_of_the_seven_of_spades_must_start_with_it():
    match = new_match("sevens", 3, seed=1, deck=dealing("2C 3C", "7S 8C", "4C 5C"))
    assert match.to_act == (1,) and legal(match) == {"play 7S"}
    assert "goes first" in refused(match, "play 8C")


def test_the_eldest_starts_when_the_seven_of_spades_is_laid_out():
    match = new_match("sevens", 6, seed=1, deck=["8D"])
    assert match.to_act == (0,) and "play 8D" in legal(match)


def test_rows_grow_one_card_at_a_time_and_never_turn_the_corner():
    match = position("7S 8S 9S TS JS QS KS", "AS 6S 5S 7H 8D", "2C", "3C")
    assert legal(match) == {"play 6S", "play 7H"}
    assert "must play" in refused(match, "discard AS")
    assert "seven" in refused(match, "play 8D")


def test_a_face_down_card_is_hidden_from_the_others():
    match = position("7S", "AS KH", "2C 4C", "3C 5C")
    assert legal(match) == {"discard AS", "discard KH"}
    play(match, "discard KH")
    assert match.view(0).round.face_down[0].top == card("KH")
    assert match.view(1).round.face_down[0].top.hidden


def test_the_penalty_doubles_for_each_clean_player():
    match = position("7S", "3C", "8S", "6S", down=["KH"])
    play(match, "discard 3C", "play 8S", "play 6S")
    assert match.results == ((64, 0, 0),)
    assert score_lines(match)[0] == (0, "(13 + 3) × 4 for 2 clean players", 64)


@pytest.mark.parametrize(
    ("rules", "line", "penalty"),
    [
        ({"doubling": False}, "Face down: 13 + 1", 14),
        ({"count": "cards"}, "2 cards × 4 for 2 clean players", 8),
        ({"ace": "high"}, "(14 + 13) × 4 for 2 clean players", 108),
    ],
)
def test_other_ways_to_count(rules, line, penalty):
    match = position("7S", "AC", "8S", "6S", down=["KH"], **rules)
    play(match, "discard AC", "play 8S", "play 6S")
    assert score_lines(match)[0] == (0, line, penalty)


@pytest.mark.parametrize(("suit", "first"), [("hearts", 1), ("diamonds", 2), ("clubs", 0)])
def test_another_seven_starts_unless_it_is_laid_out(suit, first):
    deck = dealing("7S", "7H", "7D")
    match = new_match("sevens", 3, {"first_seven": suit}, seed=1, deck=deck)
    assert match.to_act == (first,)
    assert ("play 7S" in legal(match)) if suit == "clubs" else len(legal(match)) == 1


@pytest.mark.parametrize(("ace", "fits"), [("low", "play AH"), ("high", "play AS")])
def test_a_high_ace_follows_the_king_and_not_the_two(ace, fits):
    layout = "7S 8S 9S TS JS QS KS 7H 6H 5H 4H 3H 2H"
    assert legal(position(layout, "AS AH", "2C", "3C", ace=ace)) == {fits}


@pytest.mark.parametrize(
    ("ace", "layout", "end"),
    [
        ("low", "7S 8S 9S TS JS QS", "KS"),
        ("low", "7S 6S 5S 4S 3S 2S", "AS"),
        ("high", "7S 8S 9S TS JS QS KS", "AS"),
        ("high", "7S 6S 5S 4S 3S", "2S"),
    ],
)
def test_either_end_closes_its_suit(ace, layout, end):
    waiting = "6S" if "8S" in layout else "8S"
    match = position(layout, f"{end} 2C", f"{waiting} 3C", "4C 5C", ace=ace, closing=True)
    assert moments(match, f"play {end}") == [("Suit closed!", 0)]
    assert legal(match) == {f"discard {waiting}", "discard 3C"}
    assert "closed" in refused(match, f"play {waiting}")


@pytest.mark.parametrize(("all_down", "scores"), [(False, (362, 0, 4)), (True, (0, 0, 8))])
def test_a_player_with_every_card_down_pays_nothing_and_counts_as_clean(all_down, scores):
    # Seventeen cards with the 8, worth 181.
    down = "KC KD KH KS QC QD QH QS JC JD JH TC TD TH 9C AC"
    match = position("7S", "8D", "8S", "2C", down=[down], all_down=all_down)
    play(match, "discard 8D", "play 8S", "discard 2C")
    assert match.results == (scores,)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_opponents_bury_the_one_card_that_could_spoil_all_face_down(level):
    down = "8C 9C TC JC QC KC 8D 9D TD JD QD KD 6C 5C"
    match = position("7S 7C 7D", "9S TS 4C", "8S 6S 5S", "6D 5D 4D", down=[down], all_down=True)
    # The others have laid the rest of their cards, and hold these.
    match.round.pack = tuple(each for pile in match.round.piles() for each in pile)
    assert str(suggest(match.view(0), level, seed=1)) == "discard 9S"


def test_normal_keeps_a_king_that_would_close_the_suit_on_its_own_cards():
    layout = "7S 8S 9S TS JS QS 7H 6H 5H"
    match = position(layout, "KS 5S 4S 3S 4H", "2C", "4C", closing=True)
    assert str(SevensKnowledge(match.round, 0).contenders()[0]) == "play 4H"


def test_with_nobody_clean_the_smallest_plain_penalty_wins():
    match = position("7S", "AC", "QC", "JD")
    play(match, "discard AC", "discard QC", "discard JD")
    assert match.results == ((1, 12, 11),) and match.winners == (0,)


@pytest.mark.parametrize(
    ("layout", "hand", "down", "move"),
    [
        # Its own king waits behind the club; the spade would only help the others.
        ("7S 7C", "8S 8C QC KC", "", "play 8C"),
        ("7S", "7H 7D KD AD", "", "play 7D"),
        # The king is lost already, so it costs nothing more.
        ("7S 7H 6H 5H", "KD 3H 2S", "QD", "discard KD"),
        # The 3 would take the 2 and the ace with it.
        ("7S 7H", "3H 2H AH", "", "discard AH"),
    ],
)
def test_rules_of_thumb(layout, hand, down, move):
    match = position(layout, hand, "2C", "4C", down=[down])
    assert str(SevensKnowledge(match.round, 0).contenders()[0]) == move


def test_guessed_deals_give_no_stuck_player_a_card_that_fitted():
    match = play_on(new_match("sevens", seed=3), "normal", most=40)
    round = match.view(0).round
    stuck = [turn for turn in round.history if turn.seat and not turn.played]
    assert stuck
    knowledge, rng = SevensKnowledge(round, 0), Random(1)
    sampler = knowledge.sampler(rng)
    for _ in range(30):
        guess = knowledge.position(sampler.deal(), rng)
        hands, down = guess.hands, guess.down
        assert sum(hands) + sum(down) + bits_of(round.layout) == bits_of(DECK)
        assert not any(hands[turn.seat] & turn.openings for turn in stuck)


@pytest.mark.parametrize(("hand", "mentioned"), [("8S 7H", True), ("8S 2H", False)])
def test_the_prompt_speaks_of_a_seven_only_to_one_who_holds_it(hand, mentioned):
    match = position("7S", hand, "2C", "3C")
    prompt = match.definition.table(match.view(0), Draft()).prompt
    assert ("seven" in render(prompt)) == mentioned


def test_a_card_held_back_for_five_turns_is_a_moment_against_those_who_went_face_down():
    match = position("7S", "6S 8S 9S TS JS QS 2C", "2D 3D 4D 5D 6D 8D 9D", "2H 3H 4H 5H 6H 8H 9H")
    for own, rank in zip("89TJQ", "23456", strict=True):
        assert moments(match, f"play {own}S", f"discard {rank}D", f"discard {rank}H") == []
    assert moments(match, "play 6S") == [("Held it back!", 0, 1, 2)]


def test_the_showing_reports_a_clean_hand_or_else_a_heavy_one():
    moves = ("play 8S", "discard KD", "discard 2H")
    assert moments(position("7S", "8S", "KD", "2H"), *moves) == [("Grand win", 0)]
    match = position("7S", "8S", "KD", "2H", down=("AC", "KC KH QH"))
    assert moments(match, *moves) == [("Buried!", 1)]


@pytest.mark.parametrize(
    ("hand", "settled"),
    [("QS KS 2S", True), ("QS 2S", False), ("QS KS 2H", False), ("QS KS 6S", False)],
)
def test_nothing_is_at_stake_once_no_card_frees_or_waits_for_anothers(hand, settled):
    match = position("7S 8S 9S TS JS", hand, "3D 4D", "3H 4H", down=("4S",))
    assert match.view(0).round.nothing_at_stake(0) == settled
