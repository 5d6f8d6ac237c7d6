"""The last player cuts the pack, and so sees the card that ends at the bottom of the stock.

The shuffle has settled which card that is. Where the pack is cut is only for show.
"""

from dataclasses import replace

from tablegui.core.messages import Who, cmsg, msg
from tablegui.core.pieces import HIDDEN_CARD
from tablegui.core.table import Action, Draft, Place, Ritual, Spot, Style, Table, Target, Zone
from tablegui.core.view import View
from tablegui.games.cards.pick_red.rules import PickRed

_SPREAD, _LIFTED = 1, 2
# Backs any closer together blur into stripes, so each of these stands for two cards.
_SHOWN = 26
# The milliseconds that each step waits, for the player and for an opponent.
_OWN_WAITS = {_SPREAD: 8000, _LIFTED: 1800}
_OTHERS_WAITS = {_SPREAD: 300, _LIFTED: 800}
_HALVED = Draft().set(ritual=_LIFTED, under=_SHOWN // 2)
_BACK = Spot(HIDDEN_CARD)


def cutting_table(view: View[PickRed], draft: Draft, usual: Table) -> Table:
    """The usual table, with nothing in its middle but the pack."""
    seats = tuple(zone for zone in usual.zones if zone.place is not Place.CENTRE)
    cleared = Table(seats, plates=usual.plates)
    step, under = draft.value("ritual", _SPREAD), draft.value("under", _SHOWN)
    own = view.seat == view.round.dealer
    wait = (_OWN_WAITS if own else _OTHERS_WAITS)[step]
    table = (_own_cut if own else _others_cut)(view, cleared, under)
    return replace(table, ritual=Ritual(wait, _HALVED if step == _SPREAD else Draft()))


def _pack(view: View[PickRed], count: int) -> Zone:
    # As tall as the usual middle, so that the cards keep their size.
    spots, name = (_BACK,) * count, cmsg("cut", "The pack")
    return Zone(view.round.stock.name, Style.FAN, spots, span=count, lines=2, step=0.22, name=name)


def _own_cut(view: View[PickRed], table: Table, under: int) -> Table:
    """The upper part is turned over beside the rest, which shows its lowest card."""
    pack = _pack(view, under)
    if under == _SHOWN:
        cuts = (
            Action(draft=_HALVED.set(under=max(1, position)), target=Target(pack.id, position))
            for position in range(_SHOWN)
        )
        button = Action(draft=_HALVED, label=cmsg("cut", "Cut"), primary=True)
        prompt = msg("You play last, so you cut: choose a place in the pack")
        return replace(table, zones=(pack, *table.zones), prompt=prompt, actions=(*cuts, button))
    bottom = view.round.stock[0]
    spots = (*(_BACK,) * (_SHOWN - under - 1), Spot(bottom, glow=True))
    lifted = Zone("cut", Style.PILE, spots, name=msg("Bottom card"))
    prompt = msg("{card} goes to the bottom. It will be your last flip", card=bottom)
    return replace(table, zones=(pack, lifted, *table.zones), prompt=prompt)


def _others_cut(view: View[PickRed], table: Table, under: int) -> Table:
    """The upper part goes to the cutter's hand for a look."""
    round = view.round
    hand, lifted = round.hands[round.dealer].name, (_BACK,) * (_SHOWN - under)
    seats = (replace(zone, spots=lifted) if zone.id == hand else zone for zone in table.zones)
    prompt = msg("{who} cut the cards", who=Who(round.dealer))
    return replace(table, zones=(_pack(view, under), *seats), prompt=prompt)
