"""A moment's name on its ribbon, and the seal with its firecrackers or its gold."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPointF, QSizeF

from tablegui.company.expressions import Expression
from tablegui.core.moments import Deed
from tablegui.ui.art.figures import effects
from tablegui.ui.art.pixmaps import Paint
from tablegui.ui.art.ribbons import paint_medal, paint_name_tag, paint_ribbon, ribbon_width
from tablegui.ui.art.seal import seal_coats
from tablegui.ui.table.layout.measures import modest
from tablegui.ui.table.scene.look import centred_on
from tablegui.ui.table.scene.staging import flourishes as add
from tablegui.ui.table.scene.staging.act import EFFECTS, TITLES, Act
from tablegui.ui.table.scene.staging.cutout import Cutout, drawing
from tablegui.ui.table.scene.staging.easing import QUICKENING, SLOWING
from tablegui.ui.table.scene.staging.programme import DEED_BEATS

_MISFORTUNES = (Deed.FALSE_ALARM, Deed.STUCK, Deed.BUST, Deed.DRINK)
_GOLDEN = (Deed.HAUL, Deed.JACKPOT, Deed.SWEEP, Deed.BULLSEYE)
_SMALL_RIBBON, _RIBBON = 44, 64
_SEAL = QSizeF(232, 104)
_SIGNATURE = QSizeF(100, 112)
# How far the face overlaps the seal, and how far the firecrackers hang from both.
_OVERLAP = 10
_STRING_GAP = 30
_CRACKERS = 8
_CRACKER = drawing(effects.draw_firecracker, 34)
_KNOT = drawing(effects.draw_knot, 38)


def ribbon(act: Act, text: str) -> None:
    height = (_SMALL_RIBBON if act.small else _RIBBON) * modest(act.snapshot.look.text)
    # A small one lies by the doer's own face.
    lucky, faced = _is_lucky(act), not act.small
    coats: list[Paint] = [partial(paint_ribbon, text=text, lucky=lucky, faced=faced)]
    if faced:
        coats.append(_medal(act))
    key = text, lucky, faced and act.snapshot.portraits[act.by]
    cutout = Cutout(key, ribbon_width(text, height, faced), height, coats, sticker=True)
    room = cutout.size + QSizeF(8, 8)
    if faced:
        place = act.floor.claim(_toward_doer(act), room)
    else:
        place = act.floor.claim(act.doer, room, owner=act.by)
    title = act.enter(cutout, place, 0 if act.small else 110, TITLES, scale=0.3)
    title.appear(title.start + 150).wait(DEED_BEATS - 80).fade(DEED_BEATS)


def seal(act: Act, text: str) -> Iterator[None]:
    """In short steps, since finding room for it can take a while."""
    cue, end = act.billing.seal_cue, act.billing.beats
    stamped = cue + 150
    whole = QSizeF(_SEAL.width() + _SIGNATURE.width() - _OVERLAP, _SIGNATURE.height())
    centre = act.floor.claim_among_the_seats(_toward_doer(act), whole + QSizeF(3 * _STRING_GAP, 20))
    place = centre + QPointF((whole.width() - _SEAL.width()) / 2, 0)
    stone = Cutout(text, _SEAL.width(), _SEAL.height(), seal_coats(text), sticker=True)
    stamp = act.enter(stone, place, cue + 30, TITLES, scale=1.8, turn=-14, opacity=0)
    stamp.go(stamped, ease=QUICKENING, scale=0.94, turn=-3, opacity=1)
    stamp.go(stamped + 70, ease=SLOWING, scale=1).wait(end - 110).fade(end)
    _sign(act, centre - QPointF((whole.width() - _SIGNATURE.width()) / 2, 0), stamped)
    act.sound(stamped, "feat")
    add.scatter(act, place, stamped, 9, 150, add.SPARK, *add.PETALS)
    yield
    moment = act.billing.moment
    if _is_lucky(act):
        add.rays(act, centre, stamped, end, 480)
    if moment and moment.highlight.deed in _GOLDEN:
        act.sound(stamped + 200, "coins")
        add.spill(act, centred_on(centre, whole), stamped, 32, 120)
    elif _is_lucky(act):
        act.sound(stamped + 150, "crackers")
        for side in (-1, 1):
            top = centre + QPointF(side * (whole.width() / 2 + _STRING_GAP), -whole.height() / 2)
            _firecrackers(act, top, stamped + 20 * side, end)
            yield


def _toward_doer(act: Act) -> QPointF:
    """So that a title that the pieces push aside goes to its doer's side of the table."""
    return (act.doer + act.floor.middle * 2) * (1 / 3)


def _sign(act: Act, place: QPointF, arrival: float) -> None:
    """The face comes over from its own seat."""
    name, end = act.snapshot.names[act.by], act.billing.beats
    key = name, _is_lucky(act), act.snapshot.portraits[act.by]
    coats: list[Paint] = [_medal(act), partial(paint_name_tag, name=name)]
    cutout = Cutout(key, _SIGNATURE.width(), _SIGNATURE.height(), coats, sticker=True)
    face = act.enter(cutout, act.doer, arrival - 100, TITLES + 1, scale=0.5)
    face.go(arrival + 120, place, SLOWING, scale=1).wait(end - 110).fade(end)


def _firecrackers(act: Act, top: QPointF, hung: float, end: float) -> None:
    """A string, which goes off from the bottom up."""
    act.enter(_KNOT, top, hung, EFFECTS - 1, scale=0.2).appear(hung + 120).wait(end - 110).fade(end)
    for index in range(_CRACKERS):
        side = 1 if index % 2 else -1
        place = top + QPointF(side * 13, 28 + index * 11)
        bang = hung + 260 + (_CRACKERS - 1 - index) * 75
        cracker = act.enter(_CRACKER, top, hung, EFFECTS - 2, turn=90)
        cracker.go(hung + 140, place, SLOWING, turn=90 - side * 55).wait(bang)
        add.burst(act, place, bang, 62, beats=150)
        add.scatter(act, place, bang, 2, 48, add.SHRED, add.SPARK)


def _is_lucky(act: Act) -> bool:
    moment = act.billing.moment
    return moment is None or moment.highlight.deed not in _MISFORTUNES


def _medal(act: Act) -> Paint:
    expression = Expression.LAUGHING if _is_lucky(act) else Expression.DISMAYED
    return partial(paint_medal, portrait=act.snapshot.portraits[act.by], expression=expression)
