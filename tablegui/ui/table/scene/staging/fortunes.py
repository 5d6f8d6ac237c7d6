"""The stagings of what goes well for a seat."""

from PySide6.QtCore import QPointF, QRectF

from tablegui.ui.table.scene.look import grown
from tablegui.ui.table.scene.staging import flourishes as add
from tablegui.ui.table.scene.staging.act import FIGURES, Act, toward
from tablegui.ui.table.scene.staging.actor import Actor
from tablegui.ui.table.scene.staging.cast import ARROW, Gait
from tablegui.ui.table.scene.staging.easing import QUICKENING, SLOWING, SPRINGY

_WIDEST_LUCK = 320
_STREAMING_COINS = 30


def haul(act: Act) -> None:
    """It flies to its taker, spilling coins."""
    arrival = 520
    figure = act.enter_figure(act.giver).face(act.beside_doer).appear(90)
    figure.travel(arrival, act.beside_doer, act.figure.gait)
    add.trail(act, figure, add.COIN, 64, 820)
    _settle(act, figure)
    for seat in act.to:
        act.shudder(60, seat)
        add.sweat(act, seat, 120)
    act.sound(arrival - 60, "coins")
    add.single_out(act, act.by, 150, 1000)
    add.rays(act, act.beside_doer, arrival - 80, 1000, act.side * 2)
    add.scatter(act, act.beside_doer, arrival, 8, 80, add.SPARK)


def jackpot(act: Act) -> None:
    """The bowl rings, or the lucky pieces do, and the prize leaps out."""
    luck = act.floor.luck_of(act.by)
    centre, width = luck.center(), min(max(luck.width(), luck.height()), _WIDEST_LUCK)
    act.sound(0, "ring")
    add.rays(act, centre, 60, 1000, width + (120 if act.small else 300 * act.might))
    for beat in (0,) if act.small else (0, 170, 340):
        add.ripple(act, centre, beat, width, width + 210 * act.might)
    if not act.small:
        act.jump(20, centre, 8)
    # It comes out on the side where it will stand, so that it never hides the lucky pieces.
    brim = _nearest_within(grown(luck, act.side / 2), act.beside_doer)
    add.spill(act, luck, 60, 18, 100 * act.might)
    figure = act.enter_figure(brim, 140).face(act.beside_doer).appear(260)
    _settle(act, figure.travel(640, act.beside_doer, act.figure.gait))
    act.sound(560, "coins")
    add.single_out(act, act.by, 100, 1000)


def sweep(act: Act) -> None:
    """Gold streams in from everyone."""
    hoard, players = act.beside_doer, act.snapshot.view.round.players
    losers = act.to or [seat for seat in range(players) if seat != act.by]
    coins = act.some(_STREAMING_COINS)
    for index in coins:
        start = 60 + 380 * index / len(coins)
        way = Gait(arc=act.chance.uniform(-0.06, 0.2))
        coin = act.enter(add.COIN, act.before(losers[index % len(losers)]), start, scale=0.3)
        coin.appear(start + 50, 1.1).go(start + 420, hoard, gait=way, scale=0.85, turn=200)
    for seat in losers:
        act.shudder(80, seat)
        add.sweat(act, seat, 200)
    figure = act.enter_figure(act.doer).face(act.floor.middle).go(180, hoard, SPRINGY, scale=0.8)
    figure.wait(440).go(860, gait=Gait(steps=5, bounce=5, rock=4), scale=1)
    figure.wait(act.billing.beats - 100).shrink_into(act.billing.beats, act.doer)
    act.sound(0, "whoosh")
    act.sound(440, "coins")
    add.rays(act, hoard, 300, 1000, act.side * 2.3)
    add.single_out(act, act.by, 0, 1000)


def bullseye(act: Act) -> None:
    """An arrow goes from the face into the very middle of the mark."""
    landing = 400
    mark = act.place_for_figure(toward(act.doer, act.floor.middle, 210))
    target = act.enter_figure(mark).face(act.doer).appear(150).wait(landing)
    target.stand().wobble(640, steps=4, rock=9).wait(900).fade(1000)
    side = round(act.side * 0.8)
    arrow = act.enter(ARROW.poses(side)[0], act.doer, 100, FIGURES + 1, scale=0.6)
    arrow.travel(landing, toward(mark, act.doer, side * 0.4), Gait(QUICKENING, aimed=True), scale=1)
    add.trail(act, arrow, add.SPARK, 40, 800)
    arrow.wobble(640, steps=6, rock=5).wait(900).fade(1000)
    act.sound(landing, "twang")
    add.rays(act, mark, landing, 1000, act.side * 2.1)
    add.ripple(act, mark, landing, act.side * 0.8, act.side * 2.2)
    add.scatter(act, mark, landing, 10, 95, add.SPARK, *add.PETALS)
    add.single_out(act, act.by, 0, 1000)


def dare(act: Act) -> None:
    """Three beats of the great drum, which the whole table feels."""
    place = act.beside_doer
    figure = act.enter_figure(act.doer).face(act.floor.middle).go(150, place, SLOWING, scale=0.9)
    for beat in (200, 400, 600):
        figure.go(beat, scale=1.08).go(beat + 130, ease=SLOWING, scale=0.92)
        act.sound(beat, "drum")
        add.ripple(act, place, beat, act.side * 0.7, act.side * 2.7)
    if not act.small:
        act.jump(600, place, 7)
    figure.stand().wait(900).fade(1000)
    add.single_out(act, act.by, 0, 1000)


def nearly_out(act: Act) -> None:
    """A bell warns the table."""
    place = act.beside_doer
    figure = act.enter_figure(act.doer).face(act.floor.middle).go(160, place, SLOWING, scale=1)
    figure.wobble(620, steps=4, rock=24).wobble(880, steps=2, rock=10).fade(1000)
    act.sound(140, "bell")
    for beat in (180, 420):
        add.ripple(act, place, beat, act.side * 0.7, act.side * 2.1)
    add.single_out(act, act.by, 0, 1000)


def out(act: Act) -> None:
    """The flag is planted in a shower of blossom. It comes from whoever gave the piece."""
    planted, place = 340, act.beside_doer
    origin = act.giver if act.to else act.floor.last_play(act.by)
    figure = act.enter_figure(origin, scale=0.5).travel(planted, place, act.figure.gait, scale=1)
    add.trail(act, figure, add.SPARK, 52, 760)
    figure.face(act.floor.middle).go(planted + 40, turn=0)
    figure.wobble(900, steps=3, rock=6).fade(1000)
    for seat in act.to:
        add.single_out(act, seat, 0, 1000, add.ALARM)
        add.sweat(act, seat, 200)
    act.sound(planted, "cheer")
    add.rays(act, place, planted - 40, 1000, act.side * 2.2)
    add.scatter(act, place, planted, 14, 125, *add.PETALS)
    add.scatter(act, place, planted + 180, 10, 100, add.SPARK, *add.PETALS)
    add.single_out(act, act.by, 100, 1000)


def _nearest_within(rect: QRectF, point: QPointF) -> QPointF:
    x = max(rect.left(), min(point.x(), rect.right()))
    return QPointF(x, max(rect.top(), min(point.y(), rect.bottom())))


def _settle(act: Act, figure: Actor) -> None:
    """It skips for joy beside its new owner, who then keeps it."""
    figure.face(act.doer).stand().go(figure.end + 40, ease=SLOWING, turn=0)
    figure.wobble(act.billing.beats - 100, steps=2 if act.billing.seal is None else 6, bounce=8)
    figure.shrink_into(act.billing.beats, act.doer)
