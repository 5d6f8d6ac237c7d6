"""`hard`: deals the unseen cards in ways that explain the play so far, and plays them out."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, pstdev

from tablegui.core.moves import Move
from tablegui.core.strategy import Effort, Rated, by_value, race
from tablegui.games.mechanics.climbing import heuristics, judgement
from tablegui.games.mechanics.climbing.cardset import CardSet, highest, top_place
from tablegui.games.mechanics.climbing.choices import choices
from tablegui.games.mechanics.climbing.contest import Contest
from tablegui.games.mechanics.climbing.guess import guesser
from tablegui.games.mechanics.climbing.plays import BOMBS, USUAL_HAND, Kind, Ladder, Play
from tablegui.games.mechanics.climbing.round import Climbing, move_for

# A deal and its playouts cost about as much as there are cards in play.
_TRIALS_TIMES_CARDS = 3400
_MOST_TRIALS = 140
_MOST_PLAYS = 4
# A play with so much less merit than the best isn't worth a playout, unless it is second.
_FAR_BEHIND = 12
# The share of a playout's worth that is doubted, for each point of merit behind the best.
_DOUBT = 0.007
_PRICE_OF_A_CARD = 0.5
# Each deal is the last one after so many tries at exchanging cards.
_SWAPS = 14
_FIRST_SWAPS = 200
# A bomb may be broken once a hand is down to so few cards.
_LAST_CHANCE = 3


def usual_play(round: Climbing, seat: int) -> Play | None:
    ladder, hand, required = round.ladder, round.held(seat), round.required
    if not required:
        return heuristics.choose(ladder, round.contest, hand)
    planned = next(play for play in ladder.plan(hand).plays if play.cards & required)
    # A card that only rides on a bomb goes alone, since any other could take its place.
    rides = planned.kind == Kind.FOUR_WITH_CARD and planned.place != top_place(required)
    return ladder.classify(required) if rides else planned


def contenders(round: Climbing, seat: int) -> dict[Play | None, float]:
    """The plays worth weighing, the best first, and how far each is behind that in merit."""
    ladder, contest, hand = round.ladder, round.contest, round.held(seat)
    if whole := heuristics.last_play(ladder, hand, contest.top):
        return {whole: 0}
    usual, required = usual_play(round, seat), round.required
    found = [each.play for each in judgement.options(ladder, hand, contest.top)]
    if required or (contest.top and contest.top.size > 2):
        found += choices(round, seat)
    legal = [play for play in found if not play or play.cards & required == required]
    sound = [usual, *(play for play in legal if not _blunders(round, seat, play, usual))]
    judge = judgement.Judge(ladder, contest, hand)
    merits = {
        play: judge.merit(judgement.option(ladder, hand, contest.top, play)) for play in sound
    }
    ranked = sorted(merits, key=merits.__getitem__, reverse=True)[:_MOST_PLAYS]
    behind = {play: merits[ranked[0]] - merits[play] for play in ranked}
    return {play: gap for play, gap in behind.items() if gap < _FAR_BEHIND or play in ranked[:2]}


def _blunders(round: Climbing, seat: int, play: Play | None, usual: Play | None) -> bool:
    """Whether it is a kind of gamble that nobody forgives, whatever the playouts make of it."""
    if play is None:
        # Trusting the others to stop a player with one card.
        return usual is not None and round.contest.awaits(1)
    return _feeds(round, seat, play) or _breaks_bomb(round, seat, play)


def _feeds(round: Climbing, seat: int, play: Play) -> bool:
    """Whether it is a single, short of the best, that might let the next player go out."""
    contest, hand = round.contest, round.held(seat)
    following = contest.next_in(seat) if contest.locks else round.after(seat)
    if play.size > 1 or contest.sizes[following] > 1 or play.cards == highest(hand):
        return False
    return bool((contest.in_play ^ hand) & round.ladder.above(play.cards))


def _breaks_bomb(round: Climbing, seat: int, play: Play) -> bool:
    ladder, hand = round.ladder, round.held(seat)
    if play.line == BOMBS or play.size > 2 or min(round.contest.sizes) <= _LAST_CHANCE:
        return False
    planned = any(each.line == BOMBS for each in ladder.plan(hand).plays)
    return planned and not any(ladder.bombs(hand ^ play.cards))


def play_out(
    ladder: Ladder, contest: Contest, hands: list[CardSet], play: Play | None
) -> list[CardSet]:
    """The hands at the end, if this play's maker goes on by judgement and the rest by habit."""
    contest, hands = contest.copy(), hands.copy()
    seat = contest.turn
    while True:
        if play:
            hands[contest.turn] ^= play.cards
            if not hands[contest.turn]:
                return hands
        contest.advance(play)
        choose = judgement.choose if contest.turn == seat else heuristics.choose
        play = choose(ladder, contest, hands[contest.turn])


def _points(round: Climbing, seat: int, left: list[CardSet]) -> int:
    ladder, dealt = round.ladder, round.opening.sizes
    if left[seat]:
        return -ladder.penalty(left[seat], dealt[seat], round.players)
    return sum(
        ladder.penalty(left[each], dealt[each], round.players) for each in round.others(seat)
    )


def _in_points(order: Sequence[Move], points: dict[Move, list[int]], players: int) -> list[Rated]:
    """Each move's lead over the others' mean, from the deals that it shared with the first."""
    first, scale = points[order[0]], players / (players - 1)
    rated = []
    for move in order:
        gaps = [own - best for own, best in zip(points[move], first, strict=False)]
        error = pstdev(gaps) / sqrt(len(gaps))
        rated.append(Rated(move, scale * (fmean(first) + fmean(gaps)), scale * error))
    return rated


def _trials(round: Climbing) -> int:
    usual = min(_MOST_TRIALS, _TRIALS_TIMES_CARDS // round.contest.in_play.bit_count())
    length = max(USUAL_HAND, *round.opening.sizes) / USUAL_HAND
    return int(usual / length / round.ladder.slowness)


def rate(round: Climbing, seat: int, effort: Effort) -> list[Rated]:
    """Chooses with a premium on going out, not on the losers' doublings, which are mostly noise.

    The values are plain points all the same, since hints show them.
    """
    behind = contenders(round, seat)
    plays = {move_for(play): play for play in behind}
    ladder, contest = round.ladder, round.contest
    deals = guesser(round, effort.rng)
    deals.walk(_FIRST_SWAPS if len(plays) > 1 else 0)
    points: dict[Move, list[int]] = {move: [] for move in plays}

    def worth(move: Move, hands: list[CardSet]) -> float:
        left = play_out(ladder, contest, hands, plays[move])
        points[move].append(scored := _points(round, seat, left))
        won = ladder.weights.going_out + _PRICE_OF_A_CARD * sum(left).bit_count()
        value = scored if left[seat] else won
        return value - _DOUBT * min(behind[plays[move]], 2 * _FAR_BEHIND) * abs(value)

    def trial(moves: Sequence[Move]) -> list[float]:
        hands = deals.walk(_SWAPS)
        return [worth(move, hands) for move in moves]

    raced = race(list(plays), trial, _trials(round) * min(len(plays), 3), effort)
    # The doubts already favour the natural move.
    return _in_points([each.move for each in by_value(raced)], points, round.players)
