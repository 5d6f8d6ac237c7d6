"""The two boards on which a call is made: a sign for each call, or a sign for each face."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from tablegui.core.messages import Message, cmsg, msg, nmsg
from tablegui.core.moves import make
from tablegui.core.pieces import FACES
from tablegui.core.table import Action, Draft, Style, Target, Zone
from tablegui.core.view import View
from tablegui.core.zones import NO_LABEL
from tablegui.games.mechanics.removal.rules import Call, Removal
from tablegui.games.mechanics.signboard import Sign, Signboard

_ZONE = "calls"
_COLUMNS = 3


class Board(NamedTuple):
    zone: Zone
    # What the caller is asked, and the ways to answer.
    prompt: Message
    actions: tuple[Action, ...]
    # The faces named so far.
    named: tuple[int, ...]


Boarding = Callable[[View[Removal], Draft], Board]


def is_calling(view: View[Removal]) -> bool:
    return view.may_act and not view.round.cups.waiting


def board_of_calls(view: View[Removal], draft: Draft) -> Board:
    round, calling = view.round, is_calling(view)
    signs = tuple(_sign(view, call, lit=call == round.called) for call in round.calls)
    board = Signboard(signs, _COLUMNS, inviting=calling)
    actions = tuple(
        Action(call.move, target=Target(_ZONE, position))
        for position, call in enumerate(round.calls)
    )
    named = round.called.faces if round.called else ()
    return Board(_zone(board, span=6.6, lines=2.3), round.instruction, actions, named)


def board_of_faces(view: View[Removal], draft: Draft) -> Board:
    """Two faces are named one after the other. Pressing the first again takes it back."""
    round, calling = view.round, is_calling(view)
    first = draft.value("first", 0) if calling else 0
    named = (first,) if first else round.called.faces if round.called else ()
    signs = tuple(_sign(view, Call(make("call", face), (face,)), face in named) for face in FACES)
    board = Signboard(signs, len(FACES), inviting=calling)

    def naming(position: int, face: int) -> Action:
        target = Target(_ZONE, position)
        if first and face != first:
            return Action(make("call", *sorted((first, face))), target=target)
        return Action(draft=draft.set(first=0 if first else face), target=target)

    actions = tuple(naming(position, face) for position, face in enumerate(FACES))
    prompt = msg("{face}, and which other face?", face=first) if first else round.instruction
    label = NO_LABEL if round.result else msg("Each call plucks two faces from every cup")
    zone = replace(_zone(board, span=6.6, lines=1.3), label=label)
    return Board(zone, prompt, actions, named)


def _zone(board: Signboard, span: float, lines: float) -> Zone:
    return Zone(_ZONE, Style.PROP, span=span, lines=lines, prop=board)


def _sign(view: View[Removal], call: Call, lit: bool) -> Sign:
    if not is_calling(view):
        return Sign(call.title, call.faces, tip=call.name, lit=lit)
    faces = view.round.cups.faces(view.seat)
    cost = call.takes(faces)
    tip = msg("{call}: you would lose {cost} of {held}", call=call.name, cost=cost, held=len(faces))
    detail = nmsg("−{n} die", "−{n} dice", cost) if cost else cmsg("removal", "Safe")
    return Sign(call.title, call.faces, detail, tip, lit=lit, alarming=bool(cost))
