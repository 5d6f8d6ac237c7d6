"""Rules of thumb for taking every heart, and for stopping a seat that is on its way to."""

from random import Random

from tablegui.games.mechanics.penalties.holdings import (
    COUNT,
    EACH_SUIT,
    HEARTS,
    LOW,
    SPADES,
    TOP,
    Holdings,
    Pick,
)
from tablegui.games.mechanics.penalties.playout import (
    HEARTS_SHIFT,
    NOBODY_YET,
    QUEEN,
    PenaltyPlayout,
)
from tablegui.games.mechanics.penalties.weights import Alarms
from tablegui.games.mechanics.tricks.round import PenaltyRound

# How a sweeper orders its leads, beside the length of the suit.
_PLAIN_WINNER, _EARLY_LOSER, _HEART_WINNER = 40, 60, 20
# With so many cards of a suit out, nobody is likely to throw a heart on it.
_ALL_FOLLOW = 7
# How much a card that would stop a sweep counts against throwing it, beside its rank.
_STOPPER = 20
# How often the others are taken to overlook a sweep by the seat that is searching.
_SWEEP_OVERLOOKED = 0.2


class SweepMinding(PenaltyPlayout):
    """Each `…_for_sweep` gives a card only where a sweep is to be made or stopped."""

    def __init__(self, round: PenaltyRound, alarms: Alarms) -> None:
        super().__init__(round)
        self.alarms = alarms
        # The seat, if any, whose sweep nobody tries to stop.
        self.unwatched = NOBODY_YET

    def imagine_others(self, seat: int, rng: Random) -> None:
        """Draws how those at the table with the searching seat behave on the next deal."""
        self.unwatched = seat if rng.random() < _SWEEP_OVERLOOKED else NOBODY_YET

    def _progress(self) -> float:
        """How far the collector has come, in hearts."""
        taken = self.taken[self.collector]
        return COUNT[taken >> HEARTS_SHIFT] + (self.alarms.queen if taken & QUEEN else 0.0)

    def _is_sweeping(self, seat: int) -> bool:
        if self.collector != seat:
            return self.collector == NOBODY_YET and self.sweeper == seat
        if self.sweeper == seat:
            return True
        mine = self.hands[seat][HEARTS]
        return mine >= self.unplayed[HEARTS] - mine and self._progress() >= self.alarms.go_for_it

    def _threat(self, seat: int) -> float:
        if self.collector < 0 or self.collector in (seat, self.unwatched):
            return -1.0
        return self._progress()

    def lead_for_sweep(self, seat: int, legal: Holdings) -> Pick | None:
        if self._is_sweeping(seat):
            return self._sweeping_lead(seat, legal)
        hearts = legal[HEARTS]
        if hearts > self.unplayed[HEARTS] - hearts and (
            self._threat(seat) >= self.alarms.lead_best_heart
        ):
            return HEARTS, TOP[hearts]
        return None

    def _sweeping_lead(self, seat: int, legal: Holdings) -> Pick:
        """Losers go early, before anyone can throw a heart on them; then winners, hearts last."""
        most, best_suit, best_card = -100, 0, 0
        for suit in EACH_SUIT:
            if not (mine := legal[suit]):
                continue
            theirs = self.unplayed[suit] - self.hands[seat][suit]
            card, merit = TOP[mine], COUNT[mine]
            low = LOW[mine]
            early = COUNT[theirs] >= _ALL_FOLLOW and not self.lacking[suit]
            if early and low < theirs and merit < COUNT[theirs] - 2 and suit != HEARTS:
                if low != self.scoring[suit]:
                    card, merit = low, _EARLY_LOSER - merit
            elif card > theirs:
                merit += _HEART_WINNER if suit == HEARTS else _PLAIN_WINNER
            elif suit == HEARTS:
                merit = -merit
            if merit > most:
                most, best_suit, best_card = merit, suit, card
        return best_suit, best_card

    def follow_for_sweep(self, seat: int, held: int, played: int, behind: int, pot: int) -> int:
        if self._is_sweeping(seat):
            return self._sweeping_follow(held, played, behind, pot)
        threat = self._threat(seat)
        if threat < 0:
            return 0
        harmless = held & ~QUEEN if self.led == SPADES else held
        winners = harmless & -TOP[played]
        collecting = self.winner == self.collector or behind >> self.collector & 1
        hearts = COUNT[pot >> HEARTS_SHIFT]
        if hearts and not collecting:
            return 0
        if hearts and winners and not pot & QUEEN and threat + hearts >= self.alarms.take_a_heart:
            return TOP[winners]
        keeping = self.alarms.keep_best_heart if self.led == HEARTS else self.alarms.keep_high_cards
        if threat >= keeping and harmless == held and TOP[held] < played:
            return TOP[held - TOP[held]]
        return 0

    def _sweeping_follow(self, held: int, played: int, behind: int, pot: int) -> int:
        """Wins whatever may hold a point, and is rid of a loser where nothing can."""
        theirs = self.unplayed[self.led] - held - played
        loser = LOW[held & ~self.scoring[self.led] or held]
        winners = held & -TOP[played]
        all_follow = COUNT[theirs] >= _ALL_FOLLOW and not self.lacking[self.led] & behind
        quiet = not pot and (not behind or all_follow)
        if not winners or (quiet and loser < theirs):
            return loser
        return TOP[winners] if behind else LOW[winners]

    def discard_for_sweep(self, seat: int, legal: Holdings, behind: int) -> Pick | None:
        if self._is_sweeping(seat):
            return self._least_useful(seat, legal)
        threat = self._threat(seat)
        if threat < 0 or legal[SPADES] & QUEEN:
            return None
        if self.winner != self.collector and not behind >> self.collector & 1:
            # Somebody else is winning this trick, so one heart ends it.
            worried = legal[HEARTS] and threat >= self.alarms.keep_best_heart
            return (HEARTS, TOP[legal[HEARTS]]) if worried else None
        return self._least_useful(seat, legal) if threat >= self.alarms.keep_high_cards else None

    def _least_useful(self, seat: int, legal: Holdings) -> Pick:
        """A low card for one who still has tricks to win: no heart, and no guard of a high card."""
        least, best_suit, best_card = 1000, 0, 0
        for suit in EACH_SUIT:
            if not (mine := legal[suit]):
                continue
            theirs = self.unplayed[suit] - self.hands[seat][suit]
            card = LOW[mine & ~self.scoring[suit] or mine]
            use = -COUNT[theirs & -card]
            if theirs and COUNT[theirs & -TOP[mine]] == COUNT[mine] - 1:
                use += _STOPPER
            if card & self.scoring[suit]:
                use += 2 * _STOPPER
            if use < least:
                least, best_suit, best_card = use, suit, card
        return best_suit, best_card

    def kept_heart(self, seat: int, legal: Holdings) -> int:
        """The heart that is held back to stop a sweep with, if any."""
        return TOP[legal[HEARTS]] if self._threat(seat) >= self.alarms.keep_best_heart else 0
