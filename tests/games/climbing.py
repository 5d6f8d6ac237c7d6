"""Positions for the tests of Big Two and Run Fast."""

from itertools import combinations
from random import Random

from tablegui.ai.levels import choose
from tablegui.ai.reasons import facts_of
from tablegui.core.language import render
from tablegui.core.moves import parse_move
from tablegui.core.pieces import cards
from tablegui.core.strategy import Effort
from tablegui.games.matches import new_match
from tablegui.games.mechanics.climbing.cardset import USUAL_RANKING
from tablegui.games.mechanics.climbing.contest import Contest

set_of = USUAL_RANKING.set_of


def position(game, *hands, **rules):
    """A match in which only these cards are left, and seat 0 leads anything."""
    match = new_match(game, len(hands), {"hands": 1} | rules, seed=1)
    round, held = match.round, cards(" ".join(hands))
    assert len(held) == len(set(held))
    for pile, hand in zip(round.hands, hands, strict=True):
        pile.fill(cards(hand))
    round.stock.fill(())
    round.spent.fill(card for card in round.pack if card not in held)
    sizes = [len(pile) for pile in round.hands]
    round.opening = Contest(sizes, round.dealt_cards(), 0, round.contest.locks)
    round.contest = round.opening.copy()
    round.opening_card = 0
    return match


def round_of(game, players=4, **rules):
    return new_match(game, players, rules, seed=1).round


def classify(game, text, **rules):
    return round_of(game, **rules).play_of(cards(text))


def named(game, text, language="en", **rules):
    round = round_of(game, **rules)
    return render(round.name_of(round.play_of(cards(text))), language)


def rising(game, *texts, **rules):
    """Whether each play beats all those before it, and none after."""
    plays = [classify(game, text, **rules) for text in texts]
    return all(high.beats(low) and not low.beats(high) for low, high in combinations(plays, 2))


def chosen(match, level):
    view = match.view(match.to_act[0])
    return str(choose(view, level, Effort(Random(1), share=0.3)))


def said_of(match, move):
    return [render(fact.words) for fact in facts_of(match.view(match.to_act[0]), parse_move(move))]


def listed_and_found(match):
    """The plays that the rules list, and those found by trying every subset of the hand."""
    round, seat = match.round, match.to_act[0]
    hand = round.hands[seat].pieces
    subsets = (each for size in range(1, len(hand) + 1) for each in combinations(hand, size))
    found = [round.play_of(each) for each in subsets]
    top = round.contest.top
    beating = [each for each in found if each and (top is None or each.beats(top))]
    return sorted(round.plays(seat)), sorted(beating)
