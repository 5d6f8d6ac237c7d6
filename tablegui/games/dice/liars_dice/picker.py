"""The picker of a bid in Liar's Dice: how many, which face, and whether it is zhai."""

from dataclasses import replace

from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.core.moves import Move
from tablegui.core.pieces import Die
from tablegui.core.table import Action, Draft
from tablegui.core.view import View
from tablegui.games.dice.liars_dice.bidding import Bid
from tablegui.games.dice.liars_dice.rules import LiarsDice

_NUMBERS_SHOWN = 7
# The share of all dice at which the picker starts an opening bid, with and without wild ones.
_MODEST_SHARE = {True: 1 / 4, False: 1 / 8}
_FACE_ROW, _NUMBER_ROW = 1, 2


def draft_for(view: View[LiarsDice], move: Move) -> Draft | None:
    return _drafted(Bid.of(move)) if move.numbers else None


def chosen_bid(view: View[LiarsDice], draft: Draft) -> Bid:
    """The drafted bid; at first, a low one on the face that the player holds most of."""
    round = view.round
    bids = round.bidding.raises(round.bid)
    if (drafted := draft.value("bid", Bid(0, 0))) in bids:
        return drafted
    if round.bid:
        zhai, lowest = round.bid.zhai, round.bidding.lowest_raises(round.bid)
    else:
        modest = max(round.bidding.opening, int(round.total * _MODEST_SHARE[round.wild()]))
        zhai, lowest = False, [bid for bid in bids if bid.number == modest]
    return max(lowest, key=lambda bid: (bid.zhai == zhai, round.held(view.seat, bid)))


def pickers(round: LiarsDice, chosen: Bid) -> list[Action]:
    alike = [bid for bid in round.bidding.raises(round.bid) if bid.zhai == chosen.zhai]
    actions = [*_number_picker(chosen, alike), *_face_picker(round, chosen)]
    if round.bidding.zhai:
        actions += [_manner(round, chosen, zhai) for zhai in (False, True)]
    return actions


def _drafted(bid: Bid) -> Draft:
    return Draft().set(bid=bid)


def _number_picker(chosen: Bid, bids: list[Bid]) -> list[Action]:
    """A page of the legal numbers. One that is too low for the face chosen lifts the face."""

    def picking(number: int, label: Message, tip: Message | None = None) -> Action:
        wanted = chosen._replace(number=number)
        draft = _drafted(wanted if wanted in bids else bids[0])
        current = number == chosen.number
        return Action(draft=draft, label=label, row=_NUMBER_ROW, chosen=current, tip=tip)

    numbers = range(bids[0].number, bids[-1].number + 1)
    first = numbers.index(chosen.number) // _NUMBERS_SHOWN * _NUMBERS_SHOWN
    page = numbers[first : first + _NUMBERS_SHOWN]
    actions = [picking(number, cmsg("liars-dice", "{n} ×", n=number)) for number in page]
    # Both arrows are always there, so that the numbers between them stay put.
    fewer = picking(page[0] - 1, verbatim("‹"), msg("Fewer dice"))
    more = picking(page[-1] + 1, verbatim("›"), msg("More dice"))
    if page[0] == numbers[0]:
        fewer = replace(fewer, draft=None, barred=msg("No lower number can be bid"))
    if page[-1] == numbers[-1]:
        more = replace(more, draft=None, barred=msg("There are no more dice on the table"))
    return [replace(fewer, repeats=True), *actions, replace(more, repeats=True)]


def _face_picker(round: LiarsDice, chosen: Bid) -> list[Action]:
    """Every face that can still be bid. One that is too low for the number raises the number."""
    bidding, actions = round.bidding, []
    for face in bidding.faces:
        bid = bidding.as_meant(chosen._replace(face=face))
        fewest = bidding.fewest(round.bid, face, bid.zhai)
        bid = bid._replace(number=max(bid.number, fewest))
        if bid.number <= round.total:
            action = Action(draft=_drafted(bid), icon=Die(face), tip=bid.call_after(round.bid))
            actions.append(
                replace(action, key=str(face), row=_FACE_ROW, chosen=face == chosen.face)
            )
    return actions


def _manner(round: LiarsDice, chosen: Bid, zhai: bool) -> Action:
    """Plain or zhai. Changing over takes the lowest such bid, on the same face if there is one."""
    if zhai:
        label = msg("Zhai: ones don't count")
    else:
        label = msg("Ones count too") if round.wild() else msg("Fly: ones count")
    action = Action(label=label, row=_FACE_ROW, key="Z" if zhai else "F")
    if zhai == chosen.zhai:
        return replace(action, draft=_drafted(chosen), chosen=True)
    bids = [bid for bid in round.bidding.raises(round.bid) if bid.zhai == zhai]
    if not bids:
        return replace(action, barred=msg("There are no more dice on the table"))
    bid = max(bids, key=lambda bid: bid.face == chosen.face)
    return replace(action, draft=_drafted(bid), tip=bid.call_after(round.bid))
