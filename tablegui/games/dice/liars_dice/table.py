"""The Liar's Dice table: the cups, the bid that stands, and a picker of the bids above it."""

from dataclasses import replace

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg, verbatim
from tablegui.core.moves import Move
from tablegui.core.pieces import FACES, Die
from tablegui.core.table import Action, Draft, Plate, Table, Zone
from tablegui.core.view import View
from tablegui.games.dice.liars_dice.rules import CHALLENGE, WILD, Bid, LiarsDice, matching, raises
from tablegui.games.mechanics.dice import SHAKE_PROMPT, Placard, placard_zone, shake_action

_NUMBERS_SHOWN = 7
_SHORTEST_DISH = 5
# The share of all dice at which the picker starts an opening bid, with and without wild ones.
_MODEST_SHARE = {True: 1 / 4, False: 1 / 8}
_FACE_ROW, _NUMBER_ROW = 1, 2


def table(view: View[LiarsDice], draft: Draft) -> Table:
    round = view.round
    dishes = round.cups.zones_to_peek_at(view, max(round.counts[view.seat], _SHORTEST_DISH))
    cups = (_marked(round, seat, cup) for seat, cup in enumerate(dishes))
    return Table(
        (placard_zone(_placard(round), span=3, lines=1.8), *cups),
        _prompt(round) if view.may_act else None,
        _actions(view, draft) if view.may_act else (),
        plates={seat: _plate(round, seat) for seat in range(round.players)},
        notes=(
            msg("{total} dice in all", total=round.total),
            msg("Ones are wild") if round.wild() else msg("Ones are not wild"),
        ),
        automatic=CHALLENGE if view.forced() == CHALLENGE else None,
        # Once the bidding is over, the cups have its room.
        picker_rows=2 if round.challenger is None else 0,
    )


def draft_for(view: View[LiarsDice], move: Move) -> Draft | None:
    return _drafted(Bid.of(move)) if move.numbers else None


def _marked(round: LiarsDice, seat: int, cup: Zone) -> Zone:
    """Dice that count toward the bid glow: after a challenge, one by one as they are counted."""
    if round.bid is None:
        return cup
    spots, counted = [], 0
    for spot in cup.spots:
        if isinstance(spot.piece, Die) and not spot.piece.hidden:
            counts = matching([spot.piece.face], round.bid.face, round.wild()) > 0
            counted += counts
            glow = counts and (round.challenger is None or counted <= round.counted[seat])
            spots.append(replace(spot, glow=glow, dim=round.challenger is not None and not counts))
        else:
            spots.append(spot)
    return replace(cup, spots=tuple(spots))


def _placard(round: LiarsDice) -> Placard:
    if not round.claims:
        opener = msg("First to bid: {who}", who=Who(round.eldest))
        return Placard(msg("No bid yet"), cmsg("liars-dice", "{n} ×", n="?"), (0,), opener)
    bidder, bid = round.claims[-1]
    placard = Placard(
        cmsg("liars-dice", "{who} bid", who=Who(bidder)),
        cmsg("liars-dice", "{n} ×", n=bid.number),
        (bid.face,),
        msg("Ones count too") if round.wild() and bid.face != WILD else None,
    )
    if round.challenger is None:
        return placard
    counted = msg("Counted: {found}", found=round.found)
    return replace(placard, caption=counted, share=round.found / bid.number)


def _plate(round: LiarsDice, seat: int) -> Plate:
    own = [claim.bid for claim in round.claims if claim.seat == seat]
    fact = own[-1].name if own else nmsg("{n} die", "{n} dice", round.counts[seat])
    mark = cmsg("liars-dice", "Liar!") if seat == round.challenger else None
    return Plate(fact, mark, out=not round.counts[seat])


def _prompt(round: LiarsDice) -> Message:
    if round.cups.waiting:
        return SHAKE_PROMPT
    if round.bid is None:
        return msg("Open the bidding: choose how many, and which face")
    if not raises(round.bid, round.total):
        return msg("No bid is higher, so you must challenge")
    return msg("Raise {bid}, or challenge it", bid=round.bid.name)


def _actions(view: View[LiarsDice], draft: Draft) -> tuple[Action, ...]:
    round = view.round
    if round.cups.waiting:
        return (shake_action(round.cups[view.seat]),)
    bids = raises(round.bid, round.total)
    challenge = Action(CHALLENGE, label=cmsg("liars-dice", "Challenge"), key="C", primary=not bids)
    if not bids:
        return (challenge,)
    chosen = _chosen(view, draft, bids)
    label = cmsg("liars-dice", "Bid {bid}", bid=chosen.name)
    return (
        *_number_picker(chosen, bids),
        *_face_picker(chosen, bids),
        Action(chosen.move, label=label, primary=True, key="B"),
        *([challenge] if round.bid else []),
    )


def _drafted(bid: Bid) -> Draft:
    return Draft().set(number=bid.number, face=bid.face)


def _chosen(view: View[LiarsDice], draft: Draft, bids: list[Bid]) -> Bid:
    """The drafted bid; at first, a low one on the face that the player holds most of."""
    round = view.round
    drafted = Bid(draft.value("number", 0), draft.value("face", 0))
    if drafted in bids:
        return drafted
    own = round.cups.faces(view.seat)
    modest = Bid(int(round.total * _MODEST_SHARE[round.wild()]), FACES[0])
    lowest = [bid for bid in bids if round.bid or bid >= modest][: len(FACES)]
    return max(lowest, key=lambda bid: matching(own, bid.face, round.wild(bid)))


def _number_picker(chosen: Bid, bids: list[Bid]) -> list[Action]:
    """A page of the legal numbers. One that is too low for the face chosen lifts the face."""

    def picking(number: int, label: Message, tip: Message | None = None) -> Action:
        bid = max(Bid(number, chosen.face), bids[0])
        current = number == chosen.number
        return Action(draft=_drafted(bid), label=label, row=_NUMBER_ROW, chosen=current, tip=tip)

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
    return [fewer, *actions, more]


def _face_picker(chosen: Bid, bids: list[Bid]) -> list[Action]:
    """Every face that can still be bid. One that is too low for the number raises the number."""
    actions = []
    for face in FACES:
        enough = [bid for bid in bids if bid.face == face and bid.number >= chosen.number]
        if enough:
            action = Action(draft=_drafted(enough[0]), icon=Die(face), tip=enough[0].name)
            actions.append(
                replace(action, key=str(face), row=_FACE_ROW, chosen=face == chosen.face)
            )
    return actions
