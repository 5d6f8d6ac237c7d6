"""Positions for the tests of the trick-taking games."""

from random import Random

from tablegui.ai.levels import choose
from tablegui.core.events import Moment
from tablegui.core.language import render
from tablegui.core.pieces import cards
from tablegui.core.strategy import Effort


def lay_out(match, *hands, turn=0, gone_to=None):
    """Gives the seats these hands. Every other card counts as played, in everyone's sight."""
    round = match.round
    for pile in round.piles():
        pile.fill([])
    for pile, hand in zip(round.hands, hands, strict=True):
        pile.fill(cards(hand))
    held = cards(" ".join(hands))
    played = round.won[0] if gone_to is None else gone_to
    for card in round.pack:
        if card not in held:
            played.add(card, known=-1)
    round.turn = turn
    return round


def award(round, seat, text):
    """Moves scoring cards that `lay_out` counted as played to the seat's winnings."""
    round.move(cards(text), round.won[0], round.taken[seat])


def chosen(match, level):
    return str(choose(match.view(match.to_act[0]), level, Effort(Random(1), share=0.3)))


def moments(match):
    """The moments of the hand so far: each one's English name, who by, and who to."""
    reported = (event for event in match.view(0).events if isinstance(event, Moment))
    return [(render(each.highlight.name), each.by, each.to) for each in reported]
