"""What the review says of a move that isn't the hint's."""

from types import SimpleNamespace

import pytest

from tablegui.ai.advice import Gap, Hint, Verdict
from tablegui.core.language import render
from tablegui.core.messages import Message, verbatim
from tablegui.core.strategy import Unit
from tablegui.ui.pages.review.judging import verdict_words


@pytest.mark.parametrize(
    ("behind", "clear", "words"),
    [
        (2, True, "(about 2.0 points behind). Better: best. Why"),
        (2, False, "is not clearly better."),
        (0.05, True, "is not clearly better."),
        (0, False, "is no better."),
    ],
)
def test_a_move_is_corrected_only_if_it_is_surely_and_noticeably_worse(behind, clear, words):
    verdict = Verdict(Hint("best", Message("Why")), Gap("played", behind, clear, Unit.POINTS))
    assert render(verdict_words(SimpleNamespace(name_of=verbatim), verdict)).endswith(words)
