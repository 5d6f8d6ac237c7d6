"""Proves that a hand can go out whatever the others hold."""

from functools import cache
from math import inf

from tablegui.games.mechanics.climbing.cardset import CardSet
from tablegui.games.mechanics.climbing.plays import Play
from tablegui.games.mechanics.climbing.position import ClimbingPosition


def sure_first_plays(position: ClimbingPosition) -> list[Play]:
    """The plays that start a run in which nothing but the last could be beaten.

    It needs only the hand of the seat that is to act.
    """
    ladder, contest = position.ladder, position.contest
    hand = position.hands[contest.turn]
    unseen = contest.in_play ^ hand
    longest = max(contest.other_sizes())
    longest_now = max(contest.sizes[seat] for seat in contest.answering())

    # By a play's line and strength: the fewest cards with which it could be beaten.
    shortest_answers: dict[tuple[int, int], float] = {}

    def holds(play: Play, longest: int) -> bool:
        if (rank := (play.line, play.strength)) not in shortest_answers:
            shortest = inf
            for answer in ladder.different_plays(unseen, play):
                shortest = min(shortest, answer.size)
                if shortest <= longest_now:
                    break
            shortest_answers[rank] = shortest
        return shortest_answers[rank] > longest

    @cache
    def runs_out(cards: CardSet) -> bool:
        """With the lead."""
        if not cards or ladder.classify(cards):
            return True
        plays = ladder.different_plays(cards, None)
        if position.must_guard():
            plays = (play for play in plays if position.guards(play, cards))
        return any(holds(play, longest) and runs_out(cards ^ play.cards) for play in plays)

    return [
        play
        for play in position.plays()
        if play.cards == hand or (holds(play, longest_now) and runs_out(hand ^ play.cards))
    ]
