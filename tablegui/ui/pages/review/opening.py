"""Leads to the review, and from it to the table."""

from collections.abc import Callable
from functools import partial

from tablegui.core.messages import msg
from tablegui.progress.puzzles.mistakes import Mistakes
from tablegui.storage.house_rules import InForce
from tablegui.storage.session import Session
from tablegui.ui.pages.review.page import ReviewPage
from tablegui.ui.pages.review.tape import finished_hands
from tablegui.ui.session.practice import Practice
from tablegui.ui.session.sessions import Sessions


def open_review(sessions: Sessions, session: Session, then: Callable[[], object]) -> None:
    """Of the session's last finished hand. `then` follows when the player closes it."""
    if not finished_hands(session.match):
        sessions.navigator.tell(
            msg("There is nothing to review: no hand of this match has been played out.")
        )
        return
    keep = partial(Mistakes(sessions.settings).keep, session)
    rules_name = sessions.rules_name(session.match)
    page = ReviewPage(session, sessions.thinker, rules_name=rules_name, keep_mistake=keep)
    page.closed.connect(then)
    page.play.connect(lambda chosen: sessions.open(Practice(sessions, chosen)))
    sessions.navigator.visit(page, InForce.of(session.match))
