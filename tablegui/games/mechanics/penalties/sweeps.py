"""Rules of thumb for taking every heart, and for stopping a seat that is on its way to."""

from random import Random

from tablegui.games.mechanics.penalties.position import (
    HEARTS_SHIFT,
    NOBODY_YET,
    QUEEN,
    PenaltyPosition,
)
from tablegui.games.mechanics.penalties.weights import Alarms
from tablegui.games.mechanics.tricks.holdings import (
    COUNT,
    EACH_SUIT,
    HEARTS,
    LOW,
    SPADES,
    TOP,
    Holdings,
    Pick,
)
from tablegui.games.mechanics.tricks.player import Player

# How a sweeper orders its leads, beside the length of the suit.
_PLAIN_WINNER, _EARLY_LOSER, _HEART_WINNER = 40, 60, 20
# With so many cards of a suit out, nobody is likely to throw a heart on it.
_ALL_FOLLOW = 7
# How much a card that would stop a sweep counts against throwing it, beside its rank.
_STOPPER = 20
# How often the others are taken to overlook a sweep by the seat that is searching.
_SWEEP_OVERLOOKED = 0.2


class SweepMinding(Player[PenaltyPosition]):
    """Each `…_for_sweep` gives a card only where a sweep is to be made or stopped."""

    def __init__(self, players: int, alarms: Alarms) -> None:
        self.alarms = alarms
        self._seats = frozenset(range(players))
        self.plan_sweep(NOBODY_YET)
        # The seat, if any, whose sweep nobody tries to stop.
        self.unwatched = NOBODY_YET

    def plan_sweep(self, sweeper: int) -> None:
        """Names the seat, if any, that plays for a sweep from the start."""
        self.sweeper = sweeper
        # By seat: the collectors with which it has a sweep to think of.
        self.minded = [self._seats] * len(self._seats)
        if sweeper != NOBODY_YET:
            self.minded[sweeper] = self._seats | {NOBODY_YET}

    def imagine_others(self, seat: int, rng: Random) -> None:
        """Draws how those at the table with the searching seat behave on the next deal."""
        self.unwatched = seat if rng.random() < _SWEEP_OVERLOOKED else NOBODY_YET

    def _progress(self, position: PenaltyPosition) -> float:
        """How far the collector has come, in hearts."""
        taken = position.taken[position.collector]
        return COUNT[taken >> HEARTS_SHIFT] + (self.alarms.queen if taken & QUEEN else 0.0)

    def _is_sweeping(self, position: PenaltyPosition) -> bool:
        seat = position.to_act
        if position.collector != seat:
            return position.collector == NOBODY_YET and self.sweeper == seat
        if self.sweeper == seat:
            return True
        mine = position.hands[position.to_act][HEARTS]
        has_best = mine >= position.unplayed[HEARTS] - mine
        return has_best and self._progress(position) >= self.alarms.go_for_it

    def _threat(self, position: PenaltyPosition) -> float:
        if position.collector < 0 or position.collector in (position.to_act, self.unwatched):
            return -1.0
        return self._progress(position)

    def must_cover(self, position: PenaltyPosition) -> bool:
        """Whether a sweep is near and winning hearts, and the seat lacks the best one."""
        mine, led_hearts = position.hands[position.to_act][HEARTS], position.led == HEARTS
        played = position.played if led_hearts else 0
        hearts = COUNT[played] + COUNT[position.thrown >> HEARTS_SHIFT]
        if not hearts or position.winner != position.collector or position.thrown & QUEEN:
            return False
        has_best = mine > position.unplayed[HEARTS] - mine - played
        return not has_best and self._threat(position) + hearts >= self.alarms.take_a_heart

    def lead_for_sweep(self, position: PenaltyPosition, legal: Holdings) -> Pick | None:
        if self._is_sweeping(position):
            return self._sweeping_lead(position, legal)
        hearts = legal[HEARTS]
        if hearts > position.unplayed[HEARTS] - hearts and (
            self._threat(position) >= self.alarms.lead_best_heart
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
        if hearts and winners and not pot & QUEEN and threat + hearts >= self.alarms.take_a_heart:
            return TOP[winners]
        keeping = (
            self.alarms.keep_best_heart if position.led == HEARTS else self.alarms.keep_high_cards
        )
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
            worried = legal[HEARTS] and threat >= self.alarms.keep_best_heart
            return (HEARTS, TOP[legal[HEARTS]]) if worried else None
        return (
            self._least_useful(position, legal) if threat >= self.alarms.keep_high_cards else None
        )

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

    def kept_heart(self, position: PenaltyPosition, legal: Holdings) -> int:
        """The heart that is held back to stop a sweep with, if any."""
        return TOP[legal[HEARTS]] if self._threat(position) >= self.alarms.keep_best_heart else 0
