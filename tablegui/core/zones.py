"""Builders for the zones, actions and notes that most tables share."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any

from tablegui.core.messages import Message, cmsg, msg, nmsg, verbatim
from tablegui.core.moves import Move
from tablegui.core.pieces import CLUBS, DIAMONDS, HEARTS, HIDDEN_DIE, SPADES, Card, Die, Piece
from tablegui.core.piles import Pile
from tablegui.core.state import EVERYONE
from tablegui.core.table import FELT, Action, Draft, Pick, Place, Spot, Style, Target, Zone
from tablegui.core.view import View

DEALER = cmsg("mark", "Dealer")
BANKER = cmsg("mark", "Bank")
NO_LABEL = verbatim("")

# Black and red alternate, so that neighbouring suits don't run together.
_SUIT_ORDER = {CLUBS: 0, DIAMONDS: 1, SPADES: 2, HEARTS: 3}
COUNTDOWN_FROM = 20
# From so many players, what lies by the seats leaves the middle little room.
CROWD = 6

SortKey = Callable[[Any], Any]


def by_rank(piece: Piece) -> Any:
    return piece


def by_suit(card: Card) -> tuple[int, int]:
    return _SUIT_ORDER.get(card.suit, len(_SUIT_ORDER)), card.rank


def by_number(card: Card) -> tuple[int, int]:
    """By rank, aces low."""
    return card.number, card.suit


def by_suit_aces_low(card: Card) -> tuple[int, int]:
    return by_suit(card)[0], card.number


def shown(pile: Pile[Any], seat: int) -> list[Piece]:
    """The pile as it looks from the seat: what is only remembered lies face down."""
    return list(pile) if pile.face_up_for(seat) else [piece.back for piece in pile]


def spots(pieces: Iterable[Piece]) -> tuple[Spot, ...]:
    return tuple(Spot(piece) for piece in pieces)


def pile_zone(view: View[Any], pile: Pile[Any], style: Style, **details: Any) -> Zone:
    """A zone that shows a pile. `details` are fields of `Zone`."""
    return Zone(pile.name, style, spots(shown(pile, view.seat)), **details)


def stock_zone(view: View[Any], pile: Pile[Any], **details: Any) -> Zone:
    """A stack, with how many it holds."""
    details.setdefault("label", nmsg("{n} left", "{n} left", len(pile)))
    return pile_zone(view, pile, Style.PILE, outlined=True, thrown=False, **details)


def played_zone(view: View[Any], pile: Pile[Any], **details: Any) -> Zone:
    return pile_zone(view, pile, Style.PILE, outlined=True, label=msg("Played"), **details)


def hand_zones(
    view: View[Any],
    hands: Sequence[Pile[Any]],
    orders: Sequence[SortKey] = (by_suit, by_rank),
    playable: Collection[Piece] | None = None,
    decorate: Callable[[Spot], Spot] = lambda spot: spot,
    **details: Any,
) -> list[Zone]:
    """Every seat's hand. The viewer's can be picked from, and dims all but what is `playable`."""
    zones = []
    for seat, hand in enumerate(hands):
        pieces = sorted(shown(hand, view.seat), key=orders[0])
        zone = Zone(hand.name, Style.FAN, spots(pieces), Place.HAND, seat, **details)
        if seat == view.seat:
            dimming = view.may_act and playable is not None
            own = (
                Spot(piece, pickable=True, dim=dimming and piece not in (playable or ()))
                for piece in pieces
            )
            other_orders = tuple(tuple(sorted(pieces, key=key)) for key in orders[1:])
            zone = replace(zone, spots=tuple(map(decorate, own)), orders=other_orders)
        zones.append(zone)
    return zones


def hands_to_show(view: View[Any], hands: Sequence[Zone]) -> list[Zone]:
    """At a crowded table's result, hands that stay face down leave their room to the sum."""
    if not (view.round.result and view.round.players >= CROWD):
        return list(hands)
    return [
        hand for hand in hands if any(spot.piece and not spot.piece.hidden for spot in hand.spots)
    ]


def cup_zones(view: View[Any], cups: Sequence[Pile[Die]], span: int, **details: Any) -> list[Zone]:
    """Every seat's cup, with room for `span` dice."""
    return [
        pile_zone(
            view,
            cup,
            Style.CUP,
            place=Place.HAND if seat == view.seat else Place.FRONT,
            seat=seat,
            span=span,
            holds=HIDDEN_DIE,
            peek=cup.visible != EVERYONE,
            **details,
        )
        for seat, cup in enumerate(cups)
    ]


def selecting(draft: Draft, zone: Zone, pieces: Iterable[Piece]) -> Draft:
    """The draft with just these pieces of the zone selected."""
    wanted = list(pieces)
    picks = []
    for position, spot in enumerate(zone.spots):
        if spot.piece is not None and spot.piece in wanted:
            wanted.remove(spot.piece)
            picks.append(Pick(zone.id, position, spot.piece))
    return replace(draft, picks=tuple(picks))


def at_once(move: Move, target: Target = FELT) -> Action:
    """A move that one click on its piece makes, or a drop on the target."""
    return Action(move, target=target, instant=True)


def countdown(left: int) -> tuple[Message, ...]:
    """A note of the turns left before a hand is settled as it stands, once that is near."""
    if left > COUNTDOWN_FROM:
        return ()
    return (nmsg("The hand stops in {n} turn", "The hand stops in {n} turns", left),)
