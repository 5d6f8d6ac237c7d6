from tests.hints.checking import Truths

GAMES = ("pai-gow", "sibala-3", "sibala-4", "poker-dice", "dice-niu-niu", "dice-san-gong")
TRUTHS = Truths()
truth = TRUTHS.of


def lead(case):
    scores = list(case.real.start.scores)
    own = scores.pop(case.seat)
    return own - max(scores)


def bets_to_make(case):
    real = case.real
    to_play = (real.rules.get("hands") or real.rules["rounds"]) - real.start.number
    return sum((real.dealer + hand) % real.players != case.seat for hand in range(to_play))


def favours_the_banker(case):
    """By ties in Pai Gow, and by the throws that take all in Three-Dice Sibala."""
    game = type(case.real).__name__
    return game == "PaiGow" or (game == "ThreeDiceSibala" and not case.real.rules["double_pay"])


@truth("This is your last bet, and you are {chips} behind the leader")
def is_last(case, chips):
    return bets_to_make(case) == 1 and chips == -lead(case) > 0


@truth("You are {chips} behind with {bets} bets left, and a larger bet catches up sooner")
def trails(case, chips, bets):
    return bets_to_make(case) == bets > 1 and chips == -lead(case) > 0


@truth("You lead by {chips}, and a smaller bet puts less at risk")
def leads(case, chips):
    return chips == lead(case) > 0


@truth("The odds are against the banker here, so a larger bet wins more on average")
def favours_the_player(case):
    """By double pay, or by knowing the mark before throwing again."""
    return case.real.rules["double_pay"] or case.real.rules["rerolls"]


@truth("The odds favour the banker, so the smallest bet loses least on average")
def is_least(case):
    return favours_the_banker(case) and case.move.number == 10


@truth("It risks {chips}, at odds a little in the banker's favour")
def risks(case, chips):
    return favours_the_banker(case) and case.move.number == chips


@truth("Only first place counts, and a larger bet can take you clear of all {rivals} rivals")
def has_rivals(case, rivals):
    return rivals == case.real.players - 1 > 1
