"""The scoring cards on the table."""

from collections.abc import Callable
from typing import Any

from tablegui.core.messages import cmsg, msg
from tablegui.core.pieces import Card
from tablegui.core.table import Spot, Style, Zone
from tablegui.core.view import View
from tablegui.core.zones import by_suit
from tablegui.games.mechanics.penalties.round import PenaltyRound
from tablegui.games.mechanics.tricks.table import FINAL_SCALE, WINNINGS_SCALE, spread
from tablegui.games.mechanics.winnings import winnings_label, winnings_place

_CAPTIONS = cmsg("winnings", "You took"), cmsg("winnings", "Taken")


def taken_zones(view: View[Any], spot_of: Callable[[Card], Spot] = Spot) -> list[Zone]:
    """The scoring cards, face up before whoever took them."""
    round: PenaltyRound[Any] = view.round
    return [
        Zone(
            pile.name,
            Style.FAN,
            tuple(map(spot_of, sorted(pile, key=lambda card: -by_suit(card)[0]))),
            winnings_place(view, seat),
            seat,
            span=_room_for_taken(view, seat),
            scale=FINAL_SCALE if round.result else WINNINGS_SCALE,
            step=0.4,
            label=winnings_label(view, seat, pile, *_CAPTIONS),
            name=msg("Scoring cards taken"),
        )
        for seat, pile in enumerate(round.taken)
    ]


def _room_for_taken(view: View[Any], seat: int) -> float:
    if view.round.result:
        return spread(len(view.round.taken[seat]))
    return 7 if seat == view.seat else 4
