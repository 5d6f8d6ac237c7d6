"""The touches that several stagings share."""

from bisect import bisect_left
from math import cos, hypot, pi, sin, tau

from PySide6.QtCore import QPointF, QRectF

from tablegui.ui.art.figures import effects, treasures
from tablegui.ui.table.scene.staging.act import EFFECTS, ON_THE_CLOTH, SPARKS, Act
from tablegui.ui.table.scene.staging.actor import Actor
from tablegui.ui.table.scene.staging.cast import Gait
from tablegui.ui.table.scene.staging.cutout import Cutout, drawing
from tablegui.ui.table.scene.staging.easing import QUICKENING, SLOWING, STEADY

GOLD, ALARM, PALE = "#ffdd70", "#ff5a3c", "#fff6dc"

TREMBLE = Gait(STEADY, steps=4, rock=6)

COIN = drawing(treasures.draw_coin, 30)
SPARK = drawing(effects.draw_spark, 24)
SHRED = drawing(effects.draw_shred, 15)
PUFF = drawing(effects.draw_puff, 48)
DUST = drawing(effects.draw_puff, 26)
SMOKE = drawing(effects.draw_puff, 60, True)
PETALS = (drawing(effects.draw_petal, 26), drawing(effects.draw_petal, 22, "#fff3e0"))
_STAR = drawing(effects.draw_star, 25)
_DROP = drawing(effects.draw_drop, 22)
_BURST = drawing(effects.draw_burst, 150)
# Soft enough to be shown larger than it is painted.
_RAYS = drawing(effects.draw_rays, 160)
_RIPPLE_SIDE = 220
# Turns by this much never fall in the same place twice.
_GOLDEN_ANGLE = 2.4


def at_angle(centre: QPointF, angle: float, reach: float) -> QPointF:
    return centre + QPointF(cos(angle), sin(angle)) * reach


def single_out(act: Act, seat: int, beat: float, until: float, colour: str = GOLD) -> None:
    """A ring closes on a face and stays there."""
    face = act.floor.face(seat)
    ring = drawing(effects.draw_ring, round(face.width() * 1.32), colour, 5)
    actor = act.enter(ring, face.center(), beat, scale=1.7, opacity=0)
    actor.go(beat + 110, ease=SLOWING, scale=1, opacity=1).wait(until - 90).fade(until)


def ripple(
    act: Act, centre: QPointF, beat: float, first: float, last: float, colour: str = GOLD
) -> None:
    """A ring spreads from one width to another."""
    ring = drawing(effects.draw_ring, _RIPPLE_SIDE, colour, 1.9)
    actor = act.enter(ring, centre, beat, scale=first / _RIPPLE_SIDE)
    actor.go(beat + 220, ease=STEADY, scale=(first * 0.35 + last * 0.65) / _RIPPLE_SIDE)
    actor.go(beat + 400, ease=STEADY, scale=last / _RIPPLE_SIDE, opacity=0)


def burst(act: Act, centre: QPointF, beat: float, width: float, beats: float = 230) -> None:
    scale = width / _BURST.width
    turn = act.chance.uniform(0, 360)
    act.enter(_BURST, centre, beat, scale=scale * 0.35, turn=turn).spread(beat + beats, scale)


def rays(act: Act, centre: QPointF, beat: float, until: float, width: float) -> None:
    scale = width / _RAYS.width
    actor = act.enter(_RAYS, centre, beat, ON_THE_CLOTH, scale=scale * 0.3)
    actor.go(beat + 160, ease=SLOWING, scale=scale, turn=5)
    actor.go(until - 140, ease=STEADY, turn=26).go(until, ease=STEADY, turn=31, opacity=0)


def scatter(
    act: Act, centre: QPointF, beat: float, count: int, reach: float, *looks: Cutout
) -> None:
    """Small things fly out on every side, and sink as they fade."""
    bits, chance = act.some(count), act.chance
    for index in bits:
        angle = tau * (index + chance.random()) / len(bits)
        goal = at_angle(centre, angle, reach * act.might * chance.uniform(0.6, 1))
        spin = chance.uniform(-150, 150)
        actor = act.enter(looks[index % len(looks)], centre, beat, SPARKS, scale=0.4)
        actor.go(beat + 240, goal, SLOWING, scale=chance.uniform(0.65, 1), turn=spin)
        actor.go(beat + 390, goal + QPointF(0, 14), QUICKENING, turn=spin * 1.3, opacity=0)


def spill(act: Act, around: QRectF, beat: float, count: int, reach: float) -> None:
    """Coins spring out all round something, and fall away without covering it."""
    toss = Gait(SLOWING, arc=0.25)
    for index in act.some(count):
        start, angle = beat + 14 * index, index * _GOLDEN_ANGLE
        rim = QPointF(cos(angle) * around.width(), sin(angle) * around.height()) * 0.5
        origin = around.center() + rim
        peak = at_angle(origin, angle, reach * act.chance.uniform(0.45, 1)) - QPointF(0, 18)
        spin = act.chance.uniform(-120, 120)
        coin = act.enter(COIN, origin, start, scale=0.4)
        coin.go(start + 260, peak, gait=toss, scale=act.chance.uniform(0.7, 1), turn=spin)
        coin.go(start + 440, peak + QPointF(0, 44), QUICKENING, turn=spin * 1.5, opacity=0)


def trail(act: Act, actor: Actor, look: Cutout, spacing: float, until: float) -> None:
    """Marks the way of an actor's last leg, so that even a glance tells where it came from."""
    leg = actor.legs[-1]
    gaps = round(hypot(leg.last.x - leg.first.x, leg.last.y - leg.first.y) / spacing)
    for index in range(1, gaps):
        # Evenly spaced, however the pace changes.
        due = bisect_left(range(100), index / gaps, key=lambda at: leg.gait.ease(at / 100))
        beat = leg.start + (leg.end - leg.start) * due / 100
        pose = leg.pose_at(beat)
        place = QPointF(pose.x, pose.y)
        mark = act.enter(look, place, beat, scale=1.2, turn=index * 25)
        mark.go(until - 120, ease=SLOWING, scale=0.8).fade(until)
        if len(act.to) < 2:
            act.floor.keep_passable(place, spacing)


def daze(act: Act, seat: int, beat: float, until: float) -> None:
    """Stars circle a head."""
    face = act.floor.face(seat)
    brow = QPointF(face.center().x(), face.top() + 6)
    for star in range(3):
        orbit = [tau * (star / 3 + step / 8) for step in range(8)]
        first, *rest = (brow + QPointF(cos(a) * 0.55, sin(a) * 0.16) * face.width() for a in orbit)
        actor = act.enter(_STAR, first, beat, SPARKS)
        for step, place in enumerate(rest, 1):
            due = beat + (until - beat) * step / len(rest)
            actor.go(due, place, STEADY, turn=step * 20, opacity=min(1, (len(rest) - step) / 2))


def sweat(act: Act, seat: int, beat: float) -> None:
    face = act.floor.face(seat)
    for index, angle in enumerate((-0.22 * pi, -0.8 * pi, -0.05 * pi)):
        start, goal = (at_angle(face.center(), angle, face.width() * r) for r in (0.35, 0.72))
        due = beat + 40 * index
        drop = act.enter(_DROP, start, due, SPARKS, scale=0.4, turn=-30 * cos(angle))
        drop.go(due + 150, goal, SLOWING, scale=1)
        drop.go(due + 320, goal + QPointF(0, 16), QUICKENING, opacity=0)


def gloom(act: Act, seat: int, beat: float, until: float) -> None:
    """A small dark cloud rains on a head."""
    face = act.floor.face(seat)
    above = QPointF(face.center().x(), max(face.top() - 6, act.floor.bounds.top() + 8))
    cloud = act.enter(SMOKE, above, beat, SPARKS + 1, scale=0.3).appear(beat + 120)
    cloud.wobble(until - 80, steps=2, rock=5).fade(until)
    for index, across in enumerate((-12, 10, -2, 14, -14)):
        start, due = above + QPointF(across, 10), beat + 60 + 35 * index
        drop = act.enter(_DROP, start, due, EFFECTS + 1, scale=0.6)
        drop.go(due + 170, start + QPointF(0, 32), QUICKENING, opacity=0.2)


def hit(act: Act, seat: int, beat: float, until: float) -> None:
    burst(act, act.face(seat), beat, 150 * act.might, beats=260)
    act.shudder(beat, seat)
    daze(act, seat, beat + 90, until)
