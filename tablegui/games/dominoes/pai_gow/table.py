"""The Pai Gow table: the wall and the dice in the middle, and each seat's tiles and stake."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations

from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.core.pieces import HIDDEN_TILE
from tablegui.core.table import Action, Draft, Place, Spot, Style, Table, Zone
from tablegui.core.view import View
from tablegui.core.zones import NO_LABEL, shown, spots
from tablegui.games.dominoes.pai_gow.hands import (
    LOWEST_NAMED_RANK,
    LOWEST_PAIR_RANK,
    hand_name,
    named_rank,
)
from tablegui.games.dominoes.pai_gow.rules import PaiGow
from tablegui.games.dominoes.pai_gow.splits import splits_zone
from tablegui.games.dominoes.pai_gow.trays import (
    loose_tiles,
    setting_in,
    tray_actions,
    tray_prompt,
    tray_zones,
    trays_of,
)
from tablegui.games.mechanics.dice import throw_action
from tablegui.games.mechanics.stakes.table import (
    BET_PROMPT,
    CHOSEN_BET,
    bet_actions,
    stake_plate,
    stake_zones,
)
from tablegui.games.mechanics.tile_chart import (
    CHART,
    Entry,
    RankingChart,
    chart_action,
    chart_open,
    chart_zone,
)
from tablegui.games.mechanics.tiles import TILES
from tablegui.games.mechanics.wall import BANKERS_THROW, wall_zones


def table(view: View[PaiGow], draft: Draft) -> Table:
    round = view.round
    others = {seat: _seat_zone(view, seat) for seat in round.others(view.seat)}
    middle: tuple[Zone, ...] = wall_zones(view)
    if chart_open(draft):
        middle = (chart_zone(_chart(round.any_seven)),)
    elif round.dealt and view.may_act:
        middle = (splits_zone(view, setting_in(view, trays_of(view, draft))),)
    elif round.dealt and round.dealer in others:
        wall, bowl = middle
        bankers = _bankers_zone(round, others.pop(round.dealer))
        lines = wall.lines if len(round.wall) > len(TILES) // 2 else 1.2
        flanked = (replace(wall, scale=0.45, lines=lines), bankers, replace(bowl, scale=0.38))
        middle = (bankers,) if round.result else flanked
    elif round.result:
        middle = ()
    elif not round.wall:
        middle = middle[1:]
    prompt, actions = _asking(view, draft)
    own = _own_zones(view, draft) if round.bets else []
    return Table(
        (*middle, *others.values(), *stake_zones(view, draft), *own),
        prompt,
        (chart_action(draft), *actions),
        plates={seat: stake_plate(round, seat) for seat in range(round.players)},
        picker_rows=int(not round.dealt),
        keep=(CHOSEN_BET, CHART),
    )


def _asking(view: View[PaiGow], draft: Draft) -> tuple[Message | None, Sequence[Action]]:
    """The prompt, and the ways to answer it."""
    round = view.round
    if not view.may_act:
        return None, ()
    if round.dealt:
        trays = trays_of(view, draft)
        return tray_prompt(view, trays), tray_actions(view, draft, trays)
    if round.bets:
        return BANKERS_THROW, (throw_action(round.bowl.name),)
    return BET_PROMPT, bet_actions(draft)


@cache
def _chart(any_seven: bool) -> RankingChart:
    """One example of each named hand."""
    examples = {named_rank(hand, any_seven) or 0: hand for hand in combinations(TILES, 2)}
    hands = [examples[rank] for rank in range(1, LOWEST_NAMED_RANK + 1)]
    entries = [Entry(hand, hand_name(hand, any_seven)) for hand in hands]
    rows = (entries[:8], entries[8:LOWEST_PAIR_RANK], entries[LOWEST_PAIR_RANK:])
    return RankingChart(msg("High to low; then pips, from 9 to 0"), tuple(map(tuple, rows)))


def _seat_zone(view: View[PaiGow], seat: int) -> Zone:
    round = view.round
    pile, label = round.hands[seat], NO_LABEL
    tiles = spots(shown(pile, view.seat))
    if hands := round.shown.get(seat):
        label = verbatim(round.names(hands))
        placed = [tile for hand in hands for tile in hand]
        tiles = tuple(Spot(tile, gap=index == 2) for index, tile in enumerate(placed))
    return Zone(
        pile.name,
        Style.FAN,
        tiles,
        Place.FRONT,
        seat,
        span=4.8 if round.big else 2.4,
        scale=0.85,
        holds=HIDDEN_TILE,
        label=label,
    )


def _bankers_zone(round: PaiGow, zone: Zone) -> Zone:
    """The tiles that every bet hangs on, large, in the middle."""
    label = cmsg("pai gow", "The banker's tiles")
    if hands := round.shown.get(round.dealer):
        label = msg("Banker: {hands}", hands=round.names(hands))
    return replace(zone, place=Place.CENTRE, seat=None, scale=1, label=label, pivot=True)


def _own_zones(view: View[PaiGow], draft: Draft) -> list[Zone]:
    round = view.round
    pile, trays = round.hands[view.seat], trays_of(view, draft)
    loose = tuple(Spot(tile, pickable=view.may_act) for tile in loose_tiles(view, trays))
    hand = Zone(pile.name, Style.FAN, loose, Place.HAND, view.seat, pivot=True, holds=HIDDEN_TILE)
    if round.big and round.dealt and not (loose or view.may_act):
        return tray_zones(view, trays)
    if round.big:
        # The two hands are laid out to either side of the loose tiles, and close in as those go.
        high, low = tray_zones(view, trays)
        spread = loose or not round.dealt
        return [high, replace(hand, span=4 if spread else 1, label=NO_LABEL), low]
    label = round.names(((pile[0], pile[1]),))[0] if pile else NO_LABEL
    return [replace(hand, span=2.4, label=label)]
