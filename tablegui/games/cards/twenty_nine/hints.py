"""A move's name in Twenty-Nine, and what there is to say for and against it."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, Who, msg, nmsg
from tablegui.core.move_names import plain_name
from tablegui.core.moves import PASS, Move
from tablegui.core.pieces import TEN
from tablegui.games.cards.twenty_nine.position import GOAL, value
from tablegui.games.cards.twenty_nine.rules import PASS_WORD, TwentyNine

# From this value up, a card is often too big to be played.
_HIGH = 7


def move_name(round: TwentyNine, seat: int, move: Move) -> Message:
    return PASS_WORD if move == PASS else plain_name(round, seat, move)


def facts(round: TwentyNine, seat: int, move: Move) -> Iterator[Fact]:
    if move == PASS:
        return
    played = value(move.card)
    gap = GOAL - round.count - played
    rest = [value(card) for card in round.hands[seat] if card != move.card]
    if not gap:
        yield merit(msg("It makes exactly 29, and wins the trick"))
    if gap > TEN:
        yield merit(msg("It leaves more to go than any one card can make"))
    if 0 < gap <= TEN:
        yield from _of_the_gap(round, seat, gap, gap in rest)
    if spare := rest.count(played):
        yield merit(msg("You still hold another card that counts {value}", value=played), spare)
    if played >= _HIGH:
        yield merit(msg("It gets rid of a high card, which is hard to fit in later"), played)
    if gap and not spare and played < _HIGH:
        words = msg("It is your last card that counts {value}, and 29 may need one", value=played)
        yield drawback(words, _HIGH - played)


def _of_the_gap(round: TwentyNine, seat: int, gap: int, holds_one: bool) -> Iterator[Fact]:
    outstanding = sum(value(card) == gap for card in round.unseen(seat))
    if not outstanding:
        yield merit(msg("It leaves {gap} to go, and nobody else has a card of that value", gap=gap))
    if outstanding:
        words = nmsg(
            "It leaves {gap} to go, and {n} card of that value is in other hands",
            "It leaves {gap} to go, and {n} cards of that value are in other hands",
            outstanding,
            gap=gap,
        )
        yield drawback(words, outstanding)
    following = next((other for other in round.others(seat) if round.hands[other]), None)
    if outstanding and following is not None and gap in round.missed[following]:
        who = Who(following)
        yield merit(msg("{who} needed {gap} for 29 before, and didn't play one", who=who, gap=gap))
    if holds_one:
        yield merit(msg("If the count comes back to you as it is, you make 29"))
