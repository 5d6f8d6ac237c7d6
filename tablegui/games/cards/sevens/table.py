"""The Sevens table: four rows that grow from the sevens, and everyone's face-down cards."""

from tablegui.core.messages import Message, msg, nmsg
from tablegui.core.moves import make
from tablegui.core.pieces import CLUBS, DECK, DIAMONDS, HEARTS, SPADES, Card
from tablegui.core.table import FELT, Action, Draft, Place, Plate, Spot, Style, Table, Target, Zone
from tablegui.core.view import View
from tablegui.core.zones import at_once, by_number, by_suit_aces_low, hand_zones, pile_zone
from tablegui.games.cards.sevens.bits import SEVEN, SUIT_SIZE
from tablegui.games.cards.sevens.rules import OPENER, Sevens

_ROWS = (SPADES, HEARTS, CLUBS, DIAMONDS)
_CELLS = sorted(DECK, key=lambda card: (_ROWS.index(card.suit), card.number))


def table(view: View[Sevens], draft: Draft) -> Table:
    round = view.round
    playable = round.playable(view.seat)
    stuck = view.may_act and not playable
    cells = tuple(Spot(card if card in round.layout else None) for card in _CELLS)
    zones = (
        Zone(
            round.layout.name,
            Style.GRID,
            cells,
            span=SUIT_SIZE,
            lines=len(_ROWS),
            scale=0.55,
            name=msg("The four rows"),
        ),
        *hand_zones(
            view,
            round.hands,
            (by_suit_aces_low, by_number),
            None if stuck else playable,
            span=len(DECK) // round.players,
        ),
        *(_face_down_zone(view, seat) for seat in range(round.players)),
    )
    return Table(
        zones,
        _prompt(round, playable) if view.may_act else None,
        _actions(view, draft, stuck),
        plates={seat: _plate(view, seat) for seat in range(round.players)},
        automatic=view.forced(),
    )


def _face_down_zone(view: View[Sevens], seat: int) -> Zone:
    own = seat == view.seat
    return pile_zone(
        view,
        view.round.face_down[seat],
        Style.FAN,
        place=Place.SIDE,
        seat=seat,
        span=4,
        step=0.3,
        scale=0.7 if own else 0.5,
        outlined=own,
        label=msg("Down: {points}", points=view.round.penalty(seat)) if own else None,
        name=msg("Face-down cards"),
    )


def _prompt(round: Sevens, playable: list[Card]) -> Message:
    if not playable:
        return msg("Nothing fits: choose a card to put face down")
    if OPENER not in round.layout:
        return msg("Start with the seven of spades")
    if any(card.rank == SEVEN for card in playable):
        return msg("Play a seven, or the next card of a row")
    return msg("Play the next card of a row")


def _actions(view: View[Sevens], draft: Draft, stuck: bool) -> tuple[Action, ...]:
    if not draft.picks:
        return ()
    card = draft.cards()[0]
    discard = make("discard", card)
    own_pile = Target(view.round.face_down[view.seat].name)
    if not stuck:
        return at_once(make("play", card)), Action(discard, target=own_pile)
    label = msg("Face down (+{points})", points=card.number)
    return Action(discard, label=label, target=own_pile, primary=True), Action(discard, target=FELT)


def _plate(view: View[Sevens], seat: int) -> Plate:
    count = len(view.round.face_down[seat])
    return Plate(fact=nmsg("{n} card down", "{n} cards down", count) if count else None)
