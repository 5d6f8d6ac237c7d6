"""The buttons of the climbing games: play the selection, or step through the plays on offer."""

from collections import Counter
from collections.abc import Sequence

from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.moves import Move
from tablegui.core.pieces import Piece
from tablegui.core.table import FELT, Action, Draft, Zone
from tablegui.core.zones import selecting

PLAY = cmsg("climbing", "Play")
PICK_A_PLAY = cmsg("climbing", "Pick a play")
NEXT_PLAY = cmsg("climbing", "Next play")
SELECT_FIRST = msg("Select what to play first")


def main_action(move: Move, label: Message = PLAY) -> Action:
    """Plays the selection, by its button or by a drop on the felt."""
    if not move.args:
        return Action(label=label, primary=True, barred=SELECT_FIRST)
    return Action(move, label=label, target=FELT, primary=True)


def cycle_action(
    draft: Draft,
    hand: Zone,
    offers: Sequence[Sequence[Piece]],
    label: Message | None = None,
    key: str = "N",
) -> Action:
    """Selects the offer after the one selected, or else the first that completes the selection."""
    label = label or (NEXT_PLAY if draft.picked(hand.id) else PICK_A_PLAY)
    if not offers:
        return Action(label=label, key=key, barred=msg("Nothing in your hand beats it"))
    selected = Counter(pick.piece for pick in draft.picked(hand.id))
    counted = [Counter(offer) for offer in offers]
    if selected in counted:
        following = (counted.index(selected) + 1) % len(offers)
    else:
        following = next((index for index, offer in enumerate(counted) if selected <= offer), 0)
    selection = selecting(draft, hand, offers[following])
    return Action(draft=selection, label=label, key=key, repeats=True)
