"""How the games of penalties are played without a search.

Leads and discards go by fitted merits, and following suit mostly by rule.
"""

from collections.abc import Sequence
from functools import cache
from math import inf
from random import Random

from tablegui.core.pieces import RANKS
from tablegui.games.mechanics.penalties.features import FEW, LEAD, THROW
from tablegui.games.mechanics.penalties.merits import ROW, Merits, chances_of_lead, has_none
from tablegui.games.mechanics.penalties.nerve import Nerve
from tablegui.games.mechanics.penalties.position import (
    JACK,
    POT_SCALE,
    QUEEN,
    SEVERAL,
    PenaltyPosition,
)
from tablegui.games.mechanics.penalties.sweeps import SweepMinding
from tablegui.games.mechanics.tricks.holdings import (
    CLUBS,
    COUNT,
    DIAMONDS,
    EACH_SUIT,
    HEARTS,
    LOW,
    NO_SUIT,
    SPADES,
    TOP,
    Holdings,
    Pick,
)

# How far an imagined player's liking for a card strays, as a share of the queen's cost.
_WHIM = 0.06
_WHIMS, _MOST_TRICKS = 500, 17
_NO_WHIMS = [(0.0, 0.0, 0.0, 0.0)] * (_MOST_TRICKS + 1)
_WORST = -inf
_UP_TO_FEW = [min(count, FEW) for count in range(len(RANKS) + 1)]


@cache
def _whims(queen_cost: int) -> list[tuple[float, ...]]:
    rng, spread = Random(0), _WHIM * queen_cost
    return [tuple(rng.gauss(0, spread) for _ in EACH_SUIT) for _ in range(_WHIMS + _MOST_TRICKS)]


class Dodging(SweepMinding):
    def __init__(self, players: int, merits: Merits, nerve: Nerve, has_prize: bool = False) -> None:
        """The prize is the jack of diamonds."""
        super().__init__(players, nerve)
        self.merits, self._specials = merits, merits.scoring.specials
        self._all_specials = sum(self._specials)
        # By suit, the card that nobody wants to win with or to catch.
        self.poison = [0, 0, 0, QUEEN]
        self.prize = JACK if has_prize else 0
        # The suit whose cards cost by their rank, so that the dear ones wait to be thrown.
        self.ranked = NO_SUIT
        self._throws_warily_at = min(self.wary_at, self.alarmed_at)
        self._has_none = has_none(players - 1)
        # By the set of seats that are known to lack the suit, of which the leader is never one.
        lacking = COUNT[: (1 << players) - 1]
        self._chances = [chances_of_lead(players - 1, count) for count in lacking]
        # By seat, tricks left and suit: what is added to the merit of playing it, or playing high.
        self._whims: list[Sequence[tuple[float, ...]]] = [_NO_WHIMS] * players
        self._noted: dict[Pick, float] | None = None

    def imagine_others(self, seat: int, rng: Random) -> None:
        """Draws their whims for a deal, so that every move tried on it meets the same ones.

        A search that is sure of what everyone will play finds safety in lines that others spoil.
        """
        whims = _whims(self.merits.scoring.queen_cost)
        for other in range(len(self._whims)):
            if other != seat:
                first = int(rng.random() * _WHIMS)
                self._whims[other] = whims[first : first + _MOST_TRICKS + 1]

    def weigh_up(self, position: PenaltyPosition) -> dict[Pick, float]:
        """The merits of the cards that it chooses among, in points. A rule leaves only one."""
        noted: dict[Pick, float] = {}
        self._noted = noted
        pick = self.choose(position)
        self._noted = None
        return noted or {pick: 0.0}

    def lead(self, position: PenaltyPosition, legal: Holdings) -> Pick:
        if position.tricks_left == 1:
            return legal.index(card := max(legal)), card
        seat = position.to_act
        if position.collector in self.minded[seat] and self.is_sweeping(position):
            return self.sweeping_lead(position, legal)
        hand = position.hands[seat]
        merits = self.merits
        about = position.at_stake & self._all_specials
        playing, winning, per_discard, tables = merits.prospects[
            LEAD, about, hand[SPADES] & QUEEN, merits.standings[position.taken[seat]], ""
        ]
        whims = self._whims[seat][position.tricks_left]
        most, noted = _WORST, self._noted
        for suit in EACH_SUIT:
            if mine := legal[suit]:
                theirs = position.unplayed[suit] - hand[suit]
                row, wins, discards = self._chances[position.lacking[suit]][COUNT[theirs]]
                options = tables[suit][mine] or merits.options(LEAD, suit, mine, about)
                for below, parting, _, kind, pick in options:
                    merit = (
                        parting[row + (lower := COUNT[theirs & below])]
                        + playing[kind]
                        + wins[lower] * (winning[kind] + discards * per_discard)
                        + whims[suit]
                    )
                    if merit > most:
                        most, best = merit, pick
                    if noted is not None:
                        noted[pick] = merit
        return best

    def discard(self, position: PenaltyPosition, legal: Holdings) -> Pick:
        if position.tricks_left == 1:
            return legal.index(card := max(legal)), card
        seat = position.to_act
        if position.collector in self.minded[seat]:
            if self.is_sweeping(position):
                return self.least_useful(position, legal)
        elif position.progress >= self._throws_warily_at:
            if pick := self.discard_against_sweep(position, legal):
                return pick
            legal = self.without_stopper(position, legal)
        if legal[SPADES] & QUEEN:
            return SPADES, QUEEN
        hand = position.hands[seat]
        merits, led = self.merits, position.led
        pot = position.thrown + (position.played & position.scoring[led]) * POT_SCALE[led]
        about, winners_standing = position.at_stake - pot & self._all_specials, ""
        if hand[CLUBS] & self.poison[CLUBS]:
            winners_standing = merits.standings[position.taken[position.winner] + pot]
        playing, _, _, tables = merits.prospects[
            THROW, about, 0, merits.standings[position.taken[seat]], winners_standing
        ]
        whims = self._whims[seat][position.tricks_left]
        most, noted = _WORST, self._noted
        for suit in EACH_SUIT:
            if mine := legal[suit]:
                theirs = position.unplayed[suit] - hand[suit]
                options = tables[suit][mine] or merits.options(THROW, suit, mine, about)
                for below, parting, footing, kind, pick in options:
                    merit = (
                        parting[ROW[COUNT[theirs]] + COUNT[theirs & below]]
                        + footing[_UP_TO_FEW[COUNT[theirs & LOW[mine] - 1]]]
                        + playing[kind]
                        + whims[suit]
                    )
                    if merit > most:
                        most, best = merit, pick
                    if noted is not None:
                        noted[pick] = merit
        return best

    def follow(self, position: PenaltyPosition, held: int) -> int:
        """Ducks with the highest card that can, unless the trick is safe to win."""
        seat, suit, played = position.to_act, position.led, position.played
        pot = position.thrown + (played & position.scoring[suit]) * POT_SCALE[suit]
        if (collector := position.collector) != SEVERAL:
            is_minded = collector in self.minded[seat] or position.progress >= self.minds_at
            is_minded = is_minded or suit == HEARTS
            if is_minded and (card := self.follow_for_sweep(position, held, pot)):
                return card
        theirs, prize = position.unplayed[suit] - held - played, self.prize
        if prize and (suit == DIAMONDS or pot & prize):
            if not pot & QUEEN and (card := self._follow_for_prize(position, held, pot)):
                return card
            if suit == DIAMONDS:
                # Not the prize, nor the cards that could still catch it.
                held = (held & prize - 1 if theirs & prize else held & ~prize) or LOW[held & ~prize]
        if suit == self.ranked and not held & TOP[played] - 1:
            return LOW[held]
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
        return safe if pot or safe == high else self._high_or_safe(position, theirs, high, safe)

    def _follow_for_prize(self, position: PenaltyPosition, held: int, pot: int) -> int:
        prize, played = self.prize, position.played
        if pot & prize:
            best = TOP[held & ~QUEEN] if position.led == SPADES else TOP[held]
            return best if best > played else 0
        if held & prize and prize > played:
            # One seat to come is a fair risk, since a prize that waits is often forced out.
            hunted = COUNT[position.behind] > 1 and position.unplayed[DIAMONDS] - held > prize
            return 0 if hunted else prize
        return 0

    def _high_or_safe(self, position: PenaltyPosition, theirs: int, high: int, safe: int) -> int:
        """Weighs a discard from behind against being left with the higher card."""
        seat, suit, out, behind = position.to_act, position.led, COUNT[theirs], position.behind
        is_queen_out = position.unplayed[SPADES] & ~position.hands[seat][SPADES] & QUEEN > 0
        merit, height, discard = self.merits.daring[
            suit, theirs & self._specials[suit] > 0, is_queen_out
        ]
        discards = 1 if position.lacking[suit] & behind else COUNT[behind] * self._has_none[out]
        merit += discard * discards + height * (COUNT[theirs & high - safe] / (out + 1))
        if self._noted is not None:
            self._noted |= {(suit, safe): 0.0, (suit, high): merit}
        return high if merit + self._whims[seat][position.tricks_left][suit] > 0 else safe
