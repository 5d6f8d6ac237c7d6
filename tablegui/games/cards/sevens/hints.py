"""A move's name in Sevens, and what there is to say for and against it."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, cmsg, msg, nmsg
from tablegui.core.move_names import plain_name
from tablegui.core.moves import Move
from tablegui.core.pieces import DECK, Card
from tablegui.games.cards.sevens.bits import BIT, bits_of, reach, road_to
from tablegui.games.cards.sevens.rules import Sevens


def move_name(round: Sevens, seat: int, move: Move) -> Message:
    if move.verb == "discard":
        return cmsg("move", "Put {card} face down", card=move.card)
    return plain_name(round, seat, move)


def _points(cards: list[Card]) -> int:
    return sum(card.number for card in cards)


def facts(round: Sevens, seat: int, move: Move) -> Iterator[Fact]:
    card, hand = move.card, round.hands[seat]
    alive = reach(0, bits_of(DECK) & ~round.lost_cards(seat))
    waiting = [each for each in DECK if road_to(each) & BIT[card] and BIT[each] & alive]
    own = [each for each in waiting if each in hand]
    theirs = [each for each in waiting if each not in hand]
    if move.verb == "play":
        yield from _of_play(round, seat, card, own, theirs)
    else:
        yield from _of_discard(card, bool(BIT[card] & alive), own, theirs)


def _of_play(
    round: Sevens, seat: int, card: Card, own: list[Card], theirs: list[Card]
) -> Iterator[Fact]:
    within_reach = reach(bits_of(round.layout), bits_of(round.hands[seat]))
    if stuck := [each for each in own if not BIT[each] & within_reach]:
        words = msg("Your {cards} can only come down if this row grows", cards=tuple(stuck))
        yield merit(words, _points(stuck))
    if freed := [each for each in theirs if abs(each.number - card.number) == 1]:
        words = msg("It makes room for {cards}, which you don't hold", cards=tuple(freed))
        yield drawback(words, _points(theirs))
    else:
        yield merit(msg("It makes room for nobody else's card"))


def _of_discard(card: Card, alive: bool, own: list[Card], theirs: list[Card]) -> Iterator[Fact]:
    if not alive:
        yield merit(msg("A face-down card has cut it off, so it is lost anyway"))
    if own:
        yield drawback(msg("It cuts off your own {cards}", cards=tuple(own)), _points(own))
    if theirs:
        words = nmsg(
            "It shuts out {n} card that isn't yours",
            "It shuts out {n} cards that aren't yours",
            len(theirs),
        )
        yield merit(words, len(theirs))
    if alive:
        yield drawback(nmsg("It costs {n} point", "It costs {n} points", card.number), card.number)
