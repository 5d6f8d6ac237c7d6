"""The open table of the capturing games, and the whole table of those that capture pairs."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.moves import Move, make_set
from tablegui.core.pieces import Card
from tablegui.core.table import Action, Draft, Plate, Spot, Style, Table, Target, Zone
from tablegui.core.view import View
from tablegui.core.zones import (
    NO_LABEL,
    at_once,
    by_number,
    by_suit_aces_low,
    hand_zones,
    pile_zone,
    stock_zone,
)
from tablegui.games.mechanics.capturing.pairing import Catch, Pairing
from tablegui.games.mechanics.capturing.rules import Capturing, playing
from tablegui.games.mechanics.winnings import winnings_label, winnings_place

PairingT = TypeVar("PairingT", bound=Pairing)

ORDERS = (by_number, by_suit_aces_low)
_LINES = 2
_COLUMNS = 5
# Thrown cards need this much of a card's width, and of its height between the lines, not to touch.
_STEP, _LINE_GAP = 1.16, 0.06
_CAPTIONS = cmsg("winnings", "You took"), cmsg("winnings", "Taken")


def open_table(
    round: Capturing, spot_of: Callable[[Card], Spot], centre: float = 0.5, **details: Any
) -> Zone:
    """The table's cards, a line at a time, filled outward from a share of the way across."""
    last_place = max((round.places[card] for card in round.table), default=0)
    columns = max(_COLUMNS, last_place // _LINES + 1)
    outward = sorted(range(columns), key=lambda column: abs(column - (columns - 1) * centre))
    cells: list[list[Card]] = [[] for _ in range(columns * (last_place // columns + 1))]
    for card in round.table:
        line, step = divmod(round.places[card], columns)
        cells[line * columns + outward[step]].append(card)
    spots: list[Spot] = []
    for cell in cells:
        stacked = [replace(spot_of(card), tucked=card != cell[0]) for card in cell]
        spots += stacked or [Spot(None)]
    return Zone(
        round.table.name,
        Style.GRID,
        tuple(spots),
        span=columns,
        lines=_LINES + _LINE_GAP,
        # More columns overlap, in the same room.
        step=_STEP * (_COLUMNS - 1) / (columns - 1),
        name=msg("Cards on {field}", field=round.field),
        thrown=True,
        **details,
    )


def target_of(zone: Zone, card: Card) -> Target:
    return Target(zone.id, [spot.piece for spot in zone.spots].index(card))


def winnings(view: View[Any], seat: int, cards: Sequence[Card], span: int) -> Zone:
    """Those of a seat's captured cards that are worth keeping in sight."""
    round: Capturing = view.round
    return Zone(
        round.won[seat].name,
        Style.FAN,
        tuple(map(Spot, cards)),
        winnings_place(view, seat),
        seat,
        span=max(1, len(cards)) if round.result else span,
        step=0.34 if round.result else 0.3,
        scale=0.75 if round.result else 0.62,
        label=winnings_label(view, seat, cards, *_CAPTIONS),
        name=msg("Captured cards"),
    )


def pairing_table(
    view: View[PairingT],
    draft: Draft,
    plates: Mapping[int, Plate],
    extras: Sequence[Zone],
    tip: Callable[[Card], Message | None] = lambda card: None,
    gain: Callable[[Catch], Message | None] = lambda catch: None,
) -> Table:
    """`gain` is the badge of a card as it lies on its catch."""
    round = view.round
    chosen = next(iter(round.turned or draft.cards()), None)
    able = _able_to_capture(view)
    glowing = round.catch or _within_reach(round, [chosen] if chosen else able)

    def lying(card: Card) -> Spot:
        badge = gain(round.catch) if card in round.catch[-1:] else None
        return Spot(card, glow=card in glowing, badge=badge, tip=tip(card))

    # The stock and the turned card push the field to the right, so it fills from its left.
    field = open_table(round, lying, centre=0.3)

    def in_hand(spot: Spot) -> Spot:
        assert isinstance(spot.piece, Card)
        waiting = view.may_act and bool(round.turned)
        return replace(
            spot, glow=spot.piece in able, dim=waiting, pickable=not waiting, tip=tip(spot.piece)
        )

    zones = (
        stock_zone(view, round.stock),
        pile_zone(
            view,
            round.turned,
            Style.PILE,
            label=NO_LABEL,
            name=msg("The turned card"),
        ),
        field,
        *hand_zones(view, round.hands, ORDERS, decorate=in_hand, span=round.hand_size),
        *extras,
    )
    if round.result:
        return Table(tuple(extras), plates=plates)
    if not view.may_act:
        return Table(zones, plates=plates)
    actions = _actions(round, field, chosen) if chosen else ()
    automatic = _natural(round, round.turned.top) if round.turned else None
    return Table(zones, _prompt(round, chosen, able), actions, plates, automatic=automatic)


def _able_to_capture(view: View[PairingT]) -> list[Card]:
    if not view.may_act or view.round.turned:
        return []
    return [card for card in view.round.hands[view.seat] if view.round.catches(card)]


def _within_reach(round: Pairing, cards: Sequence[Card]) -> Collection[Card]:
    return {each for card in cards for catch in round.catches(card) for each in catch}


def _natural(round: Pairing, card: Card) -> Move | None:
    """The way to play the card, unless its catches differ in worth."""
    worths = {round.points((card, *catch)) for catch in round.catches(card)}
    return round.ways_to_play(card)[0] if len(worths) <= 1 else None


def _actions(round: Pairing, field: Zone, card: Card) -> tuple[Action, ...]:
    catches = round.catches(card)
    actions = []
    # A card that captures nothing may be dropped anywhere, even on another.
    for lying in round.table if catches else ():
        catch = next((each for each in catches if lying in each), (lying,))
        move = make_set("take", catch) if round.turned else playing(card, catch)
        actions.append(Action(move, target=target_of(field, lying)))
    ways = round.ways_to_play(card)
    if not round.turned and _natural(round, card):
        return (*actions, at_once(ways[0]), Action(ways[0], target=Target(field.id)))
    for way, catch in zip(ways, catches, strict=True):
        label = msg("Take {card}: +{n}", card=catch[0], n=round.points((card, *catch)))
        actions.append(Action(way, label=label, primary=way == ways[0]))
    return tuple(actions)


def _prompt(round: Pairing, chosen: Card | None, able: Sequence[Card]) -> Message:
    if round.turned:
        return msg("You turned {card}. Choose the card that it takes", card=round.turned.top)
    if chosen and len(round.catches(chosen)) > 1:
        return msg("Choose the card that {card} takes", card=chosen)
    if able:
        return msg("Play a card. The glowing ones can capture")
    return msg("Nothing to capture: play a card to leave on the table")
