"""The Poker Mahjong table: the river of discards, what you are waiting for, and the calls."""

from collections.abc import Sequence
from dataclasses import replace

from tablegui.core.messages import Message, Who, cmsg, msg
from tablegui.core.moves import PASS, make
from tablegui.core.pieces import Card, rank_label
from tablegui.core.table import FELT, Action, Draft, Place, Plate, Spot, Style, Table, Zone
from tablegui.core.view import View
from tablegui.core.zones import by_rank, countdown, hand_zones, spots, stock_zone
from tablegui.games.cards.poker_mahjong.rules import (
    HAND_SIZE,
    WIN,
    PokerMahjong,
    Source,
    hand_name,
    in_reading_order,
    ranks_of,
    waits,
    wins,
)
from tablegui.games.mechanics.melding.hand import marked_if_new
from tablegui.games.mechanics.melding.table import (
    DISCARDS,
    discard_action,
    drawing_actions,
    new_card,
    pass_action,
)

_DEALER = cmsg("mahjong", "Dealer")
_DISCARDS = cmsg("melding", "Discards")


def table(view: View[PokerMahjong], draft: Draft) -> Table:
    round = view.round
    hand = list(round.hands[view.seat])
    new = new_card(view)

    def decorate(spot: Spot) -> Spot:
        spot = marked_if_new(spot, new)
        if view.may_act and round.drawn and spot.piece != round.taken:
            ranks = _waits([card for card in hand if card != spot.piece])
            if ranks:
                tip = msg("Discard this to wait for {ranks}", ranks=ranks)
                return replace(spot, badge=cmsg("mahjong", "Ready"), tip=tip)
        return spot

    hands = hand_zones(view, round.hands, (by_rank,), decorate=decorate, span=HAND_SIZE + 1)
    hands = [_in_reading_order(zone) for zone in hands]
    if round.winner is not None:
        # The winning hand is laid down for all to see.
        laid = hands[round.winner]
        label = msg(
            "{who}: {play}", who=Who(round.winner), play=hand_name(round.hands[round.winner].pieces)
        )
        hands[round.winner] = replace(laid, place=Place.CENTRE, step=0.45, orders=None, label=label)
    return Table(
        (*_cloth(view), *hands),
        _prompt(view) if view.may_act else None,
        tuple(_actions(view, draft)) if view.may_act else (),
        plates={seat: _plate(round, seat) for seat in range(round.players)},
        notes=(*_waiting_note(view, draft), *countdown(round.most_turns - round.turns)),
        automatic=PASS if view.forced() == PASS else None,
    )


def _in_reading_order(zone: Zone) -> Zone:
    spots = {spot.piece: spot for spot in zone.spots if isinstance(spot.piece, Card)}
    if any(card.hidden for card in spots):
        return zone
    return replace(zone, spots=tuple(spots[card] for card in in_reading_order(list(spots))))


def _cloth(view: View[PokerMahjong]) -> list[Zone]:
    """The latest discard lies by the stock, and the earlier ones stay in sight by their players."""
    round = view.round
    if round.result or round.winner is not None:
        return []
    latest = tuple(
        Spot(card, glow=view.may_act and not round.drawn)
        for card in round.discards
        if card == round.last_discard
    )
    offer = Zone(round.discards.name, Style.PILE, latest, outlined=True, label=_DISCARDS)
    rivers = (_river(round, seat) for seat in range(round.players))
    return [stock_zone(view, round.stock), offer, *rivers]


def _river(round: PokerMahjong, seat: int) -> Zone:
    earlier = (card for card in round.discards if card != round.last_discard)
    return Zone(
        f"river:{seat}",
        Style.FAN,
        spots(card for card in earlier if round.discarders[card] == seat),
        Place.SIDE,
        seat,
        span=6,
        scale=0.45,
        step=0.36,
        thrown=True,
        name=_DISCARDS,
    )


def _waits(cards: Sequence[Card]) -> tuple[str, ...]:
    return tuple(map(rank_label, waits(ranks_of(cards))))


def _waiting_note(view: View[PokerMahjong], draft: Draft) -> tuple[Message, ...]:
    round = view.round
    cards = list(round.hands[view.seat])
    if len(cards) > HAND_SIZE:
        cards = [card for card in cards if card not in draft.cards()]
    ranks = waits(ranks_of(cards))
    if not ranks or round.winner is not None:
        return ()
    unseen = sum(card.rank in ranks for card in round.unseen(view.seat))
    return (msg("Waiting for {ranks} ({unseen} unseen)", ranks=_waits(cards), unseen=unseen),)


def _actions(view: View[PokerMahjong], draft: Draft) -> list[Action]:
    round = view.round
    if round.claiming:
        win = Action(WIN, label=msg("Mahjong!"), target=DISCARDS, primary=True, key="W")
        return [win, pass_action(False)] if view.allows(WIN) else [pass_action(True)]
    if not round.drawn:
        return drawing_actions(view, msg("Chow {card}", card=round.discards.top))
    winning = view.allows(WIN)
    actions = [discard_action(draft.cards(), primary=not winning)]
    if draft.picks:
        actions.append(Action(make("discard", *draft.cards()), target=FELT))
    if winning:
        label = msg("Self-drawn!") if round.source is Source.STOCK else msg("Mahjong!")
        actions.insert(0, Action(WIN, label=label, primary=True, key="W"))
    return actions


def _prompt(view: View[PokerMahjong]) -> Message:
    round = view.round
    hand = list(round.hands[view.seat])
    if round.drawn:
        if wins(hand):
            return msg("{hand}: you may declare a win", hand=hand_name(hand))
        return msg("Discard one card")
    top = round.discards.top
    if not round.claiming:
        return msg("Draw from the stock, or chow the last discard")
    if wins([*hand, top]):
        return msg("{card} completes your hand: win with it, or let it go", card=top)
    return msg("Can anyone win on {card}?", card=top)


def _plate(round: PokerMahjong, seat: int) -> Plate:
    fact = hand_name(list(round.hands[seat])) if seat == round.winner else None
    return Plate(fact, _DEALER if seat == round.dealer else None)
