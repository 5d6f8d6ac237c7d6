import pytest

from tablegui.core.gestures import describe
from tablegui.core.pieces import HIDDEN_CARD, cards
from tablegui.core.table import Draft
from tablegui.games.matches import new_match
from tests.games.tricks_support import chosen, lay_out, moments
from tests.support import dealing, legal, play, play_on, refused


@pytest.mark.parametrize(
    ("rules", "bid", "won", "points"),
    [
        ({}, 4, 4, 4),
        ({}, 4, 2, -8),
        ({}, 6, 6, 12),
        ({}, 6, 7, -12),
        ({}, 0, 0, 7),
        ({}, 0, 2, -14),
        ({"zero_score": 3}, 0, 0, 3),
        ({"make_bonus": 10}, 0, 0, 17),
        ({"make_bonus": 10}, 6, 4, -64),
    ],
)
def test_scores(rules, bid, won, points):
    assert new_match("just-make", rules=rules).round.points(bid, won) == points


def test_the_last_bidder_keeps_the_total_away_from_thirteen():
    match = new_match("just-make", seed=1)
    play(match, "bid 4", "bid 4", "bid 3")
    assert legal(match) == {f"bid {bid}" for bid in (0, *range(4, 14))}
    assert "makes 13" in refused(match, "bid 2")
    play(match, "bid 0")
    assert match.to_act == (0,)


def test_trumps_go_round_by_hand():
    match = new_match("just-make", rules={"hands": 5}, seed=1)
    assert [play_on(match, rounds=n).round.trumps.letter for n in range(5)] == list("SHDCS")


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(("bid", "best"), [(0, "play 3H"), (2, "play KH")])
def test_opponents_win_only_the_tricks_that_they_need(level, bid, best):
    match = new_match("just-make", seed=1)
    round = lay_out(
        match, "4H AH 9D", "5H QH TD", "6H JH JD", "KH 3H 2D" if bid == 0 else "KH 3H AS"
    )
    round.bids = {0: 1, 1: 1, 2: 1, 3: bid}
    play(match, "play 4H", "play 5H", "play 6H")
    assert chosen(match, level) == best


def test_a_big_bid_is_reported_when_it_is_made_and_when_it_comes_off():
    suits = [" ".join(rank + suit for rank in "23456789TJQKA") for suit in "SHDC"]
    match = new_match("just-make", rules={"hands": 1}, deck=dealing(*suits))
    play(match, "bid 13", "bid 0", "bid 0")
    assert not match.view(0).round.nothing_at_stake(0)
    play(match, "bid 2")
    assert match.view(0).round.nothing_at_stake(0)
    assert moments(play_on(match)) == [("A big bid!", 0, ()), ("Dead on", 0, ())]


def test_tricks_lie_face_down_by_their_seat_until_the_end_shows_what_won_them():
    suits = [" ".join(rank + suit for rank in "23456789TJQKA") for suit in "SHDC"]
    match = new_match("just-make", rules={"hands": 1}, deck=dealing(*suits))

    def won():
        return [spot.piece for spot in describe(match.view(1), Draft()).zone("won:0").spots]

    play_on(match, most=4 + 2 * 4)
    assert won() == [HIDDEN_CARD] * 2
    play_on(match)
    assert sorted(won()) == list(cards(suits[0]))
