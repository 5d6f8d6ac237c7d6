"""Blunders in the last throws of a dice match, where it is the match that is won or lost."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import combinations, combinations_with_replacement
from typing import Any

from benchmarks.blunders.worlds import after
from tablegui.core.chance import KeptChance
from tablegui.core.moves import Move
from tablegui.core.pieces import FACES
from tablegui.core.view import View
from tablegui.games.dice.sic_bo.boxes import BOXES, Box

THROW = Move("throw")
# Of Seven Add, Eight Less, Nine: the throws still to come, and one of each kind that there is.
_HORIZON = 2
_TWO_DICE = ((1, 1), (1, 2), (1, 5), (1, 6), (2, 6), (3, 6))
_THREE_DICE = tuple(combinations_with_replacement(FACES, 3))
_LEAST_CHIP = 10


def _is_last_round(view: View[Any]) -> bool:
    return view.round.start.number + 1 == view.round.rules["rounds"]


def closing_on_a_wrong_stake(view: View[Any]) -> list[Move]:
    """Sic Bo's last bettor closes on a stake that can't win though another could, or that may
    lose though another can't. Until then any chip can be taken back, so no other move is one.
    """
    round, seat = view.round, view.seat
    if not _is_last_round(view) or round.betting != (seat,) or round.players == 1:
        return []
    chips = view.scores[seat]
    to_pass = {
        faces: max(view.scores[rival] + round.gain(rival, faces) for rival in round.others(seat))
        for faces in _THREE_DICE
    }

    def leads(stake: Mapping[Box, int]) -> Iterator[int]:
        for faces, best in to_pass.items():
            gains = (put * box.gain(faces, round.triples_lose) for box, put in stake.items())
            yield chips + sum(gains) - best

    made = list(leads(round.bets[seat]))
    if max(made) < 0:
        # For any one throw, nothing gains more than every chip on its best box.
        wrong = any(lead >= 0 for box in BOXES for lead in leads({box: chips}))
    else:
        others = (stake for stake in _stakes(view) if sum(stake.values()) <= chips)
        wrong = min(made) <= 0 and any(all(lead > 0 for lead in leads(each)) for each in others)
    return [THROW] if wrong else []


def _stakes(view: View[Any]) -> Iterator[dict[Box, int]]:
    """Nothing, a copy of any of the rivals' stakes together, or any sum on one box."""
    rivals = [view.round.bets[rival] for rival in view.round.others(view.seat)]
    for count in range(len(rivals) + 1):
        for copied in combinations(rivals, count):
            yield {box: sum(bets.get(box, 0) for bets in copied) for box in set().union(*copied)}
    for chips in range(_LEAST_CHIP, view.scores[view.seat] + 1, _LEAST_CHIP):
        yield from ({box: chips} for box in BOXES)


def sparing_the_drier(view: View[Any]) -> list[Move]:
    """In the last turn of Unlucky Three, the dice can reach only the thrower's neighbours. A rival
    out of their reach who has drunk less than the one named is never worse to name, and may be
    better.
    """
    round, seat = view.round, view.seat
    if not _is_last_round(view) or seat != round.dealer:
        return []
    safe = [round.total(rival) for rival in round.others(seat)[1:-1]]
    return [move for move in view.legal() if safe and round.total(move.number) > min(safe)]


def losing_the_last_throws(view: View[Any]) -> list[Move]:
    """Of Seven Add, Eight Less, Nine: those that give up a sure win, or every chance of one."""
    round, seat = view.round, view.seat
    horizon = 0 if round.until_everyone else _HORIZON
    if not _is_last_round(view) or round.throws_to_come > horizon:
        return []
    starts = {move: after(round, seat, move) for move in view.legal()}
    sure = [move for move, world in starts.items() if _margin(world, seat, min) > 0]
    right = sure or [move for move, world in starts.items() if _margin(world, seat, max) >= 0]
    return [move for move in starts if move not in right] if right else []


def _margin(world: Any, seat: int, fate: Callable[[Iterable[int]], int]) -> int:
    """How much less than any rival the seat ends with, if `fate` picks the dice and their moves."""
    if world.result:
        return min(map(world.total, world.others(seat))) - world.total(seat)
    if not world.choosing:
        lucks = (KeptChance(seed=0, dice=faces) for faces in _TWO_DICE)
        return fate(_margin(after(world, world.turn, THROW, luck), seat, fate) for luck in lucks)
    following = (after(world, world.turn, move) for move in world.legal(world.turn))
    return (max if world.turn == seat else fate)(_margin(each, seat, fate) for each in following)
