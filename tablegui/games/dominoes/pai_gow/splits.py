"""Every way to set the player's four tiles, pictured side by side to be chosen from."""

from dataclasses import dataclass
from typing import NamedTuple

from tablegui.core.messages import Message
from tablegui.core.table import Action, Draft, Prop, Style, Target, Zone
from tablegui.core.view import View
from tablegui.games.dominoes.pai_gow.hands import Setting
from tablegui.games.dominoes.pai_gow.hints import split_name
from tablegui.games.dominoes.pai_gow.rules import PaiGow

MOST_SPLITS = 3
_ZONE = "splits"


class Split(NamedTuple):
    setting: Setting
    # Of the high hand and the low.
    hand_names: tuple[Message, ...]
    name: Message
    chosen: bool


@dataclass(frozen=True)
class Splits(Prop):
    """Each split is a wooden plaque, and a box."""

    kind = "pai_gow_splits"
    splits: tuple[Split, ...]


def splits_zone(view: View[PaiGow], chosen: Setting | None) -> Zone:
    round, seat = view.round, view.seat
    splits = tuple(
        Split(setting, round.names(setting), split_name(round, seat, setting), setting == chosen)
        for setting in round.settings(seat)
    )
    return Zone(_ZONE, Style.PROP, span=2.75 * MOST_SPLITS, lines=1.85, prop=Splits(splits))


def split_actions(view: View[PaiGow], draft: Draft) -> list[Action]:
    return [
        Action(
            draft=draft.unpicked().set(trays=setting),
            target=Target(_ZONE, position),
            key=str(position + 1),
        )
        for position, setting in enumerate(view.round.settings(view.seat))
    ]
