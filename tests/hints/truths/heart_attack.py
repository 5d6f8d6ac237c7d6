from tests.hints.checking import Truths

GAMES = ("heart-attack",)
TRUTHS = Truths()
truth = TRUTHS.of


def matches(case):
    return case.real.pile.top.number == case.real.count


def slaps(case):
    return case.move.verb == "slap" and case.move.number <= case.real.window


@truth("It matches, and you have no cards: unless you are last, you are out")
def slaps_out(case):
    empty = not case.real.hands[case.seat] and case.real.rules["ending"] == "last_slap"
    return slaps(case) and matches(case) and empty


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
