"""The table of the removal games: cups, the calls with their cost, and the dice just removed."""

from dataclasses import replace

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.pieces import HIDDEN_DIE, Die
from tablegui.core.table import Action, Draft, Place, Plate, Spot, Style, Table
from tablegui.core.view import View
from tablegui.core.zones import NO_LABEL, pile_zone
from tablegui.games.mechanics.dice import SHAKE_PROMPT, shake_action
from tablegui.games.mechanics.removal.boards import Boarding, is_calling
from tablegui.games.mechanics.removal.rules import DICE_EACH, Removal


def table(view: View[Removal], draft: Draft, boarding: Boarding) -> Table:
    round, board = view.round, boarding(view, draft)

    def mark_called(spot: Spot) -> Spot:
        return replace(spot, glow=isinstance(spot.piece, Die) and spot.piece.face in board.named)

    taken = msg("Removed by the last call: {count}", count=len(round.removed))
    removed = pile_zone(
        view,
        round.removed,
        Style.FAN,
        place=Place.SIDE,
        seat=view.seat,
        apart=True,
        span=5.4,
        lines=2.6,
        scale=0.55,
        holds=HIDDEN_DIE,
        label=taken if round.removed else NO_LABEL,
        name=taken,
    )
    cups = round.cups.zones_to_peek_at(view, DICE_EACH)
    marked = (replace(cup, spots=tuple(map(mark_called, cup.spots))) for cup in cups)
    zones = (board.zone, removed, *marked)
    prompt: Message | None = None
    actions: tuple[Action, ...] = ()
    if is_calling(view):
        prompt, actions = board.prompt, board.actions
    elif view.may_act:
        prompt, actions = SHAKE_PROMPT, (shake_action(round.cups[view.seat]),)
    plates = {
        seat: Plate(
            fact=nmsg("{n} die", "{n} dice", held),
            mark=cmsg("mark", "Caller") if seat == round.turn else None,
        )
        for seat, held in enumerate(round.held())
    }
    notes = (msg("This call: {who}", who=Who(round.turn)),)
    return Table(zones, prompt, actions, plates, notes)
