from tests.hints.checking import Truths

GAMES = ("unlucky-three", "seven-eight-nine")
TRUTHS = Truths()
truth = TRUTHS.of


def count(amount):
    return dict(amount.arguments)["n"]


def totals(case):
    """Of the rivals."""
    real = case.real
    rivals = (seat for seat in range(real.players) if seat != case.seat)
    return {seat: real.start.scores[seat] + sum(real.drinks[seat].values()) for seat in rivals}


@truth("No rival has drunk less than {who}: {amount}")
def is_driest(case, who, amount):
    drunk = totals(case)
    return who.seat == case.move.number and drunk[who.seat] == min(drunk.values()) == count(amount)


@truth("{who} already drank {amount} more than the rival who drank least")
def is_wetter(case, who, amount):
    drunk = totals(case)
    return who.seat == case.move.number and drunk[who.seat] - min(drunk.values()) == count(amount)


@truth("As dealer, {who} must drink for every 3 anyway")
def is_dealer(case, who):
    return who.seat == case.move.number == case.real.dealer


@truth("You have to drink {amount} yourself")
def drinks(case, amount):
    return case.after.drunk(case.seat) - case.real.drunk(case.seat) == count(amount)


@truth("It leaves {amount} for whoever throws a 9, and you don't throw next")
def leaves(case, amount):
    after = case.after
    over = after.result and after.start.number + 1 == after.rules["rounds"]
    return after.level == count(amount) and after.turn != case.seat and not over
