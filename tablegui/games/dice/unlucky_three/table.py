"""The Unlucky Three table: the bowl, a glass for each player, and who drinks on what."""

from tablegui.core.messages import Message, Who, msg, verbatim
from tablegui.core.table import Draft, Place, Style, Table, Zone
from tablegui.core.view import View
from tablegui.core.zones import DEALER
from tablegui.games.dice.unlucky_three.rules import BY_SUM, UNLUCKY, Effect, UnluckyThree, effects
from tablegui.games.mechanics.dice import THROW_PROMPT, bowl_zone, throw_action
from tablegui.games.mechanics.forfeits import Glasses, naming_actions, tea_plates
from tablegui.games.mechanics.signboard import Sign, Signboard


def table(view: View[UnluckyThree], draft: Draft) -> Table:
    round = view.round
    signs = Signboard(_signs(round), columns=3 if round.found else 1)
    zones = (
        bowl_zone(view, round.bowl, scale=0.9),
        Zone("signs", Style.PROP, span=4.5, lines=2.7, prop=signs),
        *(_glass(view, seat) for seat in range(round.players)),
    )
    plates = tea_plates(round, {round.dealer: DEALER} if round.found else {})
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
    glass = Glasses((not drinking,), lit=0 if drinking else None)
    size = 1.2 if seat == view.seat else 0.9
    place = Place.HAND if seat == view.seat else Place.FRONT
    return Zone(f"glass:{seat}", Style.PROP, (), place, seat, span=size, lines=size, prop=glass)


def _signs(round: UnluckyThree) -> tuple[Sign, ...]:
    if not round.found:
        detail = msg("The first to throw a 3 is the dealer")
        return (Sign(msg("Finding the dealer"), (UNLUCKY,), detail),)
    caused = effects(round.thrown) if round.thrown else []

    def drinker(effect: Effect) -> Message:
        return msg("{who} to drink", who=Who(round.drinker(effect, round.turn)))

    return (
        *(Sign(verbatim(n), (), drinker(e), lit=e in caused) for n, e in BY_SUM.items()),
        Sign(None, (UNLUCKY,), drinker(Effect.DEALER), msg("Each 3"), Effect.DEALER in caused),
        Sign(msg("A double"), (), msg("Name someone"), lit=Effect.NAMED in caused),
        Sign(msg("Anything else"), (), msg("The turn ends"), lit=bool(round.thrown) and not caused),
    )
