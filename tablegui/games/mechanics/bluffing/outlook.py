"""Weighs each move of a bluffing game by the hands that it may leave."""

from collections.abc import Sequence
from math import comb, exp
from typing import NamedTuple

from tablegui.core.moves import PASS, Move
from tablegui.core.pieces import DECK, Card
from tablegui.games.mechanics.bluffing.claims import COPIES, NUMBERS
from tablegui.games.mechanics.bluffing.doubt import challenge_rate, copies_known, lie_chance
from tablegui.games.mechanics.bluffing.rules import CHALLENGE, Bluffing


class Weights(NamedTuple):
    # How much a hand's burden is its different ranks, rather than its cards.
    by_ranks: float
    # The burden that having the lead takes off.
    lead: float
    # The gaps that make one seat about three times as likely to win, and to lose.
    win_spread: float
    loss_spread: float
    # How far a player's usual doubt carries over to a modest claim.
    doubt: float
    # The share of the estimated odds of a lie that is trusted, until the last cards.
    suspicion: float


SETS = Weights(by_ranks=0.7, lead=0.8, win_spread=2.0, loss_spread=5.0, doubt=0.2, suspicion=1.0)
SINGLES = Weights(
    by_ranks=0.0, lead=0.2, win_spread=6.0, loss_spread=10.0, doubt=0.8, suspicion=0.35
)

_LAST_CARDS_CHALLENGED = 0.9
# The cost of letting a liar go out: a table that allows it is beaten by lying every time.
_PUSHOVER = 1.0
# The chance that a player neither challenges nor covers the claim with a play.
_LEFT_OPEN = 0.5
_OVER_FOUR_DOUBT = 0.5


def _usual_ranks(cards: int) -> float:
    return len(NUMBERS) * (1 - (1 - cards / len(DECK)) ** COPIES)


class Outlook:
    """Values are a seat's chance of going out first, less its chance of holding most."""

    def __init__(self, round: Bluffing, seat: int) -> None:
        self.round = round
        self.seat = seat
        self.weights = SETS if round.most_cards > 1 else SINGLES
        lie = lie_chance(round, seat) if round.open_claim else 0.0
        trusted = lie if round.going_out else lie * self.weights.suspicion
        self.lie = trusted / (trusted + 1 - lie)

    def value(self, move: Move) -> float:
        if move in (CHALLENGE, PASS):
            return self._challenged_by(self.seat) if move == CHALLENGE else self._passing()
        if move.verb != "play":
            return self.standing(move.cards, leader=self.seat)
        number = self.round.claimed(move)
        honest = all(card.number == number for card in move.cards)
        risk = self._risk(number, len(move.cards))
        doubter = self.round.after(self.seat)
        stake = self.round.at_stake + len(move.cards)
        if honest:
            challenged = self.standing(move.cards, doubter, stake, self.seat)
        else:
            challenged = self.standing((), self.seat, self.round.at_stake, doubter)
        return risk * challenged + (1 - risk) * self.standing(move.cards)

    def _challenged_by(self, doubter: int) -> float:
        assert self.round.open_claim
        accused, stake = self.round.open_claim.seat, self.round.at_stake
        right = self.standing((), accused, stake, doubter)
        wrong = self.standing((), doubter, stake, accused)
        return self.lie * right + (1 - self.lie) * wrong

    def _passing(self) -> float:
        round = self.round
        assert round.open_claim
        following = round.after(self.seat)
        if following == round.open_claim.seat:
            pushover = _PUSHOVER * self.lie if round.going_out else 0.0
            return self.standing(leader=following) - pushover
        rate = (
            _LAST_CARDS_CHALLENGED if round.going_out else challenge_rate(round.habits[following])
        )
        return rate * self._challenged_by(following) + (1 - rate) * self.standing()

    def _risk(self, number: int, count: int) -> float:
        """The chance that somebody challenges this claim."""
        round = self.round
        if count == len(round.hands[self.seat]):
            return _LAST_CARDS_CHALLENGED
        total = count + sum(claim.cards for claim in round.claims if claim.number == number)
        missing = COPIES - copies_known(round, self.seat, number)
        unseen = len(DECK) - len(round.hands[self.seat])
        risk, still_open = 0.0, 1.0
        for other in round.others(self.seat):
            usual = challenge_rate(round.habits[other])
            usual *= self.weights.doubt + (1 - self.weights.doubt) * usual
            size = len(round.hands[other])
            sure = _holds_at_least(COPIES + 1 - total, missing, size, unseen)
            doubt = 1 - (1 - usual) * (1 - sure * _OVER_FOUR_DOUBT)
            risk += still_open * doubt
            still_open *= (1 - doubt) * _LEFT_OPEN
        return risk

    def standing(
        self,
        shed: Sequence[Card] = (),
        taker: int | None = None,
        taken: int = 0,
        leader: int | None = None,
    ) -> float:
        """The value once the seat has shed some cards, and `taker` has taken so many."""
        seat, weights = self.seat, self.weights
        kept = [card for card in self.round.hands[seat] if card not in shed]
        held = [len(hand) for hand in self.round.hands]
        held[seat] = len(kept)
        if taker is not None:
            held[taker] += taken
        if 0 in held:
            return 1.0 if not held[seat] else -float(held[seat] == max(held))
        ranks = [_usual_ranks(count) for count in held]
        ranks[seat] += len({card.number for card in kept}) - _usual_ranks(len(kept))
        burdens = [
            count + weights.by_ranks * (different - count) - weights.lead * (each == leader)
            for each, (count, different) in enumerate(zip(held, ranks, strict=True))
        ]
        winning = [exp(-burden / weights.win_spread) for burden in burdens]
        losing = [exp(count / weights.loss_spread) for count in held]
        return winning[seat] / sum(winning) - losing[seat] / sum(losing)


def _holds_at_least(wanted: int, copies: int, size: int, unseen: int) -> float:
    """The chance that a hand of `size`, drawn from the unseen cards, has so many of the copies."""
    counts = range(max(0, wanted), min(copies, size) + 1)
    ways = sum(comb(copies, n) * comb(max(0, unseen - copies), size - n) for n in counts)
    return ways / comb(unseen, size)
