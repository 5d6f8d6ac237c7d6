"""How likely a claim is to be a lie, and how the others are likely to answer one."""

from functools import cached_property
from math import exp, log
from typing import NamedTuple

from tablegui.games.mechanics.bluffing.claims import NUMBERS, Claim, Habit
from tablegui.games.mechanics.bluffing.rules import Bluffing
from tablegui.games.mechanics.bluffing.weights import Features, Weights, weigh, weights_for
from tablegui.games.mechanics.bluffing.whereabouts import Whereabouts, known_cards

# Keeps the odds of what is all but certain finite.
_SLACK = 0.005
# What is usual among players counts as much as so many of one player's own leads.
_LEADS_PRESUMED = 2
# The share of the odds of a lie that a trusting player feels.
_TRUSTING = 0.4


class Offer(NamedTuple):
    """A play, made or only thought of, as the table would see it."""

    claim: Claim
    led: bool
    # Its player has claimed the rank on this pile before.
    again: bool
    # Its player's cards afterwards, the whole pile, and all that is claimed of the rank there.
    left: int
    stake: int
    total: int


class Answers(NamedTuple):
    """The chance of each."""

    challenge: float
    play: float
    let_go: float

    def when_asked(self) -> "Answers":
        """Where the only question is whether to challenge."""
        return Answers(self.challenge, 0, 1 - self.challenge)

    def in_turn(self) -> "Answers":
        """Where the time for a challenge has gone."""
        play = self.play and self.play / (self.play + self.let_go)
        return Answers(0, play, 1 - play)


def _exposure(habit: Habit) -> float:
    return log((habit.caught + habit.overclaims + 1) / (habit.cleared + 1))


def _eagerness(habit: Habit) -> float:
    return log((habit.plays + 1) / (habit.passes + 1))


def _false_leads(habit: Habit) -> float:
    return log((habit.false_leads + 0.5) / (habit.true_leads + 0.5))


def _suspicion(habit: Habit) -> float:
    return log((habit.challenges + 0.5) / (habit.openings + 2))


class Doubt:
    """One seat's reading of the table. Unless `keen`, it is trusting and forgets earlier piles."""

    def __init__(
        self, round: Bluffing, seat: int, keen: bool = True, weights: Weights | None = None
    ) -> None:
        self.round, self.seat = round, seat
        self.weights = weights or weights_for(round)
        self._keen = keen
        self._known = known_cards(round, seat)
        self._ranks: dict[tuple[int, bool], Whereabouts] = {}

    def rank(self, number: int, judging: bool = False) -> Whereabouts:
        if (number, judging) not in self._ranks:
            self._ranks[number, judging] = Whereabouts(
                self.round,
                self.seat,
                number,
                self._known,
                self.weights.places,
                self._keen,
                judging,
            )
        return self._ranks[number, judging]

    @cached_property
    def open_offer(self) -> Offer:
        round, claim = self.round, self.round.open_claim
        assert claim
        led, left = round.claims[0] is claim, len(round.hands[claim.seat])
        again = round.claimed_so_far(claim.number, by=claim.seat) > claim.cards
        return Offer(claim, led, again, left, round.at_stake, round.claimed_so_far(claim.number))

    def own_offer(self, number: int, cards: int) -> Offer:
        round = self.round
        claim = Claim(self.seat, number, cards, round.must_follow)
        left, total = len(round.hands[self.seat]) - cards, round.claimed_so_far(number) + cards
        again = bool(round.claimed_so_far(number, by=self.seat))
        return Offer(claim, not round.claims, again, left, round.at_stake + cards, total)

    @cached_property
    def lie_chance(self) -> float:
        """Of the open claim."""
        if self.round.disproved_by(self.seat):
            return 1
        odds = exp(weigh(self.weights.lies, self.signs_of_a_lie()))
        odds *= 1 if self._keen else _TRUSTING
        chance = odds / (1 + odds)
        if _kind(self.open_offer) != "led":
            return chance
        # Leading falsely is a habit that pays until it is met, so a player's record soon decides.
        habit = self.round.habits[self.open_offer.claim.seat]
        tests = _LEADS_PRESUMED + habit.false_leads + habit.true_leads
        return (_LEADS_PRESUMED * chance + habit.false_leads) / tests

    def signs_of_a_lie(self) -> Features:
        round, offer = self.round, self.open_offer
        claim, kind = offer.claim, _kind(offer)
        rank, habit = self.rank(claim.number, judging=True), round.habits[claim.seat]
        held, held_before = rank.holds(claim.seat, claim.cards), offer.left + claim.cards
        others = offer.total - round.claimed_so_far(claim.number, by=self.seat)
        signs: Features = {
            kind: 1,
            f"{kind}, cards": claim.cards - 1,
            f"{kind}, odds of lacking": log((1 - held + _SLACK) / (held + _SLACK)),
            "eagerness": _eagerness(habit) * (kind != "led"),
            "exposure": _exposure(habit),
            f"{kind}, too many": others > rank.missing,
            "picked them up": rank.said[claim.seat] >= claim.cards,
            "passed": rank.did.get(claim.seat) == "passed",
            "hand": log(held_before),
        }
        if kind == "led":
            signs["led, cards for its hand"] = (claim.cards - 1) * log(held_before / len(NUMBERS))
        return signs

    def answers(self, offer: Offer, lie: bool, other: int) -> Answers:
        signs = self.signs_of_answers(offer, lie, other)
        challenge, play = (exp(weigh(self.weights.answers, each)) for each in signs)
        play = play if offer.left else 0
        total = challenge + play + 1
        claim = offer.claim
        sure = lie * self._rank_of(claim).holds(other, self.round.most_true + 1 - claim.cards)
        unsure = (1 - sure) / total
        return Answers(sure + unsure * challenge, unsure * play, unsure)

    def signs_of_answers(self, offer: Offer, lie: bool, other: int) -> tuple[Features, Features]:
        """Those of a challenge and those of a play, by a seat that can't disprove the claim."""
        round, claim = self.round, offer.claim
        rank = self._rank_of(claim)
        speaks_last = round.after(other) == claim.seat
        if not offer.left:
            return {"last cards": 1, "last word": speaks_last}, {}
        theirs, claimers = round.habits[other], round.habits[claim.seat]
        challenge = {
            f"doubt {_kind(offer)}": 1,
            f"doubt {_kind(offer)}, cards": claim.cards - 1,
            "doubt, false leads": offer.led * _false_leads(claimers),
            "doubt, lie": lie,
            "doubt, too many": offer.total > round.most_true,
            "doubt, counts too many": rank.holds(other, round.most_true + 1 - offer.total),
            "doubt, suspicion": _suspicion(theirs),
            "doubt, exposure": _exposure(claimers),
            "doubt, eagerness": _eagerness(claimers),
            "doubt, stake": log(offer.stake),
            "doubt, left": log(offer.left),
            "doubt, speaks last": speaks_last,
            "doubt, picked them up": rank.said[claim.seat] >= claim.cards,
            "doubt, played or passed": claim.seat in rank.did,
        }
        called = round.following(claim.number)
        play = {
            "play": 1,
            "play, holds": (rank if called == claim.number else self.rank(called)).holds(other, 1),
            "play, eagerness": _eagerness(theirs),
            "play, total": offer.total,
            "play, stake": log(offer.stake),
        }
        return challenge, play

    def _rank_of(self, claim: Claim) -> Whereabouts:
        return self.rank(claim.number, judging=claim.seat != self.seat)


def _kind(offer: Offer) -> str:
    if not offer.left:
        return "last"
    if offer.claim.forced:
        return "forced"
    if offer.again:
        return "again"
    return "led" if offer.led else "added"
