"""The Concentration table: the whole pack in a grid, as large as the window allows."""

from dataclasses import replace

from tablegui.core.messages import Message, msg, nmsg
from tablegui.core.pieces import HIDDEN_CARD
from tablegui.core.table import (
    Action,
    Draft,
    Plate,
    Ritual,
    Spot,
    Style,
    Table,
    Target,
    Zone,
)
from tablegui.core.view import View
from tablegui.core.zones import countdown, pile_zone
from tablegui.games.cards.concentration.rules import (
    COLUMNS,
    LINES,
    MOST_TURNS,
    PLACES,
    Concentration,
    row_and_column,
)
from tablegui.games.mechanics.winnings import winnings_place

# How much longer a miss stays up, in milliseconds, unless the player goes on.
_OWN_MISS, _OTHERS_MISS = 5000, 1200


def table(view: View[Concentration], draft: Draft) -> Table:
    round = view.round
    layout = Zone(
        round.layout.name,
        Style.GRID,
        tuple(_spot(round, place) for place in PLACES),
        span=COLUMNS,
        lines=LINES,
        step=1.05,
        plain_backs=True,
        name=msg("Cards on the table"),
    )
    won = (_pairs_found(view, seat) for seat in range(round.players))
    actions = (
        Action(move, target=Target(layout.id, PLACES.index(move.number))) for move in view.legal()
    )
    usual = Table(
        (layout, *won) if round.layout or not round.result else tuple(won),
        _prompt(round) if view.may_act else None,
        tuple(actions),
        plates={
            seat: Plate(nmsg("{n} pair", "{n} pairs", len(pile) // 2))
            for seat, pile in enumerate(round.won)
        },
        notes=countdown(MOST_TURNS - round.turns),
        automatic=view.forced(),
    )
    if not draft.value("ritual", 0):
        return usual
    if round.turn != view.seat:
        return replace(usual, ritual=Ritual(_OTHERS_MISS))
    go_on = Action(draft=Draft(), label=msg("Got it"), primary=True)
    prompt = msg("No pair. Remember where they lie")
    return replace(usual, prompt=prompt, actions=(go_on,), ritual=Ritual(_OWN_MISS))


def _pairs_found(view: View[Concentration], seat: int) -> Zone:
    """A pile, which is spread out at the end with one card for each pair."""
    pile = view.round.won[seat]
    place, name = winnings_place(view, seat), msg("Pairs found")
    zone = pile_zone(view, pile, Style.PILE, place=place, seat=seat, scale=0.8, name=name)
    if not view.round.result:
        return zone
    pairs = zone.spots[1::2]
    return replace(zone, style=Style.FAN, spots=pairs, span=max(1, len(pairs)), step=0.34)


def _spot(round: Concentration, place: int) -> Spot:
    if place not in round.places:
        return Spot(None)
    if place in round.face_up:
        return Spot(round.card_at(place), glow=True)
    row, column = row_and_column(place)
    return Spot(HIDDEN_CARD, tip=msg("Row {row}, column {column}", row=row, column=column))


def _prompt(round: Concentration) -> Message:
    if not round.face_up:
        return msg("You go again: turn a card") if round.run else msg("Turn any card")
    card = round.card_at(round.face_up[0])
    if round.by_colour:
        return msg("Find the card with the rank and colour of {card}", card=card)
    return msg("Find another card with the rank of {card}", card=card)
