from functools import cache, partial
from string import ascii_letters

from tablegui.core.files import fitted
from tablegui.core.pieces import DECK
from tablegui.games.cards.chinese_poker.duels import duel
from tablegui.games.cards.chinese_poker.rows import row_name, split, strengths
from tests.hints.checking import Truths

GAMES = ("chinese-poker",)
TRUTHS = Truths()
truth = TRUTHS.of


@cache
def good_hands(wheel_second):
    lines = fitted("chinese-poker")["hands"]
    hands = ([DECK[ascii_letters.index(letter)] for letter in line[:13]] for line in lines)
    return [strengths(split(cards), wheel_second) for cards in hands]


def own(case):
    return strengths(split(case.move.cards), case.real.wheel_second)


def reads(case, score, chance):
    hands = good_hands(case.real.wheel_second)
    share = sum(map(score, hands)) / len(hands)
    return share >= 0.01 and f"{share:.0%}" == chance


def wins_row(row, case, hand, chance):
    value, rivals = own(case)[row], [each[row] for each in good_hands(case.real.wheel_second)]
    share = (sum(value > rival for rival in rivals) + rivals.count(value) / 2) / len(rivals)
    return row_name(split(case.move.cards)[row]) == hand and f"{share:.0%}" == chance


for row, name in enumerate(("front", "middle", "back")):
    TRUTHS["The " + name + " ({hand}) wins about {chance} of the time"] = partial(wins_row, row)


@truth("It wins all three rows against {chance} of hands")
def sweeps(case, chance):
    a, b, c = own(case)
    return reads(case, lambda rival: a > rival[0] and b > rival[1] and c > rival[2], chance)


@truth("It loses all three rows to {chance} of hands")
def is_swept(case, chance):
    a, b, c = own(case)
    return reads(case, lambda rival: a < rival[0] and b < rival[1] and c < rival[2], chance)


@truth("It can earn a bonus of {n} from each player")
def earns(case, n):
    return duel(own(case), (0, 0, 0)).bonus == n


@truth("Collects {n} from each player who has no special hand as good")
def collects(case, n):
    return case.real.declarable(case.seat).points == n
