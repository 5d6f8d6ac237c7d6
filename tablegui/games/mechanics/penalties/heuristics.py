"""Rules of thumb for the games in which hearts and the queen of spades are to be avoided."""

from functools import cache
from math import inf

from tablegui.core.pieces import RANKS
from tablegui.games.mechanics.penalties.position import POT_SCALE, QUEEN, PenaltyPosition
from tablegui.games.mechanics.penalties.sweeps import SweepMinding
from tablegui.games.mechanics.penalties.weights import Alarms, Dangers, Risks
from tablegui.games.mechanics.tricks.holdings import (
    CLUBS,
    COUNT,
    EACH_SUIT,
    HEARTS,
    LOW,
    SPADES,
    TOP,
    Holdings,
    Pick,
)

JACK = QUEEN >> 1
# The risk of a lead that is made only for want of another, and of one that is made at once.
LAST_RESORT, _FIRST_CHOICE = 50.0, -50.0
_COUNTS = range(len(RANKS) + 1)


@cache
def _has_none(hands: int) -> list[float]:
    """By how many cards so many hands share: the chance that a given one has none of them."""
    return [(1 - 1 / max(1, hands)) ** count for count in _COUNTS]


@cache
def _unbeaten(hands: int) -> list[list[float]]:
    """By how many lower and higher cards they share: the chance that none has to overtake."""
    none = _has_none(hands)
    return [
        [
            0.0 if higher and not lower else (1 - none[lower] * (1 - none[higher])) ** hands
            for higher in _COUNTS
        ]
        for lower in _COUNTS
    ]


def _spare(mine: int, theirs: int, prize: int) -> int:
    """Not the prize, nor the cards that could still catch it."""
    return mine & prize - 1 if theirs & prize else mine & ~prize


class Dodging(SweepMinding):
    def __init__(self, players: int, risks: Risks, dangers: Dangers, alarms: Alarms) -> None:
        super().__init__(players, alarms)
        self.risks, self.dangers = risks, dangers
        # By suit, the card that nobody wants to win with or to catch.
        self.poison = [0, 0, 0, QUEEN]
        # By suit, a card that is worth taking.
        self.prize = [0, 0, 0, 0]
        # Those cards as a pot, and the suits that `follow_oddly` has something to say about.
        self.prizes = 0
        self.odd_suits: tuple[int, ...] = ()
        self.others = players - 1
        self.has_none = _has_none(self.others)
        # By how many of the others are known to lack the suit.
        self.unbeaten = [_unbeaten(self.others - void) for void in range(players)]

    def lead_for_prize(self, position: PenaltyPosition, legal: Holdings) -> Pick | None:
        return None

    def follow_oddly(self, position: PenaltyPosition, held: int, pot: int) -> int:
        """A card in place of the usual duck, or 0."""
        return 0

    def club_hurts(self, position: PenaltyPosition) -> bool:
        """Whether now is the time to throw a club that is poison."""
        return True

    def lead(self, position: PenaltyPosition, legal: Holdings) -> Pick:
        """The card least likely to win points, for choice from a short suit."""
        if position.collector in self.minded[position.to_act] and (
            pick := self.lead_for_sweep(position, legal)
        ):
            return pick
        if self.prizes and (pick := self.lead_for_prize(position, legal)):
            return pick
        hand, unplayed, risks = position.hands[position.to_act], position.unplayed, self.risks
        thrown, each_held = risks.thrown_heart, risks.each_held
        if hand[SPADES] & QUEEN:
            each_held = risks.each_held_with_queen
        elif unplayed[SPADES] & QUEEN:
            thrown += risks.thrown_queen
        least, best_suit, best_card = inf, 0, 0
        for suit in EACH_SUIT:
            if not (mine := legal[suit]):
                continue
            theirs, lacking = unplayed[suit] - hand[suit], position.lacking[suit]
            out, unbeaten = COUNT[theirs], self.unbeaten[COUNT[lacking]]
            discards = self.others * self.has_none[out]
            cost = risks.on_lead + (thrown if lacking or discards > 1 else thrown * discards)
            risk = each_held * COUNT[mine] + risks.each_out * out
            if suit == HEARTS:
                cost += risks.hearts_led
                risk += risks.heart
            elif special := position.scoring[suit] & unplayed[suit]:
                risk += self.risk_of_suit(suit, mine, theirs)
                # A higher card would catch the poison, and is kept for a prize.
                mine = mine & special - 1 or mine & ~special or mine
            card = LOW[mine]
            lower = COUNT[theirs & card - 1]
            danger = unbeaten[lower][out - lower] * cost
            if card != mine:
                high = TOP[mine]
                under = COUNT[theirs & high - 1]
                shed = risks.high_card_led * (under - lower) / (out + 1)
                if (bolder := unbeaten[under][out - under] * cost - shed) < danger:
                    card, danger = high, bolder
            if risk + danger < least:
                least, best_suit, best_card = risk + danger, suit, card
        return best_suit, best_card

    def risk_of_suit(self, suit: int, mine: int, theirs: int) -> float:
        """Of leading a suit while its one scoring card is about."""
        special = self.poison[suit]
        if mine == special:
            return _FIRST_CHOICE if LOW[theirs] > special else 2 * LAST_RESORT
        if mine & special:
            return self.risks.spade_with_queen
        if LOW[mine] > special:
            return LAST_RESORT
        return self.risks.spade_with_top if mine > special else self.risks.spade_to_flush

    def follow(self, position: PenaltyPosition, held: int) -> int:
        """Ducks with the highest card that can, unless the trick is safe to win."""
        suit, played = position.led, position.played
        pot = position.thrown + (played & position.scoring[suit]) * POT_SCALE[suit]
        if position.collector in self.minded[position.to_act] and (
            card := self.follow_for_sweep(position, held, pot)
        ):
            return card
        is_odd = suit in self.odd_suits or pot & self.prizes
        if is_odd and (card := self.follow_oddly(position, held, pot)):
            return card
        theirs = position.unplayed[suit] - held - played
        if prize := self.prize[suit]:
            held = _spare(held, theirs, prize) or LOW[held & ~prize]
        poison = self.poison[suit]
        if held & poison:
            if poison < played:
                return poison
            held -= poison
        high, duck = TOP[held], TOP[held & TOP[played] - 1]
        if not position.behind:
            return duck or high if pot else high
        if theirs & poison and high > poison:
            # A card above the poison would catch it.
            high = TOP[held & poison - 1] or duck
            if duck > high or not high:
                return duck or TOP[held]
        safe = duck or LOW[held]
        if high == duck or (pot and duck):
            return duck
        if safe > theirs and not duck:
            return high
        return safe if pot or self._is_risky(position, theirs, high - safe) else high

    def _is_risky(self, position: PenaltyPosition, theirs: int, between: int) -> bool:
        """Whether a discard from behind is a greater worry than keeping the higher card."""
        risks, out, behind = self.risks, COUNT[theirs], position.behind
        cost = risks.thrown_heart
        if position.unplayed[SPADES] & ~position.hands[position.to_act][SPADES] & QUEEN:
            cost += risks.thrown_queen
        if not position.lacking[position.led] & behind:
            cost *= COUNT[behind] * self.has_none[out]
        return cost > risks.high_card_followed * COUNT[theirs & between] / (out + 1)

    def discard(self, position: PenaltyPosition, legal: Holdings) -> Pick:
        if position.collector in self.minded[position.to_act] and (
            pick := self.discard_for_sweep(position, legal)
        ):
            return pick
        if legal[SPADES] & QUEEN:
            return SPADES, QUEEN
        if legal[CLUBS] & self.poison[CLUBS] and self.club_hurts(position):
            return CLUBS, self.poison[CLUBS]
        kept_heart = self.kept_heart(position, legal) if position.collector >= 0 else 0
        return self.worst(position.hands[position.to_act], position.unplayed, legal, kept_heart)

    def worst(self, hand: Holdings, unplayed: Holdings, legal: Holdings, kept_heart: int) -> Pick:
        """The card, other than the queen, that is best got rid of."""
        dangers, most, best_suit, best_card = self.dangers, -inf, 0, 0
        for suit in EACH_SUIT:
            if not (mine := legal[suit]):
                continue
            theirs, card, held = unplayed[suit] - hand[suit], TOP[mine], COUNT[mine]
            danger = dangers.last_card if held == 1 else dangers.each_held * held
            if suit == HEARTS:
                card = TOP[mine - kept_heart]
                danger += dangers.high_heart if card >= JACK else dangers.heart
            elif self.prize[suit]:
                card = TOP[_spare(mine, theirs, self.prize[suit])]
            elif suit == SPADES and theirs & QUEEN:
                danger += dangers.top_spade / held if card > QUEEN else dangers.low_spade
            elif suit == SPADES and hand[SPADES] & QUEEN:
                card = TOP[mine & ~QUEEN]
                danger += dangers.guard
            if not card:
                plain = mine & ~(self.poison[suit] | self.prize[suit])
                card, danger = LOW[plain or mine], -LAST_RESORT
            under_top, under_bottom = COUNT[theirs & card - 1], COUNT[theirs & LOW[mine] - 1]
            exposure = dangers.under_top * under_top + dangers.under_bottom * under_bottom
            danger += exposure / (COUNT[theirs] + 0.5)
            if danger > most:
                most, best_suit, best_card = danger, suit, card
        return best_suit, best_card
