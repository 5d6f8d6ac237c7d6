"""`hard`: deals the unseen cards in ways that explain the play so far, and plays them out."""

from collections.abc import Sequence
from random import Random

from tablegui.core.moves import Move
from tablegui.core.strategy import Effort, Rated, race
from tablegui.games.cards.bits import each_bit
from tablegui.games.cards.climbing import thumb
from tablegui.games.cards.climbing.cardset import CardSet, highest, top_place
from tablegui.games.cards.climbing.choices import choices
from tablegui.games.cards.climbing.contest import Contest
from tablegui.games.cards.climbing.plays import BOMBS, Kind, Ladder, Play
from tablegui.games.cards.climbing.round import Climbing, move_for
from tablegui.games.guessing import Guesser

_PLAYOUTS_EACH = 70
_MOST_PLAYOUTS = 360
# With longer hands than this a playout takes about twice the time.
_LONG_HAND = 13
_MOST_PLAYS = 7
# Plays that break up more than this are weighed only once a hand is down to so few cards.
_RUINOUS = 1.5
_LAST_CHANCE = 3
# A win is valued by the cards left: the losers' exact doublings are mostly noise.
_USUAL_PRICE_OF_A_CARD = 2.5
_DOUBT = 0.4
# Each deal is the last one after so many tries at exchanging cards.
_SWAPS = 5
_FIRST_SWAPS = 30
# How many of a player's latest turns are explained, and how likely one is that the rules of
# thumb would not have made.
_TURNS_READ = 3
_ODD_PASS = 0.15
_ODD_PLAY = 0.4
_FORBIDDEN_PASS = 0.001


def usual_play(round: Climbing, seat: int) -> Play | None:
    ladder, hand, required = round.ladder, round.held(seat), round.required
    if not required:
        return thumb.choose(ladder, round.contest, hand)
    planned = next(play for play in ladder.plan(hand).plays if play.cards & required)
    # A card that only rides on a bomb goes alone, since any other could take its place.
    rides = planned.kind == Kind.FOUR_WITH_CARD and planned.place != top_place(required)
    return ladder.classify(required) if rides else planned


def contenders(round: Climbing, seat: int) -> list[Play | None]:
    """The plays worth weighing, the usual one first."""
    ladder, hand, top = round.ladder, round.held(seat), round.contest.top
    offers = choices(round, seat)
    urgent = min(round.contest.sizes) <= _LAST_CHANCE
    sound = [play for play in offers if urgent or ladder.damage(hand, play) < _RUINOUS]
    found = [usual_play(round, seat), *sound[:_MOST_PLAYS]]
    found += [play for play in sound if play.size > 2][:2]
    found += [play for play in offers if play.line == BOMBS or play.cards == hand][:2]
    best = ladder.classify(highest(hand))
    # Offers come in their lowest suits, but the highest card may be the one that holds.
    if best and any(play.size == 1 and play.place == best.place for play in sound):
        found += [best] if top or urgent else []
    # Trusting the others to stop a player with one card is a gamble that nobody forgives.
    must_stop = found[0] is not None and thumb.threatened(round.contest)
    if top and not must_stop and not (ladder.must_beat and offers):
        found.append(None)
    usual, *others = dict.fromkeys(found)
    return [usual, *(play for play in others if not (play and _feeds(round, seat, play)))]


def _feeds(round: Climbing, seat: int, play: Play) -> bool:
    """Whether it is a single, short of the best, that might let the next player go out."""
    contest, hand = round.contest, round.held(seat)
    following = round.after(seat)
    if play.size > 1 or contest.sizes[following] > 1 or play.cards == highest(hand):
        return False
    rival = thumb.best_of_size(round.ladder, contest.in_play ^ hand, 1)
    shut_out = contest.locks and contest.has_passed(following)
    return bool(rival and rival.beats(play)) and not shut_out


def play_out(
    ladder: Ladder, contest: Contest, hands: list[CardSet], play: Play | None
) -> list[CardSet]:
    """The hands at the end, after this play, if all follow the rules of thumb from there."""
    contest, hands = contest.copy(), hands.copy()
    while True:
        if play:
            hands[contest.turn] ^= play.cards
            if not hands[contest.turn]:
                return hands
        contest.advance(play)
        play = thumb.choose(ladder, contest, hands[contest.turn])


def _worth(round: Climbing, seat: int, left: list[CardSet]) -> float:
    """The seat's lead in points over the others' mean."""
    players = round.players
    if left[seat]:
        points: float = -round.ladder.penalty(left[seat], round.opening.sizes[seat], players)
    else:
        points = _USUAL_PRICE_OF_A_CARD * sum(left).bit_count()
    return points * players / (players - 1)


def _guesser(round: Climbing, rng: Random) -> Guesser:
    ladder, contest = round.ladder, round.contest
    known = [round.held(seat) for seat in range(round.players)]
    latest: list[list[tuple[Contest, Play | None]]] = [[] for _ in known]
    # The opening play is left out: it may have been forced.
    for before, play in list(round.past())[:0:-1]:
        if len(latest[before.turn]) < _TURNS_READ:
            latest[before.turn].append((before, play))

    def fit(seat: int, hand: CardSet) -> float:
        likelihood = 1.0
        for before, play in latest[seat]:
            hand |= play.cards if play else 0
            expected = thumb.choose(ladder, before, hand)
            if not play:
                if expected:
                    likelihood *= _FORBIDDEN_PASS if ladder.must_beat else _ODD_PASS
            elif not expected or (expected.line, expected.place) != (play.line, play.place):
                likelihood *= _ODD_PLAY
        return likelihood

    gaps = [size - hand.bit_count() for size, hand in zip(contest.sizes, known, strict=True)]
    return Guesser(known, gaps, list(each_bit(contest.in_play ^ sum(known))), fit, rng)


def _doubts(round: Climbing, seat: int, plays: dict[Move, Play | None]) -> dict[Move, float]:
    """What each play must gain over the first, the usual one, before playouts are believed."""
    hand = round.held(seat)
    damage = [round.ladder.damage(hand, play) if play else 0 for play in plays.values()]
    return {
        move: _DOUBT * (1 + 2 * max(0, damage[at] - damage[0])) if at else 0
        for at, move in enumerate(plays)
    }


def rate(round: Climbing, seat: int, effort: Effort) -> list[Rated]:
    plays = {move_for(play): play for play in contenders(round, seat)}
    ladder, contest = round.ladder, round.contest
    guesser = _guesser(round, effort.rng)
    guesser.walk(_FIRST_SWAPS)
    doubts = _doubts(round, seat, plays)

    def trial(moves: Sequence[Move]) -> list[float]:
        hands = guesser.walk(_SWAPS)
        return [
            _worth(round, seat, play_out(ladder, contest, hands, plays[move])) - doubts[move]
            for move in moves
        ]

    most = _MOST_PLAYOUTS // 2 if max(contest.sizes) > _LONG_HAND else _MOST_PLAYOUTS
    return race(list(plays), trial, min(most, _PLAYOUTS_EACH * len(plays)), effort)
