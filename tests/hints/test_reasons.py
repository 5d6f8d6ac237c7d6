"""A reason tells the move from its rival."""

from types import SimpleNamespace

import pytest

from tablegui.ai.reasons import reason
from tablegui.core.facts import aim, drawback, merit
from tablegui.core.language import render
from tablegui.core.messages import Message, verbatim
from tablegui.core.moves import Move

SAFE, QUICK, DEAR = Message("Safe"), Message("Quick"), Message("Dear")
OURS, THEIRS, PLAN = (Move(verb, ()) for verb in ("ours", "theirs", "plan"))


def told(ours, theirs, clear=True, planned=None):
    facts = {OURS: ours, THEIRS: theirs, PLAN: planned}
    definition = SimpleNamespace(facts=lambda round, seat, move: facts[move])
    game = SimpleNamespace(skill=1, definition=definition)
    view = SimpleNamespace(game=game, round=None, seat=0, name_of=lambda move: verbatim(move.verb))
    return render(reason(view, OURS, THEIRS, clear, {OURS: PLAN} if planned else None))


@pytest.mark.parametrize(
    ("ours", "theirs", "words"),
    [
        ([merit(SAFE), merit(QUICK)], [merit(SAFE)], "Quick"),
        ([merit(SAFE, 2), merit(QUICK)], [merit(SAFE, 1)], "Safe"),
        ([drawback(DEAR, 1)], [drawback(DEAR, 2)], "The trouble with “theirs”: Dear"),
        ([merit(SAFE)], [drawback(DEAR)], "Safe. The trouble with “theirs”: Dear"),
        ([merit(QUICK, 1, "both"), merit(DEAR)], [merit(SAFE, 2, "both")], "Dear"),
        ([merit(SAFE)], [merit(SAFE), drawback(DEAR)], "Safe. The trouble with “theirs”: Dear"),
        ([aim(QUICK)], [drawback(DEAR)], "Quick"),
        ([drawback(DEAR, 2)], [drawback(DEAR)], "Looking ahead, it comes out better than “theirs”"),
    ],
)
def test_only_what_differs_is_told(ours, theirs, words):
    assert told(ours, theirs) == words


def test_a_move_is_explained_by_the_plan_that_earned_its_rating():
    assert told([merit(SAFE)], [], planned=[aim(QUICK)]) == "Quick"


def test_moves_with_the_same_facts_are_said_to_be_close():
    words = told([merit(SAFE)], [merit(SAFE)], clear=False)
    assert words == "Safe. It is hard to say whether “theirs” is better"
