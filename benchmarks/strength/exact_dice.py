"""Three-Fifty and Poker Dice against exact play, by enumeration that shares nothing with `hard`."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import combinations, product
from random import Random
from statistics import fmean

from benchmarks.strength.measure import STEPS, Row, level_row, scaled
from tablegui.core.chance import RandomChance
from tablegui.core.moves import Move
from tablegui.core.pieces import FACES, dice
from tablegui.core.piles import faces_of
from tablegui.core.round import R
from tablegui.core.strategy import Effort, Strategy
from tablegui.games.dice.poker_dice.hands import poker_hand
from tablegui.games.dice.poker_dice.rules import STAND, PokerDice
from tablegui.games.dice.poker_dice.strategy import STRATEGY as POKER_DICE
from tablegui.games.dice.three_fifty.rules import WORTH, ThreeFifty
from tablegui.games.dice.three_fifty.strategy import STRATEGY as THREE_FIFTY
from tablegui.games.matches import new_match
from tablegui.games.mechanics.dice import THROW, Faces

EXACT = "exact"
# The table of Poker Dice keeps seven digits.
TOLERANCE = 1e-6
EFFORT = Effort(Random(0))


@cache
def throws(count: int, faces: Faces = FACES) -> dict[Faces, float]:
    ways = Counter(tuple(sorted(each)) for each in product(faces, repeat=count))
    return {throw: number / len(faces) ** count for throw, number in ways.items()}


def exact_row(game: str, measure: str, hard: float, best: float) -> Row:
    met = abs(hard - best) < TOLERANCE
    return Row(game, measure, f"{hard:.6f}", f"{best:.6f}, as exact play", met)


class Loaded(RandomChance):
    def __init__(self, faces: Faces) -> None:
        self.faces = faces

    def throw(self, count: int) -> list[int]:
        return list(self.faces)


def _move(strategy: Strategy[R], round: R, level: str) -> Move:
    assert strategy.hard and strategy.easy
    if level == "hard":
        return strategy.hard(round, round.turn, EFFORT)[0].move
    policy = strategy.easy if level == "easy" else strategy.normal
    return policy(round, round.turn, EFFORT.rng)


def _moves(round: ThreeFifty, level: str) -> Sequence[Move]:
    """Those that the level makes, equally often, or that exact play chooses among."""
    if level in (EXACT, "random"):
        return round.legal(round.turn)
    return [_move(THREE_FIFTY, round, level)]


def cups_drunk(level: str, against: str, seat: int, **rules: object) -> float:
    """By one of two players in a round, over every throw, played through the real rules."""
    # Faces that don't score are all alike.
    faces = tuple(face if face in WORTH else 2 for face in FACES)
    known: dict[object, float] = {}

    def after(round: ThreeFifty, move: Move, thrown: Faces = ()) -> float:
        following = round.copy()
        following.chance = Loaded(thrown)
        following.apply(round.turn, move)
        return value(following)

    def making(round: ThreeFifty, move: Move) -> float:
        if move != THROW:
            return after(round, move)
        outcomes = throws(len(round.bowl), faces).items()
        return sum(chance * after(round, move, thrown) for thrown, chance in outcomes)

    def value(round: ThreeFifty) -> float:
        if round.result:
            return round.result.scores[seat]
        lying = faces_of(round.bowl) if round.choosing else len(round.bowl)
        key = (*round.totals.values(), round.doubled, round.total, lying)
        if key not in known:
            playing = level if round.turn == seat else against
            cups = [making(round, move) for move in _moves(round, playing)]
            known[key] = min(cups) if playing == EXACT else fmean(cups)
        return known[key]

    start = new_match("three-fifty", 2, rules).round
    assert isinstance(start, ThreeFifty)
    return value(start)


def three_fifty_rows() -> Iterator[Row]:
    def cups(level: str, against: str, **rules: object) -> float:
        return fmean(cups_drunk(level, against, seat, **rules) for seat in (0, 1))

    for doubling in (False, True):
        measure = "Cups a round of `hard`, two players" + ", `double_forfeit`" * doubling
        hard, best = (cups(level, "hard", double_forfeit=doubling) for level in ("hard", EXACT))
        yield exact_row("three-fifty", measure, hard, best)
    for better, worse in STEPS:
        saved = cups(worse, worse) - cups(better, worse)
        measure = f"`{better}` over `{worse}`, two players"
        yield Row("three-fifty", measure, f"{saved:+.4f} cups (enumerated)", "Above 0", saved > 0)


@cache
def _outcomes(kept: Faces) -> list[tuple[Faces, float]]:
    rest = throws(PokerDice.dice_each - len(kept))
    return [(tuple(sorted(kept + thrown)), chance) for thrown, chance in rest.items()]


@cache
def _keepable(hand: Faces) -> set[Faces]:
    return {kept for size in range(len(hand)) for kept in combinations(hand, size)}


def _best_turn(final: dict[Faces, float], rerolls: int) -> float:
    """The most that a turn can be worth, where `final` is the worth of ending on each hand."""
    worth = final
    for _ in range(rerolls):
        choices = set().union(*map(_keepable, final))
        kept = {each: sum(p * worth[hand] for hand, p in _outcomes(each)) for each in choices}
        worth = {hand: max(final[hand], *map(kept.__getitem__, _keepable(hand))) for hand in final}
    return sum(chance * worth[hand] for hand, chance in _outcomes(()))


def _turn(level: str, round: PokerDice, final: dict[Faces, float], rerolls: int) -> float:
    if level == EXACT:
        return _best_turn(final, rerolls)

    def keeping(hand: Faces, left: int) -> Faces:
        round.cups[round.turn].fill(dice(*hand))
        round.rerolls = left
        kept = list(hand)
        for face in _move(POKER_DICE, round, level).numbers:
            kept.remove(face)
        return tuple(kept)

    worth = final
    for left in range(1, rerolls + 1):
        kept = {hand: keeping(hand, left) for hand in final}
        worth = {
            hand: sum(p * (final if each == hand else worth)[h] for h, p in _outcomes(each))
            for hand, each in kept.items()
        }
    return sum(chance * worth[hand] for hand, chance in _outcomes(()))


def _facing(first: Faces | None, rerolls: int) -> PokerDice:
    """The first player's turn, or the second's after the first stood on that hand."""
    match = new_match("poker-dice", 2, {"rerolls": rerolls}, dice=first or ())
    for move in (THROW, THROW, STAND)[: 3 if first else 2]:
        match.play(match.to_act[0], move)
    assert isinstance(match.round, PokerDice)
    return match.round


@cache
def _replies(level: str, rerolls: int) -> dict[Faces, float]:
    """The second player's chance to win, by the hand that the first stood on."""
    ranks = {hand: poker_hand(hand).rank for hand in throws(PokerDice.dice_each)}
    chances = {}
    for first, to_beat in ranks.items():
        final = {hand: float(rank > to_beat) for hand, rank in ranks.items()} | {first: 0.5}
        chances[first] = _turn(level, _facing(first, rerolls), final, rerolls)
    return chances


def rounds_won(level: str, against: str, rerolls: int) -> float:
    """The share won by one of two players, who goes first half the time."""

    def going_first(first: str, second: str) -> float:
        final = {hand: 1 - chance for hand, chance in _replies(second, rerolls).items()}
        return _turn(first, _facing(None, rerolls), final, rerolls)

    return fmean([going_first(level, against), 1 - going_first(against, level)])


def poker_dice_rows(scale: float) -> Iterator[Row]:
    for rerolls in (1, 2):
        measure = f"Rounds won by `hard` against exact play, two players, `rerolls={rerolls}`"
        yield exact_row("poker-dice", measure, rounds_won("hard", EXACT, rerolls), 0.5)
    yield level_row("poker-dice", "easy", "random", scaled(150, scale), rerolls=2)
    for better, worse in STEPS[1:]:
        won = rounds_won(better, worse, rerolls=2)
        measure = f"`{better}` over `{worse}`, two players, `rerolls=2`"
        yield Row(
            "poker-dice", measure, f"{won:.2%} of rounds (enumerated)", "Above 50%", won > 0.5
        )


def rows(game_ids: Collection[str], scale: float) -> Iterator[Row]:
    if "three-fifty" in game_ids:
        yield from three_fifty_rows()
    if "poker-dice" in game_ids:
        yield from poker_dice_rows(scale)
