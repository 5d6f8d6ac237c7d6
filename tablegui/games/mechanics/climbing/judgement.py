"""`hard`'s eye for a play: it picks the plays to search, and plays its own hand in the playouts."""

from functools import lru_cache
from math import log
from typing import NamedTuple

from tablegui.games.mechanics.climbing.cardset import TWOS, CardSet, of_rank, ranks_held
from tablegui.games.mechanics.climbing.contest import Contest
from tablegui.games.mechanics.climbing.heuristics import best_of_size, last_play
from tablegui.games.mechanics.climbing.plays import BOMBS, Ladder, Play

# The chance that a single or a pair gets past one unseen answer.
_SINGLE_ESCAPES = 0.45
_PAIR_ESCAPES = 0.72
# A longer play's risk for each unseen card, and what a burden of 1 adds to that.
_RISK = 0.3 / 39
_RISK_OF_BURDEN = 0.7 / 39
_SUREST = 0.98


class Option(NamedTuple):
    """A play or a pass, and as much of its merit as the hand alone decides."""

    play: Play | None
    rest: list[Play]
    merit: float
    # To be divided by the size of the shortest other hand.
    late_merit: float


def option(ladder: Ladder, hand: CardSet, top: Play | None, play: Play | None) -> Option:
    weights = ladder.weights
    left = hand ^ play.cards if play else hand
    burden, rest = ladder.plan(left)
    merit = weights.burden * burden + weights.plays * len(rest) + weights.few_plays / len(rest)
    merit += weights.bombs * sum([each.line == BOMBS for each in rest])
    merit += weights.twos * of_rank(left, TWOS).bit_count()
    if play:
        height = weights.answer_height if top else weights.lead_height
        merit += weights.size * play.size + height * play.place / TWOS
        if not top and play.size > 2:
            merit += weights.lead_of_several
    elif top and top.size != 2:
        merit += weights.pass_on_single if top.size == 1 else weights.pass_on_several
    return Option(play, rest, merit, weights.penalty * log(1 + ladder.usual_penalty(left)))


@lru_cache(maxsize=1 << 12)
def options(ladder: Ladder, hand: CardSet, top: Play | None) -> list[Option]:
    """The planned plays, the likeliest ways to break the plan, and a pass where it is allowed."""
    found: list[Play | None] = [*ladder.plan(hand).plays]
    if top is None:
        found += [best_of_size(ladder, hand, 1), ladder.classify(hand & -hand)]
    elif top.line != BOMBS:
        found += map(ladder.classify, ladder.shapes(hand, top, every=False))
        if top.size <= 2:
            found.append(best_of_size(ladder, hand, top.size))
            found.append(best_of_size(ladder, of_rank(hand, top.place), top.size))
    plays: list[Play | None] = [play for play in found if play and (not top or play.beats(top))]
    if top and ladder.must_beat and not plays:
        plays += ladder.plays(hand, top)
    if top and not (ladder.must_beat and plays):
        plays.append(None)
    return [option(ladder, hand, top, play) for play in dict.fromkeys(plays)]


class Judge:
    """Weighs the options of the seat whose turn it is."""

    def __init__(self, ladder: Ladder, contest: Contest, hand: CardSet) -> None:
        self._ladder, self._contest = ladder, contest
        others = contest.other_sizes()
        self._fewest, self._longest = min(others), max(others)
        self._unseen = unseen = contest.in_play ^ hand
        # Three cards of a rank are about twice as likely as two to make a pair in one hand.
        self._pairs = ranks_held(unseen, 2) | ranks_held(unseen, 3) << 1
        self._holds: dict[CardSet, float] = {}

    def _hold(self, play: Play) -> float:
        if play.size > self._longest or play.line == BOMBS:
            hold = 1.0
        elif play.size == 1:
            hold = _SINGLE_ESCAPES ** (self._unseen & self._ladder.above(play.cards)).bit_count()
        elif play.size == 2:
            hold = _PAIR_ESCAPES ** (self._pairs >> 4 * play.place + 4).bit_count()
        else:
            risk = (_RISK + _RISK_OF_BURDEN * play.burden) * self._unseen.bit_count()
            hold = min(_SUREST, 1 - risk)
        self._holds[play.cards] = hold
        return hold

    def merit(self, option: Option) -> float:
        play, rest, merit, late_merit = option
        weights, contest, holds = self._ladder.weights, self._contest, self._holds
        led = play if contest.top is None else None
        winners = regained = way_back = 0.0
        run_out = weakest = 1.0
        for each in rest:
            hold = holds.get(each.cards) or self._hold(each)
            winners += hold
            # A winner takes the lead from others only when its line comes round.
            if each.size <= 2:
                regained += hold / each.size
            elif each.line == BOMBS:
                regained += 1
            if led and each.line == led.line and each.strength > led.strength:
                way_back = max(way_back, hold)
            # The weakest play can go last, where it need not hold.
            if hold < weakest:
                hold, weakest = weakest, hold
            run_out *= hold
        losers = len(rest) - winners - (1 - weakest)
        little_need = 1 / (1 + max(0.0, losers - regained))
        merit += weights.losers * losers + weights.few_losers / (1 + losers)
        late_merit += weights.unspent_winners * winners
        if play:
            hold = holds.get(play.cards) or self._hold(play)
            merit += weights.way_back * way_back + hold * (
                weights.hold_and_run_out * run_out
                + weights.hold_with_losers * losers
                + weights.hold_with_little_need * little_need
                + weights.hold_with_pair * (play.size == 2)
            )
            if play.size > 1 and contest.awaits(play.size):
                merit += weights.lets_out * (1 - hold)
        else:
            merit += weights.pass_to_short_hand / contest.sizes[contest.holder]
            merit += weights.pass_after_others * contest.passed.bit_count()
            merit += weights.pass_with_little_need * little_need
            late_merit += weights.pass_with_losers_late * losers
        return merit + late_merit / self._fewest


def choose(ladder: Ladder, contest: Contest, hand: CardSet) -> Play | None:
    """The play of most merit for the seat whose turn it is, or None to pass."""
    if whole := last_play(ladder, hand, contest.top):
        return whole
    found = options(ladder, hand, contest.top)
    if len(found) == 1:
        return found[0].play
    return max(found, key=Judge(ladder, contest, hand).merit).play
