"""Opponents for the bluffing games: they count the rank, and learn who lies and who doubts."""

from collections import Counter
from random import Random

from tablegui.core.messages import Message, Who, msg, nmsg
from tablegui.core.moves import PASS, Move
from tablegui.core.strategy import Effort, Rated, Strategy
from tablegui.games.mechanics.bluffing.claims import COPIES, label
from tablegui.games.mechanics.bluffing.doubt import challenge_rate, copies_known, lie_chance
from tablegui.games.mechanics.bluffing.outlook import Outlook
from tablegui.games.mechanics.bluffing.plays import (
    claimed_so_far,
    honest_play,
    of_rank,
    small_lie,
    spare_first,
)
from tablegui.games.mechanics.bluffing.rules import CHALLENGE, Bluffing
from tablegui.games.mechanics.bluffing.temperament import tempered

# How sure `normal` wants to be of a lie: at least, more for each card at stake, and at most.
_SURE, _SURE_PER_CARD, _SURE_AT_MOST = 0.75, 0.01, 0.85
# And more again if it has true cards to play instead, though never beyond certainty.
_SURER_WITH_THE_RANK, _CERTAIN = 0.15, 0.99
_SURE_OF_LAST_CARDS = 0.15
# How often it lies for want of the rank, pads true cards, and leads spare cards in place of true.
_LIES, _PADS, _FALSE_LEADS = 0.8, 0.4, 0.5
_LONGEST_FALSE_LEAD = 2
# A lie that takes the count of the rank past this is too easily seen through.
_BELIEVABLE = COPIES - 1
_CASUAL_DOUBT, _CASUAL_DOUBT_OF_LAST_CARDS, _CASUAL_LIES = 0.08, 0.7, 0.3
# Moves this close in value are mixed, so that `hard` can't be read.
_NOISE = 0.004


def _easy(round: Bluffing, seat: int, rng: Random) -> Move:
    """Challenges on a whim or on the evidence of its own hand, and lies now and then."""
    if claim := round.open_claim:
        own = sum(card.number == claim.number for card in round.hands[seat])
        doubt = _CASUAL_DOUBT_OF_LAST_CARDS if round.going_out else _CASUAL_DOUBT
        if own + claimed_so_far(round, claim.number) > COPIES or rng.random() < doubt:
            return CHALLENGE
        if round.going_out:
            return PASS
    if move := next(iter(round.free_moves(seat)), None) or honest_play(round, seat, rng):
        return move
    return small_lie(round, seat) if not claim or rng.random() < _CASUAL_LIES else PASS


def _normal(round: Bluffing, seat: int, rng: Random) -> Move:
    if round.going_out:
        doubtful = lie_chance(round, seat, remembers=False) > _SURE_OF_LAST_CARDS
        return CHALLENGE if doubtful else PASS
    if free := round.free_moves(seat):
        return free[0]
    hand = round.hands[seat]
    honest = honest_play(round, seat, rng)
    if honest and len(honest.cards) == len(hand):
        return honest
    if round.open_claim and _doubts(round, seat, bool(honest), rng):
        return CHALLENGE
    nerve = 1 - challenge_rate(round.habits[round.after(seat)])
    if honest:
        return _embroidered(round, seat, honest, nerve, rng)
    believable = claimed_so_far(round, round.number) < _BELIEVABLE and len(hand) > 1
    if not round.open_claim or (believable and rng.random() < _LIES * nerve):
        return small_lie(round, seat)
    return PASS


def _doubts(round: Bluffing, seat: int, holds_the_rank: bool, rng: Random) -> bool:
    needed = min(_SURE + _SURE_PER_CARD * round.at_stake, _SURE_AT_MOST)
    needed += _SURER_WITH_THE_RANK * holds_the_rank
    needed *= rng.uniform(0.85, 1.15)
    return lie_chance(round, seat, remembers=False) > min(needed, _CERTAIN)


def _embroidered(round: Bluffing, seat: int, honest: Move, nerve: float, rng: Random) -> Move:
    """The true play, or a lie that is hard to disprove because the seat itself holds the rank."""
    number, count = round.claimed(honest), len(honest.cards)
    spare = spare_first(round, seat, number)
    if spare and not round.number and rng.random() < _FALSE_LEADS * nerve:
        return round.play_of(spare[: min(count, _LONGEST_FALSE_LEAD)], number)
    room = count < round.most_cards and len(spare) > 1
    believable = claimed_so_far(round, number) + count < _BELIEVABLE
    if room and believable and rng.random() < _PADS * nerve:
        return round.play_of([*honest.cards, spare[0]], number)
    return honest


def _sensible(round: Bluffing, seat: int) -> list[Move]:
    moves = [PASS, CHALLENGE] if round.open_claim else []
    if round.going_out:
        return moves
    held = Counter(card.number for card in round.hands[seat])
    plays = []
    for number in [round.number] if round.number else [each for each, _ in held.most_common()]:
        true, spare = of_rank(round, seat, number), spare_first(round, seat, number)
        for size in range(1, round.most_cards + 1):
            if size >= len(true):
                plays.append(round.play_of((true + spare)[:size], number))
            if spare:
                plays.append(round.play_of(spare[:size], number))
    return list(dict.fromkeys([*round.free_moves(seat), *moves, *plays]))


def _hard(round: Bluffing, seat: int, effort: Effort) -> list[Rated]:
    outlook = Outlook(round, seat)
    free = [] if round.going_out else round.free_moves(seat)
    rated = [Rated(move, outlook.value(move), _NOISE) for move in _sensible(round, seat)]
    rated.sort(key=lambda each: effort.rng.uniform(0, _NOISE) - each.value)
    # A free move leaves every other still to be made.
    best = max(each.value for each in rated)
    return [Rated(move, best) for move in free] + [each for each in rated if each.move not in free]


def _reason(round: Bluffing, seat: int, move: Move) -> Message:
    if move in (PASS, CHALLENGE):
        return _reason_to_doubt(round, seat, move)
    if move.verb != "play":
        return msg("Sheds four cards without using your turn")
    number, count = round.claimed(move), len(move.cards)
    if all(card.number == number for card in move.cards):
        if count == len(round.hands[seat]):
            return msg("Your last cards are true, so no challenge can stop you")
        return msg("It is the truth, so whoever challenges it takes the pile")
    following = round.after(seat)
    habit = round.habits[following]
    if not habit.openings:
        return msg("A bluff: if it is caught, you gain {count} from the pile", count=round.at_stake)
    return msg(
        "A bluff. {who}, who is next, challenged on {times} of {turns} turns",
        who=Who(following),
        times=habit.challenges,
        turns=habit.openings,
    )


def _reason_to_doubt(round: Bluffing, seat: int, move: Move) -> Message:
    claim = round.open_claim
    assert claim
    known = copies_known(round, seat, claim.number)
    if move == CHALLENGE and known + claim.cards > COPIES:
        rank = label(claim.number)
        return msg(
            "You know where {count} of the {rank}s are, so it is a lie", count=known, rank=rank
        )
    chance = int(100 * lie_chance(round, seat) + 0.5)
    if move == CHALLENGE and round.going_out:
        return msg("Unchallenged, this wins the hand; about {chance}% it is a lie", chance=chance)
    if move == CHALLENGE:
        return nmsg(
            "About {chance}% it is a lie, with {n} card at stake",
            "About {chance}% it is a lie, with {n} cards at stake",
            round.at_stake,
            chance=chance,
        )
    return msg("Risks no cards; the claim is a lie about {chance}% of the time", chance=chance)


def _estimate(round: Bluffing, seat: int) -> float:
    return Outlook(round, seat).standing()


STRATEGY: Strategy[Bluffing] = Strategy(
    _normal,
    _easy,
    _hard,
    _reason,
    tempered=tempered,
    playouts=80,
    sensible=_sensible,
    estimate=_estimate,
    horizon=10,
)
