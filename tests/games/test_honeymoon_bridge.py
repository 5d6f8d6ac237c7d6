import pytest

from tablegui.ai.reasons import reason
from tablegui.core.language import render
from tablegui.core.moves import PASS
from tablegui.core.pieces import card
from tablegui.games.cards.honeymoon_bridge.rules import Contract
from tablegui.games.matches import new_match
from tests.games.tricks_support import lay_out, moments
from tests.support import dealing, legal, play, play_on, refused

DECK = dealing(
    "AH KH QH 8H 5H AS 7S 3S KD 6D 2D 4C 2C",
    "JH 7H 2H KS QS 9S 4S QD 9D 5D AC JC 8C",
    then="TH 3C 3D",
)


@pytest.mark.parametrize(
    ("level", "strain", "tricks", "points"),
    [
        (2, "h", 9, 140),
        (3, "nt", 9, 400),
        (1, "c", 13, 1190),
        (4, "s", 8, -100),
        (5, "d", 12, 920),
        (4, "d", 11, 150),
        (7, "s", 12, -50),
    ],
)
def test_scores(level, strain, tricks, points):
    assert Contract(level, strain).points(tricks) == points


def test_the_dealer_opens_bids_rise_and_a_pass_ends_the_auction():
    match = new_match("honeymoon-bridge", deck=DECK)
    assert match.to_act == (1,) and len(legal(match)) == 36
    play(match, "bid 1 S")
    assert "higher than 1♠" in refused(match, "bid 1 h")
    play(match, "bid 1 NT", "bid 4 c", "pass")
    assert match.round.contract == (4, "c") and match.to_act == (1,)
    assert "over" in refused(match, "bid 5 c")


def test_a_bid_after_the_dealers_pass_is_the_contract_and_the_winner_takes_the_prize():
    match = new_match("honeymoon-bridge", deck=DECK)
    play(match, "pass", "bid 1 h", "play KD")
    assert legal(match) == {"play QD", "play 9D", "play 5D"}
    play(match, "play 5D")
    assert card("TH") in match.view(1).round.hands[0]
    assert card("3C") in match.round.hands[1] and card("3C") not in match.view(0).round.hands[1]
    assert match.round.prize.top == card("3D") and match.to_act == (0,)


def test_two_passes_redeal_and_the_third_time_is_void():
    match = new_match("honeymoon-bridge", deck=DECK, seed=1)
    first = list(match.round.hands[0])
    play(match, "pass", "pass")
    assert list(match.round.hands[0]) != first and match.to_act == (1,) and not match.results
    play(match, *["pass"] * 4)
    assert match.results == ((0, 0),)


def test_the_last_to_draw_leads_to_the_tricks_that_count():
    match = new_match("honeymoon-bridge", rules={"hands": 1}, seed=4)
    play(match, "bid 2 h", "pass")
    round = play_on(match, most=26).round
    assert match.to_act == (1 - round.history[-1].winner,)
    assert round.tricks_won == [0, 0] and [len(hand) for hand in round.hands] == [13, 13]
    play_on(match)
    won = sum(trick.winner == 1 for trick in round.history[13:])
    points = 30 * (won - 6) + 50 if won >= 8 else 50 * (won - 8)
    assert won < 12 and match.scores == (-points, points)


@pytest.mark.parametrize(
    ("won", "lead", "expected"),
    [
        ([6, 6], "AS", [("Made it!", 0, ())]),
        ([6, 6], "2S", [("Down!", 0, ())]),
        ([11, 1], "AS", [("Small slam", 0, (1,))]),
        ([12, 0], "AS", [("Grand slam", 0, (1,))]),
    ],
)
def test_the_trick_that_decides_a_contract_or_a_slam_is_reported(won, lead, expected):
    match = new_match("honeymoon-bridge", rules={"hands": 1}, deck=DECK)
    play(match, "pass", "bid 1 h")
    round = lay_out(match, lead, "KS")
    round.counting, round.tricks_won = True, won.copy()
    play(match, f"play {lead}", "play KS")
    assert moments(match) == expected


def test_the_reason_for_a_gamble_on_game_is_its_odds():
    match = new_match("honeymoon-bridge", seed=3)
    play(match, "bid 2 c", "bid 2 s")
    view, game = match.view(1), Contract(3, "nt").move
    for rival in (PASS, Contract(2, "nt").move):
        said = render(reason(view, game, rival, clear=True))
        assert "about" not in said and ("scores 400" in said or "nobody can trump" in said)
    said = render(reason(view, game, Contract(2, "nt").move, clear=True))
    assert "making it scores 400, and each trick short costs only 50" in said
