"""The Hearts table: three cards to pass, then the trick and the points that each has taken."""

from dataclasses import replace
from functools import partial

from tablegui.core.events import Moved
from tablegui.core.messages import Message, Side, Who, msg, signed, verbatim
from tablegui.core.moves import make_set
from tablegui.core.pieces import Piece
from tablegui.core.table import FELT, Action, Draft, Plate, Spot, Table, Zone, plate_of
from tablegui.core.view import View
from tablegui.core.zones import hand_zones, shown
from tablegui.games.cards.hearts.position import OPENING_CARD, PRIZE_POINTS
from tablegui.games.cards.hearts.rules import CARDS_PASSED, Hearts
from tablegui.games.mechanics.penalties.position import PRIZE
from tablegui.games.mechanics.penalties.table import taken_zones
from tablegui.games.mechanics.tricks import table as tricks
from tablegui.games.mechanics.winnings import cleared

_DIRECTIONS = {
    1: msg("Pass {side}", side=Side.NEXT),
    2: msg("Pass across"),
    3: msg("Pass {side}", side=Side.PREVIOUS),
}


def table(view: View[Hearts], draft: Draft) -> Table:
    round = view.round
    winnings = taken_zones(view, lambda card: _marked(round, Spot(card)))
    if round.passing:
        return _passing_table(view, draft, winnings)
    received = _received(view)

    def mark_new(spot: Spot) -> Spot:
        return replace(_marked(round, spot), glow=spot.piece in received)

    hands = hand_zones(view, round.hands, playable=tricks.playable(view), decorate=mark_new, span=7)
    trick = tricks.trick_zone(round, draft)
    trick = replace(trick, spots=tuple(_marked(round, spot) for spot in trick.spots))
    prompt = tricks.play_prompt(view, draft)
    if view.may_act and not round.history and not round.plays:
        prompt = msg("You hold {card}: lead it", card=OPENING_CARD)
    return Table(
        cleared(view, (trick, *hands, *winnings)),
        prompt,
        tricks.play_actions(round, draft),
        {
            seat: Plate(tricks.points_fact(-round.worth(pile)))
            for seat, pile in enumerate(round.taken)
        },
        notes=_notes(round),
        automatic=tricks.last_card(view),
    )


def _passing_table(view: View[Hearts], draft: Draft, winnings: list[Zone]) -> Table:
    round = view.round
    receiver = round.after(view.seat, round.pass_steps)
    move = make_set("give", draft.cards())
    button = Action(move, label=_DIRECTIONS[round.pass_steps], target=FELT, primary=True)
    actions = (button, Action(move, target=plate_of(receiver))) if move.cards else (button,)
    waiting = tuple(
        Spot(piece, seat=seat)
        for seat, pile in enumerate(round.passed)
        for piece in shown(pile, view.seat)
    )
    middle = replace(
        tricks.trick_zone(round, draft),
        spots=waiting,
        span=CARDS_PASSED,
        name=msg("Cards being passed"),
    )
    prompt = msg("Choose three cards to pass to {who}", who=Who(receiver))
    marked = partial(_marked, round)
    hands = hand_zones(view, round.hands, decorate=marked, span=7, picks=CARDS_PASSED)
    return Table(
        (middle, *hands, *winnings),
        prompt if view.may_act else None,
        actions if view.may_act else (),
        notes=(_DIRECTIONS[round.pass_steps],),
    )


def _marked(round: Hearts, spot: Spot) -> Spot:
    if round.omnibus and spot.piece == PRIZE:
        tip = msg("Whoever wins it has 10 points taken off")
        return replace(spot, badge=verbatim(signed(PRIZE_POINTS)), tip=tip)
    return spot


def _received(view: View[Hearts]) -> set[Piece]:
    """The cards just passed to the viewer, which stand out through the first trick."""
    if view.round.history:
        return set()
    hand = view.round.hands[view.seat].name
    arrivals = (event for event in view.events if isinstance(event, Moved) and event.target == hand)
    return {
        piece for event in arrivals if len(event.pieces) == CARDS_PASSED for piece in event.pieces
    }


def _notes(round: Hearts) -> tuple[Message, ...]:
    if round.skips_pass and not round.history:
        return (msg("No cards are passed this hand"),)
    if round.rules.flag("break_hearts"):
        return (msg("Hearts are broken") if round.broken else msg("Hearts are not broken yet"),)
    return ()
