"""The Ninety-Nine table: the stock, the played cards and the total, large."""

from dataclasses import replace

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg, signed, verbatim
from tablegui.core.moves import Move
from tablegui.core.pieces import Card, Chip
from tablegui.core.table import (
    FELT,
    Action,
    Draft,
    Place,
    Plate,
    Spot,
    Style,
    Table,
    Zone,
    plate_of,
)
from tablegui.core.view import View
from tablegui.core.zones import (
    DEALER,
    NO_LABEL,
    at_once,
    by_number,
    countdown,
    hand_zones,
    hands_to_show,
    pile_zone,
    spots,
    stock_zone,
)
from tablegui.games.cards.ninety_nine.position import CEILING, REVERSE
from tablegui.games.cards.ninety_nine.rules import NinetyNine
from tablegui.games.mechanics.props import Counter

_TOKEN = Chip(1)


def table(view: View[NinetyNine], draft: Draft) -> Table:
    round = view.round
    playable = {move.card for move in view.legal()}

    def with_outcome(spot: Spot) -> Spot:
        if not isinstance(spot.piece, Card) or spot.piece not in playable:
            return spot
        totals = {round.total_after(move) for move in view.legal() if move.card == spot.piece}
        return replace(spot, badge=_tag(round, spot.piece, "/".join(map(str, sorted(totals)))))

    hands = hand_zones(view, round.hands, (by_number,), playable, with_outcome, span=5)
    stock = () if round.result else (stock_zone(view, round.stock),)
    zones = (
        *stock,
        Zone(
            "total",
            Style.PROP,
            pivot=not round.result,
            span=1.9,
            lines=1.9,
            prop=Counter(round.total, CEILING),
        ),
        pile_zone(view, round.played, Style.PILE, label=NO_LABEL, name=msg("Played")),
        *(_tokens(view, seat) for seat in range(round.players)),
        *hands_to_show(view, hands),
    )
    actions = _actions(view, draft)
    choosing = len(actions) > 1
    prompt = msg("Choose how to play it") if choosing else msg("Play a card without passing 99")
    return Table(
        zones,
        prompt if view.may_act else None,
        actions,
        plates={seat: _plate(view, seat) for seat in range(round.players)},
        notes=countdown(round.most_turns - round.turns),
        direction=round.direction if round.players > 2 else 0,
    )


def _tag(round: NinetyNine, card: Card, total: str) -> Message:
    """With two left in, the other plays next whatever the card."""
    if len(round.playing) > 2 and card.rank == REVERSE:
        return cmsg("ninety-nine", "{total}, reverse", total=total)
    if len(round.playing) > 2 and round.effects.names_next(card):
        return cmsg("ninety-nine", "{total}, pick", total=total)
    return verbatim(total)


def _tokens(view: View[NinetyNine], seat: int) -> Zone:
    count = view.round.tokens(seat)
    return Zone(
        f"tokens:{seat}",
        Style.FAN,
        spots([_TOKEN] * count),
        Place.SIDE,
        seat,
        span=view.round.rules.number("tokens"),
        scale=0.5,
        step=0.8,
        holds=_TOKEN,
        name=nmsg("{n} token", "{n} tokens", count),
    )


def _actions(view: View[NinetyNine], draft: Draft) -> tuple[Action, ...]:
    if not draft.picks:
        return ()
    ways = view.round.ways_to_play(view.seat, draft.cards()[0])
    allowed = [move for move in ways if view.allows(move)] or ways[:1]
    if len(allowed) == 1:
        return (at_once(allowed[0]),)
    choices = (
        Action(move, label=_way(view, move), target=plate_of(move.number) if move.words else None)
        for move in allowed
    )
    # Dropping the card leaves it selected, with the choice still to make.
    return (*choices, Action(draft=draft, target=FELT))


def _way(view: View[NinetyNine], move: Move) -> Message:
    if move.words:
        return msg("{who} next", who=Who(move.number))
    amount = signed(move.number)
    return msg("{amount} makes {total}", amount=amount, total=view.round.total_after(move))


def _plate(view: View[NinetyNine], seat: int) -> Plate:
    return Plate(
        mark=DEALER if seat == view.round.dealer else None,
        out=seat not in view.round.playing,
    )
