from random import Random

import pytest

from tablegui.ai.advice import hint
from tablegui.ai.levels import searcher_of
from tablegui.ai.reasons import reason
from tablegui.core.language import render
from tablegui.core.moves import make_set
from tablegui.core.pieces import cards
from tablegui.games.matches import new_match
from tablegui.games.mechanics.tricks.holdings import PACKED, card_of
from tablegui.games.mechanics.tricks.round import Trick
from tests.games.tricks_support import award, chosen, lay_out, moments
from tests.support import dealing, legal, play, play_on, refused

HEARTS = "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH"
SUIT_EACH = dealing(*(HEARTS.replace("H", suit) for suit in "CDHS"))


def position(*hands, turn=0, first_trick=False, **rules):
    match = new_match("hearts", rules=rules, seed=1)
    round = lay_out(match, *hands, turn=turn)
    round.passing = False
    round.history = () if first_trick else (Trick((), turn),)
    return match


def test_cards_go_left_right_across_and_then_nowhere():
    match = new_match("hearts", rules={"target": 1000}, seed=2)
    for number, receiver in enumerate((1, 3, 2, None, 1)):
        play_on(match, rounds=number)
        assert len(match.to_act) == (4 if receiver else 1)
        if receiver:
            gifts = [match.legal(seat)[0] for seat in range(4)]
            play(match, *gifts)
            assert set(gifts[0].cards) <= set(match.view(0).round.hands[receiver])
        assert legal(match) == {"play 2C"}


@pytest.mark.parametrize("number", [1, 3])
def test_cards_may_always_go_to_the_next_seat(number):
    match = new_match("hearts", rules={"passing": "left", "target": 1000}, seed=2)
    gifts = [play_on(match, rounds=number).legal(seat)[0] for seat in range(4)]
    play(match, *gifts)
    assert set(gifts[0].cards) <= set(match.round.hands[1])


def test_there_may_be_no_pass():
    match = new_match("hearts", rules={"passing": "none"}, deck=SUIT_EACH)
    assert legal(match) == {"play 2C"}
    assert "No cards are passed" in refused(match, "give 2C 3C 4C")


def test_a_pass_is_three_cards_and_stays_secret_until_all_are_in():
    match = new_match("hearts", deck=SUIT_EACH)
    assert "three cards" in refused(match, "give 2C 3C")
    play(match, "give 2C 3C 4C")
    assert not set(cards("2C 3C 4C")) & {c for p in match.view(1).round.piles() for c in p}
    assert match.to_act == (1, 2, 3)


def test_a_void_on_the_first_trick_allows_no_points():
    match = position("2C 3C 4C 5C", "QS 5H 3D 9H", "6C 7C 8C 9C", "2H 3H 4H 6H", first_trick=True)
    assert "must be 2♣" in refused(match, "play 3C")
    play(match, "play 2C")
    assert legal(match) == {"play 3D"}
    play(match, "play 3D", "play 6C")
    assert len(legal(match)) == 4


def test_suit_must_be_followed():
    match = position("2C 3C", "4C 5H", "6C 7C", "8C 9C")
    play(match, "play 2C")
    assert "still hold a club" in refused(match, "play 5H")


@pytest.mark.parametrize("must_break", [False, True])
def test_leading_hearts(must_break):
    match = position("AC 2H 3C", "4H 5H 2D", "6C 7C 3D", "8C 9C 4D", break_hearts=must_break)
    assert ("play 2H" in legal(match)) != must_break
    play(match, "play AC", "play 4H", "play 6C", "play 8C")
    assert "play 2H" in legal(match)


def test_a_hand_of_hearts_may_lead_one_unbroken():
    assert legal(position("2H", "2C", "3C", "4C", break_hearts=True)) == {"play 2H"}


def last_trick(taken, others="", **rules):
    match = position("AC", "2C", "3C", "4C", **rules)
    award(match.round, 0, taken)
    award(match.round, 1, others)
    play(match, "play AC", "play 2C", "play 3C", "play 4C")
    return match


def test_three_hearts_and_the_queen_are_sixteen_and_no_moon():
    assert last_trick(HEARTS[:8] + " QS", HEARTS[9:]).results == ((16, 10, 0, 0),)
    assert last_trick(HEARTS, "QS").results == ((13, 13, 0, 0),)


@pytest.mark.parametrize(
    ("moon", "scores"), [("self", (-26, 0, 0, 0)), ("others", (0, 26, 26, 26))]
)
def test_the_moon(moon, scores):
    assert last_trick(HEARTS + " QS", moon=moon).results == (scores,)


@pytest.mark.parametrize(
    ("taken", "others", "moon", "scores"),
    [
        (f"{HEARTS} JD", "QS", "self", (3, 13, 0, 0)),
        (f"{HEARTS} QS JD", "", "self", (-36, 0, 0, 0)),
        (f"{HEARTS} QS", "JD", "self", (-26, -10, 0, 0)),
        (f"{HEARTS} QS", "JD", "others", (0, 16, 26, 26)),
    ],
)
def test_the_jack_of_diamonds_takes_ten_off_and_is_no_part_of_the_moon(taken, others, moon, scores):
    assert last_trick(taken, others, moon=moon, omnibus=True).results == (scores,)


def test_the_jack_of_diamonds_may_fall_on_the_first_trick():
    match = position("2C 2D", "JD QS", "3C 4D", "4C 5D", first_trick=True, omnibus=True)
    play(match, "play 2C", "play JD", "play 3C", "play 4C")
    assert moments(match) == [("Jack of diamonds", 3, (1,))]


@pytest.mark.parametrize(
    ("target", "reach_ends", "over"), [(13, False, False), (12, False, True), (13, True, True)]
)
def test_exactly_the_target_plays_on(target, reach_ends, over):
    match = last_trick(HEARTS, "QS", target=target, reach_ends=reach_ends)
    assert match.winners == ((2, 3) if over else ())


def with_no_moon(*hands, **rules):
    match = position(*hands, **rules)
    gone = [card for card in HEARTS.split() if card not in " ".join(hands)]
    award(match.round, 0, " ".join(gone[::2]))
    award(match.round, 2, " ".join(gone[1::2]))
    return match


@pytest.mark.parametrize("level", ["normal", "hard"])
class TestOpponents:
    def test_drop_the_queen_under_the_king(self, level):
        match = with_no_moon("KS 2D 3D", "QS 4S 5D", "5S 6D 7D", "6S 8D 9D")
        play(match, "play KS")
        assert chosen(match, level) == "play QS"

    def test_never_win_with_their_own_queen(self, level):
        match = with_no_moon("2S 2D 3D", "3S 4D 5D", "5S 6D 7D", "QS KS 9C")
        play(match, "play 2S", "play 3S", "play 5S")
        assert chosen(match, level) == "play KS"

    def test_throw_the_queen_on_a_void(self, level):
        match = with_no_moon("9D 2S 3S", "QS AH KC", "6D 7D 2C", "8D 2H 3C")
        play(match, "play 9D")
        assert chosen(match, level) == "play QS"

    def test_catch_the_jack_of_diamonds(self, level):
        match = with_no_moon("2D 2S 3S", "JD 4S 5C", "5D 6C 7C", "AD 3D 2H", omnibus=True)
        award(match.round, 1, "QS")
        play(match, "play 2D", "play JD", "play 5D")
        assert chosen(match, level) == "play AD"

    def test_take_a_heart_to_stop_a_moon(self, level):
        match = position("QH AC", "3D 4D", "5D 6D", "KH 2H")
        award(match.round, 0, "QS 3H 4H 5H 6H 7H 8H 9H TH JH AH")
        play(match, "play QH", "play 3D", "play 5D")
        assert chosen(match, level) == "play KH"

    def test_throw_the_queen_on_a_collector_of_a_few_hearts(self, level):
        match = position("9D 2S 3S 2H", "QS AH KH KC", "6D 7D 2C 3H", "8D 4H 3C 4C")
        award(match.round, 0, "5H 6H 7H 8H 9H TH JH QH")
        play(match, "play 9D")
        assert chosen(match, level) == "play QS"


def test_normal_keeps_the_heart_that_can_stop_a_moon():
    match = position("AD KD QH 8H", "KH 3H 2C 3C", "4C 5C 6C 2H", "7C 8C 9C TC")
    award(match.round, 0, "QS 4H 5H 6H 7H 9H TH JH AH")
    play(match, "play AD")
    assert chosen(match, "normal") != "play KH"


def test_the_hint_for_passing_the_only_losers_speaks_of_the_moon():
    match = new_match("hearts", seed=1)
    lay_out(match, "AS KS QS JS TS AH KH QH JH AD 2D 3D 4D", "2C", "3C", "4C")
    low, high = (make_set("give", cards(each)) for each in ("2D 3D 4D", "AH KH AD"))
    assert "try for the moon" in render(reason(match.view(0), low, high, clear=True))


def test_a_low_card_in_the_middle_of_a_moon_gets_no_reason_for_dodging():
    match = position("9D 2S 3S 2H", "AH AS 2C KC", "6D 7D 4C 3H", "8D 4H 3C AC")
    award(match.round, 1, "QS 5H 6H 7H 8H 9H TH JH QH KH")
    play(match, "play 9D")
    view = match.view(1)
    for rival in view.legal()[1:]:
        said = render(reason(view, view.legal()[0], rival, clear=True))
        assert "keeps your winners for shooting the moon" in said


def test_a_side_suit_led_at_the_start_of_a_moon_is_explained_by_the_moon():
    match = position(
        "AC KC QC JC AS KS 2S",
        "2H 3H 4H 5H QS 3S 2C",
        "6H 7H 8H 9H 4S 5S 3C",
        "TH JH QH KH AH 6S 4C",
    )
    assert "shooting the moon" in render(hint(match.view(0)).reason)


def test_hard_finishes_a_moon():
    match = position("AH 3H", "2H 5D", "4H 6D", "7D 8D")
    award(match.round, 0, "QS 5H 6H 7H 8H 9H TH JH QH KH")
    assert chosen(match, "hard") == "play AH"


def imagined_cards(match, searcher):
    """All that the seat to move is expected to play, in the playouts of the searching seat."""
    player, rng, found = searcher_of(match.view(searcher)).player, Random(1), set()
    for _ in range(200):
        player.imagine_others(searcher, rng)
        found.add(card_of(player.choose(match.round.position())))
    return found


@pytest.mark.parametrize(
    ("led", "hand", "expected"),
    [
        ("9D", "2D 8D KD 3C", "2D 8D KD"),
        ("9D", "2C KC 3H AS", "2C KC 3H AS"),
        ("9D", "2C KC 3H QS", "QS"),
        ("9H", "2H 8H KH 3C", "8H"),
        ("9S", "2S 8S AS 3C", "2S 8S"),
        ("KS", "2S 8S QS 3C", "QS"),
    ],
)
def test_hard_expects_noise_from_others_but_no_blunders(led, hand, expected):
    spade = "JS" if "QS" in hand else "QS"
    match = position(f"{led} 4C 5C 6C", hand, f"{spade} 4D 5D 4H", "3S 4S 6D 5H")
    play(match, f"play {led}")
    assert imagined_cards(match, searcher=0) == set(cards(expected))


def test_hard_expects_no_noise_from_itself():
    match = position("2C KC 3H 2D", "3C 4C 5H 3D", "5C 4D 5D 4H", "3S 4S 6D 6H")
    assert imagined_cards(match, searcher=1) == set(match.round.hands[0])
    assert len(imagined_cards(match, searcher=0)) == 1


def test_the_queen_is_reported_from_her_giver_to_her_taker():
    match = position("AC 2D", "QS 3D", "3C 4D", "4C 5D")
    play(match, "play AC", "play QS", "play 3C", "play 4C")
    assert moments(match) == [("Queen of spades", 0, (1,))]


@pytest.mark.parametrize(
    ("holder", "moment"), [(0, ("Shot the moon", 0, (1, 2, 3))), (2, ("No moon for you!", 0, (2,)))]
)
def test_the_last_heart_makes_or_spoils_a_moon(holder, moment):
    match = position("AC 2D 6D", "2H 3D 7D", "3C 4D 8D", "4C 5D 9D")
    award(match.round, holder, f"{HEARTS[3:]} QS")
    assert not match.view(3).round.nothing_at_stake(3)
    play(match, "play AC", "play 2H", "play 3C", "play 4C")
    assert moments(match) == [moment]
    assert match.view(3).round.nothing_at_stake(3)


@pytest.mark.parametrize(
    ("losers", "settled"), [("2C 2D", True), ("2C 2H", False), ("2C 5D", False)]
)
def test_a_hand_of_sure_losers_is_settled_unless_it_has_points_to_give(losers, settled):
    match = position("AC 3H", losers, "3C 4D", "4C QS")
    assert match.view(1).round.nothing_at_stake(1) == settled


def moon_looming():
    """Seat 0 has all eight tricks, the queen and four hearts, and has led a low heart."""
    match = position(
        "AC KC QC AD KD QD AS KS JS AH KH QH 5H",
        "2C 2D 3D 4D 5D 6D 7D QS 2S 3S 3H 6H 7H",
        "3C 4C 5C 6C 7C 8D 4S 5S 6S 7S 4H TH JH",
        "8C 9C TC JC 9D TD JD 8S 9S TS 2H 8H 9H",
    )
    played = (
        "AC 2C 7C JC KC 7H 6C TC QC 6H 5C 9C AD 7D 8D JD KD 6D JH TD QD 5D TH 9D "
        "AS QS 7S TS KS 3S 6S 9S 5H 3H 4H"
    )
    play(match, *(f"play {card}" for card in played.split()))
    return match


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_last_to_play_covers_a_low_heart_from_a_seat_near_the_moon(level):
    assert chosen(moon_looming(), level) in ("play 8H", "play 9H")


def test_a_seat_near_the_moon_is_dealt_the_top_hearts():
    clues = searcher_of(moon_looming().view(3)).clues()
    ace = PACKED[cards("AH")[0]]
    assert clues.odds_of(ace, 0) > 2 * max(clues.odds_of(ace, 1), clues.odds_of(ace, 2))


def test_with_a_moon_looming_the_hint_says_who_is_going_for_it():
    said = render(hint(moon_looming().view(3)).reason)
    assert "stops Seat 0 from shooting the moon" in said
