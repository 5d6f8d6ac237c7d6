"""Why one move rather than another: the facts that tell the two apart."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tablegui.core.facts import Fact
from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move
from tablegui.core.view import View


class Contrast(NamedTuple):
    """What the move has that its rival lacks, and what the rival suffers that the move doesn't."""

    merit: Fact | None
    drawback: Fact | None


def facts_of(view: View[Any], move: Move) -> list[Fact]:
    facts = view.game.definition.facts
    return list(facts(view.round, view.seat, move)) if facts else []


def contrast(view: View[Any], move: Move, rival: Move) -> Contrast:
    ours, theirs = facts_of(view, move), facts_of(view, rival)
    merits = (fact for fact in ours if fact.degree > max(0, _degree(fact, theirs)))
    drawbacks = (fact for fact in theirs if fact.degree < min(0, _degree(fact, ours)))
    return Contrast(next(merits, None), next(drawbacks, None))


def _degree(fact: Fact, others: Sequence[Fact]) -> float:
    return max((other.degree for other in others if other.topic == fact.topic), default=0)


def reason(view: View[Any], move: Move, rival: Move | None, clear: bool) -> Message:
    """`clear` is whether the rival is surely worse. There is none if all moves come to the same."""
    if not view.game.definition.facts:
        return msg("It is all luck here, so any choice is as good")
    if rival is None:
        return msg("All your choices come to the same here")
    merit, drawback = contrast(view, move, rival)
    other = view.name_of(rival)
    if drawback and not (merit and merit.is_aim):
        against = msg("Why not “{rival}”? {drawback}", rival=other, drawback=drawback.words)
        return _both(merit.words, against) if merit else against
    if merit:
        return merit.words
    # No fact tells them apart, so say that, beside whatever good the two have in common.
    if clear:
        verdict = msg("Looking ahead, it comes out better than “{rival}”", rival=other)
    else:
        verdict = msg("It is hard to say whether “{rival}” is better", rival=other)
    shared = next((fact for fact in facts_of(view, move) if fact.degree > 0), None)
    return _both(shared.words, verdict) if shared else verdict


def _both(first: Message, second: Message) -> Message:
    return msg("{first}. {second}", first=first, second=second)
