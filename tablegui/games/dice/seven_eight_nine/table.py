"""The Seven Add, Eight Less, Nine table: the bowl, the shared cup and what each throw does."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tablegui.core.messages import Message, cmsg, msg, nmsg, signed, verbatim
from tablegui.core.pieces import dice
from tablegui.core.table import Action, Draft, Prop, Style, Table, Target, Zone
from tablegui.core.view import View
from tablegui.core.zones import spots
from tablegui.games.dice.seven_eight_nine.rules import CAPACITY, Effect, SevenEightNine, effect_of
from tablegui.games.mechanics.dice import THROW_PROMPT, bowl_zone, throw_action, throw_zone
from tablegui.games.mechanics.forfeits import naming_actions, tea_plates
from tablegui.games.mechanics.signboard import Notice, Sign, notice_zone


@dataclass(frozen=True)
class SharedCup(Prop):
    """A tall marked glass. Its boxes are the levels that the viewer may bring the tea to."""

    kind = "shared_cup"
    level: int
    capacity: int
    offers: tuple[int, ...] = ()


def table(view: View[SevenEightNine], draft: Draft) -> Table:
    round = view.round
    actions = tuple(_actions(round, view.seat)) if view.may_act else ()
    offers = tuple(
        target.position
        for action in actions
        if (target := action.target) and target.zone == "cup" and target.position is not None
    )
    # Whoever is still choosing has their throw in the bowl.
    choosing = round.turn if round.choosing else None
    # With room to spare, they lie under a crowded seat, and not between two plates.
    throws = (
        throw_zone(view, seat, () if seat == choosing else spots(dice(*faces)), 3)
        for seat, faces in enumerate(round.last_throws)
    )
    zones = (
        notice_zone(Notice(msg("What a throw does"), _signs(round))),
        bowl_zone(view, round.bowl, pivot=True),
        Zone("cup", Style.PROP, span=2.9, lines=3.4, prop=SharedCup(round.level, CAPACITY, offers)),
        *throws,
    )
    return Table(
        zones,
        _prompt(round) if view.may_act else None,
        actions,
        tea_plates(round),
        notes=(_progress(round),),
        direction=round.direction,
        automatic=view.forced() if round.choosing else None,
    )


def _progress(round: SevenEightNine) -> Message:
    needed = round.throws_needed(round.throwers)
    if not round.until_everyone:
        throw = min(round.players - needed + 1, round.players)
        return msg("Throw {number} of {count}", number=throw, count=round.players)
    if not needed:
        return msg("Everyone has thrown")
    return nmsg("{n} player yet to throw", "{n} players yet to throw", needed)


def _prompt(round: SevenEightNine) -> Message:
    match round.choosing:
        case Effect.POUR:
            return msg("Seven! How much do you pour in?")
        case Effect.TAKE if round.drinks_eight:
            return msg("Eight! Choose how much to take out and drink")
        case Effect.TAKE:
            return msg("Eight! Choose how much to pour away")
        case Effect.NAME:
            return msg("Two 1s! Click the player who must drink it all")
    return THROW_PROMPT


def _actions(round: SevenEightNine, seat: int) -> Iterator[Action]:
    if round.choosing is None:
        yield throw_action(round.bowl.name)
    elif round.choosing is Effect.NAME:
        yield from naming_actions(round, seat)
    else:
        sign = 1 if round.choosing is Effect.POUR else -1
        for move in round.choices(round.choosing):
            change = sign * move.number
            yield Action(
                move,
                label=verbatim(signed(change)),
                target=Target("cup", round.level + change),
                key=str(move.number % 10),
            )


def _signs(round: SevenEightNine) -> tuple[Sign, ...]:
    taking = msg("Drink some") if round.drinks_eight else msg("Pour some away")
    signs = {
        Effect.REVERSE: Sign(verbatim(6), (), msg("Turn back")),
        Effect.POUR: Sign(verbatim(7), (), msg("Pour some in")),
        Effect.TAKE: Sign(verbatim(8), (), taking),
        Effect.DRINK: Sign(verbatim(9), (), msg("Drink it all")),
        Effect.NAME: Sign(None, (1, 1), msg("Name someone")),
        Effect.NOTHING: Sign(cmsg("throw", "Other"), (), msg("The turn ends")),
    }
    thrown = effect_of(round.thrown) if round.thrown else None
    return tuple(replace(sign, lit=effect is thrown) for effect, sign in signs.items())
