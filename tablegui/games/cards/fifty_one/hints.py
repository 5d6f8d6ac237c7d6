"""A move's name in Fifty-One, and what there is to say for and against it."""

from collections.abc import Iterator, Sequence

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moves import PASS, Move
from tablegui.core.pieces import Card
from tablegui.games.cards.fifty_one.position import PERFECT, total_of
from tablegui.games.cards.fifty_one.rules import (
    PASS_WORD,
    STOP,
    STOP_WORD,
    FiftyOne,
    calls_stop,
    longest_suit,
    turn_for,
)
from tablegui.games.mechanics.card_bits import BIT, bits_of

# A seat that has taken so many cards of one suit is a danger to a caller.
_WELL_ON = 3


def move_name(round: FiftyOne, seat: int, move: Move) -> Message:
    if not move.cards:
        return STOP_WORD if move == STOP else PASS_WORD
    given, taken = move.cards
    if calls_stop(move):
        return cmsg("move", "Swap {given} for {taken} and call stop", given=given, taken=taken)
    return cmsg("move", "Swap {given} for {taken}", given=given, taken=taken)


def facts(round: FiftyOne, seat: int, move: Move) -> Iterator[Fact]:
    worth, hand = round.worth(seat, move), round.hand_after(seat, move)
    if calls_stop(move):
        yield from _of_stopping(round, seat, worth, round.still_to_play(seat, move))
    if worth:
        yield merit(msg("You then hold five of one suit, worth {worth}", worth=worth), worth)
    if not worth and (round.caller is not None or round.turns_left == 1):
        yield drawback(msg("It is your last turn, and mixed suits score nothing"))
    if not worth:
        suit, count = longest_suit(hand, round.ace)
        total = total_of(bits_of(c for c in hand if c.suit == suit or c.joker), round.ace)
        words = nmsg(
            "It leaves you {n} card towards five of {suit}, worth {total}",
            "It leaves you {n} cards towards five of {suit}, worth {total}",
            count,
            suit=suit,
            total=total,
        )
        yield merit(words, count + total / PERFECT)
    if move.cards:
        yield from _of_the_swap(round, round.still_to_play(seat, move), *move.cards)
    if not move.cards and round.position().take_turn(turn_for(move)):
        yield merit(msg("The others have all passed, so five new cards will be turned"))
    if move == PASS and round.caller is None and 0 < round.passes < round.players - 1:
        yield merit(msg("If the rest pass too, five new cards will be turned"))


def _of_stopping(round: FiftyOne, seat: int, worth: int, to_play: Sequence[int]) -> Iterator[Fact]:
    if worth == PERFECT:
        yield merit(msg("A caller with 51 can't be caught"))
        return
    if not to_play:
        words = msg("Nobody gets another turn to match {worth}", worth=worth)
    elif len(to_play) < round.players - 1:
        who = tuple(map(Who, to_play))
        words = msg("It leaves only {who} a turn to match {worth}", who=who, worth=worth)
    else:
        words = msg("It leaves the others just one turn to match {worth}", worth=worth)
    yield merit(words, worth)
    for other in round.others(seat):
        suit = round.collected_by(other)
        taken = tuple(card for card in round.taken_by(other) if card.suit == suit or card.joker)
        if len(taken) >= _WELL_ON:
            words = msg("{who} took {cards}, and may well catch you", who=Who(other), cards=taken)
            yield drawback(words, PERFECT - worth)
    words = msg("If anyone reaches {worth}, you score nothing", worth=worth)
    yield drawback(words, PERFECT - worth)


def _of_the_swap(
    round: FiftyOne, to_play: Sequence[int], given: Card, taken: Card
) -> Iterator[Fact]:
    def collectors(card: Card) -> tuple[Who, ...]:
        seats = (other for other in to_play if round.collected_by(other) == card.suit)
        return () if card.joker else tuple(map(Who, seats))

    if given.joker:
        yield drawback(msg("It gives up the joker, which counts for any suit"))
    if who := collectors(given):
        words = msg("It offers {card} to {who}, collecting that suit", card=given, who=who)
        yield drawback(words, total_of(BIT[given], round.ace))
    if who := collectors(taken):
        words = msg("It keeps {card} from {who}, collecting that suit", card=taken, who=who)
        yield merit(words, total_of(BIT[taken], round.ace))
