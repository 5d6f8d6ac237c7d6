"""The Page One table: the stock, the trick, and a button for each of the two calls."""

from tablegui.core.messages import Message, cmsg, msg, nmsg
from tablegui.core.moves import Move, make
from tablegui.core.table import Action, Draft, Plate, Style, Table, Target
from tablegui.core.view import View
from tablegui.core.zones import (
    COUNTDOWN_FROM,
    DEALER,
    at_once,
    hand_zones,
    pile_zone,
    played_zone,
    stock_zone,
)
from tablegui.games.cards.page_one.rules import CALLS, DRAW, MOST_TRICKS, PageOne
from tablegui.games.cards.tricks import table as tricks

_CALL_KEYS = {2: "K", 1: "T"}
_CALL_RULES = {
    2: msg("Call this as you play your last card but one"),
    1: msg("Call this as you play your last card"),
}


def table(view: View[PageOne], draft: Draft) -> Table:
    round = view.round
    if round.turned:
        beside = pile_zone(
            view, round.turned, Style.PILE, scale=tricks.BESIDE, label=msg("First suit")
        )
    else:
        beside = played_zone(view, round.finished, scale=tricks.BESIDE)
    zones = (
        stock_zone(view, round.stock, scale=tricks.BESIDE),
        tricks.trick_zone(round, draft),
        beside,
        *hand_zones(view, round.hands, playable=tricks.playable(view), span=7),
    )
    drawing = view.may_act and round.must_draw(view.seat)
    return Table(
        zones,
        _draw_prompt(round) if drawing else tricks.play_prompt(view, draft),
        (*(_draws(round) if drawing else _plays(view, draft)), *tricks.look_back(round, draft)),
        {round.dealer: Plate(mark=DEALER)},
        notes=_notes(round),
        automatic=_automatic(view),
    )


def _automatic(view: View[PageOne]) -> Move | None:
    """Drawing is left to the player. A card that needs a call is never forced."""
    round = view.round
    if round.must_draw(view.seat):
        return view.forced() if _picks_up(round) else None
    return view.forced()


def _picks_up(round: PageOne) -> bool:
    return not round.stock and not (round.may_restock and round.finished)


def _draw_prompt(round: PageOne) -> Message:
    if _picks_up(round):
        return msg("You have no {suit} and the stock is gone: pick up the trick", suit=round.led)
    return msg("You have no {suit}: draw until you get one", suit=round.led)


def _draws(round: PageOne) -> list[Action]:
    label = cmsg("page one", "Pick up") if _picks_up(round) else cmsg("page one", "Draw")
    source = Target((round.trick if _picks_up(round) else round.stock).name)
    return [Action(DRAW, label=label, target=source, primary=True, key="D")]


def _plays(view: View[PageOne], draft: Draft) -> list[Action]:
    round = view.round
    held = len(round.hands[view.seat])
    called = draft.value("called", 0) == held
    words = ("call",) if called else ()
    actions = [at_once(make("play", card, *words)) for card in draft.cards()]
    if view.may_act and not round.rules.flag("auto_call"):
        actions += (
            Action(
                draft=draft.set(called=due),
                label=call,
                key=_CALL_KEYS[due],
                chosen=called and due == held,
                barred=None if due == held else _CALL_RULES[due],
                tip=_CALL_RULES[due],
            )
            for due, call in CALLS.items()
        )
    return actions


def _notes(round: PageOne) -> tuple[Message, ...]:
    notes = [msg("Follow {suit}", suit=round.led)] if round.led else []
    if (left := MOST_TRICKS - len(round.history)) <= COUNTDOWN_FROM:
        notes.append(nmsg("The hand stops in {n} trick", "The hand stops in {n} tricks", left))
    return tuple(notes)
