"""The Pai Gow table: the wall and the dice in the middle, and each seat's tiles and stake."""

from dataclasses import replace

from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.core.moves import make
from tablegui.core.pieces import HIDDEN_TILE
from tablegui.core.table import Action, Draft, Place, Plate, Spot, Style, Table, Zone
from tablegui.core.view import View
from tablegui.core.zones import BANKER, NO_LABEL, shown, spots
from tablegui.games.dice.common import throw_action
from tablegui.games.dominoes.pai_gow.rules import BETS, PaiGow
from tablegui.games.dominoes.pai_gow.trays import (
    loose_tiles,
    tray_actions,
    tray_prompt,
    tray_zones,
    trays_of,
)
from tablegui.games.dominoes.wall import BANKERS_THROW, wall_zones


def table(view: View[PaiGow], draft: Draft) -> Table:
    round = view.round
    others = (_seat_zone(view, seat) for seat in round.others(view.seat))
    described = Table(
        (*wall_zones(view), *others, *_own_zones(view, draft)),
        plates={seat: _plate(view, seat) for seat in range(round.players)},
        picker_rows=1,
        keep=("bet",),
    )
    if not view.may_act:
        return described
    if round.dealt:
        trays = trays_of(view, draft)
        actions = tuple(tray_actions(view, draft, trays))
        return replace(described, prompt=tray_prompt(view, trays), actions=actions)
    if round.bets:
        return replace(described, prompt=BANKERS_THROW, actions=(throw_action(round.bowl.name),))
    return replace(described, prompt=msg("Choose your bet"), actions=_bet_actions(draft))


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
        scale=0.62,
        holds=HIDDEN_TILE,
        label=label,
    )


def _own_zones(view: View[PaiGow], draft: Draft) -> list[Zone]:
    round = view.round
    pile, trays = round.hands[view.seat], trays_of(view, draft)
    loose = tuple(Spot(tile, pickable=view.may_act) for tile in loose_tiles(view, trays))
    hand = Zone(pile.name, Style.FAN, loose, Place.HAND, view.seat, holds=HIDDEN_TILE)
    if round.big:
        return [replace(hand, span=4.4, label=NO_LABEL), *tray_zones(view, trays)]
    label = round.names(((pile[0], pile[1]),))[0] if pile else NO_LABEL
    return [replace(hand, span=2.4, label=label)]


def _bet_actions(draft: Draft) -> tuple[Action, ...]:
    chosen = draft.value("bet", BETS[0])
    picker = (
        Action(
            draft=draft.set(bet=bet),
            label=verbatim(bet),
            key=str(number % 10),
            row=1,
            chosen=bet == chosen,
        )
        for number, bet in enumerate(BETS, start=1)
    )
    return (*picker, Action(make("bet", chosen), label=_stake(chosen), primary=True))


def _stake(chips: int) -> Message:
    return cmsg("pai gow", "Bet {chips}", chips=chips)


def _plate(view: View[PaiGow], seat: int) -> Plate:
    round = view.round
    if seat == round.dealer:
        return Plate(mark=BANKER)
    if seat not in round.bets:
        given = round.answers.given.get(seat)
        return Plate(fact=_stake(given.number) if given else None)
    if round.dealer not in round.shown:
        return Plate(fact=_stake(round.bets[seat]))
    if not round.outcome(seat):
        return Plate(fact=round.verdict(seat))
    return Plate(fact=msg("{verdict} {chips}", verdict=round.verdict(seat), chips=round.bets[seat]))
