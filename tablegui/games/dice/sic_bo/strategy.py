"""Every bet costs something, so good Sic Bo stakes little, until it must pass the leader."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import sqrt, tanh
from random import Random

from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move
from tablegui.core.strategy import Effort, Rated, Strategy, Unit, by_value
from tablegui.games.dice.sic_bo.boxes import BIG, BOXES, SMALL, THROWS, Box, Kind, cost, true_odds
from tablegui.games.dice.sic_bo.rules import CHIPS, STARTING_CHIPS, SicBo, bet, box_of
from tablegui.games.dice.sic_bo.temperament import in_character
from tablegui.games.mechanics.dice import THROW

# Each throw without its order, and its chance.
_OUTCOMES = {
    faces: ways / len(THROWS) for faces, ways in Counter(tuple(sorted(t)) for t in THROWS).items()
}
# In chips lost over all 216 throws: an edge of one eighth.
_MOST_COST = 27
_CHEAP_BOXES = tuple(box for box in BOXES if cost(box, True) <= _MOST_COST)
_STAKES = (10, 20, 50, 100, 150, 200, 300, 400, 600, 1000)
_USUAL_STAKE = 50
# How far a rival's chips usually move in a round.
_SWING = 70
# The chance of winning one even bet, and the share of a fair chance that the house leaves.
_EVEN_CHANCE = 0.48
_AFTER_THE_EDGE = 0.9
# A gain in the chance of winning that is too slight to stake more for.
_SLIGHT = 0.005


def _rounds_to_come(round: SicBo) -> int:
    return round.rules.number("rounds") - round.start.number - 1


def _behind(round: SicBo, seat: int) -> int:
    """How far the seat trails the best rival; alone, its own starting stack."""
    scores = round.start.scores
    rivals = [scores[other] for other in round.others(seat)]
    return max(rivals, default=STARTING_CHIPS) - scores[seat]


def _largest_chip(amount: int) -> int:
    return max(chip for chip in CHIPS if chip <= amount)


def _easy(round: SicBo, seat: int, rng: Random) -> Move:
    """A bet on Big or Small, and a flutter or two on anything."""
    placed = len(round.bets[seat])
    if not round.free_chips(seat) or placed > rng.randint(0, 2):
        return THROW
    box = rng.choice(BOXES if placed else (SMALL, BIG))
    return bet(box, _largest_chip(min(rng.choice(CHIPS), round.free_chips(seat))))


def _normal(round: SicBo, seat: int, rng: Random) -> Move:
    """One modest bet on Big or Small, and on the last throw enough to catch up."""
    wanted = _USUAL_STAKE
    if not _rounds_to_come(round):
        wanted += max(0, _behind(round, seat))
    missing = min(wanted - round.staked(seat), round.free_chips(seat))
    if missing <= 0:
        return THROW
    backed = [box for box in (SMALL, BIG) if box in round.bets[seat]]
    return bet(rng.choice(backed or [SMALL, BIG]), _largest_chip(missing))


@cache
def _gains(box: Box, triples_lose: bool) -> tuple[int, ...]:
    return tuple(box.gain(faces, triples_lose) for faces in _OUTCOMES)


def _judge(round: SicBo, seat: int) -> Callable[[int, int], float]:
    """Estimates the chance of winning the match from own and best rival's chips after the throw."""
    to_come = _rounds_to_come(round)
    undecided = any(other != seat for other in round.betting)
    spread = _SWING * sqrt(to_come + undecided) or 1
    best_comeback = 1 - (1 - _EVEN_CHANCE) ** to_come

    @cache
    def chance(own: int, rival: int) -> float:
        ahead = (1 + tanh((own - rival) / spread)) / 2
        # Bold play reaches a target about as often as the stack's share of it.
        comeback = best_comeback * min(1, own / (rival + spread))
        return _AFTER_THE_EDGE * comeback + ahead * (1 - comeback) * _AFTER_THE_EDGE**to_come

    return chance


def _plans(round: SicBo, seat: int) -> Iterator[tuple[Box, int]]:
    free = round.free_chips(seat)
    catching_up = _behind(round, seat) + CHIPS[0] - round.staked(seat)
    stakes = sorted(stake for stake in {*_STAKES, catching_up, free} if 0 < stake <= free)
    return ((box, stake) for stake in stakes for box in _CHEAP_BOXES)


def _hard(round: SicBo, seat: int, effort: Effort) -> list[Rated]:
    """Rates each next chip by the best stake that it begins, as a chance of winning the match."""
    chance = _judge(round, seat)
    # Answering bets that aren't final yet would only start a bidding war.
    final = [each for each in range(round.players) if each == seat or each not in round.betting]
    balances = [
        [chips + (round.gain(each, faces) if each in final else 0) for faces in _OUTCOMES]
        for each, chips in enumerate(round.start.scores)
    ]
    own = balances.pop(seat)
    best_rival = list(map(max, zip(*balances, strict=True))) or [STARTING_CHIPS] * len(own)

    def worth(box: Box, stake: int) -> float:
        gains = _gains(box, round.triples_lose)
        throws = zip(_OUTCOMES.values(), own, gains, best_rival, strict=True)
        return sum(p * chance(chips + stake * gain, rival) for p, chips, gain, rival in throws)

    worths = {THROW: worth(BIG, 0) + _SLIGHT}
    for box, stake in _plans(round, seat):
        move = bet(box, _largest_chip(stake))
        worths[move] = max(worths.get(move, 0), worth(box, stake))
    rated = [Rated(move, value) for move, value in worths.items()]
    effort.rng.shuffle(rated)
    rated = by_value(rated)
    if rated[0].move == THROW and _rounds_to_come(round) and not round.bets[seat]:
        # Nobody comes to the table to watch: the least bet costs next to nothing.
        token = bet(effort.rng.choice((SMALL, BIG)), CHIPS[0])
        return [Rated(token, rated[0].value), *(each for each in rated if each.move != token)]
    return rated


def _sensible(round: SicBo, seat: int) -> Sequence[Move]:
    chips = [chip for chip in CHIPS if chip <= round.free_chips(seat)]
    return [THROW, *(bet(box, chip) for chip in chips for box in (SMALL, BIG))]


def _reason(round: SicBo, seat: int, move: Move) -> Message:
    if move.verb == "bet":
        box, behind = box_of(move), _behind(round, seat)
        if behind > 0 and box.kind in (Kind.SMALL, Kind.BIG):
            return msg(
                "You are {chips} behind, and Big and Small cost the least of any box", chips=behind
            )
        return true_odds(box, round.triples_lose)
    if move.verb == "repeat":
        return msg("Puts your last bets on the layout again")
    if move != THROW:
        return msg("Chips that are off the layout cost nothing")
    if round.bets[seat]:
        return msg("{stake} is staked, and every further chip has a cost", stake=round.staked(seat))
    return msg("Sitting out keeps all your {chips} chips", chips=round.free_chips(seat))


def _tempered(round: SicBo, seat: int, move: Move, boldness: float, rng: Random) -> Move:
    """Whoever trails on the last throw bets to catch up, whatever their nature."""
    if not _rounds_to_come(round) and _behind(round, seat) > 0:
        return move
    return in_character(round, seat, move, boldness, rng)


STRATEGY = Strategy(_normal, _easy, _hard, _reason, Unit.CHANCE, _tempered, sensible=_sensible)
