"""The showdown table, where the owner of the open cup may pick dice to throw again."""

from dataclasses import replace

from tablegui.core.messages import cmsg, msg, nmsg
from tablegui.core.moves import Move
from tablegui.core.pieces import dice
from tablegui.core.table import FELT, Action, Draft, Table, Zone
from tablegui.core.view import View
from tablegui.core.zones import selecting
from tablegui.games.dice.poker_dice.hands import BY_KIND, Kind
from tablegui.games.dice.poker_dice.rules import STAND, PokerDice, reroll
from tablegui.games.mechanics.showdown.table import Ladder, cup_table

LADDER: Ladder = {
    (1, 1, 1, 1, 1): BY_KIND[Kind.FIVE_ALIKE].name,
    (6, 6, 6, 6, 2): BY_KIND[Kind.FOUR_ALIKE].name,
    (5, 5, 5, 3, 3): BY_KIND[Kind.FULL_HOUSE].name,
    (2, 3, 4, 5, 6): cmsg("dice", "Straight"),
    (4, 4, 4, 6, 2): cmsg("dice", "Three alike"),
    (6, 6, 3, 3, 5): cmsg("dice", "Two pair"),
    (2, 2, 6, 5, 3): cmsg("dice", "Pair"),
    (1, 6, 5, 3, 2): cmsg("dice", "Nothing"),
}


def table(view: View[PokerDice], draft: Draft) -> Table:
    round = view.round
    plain = cup_table(view, draft, LADDER)
    if not round.rerolls:
        return plain
    left = nmsg("{n} reroll left", "{n} rerolls left", round.rerolls)
    plate = replace(plain.plates[round.turn], fact=left)
    plain = replace(plain, plates={**plain.plates, round.turn: plate})
    if not view.may_act:
        return plain
    hand = round.judge(round.cups.faces(view.seat))
    own_cup = round.cups[view.seat].name
    return replace(
        plain,
        zones=tuple(_pickable(zone) if zone.id == own_cup else zone for zone in plain.zones),
        prompt=msg("{hand}. Choose dice to throw again, or stand", hand=hand.name),
        actions=(_rerolling(draft), Action(STAND, label=cmsg("dice", "Stand"), key="D")),
    )


def _pickable(cup: Zone) -> Zone:
    spots = tuple(replace(spot, pickable=True) for spot in cup.spots)
    return replace(cup, spots=spots, picks=len(spots))


def _rerolling(draft: Draft) -> Action:
    action = Action(label=cmsg("dice", "Throw again"), key="Space", primary=True)
    if not draft.picks:
        return replace(action, barred=msg("First choose the dice to throw again"))
    return replace(action, move=reroll(draft.faces()), target=FELT)


def draft_for(view: View[PokerDice], move: Move) -> Draft | None:
    if view.round.betting:
        return None
    cup = table(view, Draft()).zone(view.round.cups[view.seat].name)
    return selecting(Draft(), cup, dice(*move.numbers)) if cup else None
