"""The Fifty-One table: drag a card onto another to swap them, and see what your hand is worth."""

from dataclasses import replace

from tablegui.core.gestures import pickable
from tablegui.core.messages import Message, Who, cmsg, msg, verbatim
from tablegui.core.moves import PASS, Move
from tablegui.core.pieces import Card
from tablegui.core.table import Action, Draft, Plate, Spot, Style, Table, Target, Zone
from tablegui.core.view import View
from tablegui.core.zones import (
    DEALER,
    NO_LABEL,
    at_once,
    countdown,
    hand_zones,
    pile_zone,
    stock_zone,
)
from tablegui.games.cards.fifty_one.position import HAND_SIZE, PERFECT
from tablegui.games.cards.fifty_one.rules import (
    PASS_WORD,
    STOP,
    STOP_WORD,
    FiftyOne,
    longest_suit,
    swap,
)
from tablegui.games.mechanics.card_bits import bits_of

# Cards change places with those in the hand, so they are of a size with them.
_AS_IN_HAND = 0.83


def table(view: View[FiftyOne], draft: Draft) -> Table:
    round = view.round
    name = cmsg("melding", "Discards")
    centre = (
        stock_zone(view, round.stock, scale=_AS_IN_HAND),
        _market(view, draft),
        pile_zone(view, round.discards, Style.PILE, label=NO_LABEL, name=name, scale=_AS_IN_HAND),
    )
    hands = hand_zones(view, round.hands, span=HAND_SIZE)
    zones = tuple(hands) if round.result else (*centre, *hands)
    shown = Table(
        zones,
        plates={seat: _plate(view, seat) for seat in range(round.players)},
        notes=_notes(view),
    )
    if not view.may_act:
        return shown
    return replace(shown, prompt=_prompt(view, draft), actions=_actions(view, draft, shown))


def _market(view: View[FiftyOne], draft: Draft) -> Zone:
    """Each card that would give five of a suit says what they would be worth."""
    round = view.round
    hand = round.hands[view.seat]
    givable = draft.cards(hand.name) or tuple(hand)

    def spot(card: Card) -> Spot:
        if not view.may_act:
            return Spot(card)
        worth = max(round.worth(view.seat, swap(given, card)) for given in givable)
        better = worth > round.worth(view.seat)
        return Spot(card, pickable=True, badge=verbatim(worth) if better else None)

    spots = tuple(map(spot, round.market))
    return Zone(
        round.market.name,
        Style.GRID,
        spots,
        span=HAND_SIZE,
        pivot=True,
        scale=_AS_IN_HAND,
        step=1.15,
        thrown=True,
        name=msg("Cards to swap for"),
    )


def _chosen(view: View[FiftyOne], draft: Draft) -> Move | None:
    given = draft.cards(view.round.hands[view.seat].name)
    taken = draft.cards(view.round.market.name)
    return swap(given[0], taken[0]) if given and taken else None


def _could_stop(view: View[FiftyOne], move: Move) -> bool:
    return view.round.position().may_stop(bits_of(view.round.hand_after(view.seat, move)))


def _actions(view: View[FiftyOne], draft: Draft, table: Table) -> tuple[Action, ...]:
    if move := _chosen(view, draft):
        if not _could_stop(view, move):
            return (at_once(move),)
        given, taken = move.cards
        perfect = view.round.worth(view.seat, move) == PERFECT
        return (
            Action(move, label=msg("Swap and play on"), primary=not perfect),
            Action(
                swap(given, taken, stop=True),
                label=msg("Swap and call stop"),
                key="C",
                primary=perfect,
            ),
            Action(draft=draft.unpicked(), label=cmsg("fifty-one", "Put back")),
        )
    actions = [
        Action(PASS, label=PASS_WORD, key="P"),
        Action(STOP, label=STOP_WORD, key="C"),
    ]
    for pick in pickable(table):
        both = replace(draft, picks=(*draft.picks, pick))
        if move := _chosen(view, both):
            # A swap that allows a call waits for the answer.
            action = Action(draft=both) if _could_stop(view, move) else Action(move)
            actions.append(replace(action, target=Target(pick.zone, pick.position)))
    return tuple(actions)


def _prompt(view: View[FiftyOne], draft: Draft) -> Message:
    round = view.round
    if move := _chosen(view, draft):
        return msg("That makes {worth}. Call stop as well?", worth=round.worth(view.seat, move))
    if draft.picks:
        return msg("Now choose the card to swap it with")
    if round.turns_left <= round.players:
        return msg("Your last turn: swap one card, or pass")
    if _could_stop(view, PASS):
        return msg("Swap one card with the table, pass, or call stop")
    return msg("Swap one card with the table, or pass")


def _plate(view: View[FiftyOne], seat: int) -> Plate:
    round = view.round
    hand = round.hands[seat]
    fact = None
    if len(hand) == HAND_SIZE and hand.face_up_for(view.seat):
        fact = msg("Worth {worth}", worth=round.worth(seat))
    elif (
        round.caller not in (None, seat) and seat in round.clockwise(round.turn)[: round.turns_left]
    ):
        fact = msg("One last turn")
    if seat == round.caller:
        return Plate(fact, cmsg("mark", "Stop"))
    return Plate(fact, DEALER if seat == round.dealer else None)


def _notes(view: View[FiftyOne]) -> tuple[Message, ...]:
    round = view.round
    hand = list(round.hands[view.seat])
    if not hand or not round.turns_left:
        return ()
    if worth := round.worth(view.seat):
        own = msg("Your hand is worth {worth}", worth=worth)
    else:
        suit, count = longest_suit(hand, round.ace)
        own = msg("{count} of 5 in {suit}: worth 0 so far", count=count, suit=suit)
    if round.caller is None:
        return (own, *countdown(round.turns_left))
    return own, msg("{who} called stop: last round", who=Who(round.caller))
