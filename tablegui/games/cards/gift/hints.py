"""A move's name in Gift, and what there is to say for and against it."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moves import Move
from tablegui.games.cards.gift.rules import FLIP, KEEP, PLAY, Gift


def move_name(round: Gift, seat: int, move: Move) -> Message:
    names = {FLIP: cmsg("turn a card", "Flip"), PLAY: msg("To the middle"), KEEP: msg("Keep it")}
    return names.get(move) or msg("Give it to {who}", who=Who(move.number))


def facts(round: Gift, seat: int, move: Move) -> Iterator[Fact]:
    if move == FLIP:
        return
    card = round.flipped.top
    if round.sheds(move) and not round.held(seat):
        yield merit(msg("It is your last card, so this wins the hand"))
    if move == PLAY:
        yield merit(msg("{card} is the next card that its suit needs in the middle", card=card))
    if move == KEEP:
        if any(map(round.suits, round.others(seat))):
            yield drawback(msg("You keep {card}, which could be given away", card=card))
        else:
            yield merit(msg("{card} fits neither the middle nor anybody's pile", card=card))
    if move.verb == "give":
        yield _of_a_gift(round, move.number)


def _of_a_gift(round: Gift, receiver: int) -> Fact:
    if not round.suits(receiver):
        return drawback(msg("That is a wrong gift, and costs your next flip"))
    words = nmsg(
        "It is one rank from {top}, and sets back {who}, with {n} card left",
        "It is one rank from {top}, and sets back {who}, with {n} cards left",
        round.held(receiver),
        top=round.face_up[receiver].top,
        who=Who(receiver),
    )
    return merit(words, 1 / round.held(receiver))
