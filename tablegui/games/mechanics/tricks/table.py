"""The parts of a trick-taking table: the trick, a second look at the last one, and winnings."""

from collections.abc import Callable, Sequence
from typing import Any

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg, verbatim
from tablegui.core.moves import Move, make
from tablegui.core.pieces import ACE, HEARTS, HIDDEN_CARD, SUITS, Card, Suit
from tablegui.core.piles import Pile
from tablegui.core.table import Action, Draft, Spot, Style, Zone
from tablegui.core.view import View
from tablegui.core.zones import CROWD, at_once, by_rank, by_suit
from tablegui.games.mechanics.props import SuitSign
from tablegui.games.mechanics.tricks.round import TrickRound
from tablegui.games.mechanics.winnings import winnings_label, winnings_place

NO_TRUMPS = msg("No trumps")
_NO_TRICK_YET = msg("No trick has been taken yet")
# Piles beside the trick are smaller, so as not to be taken for part of it.
BESIDE = 0.8
WINNINGS_SCALE = 0.62
_TRICKS_SCALE = 0.5
_TRICKS_SPAN, _CROWDED_TRICKS_SPAN = 4.5, 2.5
FINAL_SCALE = 0.8
_CAPTIONS = cmsg("winnings", "Your tricks"), cmsg("winnings", "Tricks")
_BACK = Spot(HIDDEN_CARD)


def playable(view: View[Any]) -> set[Card]:
    return {move.card for move in view.legal() if move.verb == "play"}


def _looking_back(round: TrickRound, draft: Draft) -> bool:
    """The look ends by itself once another card is played."""
    return bool(round.history) and draft.value("looking_at", ()) == _moment(round)


def _moment(round: TrickRound) -> tuple[int, ...]:
    return len(round.history), len(round.plays)


def trick_zone(round: TrickRound, draft: Draft) -> Zone:
    """The trick with its best card aglow, or in its place the last one."""
    if _looking_back(round, draft):
        plays, winner = round.history[-1]
        zone_id, name = "last-trick", msg("Last trick")
    else:
        plays = round.plays
        winner = round.winning().seat if len(plays) > 1 else -1
        zone_id, name = round.trick.name, msg("This trick")
    # Where a card lies tells whose it is, but not beyond four seats, nor as it is led.
    named = [seat for seat, _ in (plays if round.players > 4 else plays[:1]) if round.players > 2]
    spots = tuple(
        Spot(
            card,
            seat=seat,
            glow=seat == winner,
            badge=verbatim(Who(seat)) if seat in named else None,
        )
        for seat, card in plays
    )
    return Zone(zone_id, Style.TRICK, spots, pivot=True, name=name)


def look_back(round: TrickRound, draft: Draft) -> tuple[Action, ...]:
    if round.result:
        return ()
    if not round.history:
        return (Action(label=msg("Last trick"), key="L", barred=_NO_TRICK_YET),)
    if _looking_back(round, draft):
        return (Action(draft=draft.set(looking_at=()), label=msg("This trick"), key="L"),)
    return (Action(draft=draft.set(looking_at=_moment(round)), label=msg("Last trick"), key="L"),)


def play_actions(round: TrickRound, draft: Draft) -> tuple[Action, ...]:
    plays = (at_once(make("play", card)) for card in draft.cards()[:1])
    return (*plays, *look_back(round, draft))


def play_prompt(view: View[Any], draft: Draft) -> Message | None:
    round = view.round
    if _looking_back(round, draft):
        return msg("The last trick, after which {who} led", who=Who(round.history[-1].winner))
    if not view.may_act:
        return None
    if not round.led:
        return msg("Your lead: play a card")
    if round.holding(view.seat, round.led):
        return msg("Follow suit: play a {suit}", suit=round.led)
    if round.trumps and round.holding(view.seat, round.trumps):
        return msg("You have no {suit}: trump, or throw any card", suit=round.led)
    return msg("You have no {suit}: throw another card", suit=round.led)


def last_card(view: View[Any]) -> Move | None:
    """The move of a seat with one card left. By then the suit that a joker names is idle."""
    return next(iter(view.legal()), None) if len(view.round.hands[view.seat]) == 1 else None


def spread(count: int) -> float:
    """Room to show so many cards, closer together if they are many."""
    return max(1, min(count, 2 + count * 0.6))


def won_zone(view: View[Any], pile: Pile[Card], seat: int, winners: Sequence[Card]) -> Zone:
    """A seat's tricks, overlapping so that they can be counted.

    They lie face down until the end, when each shows the card that won it.
    """
    ended = bool(view.round.result)
    # In a crowd there are few tricks to win, and the plates count them.
    crowded = view.round.players >= CROWD
    span = _CROWDED_TRICKS_SPAN if crowded else _TRICKS_SPAN
    return Zone(
        pile.name,
        Style.FAN,
        tuple(Spot(card) if ended else _BACK for card in winners),
        winnings_place(view, seat),
        seat,
        span=spread(len(winners)) if ended else span,
        scale=FINAL_SCALE if ended else _TRICKS_SCALE,
        step=0.4,
        thrown=not ended,
        label=None if crowded else winnings_label(view, seat, winners, *_CAPTIONS),
        name=tricks_fact(len(winners)),
    )


def tricks_won_zones(view: View[Any]) -> list[Zone]:
    round: TrickRound = view.round
    # Tricks that were played for the stock come first, and don't count.
    counted = round.history[len(round.history) - sum(round.tricks_won) :]
    winners: list[list[Card]] = [[] for _ in round.won]
    for plays, winner in counted:
        winners[winner] += [play.card for play in plays if play.seat == winner]
    return [won_zone(view, pile, seat, winners[seat]) for seat, pile in enumerate(round.won)]


def turned_zone(turned: Pile[Card], label: Message, on_the_pack: bool = False) -> Zone:
    """A card that is turned up, with room round it so that it stands clear of the trick."""
    spots = (*(_BACK,) * on_the_pack, *map(Spot, turned))
    span = 3.5 if on_the_pack else 1.7
    return Zone(turned.name, Style.FAN, spots, span=span, step=0.3, scale=BESIDE, label=label)


def trumps_note(trumps: Suit) -> Message:
    return msg("Trumps: {suit}", suit=trumps) if trumps else NO_TRUMPS


def trumps_sign(trumps: Suit) -> Zone:
    """Stands beside the trick where no turned card shows what trumps are."""
    return Zone("trumps", Style.PROP, span=1.4, lines=1.15, prop=SuitSign(trumps, msg("Trumps")))


def tricks_fact(count: int) -> Message:
    return nmsg("{n} trick", "{n} tricks", count)


def points_fact(points: int) -> Message:
    return cmsg("tricks", "This hand {points}", points=str(points).replace("-", "−"))


def trumps_last(round: TrickRound) -> Sequence[Callable[[Card], Any]]:
    """Hand orders: by suit, with colours alternating up to trumps at the right, or by rank."""
    trumps = by_suit(Card(ACE, round.trumps or HEARTS))[0]

    def order(card: Card) -> tuple[bool, int, int]:
        return card.joker, (by_suit(card)[0] - trumps - 1) % len(SUITS), card.rank

    return order, by_rank
