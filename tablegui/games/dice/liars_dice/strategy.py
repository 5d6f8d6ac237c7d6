"""How the three levels play Liar's Dice, and why a move is good."""

from random import Random

from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move
from tablegui.core.pieces import FACES
from tablegui.core.strategy import Strategy
from tablegui.games.dice.common import THROW, percent
from tablegui.games.dice.liars_dice.odds import held, plain_chance
from tablegui.games.dice.liars_dice.rules import CHALLENGE, Bid, LiarsDice, raises


def _normal(round: LiarsDice, seat: int, rng: Random) -> Move:
    if round.cups.waiting:
        return THROW
    bids = raises(round.bid, round.total)[: len(FACES)]
    if not bids:
        return CHALLENGE
    best = max(bids, key=lambda bid: plain_chance(round, seat, bid))
    if round.bid and 1 - plain_chance(round, seat, round.bid) > plain_chance(round, seat, best):
        return CHALLENGE
    return best.move


def _sensible(round: LiarsDice, seat: int) -> list[Move]:
    return list(round.legal(seat)[: len(FACES) + 1])


def _reason(round: LiarsDice, seat: int, move: Move) -> Message:
    bid = round.claims[-1].bid if move == CHALLENGE else Bid.of(move)
    own = held(round, seat, bid)
    unseen = round.total - round.counts[seat]
    if own >= bid.number:
        return msg("Your own dice already make {bid}", bid=bid.name)
    return msg(
        "You hold {own}, so it needs {needed} of the other {unseen} dice: {chance} by the odds",
        own=own,
        needed=bid.number - own,
        unseen=unseen,
        chance=percent(plain_chance(round, seat, bid)),
    )


STRATEGY = Strategy(_normal, reason=_reason, sensible=_sensible)
