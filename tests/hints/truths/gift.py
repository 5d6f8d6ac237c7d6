from tablegui.core.moves import make
from tests.hints.checking import Case, Truths

GAMES = ("gift",)
TRUTHS = Truths()
truth = TRUTHS.of


def lands_on(case, other):
    return len(case.after.face_up[other]) + len(case.after.face_down[other]) > case.real.held(other)


def can_be_given(case):
    gifts = {other: make("give", other) for other in case.real.others(case.seat)}
    tries = {other: Case(case.round, case.real, case.seat, gift) for other, gift in gifts.items()}
    return any(lands_on(tried, other) for other, tried in tries.items())


@truth("It is your last card, so this wins the hand")
def wins(case):
    return bool(case.after.result) and case.after.result.scores[case.seat] > 0


@truth("{card} is the next card that its suit needs in the middle")
def to_the_middle(case, card):
    return case.move.verb == "play" and case.after.middle[card.suit].top == card


@truth("You keep {card}, which could be given away")
def overlooks(case, card):
    return case.move.verb == "keep" and card in case.real.flipped and can_be_given(case)


@truth("{card} fits neither the middle nor anybody's pile")
def fits_nowhere(case, card):
    return case.move.verb == "keep" and card in case.real.flipped and not can_be_given(case)


@truth("That is a wrong gift, and costs your next flip")
def is_wrong(case):
    return not lands_on(case, case.move.number)


@truth("It is one rank from {top}, and sets back {who}, with {n} card left")
def sets_back(case, n, top, who):
    real = case.real
    beside = real.face_up[who.seat].top == top and abs(top.number - real.flipped.top.number) == 1
    return beside and lands_on(case, who.seat) and real.held(who.seat) == n
