"""The stagings of what one seat does to another."""

from PySide6.QtCore import QLineF, QPointF

from tablegui.ui.art.figures import effects
from tablegui.ui.table.scene.staging import flourishes as add
from tablegui.ui.table.scene.staging.act import SPARKS, Act, toward
from tablegui.ui.table.scene.staging.actor import Actor
from tablegui.ui.table.scene.staging.cast import Gait
from tablegui.ui.table.scene.staging.cutout import drawing
from tablegui.ui.table.scene.staging.easing import QUICKENING, SLOWING, STEADY

_HALO = drawing(effects.draw_halo, 56)


def bomb(act: Act) -> None:
    """It is lobbed onto the play, and the table jumps."""
    landing, ground = 300, act.floor.last_play(act.by)
    add.single_out(act, act.by, 0, 1000)
    if act.figure.gait.aimed:
        _make_a_run(act, ground, landing)
    else:
        figure = act.enter_figure(act.doer, scale=0.45)
        figure.travel(landing, ground, act.figure.gait._replace(ease=STEADY), scale=1)
        if act.has_emblem:
            figure.go(520, act.beside_doer, SLOWING).stand().wait(900).fade(1000)
    act.sound(landing, "bomb")
    add.burst(act, ground, landing, 270 * act.might, beats=260)
    add.ripple(act, ground, landing, 120, 500 * act.might, add.PALE)
    add.scatter(act, ground, landing + 20, 18, 200, add.PUFF, add.SPARK, add.SHRED)
    add.rays(act, ground, landing + 300, 1000, 360 * act.might)
    act.jump(landing, ground, 24)
    for seat in act.to:
        add.hit(act, seat, landing + 170, 1000)
        add.single_out(act, seat, landing + 170, 1000, add.ALARM)


def _make_a_run(act: Act, over: QPointF, beat: float) -> None:
    """What flies passes over at that beat, and goes on across the table."""
    way = QPointF(1 if over.x() <= act.floor.middle.x() else -1, 0)
    level = Gait(STEADY, aimed=True)
    flier = act.enter_figure(over - way * 240 + QPointF(0, 50), scale=0.6)
    flier.travel(beat, over, level, scale=1).travel(880, over + way * 480, level._replace(arc=0.06))
    add.trail(act, flier, add.DUST, 48, 1000)
    flier.go(1000, flier.place + way * 100, STEADY, opacity=0)
    act.sound(0, "whoosh")


def strike(act: Act) -> None:
    """A shot goes from the shooter's face to each one shot."""
    add.single_out(act, act.by, 0, 1000)
    act.sound(60, "whoosh")
    if not act.to:
        _fly_past(act)
    for index, seat in enumerate(act.to):
        fired = 110 + 200 * index / len(act.to)
        arrival, goal = fired + 330, act.face(seat)
        shot = act.enter_figure(act.doer, fired - 110).face(goal, act.figure.gait.aimed)
        shot.go(fired, toward(act.doer, goal, act.side * 0.55), SLOWING, scale=1)
        shot.travel(arrival, toward(goal, act.doer, act.side * 0.3), act.figure.gait)
        add.trail(act, shot, add.SPARK, 44 if len(act.to) < 4 else 80, 1000)
        act.sound(arrival, "hit")
        add.hit(act, seat, arrival, 1000)
        add.single_out(act, seat, arrival, 1000, add.ALARM)


def _fly_past(act: Act) -> None:
    """With nobody to hit, it crosses the table and goes off like a firework."""
    reach = QLineF(act.doer, act.floor.middle).length() * 1.5
    goal = act.place_for_figure(toward(act.doer, act.floor.middle, reach))
    shot = act.enter_figure(act.doer, scale=0.6).travel(600, goal, act.figure.gait, scale=1)
    add.trail(act, shot, add.SPARK, 44, 1000)
    act.sound(600, "pop")
    add.burst(act, goal, 600, 130 * act.might)
    add.scatter(act, goal, 600, 12, 90, add.SPARK, *add.PETALS)


def catch(act: Act) -> None:
    """The finger goes to the liar, and jabs."""
    add.single_out(act, act.by, 0, 1000)
    act.sound(0, "whoosh")
    act.sound(330, "hit")
    for goal in [act.face(seat) for seat in act.to] or [act.floor.last_play(act.by)]:
        hand = _point(act, goal, arrival=330)
        near, back = hand.place, toward(hand.place, act.doer, 24)
        for beat in (420, 600):
            hand.go(beat, back).go(beat + 80, near, QUICKENING)
        hand.wait(900).fade(1000)
    for seat in act.to:
        add.single_out(act, seat, 300, 1000, add.ALARM)
        add.ripple(act, act.face(seat), 330, 60, 190 * act.might, add.ALARM)
        act.shudder(330, seat)
        add.sweat(act, seat, 480)


def false_alarm(act: Act) -> None:
    """The finger finds a halo, and comes back to point at the accuser."""
    act.sound(0, "whoosh")
    accused = act.face(act.to[0]) if act.to else act.floor.middle
    hand = _point(act, accused, arrival=260).wobble(420, steps=2, rock=9)
    home = toward(act.doer, hand.place, _arms_length(act))
    hand.travel(640, home, act.figure.gait).wait(900).fade(1000)
    for seat in act.to:
        face = act.floor.face(seat)
        crown = QPointF(face.center().x(), face.top() - 2)
        halo = act.enter(_HALO, crown, 200, SPARKS, scale=0.2, turn=-8).appear(340)
        halo.wobble(900, steps=2, bounce=4).fade(1000)
        add.scatter(act, crown, 220, 6, 55, add.SPARK)
    act.sound(600, "alas")
    act.shudder(640, act.by)
    add.single_out(act, act.by, 0, 1000, add.ALARM)
    add.sweat(act, act.by, 600)
    act.floor.keep_clear(home, act.side)


def _arms_length(act: Act) -> float:
    return (act.floor.face(act.by).width() + act.side) / 2


def _point(act: Act, goal: QPointF, arrival: float) -> Actor:
    hand = act.enter_figure(act.doer, scale=0.5)
    hand.travel(arrival, toward(goal, act.doer, _arms_length(act)), act.figure.gait, scale=1)
    add.trail(act, hand, add.SPARK, 56, arrival + 420)
    return hand
