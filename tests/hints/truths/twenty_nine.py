from tablegui.core.pieces import TEN
from tests.hints.checking import Truths

GAMES = ("twenty-nine",)
TRUTHS = Truths()
truth = TRUTHS.of


def counts(cards):
    return [card.rank if card.rank <= TEN else 1 for card in cards]


def played(case):
    return counts(case.move.cards)[0]


def to_go(case):
    return 29 - case.round.count - played(case)


def with_others(case, value):
    return sum(counts(case.real.hands[seat]).count(value) for seat in case.real.others(case.seat))


@truth("It makes exactly 29, and wins the trick")
def wins(case):
    return case.after.tricks[case.seat] > case.real.tricks[case.seat]


@truth("It leaves more to go than any one card can make")
def is_safe(case):
    return to_go(case) > 10


@truth("It leaves {gap} to go, and nobody else has a card of that value")
def is_unfillable(case, gap):
    return gap == to_go(case) and not with_others(case, gap)


@truth("It leaves {gap} to go, and {n} card of that value is in other hands")
def is_open(case, gap, n):
    return gap == to_go(case) and n == with_others(case, gap)


@truth("{who} needed {gap} for 29 before, and didn't play one")
def was_missed(case, who, gap):
    return gap == to_go(case) and case.after.turn == who.seat and gap in case.real.missed[who.seat]


@truth("If the count comes back to you as it is, you make 29")
def could_finish(case):
    return to_go(case) in counts(case.after.hands[case.seat])


@truth("You still hold another card that counts {value}")
def is_spare(case, value):
    return value == played(case) and value in counts(case.after.hands[case.seat])


@truth("It gets rid of a high card, which is hard to fit in later")
def is_high(case):
    return played(case) >= 7


@truth("It is your last card that counts {value}, and 29 may need one")
def is_last(case, value):
    return value == played(case) and not is_spare(case, value) and not wins(case)
