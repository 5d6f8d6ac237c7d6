from tests.hints.checking import Truths, reads_as

GAMES = ("three-fifty",)
TRUTHS = Truths()
truth = TRUTHS.of


def points(dice):
    return sum({1: 100, 5: 50}[die.face] for die in dice)


def holding(case):
    """The mover's points once the move is made."""
    return points(case.after.kept.get(case.seat, case.after.aside))


def someone_is_lower(case):
    return holding(case) >= 350 and any(each < holding(case) for each in case.real.totals.values())


def to_come(case):
    return case.real.players - len(case.real.totals) - 1


def ends_exposed(case, total):
    return case.after.totals.get(case.seat) == total and not someone_is_lower(case)


def misses(dice):
    return 4**dice / 6**dice


@truth("{total} is safe: someone has already ended lower")
def is_safe(case, total):
    return holding(case) == total and someone_is_lower(case)


@truth("You end on {total} and drink, since nobody is lower")
def drinks(case, total):
    result = case.after.result
    return result and result.scores[case.seat] and holding(case) == total


@truth("{n} player has yet to throw, and may well fall short of your {total}")
def waits(case, n, total):
    return ends_exposed(case, total) and to_come(case) == n


@truth("If nobody ends below {total}, you drink")
def may_drink(case, total):
    return ends_exposed(case, total) and to_come(case)


@truth("It reaches 350, so you may stop")
def reaches(case):
    return points(case.real.aside) < 350 <= holding(case) and to_come(case)


@truth("It leaves {n} die, which scores {chance} of the time")
def leaves(case, n, chance):
    left = len(case.real.bowl) - len(case.move.numbers)
    return left == n and reads_as(1 - misses(n), chance) and not someone_is_lower(case)


@truth("It brings you to {total}")
def brings(case, total):
    return holding(case) == total


@truth("The next throw scores {chance} of the time")
def scores(case, chance):
    return reads_as(1 - misses(len(case.real.bowl)), chance)


@truth("{risk} of the time it throws away your {total}")
def risks(case, risk, total):
    return reads_as(misses(len(case.real.bowl)), risk) and points(case.real.aside) == total
