"""Why one move rather than another: the facts that tell the two apart."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tablegui.core.facts import Fact
from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move
from tablegui.core.view import View

# A move of more pieces than this is too long to quote in the middle of a reason.
_MOST_QUOTED = 12


class Contrast(NamedTuple):
    """What the move has that its rival lacks, and what the rival suffers that the move doesn't."""

    merit: Fact | None
    drawback: Fact | None


def facts_of(view: View[Any], move: Move) -> list[Fact]:
    """Of a legal move, or of one of the search's plans."""
    facts = view.game.definition.facts
    return list(facts(view.round, view.seat, move)) if facts else []


def contrast(view: View[Any], move: Move, rival: Move) -> Contrast:
    ours, theirs = facts_of(view, move), facts_of(view, rival)
    merits = (fact for fact in ours if fact.degree > max(0, _degree(fact, theirs)))
    drawbacks = (fact for fact in theirs if fact.degree < min(0, _degree(fact, ours)))
    return Contrast(next(merits, None), next(drawbacks, None))


def _degree(fact: Fact, others: Sequence[Fact]) -> float:
    return max((other.degree for other in others if other.topic == fact.topic), default=0)


def reason(
    view: View[Any],
    move: Move,
    rival: Move | None,
    clear: bool,
    plans: Mapping[Move, Move] | None = None,
) -> Message:
    """`clear` is whether the rival is surely worse. There is none if all moves come to the same.

    A move that has one of the `plans` is explained by what the search meant by it.
    """
    if not view.game.definition.facts:
        return msg("It is all luck here, so any choice is as good")
    if rival is None:
        return msg("All your choices come to the same here")
    plans = plans or {}
    meant = plans.get(move, move)
    merit, drawback = contrast(view, meant, plans.get(rival, rival))
    if merit and (merit.is_aim or not drawback):
        return merit.words
    # Where it has no merit of its own, whatever good the two have in common comes first.
    good = merit or next((fact for fact in facts_of(view, meant) if fact.degree > 0), None)
    against = _against(view, rival, drawback, clear)
    return msg("{first}. {second}", first=good.words, second=against) if good else against


def _against(view: View[Any], rival: Move, drawback: Fact | None, clear: bool) -> Message:
    other = view.name_of(rival)
    if drawback and len(rival.args) > _MOST_QUOTED:
        return msg("The trouble with the other way: {drawback}", drawback=drawback.words)
    if drawback:
        return msg("The trouble with “{rival}”: {drawback}", rival=other, drawback=drawback.words)
    if clear:
        return msg("Looking ahead, it comes out better than “{rival}”", rival=other)
    return msg("It is hard to say whether “{rival}” is better", rival=other)
