"""Rules of thumb: split the hand into few plays, shed the weak ones and save the lead-winners.

They read one hand and what is public, so they serve for `normal` and for every playout.
"""

from tablegui.games.cards.climbing.cardset import (
    CardSet,
    highest,
    of_rank,
    ranks_held,
    top_place,
)
from tablegui.games.cards.climbing.contest import Contest
from tablegui.games.cards.climbing.plays import BOMBS, Ladder, Play

# With so few cards in another hand, nothing is saved for later.
_CLOSE_TO_OUT = 4
# The damage worth doing to a hand in order to answer: usually, and when someone is close to out.
_USUAL_DAMAGE = 0.5
_URGENT_DAMAGE = 1.6
# A play of three cards or more that is lighter than this is expected to hold.
_LIKELY_TO_HOLD = 0.1
# A lead-winner is spent once the rest of the hand is lighter than this.
_READY_BURDEN = 2.5
_BOMB_READY_BURDEN = 1.0
_LEAD_WINNER = -0.5


def choose(ladder: Ladder, contest: Contest, hand: CardSet) -> Play | None:
    """The play for the seat whose turn it is, or None to pass."""
    top = contest.top
    whole = ladder.classify(hand) if hand.bit_count() <= 5 else None
    if whole and (top is None or whole.beats(top)):
        return whole
    others = contest.sizes.copy()
    del others[contest.turn]
    if top is None:
        return _lead(ladder, hand, contest.in_play ^ hand, others)
    play = _answer(ladder, contest, hand, top, others)
    if play is None and ladder.must_beat:
        return min(
            ladder.plays(hand, top), key=lambda play: ladder.damage(hand, play), default=None
        )
    return play


def best_of_size(ladder: Ladder, cards: CardSet, size: int) -> Play | None:
    """The highest single, pair or triple among the cards."""
    ranks = ranks_held(cards, size) if size > 1 else cards
    if not ranks:
        return None
    same = of_rank(cards, top_place(ranks))
    while same.bit_count() > size:
        same &= same - 1
    return ladder.classify(same)


def _holds(ladder: Ladder, play: Play, unseen: CardSet, longest: int) -> bool:
    """Whether the play can be expected to win the lead."""
    if play.size > longest:
        return True
    if play.size > 2:
        return play.burden < _LIKELY_TO_HOLD
    rival = best_of_size(ladder, unseen, play.size)
    return rival is None or rival.strength <= play.strength


def _runs_out(ladder: Ladder, hand: CardSet, unseen: CardSet, longest: int) -> bool:
    """Whether, given the lead, all the hand's plays but the last should hold."""
    losers = 0
    for play in ladder.plan(hand).plays:
        if not _holds(ladder, play, unseen, longest):
            losers += 1
            if losers > 1:
                return False
    return True


def _lead(ladder: Ladder, hand: CardSet, unseen: CardSet, others: list[int]) -> Play:
    plays, longest = ladder.plan(hand).plays, max(others)
    if len(plays) == 1:
        return plays[0]
    if _runs_out(ladder, hand, unseen, longest):
        winners = [play for play in plays if _holds(ladder, play, unseen, longest)]
        # The least certain goes first, while the others can still win the lead back.
        return max(winners, key=lambda play: (play.line != BOMBS, play.size, play.burden))
    ordinary = [play for play in plays if play.line != BOMBS]
    safe = [play for play in ordinary if play.size not in others or play.size > 2]
    if not safe:
        return _lead_into_danger(ladder, ordinary, others)
    if min(others) == 1:
        return safe[0]
    for play in safe:
        if play.size > 2 and play.burden > _LEAD_WINNER / 2:
            return play
    return safe[0] if safe[0].burden > 0 or min(others) == 1 else ordinary[0]


def _lead_into_danger(ladder: Ladder, plays: list[Play], others: list[int]) -> Play:
    """Every play could let somebody out: lead the highest, or split a pair they might beat."""
    if 1 not in others:
        return ladder.classify(plays[0].cards & -plays[0].cards) or plays[0]
    pairs = [play for play in plays if play.size == 2]
    return pairs[0] if pairs else max(plays, key=lambda play: play.strength)


def _answer(
    ladder: Ladder, contest: Contest, hand: CardSet, top: Play, others: list[int]
) -> Play | None:
    plan, fewest = ladder.plan(hand), min(others)
    fits = [play for play in plan.plays if play.line == top.line and play.strength > top.strength]
    bombs = [play for play in plan.plays if play.line == BOMBS and top.line != BOMBS]
    loose = hand
    for bomb in bombs:
        loose ^= bomb.cards
    urgent = fewest <= _CLOSE_TO_OUT
    if not fits and top.line != BOMBS:
        fits = _by_breaking(ladder, hand, loose, top, _URGENT_DAMAGE if urgent else _USUAL_DAMAGE)
    if fits or bombs:
        strongest = fits[-1] if fits else bombs[0]
        unseen, longest = contest.in_play ^ hand, max(others)
        if _holds(ladder, strongest, unseen, longest) and _runs_out(
            ladder, hand ^ strongest.cards, unseen, longest
        ):
            return strongest
    if fewest == 1 and top.size == 1 and loose and _threatened(contest):
        guard = ladder.classify(highest(loose))
        if guard and guard.beats(top):
            return guard
    if fits:
        play = fits[0]
        saving = play.burden < _LEAD_WINNER and plan.burden - play.burden > _READY_BURDEN
        return None if saving and not urgent and top.place < play.place - 3 else play
    if bombs and (urgent or plan.burden - bombs[0].burden < _BOMB_READY_BURDEN):
        return bombs[0]
    return None


def _threatened(contest: Contest) -> bool:
    """Whether a player with one card may still answer."""
    return any(
        size == 1 and seat != contest.turn and not (contest.locks and contest.has_passed(seat))
        for seat, size in enumerate(contest.sizes)
    )


def _by_breaking(
    ladder: Ladder, hand: CardSet, loose: CardSet, top: Play, bearable: float
) -> list[Play]:
    """The answer that does least damage to the plan, if that is bearable."""
    if not loose:
        return []
    shapes = [highest(loose)] if top.size == 1 else ladder.shapes(loose, top, every=False)
    best = []
    for play in map(ladder.classify, shapes):
        if play and play.beats(top) and (damage := ladder.damage(hand, play)) < bearable:
            best, bearable = [play], damage
    return best
