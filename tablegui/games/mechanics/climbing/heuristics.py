"""Rules of thumb: split the hand into few plays, shed the weak ones and save the lead-winners.

They read one hand and what is public, so they serve for `normal` and for every playout.
"""

from tablegui.games.mechanics.climbing.cardset import (
    CardSet,
    highest,
    of_rank,
    ranks_held,
    top_place,
)
from tablegui.games.mechanics.climbing.contest import Contest
from tablegui.games.mechanics.climbing.plays import BOMBS, Ladder, Play

# With so few cards in another hand, nothing is saved for later.
CLOSE_TO_OUT = 5
# The damage worth doing to a hand in order to answer: usually, and when someone is close to out.
_BEARABLE_DAMAGE = {False: 0.5, True: 2.0}
# Nothing is usually broken to make a single or a pair heavier than this.
_WORTH_BREAKING_FOR = 0.2
# A play of three cards or more that is lighter than this is expected to hold.
_LIKELY_TO_HOLD = 0.1
# A lead-winner is spent once the rest of the hand is lighter than this.
_READY_BURDEN = 2.5
_BOMB_READY_BURDEN = 1.0
_LEAD_WINNER = -0.5
# Until then it isn't spent on a play more than so many ranks below it.
_OVERKILL = 3
# With no more plays than this, any of them is split for an answer that wins.
_FEW_PLAYS = 4
_BOMB_SIZES = (4, 5)


def choose(ladder: Ladder, contest: Contest, hand: CardSet) -> Play | None:
    """The play for the seat whose turn it is, or None to pass."""
    top = contest.top
    if whole := last_play(ladder, hand, top):
        return whole
    others = contest.other_sizes()
    if top is None:
        return _lead(ladder, hand, contest.in_play ^ hand, others)
    play = _answer(ladder, contest, hand, top, others)
    if play is None and (ladder.must_beat or _last_chance(contest, top)):
        forced = ladder.plays(hand, top)
        return min(forced, key=lambda play: ladder.damage(hand, play), default=None)
    return play


def last_play(ladder: Ladder, hand: CardSet, top: Play | None) -> Play | None:
    """The whole hand, if it can be played now."""
    size = hand.bit_count()
    if top and size != top.size and size not in _BOMB_SIZES:
        return None
    whole = ladder.classify(hand)
    return whole if whole and (top is None or whole.beats(top)) else None


def _last_chance(contest: Contest, top: Play) -> bool:
    """Whether a pass may hand the game to a player with one card."""
    return contest.sizes[contest.holder] == 1 or (top.size == 1 and contest.awaits(1))


def best_of_size(ladder: Ladder, cards: CardSet, size: int) -> Play | None:
    """The highest single, pair or triple among the cards."""
    if size == 1:
        return ladder.classify(highest(cards)) if cards else None
    if not (ranks := ranks_held(cards, size)):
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


def _wins(ladder: Ladder, contest: Contest, hand: CardSet, answer: Play) -> bool:
    """Whether the answer should take the lead, and the rest then run out."""
    unseen, longest = contest.in_play ^ hand, max(contest.other_sizes())
    rest = hand ^ answer.cards
    return _holds(ladder, answer, unseen, longest) and _runs_out(ladder, rest, unseen, longest)


def _lead(ladder: Ladder, hand: CardSet, unseen: CardSet, others: list[int]) -> Play:
    plays, longest = ladder.plan(hand).plays, max(others)
    if len(plays) == 1:
        return plays[0]
    if _runs_out(ladder, hand, unseen, longest):
        winners = [play for play in plays if _holds(ladder, play, unseen, longest)]
        sure = [play for play in winners if not 2 < play.size <= longest or play.line == BOMBS]
        if len(sure) == len(plays) - 1:
            winners = sure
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
    return safe[0] if safe[0].burden > 0 else ordinary[0]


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
    urgent = fewest <= CLOSE_TO_OUT
    fits, bomb, loose = [], None, hand
    for play in plan.plays:
        if play.line == top.line:
            if play.strength > top.strength:
                fits.append(play)
        elif play.line == BOMBS:
            bomb, loose = bomb or play, loose ^ play.cards
    if not fits and loose and top.line != BOMBS:
        fits = _by_breaking(ladder, hand, loose, top, urgent)
    strongest = fits[-1] if fits else bomb
    ready = strongest and plan.burden - strongest.burden < _READY_BURDEN
    if strongest and ready and _wins(ladder, contest, hand, strongest):
        return strongest
    if top.size <= 2 and len(plan.plays) <= _FEW_PLAYS:
        split = best_of_size(ladder, loose, top.size)
        if split and split.beats(top) and _wins(ladder, contest, hand, split):
            return split
    if fewest == 1 and top.size == 1 and loose and contest.awaits(1):
        guard = ladder.classify(highest(loose))
        if guard and guard.beats(top):
            return guard
    if fits:
        play = fits[0]
        saving = play.burden < _LEAD_WINNER and plan.burden - play.burden > _READY_BURDEN
        return None if saving and not urgent and play.place - top.place > _OVERKILL else play
    if bomb and (urgent or plan.burden - bomb.burden < _BOMB_READY_BURDEN):
        return bomb
    return None


def _by_breaking(
    ladder: Ladder, hand: CardSet, loose: CardSet, top: Play, urgent: bool
) -> list[Play]:
    """The answer that does least damage to the plan, if that is bearable."""
    if top.size <= 2:
        play = best_of_size(ladder, loose, top.size)
        if (
            not play
            or play.strength <= top.strength
            or (play.burden > _WORTH_BREAKING_FOR and not urgent)
        ):
            return []
        return [play] if ladder.damage(hand, play) < _BEARABLE_DAMAGE[urgent] else []
    best, bearable = [], _BEARABLE_DAMAGE[urgent]
    for play in map(ladder.classify, ladder.shapes(loose, top, every=False)):
        if play and play.beats(top) and (damage := ladder.damage(hand, play)) < bearable:
            best, bearable = [play], damage
    return best
