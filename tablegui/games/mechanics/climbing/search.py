"""`hard`: deals the unseen cards in ways that explain the play so far, and plays them out."""

from collections import Counter
from collections.abc import Hashable
from functools import cached_property
from random import Random

from tablegui.core.moves import Move
from tablegui.core.pieces import Card
from tablegui.games.mechanics.climbing import heuristics, judgement
from tablegui.games.mechanics.climbing.cardset import BIT, CardSet, cards_of, highest, top_place
from tablegui.games.mechanics.climbing.choices import choices
from tablegui.games.mechanics.climbing.guess import clues_of
from tablegui.games.mechanics.climbing.plays import BOMBS, USUAL_HAND, Kind, Play
from tablegui.games.mechanics.climbing.position import ClimbingPosition
from tablegui.games.mechanics.climbing.round import Climbing, move_for
from tablegui.games.mechanics.climbing.run_outs import sure_first_plays
from tablegui.search.knowledge import Knowledge
from tablegui.search.sampler import Clues, Deal

# A deal and its playouts cost about as much as there are cards in play.
_TRIALS_TIMES_CARDS = 3400
_MOST_TRIALS = 140
_MOST_PLAYS = 4
# A play with so much less merit than the best isn't worth a playout, unless it is second.
_FAR_BEHIND = 12
# The share of a playout's worth that is doubted, for each point of merit behind the best.
_DOUBT = 0.007
_PRICE_OF_A_CARD = 0.5
# With no more cards than this in all the hands, the ending is solved.
HORIZON = 9
# A bomb may be broken once a hand is down to so few cards.
_LAST_CHANCE = 3
_FLUSH = 5


def usual_play(round: Climbing, seat: int) -> Play | None:
    ladder, hand, required = round.ladder, round.held(seat), round.required
    if not required:
        return heuristics.choose(ladder, round.contest, hand)
    planned = next(play for play in ladder.plan(hand).plays if play.cards & required)
    # A card that only rides on a bomb goes alone, since any other could take its place.
    rides = planned.kind == Kind.FOUR_WITH_CARD and planned.place != top_place(required)
    return ladder.classify(required) if rides else planned


def contenders(round: Climbing, seat: int) -> dict[Play | None, float]:
    """The plays worth weighing, the best first, and how far each is behind that in merit."""
    ladder, contest, hand = round.ladder, round.contest, round.held(seat)
    if whole := heuristics.last_play(ladder, hand, contest.top):
        return {whole: 0}
    usual, required = usual_play(round, seat), round.required
    found = [each.play for each in judgement.options(ladder, hand, contest.top)]
    if required or (contest.top and contest.top.size > 2):
        found += choices(round, seat)
    legal = [play for play in found if not play or play.cards & required == required]
    sound = [usual, *(play for play in legal if not _blunders(round, seat, play, usual))]
    judge = judgement.Judge(ladder, contest, hand)
    merits = {
        play: judge.merit(judgement.option(ladder, hand, contest.top, play)) for play in sound
    }
    ranked = sorted(merits, key=merits.__getitem__, reverse=True)[:_MOST_PLAYS]
    behind = {play: merits[ranked[0]] - merits[play] for play in ranked}
    return {play: gap for play, gap in behind.items() if gap < _FAR_BEHIND or play in ranked[:2]}


def _blunders(round: Climbing, seat: int, play: Play | None, usual: Play | None) -> bool:
    """Whether it is a kind of gamble that nobody forgives, whatever the playouts make of it."""
    if play is None:
        # Trusting the others to stop a player with one card.
        return usual is not None and round.contest.awaits(1)
    return _feeds(round, seat, play) or _breaks_bomb(round, seat, play)


def _feeds(round: Climbing, seat: int, play: Play) -> bool:
    """Whether it is a single, short of the best, that might let the next player go out."""
    contest, hand = round.contest, round.held(seat)
    following = contest.next_in(seat) if contest.locks else round.after(seat)
    if play.size > 1 or contest.sizes[following] > 1 or play.cards == highest(hand):
        return False
    return bool((contest.in_play ^ hand) & round.ladder.above(play.cards))


def _breaks_bomb(round: Climbing, seat: int, play: Play) -> bool:
    ladder, hand = round.ladder, round.held(seat)
    if play.line == BOMBS or play.size > 2 or min(round.contest.sizes) <= _LAST_CHANCE:
        return False
    planned = any(each.line == BOMBS for each in ladder.plan(hand).plays)
    return planned and not any(ladder.bombs(hand ^ play.cards))


class ClimbingKnowledge(Knowledge[Climbing, ClimbingPosition, Play | None]):
    def clues(self) -> Clues:
        return clues_of(self.round)

    def position(self, deal: Deal, rng: Random) -> ClimbingPosition:
        hands = [known + sum(share) for known, share in zip(self._known, deal, strict=True)]
        return self.round.position(hands)

    def step_for(self, move: Move) -> Play | None:
        return self.round.step_for(move)

    def policy(self, position: ClimbingPosition, rng: Random) -> Play | None:
        """The searching seat goes on by judgement, and the rest by habit."""
        contest = position.contest
        choose = judgement.choose if contest.turn == self.seat else heuristics.choose
        return choose(position.ladder, contest, position.hands[contest.turn])

    def playouts(self, choices: int) -> int:
        round = self.round
        usual = min(_MOST_TRIALS, _TRIALS_TIMES_CARDS // round.contest.in_play.bit_count())
        length = max(USUAL_HAND, *round.opening.sizes) / USUAL_HAND
        return int(usual / length / round.ladder.slowness) * min(choices, 3)

    def contenders(self) -> list[Move]:
        return list(self._behind)

    def likeness(self, move: Move) -> Hashable:
        """Cards of a rank are alike if no unseen card lies between them, and none makes a flush."""
        hand = self._known[self.seat]
        unseen = self.round.contest.in_play ^ hand

        def standing(card: Card) -> Hashable:
            long_suit = sum(each.suit == card.suit for each in cards_of(hand)) >= _FLUSH
            return card.rank, (unseen & BIT[card] - 1).bit_count(), card.suit * long_suit

        return frozenset(Counter(map(standing, move.cards)).items())

    def liking(self, move: Move, position: ClimbingPosition, worth: float) -> float:
        """A premium on going out, not on the losers' doublings, which are mostly noise."""
        left, value = position.hands, float(position.returns()[self.seat])
        if not left[self.seat]:
            value = position.ladder.weights.going_out + _PRICE_OF_A_CARD * sum(left).bit_count()
        return value - _DOUBT * min(self._behind.get(move, 0), 2 * _FAR_BEHIND) * abs(value)

    def near_the_end(self) -> bool:
        return sum(self.round.contest.sizes) <= HORIZON

    def sure_wins(self) -> list[Move]:
        return list(map(move_for, sure_first_plays(self.round.position())))

    @cached_property
    def _known(self) -> list[CardSet]:
        return self.round.position().hands

    @cached_property
    def _behind(self) -> dict[Move, float]:
        found = contenders(self.round, self.seat)
        return {move_for(play): gap for play, gap in found.items()}
