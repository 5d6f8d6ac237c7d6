"""Every lesson, along every way that it lets the learner go."""

from functools import cache
from typing import NamedTuple

import pytest

from tablegui.core.gestures import describe, route_to
from tablegui.core.guide import Guide
from tablegui.core.lessons import LEARNER, Say, Step
from tablegui.core.match import Match
from tablegui.core.moves import parse_move
from tablegui.core.table import Draft, is_plate
from tablegui.games.catalogue import GAMES, find_game
from tablegui.games.matches import lesson_match
from tests.support import every_game

MOST_WAYS = 100
MOST_PAGES = 10

every_lesson = pytest.mark.parametrize(
    ("game", "number"),
    [
        pytest.param(game, number, id=f"{game.id}-{number + 1}")
        for game in GAMES
        for number in range(len(game.definition.lessons))
    ],
)


class Way(NamedTuple):
    match: Match
    # How many moves each prompt accepted.
    widths: list[int]


def follow(game, number, picks):
    """`picks` are the learner's first choices, and the first accepted move makes the rest."""
    match, widths = lesson_match(game, number), []
    guide = Guide(game.definition.lessons[number], match)
    while due := guide.due:
        assert not match.over
        check_mentions(match, due.about)
        if isinstance(due, Say):
            guide.read()
            continue
        cue = guide.cue()
        seat, move = cue.turn
        if due.prompt:
            assert seat == LEARNER and cue.choices, f"nothing answers {due.move!r} after {picks}"
            index = picks[len(widths)] if len(widths) < len(picks) else 0
            move = cue.choices[index]
            widths.append(len(cue.choices))
            assert len(widths) < len(picks) or route_to(match.view(seat), move)
        hands = len(match.results)
        match.play(seat, move)
        assert len(match.results) == hands or guide.on_result()
    assert len(match.results) > hands, f"it stops in the middle of a hand after {picks}"
    return Way(match, widths)


def check_mentions(match, mentions):
    if mentions:
        zones = {zone.id for zone in describe(match.view(LEARNER), Draft()).zones}
        for each in mentions:
            assert each in zones if isinstance(each, str) else is_plate(each) or each.zone in zones


@cache
def every_way(game, number):
    ways, waiting = [], [()]
    while waiting:
        picks = waiting.pop()
        ways.append(follow(game, number, picks))
        for depth, width in enumerate(ways[-1].widths[len(picks) :]):
            waiting += [(*picks, *[0] * depth, index) for index in range(1, width)]
        assert len(ways) <= MOST_WAYS
    return ways


@every_lesson
def test_it_ends_on_a_success_whichever_way_the_learner_goes(game, number):
    lasts = [way.match.results[-1] for way in every_way(game, number)]
    best, worst = (min, max) if game.definition.lowest_wins else (max, min)
    for scores in lasts:
        assert scores[LEARNER] == best(scores) != worst(scores)
    assert len({scores[LEARNER] for scores in lasts}) == 1, "the last word must fit every way"


@every_lesson
def test_the_moves_as_written_are_legal(game, number):
    match = lesson_match(game, number)
    guide = Guide(game.definition.lessons[number], match)
    while due := guide.due:
        if isinstance(due, Step):
            seat, move = guide.cue().turn
            assert seat == due.seat
            assert set("*?[") & set(due.move) or not match.round.check(seat, parse_move(due.move))
            match.play(seat, move)
        else:
            guide.read()


@every_lesson
def test_it_is_short_and_the_learner_has_a_part(game, number):
    lesson = game.definition.lessons[number]
    assert Guide(lesson, lesson_match(game, number)).pages <= MOST_PAGES
    assert any(isinstance(step, Step) and step.prompt for step in lesson.steps)


@every_game
def test_a_deep_game_has_several_lessons_each_with_a_title(game):
    lessons = game.definition.lessons
    assert len(lessons) in ((2, 3) if game.skill == 4 else (1, 2, 3))
    assert all(bool(lesson.title) == (len(lessons) > 1) for lesson in lessons)


def test_the_first_page_can_mention_things_too():
    game = find_game("roulette")
    first = Guide(game.definition.lessons[0], lesson_match(game, 0)).due
    assert first.about == ("glasses:from-1", "glasses:from-4")
