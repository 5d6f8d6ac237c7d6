"""The stagings of what goes wrong for a seat, or nearly does."""

from PySide6.QtCore import QPointF

from tablegui.ui.art.figures import tools
from tablegui.ui.table.scene.staging import flourishes as add
from tablegui.ui.table.scene.staging.act import Act, toward
from tablegui.ui.table.scene.staging.cutout import drawing
from tablegui.ui.table.scene.staging.easing import QUICKENING, SLOWING, SPRINGY, STEADY

_GLASS = 0.8
# How full the glass is after each gulp.
_GULPS = (0.66, 0.33, 0)


def stuck(act: Act) -> None:
    """What nobody wants makes its way to its new owner, and is pleased to be there."""
    arrival = 640
    figure = act.enter_figure(act.giver).face(act.beside_doer).appear(90)
    figure.travel(arrival, act.beside_doer, act.figure.gait)
    add.trail(act, figure, add.DUST, 70, 860)
    figure.face(act.doer).stand().go(arrival + 40, ease=SLOWING, turn=0)
    figure.wobble(900, steps=2, rock=7, bounce=7).shrink_into(1000, act.doer)
    act.sound(arrival, "alas")
    act.shudder(arrival, act.by)
    add.single_out(act, act.by, 200, 1000, add.ALARM)
    add.gloom(act, act.by, arrival - 40, 1000)


def bust(act: Act) -> None:
    """It swells until it bursts."""
    bang, place = 480, act.beside_doer
    figure = act.enter_figure(act.doer).go(160, place, SLOWING, scale=0.6)
    figure.go(270, ease=SPRINGY, scale=0.8).go(380, ease=SPRINGY, scale=1)
    figure.go(bang, gait=add.TREMBLE, scale=1.15)
    if act.has_emblem:
        figure.stand().go(bang + 200, ease=SLOWING, scale=0.9, turn=180).wait(900).fade(1000)
    else:
        smoke = act.enter(add.SMOKE, place, bang + 60, scale=0.5)
        smoke.appear(bang + 220, 1.2 * act.might).wobble(900, steps=2, rock=8).fade(1000)
    act.sound(bang, "pop")
    add.burst(act, place, bang, 165 * act.might)
    add.scatter(act, place, bang, 14, 95, add.SHRED)
    add.single_out(act, act.by, 0, 1000, add.ALARM)
    act.shudder(bang, act.by)
    add.daze(act, act.by, bang + 60, 1000)


def drink(act: Act) -> None:
    """A glass slides over, and is tipped at the face until it is empty."""
    face, side = act.floor.face(act.by), act.side * _GLASS
    way = 1 if act.doer.x() <= act.floor.middle.x() else -1
    upright = act.doer + QPointF(way * (face.width() + side) * 0.42, face.height() * 0.15)
    tipped = act.doer + QPointF(way * side * 0.5, face.height() * 0.1)
    glass = act.enter_figure(act.giver, scale=0.5)
    if not act.has_emblem:
        glass.wear(drawing(tools.draw_tea, side, sticker=True))
    glass.go(300, upright, SLOWING, scale=1).go(420, tipped, turn=-way * 48)
    for gulp, share in enumerate(_GULPS, 1):
        if not act.has_emblem:
            glass.wear(drawing(tools.draw_tea, side, share, sticker=True))
        glass.go(420 + 125 * gulp, ease=SPRINGY, turn=-way * (48 + 13 * gulp))
    glass.go(900, upright, turn=0).fade(1000)
    act.sound(240, "drink")
    add.single_out(act, act.by, 100, 1000, add.ALARM)
    add.daze(act, act.by, 680, 1000)
    act.floor.keep_clear(upright, side)


def escape(act: Act) -> None:
    """Trouble comes straight at the face, misses by a hair, and tumbles away."""
    miss = 380
    brush = toward(act.doer, act.giver, (act.floor.face(act.by).width() + act.side) * 0.45)
    way = act.giver - act.doer
    aside = QPointF(-way.y(), way.x())
    glances = [toward(brush, brush + way * 0.6 + aside * side, 230) for side in (1, -1)]
    away = min(glances, key=lambda glance: (glance - act.floor.middle).manhattanLength())
    figure = act.enter_figure(act.giver, scale=0.6)
    figure.travel(miss, brush, act.figure.gait._replace(ease=QUICKENING), scale=1)
    figure.go(760, away, SLOWING, scale=0.55, turn=420).go(880, ease=STEADY, turn=470, opacity=0)
    act.sound(120, "whoosh")
    act.sound(miss, "phew")
    add.single_out(act, act.by, 0, 1000, add.PALE)
    add.ripple(act, act.doer, miss - 20, 80, 170 * act.might, add.PALE)
    add.scatter(act, brush, miss, 6, 55, add.SPARK)
    add.sweat(act, act.by, miss + 60)
    add.sweat(act, act.by, miss + 220)
