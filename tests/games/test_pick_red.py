from random import Random

import pytest

from tablegui.ai.levels import choose, searcher_of
from tablegui.core.events import ByHand
from tablegui.core.gestures import action_at, describe, instant_action
from tablegui.core.pieces import DECK, card, cards
from tablegui.core.strategy import Effort, lead
from tablegui.core.table import RITUAL_BEGINS, Draft
from tablegui.core.zones import selecting
from tablegui.games.cards.pick_red.rules import PickRed
from tablegui.games.matches import new_match
from tablegui.games.mechanics.capturing.table import target_of
from tablegui.games.mechanics.card_bits import BIT
from tablegui.search.position import OVER
from tablegui.search.sampler import Sampler
from tests.games.tricks_support import chosen, lay_out, moments
from tests.support import legal, play, play_on, positions, refused, score_lines


def rigged(hand, table, stock="", players=4, **rules):
    """Seat 0 holds `hand` and some others; the stock starts with `stock`."""
    named = f"{hand} {table} {stock}".split()
    spare = [str(each) for each in DECK if str(each) not in named]
    hands = [spare.pop() for _ in range(25 if players == 5 else 24)]
    for turn, held in enumerate(hand.split()):
        hands[turn * players] = held
    deck = hands + table.split() + stock.split()
    return new_match("pick-red", players, {"hands": 1} | rules, seed=1, deck=deck)


@pytest.mark.parametrize(
    ("players", "each", "stock", "par"),
    [(2, 12, 24, 120), (3, 8, 24, 80), (4, 6, 24, 60), (5, 5, 25, 60)],
)
def test_the_deal_and_a_hand_that_ends_empty_and_level(players, each, stock, par):
    for seed in range(8):
        match = new_match("pick-red", players, {"hands": 1}, seed)
        round = match.round
        assert [len(hand) for hand in round.hands] == [each] * players
        assert (len(round.table), len(round.stock), round.par) == (4, stock, par)
        play_on(match)
        assert not round.table and sum(match.scores) == 0


def test_what_cards_are_worth():
    round = new_match("pick-red", seed=1).round
    worths = [round.worth(each) for each in cards("AH AD 9D TH KD 2H 8D AS AC KS 9C")]
    assert worths == [20, 20, 10, 10, 10, 2, 8, 30, 0, 0, 0]
    assert round.points(each for each in DECK if each.suit.red) == 210


@pytest.mark.parametrize(("players", "worth", "par"), [(4, 40, 70), (3, 0, 80), (5, 40, 60)])
def test_the_club_ace_is_a_choice_only_with_four_players(players, worth, par):
    round = new_match("pick-red", players, {"club_ace": 40}, seed=1).round
    assert (round.worth(card("AC")), round.par) == (worth, par)


def test_a_red_nine_taking_a_red_ace_is_thirty_and_the_stock_card_stays():
    match = rigged("9H", "AD 2C 3C 4C", "2D")
    play(match, "play 9H takes AD")
    assert match.round.points(match.round.won[0]) == 30
    assert card("2D") in match.round.table and match.to_act == (1,)


def test_any_card_may_be_played_but_one_that_can_capture_does():
    match = rigged("7H JD 2S", "3C 3D JS 4C")
    assert {"play 7H takes 3C", "play 7H takes 3D", "play JD takes JS", "play 2S"} <= legal(match)
    assert "can capture" in refused(match, "play 7H")
    assert "only one" in refused(match, "play 7H takes 3C 3D")
    assert "make ten" in refused(match, "play 7H takes 4C")
    assert "another J" in refused(match, "play JD takes 3C")
    assert "isn't on the table" in refused(match, "play 7H takes 3H")


def test_the_player_chooses_for_the_turned_card():
    match = rigged("2S", "3C 3D JS 4C", "7H")
    assert "from your hand" in refused(match, "take 3D")
    play(match, "play 2S")
    assert (match.to_act, legal(match)) == ((0,), {"take 3C", "take 3D"})
    assert describe(match.view(0), Draft()).automatic is None
    play(match, "take 3D")
    assert set(match.round.won[0]) == set(cards("7H 3D")) and match.to_act == (1,)


@pytest.mark.parametrize("rank", "5TJQK")
def test_the_fourth_takes_three_from_the_opening_table(rank):
    three = f"{rank}C {rank}D {rank}H"
    match = rigged(f"{rank}S", f"{three} 2C")
    assert "all three" in refused(match, f"play {rank}S takes {rank}D")
    play(match, f"play {rank}S takes {three}")


def test_three_or_four_cards_that_make_ten_with_others_are_taken_singly():
    match = rigged("7H", "3C 3D 3H 3S")
    assert len({move for move in legal(match) if "7H" in move}) == 4


def test_four_that_nothing_can_capture_are_dealt_again():
    round = rigged("7H", "5C 5D 5H 5S").round
    assert set(round.table) != set(cards("5C 5D 5H 5S")) and len(round.stock) == 24


def test_a_joker_scores_ten_and_takes_only_the_other():
    match = rigged("BJ 7H", "LJ KC 3C 4C", "2D", players=5)
    assert "only the other joker" in refused(match, "play BJ takes KC")
    assert "make ten" in refused(match, "play 7H takes LJ")
    play(match, "play BJ takes LJ")
    assert match.round.points(match.round.won[0]) == 20


def test_both_jokers_on_the_opening_table_are_dealt_again():
    round = rigged("7H", "2C LJ 9C BJ", players=5).round
    assert not set(cards("LJ BJ")) <= set(round.table) and len(round.stock) == 25


def test_a_third_void_deal_in_a_row_voids_the_hand():
    class Stacked:
        def shuffle(self, pieces):
            rest = [each for each in pieces if each.rank != 5]
            return [*rest[:24], *cards("5C 5D 5H 5S"), *rest[24:]]

    round = PickRed(new_match("pick-red", seed=1).round.start)
    round.chance = Stacked()
    round.begin()
    assert round.result.scores == (0, 0, 0, 0)


def test_only_the_last_player_sees_the_bottom_card():
    match = new_match("pick-red", 3, seed=2)
    bottom = match.round.stock[0]
    assert [match.view(seat).round.stock.known_to(seat) for seat in range(3)] == [[], [], [bottom]]
    zones = [describe(match.view(seat), Draft()).zone("bottom") for seat in range(3)]
    assert zones[:2] == [None, None] and zones[2].spots[0].piece == bottom
    assert play_on(match, rounds=1).round.dealer == 0


@pytest.mark.parametrize(
    ("hand", "table", "stock", "rules", "paid"),
    [
        ("5H", "5D 2C", "2D", {}, 10),
        ("5H", "5D 2C", "2D", {"red_fives": 20}, 20),
        ("5H", "5D 2C", "2D", {"red_fives": 0}, 0),
        ("5H", "5D 2C", "2D", {"red_fives_together": True}, 10),
        ("5C", "5D 5H", "5S", {}, 10),
        ("5C", "5D 5H", "5S", {"red_fives_together": True}, 0),
    ],
)
def test_both_red_fives_collect_from_each_player(hand, table, stock, rules, paid):
    match = rigged(hand, f"{table} 3C 4C", stock, **rules)
    play(match, f"play {hand} takes 5D")
    play_on(match)
    captured = [match.round.points(pile) - 60 for pile in match.round.won]
    extra = [score - own for score, own in zip(match.scores, captured, strict=True)]
    assert extra == [3 * paid, -paid, -paid, -paid]
    assert any("ed fives" in text for _, text, _ in score_lines(match)) == bool(paid)


def test_one_click_plays_unless_the_catches_differ_and_a_drop_chooses():
    view = rigged("7H 6H", "3C 3D 4S 4C").view(0)
    hand = describe(view, Draft()).zone("hand:0")
    assert instant_action(describe(view, selecting(Draft(), hand, cards("6H"))))
    table = describe(view, selecting(Draft(), hand, cards("7H")))
    field = table.zone("table")
    assert not instant_action(table)
    assert {spot.piece for spot in field.spots if spot.glow} == set(cards("3C 3D"))
    assert str(action_at(view, table, target_of(field, card("3C"))).move) == "play 7H takes 3C"


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("hand", "table", "best"),
    [
        ("9C 2S JC QC 4S 3S", "AS AH 8H KD", {"play 9C takes AS"}),
        ("AS 9H KD QH 2C TD", "3C 4C 6S JS", {"play 2C"}),
        ("5H 2S JC QC 4S 3S", "5D KS KC TH", {"play 5H takes 5D"}),
    ],
)
def test_opponents_take_the_prize_and_throw_the_rubbish(level, hand, table, best):
    view = rigged(hand, table).view(0)
    assert str(choose(view, level, Effort(Random(1), share=0.3))) in best


def test_passing_over_a_rich_card_suggests_not_holding_its_mate():
    match = rigged("2S", "AS 3C 4C JS", "2D")
    play(match, "play 2S")
    clues = searcher_of(match.view(1)).clues()
    seat_0 = match.round.others(1).index(0)
    unseen = {each.rank: BIT[each] for each in match.view(1).round.unseen(1)}
    assert clues.odds_of(unseen[9], seat_0) < clues.odds_of(unseen[12], seat_0) / 2


@pytest.mark.parametrize("players", [2, 4, 5])
def test_a_playout_that_stops_early_is_worth_what_the_whole_hand_is(players):
    match, rng = new_match("pick-red", players, {"hands": 1}, seed=3), Random(3)
    for seat, move in positions(match):
        knowledge = searcher_of(match.view(seat))
        position = knowledge.position(Sampler(knowledge.clues(), rng).deal(), rng)
        knowledge.play_out(position, move, rng)
        worth = knowledge.worth(position)
        while position.to_act != OVER:
            position.play(knowledge.policy(position, rng))
        assert worth == pytest.approx(lead(position.returns(), seat))


def test_cards_that_differ_only_in_a_worthless_suit_get_one_value():
    view = rigged("2C 2S 2H", "3C 4C 6S JS").view(0)
    moves = [move for move in view.legal() if move.card.rank == 2]
    club, heart, spade = searcher_of(view).compare(moves, Effort(Random(1), share=0.05))
    assert club.value == spade.value != heart.value


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_last_player_keeps_for_last_what_the_bottom_card_takes(level):
    # Played now, the ace could be lost to 9C. The last flip is 9S.
    match = new_match("pick-red", 2, {"hands": 1}, seed=1)
    round = lay_out(match, "9C", "AS 3C", turn=1)
    round.move(cards("AC 7C"), round.won[0], round.table)
    round.stock.fill(cards("9S 8C 2C"))
    round.won[0].fill(each for each in round.won[0] if each not in round.stock)
    round.show(round.stock, [0], 1 << 1)
    assert chosen(match, level) == "play 3C takes 7C"


@pytest.mark.parametrize(
    ("hand", "table", "flip", "move", "name"),
    [
        ("9H", "AD 2C 3C 4C", "KC", "play 9H takes AD", "A big one!"),
        ("5H", "5D 2C 3C 4C", "KC", "play 5H takes 5D", "Double red fives"),
        ("9H", "KD 2C 3C 4C", "AC", "play 9H", "Lucky flip!"),
    ],
)
def test_the_moments_of_a_capture(hand, table, flip, move, name):
    match = rigged(hand, table, flip)
    play(match, move)
    assert moments(match) == [(name, 0, ())]


@pytest.mark.parametrize("seat", range(3))
def test_wherever_the_pack_is_cut_only_the_last_player_sees_the_real_bottom_card(seat):
    match = new_match("pick-red", 3, seed=4, watcher=seat)
    (view,) = (frame.view for frame in match.take_frames() if ByHand() in frame.events)
    spread = describe(view, RITUAL_BEGINS)
    assert bool(spread.actions) == (seat == 2)
    for draft in (spread.ritual.then, *(action.draft for action in spread.actions)):
        lifted = describe(view, draft)
        pieces = [spot.piece for zone in lifted.zones for spot in zone.spots]
        seen = [piece for piece in pieces if not piece.hidden]
        assert seen == ([match.round.stock[0]] if seat == 2 else [])
        assert describe(view, lifted.ritual.then).ritual is None


def test_nothing_is_at_stake_once_every_scoring_card_is_captured():
    round = rigged("9H", "AD 2C 3C 4C").round
    round.won[1].fill(each for each in DECK if each.suit.red)
    assert not round.nothing_at_stake(0)
    round.won[2].fill(cards("AS"))
    assert round.nothing_at_stake(0)


def test_taking_everything_is_a_sea_of_red():
    match = new_match("pick-red", 2, {"hands": 1}, seed=1)
    round = lay_out(match, "2C", "")
    round.move(cards("8C"), round.won[0], round.stock)
    play(match, "play 2C")
    assert moments(match)[-1] == ("A sea of red", 0, ())
