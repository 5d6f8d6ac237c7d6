"""What the trick-taking games share: the table's memory, and the fast playouts."""

from random import Random

import pytest

from benchmarks.strength.hands import deal_hand
from benchmarks.strength.tricks_speed import RandomHearts, random_hand
from tablegui.core.gestures import describe
from tablegui.core.moves import make
from tablegui.core.pieces import DECK, SUITS, Suit
from tablegui.core.round import Hold
from tablegui.core.table import Draft
from tablegui.games.cards.gong_zhu.playout import GongZhuPlayout
from tablegui.games.cards.hearts.playout import HeartsPlayout
from tablegui.games.cards.honeymoon_bridge.solver import Solver
from tablegui.games.cards.honeymoon_bridge.strategy import solved
from tablegui.games.matches import new_match
from tablegui.games.mechanics.exact_bids.playout import BidPlayout
from tablegui.games.mechanics.penalties.clues import doubts
from tablegui.games.mechanics.penalties.holdings import hand_of, pick_of
from tablegui.games.mechanics.tricks.card_sets import BIT, SUIT_SET, set_of
from tablegui.games.mechanics.tricks.prize_play import PrizePlayout
from tablegui.games.mechanics.tricks.search import Dealer, Doubt
from tests.games.tricks_support import lay_out
from tests.support import play, play_on


def test_a_finished_trick_rests_and_can_be_looked_at_again():
    match = play_on(new_match("gong-zhu", seed=1, watcher=0), most=5)
    played = [turn.move.card for turn in match.turns()]
    rests = [frame.view for frame in match.take_frames() if frame.hold >= Hold.READ]
    assert [list(view.round.trick) for view in rests] == [played[:4]]
    (look,) = describe(match.view(0), Draft()).actions
    spots = describe(match.view(0), look.draft).zone("last-trick").spots
    assert [(spot.seat, spot.piece) for spot in spots] == list(enumerate(played[:4]))
    assert describe(play_on(match, most=1).view(0), look.draft).zone("trick")


@pytest.mark.parametrize(
    ("game_id", "playout", "players", "rules"),
    [
        ("german-bridge", BidPlayout, 6, {}),
        ("honeymoon-bridge", PrizePlayout, 2, {}),
        ("three-hand-bridge", PrizePlayout, 3, {}),
    ],
)
def test_a_playout_meets_the_same_choices_and_result_as_the_rules(game_id, playout, players, rules):
    for seed in range(12):
        rng = Random(seed)
        round = deal_hand(game_id, players, seed, 3, **rules)
        if game_id == "three-hand-bridge" and not round.trumps:
            continue
        while getattr(round, "bidding", False):
            round.apply(round.turn, round.legal(round.turn)[-1])
        for _ in range(seed):
            round.apply(round.turn, rng.choice(round.legal(round.turn)))
        fast = playout(round).dealt([set_of(hand) for hand in round.hands])
        fast.stock = [BIT[card] for card in round.stock]
        script = []
        while not round.result:
            legal = round.legal(round.turn)
            move = rng.choice(legal)
            if len(legal) > 1:
                script.append((set_of(each.card for each in legal), BIT[move.card]))
            round.apply(round.turn, move)

        def choose(legal, script=script):
            expected, card = script.pop(0)
            assert legal == expected
            return card

        fast.choose = choose
        fast.finish()
        assert fast.tricks == round.tricks_won


@pytest.mark.parametrize(
    ("game_id", "playout", "players", "rules"),
    [
        ("hearts", HeartsPlayout, 4, {}),
        ("hearts", HeartsPlayout, 4, {"break_hearts": True, "moon": "others"}),
        ("gong-zhu", GongZhuPlayout, 3, {}),
        ("gong-zhu", GongZhuPlayout, 5, {"hearts": "mainland"}),
    ],
)
def test_a_penalty_playout_meets_the_same_choices_and_result(game_id, playout, players, rules):
    for seed in range(16):
        rng = Random(seed)
        round = deal_hand(game_id, players, seed, 3, **rules)
        for _ in range(seed):
            round.apply(round.turn, rng.choice(round.legal(round.turn)))
        fast = playout(round)
        if seed % 2:
            move = rng.choice(round.legal(round.turn))
            fast.play(round.turn, *pick_of(move.card))
            round.apply(round.turn, move)
        script = []
        while not round.result:
            legal = [move.card for move in round.legal(round.turn)]
            card = rng.choice(legal)
            if len(legal) > 1 or card.suit != round.led:
                script.append((round.turn, hand_of(legal), pick_of(card)))
            round.apply(round.turn, make("play", card))

        def choose(seat, legal, behind=0, script=script):
            *expected, pick = script.pop(0)
            assert [seat, legal] == expected
            return pick

        def follow(seat, held, played, behind, fast=fast):
            return choose(seat, [held * (suit == fast.led) for suit in range(4)])[1]

        fast.lead, fast.discard, fast.follow = choose, choose, follow
        fast.finish()
        sign = -1 if game_id == "hearts" else 1
        assert fast.scores() == [sign * score for score in round.result.scores]


@pytest.mark.parametrize(
    ("game_id", "playout"), [("hearts", HeartsPlayout), ("gong-zhu", GongZhuPlayout)]
)
def test_a_playout_scores_sweeps_as_the_rules_do(game_id, playout):
    for seed in range(24):
        rng = Random(seed)
        round = deal_hand(
            game_id, 4, seed, 3, **({"moon": "others"} if seed % 2 and game_id == "hearts" else {})
        )
        for card in sorted(round.scoring_cards):
            round.taken[0 if card.suit.letter == "H" else rng.choice((0, 0, 1))].add(card)
        sign = -1 if game_id == "hearts" else 1
        assert playout(round).scores() == [sign * score for score in round.score().scores]


def test_imagined_deals_fit_what_has_been_seen():
    match = play_on(new_match("hearts", seed=3), most=36)
    seen = match.view(0).round
    assert any(seen.voids[1:])
    dealer = Dealer(seen, 0, Random(1))
    deals = {tuple(dealer.hands(dealer.shares())) for _ in range(30)}
    assert len(deals) > 10
    for hands in deals:
        assert sum(hands) == sum(map(set_of, match.round.hands))
        for hand, pile, voids in zip(hands, seen.hands, seen.voids, strict=True):
            assert hand.bit_count() == len(pile) and hand & set_of(pile) == set_of(pile)
            assert not any(hand & SUIT_SET[suit] for suit in voids)


def test_a_doubt_makes_a_card_rarer_in_that_hand():
    seen = deal_hand("gong-zhu", 4, 1, 0).copy(0)
    card = seen.unseen(0)[0]
    dealer = Dealer(seen, 0, Random(1), [Doubt(1, card, 0.25)])
    held = sum(BIT[card] in dealer.shares()[1] for _ in range(900))
    # Odds of 1 : 4 : 4 make 100 of 900, with a standard deviation under 10.
    assert 70 < held < 130


def test_a_duck_suggests_no_higher_card_that_would_also_have_ducked():
    match = new_match("gong-zhu", seed=1)
    round = lay_out(match, "9H 2C", "5H 3C", "KH 4C", "2H 5C")
    play(match, "play 9H", "play 5H")
    assert {(each.seat, str(each.card)) for each in doubts(round)} == {
        (1, "6H"),
        (1, "7H"),
        (1, "8H"),
    }


def test_the_timed_hearts_playout_counts_the_moves_that_it_made():
    playout = RandomHearts(deal_hand("hearts", 4, 1, 0))
    for _ in range(50):
        moves = random_hand(playout)
        left = sum(holding.bit_count() for hand in playout.hands for holding in hand)
        assert moves == 12 + 52 - left
        assert sum(playout.scores()) in (-26, 26)


def best_tricks(round, seat):
    """By trying every play under the rules."""
    if round.result:
        return round.tricks_won[seat]
    outcomes = [after(round, move, seat) for move in round.legal(round.turn)]
    return max(outcomes) if round.turn == seat else min(outcomes)


def after(round, move, seat):
    twin = round.copy()
    twin.apply(twin.turn, move)
    return best_tricks(twin, seat)


@pytest.mark.parametrize("seed", range(10))
def test_the_honeymoon_solver_equals_trying_every_play(seed):
    rng = Random(seed)
    dealt = [str(card) for card in rng.sample(DECK[-16:], 8)]
    match = new_match("honeymoon-bridge", seed=1)
    match.play(1, "bid 1 c")
    round = lay_out(match, " ".join(dealt[:4]), " ".join(dealt[4:]))
    round.bidding, round.counting, round.trumps = False, True, rng.choice((*SUITS, Suit.NONE))
    if seed % 2:
        match.play(0, make("play", round.hands[0][0]))
    seat = round.turn
    for move in round.legal(seat):
        assert solved(round.copy(seat), seat, move.card, Solver(1000)) == after(round, move, seat)


def test_hearts_and_german_bridge_agree_with_open_spiel():
    pytest.importorskip("pyspiel")
    from benchmarks.strength.tricks_peer import german_bridge_agrees, hearts_agrees

    assert all(map(hearts_agrees, range(16)))
    assert all(map(german_bridge_agrees, range(16)))
