"""What the hands do in Old Maid and Heart Attack. None of it touches the match."""

from tablegui.core.gestures import describe, instant_action, pickable, toggled
from tablegui.core.moves import parse_move
from tablegui.core.pieces import cards
from tablegui.core.table import RITUAL_BEGINS, Draft
from tablegui.games.matches import new_match
from tablegui.storage.preferences import Preferences
from tablegui.ui.table.scene.look import Layer
from tablegui.ui.table.scene.slapping_hands import SlappingHands, pose_at, poses_of
from tests.support import play


def hiding_view(seat):
    match = new_match("old-maid", seed=1, watcher=seat)
    frames = match.take_frames()
    return next(frame.view for frame in frames if frame.view.round.aside)


def test_the_eldest_draws_the_hidden_card_from_any_place_in_the_spread():
    view = hiding_view(0)
    spread = describe(view, RITUAL_BEGINS)
    assert len(pickable(spread)) == 52 and not spread.zone("aside").spots
    picked = toggled(spread, RITUAL_BEGINS, pickable(spread)[20])
    action = instant_action(describe(view, picked))
    drawn = describe(view, action.draft)
    assert action.move is None and drawn.zone("stock").spots[20].piece is None
    assert drawn.zone("aside").spots[0].piece.hidden
    assert drawn.ritual.then == Draft()


def test_the_others_watch_the_eldest_draw():
    view = hiding_view(1)
    spread = describe(view, RITUAL_BEGINS)
    assert not pickable(spread)
    assert describe(view, spread.ritual.then).zone("aside").spots


def test_every_other_hand_is_off_the_pile_when_the_swat_lands():
    swat = next(pose for pose in poses_of(0, 8, swatting=True) if pose.back == 0)
    backs = [pose_at(poses_of(order, 8, True), swat.time).back for order in range(1, 8)]
    assert min(backs) > 1


def test_each_hand_that_slapped_reaches_in_and_is_gone_after_a_skip(tables):
    match = new_match("heart-attack", 3, seed=1)
    match.round.hands[0].fill(cards("5C AS"))
    play(match, "flip")
    match.play(1, "slap 400")
    match.play(2, "pass")
    page = tables.open(match, Preferences())
    SlappingHands(page.scene)

    def arms():
        return [item for item in page.scene.items() if item.zValue() == Layer.CUPS]

    before = len(arms())
    page.director.play(0, parse_move("slap 500"))
    assert len(arms()) == before + 2
    page.settle()
    assert len(arms()) == before and match.round.taker == 2
