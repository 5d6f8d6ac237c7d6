"""What every game's table description must satisfy, with no Qt."""

from itertools import islice

from tablegui.core.gestures import describe, route_to
from tablegui.core.language import LANGUAGES, render
from tablegui.core.table import Draft
from tablegui.games.matches import new_match
from tests.support import every_game, positions, sample_matches


@every_game
def test_every_moment_can_be_described_and_hides_what_is_hidden(game):
    for match in sample_matches(game, watcher=0):
        for _ in positions(match, "normal", rounds=1, most=120):
            pass
        frames = match.take_frames()
        for frame in frames[:: max(1, len(frames) // 40)] + frames[-6:]:
            table = describe(frame.view, Draft())
            ids = [zone.id for zone in table.zones]
            assert len(ids) == len(set(ids))
            known = {piece for pile in frame.view.round.piles() for piece in pile}
            for zone in table.zones:
                in_pack = [spot.piece for spot in zone.spots if spot.piece in frame.view.round.pack]
                assert set(in_pack) <= known or not piles_named(frame.view, zone.id)
            if frame.view.may_act:
                assert all(render(table.prompt, language) for language in LANGUAGES)


def piles_named(view, name):
    return [pile for pile in view.round.piles() if pile.name == name]


@every_game
def test_legal_moves_can_be_made_by_gestures(game):
    for match in sample_matches(game):
        for seat, move in islice(positions(match, most=80), 0, None, 5):
            assert route_to(match.view(seat), move), f"no gesture makes {move}"


@every_game
def test_open_hands_take_no_zone_off_the_table(game):
    match = new_match(game.id, seed=1)

    def zones():
        return {zone.id for zone in describe(match.view(0), Draft()).zones}

    for _ in positions(match, "easy", rounds=1, most=30):
        in_play = zones()
        match.open_hands = True
        assert in_play <= zones()
        match.open_hands = False
