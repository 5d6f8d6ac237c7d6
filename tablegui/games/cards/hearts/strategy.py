"""How the opponents pass and play in Hearts."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move, make, make_set
from tablegui.core.pieces import DECK, QUEEN, SPADES, SUITS, Card
from tablegui.core.strategy import Effort, Rated, Strategy, lead, race
from tablegui.games.cards.hearts.rules import (
    ALL_POINTS,
    BLACK_QUEEN,
    CARDS_PASSED,
    OPENING_CARD,
    QUEEN_POINTS,
    Hearts,
)
from tablegui.games.cards.tricks.card_sets import BIT, CARD_OF, set_of
from tablegui.games.cards.tricks.dodging import ALL_HEARTS, ALL_SPADES, NOBODY_YET, Dodging
from tablegui.games.cards.tricks.dodging_play import SWEEP, by_better_plan, casual_play, rate_plays
from tablegui.games.cards.tricks.reasons import dodging_reason

HAND_SIZE = 13
_PACK = set_of(DECK)
_OPENING, _QUEEN = BIT[OPENING_CARD], BIT[BLACK_QUEEN]
# With so many spades, the high ones are safer kept than passed.
_SPADES_THAT_GUARD = 5
_RISKY_CARDS = 5
_PASSES_SEARCHED = 2400


class HeartsPlayout(Dodging):
    sweep = ALL_HEARTS | _QUEEN
    alarm = 9

    def __init__(self, round: Hearts) -> None:
        super().__init__(round)
        self.must_break = round.rules.flag("break_hearts")
        self.moon_adds = round.rules["moon"] == "others"
        self.restricted = True

    def restrict(self, legal: int) -> int:
        if self.tricks_left == HAND_SIZE:
            return legal & _OPENING or legal & ~self.sweep or legal
        self.restricted = self.must_break and self.unplayed & ALL_HEARTS == ALL_HEARTS
        return legal & ~ALL_HEARTS or legal if self.restricted and not self.led else legal

    def scores(self) -> list[int]:
        points = [
            (taken & ALL_HEARTS).bit_count() + (QUEEN_POINTS if taken & _QUEEN else 0)
            for taken in self.taken
        ]
        if ALL_POINTS not in points:
            return [-each for each in points]
        return [each - ALL_POINTS for each in points] if self.moon_adds else points

    def riskiest(self, hand: int, how_many: int) -> list[int]:
        guarded = ALL_SPADES if (hand & ALL_SPADES).bit_count() >= _SPADES_THAT_GUARD else 0
        chosen = []
        for _ in range(how_many):
            chosen.append(self.worst(hand & ~guarded or hand, _PACK & ~hand))
            hand ^= chosen[-1]
        return chosen

    def exchange(self, gifts: Sequence[int], steps: int) -> None:
        """Passes the cards between full hands, and finds the leader."""
        for seat, gift in enumerate(gifts):
            self.hands[seat] ^= gift
            self.hands[(seat + steps) % self.players] ^= gift
        self.tricks_left = HAND_SIZE
        self.seat = next(seat for seat, hand in enumerate(self.hands) if hand & _OPENING)


def _riskiest(round: Hearts, seat: int, how_many: int) -> list[Card]:
    return [
        CARD_OF[card] for card in HeartsPlayout(round).riskiest(set_of(round.hands[seat]), how_many)
    ]


def _normal(round: Hearts, seat: int, rng: Random) -> Move:
    if round.passing:
        return make_set("give", _riskiest(round, seat, CARDS_PASSED))
    return make("play", HeartsPlayout(round).usual_card(round, seat))


def _easy(round: Hearts, seat: int, rng: Random) -> Move:
    if round.passing:
        return make_set("give", rng.sample(round.hands[seat].pieces[-6:], CARDS_PASSED))
    return casual_play(round, round.legal(seat), rng)


def _sensible(round: Hearts, seat: int) -> Sequence[Move]:
    """To pass: any three of the risky cards, or a whole short suit."""
    if not round.passing:
        return round.legal(seat)
    risky = _riskiest(round, seat, _RISKY_CARDS)
    gifts: list[Sequence[Card]] = list(combinations(risky, CARDS_PASSED))
    for suit in SUITS:
        if len(short := round.holding(seat, suit)) <= CARDS_PASSED:
            gifts.append(list(dict.fromkeys(short + risky))[:CARDS_PASSED])
    return list(dict.fromkeys(make_set("give", gift) for gift in gifts))


def _hard(round: Hearts, seat: int, effort: Effort) -> Sequence[Rated]:
    start = HeartsPlayout(round)
    if not round.passing:
        return rate_plays(start, round, seat, effort, special=[BLACK_QUEEN])
    hand = round.hands[seat].pieces
    moves = [*_sensible(round, seat), make_set(SWEEP, hand[:CARDS_PASSED])]
    gift_of = {move: set_of(move.cards) for move in moves}
    unseen = [BIT[card] for card in round.unseen(seat)]

    def trial(contenders: Sequence[Move]) -> list[float]:
        effort.rng.shuffle(unseen)
        hands = [sum(unseen[i : i + HAND_SIZE]) for i in range(0, len(unseen), HAND_SIZE)]
        hands.insert(seat, set_of(hand))
        gifts = [sum(start.riskiest(each, CARDS_PASSED)) for each in hands]
        values = []
        for move in contenders:
            gifts[seat] = gift_of[move]
            playout = start.dealt(hands)
            playout.sweeper = seat if move.verb == SWEEP else NOBODY_YET
            playout.exchange(gifts, round.pass_steps)
            playout.finish()
            values.append(lead(playout.scores(), seat))
        return values

    return by_better_plan(race(moves, trial, _PASSES_SEARCHED, effort), "give")


def _reason(round: Hearts, seat: int, move: Move) -> Message:
    if not round.passing:
        return _moon_reason(round, seat, move.card) or dodging_reason(round, seat, move.card)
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


STRATEGY = Strategy(_normal, _easy, _hard, _reason, playouts=30, sensible=_sensible)
