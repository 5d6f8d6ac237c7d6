"""A move's name in Poker Mahjong, and what there is to say for and against it."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.move_names import plain_name
from tablegui.core.moves import PASS, Move
from tablegui.core.pieces import Card, rank_label
from tablegui.games.cards.poker_mahjong.rules import (
    STRAIGHTS,
    WIN,
    PokerMahjong,
    Source,
    is_flush,
    ranks_of,
    waits,
    wins,
)
from tablegui.games.cards.poker_mahjong.ways import Left, Ranks, kept, left_of, outs, readying
from tablegui.games.mechanics.melding.turns import DRAW, TAKE

# A card this near to another in rank could share a straight's middle with it.
_CLOSE = 2
_MOST_OF_A_FLUSH = 3


def move_name(round: PokerMahjong, seat: int, move: Move) -> Message:
    if move == WIN:
        return cmsg("move", "Declare the win")
    if move == DRAW:
        return cmsg("melding", "Draw")
    if move == TAKE:
        return msg("Chow {card}", card=round.discards.top)
    return cmsg("claim", "Pass") if move == PASS else plain_name(round, seat, move)


def facts(round: PokerMahjong, seat: int, move: Move) -> Iterator[Fact]:
    hand, unseen = list(round.hands[seat]), round.unseen(seat)
    if move.verb == "discard":
        yield from _of_keeping(kept(hand, move.card), unseen)
        yield from _of_throwing(round, seat, move.card, left_of(unseen))
    elif move in (PASS, DRAW):
        yield from _of_waiting(round, seat, unseen)
    elif round.drawn:
        yield _winning(round.winnings(seat, hand, round.source))
    elif wins(five := [*hand, round.discards.top]):
        yield _winning(round.winnings(seat, five, Source.DISCARD))
    else:
        yield from _of_chow(hand, round.discards.top, left_of(unseen))


def _winning(points: int) -> Fact:
    return merit(msg("It wins {points} points now", points=points))


def _readiers(cards: list[Card], left: Left) -> int:
    """The unseen cards that would leave the hand ready, with a card left to wait for."""

    def is_live(hand: Ranks, drawn: int) -> bool:
        return outs(hand, left) > (drawn in waits(hand))

    ready = readying(ranks_of(cards)).items()
    return sum(left[rank] for rank, hands in ready if any(is_live(each, rank) for each in hands))


def _of_waiting(round: PokerMahjong, seat: int, unseen: list[Card]) -> Iterator[Fact]:
    hand = list(round.hands[seat])
    paid = [round.winnings(seat, [*hand, c], Source.STOCK) for c in unseen if wins([*hand, c])]
    if paid and round.stock:
        words = msg(
            "Drawing any of {n} cards among the {all} unseen would win at least {points}",
            n=len(paid),
            all=len(unseen),
            points=min(paid),
        )
        yield merit(words)
    if not paid and (count := _readiers(hand, left_of(unseen))):
        yield merit(
            msg("{n} of the {all} unseen cards would make you ready", n=count, all=len(unseen))
        )


def _of_chow(hand: list[Card], top: Card, left: Left) -> Iterator[Fact]:
    swaps = [[*kept(hand, card), top] for card in hand]
    now, then = outs(ranks_of(hand), left), max(outs(ranks_of(each), left) for each in swaps)
    nearer = max(_readiers(each, left) for each in swaps)
    if then > now:
        words = nmsg(
            "With it you are ready, and can wait for {n} card",
            "With it you are ready, and can wait for {n} cards",
            then,
        )
        yield merit(words)
    elif now:
        yield drawback(msg("It doesn't widen your wait, and costs you a draw"))
    else:
        if nearer > _readiers(hand, left):
            yield merit(msg("With it, {n} unseen cards would make you ready", n=nearer))
        yield drawback(msg("It doesn't make you ready, and costs you a draw"))


def _of_keeping(cards: list[Card], unseen: list[Card]) -> Iterator[Fact]:
    ranks, left = ranks_of(cards), left_of(unseen)
    if count := outs(ranks, left):
        words = nmsg(
            "Leaves you waiting for {ranks}, with {n} such card unseen",
            "Leaves you waiting for {ranks}, with {n} such cards unseen",
            count,
            ranks=tuple(map(rank_label, waits(ranks))),
        )
        yield merit(words, count)
    if flush := tuple(card for card in unseen if is_flush([*cards, card]) and wins([*cards, card])):
        yield merit(msg("{cards} would give you a straight flush", cards=flush), len(flush))
    if waits(ranks) and not count:
        yield drawback(msg("Every card that you would wait for has gone"))
    if not count and (readiers := _readiers(cards, left)):
        words = nmsg(
            "{n} unseen card would then make you ready",
            "{n} unseen cards would then make you ready",
            readiers,
        )
        yield merit(words, readiers)
    suits = [card.suit for card in cards]
    if (suited := max(map(suits.count, suits))) >= _MOST_OF_A_FLUSH:
        yield merit(msg("It keeps {n} cards of one suit", n=suited), suited)


def _of_throwing(round: PokerMahjong, seat: int, card: Card, left: Left) -> Iterator[Fact]:
    if wins(round.hands[seat]):
        yield drawback(msg("It throws away a winning hand"))
    for other in round.others(seat):
        chowed = round.hands[other].known_to(seat)
        if close := tuple(each for each in chowed if 0 < abs(each.rank - card.rank) <= _CLOSE):
            words = msg(
                "{who} chowed {cards}, and may be waiting close by", who=Who(other), cards=close
            )
            yield drawback(words, len(close))
    if alike := tuple(each for each in round.discards if each.rank == card.rank):
        yield merit(msg("Nobody won on {cards}, so that rank is safer", cards=alike), len(alike))
    straights = sum(card.rank in straight for straight in STRAIGHTS)
    words = msg("That rank fits {n} of the ten straights, so others may want it", n=straights)
    yield drawback(words, straights)
