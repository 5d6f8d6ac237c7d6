"""The two trays in which the player sets four tiles."""

from collections import Counter
from dataclasses import replace

from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.moves import Move
from tablegui.core.pieces import HIDDEN_TILE, Tile
from tablegui.core.table import Action, Draft, Place, Spot, Style, Target, Zone
from tablegui.core.view import View
from tablegui.games.dominoes.pai_gow.hands import Setting, hand_name, set_as
from tablegui.games.dominoes.pai_gow.rules import PaiGow, arrange
from tablegui.games.dominoes.pai_gow.splits import split_actions
from tablegui.games.mechanics.tile_chart import chart_open
from tablegui.games.mechanics.tiles import best_first

Trays = tuple[tuple[Tile, ...], ...]

_IDS = ("tray:0", "tray:1")
_EMPTY: Trays = ((), ())
_TAKE_BACK = cmsg("pai gow", "Take back")
_CONFIRM = cmsg("pai gow", "Set hands")


def draft_for(view: View[PaiGow], move: Move) -> Draft | None:
    if move.verb != "arrange":
        return Draft().set(bet=move.number) if move.verb == "bet" else None
    return Draft().set(trays=set_as(move.tiles, view.round.any_seven))


def trays_of(view: View[PaiGow], draft: Draft) -> Trays:
    round = view.round
    if given := round.answers.given.get(view.seat):
        return set_as(given.tiles, round.any_seven) if round.dealt else _EMPTY
    trays: Trays = draft.value("trays", _EMPTY)
    held = Counter(round.hands[view.seat])
    return trays if Counter(trays[0] + trays[1]) <= held else _EMPTY


def loose_tiles(view: View[PaiGow], trays: Trays) -> list[Tile]:
    loose = Counter(view.round.hands[view.seat]) - Counter(trays[0] + trays[1])
    return sorted(loose.elements(), key=best_first)


def setting_in(view: View[PaiGow], trays: Trays) -> Setting | None:
    placed = trays[0] + trays[1]
    return set_as(placed, view.round.any_seven) if len(placed) == 4 else None


def tray_zones(view: View[PaiGow], trays: Trays) -> list[Zone]:
    labels = [cmsg("pai gow", "High hand"), cmsg("pai gow", "Low hand")]
    if setting := setting_in(view, trays):
        high, low = (hand_name(hand, view.round.any_seven) for hand in setting)
        labels = [msg("High: {hand}", hand=high), msg("Low: {hand}", hand=low)]
    return [
        Zone(
            zone_id,
            Style.FAN,
            tuple(Spot(tile, pickable=view.may_act) for tile in tray),
            Place.HAND,
            view.seat,
            span=2.1,
            holds=HIDDEN_TILE,
            label=label,
            outlined=True,
        )
        for zone_id, tray, label in zip(_IDS, trays, labels, strict=True)
    ]


def tray_prompt(view: View[PaiGow], trays: Trays) -> Message:
    if setting_in(view, trays):
        return msg("Set these hands, or swap a tile with one in the other hand")
    return msg("Choose a split, or pick two tiles to make a hand")


def tray_actions(view: View[PaiGow], draft: Draft, trays: Trays) -> list[Action]:
    setting = setting_in(view, trays)
    confirm = Action(label=_CONFIRM, primary=True, barred=msg("Set your four tiles as two hands"))
    take_back = Action(draft=draft.unpicked().set(trays=_EMPTY), label=_TAKE_BACK, key="T")
    return [
        *_placing(view, draft, trays),
        *([] if chart_open(draft) else split_actions(view, draft)),
        replace(take_back, barred=None if any(trays) else msg("No tile has been set yet")),
        Action(arrange(setting), label=_CONFIRM, primary=True) if setting else confirm,
    ]


def _placing(view: View[PaiGow], draft: Draft, trays: Trays) -> list[Action]:
    """What the selected tile can do: enter a tray, change trays or go back to the hand."""
    if not draft.picks:
        return []
    tile, source = draft.tiles()[0], draft.picks[0].zone

    def leading_to(changed: Trays, target: Target | None, instant: bool = False) -> Action:
        setting = setting_in(view, changed)
        after = draft.unpicked().set(trays=setting or changed)
        return Action(draft=after, target=target, instant=instant)

    if source not in _IDS:
        first = 1 if trays[1] and not trays[0] else 0
        return [
            leading_to(_with(view, trays, index, tile), Target(zone_id), index == first)
            for index, zone_id in enumerate(_IDS)
        ]
    home = _IDS.index(source)
    away = 1 - home
    rest = list(trays[home])
    rest.remove(tile)
    back = Target(view.round.hands[view.seat].name)
    if not setting_in(view, trays):
        without = _ordered(home, tuple(rest), trays[away])
        moved = _with(view, without, away, tile)
        return [leading_to(without, back, instant=True), leading_to(moved, Target(_IDS[away]))]
    swaps = [(*rest, trays[away][at], tile, trays[away][1 - at]) for at in range(2)]
    chosen = [pick.position for pick in draft.picked(_IDS[away])]
    return [
        *(
            leading_to((swap[:2], swap[2:]), Target(_IDS[away], at), instant=at in chosen)
            for at, swap in enumerate(swaps)
        ),
        leading_to((swaps[0][:2], swaps[0][2:]), Target(_IDS[away])),
        leading_to(_ordered(home, tuple(rest), ()), back),
    ]


def _ordered(index: int, tray: tuple[Tile, ...], other: tuple[Tile, ...]) -> Trays:
    return (other, tray) if index else (tray, other)


def _with(view: View[PaiGow], trays: Trays, index: int, tile: Tile) -> Trays:
    """The trays with a loose tile added. Once one is full, the other takes the rest."""
    tray, other = (*trays[index], tile), trays[1 - index]
    if len(tray) == 2:
        other += tuple(loose_tiles(view, (tray, other)))
    return _ordered(index, tray, other)
