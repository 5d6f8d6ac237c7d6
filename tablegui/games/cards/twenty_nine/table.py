"""The Twenty-Nine table: the count, large, and what each card would make it."""

from dataclasses import replace
from itertools import accumulate

from tablegui.core.messages import Message, msg, nmsg, verbatim
from tablegui.core.moves import PASS, make
from tablegui.core.pieces import TEN, Card
from tablegui.core.piles import Pile
from tablegui.core.table import Action, Draft, Plate, Spot, Style, Table, Zone
from tablegui.core.view import View
from tablegui.core.zones import DEALER, at_once, hand_zones, pile_zone
from tablegui.games.cards.twenty_nine.position import GOAL, value
from tablegui.games.cards.twenty_nine.rules import PASS_WORD, TwentyNine
from tablegui.games.mechanics.props import Counter
from tablegui.games.mechanics.tricks.table import won_zone
from tablegui.games.mechanics.winnings import cleared


def _by_value(card: Card) -> tuple[int, Card]:
    return value(card), card


def table(view: View[TwentyNine], draft: Draft) -> Table:
    round = view.round
    playable = round.playable(view.seat) if view.may_act else []

    def with_outcome(spot: Spot) -> Spot:
        if not isinstance(spot.piece, Card) or spot.piece not in playable:
            return spot
        count = round.count + value(spot.piece)
        return replace(spot, badge=verbatim(count), glow=count == GOAL)

    middle = (
        Zone("count", Style.PROP, span=1.7, lines=1.7, prop=Counter(round.count, GOAL)),
        pile_zone(view, round.trick, Style.FAN, span=7, step=0.42, thrown=True, name=msg("Played")),
    )
    zones = (
        *(() if round.result else middle),
        *(won_zone(view, pile, seat, _winners(pile)) for seat, pile in enumerate(round.won)),
        *hand_zones(view, round.hands, (_by_value,), playable, with_outcome, span=7),
    )
    stuck = view.may_act and not playable
    actions = [at_once(make("play", card)) for card in draft.cards()]
    if stuck:
        actions.append(Action(PASS, label=PASS_WORD, primary=True))
    return Table(
        cleared(view, zones),
        _prompt(round, stuck) if view.may_act else None,
        tuple(actions),
        plates={seat: _plate(round, seat) for seat in range(round.players)},
        notes=() if round.result else (msg("A, J, Q and K count 1"),),
        automatic=view.forced() if stuck or len(round.hands[view.seat]) == 1 else None,
    )


def _winners(won: Pile[Card]) -> list[Card]:
    """The card that made 29 in each trick."""
    counts = accumulate(map(value, won))
    return [card for card, count in zip(won, counts, strict=True) if count % GOAL == 0]


def _prompt(round: TwentyNine, stuck: bool) -> Message:
    if stuck:
        return msg("Every card would go past 29, so pass")
    if (gap := GOAL - round.count) <= TEN:
        return msg("Play a card: {gap} more makes 29", gap=gap)
    return msg("Add a card to the count")


def _plate(round: TwentyNine, seat: int) -> Plate:
    return Plate(
        fact=nmsg("{n} trick", "{n} tricks", round.tricks[seat]),
        mark=DEALER if seat == round.dealer else None,
        out=not round.hands[seat] and not round.stock and any(round.hands),
    )
