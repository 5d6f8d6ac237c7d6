"""The Gift table: the flipped card and every pile that it might go to, with none singled out."""

from tablegui.core.messages import cmsg, msg, nmsg, verbatim
from tablegui.core.moves import make
from tablegui.core.pieces import SUITS
from tablegui.core.table import (
    Action,
    Draft,
    Place,
    Plate,
    Spot,
    Style,
    Table,
    Target,
    Zone,
    plate_of,
)
from tablegui.core.view import View
from tablegui.core.zones import NO_LABEL, countdown, pile_zone, shown, spots, stock_zone
from tablegui.games.cards.gift.rules import FLIP, KEEP, MOST_FLIPS, PLAY, Gift


def table(view: View[Gift], draft: Draft) -> Table:
    round = view.round
    zones = [
        pile_zone(
            view,
            round.middle[suit],
            Style.PILE,
            scale=0.83,
            thrown=False,
            imprint=verbatim(suit),
            name=verbatim(suit),
            outlined=True,
        )
        for suit in SUITS
    ]
    for seat in range(round.players):
        zones += _piles(view, seat)
    prompt = msg("Flip your top card")
    if round.flipped:
        prompt = msg("Where does it go: the middle, another's pile, or your own?")
    return Table(
        tuple(zones),
        prompt if view.may_act else None,
        _actions(view) if view.may_act else (),
        plates={seat: _plate(round, seat) for seat in range(round.players)},
        notes=countdown(MOST_FLIPS - round.flips),
        automatic=FLIP if view.allows(FLIP) else None,
        blind=True,
    )


def _piles(view: View[Gift], seat: int) -> list[Zone]:
    """A card is flipped where its player sits."""
    round = view.round
    down, up = round.face_down[seat], round.face_up[seat]
    flipped = list(round.flipped) if seat == round.turn else []
    if seat != view.seat:
        cards = spots([*shown(down, view.seat), *flipped])
        return [
            Zone(down.name, Style.PILE, cards, Place.HAND, seat, thrown=False),
            # Kept square, since the top seat's lies close to the rail.
            pile_zone(
                view, up, Style.PILE, place=Place.FRONT, seat=seat, outlined=True, thrown=False
            ),
        ]
    in_hand = tuple(Spot(card, pickable=view.may_act, glow=True) for card in flipped)
    return [
        stock_zone(view, down, place=Place.HAND, seat=seat),
        Zone(
            round.flipped.name if flipped else "flipping",
            Style.PILE,
            in_hand,
            Place.HAND,
            seat,
            label=NO_LABEL,
            name=msg("Flipped"),
        ),
        pile_zone(
            view,
            up,
            Style.PILE,
            place=Place.HAND,
            seat=seat,
            outlined=True,
            thrown=False,
            label=msg("Your pile"),
        ),
    ]


def _actions(view: View[Gift]) -> tuple[Action, ...]:
    round, seat = view.round, view.seat
    if not round.flipped:
        label, own = cmsg("turn a card", "Flip"), Target(round.face_down[seat].name)
        return (Action(FLIP, label=label, target=own, primary=True, key="F"),)
    gifts = [
        Action(make("give", other), target=target)
        for other in round.others(seat)
        for target in (Target(round.face_up[other].name), plate_of(other))
    ]
    return (
        Action(PLAY, label=msg("To the middle"), key="M"),
        Action(KEEP, label=msg("Keep it"), target=Target(round.face_up[seat].name), key="K"),
        *(Action(PLAY, target=Target(pile.name)) for pile in round.middle.values()),
        *gifts,
    )


def _plate(round: Gift, seat: int) -> Plate:
    if seat in round.penalised:
        return Plate(msg("Misses a flip"))
    flipped = len(round.flipped) if seat == round.turn else 0
    return Plate(nmsg("{n} card in all", "{n} cards in all", round.held(seat) + flipped))
