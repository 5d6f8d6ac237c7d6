"""The Liar's Dice table: the cups, the bid that stands, and what to do about it."""

from dataclasses import replace

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moves import PASS
from tablegui.core.pieces import Die
from tablegui.core.table import Action, Draft, Plate, Table, Zone
from tablegui.core.view import View
from tablegui.games.dice.liars_dice.bidding import WILD, matching
from tablegui.games.dice.liars_dice.picker import chosen_bid, pickers
from tablegui.games.dice.liars_dice.rules import CHALLENGE, RESHAKE, LiarsDice
from tablegui.games.mechanics.dice import SHAKE_PROMPT, Placard, placard_zone, shake_action

_SHORTEST_DISH = 5


def table(view: View[LiarsDice], draft: Draft) -> Table:
    round = view.round
    dishes = round.cups.zones_to_peek_at(view, max(round.counts[view.seat], _SHORTEST_DISH))
    cups = (_marked(round, seat, cup) for seat, cup in enumerate(dishes))
    forced = view.forced()
    return Table(
        (placard_zone(_placard(round), span=3, lines=1.8), *cups),
        _prompt(view) if view.may_act else None,
        _actions(view, draft) if view.may_act else (),
        plates={seat: _plate(round, seat) for seat in range(round.players)},
        notes=_notes(round),
        automatic=forced if forced in (CHALLENGE, PASS) else None,
        # Once the bidding is over, the cups have its room.
        picker_rows=2 if round.challenger is None else 0,
    )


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
    who = Who(bidder)
    placard = Placard(
        msg("{who} bid zhai", who=who) if bid.zhai else cmsg("liars-dice", "{who} bid", who=who),
        cmsg("liars-dice", "{n} ×", n=bid.number),
        (bid.face,),
        _ones_caption(round),
    )
    if round.challenger is None:
        return placard
    counted = msg("Counted: {found}", found=round.found)
    return replace(placard, caption=counted, share=round.found / bid.number)


def _ones_caption(round: LiarsDice) -> Message | None:
    """What the ones are to the bid that stands."""
    *earlier, bid = (claim.bid for claim in round.claims)
    if bid.zhai:
        return None if bid.face == WILD else msg("Zhai: ones don't count")
    if earlier and bid.flies_from(earlier[-1]):
        return msg("Flying: ones count again")
    return msg("Ones count too") if round.wild() and bid.face != WILD else None


def _plate(round: LiarsDice, seat: int) -> Plate:
    own = [claim.bid for claim in round.claims if claim.seat == seat]
    fact = own[-1].name if own else nmsg("{n} die", "{n} dice", round.counts[seat])
    mark = cmsg("liars-dice", "Liar!") if seat == round.challenger else None
    return Plate(fact, mark, out=not round.counts[seat])


def _notes(round: LiarsDice) -> tuple[Message, ...]:
    notes = (
        msg("{total} dice in all", total=round.total),
        msg("Ones are wild") if round.wild() else msg("Ones are not wild"),
    )
    return (*notes, msg("Ones are highest")) if round.rules.flag("ones_high") else notes


def _prompt(view: View[LiarsDice]) -> Message:
    round = view.round
    if round.cups.waiting:
        return SHAKE_PROMPT
    if round.reshakes.asked:
        if view.allows(RESHAKE):
            return msg("Five different faces: you may show them and shake again")
        return msg("Anyone with five different faces may shake again")
    if round.bid is None:
        return msg("Open the bidding: choose how many, and which face")
    if not round.bidding.raises(round.bid):
        return msg("No bid is higher, so you must challenge")
    return msg("Raise {bid}, or challenge it", bid=round.bid.name)


def _actions(view: View[LiarsDice], draft: Draft) -> tuple[Action, ...]:
    round = view.round
    if round.cups.waiting:
        return (shake_action(round.cups[view.seat]),)
    if round.reshakes.asked:
        keep = Action(PASS, label=view.name_of(PASS), key="P")
        again = Action(RESHAKE, label=view.name_of(RESHAKE), key="R", primary=True)
        return (keep, again) if view.allows(RESHAKE) else (replace(keep, primary=True),)
    challenge = Action(CHALLENGE, label=view.name_of(CHALLENGE), key="C")
    if not round.bidding.raises(round.bid):
        return (replace(challenge, primary=True),)
    chosen = chosen_bid(view, draft)
    return (
        *pickers(round, chosen),
        Action(chosen.move, label=view.name_of(chosen.move), primary=True, key="B"),
        *([challenge] if round.bid else []),
    )
