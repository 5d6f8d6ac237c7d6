"""Turns the pages of the lesson that is at the table."""

from PySide6.QtCore import QObject

from tablegui.core.guide import Guide
from tablegui.core.lessons import Say, Step
from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.moves import Move
from tablegui.ui.coach.coach import FOLLOW_THE_ARROWS, Coach, Remark
from tablegui.ui.coach.pointing import way_from_here
from tablegui.ui.session.guided_hand import GuidedHand
from tablegui.ui.session.table_page import TablePage
from tablegui.ui.style.text import translate
from tablegui.ui.table.choice import Choice

_SKIP_AHEAD = msg("To the next lesson")


class Teacher(QObject):
    def __init__(self, page: TablePage, coach: Coach) -> None:
        super().__init__(page)
        self._page = page
        self._coach = coach
        page.refreshed.connect(self._follow)
        page.reset.connect(self._follow)
        page.result_changed.connect(self._sum_up)

    @property
    def _lesson(self) -> GuidedHand | None:
        return self._page.mode if isinstance(self._page.mode, GuidedHand) else None

    def _follow(self) -> None:
        lesson, director = self._lesson, self._page.director
        if not (lesson and director and director.resting) or director.result or self._coach.remark:
            return
        due = lesson.guide.due
        if isinstance(due, Say):
            self._coach.show(self._page_of(lesson, due))
        elif due and director.cue and director.cue.choices:
            self._prompt(lesson, due, director.cue.choices[0])

    def _page_of(self, lesson: GuidedHand, say: Say) -> Remark:
        first = lesson.guide.page == 1
        go_on = Choice(cmsg("lesson", "Next"), self._turn_page)
        return Remark(
            say.text,
            choices=(_way_out(lesson), *(lesson.onward(_SKIP_AHEAD) if first else ()), go_on),
            title=lesson.heading if first else None,
            progress=_progress(lesson.guide),
            about=say.about,
        )

    def _prompt(self, lesson: GuidedHand, step: Step, move: Move) -> None:
        assert step.prompt
        aside = None if lesson.touched else FOLLOW_THE_ARROWS
        progress = _progress(lesson.guide)
        self._coach.show(
            Remark(
                step.prompt, aside, move, [_way_out(lesson)], progress=progress, about=step.about
            )
        )
        if way_from_here(self._page, move) is None:
            self._coach.prepare(move)

    def _turn_page(self) -> None:
        lesson, director = self._lesson, self._page.director
        assert lesson and director
        lesson.guide.read()
        self._coach.dismiss()
        director.take_cue()

    def _sum_up(self) -> None:
        page, lesson = self._page, self._lesson
        if lesson and page.result_panel:
            page.result_panel.add_remark(translate(lesson.guide.on_result(), page.names))


def _way_out(lesson: GuidedHand) -> Choice:
    return Choice(msg("Skip the guide"), lesson.come_back)


def _progress(guide: Guide) -> Message:
    return msg("Step {number} of {count}", number=guide.page, count=guide.pages)
