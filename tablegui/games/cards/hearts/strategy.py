"""How the opponents pass and play in Hearts."""

from random import Random

from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move, make_set
from tablegui.core.pieces import QUEEN, SPADES, SUITS, Card
from tablegui.core.strategy import Strategy
from tablegui.games.cards.hearts.rules import CARDS_PASSED, Hearts
from tablegui.games.cards.hearts.search import PassKnowledge, knowledge
from tablegui.games.mechanics.penalties.casual import casual_play
from tablegui.games.mechanics.penalties.position import BLACK_QUEEN
from tablegui.games.mechanics.penalties.reasons import dodging_reason


def _normal(round: Hearts, seat: int, rng: Random) -> Move:
    return knowledge(round, seat).usual_move()


def _easy(round: Hearts, seat: int, rng: Random) -> Move:
    if round.passing:
        return make_set("give", rng.sample(round.hands[seat].pieces[-6:], CARDS_PASSED))
    return casual_play(round, round.legal(seat), rng)


def _reason(round: Hearts, seat: int, move: Move) -> Message:
    if not round.passing:
        return _moon_reason(round, seat, move.card) or dodging_reason(round, seat, move.card)
    passing = PassKnowledge(round, seat)
    for_the_moon = any(move.cards == each.cards for each in passing.sweeping_moves())
    if for_the_moon and move not in passing.usual_gifts():
        return msg("Keeps your winners, to try for the moon")
    for suit in SUITS:
        if (held := round.holding(seat, suit)) and set(held) <= set(move.cards):
            return msg("Empties your {suit}, so you won't have to follow it", suit=suit)
    if BLACK_QUEEN in move.cards:
        return msg("Hands the queen and her 13 points to someone else")
    if any(card.suit == SPADES and card.rank > QUEEN for card in move.cards):
        return msg("A spade above the queen could end up winning her")
    return msg("Without {card} you will win fewer tricks by accident", card=max(move.cards))


def _moon_reason(round: Hearts, seat: int, card: Card) -> Message | None:
    takers = [each for each, pile in enumerate(round.taken) if pile]
    if len(takers) != 1 or not round.would_head(card) or not round.scoring(round.trick):
        return None
    if takers == [seat]:
        return msg("You have every point so far, so the moon is still on")
    return msg("One player has every point so far: winning one stops the moon")


STRATEGY = Strategy(_normal, _easy, reason=_reason, search=knowledge)
