"""The parts of a melding table, and the whole of the one for games won by going out."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from tablegui.core.events import Moved
from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.moves import PASS, Move, make, make_set
from tablegui.core.pieces import Card
from tablegui.core.table import FELT, Action, Draft, Place, Plate, Spot, Style, Table, Target, Zone
from tablegui.core.view import View
from tablegui.core.zones import (
    DEALER,
    by_number,
    by_suit_aces_low,
    countdown,
    pile_zone,
    stock_zone,
)
from tablegui.games.mechanics.melding.bits import bits_of
from tablegui.games.mechanics.melding.going_out import MOST_REFILLS, GoingOut
from tablegui.games.mechanics.melding.hand import KEPT, GroupedHand, pickable
from tablegui.games.mechanics.melding.laying import Laying, move_for
from tablegui.games.mechanics.melding.meld_table import Group, in_order
from tablegui.games.mechanics.melding.turns import DRAW, STOCK_ONLY, TAKE

DISCARDS = Target("discards")
MELDS = msg("Melds")
DRAW_PROMPT = msg("Draw from the stock, or take the discard")
_DRAWING = Action(
    DRAW, label=cmsg("melding", "Draw"), target=Target("stock"), primary=True, key="D"
)


def pile_zones(view: View[Any], scale: float = 1) -> list[Zone]:
    """The stock and the discards, for as long as they matter."""
    round = view.round
    if round.result:
        return []
    label = cmsg("melding", "Discards")
    discards = pile_zone(view, round.discards, Style.PILE, outlined=True, label=label, scale=scale)
    return [stock_zone(view, round.stock, scale=scale), discards]


def new_card(view: View[Any]) -> Card | None:
    """The card that the viewer has drawn on this turn."""
    round = view.round
    if not (round.drawn and round.turn == view.seat and view.may_act):
        return None
    for event in reversed(view.events):
        if isinstance(event, Moved) and event.source in ("stock", "discards"):
            piece = event.pieces[-1]
            return piece if isinstance(piece, Card) and piece in round.hands[view.seat] else None
    return None


def drawing_actions(view: View[Any], take: Message) -> list[Action]:
    """Clicking the stock or the discards, or their buttons."""
    return [_DRAWING, Action(TAKE, label=take, target=DISCARDS, key="T")]


def discard_action(cards: tuple[Card, ...], primary: bool = True) -> Action:
    action = Action(label=cmsg("melding", "Discard"), target=DISCARDS, primary=primary, key="D")
    if len(cards) == 1:
        return replace(action, move=make("discard", *cards))
    return replace(action, barred=msg("Select one card to discard"))


def hands_and_actions(view: View[Any], draft: Draft, span: int) -> tuple[list[Zone], list[Action]]:
    """Every hand, grouped wherever it is face up, and the ways to regroup one's own."""
    round: Laying = view.round
    zones, actions = [], []
    for seat, hand in enumerate(round.hands):
        zone = pile_zone(view, hand, Style.FAN, place=Place.HAND, seat=seat, span=span)
        if seat == view.seat:
            grouped = GroupedHand(round.meld_table, bits_of(hand), draft)
            picks = span if round.open_melds else 1
            spots = pickable(grouped.spots(), new_card(view))
            orders = tuple(tuple(sorted(hand, key=key)) for key in (by_suit_aces_low, by_number))
            zone = replace(zone, spots=spots, picks=picks, orders=orders)
            actions = [] if round.result else grouped.actions(zone)
        elif hand.face_up_for(view.seat):
            zone = replace(zone, spots=GroupedHand(round.meld_table, bits_of(hand)).spots())
        zones.append(zone)
    return zones, actions


def meld_zone(view: View[Any], draft: Draft, **details: Any) -> Zone:
    """All the melds on the table. Those that the selection fits glow."""
    round: Laying = view.round
    picked = bits_of(draft.cards())
    spots: list[Spot] = []
    for index, meld in enumerate(round.melds):
        fits = bool(picked) and view.allows(move_for(Group(picked, index)))
        for place, card in enumerate(in_order(meld)):
            spots.append(Spot(card, glow=fits, gap=bool(spots) and not place, tucked=place > 0))
    return Zone(round.laid.name, Style.FAN, tuple(spots), name=MELDS, thrown=True, **details)


def laying_actions(view: View[Any], draft: Draft) -> Iterator[Action]:
    """Laying the selection down or off; with no selection, the next group that the hand holds."""
    round: Laying = view.round
    cards = draft.cards()
    if not cards:
        way = round.meld_table.arrange(round.held(view.seat), round.melds_open_to(view.seat))
        yield from (_offer(group) for group in way.groups[:1])
        return
    adding = [move_for(Group(bits_of(cards), index)) for index in range(len(round.melds))]
    owners = [move for move, meld in zip(adding, round.melds, strict=True) for _ in in_order(meld)]
    for position, move in enumerate(owners):
        yield Action(move, target=Target(round.laid.name, position))
    meld = make_set("meld", cards)
    allowed = [move for move in (meld, *adding) if view.allows(move)]
    for index, move in enumerate(allowed or [meld] * (len(cards) > 1)):
        label = cmsg("melding", "Meld") if move == meld else _adding_label(round, move)
        yield Action(move, label=label, primary=not index, key="" if index else "M")
    for target in (Target(round.laid.name), FELT):
        if allowed or len(cards) > 1:
            yield Action((*allowed, meld)[0], target=target)


def _offer(group: Group) -> Action:
    cards = in_order(group.cards)
    if group.onto is None:
        return Action(move_for(group), label=msg("Meld {cards}", cards=cards), key="M")
    return Action(move_for(group), label=msg("Lay off {cards}", cards=cards), key="M")


def _adding_label(round: Laying, move: Move) -> Message:
    meld = in_order(round.melds[move.number - 1])
    if len(meld) == 1:
        return msg("Add to {card}", card=meld[0])
    return msg("Add to {first}…{last}", first=meld[0], last=meld[-1])


def turn_actions(view: View[Any], draft: Draft) -> list[Action]:
    """Drawing, laying and discarding, as the moment allows."""
    round: Laying = view.round
    if round.passed_on:
        return [_DRAWING, Action(target=DISCARDS, barred=STOCK_ONLY)]
    if not round.drawn:
        return drawing_actions(view, msg("Take {card}", card=round.discards.top))
    laying = list(laying_actions(view, draft)) if round.open_melds else []
    return [*laying, discard_action(draft.cards(), not any(each.primary for each in laying))]


def _unmelded_note(view: View[Any]) -> Message:
    round: Laying = view.round
    return msg("Unmelded: {points}", points=round.meld_table.unmelded(round.held(view.seat)))


def going_out_table(view: View[GoingOut], draft: Draft) -> Table:
    round = view.round
    hands, regrouping = hands_and_actions(view, draft, span=11 if round.players == 2 else 8)
    # The odd quarter of a line keeps two rows of melds clear of the top seat and the prompt.
    melds = meld_zone(view, draft, span=_meld_span(round), step=0.85, lines=2.25, outlined=True)
    if round.result:
        # They make way for the sum, and for the hands that it counts.
        melds = replace(melds, span=6.1, lines=3, scale=0.55)
    actions: list[Action] = []
    if view.may_act:
        actions = _claim_actions(view) if round.claiming else turn_actions(view, draft)
    return Table(
        (*pile_zones(view), melds, *hands),
        _prompt(view) if view.may_act else None,
        (*regrouping, *actions),
        plates={round.dealer: Plate(mark=DEALER)},
        notes=() if round.result else (_unmelded_note(view), *_limits(round)),
        automatic=PASS if view.forced() == PASS else None,
        keep=KEPT,
    )


def _meld_span(round: GoingOut) -> float:
    if not round.melds:
        # The piles keep near the middle until there is something to make way for.
        return 3
    # Two seats leave the sides bare, and five a middle that is low and wide.
    return 9 if round.players in (2, 5) else 7.2


def _claim_actions(view: View[GoingOut]) -> list[Action]:
    claims = view.round.possible_claims(view.seat)
    actions = []
    for index, move in enumerate(claims):
        label = msg("Kong") if move.verb == "kong" else msg("Pung")
        if move.verb == "pung" and len(claims) > 1:
            label = msg("Pung with {cards}", cards=move.cards)
        target = None if index else DISCARDS
        actions.append(Action(move, label=label, target=target, primary=not index))
    return [*actions, pass_action(primary=not claims)]


def pass_action(primary: bool) -> Action:
    return Action(PASS, label=cmsg("claim", "Pass"), primary=primary, key="P")


def _prompt(view: View[GoingOut]) -> Message:
    round = view.round
    if round.claiming and round.possible_claims(view.seat):
        return msg("You may call {card}, or let it go", card=round.discards.top)
    if round.claiming:
        return msg("Does anyone want {card}?", card=round.discards.top)
    if not round.drawn:
        return STOCK_ONLY if round.passed_on else DRAW_PROMPT
    if round.meld_table.groups_in(round.held(view.seat), round.melds_open_to(view.seat)):
        return msg("Lay down or lay off what you like, then discard one card")
    return msg("Discard one card")


def _limits(round: GoingOut) -> tuple[Message, ...]:
    notes = countdown(round.most_turns - round.turns)
    if round.refills == MOST_REFILLS:
        return (msg("When this stock runs out, the hand is void"), *notes)
    return notes
