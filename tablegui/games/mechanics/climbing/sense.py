"""The steps that a sensible player would consider, and the one that a creature of habit takes."""

from tablegui.games.mechanics.climbing.cardset import lowest, top_place
from tablegui.games.mechanics.climbing.choices import HARMLESS
from tablegui.games.mechanics.climbing.plays import BOMBS, Play
from tablegui.games.mechanics.climbing.policy import Policy, worth_weighing
from tablegui.games.mechanics.climbing.position import ClimbingPosition
from tablegui.games.mechanics.climbing.tariff import Tariff

# A bomb may be broken or led once a hand is down to so few cards.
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
        costly = is_worth_keeping(step, position.tariff) or ladder.damage(hand, step) > HARMLESS
        return 2 * costly, step.strength if contest.top else lowest(step.cards), -step.size

    return min((step for step, gap in behind.items() if gap <= slack), key=order)


def is_worth_keeping(play: Play, tariff: Tariff) -> bool:
    """Whether it is a bomb that could win a lead at any time, and earns nothing by itself."""
    return play.line == BOMBS and not (play.confined or tariff.bomb_bonus)


def _looks_foolish(position: ClimbingPosition, step: Play | None) -> bool:
    """Whether it is a kind of gamble that nobody forgives, whatever the playouts make of it."""
    ladder, contest = position.ladder, position.contest
    hand, top = position.hands[contest.turn], contest.top
    one_card_next = contest.sizes[contest.answering()[0]] == 1
    if step is None:
        # Trusting the others to stop a player with one card.
        return contest.sizes[contest.holder] == 1 or bool(one_card_next and top and top.size == 1)
    if one_card_next and step.size == 1:
        higher = ladder.above(step.cards)
        return bool(higher & hand and higher & (contest.in_play ^ hand))
    if min(contest.sizes) <= _LAST_CHANCE or not ladder.bombs(hand):
        return False
    plan = ladder.plan(hand).plays
    if is_worth_keeping(step, position.tariff):
        # Leading it wins only the lead that the hand already has.
        opens_with_it = position.required and step.place == top_place(position.required)
        return top is None and len(plan) > 2 and not opens_with_it
    planned = any(each.line == BOMBS for each in plan)
    return planned and step.size <= 2 and not ladder.bombs(hand ^ step.cards)
