"""The three levels of a climbing game, and the reasons behind its hints."""

from random import Random

from tablegui.core.messages import Message, msg, nmsg
from tablegui.core.moves import PASS, Move
from tablegui.core.strategy import Strategy
from tablegui.games.mechanics.climbing.cardset import highest, set_of
from tablegui.games.mechanics.climbing.choices import HARMLESS, choices
from tablegui.games.mechanics.climbing.heuristics import best_of_size
from tablegui.games.mechanics.climbing.plays import BOMBS, Play, play_name
from tablegui.games.mechanics.climbing.round import Climbing, move_for
from tablegui.games.mechanics.climbing.search import ClimbingKnowledge, usual_play

_CARELESS = 0.4


def _normal(round: Climbing, seat: int, rng: Random) -> Move:
    return move_for(usual_play(round, seat))


def _easy(round: Climbing, seat: int, rng: Random) -> Move:
    """Plays low to high without counting, and often breaks up a hand to get a play in."""
    hand, contest = round.held(seat), round.contest
    offers = choices(round, seat)
    if whole := next((play for play in offers if play.cards == hand), None):
        return move_for(whole)
    if contest.sizes[contest.next_in(seat)] == 1:
        return _normal(round, seat, rng)
    bombs = sum(play.cards for play in round.ladder.plan(hand).plays if play.line == BOMBS)
    ordinary = [play for play in offers if not play.cards & bombs]
    if not ordinary:
        return _normal(round, seat, rng)
    if rng.random() < _CARELESS:
        return move_for(min(ordinary, key=lambda play: (play.size > 2, play.place, -play.size)))
    return move_for(ordinary[0])


def _reason(round: Climbing, seat: int, move: Move) -> Message:
    ladder, contest, hand = round.ladder, round.contest, round.held(seat)
    play = None if move == PASS else ladder.classify(set_of(move.cards))
    if play is None:
        return _reason_to_pass(round, seat)
    if play.cards == hand:
        return msg("Empties your hand and wins")
    others = [contest.sizes[other] for other in round.others(seat)]
    if 1 in others and play.cards == highest(hand):
        return msg("Someone has one card left, so your highest card is the best block")
    if 1 in others and play.size > 1 and contest.top is None:
        return msg("Someone has one card left, and can't answer this with it")
    left = len(ladder.plan(hand ^ play.cards).plays)
    if play.line == BOMBS:
        return nmsg(
            "Only a higher bomb can stop it, and you have {n} play left after it",
            "Only a higher bomb can stop it, and you have {n} plays left after it",
            left,
        )
    if play.size <= 3:
        rival = best_of_size(ladder, contest.in_play ^ hand, play.size)
        if rival is None or not rival.beats(play):
            return msg("Nothing higher of its kind is left, so only a bomb can take the lead")
    if broken := _broken_by(round, seat, play):
        return msg("Splits “{play}” to get a play in now", play=play_name(broken))
    return nmsg(
        "Breaks up nothing you need, and leaves {n} play to go",
        "Breaks up nothing you need, and leaves {n} plays to go",
        left,
    )


def _broken_by(round: Climbing, seat: int, play: Play) -> Play | None:
    """The longest planned play that this one spoils."""
    hand = round.held(seat)
    if round.ladder.damage(hand, play) <= HARMLESS:
        return None
    spoilt = [
        each
        for each in round.ladder.plan(hand).plays
        if each.cards & play.cards and each.cards & ~play.cards
    ]
    return max(spoilt, key=lambda each: each.size, default=None)


def _reason_to_pass(round: Climbing, seat: int) -> Message:
    offers = choices(round, seat)
    if not offers:
        return msg("Nothing in your hand beats it")
    if broken := _broken_by(round, seat, offers[0]):
        return msg("Keeps “{play}” whole", play=play_name(broken))
    return msg("Saves “{play}” for a better moment", play=play_name(offers[0]))


STRATEGY = Strategy(_normal, _easy, reason=_reason, search=ClimbingKnowledge)
