"""`hard`: deals the unseen cards in ways that explain the play so far, and plays them out."""

from collections.abc import Sequence
from random import Random

from tablegui.core.moves import Move
from tablegui.core.strategy import Effort, Rated, lead, race
from tablegui.games.cards.climbing import thumb
from tablegui.games.cards.climbing.cardset import CardSet, each_card, highest
from tablegui.games.cards.climbing.choices import choices
from tablegui.games.cards.climbing.contest import Contest
from tablegui.games.cards.climbing.plays import BOMBS, Ladder, Play
from tablegui.games.cards.climbing.round import Climbing, move_for
from tablegui.games.guessing import Guesser

PLAYOUTS = 700
_MOST_PLAYS = 9
# Each deal is the last one after so many tries at swapping two cards.
_SWAPS = 5
_FIRST_SWAPS = 60
# How many of a player's latest turns are explained, and how likely one is that the rules of
# thumb would not have made.
_TURNS_READ = 4
_ODD_PASS = 0.15
_ODD_PLAY = 0.4
_FORBIDDEN_PASS = 0.001


def usual_play(round: Climbing, seat: int) -> Play | None:
    hand = round.held(seat)
    play = thumb.choose(round.ladder, round.contest, hand)
    if play and round.required & ~play.cards:
        return next(each for each in round.ladder.plan(hand).plays if each.cards & round.required)
    return play


def contenders(round: Climbing, seat: int) -> list[Play | None]:
    """The plays worth weighing, the usual one first."""
    ladder, hand, top = round.ladder, round.held(seat), round.contest.top
    offers = choices(round, seat)
    found = [usual_play(round, seat), *offers[:_MOST_PLAYS]]
    found += [play for play in offers if play.line == BOMBS or play.cards == hand][:2]
    best = ladder.classify(highest(hand))
    if best and not round.required and (best.beats(top) if top else 1 in round.contest.sizes):
        found.append(best)
    if top and not (ladder.must_beat and offers):
        found.append(None)
    return list(dict.fromkeys(found))


def play_out(
    ladder: Ladder, contest: Contest, hands: list[CardSet], dealt: Sequence[int], play: Play | None
) -> list[int]:
    """Everyone's score after this play, if all follow the rules of thumb from there."""
    contest, hands = contest.copy(), hands.copy()
    while True:
        if play:
            seat = contest.turn
            hands[seat] ^= play.cards
            if not hands[seat]:
                break
        contest.advance(play)
        play = thumb.choose(ladder, contest, hands[contest.turn])
    players = len(hands)
    scores = [-ladder.penalty(left, size, players) for left, size in zip(hands, dealt, strict=True)]
    scores[seat] = -sum(scores)
    return scores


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
    return Guesser(known, gaps, list(each_card(contest.in_play ^ sum(known))), fit, rng)


def rate(round: Climbing, seat: int, effort: Effort) -> list[Rated]:
    plays = {move_for(play): play for play in contenders(round, seat)}
    ladder, contest, dealt = round.ladder, round.contest, round.opening.sizes
    guesser = _guesser(round, effort.rng)
    guesser.walk(_FIRST_SWAPS)

    def trial(moves: Sequence[Move]) -> list[float]:
        hands = guesser.walk(_SWAPS)
        return [lead(play_out(ladder, contest, hands, dealt, plays[move]), seat) for move in moves]

    return race(list(plays), trial, PLAYOUTS, effort)
