"""The Three-Fifty table: the bowl, the dice set aside, and the total against 350."""

from dataclasses import replace

from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.core.moves import Move
from tablegui.core.pieces import dice
from tablegui.core.table import Action, Draft, Plate, Spot, Table, Target, Zone
from tablegui.core.view import View
from tablegui.core.zones import selecting
from tablegui.games.dice.three_fifty.rules import (
    DICE,
    GOAL,
    STOP,
    WORTH,
    ThreeFifty,
    scoring_chance,
    worth,
)
from tablegui.games.mechanics.dice import (
    THROW_PROMPT,
    Placard,
    bowl_zone,
    percent,
    placard_zone,
    throw_action,
    throw_zone,
)
from tablegui.games.mechanics.signboard import Notice, Sign, notice_zone

_SET_ASIDE = msg("The dice set aside")
_LOWEST = cmsg("mark", "Lowest")
_WORTHS = Notice(
    msg("Reach 350"),
    (
        *(Sign(None, (face,), verbatim(points)) for face, points in WORTH.items()),
        Sign(cmsg("throw", "None"), (), cmsg("three-fifty", "Bust")),
    ),
)


def table(view: View[ThreeFifty], draft: Draft) -> Table:
    round = view.round
    middle = (
        notice_zone(_WORTHS, 2.4),
        _bowl(view, draft),
        placard_zone(_placard(round, draft), 2.8, 2.2),
    )
    return Table(
        (*middle, *(_set_aside(view, seat) for seat in range(round.players))),
        _prompt(round) if view.may_act else None,
        _actions(view, draft) if view.may_act else (),
        plates={seat: _plate(round, seat) for seat in round.totals},
        notes=_notes(round),
        automatic=view.forced() if round.choosing else None,
    )


def draft_for(view: View[ThreeFifty], move: Move) -> Draft:
    return selecting(Draft(), _bowl(view, Draft()), dice(*move.numbers))


def _set_aside(view: View[ThreeFifty], seat: int) -> Zone:
    """Each seat's dice lie by it, and a picture of them stays there when its turn is over."""
    round = view.round
    size = {"lines": 1.2, "scale": 0.8} if seat == view.seat else {"lines": 2}
    span = DICE if seat == view.seat else 4
    if seat != round.turn:
        bust = not round.totals.get(seat)
        kept = (Spot(die, dim=bust) for die in round.kept.get(seat, ()))
        return throw_zone(view, seat, kept, span, **size)
    bust = round.totals.get(seat) == 0
    zone = throw_zone(view, seat, (Spot(die, dim=bust) for die in round.aside), span, **size)
    return replace(zone, id=round.aside.name, name=_SET_ASIDE, outlined=True)


def _bowl(view: View[ThreeFifty], draft: Draft) -> Zone:
    round = view.round
    bowl = bowl_zone(view, round.bowl, span=DICE, picks=DICE, scale=0.88, pivot=True)
    if not round.choosing:
        return bowl
    picked = {pick.position for pick in draft.picks}
    spots = []
    for position, die in enumerate(round.bowl):
        if die.face in WORTH:
            points = verbatim(f"+{WORTH[die.face]}")
            badge = points if position in picked else None
            spots.append(Spot(die, pickable=view.may_act, badge=badge, tip=points))
        else:
            spots.append(Spot(die, dim=True))
    return replace(bowl, spots=tuple(spots))


def _placard(round: ThreeFifty, draft: Draft) -> Placard:
    """The total and the odds, as they would be with the selected dice set aside."""
    if round.result:
        return Placard(_LOWEST, _total_name(round.lowest))
    picked = draft.faces() if round.choosing else ()
    total = round.totals.get(round.turn, round.total + worth(picked))
    left = len(round.bowl) - len(picked)
    if round.turn in round.totals or not left:
        caption = msg("That ends the turn")
    elif round.choosing and not picked:
        caption = msg("A 1 is 100, a 5 is 50")
    else:
        caption = msg("Next throw scores: {chance}", chance=percent(scoring_chance(left)))
    heading = msg("{points} to go", points=GOAL - total) if total < GOAL else msg("350 reached")
    figure = verbatim(f"{total} / {GOAL}" if total < GOAL else total)
    return Placard(heading, figure, caption=caption, share=total / GOAL)


def _plate(round: ThreeFifty, seat: int) -> Plate:
    total = round.totals[seat]
    return Plate(_total_name(total), _LOWEST if total == round.lowest else None)


def _total_name(total: int | None) -> Message:
    return verbatim(total) if total else msg("Short of 350")


def _notes(round: ThreeFifty) -> tuple[Message, ...]:
    to_beat = None if round.result else round.lowest
    notes = [msg("Lowest so far: {total}", total=to_beat)] if to_beat else []
    if round.doubled:
        notes.append(msg("Double forfeit"))
    return tuple(notes)


def _prompt(round: ThreeFifty) -> Message:
    if round.choosing:
        return msg("Choose the 1s and 5s to set aside")
    if round.total < GOAL:
        return msg("Under 350 you must throw on") if round.aside else THROW_PROMPT
    if round.lowest is not None and round.total > round.lowest:
        return msg("You are safe if you stop on {total}", total=round.total)
    if not round.later:
        return msg("You lose if you stop on {total}. Throw on?", total=round.total)
    return msg("Stop on {total}, or risk it for more", total=round.total)


def _actions(view: View[ThreeFifty], draft: Draft) -> tuple[Action, ...]:
    round = view.round
    if round.choosing:
        return _setting_aside(view, draft)
    throw = throw_action(round.bowl.name)
    if round.total < GOAL:
        return (throw,)
    # The main button stands last, so neither is made that: Throw stays where it was.
    stop = Action(STOP, label=msg("Stop on {total}", total=round.total), key="D")
    return stop, replace(throw, primary=False)


def _setting_aside(view: View[ThreeFifty], draft: Draft) -> tuple[Action, ...]:
    everything = view.legal()[0]
    label = msg("Set aside all: +{points}", points=worth(everything.numbers))
    all_of_them = Action(everything, label=label, key="A", primary=not draft.picks)
    if not draft.picks:
        return (all_of_them,)
    chosen = Action(
        Move("keep", draft.faces()),
        label=msg("Set aside: +{points}", points=worth(draft.faces())),
        target=Target(view.round.aside.name),
        primary=True,
    )
    return (chosen,) if len(draft.picks) == len(everything.args) else (chosen, all_of_them)
