"""The Gin Rummy table: the unmelded points, the knock, and both hands laid out after it."""

from dataclasses import replace

from tablegui.core.messages import Message, Who, cmsg, msg, verbatim
from tablegui.core.moves import PASS, make
from tablegui.core.pieces import Card
from tablegui.core.table import Action, Draft, Place, Plate, Spot, Style, Table, Target, Zone
from tablegui.core.view import View
from tablegui.core.zones import DEALER, NO_LABEL, countdown, pile_zone
from tablegui.games.cards.gin_rummy.rules import DEAD_STOCK, HAND_SIZE, KNOCK_LIMIT, GinRummy
from tablegui.games.mechanics.melding.hand import KEPT
from tablegui.games.mechanics.melding.table import (
    DISCARDS,
    DRAW_PROMPT,
    hands_and_actions,
    meld_zone,
    pile_zones,
    turn_actions,
)
from tablegui.games.mechanics.melding.turns import DRAW, TAKE

_STOCK_WARNING = 8


def table(view: View[GinRummy], draft: Draft) -> Table:
    round = view.round
    hands, regrouping = hands_and_actions(view, draft, span=HAND_SIZE + 1)
    knocks = _knocks(view)
    own = hands[view.seat]
    hands[view.seat] = replace(own, spots=tuple(_badged(spot, knocks) for spot in own.spots))
    if round.knocker is not None:
        other = round.after(view.seat)
        held = cmsg("gin", "Held by {who}", who=Who(other))
        hands[other] = replace(hands[other], place=Place.CENTRE, span=5.5, scale=0.8, label=held)
    return Table(
        (*_centre(view, draft, bool(knocks)), *hands),
        _prompt(view, knocks) if view.may_act else None,
        (*regrouping, *(_actions(view, draft, knocks) if view.may_act else ())),
        plates={seat: _plate(view, seat) for seat in range(round.players)},
        notes=_notes(view, draft),
        automatic=DRAW if not round.drawn and view.forced() == DRAW else None,
        keep=KEPT,
    )


def _knocks(view: View[GinRummy]) -> dict[Card, int]:
    """The cards that the viewer could knock with, and the points that each would leave."""
    round = view.round
    if not (view.may_act and round.drawn):
        return {}
    left = {card: round.unmelded_without(view.seat, card) for card in round.hands[view.seat]}
    return {card: points for card, points in left.items() if points <= KNOCK_LIMIT}


def _badged(spot: Spot, knocks: dict[Card, int]) -> Spot:
    if not isinstance(spot.piece, Card) or spot.piece not in knocks:
        return spot
    points = knocks[spot.piece]
    tip = msg("Knocking with this card leaves {points}", points=points)
    return replace(spot, badge=verbatim(points), tip=tip)


def _centre(view: View[GinRummy], draft: Draft, may_knock: bool) -> list[Zone]:
    round = view.round
    if round.knocker is not None:
        laid = cmsg("gin", "Laid down by {who}", who=Who(round.knocker))
        return [
            meld_zone(view, draft, span=5.5, scale=0.8, label=laid if round.melds else NO_LABEL)
        ]
    if round.result:
        return []
    stock, discards = pile_zones(view)
    knock = pile_zone(
        view,
        round.face_down,
        Style.PILE,
        outlined=may_knock,
        imprint=msg("Knock") if may_knock else None,
        label=NO_LABEL,
        name=msg("Knock"),
    )
    zones = [stock, replace(discards, pivot=True), knock]
    if round.open_melds:
        zones.append(meld_zone(view, draft, row=1, span=7.5, outlined=True))
    return zones


def _actions(view: View[GinRummy], draft: Draft, knocks: dict[Card, int]) -> list[Action]:
    round = view.round
    if round.offering:
        take = msg("Take {card}", card=round.discards.top)
        return [
            Action(PASS, label=cmsg("upcard", "Pass"), primary=True, key="P"),
            Action(TAKE, label=take, target=DISCARDS, key="T"),
        ]
    actions = turn_actions(view, draft)
    if not round.drawn:
        return actions
    picked = draft.cards()
    card = picked[0] if len(picked) == 1 else min(knocks, key=knocks.__getitem__, default=None)
    knock = Action(label=msg("Knock"), target=Target(round.face_down.name), key="K")
    if card is None:
        return [*actions, replace(knock, barred=msg("A knock needs 10 or less unmelded"))]
    if knocks.get(card) == 0:
        actions = [replace(action, primary=False) for action in actions]
        knock = replace(knock, label=msg("Gin!"), primary=True)
    elif card in knocks:
        knock = replace(knock, label=msg("Knock with {points} left", points=knocks[card]))
    return [*actions, replace(knock, move=make("knock", card))]


def _prompt(view: View[GinRummy], knocks: dict[Card, int]) -> Message:
    round = view.round
    if round.offering:
        return msg("Take the upcard, or pass")
    if not round.drawn:
        return DRAW_PROMPT if view.allows(TAKE) else msg("Draw from the stock")
    if 0 in knocks.values():
        return msg("Every card is melded: you have gin!")
    return msg("You may knock, or discard and play on") if knocks else msg("Discard one card")


def _plate(view: View[GinRummy], seat: int) -> Plate:
    round = view.round
    fact = None
    if round.knocker is not None and round.hands[seat].face_up_for(view.seat):
        fact = msg("Unmelded: {points}", points=round.meld_table.unmelded(round.held(seat)))
    return Plate(fact, DEALER if seat == round.dealer else None)


def _notes(view: View[GinRummy], draft: Draft) -> tuple[Message, ...]:
    round = view.round
    if round.knocker is not None or not round.hands[view.seat]:
        return ()
    picked = draft.cards()
    if view.may_act and round.drawn and len(picked) == 1:
        points = round.unmelded_without(view.seat, picked[0])
        notes = [msg("Unmelded without {card}: {points}", card=picked[0], points=points)]
    else:
        points = round.meld_table.unmelded(round.held(view.seat), round.melds)
        notes = [msg("Unmelded: {points}", points=points)]
    if len(round.stock) <= _STOCK_WARNING:
        notes.append(msg("Draws before the hand is void: {n}", n=len(round.stock) - DEAD_STOCK))
    return (*notes, *countdown(round.most_turns - round.turns))
