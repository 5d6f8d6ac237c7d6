"""The Old Maid table: a neighbour's fan to pull from, the pairs, and the hidden card."""

from dataclasses import replace
from random import Random

from tablegui.core.messages import Who, msg
from tablegui.core.moves import make
from tablegui.core.pieces import HIDDEN_CARD
from tablegui.core.table import FELT, Action, Draft, Plate, Spot, Style, Table, Target, Zone
from tablegui.core.view import View
from tablegui.core.zones import NO_LABEL, at_once, by_rank, hand_zones, pile_zone, spots
from tablegui.games.cards.old_maid.rules import OldMaid

# What lies beside the fan is smaller, so as not to be taken for part of it.
_BESIDE = 0.7


def table(view: View[OldMaid], draft: Draft) -> Table:
    round = view.round
    hands = hand_zones(view, round.hands, (by_rank,), span=9)
    hands[view.seat] = _own_hand(hands[view.seat], draft.value("shuffles", 0))
    middle = Zone("fan", Style.FAN, pivot=True, span=7, step=0.55, label=NO_LABEL)
    # The fan that the viewer draws from is held out across the middle.
    if round.offerer is not None and round.turn == view.seat:
        hands[round.offerer] = replace(hands[round.offerer], id="held out", spots=())
        backs = (Spot(HIDDEN_CARD, pickable=view.may_act),) * len(round.fan)
        label = msg("Offered by {who}", who=Who(round.offerer))
        middle = replace(middle, id=round.fan.name, spots=backs, label=label)
    last_pair = spots(round.pairs.pieces[-2:])
    zones = (
        pile_zone(
            view, round.aside, Style.PILE, scale=_BESIDE, outlined=True, label=msg("Hidden card")
        ),
        middle,
        Zone(
            round.pairs.name,
            Style.FAN,
            last_pair,
            span=2,
            scale=_BESIDE,
            step=0.35,
            outlined=True,
            label=msg("Pairs thrown"),
        ),
        *hands,
    )
    return Table(
        zones,
        msg("Pull one card from the fan") if view.may_act else None,
        _actions(view, draft),
        plates={seat: _plate(round, seat) for seat in range(round.players)},
        automatic=view.forced(),
        keep=("shuffles",),
    )


def _own_hand(zone: Zone, shuffles: int) -> Zone:
    """The order is for show: the rules shuffle every fan as it is offered."""
    cards = [replace(spot, pickable=False) for spot in zone.spots]
    if shuffles:
        Random(shuffles).shuffle(cards)
    return replace(zone, spots=tuple(cards), orders=None)


def _actions(view: View[OldMaid], draft: Draft) -> tuple[Action, ...]:
    hand = view.round.hands[view.seat]
    draws = [
        at_once(make("draw", pick.position + 1), target)
        for pick in draft.picks
        for target in (Target(hand.name), FELT)
    ]
    if len(hand) < 2:
        return tuple(draws)
    shuffled = draft.unpicked().set(shuffles=draft.value("shuffles", 0) + 1)
    return *draws, Action(draft=shuffled, label=msg("Shuffle my cards"), key="M")


def _plate(round: OldMaid, seat: int) -> Plate:
    if seat in round.out:
        return Plate(msg("Out first") if seat in round.winners else msg("Out in time"), out=True)
    return Plate(msg("Offering") if seat == round.offerer else None)
