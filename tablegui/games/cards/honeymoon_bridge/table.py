"""The Honeymoon Bridge table: a bidding box, then the prize, then the tricks that count."""

from dataclasses import replace

from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.core.moves import PASS
from tablegui.core.pieces import Suit
from tablegui.core.table import Action, Draft, Plate, Table, Zone
from tablegui.core.view import View
from tablegui.core.zones import DEALER, hand_zones, stock_zone
from tablegui.games.cards.honeymoon_bridge.rules import (
    BOOK,
    LEVELS,
    STRAINS,
    Contract,
    HoneymoonBridge,
)
from tablegui.games.mechanics.props import SuitSign
from tablegui.games.mechanics.tricks import prizes
from tablegui.games.mechanics.tricks import table as tricks
from tablegui.games.mechanics.winnings import cleared


def table(view: View[HoneymoonBridge], draft: Draft) -> Table:
    round = view.round
    playable = None if round.bidding else tricks.playable(view)
    zones = (
        *(_auction(view) if round.bidding else prizes.prize_zones(view, draft)),
        *hand_zones(view, round.hands, tricks.trumps_last(round), playable, span=13),
    )
    plates = {seat: _plate(round, seat) for seat in range(round.players)}
    if round.bidding:
        prompt, actions = _bidding_box(view, draft) if view.may_act else (None, ())
        return Table(zones, prompt, actions, plates, picker_rows=2)
    notes = (
        msg("Contract: {contract}", contract=round.contract.name),
        tricks.trumps_note(round.trumps),
        *prizes.phase_notes(round),
    )
    prompt, actions = prizes.prize_prompt(view, draft), tricks.play_actions(round, draft)
    return Table(
        cleared(view, zones), prompt, actions, plates, notes, automatic=tricks.last_card(view)
    )


def _auction(view: View[HoneymoonBridge]) -> list[Zone]:
    """The stock, and a marker for the trumps of the bid that stands."""
    round = view.round
    sign = tricks.trumps_sign(Suit.NONE)
    if round.bids:
        standing = SuitSign(round.contract.trumps, round.contract.name, any_suit=True)
        sign = replace(sign, prop=standing)
    return [stock_zone(view, round.stock, scale=tricks.BESIDE), sign]


def _bidding_box(view: View[HoneymoonBridge], draft: Draft) -> tuple[Message, tuple[Action, ...]]:
    """A row of levels above a row of that level's bids."""
    lowest = min((move.number for move in view.legal() if move != PASS), default=LEVELS[-1])
    chosen = max(lowest, draft.value("level", lowest))
    levels = (
        Action(
            draft=draft.set(level=level),
            label=verbatim(level),
            key=str(level),
            row=2,
            chosen=level == chosen,
            barred=view.refusal(Contract(level, "nt").move),
        )
        for level in LEVELS
    )
    contracts = (Contract(chosen, strain) for strain in STRAINS)
    bids = (
        Action(
            contract.move,
            label=contract.name,
            row=1,
            tip=msg("Scores {points} if just made", points=contract.points(contract.tricks)),
        )
        for contract in contracts
    )
    prompt = msg("Promise {tricks} tricks and name trumps, or pass", tricks=BOOK + chosen)
    return prompt, (*levels, *bids, Action(PASS, label=cmsg("auction", "Pass"), key="P"))


def _plate(round: HoneymoonBridge, seat: int) -> Plate:
    mark = DEALER if seat == round.dealer else None
    declaring = seat == round.declarer
    if round.bidding:
        own_bids = round.bids[-1:] if declaring else round.bids[-2:-1]
        return Plate(own_bids[0].name if own_bids else None, mark)
    if round.result:
        return Plate(tricks.tricks_fact(round.tricks_won[seat]), mark)
    goal = round.goal(seat)
    if round.counting:
        return Plate(msg("Tricks {won}/{goal}", won=round.tricks_won[seat], goal=goal), mark)
    return Plate(msg("Will need {goal}", goal=goal), mark)
