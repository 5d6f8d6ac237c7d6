from functools import cache, partial
from string import ascii_letters

import numpy as np

from tablegui.core.files import fitted
from tablegui.core.pieces import DECK
from tablegui.games.cards.chinese_poker.rows import Kind, kind_of, split, strengths
from tests.hints.checking import Truths

GAMES = ("chinese-poker",)
TRUTHS = Truths()
truth = TRUTHS.of


@cache
def good_hands(wheel_second):
    """Their fronts, their middles and their backs."""
    lines = fitted("chinese-poker")["hands"]
    hands = ([DECK[ascii_letters.index(letter)] for letter in line[:13]] for line in lines)
    return np.array([strengths(split(cards), wheel_second) for cards in hands]).T.copy()


def own(case):
    return strengths(split(case.move.cards), case.real.wheel_second)


def in_every_row(compare, case, chance):
    share = compare(np.vstack(own(case)), good_hands(case.real.wheel_second)).all(axis=0).mean()
    return share >= 0.01 and f"{share:.0%}" == chance


def wins_row(row, case, hand, chance):
    value, rivals = own(case)[row], good_hands(case.real.wheel_second)[row]
    share = ((value > rivals).sum() + (value == rivals).sum() / 2) / len(rivals)
    return {*split(case.move.cards)[row]} == {*hand} and f"{share:.0%}" == chance


for row, name in enumerate(("front", "middle", "back")):
    TRUTHS["The " + name + " ({hand}) wins about {chance} of the time"] = partial(wins_row, row)


@truth("It puts {cards} in front, where a high pair counts for most")
def has_a_high_front(case, cards):
    pair = {card for card in case.move.cards[:3] if card.rank == cards[0].rank}
    return {*cards} == pair and len(pair) == 2 and cards[0].rank >= 10


@truth("It wins all three rows against {chance} of hands")
def sweeps(case, chance):
    return in_every_row(np.greater, case, chance)


@truth("It loses all three rows to {chance} of hands")
def is_swept(case, chance):
    return in_every_row(np.less, case, chance)


@truth("It can earn a bonus of {n} from each player")
def earns(case, n):
    rules, (front, middle, back) = case.real.rules, map(kind_of, own(case))
    monsters = [
        {Kind.TRIPS: 3}.get(front),
        {Kind.QUADS: 8, Kind.STRAIGHT_FLUSH: 10}.get(middle),
        {Kind.QUADS: 4, Kind.STRAIGHT_FLUSH: 5}.get(back),
    ]
    full_house = rules["middle_full_house"] and middle is Kind.FULL_HOUSE
    less = rules["bonuses"] == "instead"
    return n == full_house + sum(each - less for each in monsters if each)


@truth("Collects {n} from each player who has no special hand as good")
def collects(case, n):
    return case.real.declarable(case.seat).points == n
