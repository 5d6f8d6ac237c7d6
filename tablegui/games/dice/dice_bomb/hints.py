"""A count's name, what it risks, and what it leaves to the next player."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moves import PASS, Move
from tablegui.games.dice.dice_bomb.ending import gets_clear
from tablegui.games.dice.dice_bomb.odds import risk
from tablegui.games.dice.dice_bomb.rules import COUNTS, ESCAPES, REVERSE, DiceBomb
from tablegui.games.mechanics.dice import SHAKE, THROW, percent


def move_name(round: DiceBomb, seat: int, move: Move) -> Message:
    if move == THROW:
        return SHAKE
    if move == REVERSE:
        return cmsg("dice bomb", "Reverse")
    if move == PASS:
        return cmsg("dice bomb", "Pass")
    return msg("Say {numbers}", numbers=tuple(round.fuse.numbers(move)))


def facts(round: DiceBomb, seat: int, move: Move) -> Iterator[Fact]:
    if gets_clear(round.fuse, move, round.possible_bombs(seat)):
        yield merit(msg("Whatever the others do now, you can keep clear of the bomb"))
    if seat == round.dealer:
        yield from _knowing(round, move)
    elif move in ESCAPES:
        yield from _escaping(round, move)
    else:
        yield from _guessing(round, move)


def _knowing(round: DiceBomb, move: Move) -> Iterator[Fact]:
    following = round.fuse.after(move)
    safe, who = round.bomb - following.next, Who(following.turn)
    if safe < 0:
        yield drawback(msg("This says {bomb}, which is the bomb", bomb=round.bomb))
        return
    if not safe:
        yield merit(msg("It leaves the bomb itself to {who}", who=who))
    if not safe and following.turn in following.escapes:
        yield drawback(msg("{who} could reverse the bomb straight back to you", who=who))
    if 0 < safe < round.players - 1:
        yield merit(
            nmsg(
                "Only {n} safe number is left, too few for the count to come round to you",
                "Only {n} safe numbers are left, too few for the count to come round to you",
                safe,
            )
        )
    if safe % round.players == round.players - 1:
        yield drawback(msg("If everyone says one number from here, the bomb falls to you"))
    if move != COUNTS[-1]:
        yield drawback(msg("Stopping short warns the others that the bomb may be next"))


def _warned(round: DiceBomb) -> bool:
    """Whether the dealer could have said the number now due, and chose not to."""
    fuse, move = next(each for each in reversed(round.history) if each[1] in COUNTS)
    return fuse.turn == round.dealer and move != COUNTS[-1]


def _escaping(round: DiceBomb, move: Move) -> Iterator[Fact]:
    fuse, following = round.fuse, round.fuse.after(move)
    if _warned(round):
        words = msg(
            "It dodges {number}, just where the dealer, who knows the sum, chose to stop",
            number=fuse.next,
        )
        yield merit(words)
    chance = percent(risk(fuse, COUNTS[0]))
    yield merit(
        msg(
            "It leaves {number} to someone else; the dice make it the bomb {chance} of the time",
            number=fuse.next,
            chance=chance,
        )
    )
    if following.turn not in following.escapes:
        words = msg(
            "It hands {number} to {who}, who can neither reverse nor pass",
            number=fuse.next,
            who=Who(following.turn),
        )
        yield merit(words)
    yield drawback(msg("It uses up your one reverse or pass"))


def _guessing(round: DiceBomb, move: Move) -> Iterator[Fact]:
    fuse, following = round.fuse, round.fuse.after(move)
    chance = risk(fuse, move)
    words = msg("By the dice, it sets off the bomb {chance} of the time", chance=percent(chance))
    yield drawback(words, chance)
    if following.next <= fuse.highest:
        chance = risk(following, COUNTS[0])
        words = msg(
            "It leaves {who} to face {number}, which the dice make the bomb {chance} of the time",
            who=Who(following.turn),
            number=following.next,
            chance=percent(chance),
        )
        yield merit(words, chance)
