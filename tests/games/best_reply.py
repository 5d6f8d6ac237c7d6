"""What a best reply wins from `hard` in Liar's Dice, with one die each."""

from tablegui.core.moves import Move
from tablegui.core.pieces import FACES
from tablegui.games.dice.liars_dice.duel import solved_mix
from tablegui.games.dice.liars_dice.rules import LiarsDice
from tablegui.games.matches import new_match
from tablegui.games.mechanics.dice import THROW

GAME = "liars-dice"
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
