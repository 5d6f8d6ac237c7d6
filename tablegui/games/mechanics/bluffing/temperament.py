"""How much more a bold player lies and challenges, and how much less a careful one does."""

from random import Random

from tablegui.core.moves import PASS, Move
from tablegui.games.mechanics.bluffing.doubt import Doubt
from tablegui.games.mechanics.bluffing.plays import honest_play, small_lie, spare_first
from tablegui.games.mechanics.bluffing.rules import CHALLENGE, Bluffing

# The chance of a lie on which the bold act, and the chance that even the careful can't let go.
_HUNCH, _PLAIN_LIE = 0.25, 0.97
# How often the very boldest follow a hunch or stretch the truth, and the most careful hold back.
_FOLLOWS_A_HUNCH, _STRETCHES, _HOLDS_BACK = 0.6, 0.7, 0.85


def tempered(round: Bluffing, seat: int, move: Move, boldness: float, rng: Random) -> Move:
    # Nobody's temperament lets a hand be won, or turns down the chance to win it.
    if round.going_out or move.verb == "discard" or len(move.cards) == len(round.hands[seat]):
        return move
    if boldness > 0:
        return _bolder(round, seat, move, boldness, rng)
    return _safer(round, seat, move, rng) if rng.random() < -boldness * _HOLDS_BACK else move


def _bolder(round: Bluffing, seat: int, move: Move, boldness: float, rng: Random) -> Move:
    if move == CHALLENGE:
        return move
    suspicious = round.challengeable and rng.random() < boldness * _FOLLOWS_A_HUNCH
    if suspicious and Doubt(round, seat, keen=False).lie_chance > _HUNCH:
        return CHALLENGE
    stretches = not round.only_doubting and rng.random() < boldness * _STRETCHES
    return _stretched(round, seat, move) if stretches else move


def _stretched(round: Bluffing, seat: int, move: Move) -> Move:
    """The move with one false card more, unless that would claim more than the pack holds."""
    number = round.claimed(move)
    spare = [card for card in spare_first(round, seat, number) if card not in move.cards]
    believable = round.claimed_so_far(number) + len(move.cards) < round.most_true
    if len(spare) < 2 or len(move.cards) == round.most_cards or not believable:
        return move
    return round.play_of([*move.cards, spare[0]], number)


def _safer(round: Bluffing, seat: int, move: Move, rng: Random) -> Move:
    if move == CHALLENGE:
        risky = Doubt(round, seat, keen=False).lie_chance < _PLAIN_LIE
    else:
        risky = round.lies(move)
    if not risky:
        return move
    if round.only_doubting:
        return PASS
    return honest_play(round, seat, rng) or (PASS if round.open_claim else small_lie(round, seat))
