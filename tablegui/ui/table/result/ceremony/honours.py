"""Who finished where, and what the ceremony says about it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from tablegui.company.expressions import Expression
from tablegui.core.messages import Message, Who, cmsg, msg, verbatim
from tablegui.core.results import LastStanding, Result, best_seats
from tablegui.core.view import View
from tablegui.games.mechanics.winners import won_the_hand
from tablegui.storage.night import Night
from tablegui.storage.statistics import seats_beaten
from tablegui.ui.style.text import translate
from tablegui.ui.table.result.summing import Unit, unit_of

_OUT = cmsg("podium", "Out")


class Finisher(NamedTuple):
    seat: int
    name: str
    portrait: str
    # From 1. Those who tie share the better place.
    place: int
    total: str
    expression: Expression
    # The match went to the last one in, and gave the others neither places nor totals.
    knocked_out: bool = False

    @property
    def spoken(self) -> str:
        if self.knocked_out:
            return translate(verbatim((self.name, _OUT)))
        row = msg(
            "{who}: place {place}, {total}", who=self.name, place=self.place, total=self.total
        )
        return translate(row)


@dataclass(frozen=True)
class Honours:
    headline: str
    remark: str
    # The best first.
    finishers: tuple[Finisher, ...]
    player: int
    # The player has something to celebrate.
    won: bool
    # A whole evening has ended.
    grand: bool = False
    # How the last round went.
    finish: str = ""

    @property
    def contested(self) -> bool:
        """Whether anyone came ahead of anyone."""
        return self.finishers[-1].place > 1

    def title_of(self, finisher: Finisher) -> Message:
        if finisher.knocked_out:
            return _OUT
        if finisher.place == 1:
            return msg("Champion")
        if sum(each.place == finisher.place for each in self.finishers) > 1:
            return msg("Joint No. {place}", place=finisher.place)
        return msg("No. {place}", place=finisher.place)


def match_honours(view: View[Any], names: Sequence[str], portraits: Sequence[str]) -> Honours:
    alone = len(view.scores) == 1
    honours = _alone(view, names[0], portraits[0]) if alone else _together(view, names, portraits)
    result = view.round.result
    if result and _is_worth_telling(result, view):
        finish = msg("Last round · {headline}", headline=result.headline)
        return replace(honours, finish=translate(finish, names))
    return honours


def _is_worth_telling(last: Result, view: View[Any]) -> bool:
    """Under the champion's name, a bare win would be an echo, and another's a contradiction."""
    best = best_seats(last.scores, view.game.definition.lowest_wins)
    echo = last.headline == won_the_hand(tuple(map(Who, view.winners)))
    return not echo and not set(best).isdisjoint(view.winners)


def _together(view: View[Any], names: Sequence[str], portraits: Sequence[str]) -> Honours:
    unit, player = unit_of(view), view.seat
    beaten = seats_beaten(view.scores, view.winners, unit.unwanted)
    finishers = _ranked(beaten, view.scores, unit, names, portraits, player)
    if _went_to_the_last_one_in(view):
        finishers = tuple(
            each._replace(knocked_out=each.seat not in view.winners) for each in finishers
        )
    winners = tuple(map(Who, view.winners))
    if len(winners) == len(names):
        headline = msg("The match is a draw")
    elif view.winners == (player,):
        headline = msg("You won the match!")
    elif len(winners) > 1:
        headline = msg("{who} shared the match", who=winners)
    else:
        headline = msg("{who} won the match", who=winners)
    won = player in view.winners and len(winners) < len(names)
    remark = _remark(finishers, player)
    return Honours(translate(headline, names), translate(remark), finishers, player, won)


def _went_to_the_last_one_in(view: View[Any]) -> bool:
    """A match that was stopped for its length goes by the totals instead."""
    result, length = view.round.result, view.game.definition.length(view.round.rules)
    return isinstance(length, LastStanding) and bool(result and result.match_winners)


def night_headline(night: Night) -> Message:
    winners = best_seats(night.totals)
    if winners == (0,):
        return msg("You won the game night!")
    if len(winners) > 1:
        return msg("{who} shared the game night", who=tuple(map(Who, winners)))
    return msg("{who} won the game night", who=Who(winners[0]))


def night_honours(night: Night, names: Sequence[str], portraits: Sequence[str]) -> Honours:
    totals = night.totals
    finishers = _ranked(totals, totals, Unit.POINTS, names, portraits, 0)
    won = 0 in best_seats(totals) and len(set(totals)) > 1
    remark = msg("May the luck last all year") if won else _remark(finishers, 0)
    headline = translate(night_headline(night), names)
    return Honours(headline, translate(remark), finishers, 0, won, grand=True)


def _alone(view: View[Any], name: str, portrait: str) -> Honours:
    """With nobody to beat, winning is ending with more than one began with."""
    total = view.scores[0]
    gain = total - view.game.definition.starting_score(view.round.rules)
    if gain > 0:
        headline, remark = msg("You finished {gain} up!", gain=gain), msg("Luck is with you today")
    else:
        down = msg("You finished {loss} down", loss=-gain)
        headline, remark = down if gain else msg("You broke even"), msg("Some tea, and another go?")
    face = Expression.LAUGHING if gain > 0 else Expression.CALM
    finisher = Finisher(0, name, portrait, 1, translate(unit_of(view).amount(total)), face)
    return Honours(translate(headline), translate(remark), (finisher,), 0, won=gain > 0)


def _ranked(
    merits: Sequence[int],
    totals: Sequence[int],
    unit: Unit,
    names: Sequence[str],
    portraits: Sequence[str],
    player: int,
) -> tuple[Finisher, ...]:
    places = [1 + sum(other > own for other in merits) for own in merits]
    finishers = [
        Finisher(
            seat,
            names[seat],
            portraits[seat],
            place,
            translate(unit.amount(totals[seat])),
            _expression(place, places, seat == player, player_won=places[player] == 1),
        )
        for seat, place in enumerate(places)
    ]
    return tuple(sorted(finishers, key=lambda each: (each.place, each.seat != player)))


def _expression(place: int, places: Sequence[int], own: bool, player_won: bool) -> Expression:
    last = max(places)
    if last == 1:
        return Expression.PLEASED
    if place == 1:
        return Expression.LAUGHING if player_won else Expression.SMUG
    if place == last and places.count(last) == 1:
        return Expression.DISMAYED
    if own:
        # The others may be glad for the winner, but the player isn't made to cheer a loss.
        return Expression.CALM
    return Expression.SHOCKED if place == last - 1 > 2 and player_won else Expression.PLEASED


def _remark(finishers: Sequence[Finisher], player: int) -> Message:
    place = next(each.place for each in finishers if each.seat == player)
    if finishers[-1].place == 1:
        return msg("Nothing between you. One more to settle it?")
    if place == 1:
        shared = finishers[1].place == 1
        return msg("Good luck is better shared") if shared else msg("Luck is with you today")
    if place == 2 < finishers[-1].place:
        return msg("You came second. The next one could be yours!")
    return msg("Have some tea. Luck goes round the table!")
