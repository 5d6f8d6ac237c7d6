"""The card games played for points, from stacked decks and through the public API."""

from random import Random

import pytest

from tablegui import IllegalMove, Match, suggest
from tablegui.core.events import PieceEvent
from tablegui.games.catalogue import find_game
from tests.support import dealing, legal, play

RANKS = "23456789TJQKA"
CLUBS, DIAMONDS, HEARTS, SPADES = (" ".join(rank + suit for rank in RANKS) for suit in "CDHS")

# The fewest and most players, who acts first at the largest table, and every option's default.
ENTRIES = {
    "ninety-nine": (
        (2, 8),
        (0,),
        {"tokens": 3, "hand_size": 3, "below_zero": False, "effects": "bicycle", "bust": "redeal"},
    ),
    "pick-red": (
        (2, 5),
        (0,),
        {"hands": 4, "club_ace": 0, "red_fives": 10, "red_fives_together": False},
    ),
    "chinese-poker": (
        (2, 4),
        (0, 1, 2, 3),
        {
            "hands": 4,
            "wheel": "lowest",
            "more_specials": False,
            "special_hands": False,
            "middle_full_house": False,
            "bonuses": "on_top",
            "bonus_needs_win": True,
        },
    ),
    "gong-zhu": (
        (3, 5),
        (0,),
        {"hands": 4, "hearts": "taiwan", "end": "hands", "exposure": False, "lead": "eldest"},
    ),
    "german-bridge": ((2, 8), (0,), {"hands": 6, "max_cards": 6, "shape": "up"}),
    "twenty-nine": ((3, 7), (0,), {"hands": 4}),
    "poker-mahjong": ((2, 5), (4,), {"hands": 4}),
    "honeymoon-bridge": ((2, 2), (1,), {"hands": 4}),
    "three-hand-bridge": ((3, 3), (2,), {"hands": 3, "trumps": "first_card"}),
    "fishing": ((2, 4), (0,), {"hands": 4}),
    "hearts": (
        (4, 4),
        (0, 1, 2, 3),
        {
            "break_hearts": False,
            "moon": "self",
            "target": 100,
            "reach_ends": False,
            "passing": "rotate",
            "omnibus": False,
        },
    ),
    "fifty-one": (
        (3, 7),
        (0,),
        {"ace": 11, "target": 150, "last_turns": "everyone", "banks": "everyone"},
    ),
    "just-make": ((4, 4), (0,), {"hands": 4, "zero_score": 7, "make_bonus": 0}),
    "concentration": ((2, 4), (0,), {"hands": 1, "match": "rank_and_colour"}),
    "casino": ((2, 4), (0,), {"sweeps": False, "target": 21}),
}


def finish_hand(match):
    """Plays everyone's first legal move until the hand is scored, and returns its scores."""
    played = len(match.results)
    while len(match.results) == played:
        play(match, match.legal(match.to_act[0])[0])
    return match.results[-1]


@pytest.mark.parametrize("game", ENTRIES)
def test_table_sizes_the_first_turn_and_the_defaults(game):
    (fewest, most), first, defaults = ENTRIES[game]
    assert Match(game, fewest, seed=1).to_act
    assert Match(game, most, seed=1).to_act == first
    assert dict(find_game(game).rules(most, {})) == defaults
    for players in (fewest - 1, most + 1):
        with pytest.raises(ValueError, match="players"):
            Match(game, players)


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("ninety-nine", {"effects": "taiwan", "hand_size": 5, "bust": "play_on", "tokens": 1}),
        ("hearts", {"break_hearts": True, "moon": "others", "reach_ends": True}),
    ],
)
def test_presets(game, rules):
    assert [preset.rules for preset in find_game(game).definition.presets] == [{}, rules]


def never_seen(view, deck):
    events = [event for event in view.events if isinstance(event, PieceEvent)]
    seen = {str(piece) for event in events for piece in event.pieces}
    return [card for card in deck if card not in seen]


@pytest.mark.parametrize("game", ENTRIES)
def test_exchanging_two_cards_that_a_seat_never_saw_leaves_its_view_alone(game):
    compared = 0
    for seed in range(6):
        rng = Random(seed)
        deck = [str(card) for card in Match(game, seed=seed).view(0).round.pack]
        rng.shuffle(deck)
        match, turns = Match(game, seed=seed, deck=deck), []
        for _ in range(3 if game == "chinese-poker" else 7):
            seat = match.to_act[-1]
            turns.append((seat, str(rng.choice(match.legal(seat)))))
            match.play(*turns[-1])
        if match.results:
            continue
        one, other = rng.sample(never_seen(match.view(0), deck), 2)
        exchange = {one: other, other: one}
        twin = Match(game, seed=seed, deck=[exchange.get(card, card) for card in deck])
        try:
            for seat, move in turns:
                twin.play(seat, " ".join(exchange.get(word, word) for word in move.split()))
        except IllegalMove:
            continue
        assert twin.view(0) == match.view(0)
        compared += 1
    assert compared >= 2


@pytest.mark.parametrize("others", [(), ("2C 2D 9S KH",)], ids=["two players", "three players"])
def test_no_view_tells_who_could_have_won_on_a_discard(others):
    def offered(hand):
        deck = dealing(hand, *others, "9D 3H JS QS", then="AC AD")
        match = Match("poker-mahjong", len(others) + 2, seed=1, deck=deck)
        play(match, "discard 9D")
        return match

    ready, far = offered("5C 6H 7D 8S"), offered("5C 6H 7D KS")
    assert (legal(ready, 0), legal(far, 0)) == ({"win", "pass"}, {"pass"})
    onlookers = range(1, len(others) + 2)
    for move in (*["pass"] * len(onlookers), "draw"):
        assert ready.to_act == far.to_act
        assert all(ready.view(seat) == far.view(seat) for seat in onlookers)
        play(ready, move)
        play(far, move)


def test_a_seat_that_wins_every_trick_of_gong_zhu_scores_the_thousand():
    deck = dealing(CLUBS, DIAMONDS, HEARTS, SPADES)
    match = Match("gong-zhu", rules={"end": "thousand"}, deck=deck)
    assert finish_hand(match) == (1000, 0, 0, 0)
    assert match.winners == (0,)


def test_just_make_doubles_from_six_either_way():
    match = Match("just-make", seed=1, deck=dealing(SPADES, CLUBS, DIAMONDS, HEARTS))
    play(match, "bid 13", "bid 0", "bid 6", "bid 2")
    assert finish_hand(match) == (26, 7, -72, -4)
    assert match.to_act == (1,)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_last_bidder_who_is_barred_from_a_sure_thirteen_bids_something_else(level):
    match = Match("just-make", seed=1, deck=dealing(HEARTS, CLUBS, DIAMONDS, SPADES))
    play(match, "bid 0", "bid 0", "bid 0")
    assert legal(match) == {f"bid {number}" for number in range(12)}
    assert str(suggest(match.view(3), level, seed=1)) in legal(match)


@pytest.mark.parametrize(("bid", "points"), [("1 c", 1190), ("5 c", 1440), ("1 nt", -350)])
def test_the_declarer_of_honeymoon_bridge_wins_or_loses_every_trick(bid, points):
    # Seat 1 leads its hearts, and wins every club. Seat 0 draws the spades.
    first_hands = dealing(DIAMONDS, HEARTS)
    match = Match("honeymoon-bridge", seed=1, deck=first_hands + dealing(CLUBS, SPADES))
    play(match, f"bid {bid}", "pass")
    play(match, *(f"play {card}" for card in dealing(HEARTS, DIAMONDS)))
    assert finish_hand(match) == (-points, points)


def test_the_deal_of_ninety_nine_passes_over_a_seat_that_is_out():
    deck = dealing("2C 3C 5C", "9C 9D 4C", "9H 9S 4D", "KC 4H 4S", then="6C")
    match = Match("ninety-nine", rules={"tokens": 1}, seed=1, deck=deck)
    play(match, "play 2C", "play 9C", "play 9H", "play KC")
    assert match.scores == (0, 1, 1, 1)
    assert match.to_act == (2,)
