"""The great moments of a bluffing game, which all come of a challenge."""

from collections.abc import Sequence

from tablegui.core.messages import cmsg, msg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.pieces import Card
from tablegui.core.results import Feat

CAUGHT_AT_THE_DOOR = Feat(
    "caught-at-the-door",
    msg("Caught at the door"),
    msg("Challenge a player's last cards in Bluff or Liar, and be right."),
)
CAUGHT = Highlight(Deed.CATCH, msg("Caught!"), Size.SMALL)
HONEST = Highlight(Deed.FALSE_ALARM, msg("Wrong call!"), Size.SMALL)
STOPPED_AT_THE_DOOR = Highlight(Deed.CATCH, CAUGHT_AT_THE_DOOR.name)
TOOK_A_HEAP = Highlight(Deed.STUCK, msg("The whole heap!"))
HIGHLIGHTS = (CAUGHT, HONEST, STOPPED_AT_THE_DOOR, TOOK_A_HEAP)
A_JOKER = Highlight(Deed.FALSE_ALARM, cmsg("bluffing", "A joker!"), Size.SMALL)


def verdict(shown: Sequence[Card], lied: bool, last_cards: bool) -> Highlight:
    if lied:
        return STOPPED_AT_THE_DOOR if last_cards else CAUGHT
    return A_JOKER if any(card.joker for card in shown) else HONEST
