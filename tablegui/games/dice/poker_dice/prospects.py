"""What the dice kept can become in one throw, and what that is sure to win or lose."""

from collections import Counter
from functools import cache

from tablegui.core.moves import Move
from tablegui.core.pieces import FACES
from tablegui.games.dice.poker_dice.hands import poker_hand
from tablegui.games.dice.poker_dice.rules import STAND, PokerDice
from tablegui.games.mechanics.dice import Faces

Rank = tuple[int, ...]


@cache
def _ranks(kept: Faces) -> Counter[Rank]:
    """How many throws of the other dice make each hand."""
    if len(kept) == PokerDice.dice_each:
        return Counter([poker_hand(kept).rank])
    ranks: Counter[Rank] = Counter()
    for face in FACES:
        ranks.update(_ranks(tuple(sorted((*kept, face)))))
    return ranks


def chance_above(kept: Faces, rank: Rank) -> float:
    """A kind alone, such as `(Kind.STRAIGHT,)`, is below every hand of that kind."""
    ranks = _ranks(kept)
    return sum(ways for each, ways in ranks.items() if each > rank) / ranks.total()


def has_won(round: PokerDice, seat: int) -> bool:
    """By standing."""
    best, hand = round.best, poker_hand(round.cups.faces(seat))
    final = round.banked or len(round.to_show) == 1
    return best is not None and final and hand.rank > best.rank


def is_free_shot(round: PokerDice, seat: int, move: Move) -> bool:
    """Whether a reroll may make the banker pay double, and beats the banker however it falls."""
    kept = round.kept(seat, move)
    if move == STAND or not (round.best and round.double_pay):
        return False
    return len(set(kept)) == 1 and chance_above(kept, round.best.rank) == 1


def gives_up(round: PokerDice, seat: int, move: Move) -> bool:
    """Whether it ends the turn below the best hand, however the dice fall."""
    best, final = round.best, move == STAND or round.rerolls == 1
    return final and best is not None and max(_ranks(round.kept(seat, move))) < best.rank
