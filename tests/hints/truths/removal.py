from tests.hints.checking import Truths

GAMES = ("pluck", "red-black")
TRUTHS = Truths()
truth = TRUTHS.of

FACES = {"big": 456, "small": 123, "red": 14, "black": 2356, "odd": 135, "even": 246}


def width(case):
    return len(case.move.numbers or str(FACES[case.move.words[0]]))


def cost(case):
    return case.real.held()[case.seat] - case.after.held()[case.seat]


@truth("It takes all your dice, and you lose the round")
def loses(case):
    return bool(case.after.result) and case.after.result.scores[case.seat] < 0


@truth("It costs you {n} die")
def costs(case, n):
    return cost(case) == n


@truth("It takes none of your own dice")
def is_free(case):
    return cost(case) == 0


@truth("One die is left to {who}, and this takes it {faces} times in 6")
def threatens(case, who, faces):
    return case.real.held()[who.seat] == 1 and faces == width(case)


@truth("It takes {faces} faces of the 6 from the other cups")
def takes(case, faces):
    return faces == width(case)
