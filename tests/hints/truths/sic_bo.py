from functools import cache
from itertools import product

from tablegui.games.dice.sic_bo.boxes import BY_ID
from tests.hints.checking import Truths, reads_as

GAMES = ("sic-bo",)
TRUTHS = Truths()
truth = TRUTHS.of

THROWS = list(product(range(1, 7), repeat=3))
OTHER_SIDE = {"big": BY_ID["small"], "small": BY_ID["big"]}


def word(case):
    return case.move.words[0]


@cache
def mean_gain(box, triples_lose):
    return sum(box.gain(faces, triples_lose) for faces in THROWS) / len(THROWS)


def loss(case, box):
    return -100 * mean_gain(box, case.real.triples_lose)


def throws_left(case):
    return case.real.rules["rounds"] - case.real.start.number


def lead(case):
    scores = list(case.real.start.scores)
    return scores.pop(case.seat) - max(scores)


def is_closest(case, who):
    scores = case.real.start.scores
    return who.seat != case.seat and scores[case.seat] - scores[who.seat] == lead(case)


def winning(case):
    """A shared first place counts half."""
    real, won = case.real, 0
    assert throws_left(case) == 1 and real.to_act() == (case.seat,)
    for faces in THROWS:
        chips = [start + real.gain(seat, faces) for seat, start in enumerate(real.start.scores)]
        own = chips.pop(case.seat)
        won += 1 if own > max(chips) else (own == max(chips)) / 2
    return won / len(THROWS)


@truth("No throw can take the match from you now")
def has_won(case):
    return winning(case) == 1


@truth("As the bets stand, you win {chance} of the time")
def may_win(case, chance):
    return reads_as(winning(case), chance)


@truth("As the bets stand, no throw wins you the match")
def has_lost(case):
    return winning(case) == 0


@truth("You lead by {chips}, so let the others take the risks")
def leads(case, chips):
    return lead(case) == chips


@truth("Every box favours the house, so more chips lose more on average")
def all_cost(case):
    return all(loss(case, box) > 0 for box in BY_ID.values())


@truth("{who} backed {box}, so the other side gains on them twice over")
def opposes(case, who, box):
    theirs = OTHER_SIDE.get(word(case))
    return is_closest(case, who) and theirs in case.real.bets[who.seat] and theirs.name == box


@truth("You are {chips} behind with {n} throw left, so it is time to stake")
def trails(case, chips, n):
    return (lead(case), throws_left(case)) == (-chips, n)


@truth("It follows {who}, your closest rival, who then gains less")
def follows(case, who):
    theirs, own = (case.real.bets[s].get(BY_ID[word(case)], 0) for s in (who.seat, case.seat))
    return is_closest(case, who) and theirs > own


@truth("It pays {odds} to 1, so a small stake makes up a lot")
def pays(case, odds):
    return {BY_ID[word(case)].gain(faces, True) for faces in THROWS} == {-1, odds}


@truth("Big and Small cost the least of any box")
def is_cheapest(case):
    return loss(case, BY_ID[word(case)]) == min(loss(case, box) for box in BY_ID.values())


@truth("Big and Small cost the least, and the smallest chip next to nothing")
def is_a_token(case):
    return is_cheapest(case) and case.after.staked(case.seat) == 10


@truth("{box} costs {cost} of every 100 staked")
def costs(case, box, cost):
    backed = BY_ID[word(case)]
    return backed.name == box and f"{loss(case, backed):.1f}" == cost


@truth("Big and Small together only cancel out")
def cancels(case):
    return word(case) in OTHER_SIDE and set(OTHER_SIDE.values()) <= set(case.after.bets[case.seat])


@truth("It puts {chips} more at risk")
def risks(case, chips):
    return case.after.staked(case.seat) - case.real.staked(case.seat) == chips


@truth("Chips that are off the layout cost nothing")
def takes_back(case):
    return case.after.staked(case.seat) < case.real.staked(case.seat)
