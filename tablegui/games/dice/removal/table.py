"""The table of the removal games: cups, the calls with their cost, and the dice just removed."""

from dataclasses import replace

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg, verbatim
from tablegui.core.pieces import HIDDEN_DIE, Die
from tablegui.core.table import Action, Draft, Plate, Spot, Style, Table, Target, Zone
from tablegui.core.view import View
from tablegui.core.zones import NO_LABEL, pile_zone
from tablegui.games.dice.common import SHAKE_PROMPT, shake_action
from tablegui.games.dice.removal.rules import DICE_EACH, Call, Removal
from tablegui.games.dice.signboard import Sign, Signboard

_MOST_COLUMNS = 5


def table(view: View[Removal], draft: Draft) -> Table:
    round = view.round
    calling = view.may_act and not round.cups.waiting

    def mark_called(spot: Spot) -> Spot:
        doomed = (
            round.called and isinstance(spot.piece, Die) and spot.piece.face in round.called.faces
        )
        return replace(spot, glow=bool(doomed))

    signs = tuple(_sign(view, call, calling) for call in round.calls)
    board = Signboard(
        signs, min(len(signs) // 2, _MOST_COLUMNS), inviting=calling, idle=not calling
    )
    taken = msg("Removed by the last call: {count}", count=len(round.removed))
    removed = pile_zone(
        view,
        round.removed,
        Style.FAN,
        row=1,
        span=min(DICE_EACH * round.players, 14),
        scale=0.6,
        holds=HIDDEN_DIE,
        label=taken if round.removed else NO_LABEL,
        name=taken,
    )
    zones = (
        Zone("calls", Style.PROP, span=6.6, lines=3.2, prop=board),
        removed,
        *round.cups.zones(view, DICE_EACH, mark_called),
    )
    prompt: Message | None = None
    actions: tuple[Action, ...] = ()
    if calling:
        prompt = round.instruction
        actions = tuple(
            Action(call.move, target=Target("calls", position))
            for position, call in enumerate(round.calls)
        )
    elif view.may_act:
        prompt, actions = SHAKE_PROMPT, (shake_action(round.cups[view.seat]),)
    plates = {
        seat: Plate(
            fact=nmsg("{n} die", "{n} dice", held),
            mark=cmsg("mark", "Caller") if seat == round.turn else None,
            out=not held,
        )
        for seat, held in enumerate(round.held())
    }
    notes = (msg("This call: {who}", who=Who(round.turn)),)
    return Table(zones, prompt, actions, plates, notes)


def _sign(view: View[Removal], call: Call, calling: bool) -> Sign:
    if not calling:
        return Sign(call.title, call.faces, tip=call.name, lit=call == view.round.called)
    faces = view.round.cups.faces(view.seat)
    cost = call.takes(faces)
    tip = msg("{call}: you would lose {cost} of {held}", call=call.name, cost=cost, held=len(faces))
    detail = verbatim(f"−{cost}") if cost else cmsg("removal", "Safe")
    return Sign(call.title, call.faces, detail, tip, alarming=bool(cost))
