from dataclasses import replace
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
    if rules["zhai"]:
        return {bids[-1].face} if bids[-1].zhai else {bids[-1].face, 1}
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


def odds(case):
    each, unseen = Fraction(len(faces(case)), 6), hidden(case)
    counts = range(max(0, at_issue(case).number - own(case)), unseen + 1)
    return sum(comb(unseen, n) * each**n * (1 - each) ** (unseen - n) for n in counts)


def has_the_chance(case, chance):
    return abs(100 * odds(case) - int(chance.strip("<>%"))) <= 1


@truth("It is only {chance} by the odds, but no raise is likelier")
def is_likeliest(case, chance):
    raises = (replace(case, move=move) for move in case.real.legal(case.seat) if move.verb == "bid")
    return (
        0 < odds(case) < 0.5
        and has_the_chance(case, chance)
        and odds(case) == max(map(odds, raises))
    )


@truth("You hold {held}, so {bid} needs {needed} of the other {unseen} dice: {chance} by the odds")
def has_odds(case, held, bid, needed, unseen, chance):
    told = (bid, held, held + needed) == (at_issue(case).name, own(case), at_issue(case).number)
    return told and unseen == hidden(case) and has_the_chance(case, chance)


@truth("You hold {held}, and can expect more {face}s from {who}, who bid on them")
def joins_in(case, held, face, who):
    return held == own(case) and is_backed(case, who, face)


@truth("Bidders tend to hold some, so {bid} is likelier than it looks")
def is_open(case, bid):
    possible = own(case) < at_issue(case).number <= own(case) + hidden(case)
    return case.move.verb == "challenge" and bid == at_issue(case).name and possible


def is_backed(case, who, face):
    bidders = {seat for seat, bid in case.real.claims if bid.face == face and seat != case.seat}
    return face == at_issue(case).face and bidders == {each.seat for each in who}


@truth("Of the last {bids} bids by {who}, {count} were bluffs with no die to count")
def bluffed(case, bids, who, count):
    empty = []
    for _, cups, claims, _ in case.real.past:
        for index, claim in enumerate(claims):
            if claim.seat == who.seat:
                counted = counting(case.real.rules, [each.bid for each in claims[: index + 1]])
                empty.append(not counted & set(cups[who.seat]))
    return who.seat == case.real.claims[-1].seat and (bids, count) == (len(empty), sum(empty))


@truth("Once ones are bid they are no longer wild, which makes a raise harder")
def ends_the_wilds(case):
    return case.real.wild() and not case.after.wild() and not case.real.rules["zhai"]


def follows_zhai(case):
    return bool(case.real.claims) and case.real.claims[-1].bid.zhai


@truth("Flying makes your {n} one wild again")
def flies(case, n):
    ones = case.real.cups.faces(case.seat).count(1)
    return follows_zhai(case) and "zhai" not in case.move.words and n == ones


@truth("You hold {held} without any wild one, and after zhai it takes {double} dice to fly")
def calls_zhai(case, held, double):
    told = (held, double) == (own(case), 2 * at_issue(case).number)
    return "zhai" in case.move.words and not follows_zhai(case) and told


@truth("With no two alike you are strong in no face, so take a new shake")
def has_no_pair(case):
    return case.move.verb == "reshake" and len(set(case.real.cups[case.seat])) == 5


@truth("It is a bluff on a face that you lack, and may lead the others astray")
def bluffs(case):
    return not own(case) and at_issue(case).number <= hidden(case)


@truth("It is {chance} by the odds, and going this high leaves {who} less room to raise")
def jumps(case, chance, who):
    fewer = (case.move.number - 1, *case.move.args[1:])
    lower = any(move.args == fewer for move in case.real.legal(case.seat))
    return lower and who.seat == case.after.turn and has_the_chance(case, chance)
