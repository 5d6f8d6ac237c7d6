"""What the trick-taking games share: the table's memory, and the search."""

from random import Random

import pytest

from benchmarks.arena.hands import deal_hand
from tablegui.ai.levels import searcher_of
from tablegui.core.gestures import describe
from tablegui.core.moves import make
from tablegui.core.pieces import DECK, SUITS, Suit, cards
from tablegui.core.round import Hold
from tablegui.core.table import Draft
from tablegui.games.cards.honeymoon_bridge.solver import Solver
from tablegui.games.cards.honeymoon_bridge.strategy import solved
from tablegui.games.catalogue import find_game
from tablegui.games.matches import new_match
from tablegui.games.mechanics.tricks.holdings import PACKED, card_of, pick_of, picks_in
from tablegui.games.mechanics.tricks.prize_position import PrizePosition
from tablegui.search.position import OVER
from tablegui.search.sampler import Sampler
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


def test_imagined_deals_fit_what_has_been_seen():
    match = play_on(new_match("hearts", seed=3), most=36)
    seen = match.view(0).round
    assert any(seen.voids[1:])
    knowledge, rng = searcher_of(match.view(0)), Random(1)
    sampler = Sampler(knowledge.clues(), rng)
    deals = [knowledge.position(sampler.deal(), rng).hands for _ in range(30)]
    assert len({str(hands) for hands in deals}) > 10
    for hands in deals:
        imagined = [set(map(card_of, picks_in(hand))) for hand in hands]
        assert set().union(*imagined) == {card for hand in match.round.hands for card in hand}
        for hand, pile, voids in zip(imagined, seen.hands, seen.voids, strict=True):
            assert len(hand) == len(pile) and hand >= set(pile.known_to(0))
            assert not any(card.suit in voids for card in hand)


@pytest.mark.parametrize(
    ("game_id", "players", "rules"),
    [
        ("hearts", 4, {"break_hearts": True, "moon": "others"}),
        ("gong-zhu", 5, {"hearts": "mainland"}),
        ("german-bridge", 6, {}),
        ("honeymoon-bridge", 2, {}),
        ("three-hand-bridge", 3, {"trumps": "each_card"}),
    ],
)
def test_a_position_keeps_step_with_the_piles_to_the_end(game_id, players, rules):
    for seed in range(12):
        round = deal_hand(game_id, players, seed, 3, **rules)
        while not round.in_play:
            round.apply(round.turn, round.legal(round.turn)[-1])
        position = round.position()
        if isinstance(position, PrizePosition):
            position.stock = [pick_of(card) for card in round.stock]
        player = find_game(game_id).definition.strategy.search(round, round.turn).player
        while not round.result:
            move = round.legal(round.turn)[0]
            if position.to_act != OVER:
                assert position.to_act == round.turn
                pick = player.choose(position) if seed % 2 else position.legal()[-1]
                move = round.move_for(pick)
                assert round.refusal(round.turn, move) is None
                position, original = position.copy(), position
                assert vars(position) == vars(original)
                position.play(pick)
            round.apply(round.turn, move)
        sign = -1 if game_id == "hearts" else 1
        assert position.returns() == [sign * score for score in round.result.scores]


def test_a_duck_suggests_no_higher_card_that_would_also_have_ducked():
    match = new_match("gong-zhu", seed=1)
    lay_out(match, "9H 2C 7H", "5H 3C QH", "KH 4C 6C", "2H 5C 7C")
    play(match, "play 9H", "play 5H")
    clues = searcher_of(match.view(2)).clues()
    under, over = (clues.odds_of(PACKED[each], 1) for each in cards("7H QH"))
    assert under < over / 2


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
    from benchmarks.arena.open_spiel_tricks import german_bridge_agrees, hearts_agrees

    assert all(map(hearts_agrees, range(16)))
    assert all(map(german_bridge_agrees, range(16)))
