"""The table of the exact-bid games: a bid picker, tricks against bids, and the score sheet."""

from dataclasses import dataclass, replace
from typing import Any

from tablegui.core.messages import Message, cmsg, msg, nmsg, verbatim
from tablegui.core.moves import make
from tablegui.core.table import Action, Draft, Place, Plate, Prop, Style, Table, Zone
from tablegui.core.view import View
from tablegui.core.zones import DEALER, hand_zones
from tablegui.games.mechanics.exact_bids.round import ExactBids, SheetRow
from tablegui.games.mechanics.tricks import table as tricks
from tablegui.games.mechanics.winnings import cleared

SHEET_ROWS = 5


@dataclass(frozen=True)
class BidSheet(Prop):
    """One page of finished hands, the first of which has the number `first`."""

    kind = "bid_sheet"
    held_up = True
    first: int
    rows: tuple[SheetRow, ...]
    totals: tuple[int, ...]


@dataclass(frozen=True)
class TrickTally(Prop):
    """The tricks bid out of those in the hand, and later the player's tricks out of their bid."""

    kind = "trick_tally"
    heading: Message
    count: int
    goal: int
    # The bid can no longer be made.
    missed: bool = False


def table(view: View[Any], draft: Draft) -> Table:
    round: ExactBids = view.round
    page = draft.value("page", 0)
    playable = None if round.bidding else tricks.playable(view)
    span = max(7, min(round.size, 13))
    zones = (
        *([_sheet_zone(round, page)] if page else _middle(view, draft)),
        *hand_zones(view, round.hands, tricks.trumps_last(round), playable, span=span),
        *_winnings(view),
    )
    if round.bidding:
        prompt, actions = _bid_prompt(view), _picker(view)
    else:
        prompt, actions = (
            tricks.play_prompt(view, draft),
            tricks.play_actions(round, draft.set(page=0)),
        )
    return Table(
        cleared(view, zones),
        prompt,
        (*actions, *_sheet_actions(round, draft, page)),
        {seat: _plate(round, seat) for seat in range(round.players)},
        notes=_notes(round),
        automatic=None if round.bidding else tricks.last_card(view),
        picker_rows=int(round.bidding),
    )


def _middle(view: View[Any], draft: Draft) -> list[Zone]:
    round: ExactBids = view.round
    if round.result:
        return []
    zones = [_bids_so_far(round) if round.bidding else tricks.trick_zone(round, draft)]
    if round.size * round.players == len(round.pack):
        return [tricks.trumps_sign(round.trumps), *zones] if round.trumps else zones
    turned = tricks.turned_zone(round.turned, msg("Trumps"), on_the_pack=True)
    return [turned, *zones]


def _tally_zone(tally: TrickTally, label: Message) -> Zone:
    return Zone("tally", Style.PROP, span=1.6, lines=0.6, prop=tally, label=label)


def _bids_so_far(round: ExactBids) -> Zone:
    total = sum(round.bids.values())
    tally = TrickTally(tricks.tricks_fact(total), total, round.size)
    return replace(_tally_zone(tally, cmsg("exact bids", "Bid so far")), scale=1.4)


def _winnings(view: View[Any]) -> list[Zone]:
    """The player's tricks lie on the slip that bears their bid."""
    round: ExactBids = view.round
    zones, seat = tricks.tricks_won_zones(view), view.seat
    if round.bidding or round.result:
        return zones
    zones[seat] = replace(zones[seat], label=None)
    slip = _tally_zone(*_own_tally(round, seat))
    return [*zones, replace(slip, place=Place.SIDE, seat=seat, row=1)]


def _own_tally(round: ExactBids, seat: int) -> tuple[TrickTally, Message]:
    needed, left = round.needs(seat), round.size - sum(round.tricks_won)
    bid, missed = round.bids[seat], not 0 <= needed <= left
    heading = cmsg("exact bids", "You bid {bid}", bid=bid)
    tally = TrickTally(heading, round.tricks_won[seat], bid, missed)
    if missed:
        return tally, cmsg("exact bids", "Bid missed")
    if needed:
        return tally, cmsg("exact bids", "Win {count} more", count=needed)
    return tally, cmsg("exact bids", "Win no more")


def _sheet_zone(round: ExactBids, page: int) -> Zone:
    """Page 1 holds the latest hands."""
    end = len(round.sheet) - (page - 1) * SHEET_ROWS
    first = max(0, end - SHEET_ROWS)
    sheet = BidSheet(first + 1, round.sheet[first:end], round.start.scores)
    return Zone("sheet", Style.PROP, span=max(4.8, round.players * 0.75), lines=2.45, prop=sheet)


def _sheet_actions(round: ExactBids, draft: Draft, page: int) -> list[Action]:
    if not round.sheet or round.result:
        return []
    actions = [
        Action(
            draft=draft.set(page=int(not page), looking_at=()),
            label=msg("Bid sheet"),
            key="B",
            chosen=page > 0,
        )
    ]
    if 0 < page * SHEET_ROWS < len(round.sheet):
        actions.append(Action(draft=draft.set(page=page + 1), label=msg("Earlier hands")))
    return actions


def _picker(view: View[Any]) -> tuple[Action, ...]:
    round: ExactBids = view.round
    if not view.may_act:
        return ()
    return tuple(
        Action(
            make("bid", bid),
            label=verbatim(bid),
            row=1,
            key=str(bid) if bid < 10 else "",
            tip=msg("Scores {points} if you win exactly that many", points=round.points(bid, bid)),
        )
        for bid in range(round.size + 1)
    )


def _bid_prompt(view: View[Any]) -> Message | None:
    if not view.may_act:
        return None
    barred = tuple(n for n in range(view.round.size + 1) if not view.allows(make("bid", n)))
    if barred:
        return msg("How many tricks will you win? Bidding last, you can't say {bids}", bids=barred)
    return msg("Trumps are {suit}. How many tricks will you win?", suit=view.round.trumps)


def _plate(round: ExactBids, seat: int) -> Plate:
    mark = DEALER if seat == round.dealer else None
    if seat not in round.bids:
        return Plate(mark=mark)
    fact = msg("Bid {bid}, won {won}", bid=round.bids[seat], won=round.tricks_won[seat])
    return Plate(fact, mark)


def _notes(round: ExactBids) -> tuple[Message, ...]:
    if not round.trumps:
        return ()
    total = sum(round.bids.values())
    bids = nmsg("{total} bid for {n} trick", "{total} bid for {n} tricks", round.size, total=total)
    return tricks.trumps_note(round.trumps), bids
