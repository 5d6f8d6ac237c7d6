"""The Page One table: the stock, the trick, the suit to follow, and the call that is due."""

from dataclasses import replace

from tablegui.core.messages import Message, cmsg, msg, nmsg
from tablegui.core.moves import Move, make
from tablegui.core.table import Action, Draft, Plate, Style, Table, Target, Zone
from tablegui.core.view import View
from tablegui.core.zones import (
    COUNTDOWN_FROM,
    DEALER,
    at_once,
    hand_zones,
    stock_zone,
)
from tablegui.games.cards.page_one.rules import (
    CALLS,
    DRAW,
    DRAW_WORD,
    MOST_TRICKS,
    PICK_UP_WORD,
    PageOne,
)
from tablegui.games.mechanics.props import SuitSign
from tablegui.games.mechanics.tricks import table as tricks

_CALL_KEYS = {2: "K", 1: "T"}
_CALL_RULES = {
    2: msg("Call this as you play your last card but one"),
    1: msg("Call this as you play your last card"),
}


def table(view: View[PageOne], draft: Draft) -> Table:
    round = view.round
    drawing = view.may_act and round.must_draw(view.seat)
    trick = tricks.trick_zone(round, draft)
    zones = (
        *((trick,) if round.result else (_stock(view, drawing), trick, _suit_to_follow(view))),
        *hand_zones(view, round.hands, playable=tricks.playable(view), span=7),
    )
    return Table(
        zones,
        _draw_prompt(round) if drawing else _play_prompt(view, draft),
        (*tricks.look_back(round, draft), *(_draws(round) if drawing else _plays(view, draft))),
        {round.dealer: Plate(mark=DEALER)},
        notes=_notes(round),
        automatic=_automatic(view),
    )


def _stock(view: View[PageOne], drawing: bool) -> Zone:
    zone = stock_zone(view, view.round.stock, scale=tricks.BESIDE)
    under, top = zone.spots[:-1], zone.spots[-1:]
    return replace(zone, spots=(*under, *(replace(spot, glow=drawing) for spot in top)))


def _suit_to_follow(view: View[PageOne]) -> Zone:
    round = view.round
    if round.turned:
        return tricks.turned_zone(round.turned, msg("First suit"))
    caption = cmsg("page one", "Follow") if round.led else cmsg("page one", "Any suit")
    sign = SuitSign(round.led, caption, any_suit=True)
    return Zone("led", Style.PROP, span=1.4, lines=1.15, prop=sign)


def _automatic(view: View[PageOne]) -> Move | None:
    """Drawing is left to the player. A card that needs a call is never forced."""
    round = view.round
    if round.must_draw(view.seat):
        return view.forced() if round.picks_up() else None
    return view.forced()


def _draw_prompt(round: PageOne) -> Message:
    if round.picks_up():
        return msg("You have no {suit} and the stock is gone: pick up the trick", suit=round.led)
    return msg("You have no {suit}: draw until you get one", suit=round.led)


def _draws(round: PageOne) -> list[Action]:
    label = PICK_UP_WORD if round.picks_up() else DRAW_WORD
    source = Target((round.trick if round.picks_up() else round.stock).name)
    return [Action(DRAW, label=label, target=source, primary=True, key="D")]


def _called(view: View[PageOne], draft: Draft) -> bool:
    return draft.value("called", 0) == len(view.round.hands[view.seat])


def _call_is_due(view: View[PageOne]) -> bool:
    return view.may_act and view.round.must_call(view.seat)


def _play_prompt(view: View[PageOne], draft: Draft) -> Message | None:
    prompt = tricks.play_prompt(view, draft)
    if not (prompt and _call_is_due(view)):
        return prompt
    call = CALLS[len(view.round.hands[view.seat])]
    if _called(view, draft):
        return msg("“{call}” {prompt}", call=call, prompt=prompt)
    return msg("Call “{call}” before you play", call=call)


def _plays(view: View[PageOne], draft: Draft) -> list[Action]:
    held, called = len(view.round.hands[view.seat]), _called(view, draft)
    words = ("call",) if called else ()
    actions = [at_once(make("play", card, *words)) for card in draft.cards()]
    if _call_is_due(view):
        call = Action(
            draft=draft.set(called=held),
            label=CALLS[held],
            primary=not called,
            key=_CALL_KEYS[held],
            barred=msg("You have called. Now play a card") if called else None,
            tip=_CALL_RULES[held],
        )
        actions.append(call)
    elif not view.round.result:
        # Greyed, so that the button beside it stays where it is.
        actions.append(Action(DRAW, label=DRAW_WORD))
    return actions


def _notes(round: PageOne) -> tuple[Message, ...]:
    left = MOST_TRICKS - len(round.history)
    if left > COUNTDOWN_FROM:
        return ()
    return (nmsg("The hand stops in {n} trick", "The hand stops in {n} tricks", left),)
