"""The steps that a sensible player would consider, and the one that a creature of habit takes."""

from tablegui.games.mechanics.climbing.choices import HARMLESS
from tablegui.games.mechanics.climbing.plays import BOMBS, Play
from tablegui.games.mechanics.climbing.policy import Policy, worth_weighing
from tablegui.games.mechanics.climbing.position import ClimbingPosition

# A bomb may be broken once a hand is down to so few cards.
_LAST_CHANCE = 3


def sensible(position: ClimbingPosition, policy: Policy) -> dict[Play | None, float]:
    """The best first, each with how far it is behind that in merit."""
    steps = worth_weighing(position)
    steps = [step for step in steps if not _looks_foolish(position, step)] or steps
    merits = dict(zip(steps, policy.merits(position, steps), strict=True))
    best = max(merits.values())
    return {step: best - merits[step] for step in sorted(steps, key=lambda step: -merits[step])}


def habitual(position: ClimbingPosition, policy: Policy, slack: float) -> Play | None:
    """Low to high and breaking nothing, among the steps that lack no more merit than `slack`."""
    ladder, contest = position.ladder, position.contest
    hand, behind = position.hands[contest.turn], sensible(position, policy)
    if 1 in contest.other_sizes():
        return next(iter(behind))

    def order(step: Play | None) -> tuple[int, int, int]:
        if step is None:
            return 1, 0, 0
        costly = step.line == BOMBS or ladder.damage(hand, step) > HARMLESS
        return 2 * costly, step.strength if contest.top else step.cards & -step.cards, -step.size

    return min((step for step, gap in behind.items() if gap <= slack), key=order)


def _looks_foolish(position: ClimbingPosition, step: Play | None) -> bool:
    """Whether it is a kind of gamble that nobody forgives, whatever the playouts make of it."""
    ladder, contest = position.ladder, position.contest
    hand, following = position.hands[contest.turn], contest.next_in(contest.turn)
    one_card_next = contest.sizes[contest.answering()[0]] == 1
    if step is None:
        lone_card_on_top = contest.top is not None and contest.top.size == 1
        hands_over_the_lead = following == contest.holder and contest.sizes[following] == 1
        return hands_over_the_lead or (one_card_next and lone_card_on_top)
    if one_card_next and step.size == 1:
        higher = ladder.above(step.cards)
        return bool(higher & hand and higher & (contest.in_play ^ hand))
    if step.size > 2 or min(contest.sizes) <= _LAST_CHANCE:
        return False
    planned = any(each.line == BOMBS for each in ladder.plan(hand).plays)
    return planned and not any(ladder.bombs(hand ^ step.cards))
