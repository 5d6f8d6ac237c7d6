"""Before the deal the eldest draws the hidden card from the spread pack.

The shuffle has already decided which card that is, so the place that is chosen changes nothing.
"""

from dataclasses import replace
from random import Random

from tablegui.core.messages import Who, msg
from tablegui.core.pieces import HIDDEN_CARD
from tablegui.core.table import FELT, Action, Draft, Ritual, Spot, Style, Table, Target, Zone
from tablegui.core.view import View
from tablegui.games.cards.old_maid.rules import OldMaid

_SPREAD, _DRAWN = 1, 2
# In milliseconds: how long the player and a regular have to draw, and the rest afterwards.
_OWN_TIME, _REGULARS_TIME, _REST = 8000, 500, 350
_SPREAD_STEP = 0.115


def hiding_table(view: View[OldMaid], draft: Draft, aside: Zone, hands: list[Zone]) -> Table:
    round = view.round
    step, own = draft.value("ritual", 0), round.eldest == view.seat
    places = len(round.pack)
    cards = [Spot(HIDDEN_CARD, pickable=own and step == _SPREAD)] * places
    if step == _DRAWN:
        cards[draft.value("place", 0)] = Spot(None)
    spread = Zone(
        round.stock.name,
        Style.GRID,
        tuple(cards),
        row=1,
        span=places,
        step=_SPREAD_STEP,
        name=msg("The spread pack"),
    )
    if step == _DRAWN:
        hidden = msg("{who} hid a card, and nobody has seen it", who=Who(round.eldest))
        return Table((spread, aside, *hands), hidden, ritual=Ritual(_REST))
    zones = (spread, replace(aside, spots=()), *hands)
    anywhere = _drawing(Random(round.start.number).randrange(places))
    if not own:
        prompt = msg("{who} is drawing a card to hide", who=Who(round.eldest))
        return Table(zones, prompt, ritual=Ritual(_REGULARS_TIME, anywhere))
    actions = [
        Action(draft=_drawing(pick.position), target=target, instant=True)
        for pick in draft.picks
        for target in (Target(aside.id), FELT)
    ]
    actions.append(Action(draft=anywhere, label=msg("Any card"), primary=True))
    prompt = msg("Draw a card to hide: its partner will be the old maid")
    return Table(zones, prompt, tuple(actions), ritual=Ritual(_OWN_TIME, anywhere))


def _drawing(place: int) -> Draft:
    return Draft().set(ritual=_DRAWN, place=place)
