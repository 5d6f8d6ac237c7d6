"""Rules of thumb for taking every heart, and for stopping a seat that is on its way to."""

from typing import ClassVar

from tablegui.core.pieces import RANKS
from tablegui.games.mechanics.penalties.position import (
    HEARTS_SHIFT,
    NOBODY_YET,
    QUEEN,
    PenaltyPosition,
    progress,
)
from tablegui.games.mechanics.tricks.holdings import (
    COUNT,
    EACH_SUIT,
    HEARTS,
    LOW,
    SPADES,
    TOP,
    Holdings,
    Pick,
    by_holding,
)
from tablegui.games.mechanics.tricks.player import Player

# How a sweeper orders its leads, beside the length of the suit.
_PLAIN_WINNER, _EARLY_LOSER, _HEART_WINNER = 40, 60, 20
# With so many cards of a suit out, nobody is likely to throw a heart on it.
_ALL_FOLLOW = 7
# How much a card that would stop a sweep counts against throwing it, beside its rank.
_STOPPER = 20
# From half of the hearts, the others keep all their high cards.
_ALARMED = 7
# Each quarter of the way that a seat has come is as good as cards one rank higher.
_PROGRESS_A_RANK = 4
_RANK_SUM = by_holding({rank: rank for rank in RANKS})


def _mean_rank(cards: Holdings) -> float:
    clubs, diamonds, hearts, spades = cards
    total = _RANK_SUM[clubs] + _RANK_SUM[diamonds] + _RANK_SUM[hearts] + _RANK_SUM[spades]
    return total / (COUNT[clubs] + COUNT[diamonds] + COUNT[hearts] + COUNT[spades] or 1)


def edge(position: PenaltyPosition, seat: int) -> float:
    """How many ranks a seat's cards lie above all that are left, on average."""
    return _mean_rank(position.hands[seat]) - _mean_rank(position.unplayed)


class SweepMinding(Player[PenaltyPosition]):
    """Each `…_for_sweep` gives a card only where a sweep is to be made or stopped."""

    # The progress at which the others keep their best heart, and take hearts on purpose.
    wary_at: ClassVar[int] = 3
    stops_at: ClassVar[int] = 8
    # The edge with which a seat that has the best heart goes for a sweep.
    sweeping_edge: ClassVar[int] = 2

    def __init__(self, players: int) -> None:
        self._seats = range(players)
        self.plan_sweep(NOBODY_YET)

    def plan_sweep(self, sweeper: int) -> None:
        """Names the seat, if any, that plays for a sweep from the start."""
        self.sweeper = sweeper
        # By seat: the collectors with which it has a sweep of its own to think of.
        self.minded = [(seat, NOBODY_YET) if seat == sweeper else (seat,) for seat in self._seats]

    def would_sweep(self, position: PenaltyPosition, seat: int) -> bool:
        """Whether the seat's hand is one to go for it with, if it still can."""
        mine = position.hands[seat][HEARTS]
        if mine < position.unplayed[HEARTS] - mine:
            return False
        head_start = progress(position.taken[seat]) / _PROGRESS_A_RANK
        return edge(position, seat) + head_start >= self.sweeping_edge

    def _is_sweeping(self, position: PenaltyPosition) -> bool:
        seat = position.to_act
        if position.collector != seat:
            return position.collector == NOBODY_YET and self.sweeper == seat
        return self.sweeper == seat or self.would_sweep(position, seat)

    def _threat(self, position: PenaltyPosition) -> int:
        if position.collector < 0 or position.collector == position.to_act:
            return -1
        return position.progress

    def lead_for_sweep(self, position: PenaltyPosition, legal: Holdings) -> Pick | None:
        if self._is_sweeping(position):
            return self._sweeping_lead(position, legal)
        hearts = legal[HEARTS]
        if hearts > position.unplayed[HEARTS] - hearts and (
            self._threat(position) >= self.stops_at
        ):
            return HEARTS, TOP[hearts]
        return None

    def _sweeping_lead(self, position: PenaltyPosition, legal: Holdings) -> Pick:
        """Losers go early, before anyone can throw a heart on them; then winners, hearts last."""
        most, best_suit, best_card = -100, 0, 0
        for suit in EACH_SUIT:
            if not (mine := legal[suit]):
                continue
            theirs = position.unplayed[suit] - position.hands[position.to_act][suit]
            card, merit = TOP[mine], COUNT[mine]
            low = LOW[mine]
            early = COUNT[theirs] >= _ALL_FOLLOW and not position.lacking[suit]
            if early and low < theirs and merit < COUNT[theirs] - 2 and suit != HEARTS:
                if low != position.scoring[suit]:
                    card, merit = low, _EARLY_LOSER - merit
            elif card > theirs:
                merit += _HEART_WINNER if suit == HEARTS else _PLAIN_WINNER
            elif suit == HEARTS:
                merit = -merit
            if merit > most:
                most, best_suit, best_card = merit, suit, card
        return best_suit, best_card

    def follow_for_sweep(self, position: PenaltyPosition, held: int, pot: int) -> int:
        if self._is_sweeping(position):
            return self._sweeping_follow(position, held, pot)
        threat = self._threat(position)
        if threat < 0:
            return 0
        played, behind = position.played, position.behind
        harmless = held & ~QUEEN if position.led == SPADES else held
        winners = harmless & -TOP[played]
        collecting = position.winner == position.collector or behind >> position.collector & 1
        hearts = COUNT[pot >> HEARTS_SHIFT]
        if hearts and not collecting:
            return 0
        if hearts and winners and not pot & QUEEN and threat + hearts >= self.stops_at:
            return TOP[winners]
        keeping = self.wary_at if position.led == HEARTS else _ALARMED
        if threat >= keeping and harmless == held and TOP[held] < played:
            return TOP[held - TOP[held]]
        return 0

    def _sweeping_follow(self, position: PenaltyPosition, held: int, pot: int) -> int:
        """Wins whatever may hold a point, and is rid of a loser where nothing can."""
        played, behind = position.played, position.behind
        theirs = position.unplayed[position.led] - held - played
        loser = LOW[held & ~position.scoring[position.led] or held]
        winners = held & -TOP[played]
        all_follow = COUNT[theirs] >= _ALL_FOLLOW and not position.lacking[position.led] & behind
        quiet = not pot and (not behind or all_follow)
        if not winners or (quiet and loser < theirs):
            return loser
        return TOP[winners] if behind else LOW[winners]

    def discard_for_sweep(self, position: PenaltyPosition, legal: Holdings) -> Pick | None:
        if self._is_sweeping(position):
            return self._least_useful(position, legal)
        threat = self._threat(position)
        if threat < 0 or legal[SPADES] & QUEEN:
            return None
        collector = position.collector
        if position.winner != collector and not position.behind >> collector & 1:
            # Somebody else is winning this trick, so one heart ends it.
            worried = legal[HEARTS] and threat >= self.wary_at
            return (HEARTS, TOP[legal[HEARTS]]) if worried else None
        return self._least_useful(position, legal) if threat >= _ALARMED else None

    def _least_useful(self, position: PenaltyPosition, legal: Holdings) -> Pick:
        """A low card for one who still has tricks to win: no heart, and no guard of a high card."""
        least, best_suit, best_card = 1000, 0, 0
        for suit in EACH_SUIT:
            if not (mine := legal[suit]):
                continue
            theirs = position.unplayed[suit] - position.hands[position.to_act][suit]
            card = LOW[mine & ~position.scoring[suit] or mine]
            use = -COUNT[theirs & -card]
            if theirs and COUNT[theirs & -TOP[mine]] == COUNT[mine] - 1:
                use += _STOPPER
            if card & position.scoring[suit]:
                use += 2 * _STOPPER
            if use < least:
                least, best_suit, best_card = use, suit, card
        return best_suit, best_card

    def without_stopper(self, position: PenaltyPosition, legal: Holdings) -> Holdings:
        """Less the best heart, if that is held back to stop a sweep with."""
        clubs, diamonds, hearts, spades = legal
        rest = [clubs, diamonds, hearts - TOP[hearts], spades]
        return rest if self._threat(position) >= self.wary_at and any(rest) else legal
