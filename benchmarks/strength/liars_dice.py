"""Liar's Dice: a best reply with one die each, fixed habits with five, and the levels."""

from collections.abc import Callable, Collection, Iterator
from random import Random
from statistics import fmean

from benchmarks.strength.measure import REPORT_SEED, Row, ladder_rows, mean_and_error, scaled
from tablegui.ai.levels import choose
from tablegui.core.moves import Move
from tablegui.core.pieces import FACES
from tablegui.core.strategy import Effort
from tablegui.games.dice.liars_dice.duel import solved_mix
from tablegui.games.dice.liars_dice.odds import Outlook
from tablegui.games.dice.liars_dice.rules import CHALLENGE, ONES, Bid, LiarsDice
from tablegui.games.matches import new_match
from tablegui.games.mechanics.dice import THROW

GAME = "liars-dice"
MOST_EXPLOITABLE = 0.01
LADDER_DEALS = (100, 500, 600)

Habit = Callable[[Outlook, tuple[int, ...]], Move]
# A round that the best reply can't tell from the others in its list, and its chance.
World = tuple[LiarsDice, float]


def _after(round: LiarsDice, move: Move) -> LiarsDice:
    following = round.copy()
    following.apply(round.turn, move)
    return following


def _best_reply(worlds: list[World], seat: int) -> float:
    """The most that the seat can expect against the mixes of `hard`, by the real rules."""
    first = worlds[0][0]
    if first.result:
        return sum(chance * round.result.scores[seat] for round, chance in worlds if round.result)
    if first.turn == seat:
        return max(
            _best_reply([(_after(round, move), chance) for round, chance in worlds], seat)
            for move in first.legal(seat)
        )
    by_move: dict[Move, list[World]] = {}
    for round, chance in worlds:
        mix = solved_mix(round, round.turn)
        assert mix, "the table must cover every position that its own moves can reach"
        for move, weight in mix.items():
            world = _after(round, move), chance * weight / sum(mix.values())
            by_move.setdefault(move, []).append(world)
    return sum(_best_reply(each, seat) for each in by_move.values())


def exploitability(ones: object) -> float:
    """What a best reply wins a round, as the mean of the two seats."""
    won = 0.0
    for seat in (0, 1):
        for own in FACES:
            worlds = []
            for other in FACES:
                dice = (other, own) if seat else (own, other)
                match = new_match(GAME, 2, {"dice": 1, "ones": ones}, dice=dice)
                match.play(0, THROW)
                match.play(1, THROW)
                assert isinstance(match.round, LiarsDice)
                worlds.append((match.round, 1 / len(FACES) ** 2))
            won += _best_reply(worlds, seat)
    return won / 2


def _likeliest(outlook: Outlook, faces: tuple[int, ...]) -> Bid:
    bids = outlook.lowest_raises()
    return max(bids, key=lambda bid: (outlook.plain_chance(faces, bid), outlook.held(faces, bid)))


def _doubts(outlook: Outlook, faces: tuple[int, ...], under: float = 0.4) -> bool:
    if outlook.last is None:
        return False
    return not outlook.lowest_raises() or outlook.plain_chance(faces, outlook.last) < under


def only_certainties(outlook: Outlook, faces: tuple[int, ...]) -> Move:
    held = [bid for bid in outlook.lowest_raises() if outlook.held(faces, bid) >= bid.number]
    return held[0].move if held else CHALLENGE


def never_bluff(outlook: Outlook, faces: tuple[int, ...]) -> Move:
    return CHALLENGE if _doubts(outlook, faces) else _likeliest(outlook, faces).move


def always_bluff(outlook: Outlook, faces: tuple[int, ...]) -> Move:
    if _doubts(outlook, faces):
        return CHALLENGE
    bids = outlook.lowest_raises()
    return min(bids, key=lambda bid: (bid.face == 1, outlook.held(faces, bid))).move


def always_challenge(outlook: Outlook, faces: tuple[int, ...]) -> Move:
    return CHALLENGE if outlook.last else _likeliest(outlook, faces).move


def always_one_more(outlook: Outlook, faces: tuple[int, ...]) -> Move:
    if outlook.last is None:
        return _likeliest(outlook, faces).move
    number, face = outlook.last
    return Bid(number + 1, face).move if number < outlook.total else CHALLENGE


def one_more_while_likely(outlook: Outlook, faces: tuple[int, ...]) -> Move:
    return CHALLENGE if _doubts(outlook, faces) else always_one_more(outlook, faces)


HABITS: dict[str, Habit] = {
    "bids only what it holds": only_certainties,
    "never bluffs": never_bluff,
    "always bluffs": always_bluff,
    "always challenges": always_challenge,
    "always raises by one": always_one_more,
    "raises by one until in doubt": one_more_while_likely,
}


def habit_score(habit: Habit, deals: int, seed: int, rounds: int) -> tuple[float, float]:
    """The habit's points a round against `hard`, from both seats, and their standard error."""
    means = []
    for deal in range(deals):
        scores = []
        for seat in (0, 1):
            match = new_match(GAME, 2, {"rounds": rounds}, seed * 1_000_000 + deal)
            effort = Effort(Random(f"{seed}/{deal}/{seat}"))
            while not match.over:
                view = match.view(match.to_act[0])
                if view.seat == seat and not view.round.cups.waiting:
                    move = habit(Outlook.of(view.round, seat), view.round.cups.faces(seat))
                else:
                    move = choose(view, "hard", effort)
                match.play(view.seat, move)
            scores.append(match.scores[seat] / rounds)
        means.append(fmean(scores))
    return mean_and_error(means)


def rows(game_ids: Collection[str], scale: float) -> Iterator[Row]:
    if GAME not in game_ids:
        return
    for ones in ONES.values:
        figure = exploitability(ones)
        measure = f"Exploitability of `hard`, one die each, `{ones}`"
        yield Row(GAME, measure, f"{figure:.4f}", "0.01 at most", figure <= MOST_EXPLOITABLE)
    deals = scaled(30, scale)
    for name, habit in HABITS.items():
        mean, error = habit_score(habit, deals, REPORT_SEED, rounds=5)
        measure = f"Points a round, against `hard`, of a player who {name}"
        figure_text = f"{mean:+.2f} ± {error:.2f} ({2 * deals} matches)"
        yield Row(GAME, measure, figure_text, "Below 0", mean < 0)
    yield from ladder_rows(GAME, LADDER_DEALS, scale)
