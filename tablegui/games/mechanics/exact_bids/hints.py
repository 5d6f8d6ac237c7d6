"""A bid's name, and what there is to say for and against a bid or a card."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, Who, msg, nmsg
from tablegui.core.move_names import plain_name
from tablegui.core.moves import Move
from tablegui.core.pieces import SUITS, TEN, Card
from tablegui.games.mechanics.exact_bids.round import ExactBids
from tablegui.games.mechanics.tricks.hints import (
    Sight,
    escaping,
    holding_up,
    keeping_low,
    planning,
    shedding,
    spending,
)

_LOSES_WINNERS = "loses winners"


def move_name(round: ExactBids, seat: int, move: Move) -> Message:
    if move.verb == "bid":
        return nmsg("Bid {n} trick", "Bid {n} tricks", move.number)
    return plain_name(round, seat, move)


def likely_winners(round: ExactBids, seat: int) -> tuple[Card, ...]:
    """As a player counts them: cards with enough guards to outlast those above, and long trumps."""
    out, found = round.still_out(seat), []
    dealt = sum(len(round.hands[other]) for other in round.others(seat)) / max(1, len(out))
    for suit in SUITS:
        held, theirs = round.holding(seat, suit), [card for card in out if card.suit == suit]
        length = dealt * len(theirs) / (round.players - 1)
        for guards, card in enumerate(held):
            above = dealt * sum(each > card for each in theirs)
            if suit == round.trumps:
                is_likely = guards + 0.5 > min(above, length + 0.5)
            else:
                rounds_before = above + len(held) - 1 - guards
                is_likely = above < min(guards, 1) + 0.5 and rounds_before + 0.5 < length
            found += [card] * is_likely
    return tuple(found)


def facts(round: ExactBids, seat: int, move: Move) -> Iterator[Fact]:
    winners = likely_winners(round, seat)
    if round.bidding:
        return _of_bid(round, seat, move.number, winners)
    return _of_card(round, Sight(round, seat, move.card), winners)


def _of_bid(round: ExactBids, seat: int, bid: int, winners: tuple[Card, ...]) -> Iterator[Fact]:
    beyond = bid - len(winners)
    if not beyond and winners:
        yield merit(msg("It matches your likely winners, {cards}", cards=winners))
    if not beyond and not winners:
        yield merit(msg("None of your cards is likely to win"))
    claimed = sum(round.bids.values())
    spare = len(round.bids) * round.size / round.players - claimed
    if beyond > 0 and spare >= 1:
        yield merit(
            msg("The bids so far come to only {total}, so tricks are going spare", total=claimed)
        )
    if beyond < 0 and spare <= -1:
        yield merit(
            msg("The bids so far come to {total}, so tricks will be fought for", total=claimed)
        )
    rest = [card for card in round.hands[seat] if card not in winners]
    hopes = tuple(card for card in rest if card.suit == round.trumps or card.rank >= TEN)
    if 0 < beyond <= len(hopes):
        words = msg(
            "You can count on {count}, and hope for {more} more from {cards}",
            count=len(winners),
            more=beyond,
            cards=hopes,
        )
        yield merit(words, 1 / beyond)
    if beyond == -1:
        yield merit(
            msg(
                "It allows for a likely winner ({cards}) to be beaten or thrown away", cards=winners
            )
        )
    if beyond > 0:
        words = nmsg(
            "It needs {n} trick that you can't count on",
            "It needs {n} tricks that you can't count on",
            beyond,
        )
        yield drawback(words, beyond)
    if beyond < 0:
        words = msg("You would have to lose with {count} of {cards}", count=-beyond, cards=winners)
        if -beyond == len(winners):
            words = msg("You would have to lose with {cards}", cards=winners)
        yield drawback(words, -beyond, _LOSES_WINNERS)
    points = round.points(bid, bid)
    yield merit(msg("Scores {points} if just made", points=points), points)


def _of_card(round: ExactBids, sight: Sight, winners: tuple[Card, ...]) -> Iterator[Fact]:
    needed = round.needs(sight.seat)
    others = tuple(card for card in winners if card != sight.card)
    if needed > 0 and sight.wins:
        words = nmsg(
            "You need {n} more trick, and this wins one",
            "You need {n} more tricks, and this wins one",
            needed,
        )
        yield merit(words)
    if needed > 0 and sight.exposed and round.plays:
        words = nmsg(
            "You need {n} more trick, and this heads the trick",
            "You need {n} more tricks, and this heads the trick",
            needed,
        )
        yield merit(words)
    if needed <= 0 and not sight.heads:
        yield merit(msg("You want no more tricks, and this card is sure to lose"))
    if needed <= 0 and sight.wins:
        yield drawback(msg("It wins a trick that you don't want"))
    if round.plays and not sight.heads and round.needs(ahead := round.winning().seat) <= 0:
        yield merit(msg("It leaves the trick to {who}, who wants no more", who=Who(ahead)))
    if 0 < needed <= len(others) and not sight.heads:
        yield merit(msg("You can let this trick go, with {cards} still to come", cards=others))
    if needed > 0:
        yield from holding_up(sight)
    if needed <= len(others):
        yield from shedding(sight)
        yield from escaping(sight)
    if needed > 0:
        yield from planning(sight)
    if needed > len(others):
        yield from spending(sight)
    if needed <= 0 and sight.empties_suit:
        yield merit(
            msg(
                "It is your last {suit}, so you can throw what you like on the next",
                suit=sight.suit,
            )
        )
    yield from keeping_low(sight)
