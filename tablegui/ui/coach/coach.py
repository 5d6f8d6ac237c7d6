"""Gives hints, and shows one remark at a time with what it points at."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, QPointF, Signal

from tablegui.ai.advice import ADVICE_SECONDS, Hint, hint, plain_hint
from tablegui.core import gestures
from tablegui.core.lessons import Mentions
from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.core.moves import Move
from tablegui.core.table import Draft, Pick
from tablegui.ui.coach.note import Note, Wording
from tablegui.ui.coach.pointing import gap_words, rects_along, rects_of, way_from_here
from tablegui.ui.session.table_page import TablePage
from tablegui.ui.session.thinker import Ticket
from tablegui.ui.style.repaint_freeze import repaint_freeze
from tablegui.ui.style.text import translate
from tablegui.ui.table.choice import Choice

FOLLOW_THE_ARROWS = msg("The small arrows show what to click.")


@dataclass(frozen=True)
class Remark:
    text: Message
    aside: Message | None = None
    # The move that it points at.
    move: Move | None = None
    choices: Sequence[Choice] = ()
    title: Message | None = None
    # A page of a lesson has this, and stays until the lesson goes on.
    progress: Message | None = None
    about: Mentions = ()

    @property
    def asks(self) -> bool:
        return len(self.choices) > 1


class Coach(QObject):
    # A hint was given, so the match counts as aided.
    hinted = Signal()
    spoke = Signal(str)

    def __init__(self, page: TablePage) -> None:
        super().__init__(page)
        self._page = page
        self.remark: Remark | None = None
        self.note: Note | None = None
        self._ticket: Ticket | None = None
        # What the note on show was made for.
        self._shown_for: object = None
        page.refreshed.connect(self._refresh)
        page.own_move.connect(self.dismiss)
        page.reset.connect(self.dismiss)
        page.keys.typed.connect(self._on_key)
        page.keys.escape = self._put_away

    def give_hint(self) -> None:
        page = self._page
        view = page.view
        if not (page.director and page.session and view) or self._ticket:
            return
        if not view.may_act or not page.director.caught_up:
            top = QPointF(page.width() / 2, 0)
            page.interaction.refuse(msg("Ask for a hint when it is your turn"), top)
            return
        if page.mode and page.mode.give_hint():
            return
        if page.director.cue:
            self._point_again()
            return
        page.session.aided = True
        self.hinted.emit()
        self._ticket = page.thinker.ask(
            hint,
            (view,),
            self._show_hint,
            lambda: plain_hint(view),
            ADVICE_SECONDS,
        )

    def dismiss(self) -> None:
        if self._ticket:
            self._ticket.cancel()
        self._ticket = None
        self.show(None)

    def _point_again(self) -> None:
        """In a lesson the hint is the guide's own move, with any wrong selection cleared."""
        if self.remark and self.remark.move:
            self.prepare(self.remark.move)
            self.show(replace(self.remark, aside=FOLLOW_THE_ARROWS))

    def _put_away(self) -> bool:
        if self.remark is None or self.remark.progress:
            return False
        self.dismiss()
        return True

    def _on_key(self, key: str) -> None:
        if key == "H":
            self.give_hint()

    def _show_hint(self, advice: Hint) -> None:
        self._ticket = None
        view = self._page.view
        if view is None or not view.allows(advice.move):
            return
        others = tuple(gap_words(view, gap) for gap in advice.runners_up)
        lines = [translate(each, self._page.names) for each in (msg("Next best:"), *others)]
        aside = verbatim("\n".join(lines)) if others else None
        choices = [Choice(cmsg("hint", "Close"), self.dismiss)]
        draft, prepared = self._page.interaction.draft, self._prepared(advice.move)
        if draft == Draft():
            self.prepare(advice.move)
        elif prepared not in (draft, Draft()):
            # What the player has arranged stays, unless they ask.
            choices.append(Choice(msg("Set it out for me"), partial(self.prepare, advice.move)))
        title = view.name_of(advice.move)
        self.show(Remark(advice.reason, aside, advice.move, choices, title))

    def prepare(self, move: Move) -> None:
        self._page.interaction.set_draft(self._prepared(move))

    def _prepared(self, move: Move) -> Draft:
        """Pickers and trays set for the move, with the picking left to the player."""
        view = self._page.view
        route = gestures.route_to(view, move) if view else None
        if route is None:
            return self._page.interaction.draft
        by_picks = all(isinstance(step, Pick) for step in route.steps[:-1])
        return route.start if by_picks else route.draft

    def show(self, remark: Remark | None) -> None:
        self.remark = remark
        self._lay_out()
        if remark:
            self.spoke.emit(self._words(remark).spoken())

    def _words(self, remark: Remark) -> Wording:
        parts = (remark.title, remark.text, remark.aside, remark.progress)
        return Wording(*(translate(each, self._page.names) if each else "" for each in parts))

    def _refresh(self) -> None:
        if self._page.director and self._page.director.result:
            self.dismiss()
        repaint_freeze().defer(self, self._lay_out)

    def _lay_out(self) -> None:
        page, remark = self._page, self.remark
        route = way_from_here(page, remark.move) if remark and remark.move else None
        if remark and remark.move and route is None and page.view and page.view.may_act:
            route = gestures.route_to(page.view, remark.move)
        marked = rects_along(page, route) if route else []
        page.scene.mark("hint", marked)
        mentioned = rects_of(page, remark.about) if remark else []
        page.scene.mark("mention", mentioned)
        marked += mentioned
        # A question keeps still while the table deals, or its buttons would dodge the pointer.
        follows = remark and not remark.asks
        layout = page.scene.snapshot.layout if page.scene.snapshot and follows else None
        made_for = (remark, page.scene.look, page.size(), id(layout))
        if self.note and made_for != self._shown_for:
            if self.note.isAncestorOf(page.focusWidget()):
                page.setFocus()
            if page.result_panel is None:
                page.keys.put_first([])
            self.note.hide()
            self.note.deleteLater()
            self.note = None
        if remark and not self.note:
            self.note, self._shown_for = Note(page, self._words(remark), remark.choices), made_for
            self.note.place(marked, clear_of_bar=remark.asks and not remark.progress)
            page.keys.put_first(self.note.buttons[::-1] if remark.asks else [])
            if remark.asks and remark.progress:
                self.note.buttons[-1].setFocus()
        elif self.note and self.note.covers(marked):
            self.note.place(marked)
