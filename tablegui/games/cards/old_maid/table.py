"""The Old Maid table: a neighbour's fan to pull from, the pairs, and the hidden card."""

from dataclasses import replace
from random import Random

from tablegui.core.messages import Who, cmsg, msg
from tablegui.core.moves import make
from tablegui.core.pieces import HIDDEN_CARD
from tablegui.core.table import FELT, Action, Draft, Place, Plate, Spot, Style, Table, Target, Zone
from tablegui.core.view import View
from tablegui.core.zones import CROWD, NO_LABEL, at_once, by_rank, hand_zones, pile_zone, spots
from tablegui.games.cards.old_maid.hiding import hiding_table
from tablegui.games.cards.old_maid.rules import OldMaid

# What is out of play is smaller, so as not to be taken for part of the fan.
_ASIDE = 0.6
_CROWDED_PAIR = 0.42


def table(view: View[OldMaid], draft: Draft) -> Table:
    round = view.round
    hands = hand_zones(view, round.hands, (by_rank,), span=9)
    hands[view.seat] = _own_hand(hands[view.seat], draft.value("shuffles", 0))
    aside = pile_zone(
        view,
        round.aside,
        Style.PILE,
        scale=_ASIDE,
        thrown=True,
        outlined=True,
        label=msg("Hidden card"),
    )
    if draft.value("ritual", 0):
        return hiding_table(view, draft, aside, hands)
    if round.loser is not None:
        zones = _showing(round, round.loser, aside)
    else:
        # Another player's fan is held out across the middle.
        if round.offerer is not None and round.offerer != view.seat:
            hands[round.offerer] = replace(hands[round.offerer], id="held out", spots=())
        zones = (
            aside,
            _middle(view),
            *hands,
            *(_pair(view, seat) for seat in range(round.players)),
        )
    return Table(
        tuple(zone for zone in zones if not (round.with_joker and zone.id == aside.id)),
        msg("Pull one card from the fan") if view.may_act else None,
        _actions(view, draft),
        plates={seat: _plate(view, seat) for seat in range(round.players)},
        automatic=view.forced(),
        keep=("shuffles",),
    )


def _middle(view: View[OldMaid]) -> Zone:
    round = view.round
    middle = Zone("fan", Style.FAN, pivot=True, span=5.5, step=0.7, thrown=True, label=NO_LABEL)
    if round.stock:
        return replace(middle, id=round.stock.name, style=Style.PILE, spots=spots(round.stock))
    if round.offerer is None or round.offerer == view.seat:
        return middle
    backs = (Spot(HIDDEN_CARD, pickable=view.may_act),) * len(round.fan)
    label = msg("Offered by {who}", who=Who(round.offerer)) if backs else NO_LABEL
    return replace(middle, id=round.fan.name, spots=backs, label=label)


def _pair(view: View[OldMaid], seat: int) -> Zone:
    """The last that the seat threw out. The table draws an opponent's things smaller."""
    round = view.round
    pair = Zone(
        f"pair:{seat}",
        Style.FAN,
        spots(round.last_pairs[seat]),
        Place.SIDE,
        seat,
        span=2,
        scale=0.48 if seat == view.seat else 0.57,
        step=0.4,
        thrown=True,
        label=cmsg("old maid", "Paired") if round.last_pairs[seat] else NO_LABEL,
        name=msg("Pairs thrown"),
    )
    if round.players < CROWD:
        return pair
    # So many bright pairs and captions would bury the fan, which is all that is in play.
    faded = tuple(replace(spot, dim=True) for spot in pair.spots)
    return replace(pair, spots=faded, scale=_CROWDED_PAIR, label=None)


def _showing(round: OldMaid, loser: int, aside: Zone) -> tuple[Zone, ...]:
    """The last card is laid beside the hidden one, which was its partner all along."""
    hand, label = round.hands[loser], msg("Left with {who}", who=Who(loser))
    return replace(aside, scale=1), Zone(hand.name, Style.PILE, spots(hand), label=label)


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


def _plate(view: View[OldMaid], seat: int) -> Plate:
    round = view.round
    if seat in round.out:
        fact = msg("Out first") if seat in round.winners else msg("Out in time")
        # The latest opponent out stays bright, to be seen cheering.
        cheering = seat == round.out[-1] and seat != view.seat
        return Plate(fact, out=round.loser is None and not cheering)
    return Plate(msg("Offering") if seat == round.offerer else None)
