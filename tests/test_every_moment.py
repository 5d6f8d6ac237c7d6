"""What every game reports of its great moments."""

from tablegui.core.events import Moment
from tests.support import every_game, play_on, sample_matches


def moments_of(match):
    events = (event for frame in match.take_frames() for event in frame.events)
    return [event for event in events if isinstance(event, Moment)]


@every_game
def test_a_game_reports_only_the_moments_that_it_lists_between_seats_that_exist(game):
    for match in list(sample_matches(game, watcher=0))[:3]:
        for moment in moments_of(play_on(match, "normal", rounds=1, most=300)):
            assert moment.highlight in game.definition.highlights
            assert {moment.by, *moment.to} <= set(range(match.players))
            assert moment.by not in moment.to


@every_game
def test_a_game_has_at_least_two_moments(game):
    assert len(set(game.definition.highlights)) >= 2
