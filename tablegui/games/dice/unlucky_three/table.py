"""The Unlucky Three table: the bowl, a glass for each player, and who drinks on what."""

from tablegui.core.messages import Message, Who, cmsg, msg, verbatim
from tablegui.core.table import Draft, Table, Zone
from tablegui.core.view import View
from tablegui.games.dice.unlucky_three.rules import BY_SUM, UNLUCKY, Effect, UnluckyThree, effects
from tablegui.games.mechanics.dice import (
    THROW_PROMPT,
    Placard,
    bowl_zone,
    placard_zone,
    throw_action,
)
from tablegui.games.mechanics.forfeits import Serving, naming_actions, serving_zone, tea_plates
from tablegui.games.mechanics.signboard import Notice, Sign, notice_zone

_DEALER = cmsg("unlucky three mark", "Dealer")
_DRINKERS = {
    Effect.PREVIOUS: cmsg("drinker", "Player before"),
    Effect.NEXT: cmsg("drinker", "Player after"),
    Effect.THROWER: msg("The thrower"),
    Effect.DEALER: cmsg("unlucky three", "The dealer"),
}


def table(view: View[UnluckyThree], draft: Draft) -> Table:
    round = view.round
    zones = (
        notice_zone(Notice(msg("Who drinks?"), _signs(round))),
        bowl_zone(view, round.bowl, pivot=True),
        placard_zone(_dealer(round)),
        *(_glass(view, seat) for seat in range(round.players)),
    )
    plates = tea_plates(round, {round.dealer: _DEALER} if round.found else {})
    if not view.may_act:
        return Table(zones, plates=plates)
    if round.must_name:
        prompt = msg("A double! Click the player who must drink")
        return Table(zones, prompt, tuple(naming_actions(round, view.seat)), plates)
    return Table(zones, _throw_prompt(round), (throw_action(round.bowl.name),), plates)


def _throw_prompt(round: UnluckyThree) -> Message:
    if not round.found:
        return msg("Throw one die, and hope it isn't a 3")
    return msg("Somebody drank, so throw again") if round.run else THROW_PROMPT


def _glass(view: View[UnluckyThree], seat: int) -> Zone:
    drinking = view.round.drinking == seat
    return serving_zone(view, seat, Serving(view.round.drunk(seat) - drinking, not drinking), 0.95)


def _dealer(round: UnluckyThree) -> Placard:
    if round.found:
        heading = cmsg("unlucky three", "Dealer: {who}", who=Who(round.dealer))
        return Placard(heading, faces=(UNLUCKY,), caption=msg("Drinks for every 3"))
    caption = msg("The first to throw a 3")
    return Placard(msg("Finding the dealer"), faces=(UNLUCKY,), caption=caption)


def _signs(round: UnluckyThree) -> tuple[Sign, ...]:
    caused = effects(round.thrown) if round.found and round.thrown else []
    ended = round.found and bool(round.thrown) and not caused

    def drinker(effect: Effect) -> Message:
        if not round.found:
            return _DRINKERS[effect]
        return cmsg("drinker", "{who}", who=Who(round.drinker(effect, round.turn)))

    return (
        *(Sign(verbatim(n), (), drinker(e), lit=e in caused) for n, e in BY_SUM.items()),
        Sign(None, (UNLUCKY,), drinker(Effect.DEALER), lit=Effect.DEALER in caused),
        Sign(cmsg("throw", "Pair"), (), msg("Name someone"), lit=Effect.NAMED in caused),
        Sign(cmsg("throw", "Other"), (), msg("The turn ends"), lit=ended),
    )
