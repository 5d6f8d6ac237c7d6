"""Guides a first hand, and gives hints."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, QPointF, Signal

from tablegui.ai.advice import ADVICE_SECONDS, Hint, hint, plain_hint
from tablegui.core import gestures
from tablegui.core.game import Lesson
from tablegui.core.match import Turn
from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.core.moves import Move
from tablegui.core.table import Draft, Pick
from tablegui.ui.coach.note import Note, Wording
from tablegui.ui.coach.pointing import gap_words, rects_along, way_from_here
from tablegui.ui.session.table_page import TablePage
from tablegui.ui.session.thinker import Ticket
from tablegui.ui.style.repaint_freeze import repaint_freeze
from tablegui.ui.style.text import translate
from tablegui.ui.table.choice import Choice

_FOLLOW_THE_ARROWS = msg("The small arrows show what to click.")


@dataclass(frozen=True)
class Remark:
    text: Message
    aside: Message | None = None
    # The move that it points at.
    move: Move | None = None
    choices: Sequence[Choice] = ()
    title: Message | None = None
    progress: Message | None = None

    @property
    def asks(self) -> bool:
        return len(self.choices) > 1


class Coach(QObject):
    # The player wants the guided hand, or has had enough of it.
    lesson_wanted = Signal()
    lesson_ended = Signal()
    # A hint was given, so the match counts as aided.
    hinted = Signal()
    spoke = Signal(str)

    def __init__(self, page: TablePage) -> None:
        super().__init__(page)
        self._page = page
        self.lesson: Lesson | None = None
        self.remark: Remark | None = None
        self.note: Note | None = None
        self._ticket: Ticket | None = None
        # What the note on show was made for.
        self._shown_for: object = None
        page.refreshed.connect(self._refresh)
        page.result_changed.connect(self._sum_up)
        page.own_move.connect(self.dismiss)
        page.reset.connect(self._on_reset)
        page.keys.typed.connect(self._on_key)
        page.keys.escape = self._put_away

    def offer_lesson(self, by_other_rules: bool = False) -> None:
        choices = (
            Choice(msg("I know how"), self.dismiss),
            Choice(msg("Teach me"), self.lesson_wanted.emit),
        )
        text = msg("New to this game? Try a short guided hand.")
        note = msg("It is also in the menu, at any time.")
        if by_other_rules:
            note = msg("Its house rules differ from the ones you chose.")
        self._remark(Remark(text, note, choices=choices))

    def teach(self, lesson: Lesson) -> None:
        """Prompts the player through the script that the table has been opened with."""
        self.lesson = lesson
        self._remark(Remark(lesson.intro, choices=self._way_out()))
        self._refresh()

    def give_hint(self) -> None:
        page = self._page
        view = page.view
        if not (page.director and page.session and view) or self._ticket:
            return
        if not view.may_act or not page.director.caught_up:
            top = QPointF(page.width() / 2, 0)
            page.interaction.refuse(msg("Ask for a hint when it is your turn"), top)
            return
        if page.director.scripted:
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
        self._remark(None)

    def _point_again(self) -> None:
        """In a lesson the hint is the guide's own move, with any wrong selection cleared."""
        if self.remark and self.remark.move:
            self._prepare(self.remark.move)
            self._remark(replace(self.remark, aside=_FOLLOW_THE_ARROWS))

    def _put_away(self) -> bool:
        if self.remark is None or self.lesson:
            return False
        self.dismiss()
        return True

    def _on_reset(self) -> None:
        if not (self._page.director and self._page.director.scripted):
            self.lesson = None
        self.dismiss()
        self._refresh()

    def _sum_up(self) -> None:
        """A lesson that lasts to the end of the hand has its last word on the result."""
        page = self._page
        if self.lesson and page.result_panel and page.director and not page.director.scripted:
            page.result_panel.add_remark(translate(self.lesson.outro, page.names))

    def _on_key(self, key: str) -> None:
        if key == "H":
            self.give_hint()

    def _way_out(self) -> tuple[Choice, ...]:
        return (Choice(msg("Skip the guide"), self.lesson_ended.emit),) if self.lesson else ()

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
            self._prepare(advice.move)
        elif prepared not in (draft, Draft()):
            # What the player has arranged stays, unless they ask.
            choices.append(Choice(msg("Set it out for me"), partial(self._prepare, advice.move)))
        title = view.name_of(advice.move)
        self._remark(Remark(advice.reason, aside, advice.move, choices, title))

    def _prepare(self, move: Move) -> None:
        self._page.interaction.set_draft(self._prepared(move))

    def _prepared(self, move: Move) -> Draft:
        """Pickers and trays set for the move, with the picking left to the player."""
        view = self._page.view
        route = gestures.route_to(view, move) if view else None
        if route is None:
            return self._page.interaction.draft
        by_picks = all(isinstance(step, Pick) for step in route.steps[:-1])
        return route.start if by_picks else route.draft

    def _remark(self, remark: Remark | None) -> None:
        self.remark = remark
        self._show()
        if remark:
            self.spoke.emit(self._words(remark).spoken())

    def _words(self, remark: Remark) -> Wording:
        parts = (remark.title, remark.text, remark.aside, remark.progress)
        return Wording(*(translate(each, self._page.names) if each else "" for each in parts))

    def _refresh(self) -> None:
        page = self._page
        director = page.director
        if director and director.result:
            self.dismiss()
        elif (
            self.lesson and director and director.resting and not (self.remark and self.remark.move)
        ):
            self._next_prompt(self.lesson)
        repaint_freeze().defer(self, self._show)

    def _next_prompt(self, lesson: Lesson) -> None:
        page = self._page
        assert page.director and page.session and page.view
        turn, count = page.director.scripted, page.session.match.move_count
        if turn and turn.seat == page.session.seat:
            self._remark(self._step_remark(lesson, count, turn))
            if way_from_here(page, turn.move) is None:
                self._prepare(turn.move)
        elif not turn and page.view.may_act and not page.interaction.table.automatic:
            aside = msg("Now finish the hand yourself. Press Hint whenever you like.")
            self.lesson, choices = None, (Choice(cmsg("hint", "Close"), self.dismiss),)
            self._remark(Remark(lesson.outro, aside, choices=choices))

    def _step_remark(self, lesson: Lesson, count: int, turn: Turn) -> Remark:
        own = [index for index, step in enumerate(lesson.steps) if step.seat == turn.seat]
        progress = msg("Step {number} of {count}", number=own.index(count) + 1, count=len(own))
        prompt = lesson.steps[count].prompt
        remark = Remark(prompt or lesson.intro, None, turn.move, self._way_out(), None, progress)
        if count == own[0]:
            return replace(remark, title=lesson.intro if prompt else None, aside=_FOLLOW_THE_ARROWS)
        return remark

    def _show(self) -> None:
        page, remark = self._page, self.remark
        route = way_from_here(page, remark.move) if remark and remark.move else None
        if remark and remark.move and route is None and page.view and page.view.may_act:
            route = gestures.route_to(page.view, remark.move)
        marked = rects_along(page, route) if route else []
        page.scene.mark("hint", marked)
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
            self.note.place(marked)
            page.keys.put_first(self.note.buttons[::-1] if remark.asks else [])
        elif self.note and self.note.covers(marked):
            self.note.place(marked)
