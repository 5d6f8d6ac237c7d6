"""Rules of thumb for taking every heart, and for stopping a seat that is on its way to."""

from tablegui.core.pieces import RANKS
from tablegui.games.mechanics.penalties.nerve import SHORT, Nerve, has_best_heart, hold_on_hearts
from tablegui.games.mechanics.penalties.position import (
    HEARTS_SHIFT,
    NOBODY_YET,
    QUEEN,
    PenaltyPosition,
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
)
from tablegui.games.mechanics.tricks.player import Player

# Cards are put in classes this far apart, so that a count of cards only orders them within one.
_CLASS = 2 * len(RANKS)
_HEART_WINNER, _PLAIN_WINNER, _EARLY_LOSER = _CLASS, 2 * _CLASS, 3 * _CLASS
_STOPPER, _SCORING = _CLASS, 2 * _CLASS


class SweepMinding(Player[PenaltyPosition]):
    """A sweeper's cards, and the others' wherever a sweep changes what they would play."""

    def __init__(self, players: int, nerve: Nerve) -> None:
        self._seats, self.nerve = range(players), nerve
        self.wary_at, self.alarmed_at = nerve.wary_at, nerve.alarmed_at
        self.stops_at = nerve.stops_at
        self.minds_at = min(self.wary_at, self.alarmed_at, self.stops_at - (players - 1))
        # With more than two apiece out, nobody is likely to throw a heart on a suit.
        self._all_follow = 2 * (players - 1) + 1
        self.plan_sweep(NOBODY_YET)

    def plan_sweep(self, sweeper: int) -> None:
        """Names the seat, if any, that plays for a sweep from the start."""
        self.sweeper = sweeper
        # By seat: the collectors with which it has a sweep of its own to think of.
        self.minded = [(seat, NOBODY_YET) if seat == sweeper else (seat,) for seat in self._seats]

    def would_sweep(self, position: PenaltyPosition, seat: int) -> bool:
        """Whether the seat's hand is one to go for it with, if it still can."""
        return has_best_heart(position, seat) and self.nerve.promise(position, seat) > 0

    def is_sweeping(self, position: PenaltyPosition) -> bool:
        """Of a seat that is `minded` to."""
        return self.sweeper == position.to_act or self.would_sweep(position, position.to_act)

    def sweeping_lead(self, position: PenaltyPosition, legal: Holdings) -> Pick:
        """Winners, hearts last. Unless the hearts will run, losers go first while all follow."""
        hand, unplayed = position.hands[position.to_act], position.unplayed
        is_short = hold_on_hearts(hand[HEARTS], unplayed[HEARTS] - hand[HEARTS]) == SHORT
        must_win_all = is_short or position.sweep & position.at_stake & QUEEN & ~hand[SPADES]
        most, best = -_CLASS, (0, 0)
        for suit in EACH_SUIT:
            if not (mine := legal[suit]):
                continue
            theirs, card, low = unplayed[suit] - hand[suit], TOP[mine], LOW[mine]
            followers = 0 if position.lacking[suit] else COUNT[theirs]
            is_early = must_win_all and followers >= self._all_follow
            if suit == HEARTS:
                merit = _HEART_WINNER + COUNT[mine] if card > theirs else -COUNT[mine]
            elif is_early and low < theirs and low != position.scoring[suit]:
                card, merit = low, _EARLY_LOSER - COUNT[mine]
            else:
                merit = _PLAIN_WINNER + COUNT[mine] if card > theirs else followers
            if merit > most:
                most, best = merit, (suit, card)
        return best

    def follow_for_sweep(self, position: PenaltyPosition, held: int, pot: int) -> int:
        seat, collector, played = position.to_act, position.collector, position.played
        if collector in self.minded[seat] and self.is_sweeping(position):
            return self._sweeping_follow(position, held, pot)
        if collector == seat:
            return 0
        is_hearts, progress = position.led == HEARTS, position.progress
        is_ahead = collector in (position.winner, NOBODY_YET)
        if is_hearts and is_ahead and played > position.unplayed[HEARTS] - played:
            # Whoever plays the best heart may be out for them all.
            return TOP[held - TOP[held]]
        hearts = COUNT[pot >> HEARTS_SHIFT]
        if not progress or (hearts and not is_ahead and not position.behind >> collector & 1):
            return 0
        harmless = held & ~QUEEN if position.led == SPADES else held
        winners = harmless & -TOP[played]
        # The alert don't let even a loser with no points on it slip through.
        is_wanted = hearts or (is_ahead and self.nerve.is_alert)
        if is_wanted and winners and not pot & QUEEN and progress + hearts >= self.stops_at:
            return TOP[winners] if position.behind else LOW[winners]
        keeping = self.wary_at if is_hearts else self.alarmed_at
        if progress >= keeping and harmless == held and TOP[held] < played:
            return TOP[held - TOP[held]]
        return 0

    def _sweeping_follow(self, position: PenaltyPosition, held: int, pot: int) -> int:
        """Wins whatever may hold a point, and is rid of a loser where nothing can."""
        played, behind = position.played, position.behind
        theirs = position.unplayed[position.led] - held - played
        loser = LOW[held & ~position.scoring[position.led] or held]
        winners = held & -TOP[played]
        all_follow = (
            COUNT[theirs] >= self._all_follow and not position.lacking[position.led] & behind
        )
        quiet = not pot and (not behind or all_follow)
        if not winners or (quiet and loser < theirs):
            return loser
        return TOP[winners] if behind else LOW[winners]

    def discard_against_sweep(self, position: PenaltyPosition, legal: Holdings) -> Pick | None:
        collector, progress = position.collector, position.progress
        if legal[SPADES] & QUEEN or not progress:
            return None
        if position.winner != collector and not position.behind >> collector & 1:
            # Somebody else is winning this trick, so one heart ends it.
            worried = legal[HEARTS] and progress >= self.wary_at
            return (HEARTS, TOP[legal[HEARTS]]) if worried else None
        if progress < self.alarmed_at:
            return None
        # The alert see that a spare heart stops nothing, where a guard may.
        return self.least_useful(position, legal, keeps_points=not self.nerve.is_alert)

    def least_useful(
        self, position: PenaltyPosition, legal: Holdings, keeps_points: bool = True
    ) -> Pick:
        """A low card for one who still has tricks to win: no heart, and no guard of a high card."""
        least, best_suit, best_card = 4 * _CLASS, 0, 0
        for suit in EACH_SUIT:
            if not (mine := legal[suit]):
                continue
            theirs = position.unplayed[suit] - position.hands[position.to_act][suit]
            card = LOW[mine & ~position.scoring[suit] or mine]
            use = -COUNT[theirs & -card]
            if theirs and COUNT[theirs & -TOP[mine]] == COUNT[mine] - 1:
                use += _STOPPER
            if keeps_points and card & position.scoring[suit]:
                use += _SCORING
            if use < least:
                least, best_suit, best_card = use, suit, card
        return best_suit, best_card

    def without_stopper(self, position: PenaltyPosition, legal: Holdings) -> Holdings:
        """Less the best heart, if that is held back to stop a sweep with."""
        clubs, diamonds, hearts, spades = legal
        rest = [clubs, diamonds, hearts - TOP[hearts], spades]
        return rest if position.progress >= self.wary_at and any(rest) else legal
