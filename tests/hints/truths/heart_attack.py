from tests.hints.checking import Truths

GAMES = ("heart-attack",)
TRUTHS = Truths()
truth = TRUTHS.of


def matches(case):
    return case.real.pile.top.number == (len(case.real.pile) - 1) % 13 + 1


def slaps(case):
    return case.move.verb == "slap" and case.move.number <= case.real.window


@truth("{card} matches the count of {count}")
def rightly_slaps(case, card, count):
    return slaps(case) and matches(case) and card == case.real.pile.top and card.number == count


@truth("{card} doesn't match the count of {count}")
def rightly_waits(case, card, count):
    named = (card, count) == (case.real.pile.top, case.real.count)
    return named and not slaps(case) and not matches(case)


@truth("A wrong slap takes {n} card")
def wrongly_slaps(case, n):
    return slaps(case) and not matches(case) and n == len(case.real.pile)


@truth("The last hand down takes {n} card")
def wrongly_waits(case, n):
    return not slaps(case) and matches(case) and n == len(case.real.pile)
