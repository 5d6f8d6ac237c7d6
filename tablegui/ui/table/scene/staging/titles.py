"""A moment's name on its ribbon, and the seal with its firecrackers or its gold."""

from functools import partial

from PySide6.QtCore import QPointF, QSizeF

from tablegui.company.expressions import Expression
from tablegui.core.moments import Deed
from tablegui.ui.art.figures import effects
from tablegui.ui.art.ribbons import paint_ribbon, paint_signature, ribbon_width
from tablegui.ui.art.seal import paint_seal
from tablegui.ui.table.layout.planner import modest
from tablegui.ui.table.scene.staging import flourishes as add
from tablegui.ui.table.scene.staging.act import FIGURES, TITLES, Act
from tablegui.ui.table.scene.staging.cutout import Cutout, drawing
from tablegui.ui.table.scene.staging.easing import QUICKENING, SLOWING
from tablegui.ui.table.scene.staging.programme import DEED_BEATS

_MISFORTUNES = (Deed.FALSE_ALARM, Deed.STUCK, Deed.BUST, Deed.DRINK)
_GOLDEN = (Deed.HAUL, Deed.JACKPOT, Deed.SWEEP, Deed.BULLSEYE)
_SMALL_RIBBON, _RIBBON = 38, 54
_SEAL = QSizeF(232, 104)
_SIGNATURE = QSizeF(100, 112)
# How far the face overlaps the seal, and how far the firecrackers hang from both.
_OVERLAP = 10
_STRING_GAP = 30
_CRACKERS = 8
_CRACKER = drawing(effects.draw_firecracker, 34)
_KNOT = drawing(effects.draw_knot, 38)


def ribbon(act: Act, text: str, until: float = DEED_BEATS) -> None:
    height = (_SMALL_RIBBON if act.small else _RIBBON) * modest(act.snapshot.look.text)
    facts = text, act.snapshot.portraits[act.by], _expression(act), _is_lucky(act)
    cutout = Cutout(
        facts,
        ribbon_width(text, height),
        height,
        lambda painter, rect: paint_ribbon(painter, rect, *facts),
        sticker=True,
    )
    place = act.floor.claim(act.title_wish, cutout.size + QSizeF(8, 8))
    act.enter(cutout, place, 70, TITLES, scale=0.3).appear(220).wait(until - 80).fade(until)


def seal(act: Act, text: str) -> None:
    cue, end = act.billing.seal_cue, act.billing.beats
    stamped = cue + 150
    whole = QSizeF(_SEAL.width() + _SIGNATURE.width() - _OVERLAP, _SIGNATURE.height())
    centre = act.floor.claim(act.floor.middle, whole + QSizeF(3 * _STRING_GAP, 16))
    place = centre + QPointF((whole.width() - _SEAL.width()) / 2, 0)
    stone = Cutout(text, _SEAL.width(), _SEAL.height(), partial(paint_seal, text=text), True)
    stamp = act.enter(stone, place, cue + 30, TITLES, scale=1.8, turn=-14, opacity=0)
    stamp.go(stamped, ease=QUICKENING, scale=0.94, turn=-3, opacity=1)
    stamp.go(stamped + 70, ease=SLOWING, scale=1).wait(end - 110).fade(end)
    _sign(act, centre - QPointF((whole.width() - _SIGNATURE.width()) / 2, 0), stamped)
    act.sound(stamped, "feat")
    add.scatter(act, place, stamped, 9, 150, add.SPARK, *add.PETALS)
    moment = act.billing.moment
    if _is_lucky(act):
        add.rays(act, centre, stamped, end, 480)
    if moment and moment.highlight.deed in _GOLDEN:
        act.sound(stamped + 200, "coins")
        add.fountain(act, centre, stamped, 16, 215)
        add.fountain(act, centre, stamped + 380, 12, 190)
    else:
        act.sound(stamped + 150, "crackers")
        for side in (-1, 1):
            top = centre + QPointF(side * (whole.width() / 2 + _STRING_GAP), -whole.height() / 2)
            _firecrackers(act, top, stamped + 20 * side, end)


def _sign(act: Act, place: QPointF, arrival: float) -> None:
    """The face comes over from its own seat."""
    snapshot, end = act.snapshot, act.billing.beats
    facts = snapshot.names[act.by], snapshot.portraits[act.by], _expression(act)
    cutout = Cutout(
        facts,
        _SIGNATURE.width(),
        _SIGNATURE.height(),
        lambda painter, rect: paint_signature(painter, rect, *facts),
        sticker=True,
    )
    face = act.enter(cutout, act.doer, arrival - 100, TITLES + 1, scale=0.5)
    face.go(arrival + 120, place, SLOWING, scale=1).wait(end - 110).fade(end)


def _firecrackers(act: Act, top: QPointF, hung: float, end: float) -> None:
    """A string, which goes off from the bottom up."""
    act.enter(_KNOT, top, hung, FIGURES + 1, scale=0.2).appear(hung + 120).wait(end - 110).fade(end)
    for index in range(_CRACKERS):
        side = 1 if index % 2 else -1
        place = top + QPointF(side * 13, 28 + index * 11)
        bang = hung + 260 + (_CRACKERS - 1 - index) * 75
        cracker = act.enter(_CRACKER, top, hung, FIGURES, turn=90)
        cracker.go(hung + 140, place, SLOWING, turn=90 - side * 55).wait(bang)
        add.burst(act, place, bang, 62, beats=150)
        add.scatter(act, place, bang, 2, 48, add.SHRED, add.SPARK)


def _is_lucky(act: Act) -> bool:
    moment = act.billing.moment
    return moment is None or moment.highlight.deed not in _MISFORTUNES


def _expression(act: Act) -> Expression:
    return Expression.LAUGHING if _is_lucky(act) else Expression.DISMAYED
