"""A move's name in Ninety-Nine, and what there is to say for and against it."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, Who, cmsg, msg, signed
from tablegui.core.move_names import plain_name
from tablegui.core.moves import Move
from tablegui.core.pieces import KING
from tablegui.games.cards.ninety_nine.position import CEILING, REVERSE
from tablegui.games.cards.ninety_nine.rules import NinetyNine
from tablegui.games.cards.ninety_nine.strategy import NinetyNineKnowledge

# From this total up, some number cards no longer fit.
_TIGHT = 92
# From this total up, the next player's card may take it there.
_CLOSING_IN = _TIGHT - 11


def move_name(round: NinetyNine, seat: int, move: Move) -> Message:
    if move.words:
        return cmsg("move", "Play {card}, with {who} next", card=move.card, who=Who(move.number))
    if move.numbers:
        amount = signed(move.number)
        return cmsg("move", "Play {card} as {amount}", card=move.card, amount=amount)
    return plain_name(round, seat, move)


def facts(round: NinetyNine, seat: int, move: Move) -> Iterator[Fact]:
    total, knowledge = round.total_after(move), NinetyNineKnowledge(round, seat)
    if knowledge.surely_busts(move):
        yield merit(msg("No card that is still out fits on {total}", total=total))
    yield from _of_the_card(round, seat, move)
    yield from _of_the_total(round, seat, move)
    if knowledge.hurries(move):
        yield drawback(msg("It brings your own turn round sooner"))
    if move.card.rank == REVERSE and total == CEILING and len(round.playing) > 2:
        back = Who(knowledge.known.seating.next_seat[-round.direction][seat])
        yield merit(msg("It turns the play back, so {who} must find a special card", who=back))


def _of_the_card(round: NinetyNine, seat: int, move: Move) -> Iterator[Fact]:
    card, is_way_out = move.card, round.effects.is_way_out
    ways_out = sum(map(is_way_out, round.hands[seat]))
    if is_way_out(card) and ways_out == 1:
        yield drawback(msg("It spends your only card that can be played at 99"))
    if is_way_out(card) and ways_out > 1:
        yield drawback(msg("It spends a card that can be played even at 99"))
    if not is_way_out(card) and not move.numbers:
        (amount,) = round.effects.amounts(card)
        words = msg("It gets rid of a card that adds {amount}, while there is room", amount=amount)
        yield merit(words, amount)
    if not is_way_out(card) and move.numbers:
        yield merit(msg("It gets rid of an ace, which can't be played at 99"))
    if len(round.effects.amounts(card)) > 1 and is_way_out(card) and round.total < _TIGHT:
        yield merit(msg("At 99 this card could only bring the total down, and help the others"))


def _of_the_total(round: NinetyNine, seat: int, move: Move) -> Iterator[Fact]:
    effects, before, total = round.effects, round.total, round.total_after(move)
    rest = [card for card in round.hands[seat] if card != move.card]
    plain = tuple(card for card in rest if not effects.is_way_out(card))
    if total == CEILING and before < CEILING and plain:
        yield drawback(msg("It makes 99 while you still hold {cards}", cards=plain))
    if total == CEILING:
        yield merit(msg("At 99, the next player must have a special card"))
    if _TIGHT <= total < CEILING:
        words = msg("It leaves the next player only {room} to spare", room=CEILING - total)
        yield merit(words, total)
    blocked = (card for card in plain if not effects.totals(before, card))
    if freed := tuple(card for card in blocked if effects.totals(total, card)):
        words = msg(
            "It brings the total down to {total}, with room for {cards}", total=total, cards=freed
        )
        yield merit(words, before - total)
    if total < _TIGHT <= before:
        yield drawback(msg("It gives the next player room to be rid of a number card"))
    if len(plain) < len(rest) and max(before + 1, _CLOSING_IN) <= total < CEILING:
        words = msg("It drives the total up to {total}, and you have a card for 99", total=total)
        yield merit(words, total - before)
    if len(plain) == len(rest) and total < CEILING:
        words = msg("It holds the total to {total}, while you have nothing for 99", total=total)
        yield merit(words, CEILING - total)
    if any(card.rank == KING for card in rest):
        yield merit(msg("It keeps a king, to make 99 when that suits you"))
