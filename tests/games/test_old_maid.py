import pytest

from tablegui.core.pieces import DECK, cards
from tablegui.games.matches import new_match
from tests.games.happenings import moments
from tests.support import legal, play, play_on, refused


def position(*hands):
    """Seat 0 offers to the next seat with cards."""
    match = new_match("old-maid", len(hands), seed=1)
    for pile, held in zip(match.round.hands, hands, strict=True):
        pile.fill(cards(held))
    return match


@pytest.mark.parametrize("players", range(2, 9))
def test_the_last_card_has_the_hidden_cards_rank(players):
    match = new_match("old-maid", players, {"hands": 1}, seed=players)
    assert all(len({card.rank for card in hand}) == len(hand) for hand in match.round.hands)
    assert all(match.view(seat).round.aside.top.hidden for seat in range(players))
    play_on(match)
    loser = match.results[0].index(-1)
    seen = match.view(0).round
    assert [card.rank for card in seen.hands[loser]] == [seen.aside.top.rank]


def test_the_next_player_draws_and_then_offers():
    match = position("2C 3C", "4C", "5C 6C")
    assert match.to_act == (1,) and legal(match) == {"draw 1", "draw 2"}
    assert "1 to 2" in refused(match, "draw 3")
    play(match, "draw 1")
    assert (match.round.offerer, match.to_act) == (1, (2,))


def test_the_player_drawn_from_is_out_first():
    match = position("2C", "2D", "5C")
    play(match, "draw 1")
    assert match.results == ((1, 0, -1),)


def test_when_the_drawer_goes_out_the_next_seat_with_cards_offers():
    match = position("2C 5C", "2D", "", "5D 6C")
    play(match, "draw 1")
    assert (match.round.offerer, match.to_act) == (3, (0,))


def test_all_who_are_out_at_the_deal_share_the_win():
    # Of eight hands, the last five have six cards.
    pairs = [str(card) for card in DECK[:12]]
    rest = [str(card) for card in DECK[12:]]
    own = {6: pairs[:6], 7: pairs[6:]}
    deck = [own.get(index % 8, rest).pop() for index in range(51)]
    match = play_on(new_match("old-maid", 8, seed=1, deck=deck), rounds=1)
    assert match.results[0][6:] == (1, 1)


def test_a_place_in_the_fan_tells_nothing():
    deck = [str(card) for card in DECK]
    fans = {new_match("old-maid", seed=seed, deck=deck).round.fan[0] for seed in range(10)}
    assert len(fans) > 3


def test_an_onlooker_cannot_tell_which_card_of_a_pair_was_drawn():
    views = []
    for hands in (("4C 9C", "4D 2S"), ("4D 9C", "4C KS")):
        match = position(*hands, "5C 6C")
        play(match, "draw 1")
        views.append(match.view(2))
    assert views[0].round.pairs.pieces[-2:] == list(cards("4C 4D"))
    assert views[0] == views[1]


def test_the_turtle_is_reported_only_at_the_end():
    assert moments(position("2C 3C", "4C", "5C 6C"), "draw 1") == []
    reported = moments(position("2C", "2D", "5C"), "draw 1")
    assert reported == [("Out first", 0), ("That was close!", 1), ("The old maid!", 2)]


@pytest.mark.parametrize("players", [2, 5])
def test_with_a_joker_nothing_is_set_aside_and_its_last_holder_loses(players):
    match = new_match("old-maid", players, {"hands": 1, "odd_card": "joker"}, seed=1)
    assert len(match.round.pack) == 53 and not match.round.aside
    loser = play_on(match).results[0].index(-1)
    assert tuple(match.round.hands[loser]) == cards("BJ")
