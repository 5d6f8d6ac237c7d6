"""Every mined puzzle is proved again, and the solver is held to a brute force on the rules."""

import pytest

from benchmarks.blunders.worlds import after
from scripts.mine_puzzles import identify
from tablegui.core.files import bundled_json
from tablegui.core.moves import parse_move
from tablegui.core.pieces import DECK, DIAMONDS, HEARTS, SPADES, card, cards
from tablegui.games.matches import new_match
from tablegui.progress.puzzles import solving
from tablegui.progress.puzzles.collection import GRADES, puzzles_of
from tablegui.progress.puzzles.problems.catalogue import GAME_IDS
from tablegui.progress.puzzles.refutation import refute
from tests.progress.brute_force import BruteForce, every_world

every_game = pytest.mark.parametrize("game_id", GAME_IDS)


def stored_answers(game_id):
    stored = bundled_json("resources", "puzzles", f"{game_id}.json")["puzzles"]
    return {each["id"]: set(each["answers"]) for each in stored}


def line_of(game_id, number):
    puzzle = puzzles_of(game_id)[number - 1]
    return puzzle, solving.line_at(puzzle.match(), puzzle.goal)


def referee(line):
    return BruteForce(line.problem.round, line.problem.seat, line.problem.goal)


def test_six_games_have_ten_puzzles_of_each_grade():
    assert len(GAME_IDS) == 6 and {"big-two", "tien-gow"} <= set(GAME_IDS)
    for game_id in GAME_IDS:
        assert [each.grade for each in puzzles_of(game_id)] == sorted(GRADES * 10)
    assert len({each.id for game_id in GAME_IDS for each in puzzles_of(game_id)}) == 180


@every_game
def test_every_puzzle_is_won_by_its_answers_and_by_no_other_move(game_id):
    answers = stored_answers(game_id)
    for puzzle in puzzles_of(game_id):
        line = solving.line_at(puzzle.match(), puzzle.goal)
        seen, seat = line.problem.round, line.problem.seat
        assert line.problem.can_be_set() and identify(line) == puzzle.id
        assert " ".join(map(str, seen.hands[seat])) == puzzle.hand
        legal = seen.legal(seat)
        winning = {str(move) for move in legal if line.keeps_the_win(move)}
        assert winning == answers[puzzle.id], puzzle.number
        assert 0 < len(winning) < len(legal)


# Those with the fewest deals and lines. Tien Gow's have tens of thousands of deals at the least.
@pytest.mark.parametrize(
    ("game_id", "number"),
    [
        ("big-two", 1),
        ("run-fast", 24),
        ("run-fast", 25),
        ("hearts", 18),
        ("gong-zhu", 8),
        ("honeymoon-bridge", 5),
    ],
)
def test_a_brute_force_over_every_deal_finds_the_same_answers(game_id, number):
    puzzle, line = line_of(game_id, number)
    worlds = list(every_world(line.problem.round, line.problem.seat))
    winning = referee(line).winning_moves(worlds)
    assert set(map(str, winning)) == stored_answers(game_id)[puzzle.id]


def test_tien_gows_answers_alone_survive_the_deals_that_refute_the_other_moves():
    puzzle, line = line_of("tien-gow", 7)
    wrong = [move for move in line.moves() if not line.keeps_the_win(move)]
    worlds = [refute(line, move).match.round for move in wrong]
    winning = referee(line).winning_moves(worlds)
    assert set(map(str, winning)) == stored_answers("tien-gow")[puzzle.id]


def test_of_neighbouring_cards_an_opponent_may_need_the_highest():
    match = new_match("gong-zhu", seed=0)
    round, hands = match.round, ("4D 6S 8H QH", "TC JD 6H KH", "4C JC 5S 9S", "2C 9H 8C 9C")
    for hand, held in zip(round.hands, hands, strict=True):
        hand.fill(cards(held))
    gone = set(DECK) - set(cards(" ".join(hands)))
    round.taken[1].fill([card("2H")])
    round.taken[2].fill(gone - {card("2H")})
    round.taken[2].fill(round.scoring(round.taken[2]))
    round.won[2].fill(gone - round.scoring_cards)
    round.turn_up(round.won[2])
    round.voids = list(map(frozenset, [(), [SPADES], [DIAMONDS, HEARTS], [SPADES]]))
    round.turn = 3
    match.play(3, "play 2C")
    line = solving.line_at(match, "hearts")
    [discard] = [move for move in match.legal(0) if move.card == card("6S")]
    # Seat 1 wins with a club that is next to the others' own, and so gets to lead its low heart.
    assert not referee(line).wins([after(round, 0, discard)])
    assert not line.keeps_the_win(discard)


@pytest.mark.parametrize(
    ("game_id", "number", "wrong", "relaid", "hopeless"),
    [
        ("big-two", 8, "play KC", True, True),
        ("big-two", 23, "play JH JS", False, True),
        ("hearts", 22, "play 5D", True, True),
        ("run-fast", 6, "pass", False, False),
        ("gong-zhu", 23, "play JD", False, True),
        ("honeymoon-bridge", 23, "play 9D", False, True),
        ("tien-gow", 1, "discard 6-6", True, True),
    ],
)
def test_a_wrong_move_is_beaten_on_a_deal_that_looks_the_same(
    game_id, number, wrong, relaid, hopeless
):
    _, line = line_of(game_id, number)
    refutation = refute(line, parse_move(wrong))
    shown, seat = refutation.match.round, line.problem.seat
    assert shown.copy(seat) == line.problem.round
    assert refutation.relaid == (shown.hands != line.match.round.hands) == relaid
    assert refutation.hopeless == hopeless
    assert refutation.turns[0] == (seat, parse_move(wrong))
    assert ending(line, refutation.match, refutation.turns) is False


def ending(line, match, turns):
    """Whether the goal is reached, by the rules alone, with the rest of the hand played anyhow."""
    world = match.round
    for seat, move in turns:
        assert world.check(seat, move) is None
        world = after(world, seat, move)
    while (reached := referee(line).reached(world)) is None:
        world = after(world, seat := world.to_act()[0], world.legal(seat)[0])
    return reached


@every_game
def test_the_answer_reaches_the_goal(game_id):
    puzzle, line = line_of(game_id, 5)
    assert ending(line, line.match, solving.answer(puzzle)) is True
