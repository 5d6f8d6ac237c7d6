"""The Sevens table: four rows that grow from the sevens, and everyone's face-down cards."""

from dataclasses import replace

from tablegui.core.messages import Message, cmsg, msg, nmsg, verbatim
from tablegui.core.moves import make
from tablegui.core.pieces import CLUBS, DECK, DIAMONDS, HEARTS, SPADES, Card
from tablegui.core.table import FELT, Action, Draft, Place, Plate, Spot, Style, Table, Target, Zone
from tablegui.core.view import View
from tablegui.core.zones import (
    at_once,
    by_number,
    by_rank,
    by_suit,
    by_suit_aces_low,
    hand_zones,
    pile_zone,
    spots,
)
from tablegui.games.cards.sevens.rows import SEVEN, SUIT_SIZE
from tablegui.games.cards.sevens.rules import Sevens
from tablegui.games.mechanics.card_bits import BIT

_ROWS = (SPADES, HEARTS, CLUBS, DIAMONDS)
_FACE_DOWN = msg("Face-down cards")


def table(view: View[Sevens], draft: Draft) -> Table:
    round = view.round
    playable = round.playable(view.seat)
    stuck = view.may_act and not playable
    orders = (by_suit, by_rank) if round.terms.ace_high else (by_suit_aces_low, by_number)
    hands = hand_zones(view, round.hands, orders, None if stuck else playable, span=7)
    seats = range(round.players)
    if _showing(view):
        zones = tuple(_turned_up_zone(view, seat) for seat in seats)
    else:
        zones = (_rows(round, playable), *hands, *(_face_down_zone(view, seat) for seat in seats))
    return Table(
        zones,
        _prompt(round, playable) if view.may_act else None,
        _actions(view, draft, stuck),
        plates={seat: _plate(view, seat) for seat in seats},
        notes=() if _showing(view) else _notes(view),
        automatic=view.forced(),
    )


def _showing(view: View[Sevens]) -> bool:
    """A review turns those piles up from the start, so the hands must be empty too."""
    round = view.round
    return not any(round.hands) and all(pile.face_up_for(view.seat) for pile in round.face_down)


def _rows(round: Sevens, playable: list[Card]) -> Zone:
    openings, number = round.openings(), round.rows.number
    cells = sorted(DECK, key=lambda card: (_ROWS.index(card.suit), number[BIT[card]]))
    return Zone(
        round.layout.name,
        Style.GRID,
        tuple(_cell(round, card, openings, card in playable) for card in cells),
        span=SUIT_SIZE,
        # The rows all but touch, which leaves every card larger.
        lines=len(_ROWS) - 0.12,
        # Height is short, and the hand gives it up before the rows do.
        scale=0.68 if round.players == 3 else 0.9,
        step=1.03,
        name=msg("The four rows"),
    )


def _cell(round: Sevens, card: Card, openings: int, held: bool) -> Spot:
    """The place of a card that may be played next bears its name, lit if the player holds it."""
    if card in round.layout:
        badge = cmsg("suit", "Closed") if BIT[card] & round.rows.ends else None
        return Spot(card, dim=card.suit in round.closed_suits(), badge=badge)
    return Spot(None, glow=held, badge=verbatim(card) if BIT[card] & openings else None)


def _face_down_zone(view: View[Sevens], seat: int) -> Zone:
    pile = view.round.face_down[seat]
    zone = pile_zone(
        view, pile, Style.FAN, place=Place.SIDE, seat=seat, step=0.3, thrown=True, name=_FACE_DOWN
    )
    if seat != view.seat:
        return replace(zone, span=3, scale=0.45)
    label = msg("Down: {points}", points=view.round.penalty(seat))
    return replace(zone, span=4, outlined=True, label=label)


def _turned_up_zone(view: View[Sevens], seat: int) -> Zone:
    pile = view.round.face_down[seat]
    order = by_rank if view.round.terms.ace_high else by_number
    cards = spots(sorted(pile, key=order, reverse=True))
    return Zone(pile.name, Style.FAN, cards, Place.HAND, seat, span=7, name=_FACE_DOWN)


def _prompt(round: Sevens, playable: list[Card]) -> Message:
    if not playable:
        return msg("Nothing fits: choose a card to put face down")
    if round.opener not in round.layout:
        return msg("Start with {card}", card=round.opener)
    if any(card.rank == SEVEN for card in playable):
        return msg("Play a seven, or the next card of a row")
    return msg("Play the next card of a row")


def _notes(view: View[Sevens]) -> tuple[Message, ...]:
    round = view.round
    if round.face_down[view.seat] and round.position().may_go_all_down(view.seat):
        return (msg("Put them all down for no penalty"),)
    return (msg("The ace follows the king"),) if round.terms.ace_high else ()


def _actions(view: View[Sevens], draft: Draft, stuck: bool) -> tuple[Action, ...]:
    if not draft.picks:
        return ()
    card = draft.cards()[0]
    discard = make("discard", card)
    own_pile = Target(view.round.face_down[view.seat].name)
    if not stuck:
        return at_once(make("play", card)), Action(discard, target=own_pile)
    label = msg("Face down (+{points})", points=view.round.rows.cost[BIT[card]])
    return Action(discard, label=label, target=own_pile, primary=True), Action(discard, target=FELT)


def _plate(view: View[Sevens], seat: int) -> Plate:
    count = len(view.round.face_down[seat])
    return Plate(fact=nmsg("{n} card down", "{n} cards down", count) if count else None)
