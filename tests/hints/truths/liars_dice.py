from fractions import Fraction
from math import comb

from tests.hints.checking import Truths

GAMES = ("liars-dice",)
TRUTHS = Truths()
truth = TRUTHS.of


def at_issue(case):
    """The bid that is made or challenged."""
    return case.after.claims[-1].bid


def counting(rules, bids):
    """The faces that count toward the last of these bids."""
    ones_were_bid = any(bid.face == 1 for bid in bids)
    wild = {"always_wild": True, "never_wild": False}.get(rules["ones"], not ones_were_bid)
    return {bids[-1].face, 1} if wild else {bids[-1].face}


def faces(case):
    return counting(case.real.rules, [claim.bid for claim in case.after.claims])


def own(case):
    return sum(die.face in faces(case) for die in case.real.cups[case.seat])


def hidden(case):
    return sum(len(case.real.cups[other]) for other in case.real.others(case.seat))


@truth("Your own dice already make {bid}")
def is_in_hand(case, bid):
    return bid == at_issue(case).name and own(case) >= at_issue(case).number


@truth("Even if every other die matched, there wouldn't be {bid}")
def is_impossible(case, bid):
    return bid == at_issue(case).name and own(case) + hidden(case) < at_issue(case).number


@truth("You hold {held}, so {bid} needs {needed} of the other {unseen} dice: {chance} by the odds")
def has_odds(case, held, bid, needed, unseen, chance):
    each = Fraction(len(faces(case)), 6)
    counts = range(needed, unseen + 1)
    exact = 100 * sum(comb(unseen, n) * each**n * (1 - each) ** (unseen - n) for n in counts)
    told = (bid, held, held + needed) == (at_issue(case).name, own(case), at_issue(case).number)
    return told and unseen == hidden(case) and abs(exact - int(chance.strip("<>%"))) <= 1


@truth("{who} bid on {face}s, and may well hold some")
def is_backed(case, who, face):
    bidders = {seat for seat, bid in case.real.claims if bid.face == face and seat != case.seat}
    return face == at_issue(case).face and bidders == {each.seat for each in who}


@truth("Of the last {bids} bids by {who}, {count} were bluffs with no die to count")
def bluffed(case, bids, who, count):
    empty = []
    for cups, claims, _ in case.real.past:
        for index, claim in enumerate(claims):
            if claim.seat == who.seat:
                counted = counting(case.real.rules, [each.bid for each in claims[: index + 1]])
                empty.append(not counted & set(cups[who.seat]))
    return who.seat == case.real.claims[-1].seat and (bids, count) == (len(empty), sum(empty))


@truth("Once ones are bid they are no longer wild, which makes a raise harder")
def ends_the_wilds(case):
    return case.real.wild() and not case.after.wild()


@truth("It is a bluff on a face that you lack, and may lead the others astray")
def bluffs(case):
    return not own(case) and at_issue(case).number <= hidden(case)


@truth("Going this high leaves {who} less room to raise")
def jumps(case, who):
    number, face = at_issue(case)
    lower = any(move.numbers == (number - 1, face) for move in case.real.legal(case.seat))
    return lower and who.seat == case.after.turn
