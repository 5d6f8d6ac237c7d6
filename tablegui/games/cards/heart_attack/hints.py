"""An answer's name in Heart Attack, and what there is to say for and against it."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, cmsg, msg, nmsg
from tablegui.core.moves import Move
from tablegui.games.cards.heart_attack.rules import FLIP, HeartAttack


def move_name(round: HeartAttack, seat: int, move: Move) -> Message:
    if move.numbers:
        return msg("Slap in {seconds} s", seconds=str(move.number / 1000))
    if move != FLIP:
        return msg("Hands off")
    return cmsg("turn a card", "Flip") if round.hands[seat] else cmsg("heart attack", "Count")


def facts(round: HeartAttack, seat: int, move: Move) -> Iterator[Fact]:
    if not round.answers.asked:
        return
    card, count, pile = round.pile.top, round.count, len(round.pile)
    slaps = round.slaps_in_time(move)
    if slaps and round.matched and round.to_the_last and not round.hands[seat]:
        yield merit(msg("It matches, and you have no cards: unless you are last, you are out"))
    if slaps and round.matched:
        yield merit(msg("{card} matches the count of {count}", card=card, count=count))
    if not slaps and not round.matched:
        yield merit(msg("{card} doesn't match the count of {count}", card=card, count=count))
    if slaps and not round.matched:
        yield drawback(nmsg("A wrong slap takes {n} card", "A wrong slap takes {n} cards", pile))
    if not slaps and round.matched:
        yield drawback(
            nmsg("The last hand down takes {n} card", "The last hand down takes {n} cards", pile)
        )
