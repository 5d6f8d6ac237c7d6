"""What the table sees and hears of some moves."""

from tablegui.core.events import Moment, Said
from tablegui.core.language import render
from tests.support import play


def events_of(match, *moves):
    match.watch(0)
    match.take_frames()
    play(match, *moves)
    return [event for frame in match.take_frames() for event in frame.events]


def moments(match, *moves):
    """Each as its name, who it is by, and who it is done to."""
    reported = [event for event in events_of(match, *moves) if isinstance(event, Moment)]
    return [(render(each.highlight.name), each.by, *each.to) for each in reported]


def calls(match, *moves):
    said = [event for event in events_of(match, *moves) if isinstance(event, Said)]
    return [(each.seat, render(each.message)) for each in said]
