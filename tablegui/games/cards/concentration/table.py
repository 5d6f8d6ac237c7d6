"""The Concentration table: the whole pack in a grid, as large as the window allows."""

from tablegui.core.messages import Message, msg, nmsg
from tablegui.core.pieces import HIDDEN_CARD
from tablegui.core.table import Action, Draft, Place, Plate, Spot, Style, Table, Target, Zone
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


def table(view: View[Concentration], draft: Draft) -> Table:
    round = view.round
    layout = Zone(
        round.layout.name,
        Style.GRID,
        tuple(_spot(round, place) for place in PLACES),
        span=COLUMNS,
        lines=LINES,
        plain_backs=True,
        name=msg("Cards on the table"),
    )
    won = (
        pile_zone(
            view, pile, Style.PILE, place=Place.SIDE, seat=seat, scale=0.6, name=msg("Pairs found")
        )
        for seat, pile in enumerate(round.won)
    )
    actions = (
        Action(move, target=Target(layout.id, PLACES.index(move.number))) for move in view.legal()
    )
    return Table(
        (layout, *won),
        _prompt(round) if view.may_act else None,
        tuple(actions),
        plates={
            seat: Plate(nmsg("{n} pair", "{n} pairs", len(pile) // 2))
            for seat, pile in enumerate(round.won)
        },
        notes=countdown(MOST_TURNS - round.turns),
        automatic=view.forced(),
    )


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
