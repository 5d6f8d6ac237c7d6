"""How `easy` and `normal` play Liar's Dice, and how their temperaments show."""

from random import Random

from tablegui.core.moves import Move
from tablegui.core.strategy import Strategy
from tablegui.games.dice.liars_dice.bidding import Bid
from tablegui.games.dice.liars_dice.odds import Outlook, urge_to_challenge
from tablegui.games.dice.liars_dice.reckoner import BidReckoner, shaking_move
from tablegui.games.dice.liars_dice.rules import CHALLENGE, LiarsDice

# A player opens, or jumps, as high as keeps this chance of being right.
_SAFE = 0.8
_NORMAL_BLUFFS = 0.15
# A bluff must still have this chance of being true.
_PLAUSIBLE = 0.5
# `easy` challenges a bid whose chance is under a mark that it picks between these.
_EASY_DOUBT = (0.05, 0.8)
# How often it raises on any face that could be true, and not on the one it holds most of.
_EASY_WHIMS = 0.4
# The boldest player overbids on this share of turns, down to this chance of being right.
_BOLD_BLUFFS = 0.6
_BRAZEN = 0.35


def _pressed(outlook: Outlook, faces: tuple[int, ...], bid: Bid) -> Bid:
    """The bid, with its number raised for as long as it stays safe."""
    while outlook.plain_chance(faces, higher := bid._replace(number=bid.number + 1)) >= _SAFE:
        bid = higher
    return bid


def _bids_of(outlook: Outlook, number: int) -> list[Bid]:
    return [bid for bid in outlook.bidding.raises(outlook.last) if bid.number == number]


def _easy(round: LiarsDice, seat: int, rng: Random) -> Move:
    """Mostly bids on what it holds, pays no heed to who bid what, and challenges on a hunch."""
    if round.shaking:
        return shaking_move(round, seat)
    outlook, faces = Outlook.of(round, seat), round.cups.faces(seat)
    # It changes between plain and zhai only for a likely bid.
    zhai = round.bid is not None and round.bid.zhai
    bids = [
        bid
        for bid in outlook.lowest_raises()
        if bid.zhai == zhai or outlook.plain_chance(faces, bid) >= _PLAUSIBLE
    ]
    if round.bid and outlook.plain_chance(faces, round.bid) < rng.uniform(*_EASY_DOUBT):
        return CHALLENGE
    possible = [bid for bid in bids if outlook.plain_chance(faces, bid)]
    if not possible:
        return CHALLENGE
    if round.bid and rng.random() < _EASY_WHIMS:
        return rng.choice(possible).move
    favourite = max(possible, key=lambda bid: (outlook.held(faces, bid), -bid.number))
    return (favourite if round.bid else _pressed(outlook, faces, favourite)).move


def _normal(round: LiarsDice, seat: int, rng: Random) -> Move:
    """Challenges or raises, whichever is likelier to be right, and bluffs now and then."""
    if round.shaking:
        return shaking_move(round, seat)
    outlook, faces = Outlook.of(round, seat), round.cups.faces(seat)
    chances = {bid: outlook.felt_chance(faces, bid) for bid in outlook.lowest_raises()}
    standing = outlook.felt_chance(faces, round.bid) if round.bid else 1.0
    if not chances or (standing < 1 and urge_to_challenge(standing, max(chances.values())) > 0):
        return CHALLENGE
    best = max(chances, key=lambda bid: (chances[bid], outlook.held(faces, bid), rng.random()))
    best = _pressed(outlook, faces, best)
    if rng.random() < _NORMAL_BLUFFS:
        near = _bids_of(outlook, best.number)
        bluffs = [bid for bid in near if outlook.plain_chance(faces, bid) >= _PLAUSIBLE]
        return rng.choice(bluffs or [best]).move
    return best.move


def _tempered(round: LiarsDice, seat: int, move: Move, boldness: float, rng: Random) -> Move:
    """The bold bid a die more, on any face. The careful make the likeliest bid, and no higher."""
    if move.verb != "bid":
        return move
    outlook, faces = Outlook.of(round, seat), round.cups.faces(seat)
    if rng.random() < -boldness:
        return _likeliest(outlook, faces, Bid.of(move)).move
    if rng.random() < boldness * _BOLD_BLUFFS:
        higher = _bids_of(outlook, Bid.of(move).number + 1)
        bluffs = [bid.move for bid in higher if outlook.plain_chance(faces, bid) >= _BRAZEN]
        return rng.choice(bluffs or [move])
    return move


def _likeliest(outlook: Outlook, faces: tuple[int, ...], meant: Bid) -> Bid:
    """An opening stays near what was meant, since nobody opens on a single die."""
    if outlook.last:
        bids = outlook.lowest_raises()
    else:
        bids = _bids_of(outlook, max(outlook.bidding.opening, meant.number - 1))
    return max(bids, key=lambda bid: (outlook.plain_chance(faces, bid), outlook.held(faces, bid)))


STRATEGY = Strategy(_normal, _easy, search=BidReckoner, tempered=_tempered)
