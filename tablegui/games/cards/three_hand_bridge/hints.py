"""A joker that is led at no trumps names a suit. Other cards are as in any trick for a prize."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, merit
from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.move_names import plain_name
from tablegui.core.moves import Move
from tablegui.core.pieces import BIG_JOKER, LITTLE_JOKER
from tablegui.games.cards.three_hand_bridge.rules import SUIT_WORDS, ThreeHandBridge
from tablegui.games.mechanics.tricks import prize_hints


def move_name(round: ThreeHandBridge, seat: int, move: Move) -> Message:
    if move.words:
        suit = SUIT_WORDS[move.words[0]]
        return cmsg("move", "Play {card} and ask for {suit}", card=move.card, suit=suit)
    return plain_name(round, seat, move)


def facts(round: ThreeHandBridge, seat: int, move: Move) -> Iterator[Fact]:
    if move.words and move.card == BIG_JOKER and LITTLE_JOKER in round.still_out(seat):
        yield merit(msg("It calls out the little joker, if anyone holds it"))
    yield from prize_hints.facts(round, seat, move)
    if move.words and (held := len(round.holding(seat, suit := SUIT_WORDS[move.words[0]]))):
        yield merit(
            msg("It draws the others' {suit}, of which you hold {held}", suit=suit, held=held), held
        )
