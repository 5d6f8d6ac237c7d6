from itertools import combinations

from tests.hints.checking import Truths

GAMES = ("concentration",)
TRUTHS = Truths()
truth = TRUTHS.of


def pair(case, one, other):
    by_rank = case.real.rules["match"] == "rank"
    return one != other and one.rank == other.rank and (by_rank or one.suit.red == other.suit.red)


def seen(case):
    return case.real.layout.known_to(case.seat)


def new_cards(case):
    return [card for card in case.real.layout if card not in seen(case)]


def turned(case):
    return case.real.card_at(case.move.number)


def first(case):
    return [case.real.card_at(place) for place in case.real.face_up]


def is_new(case):
    return turned(case) not in seen(case)


def surely_pairs(case):
    others = first(case) or seen(case)
    return not is_new(case) and any(pair(case, turned(case), other) for other in others)


def is_old_and_odd(case, card):
    return turned(case) == card and not is_new(case) and not surely_pairs(case)


@truth("This is {card}, and its mate has been seen too")
def pairs(case, card):
    return turned(case) == card and surely_pairs(case)


@truth("It passes up a pair that has been seen")
def passes_up(case):
    found = [two for two in combinations(seen(case), 2) if pair(case, *two)]
    return not surely_pairs(case) and any(set(first(case)) <= set(two) for two in found)


@truth("Turn a new card first: if its mate has been seen, the pair is yours")
def looks_first(case):
    return is_new(case) and not first(case)


@truth("A new card has a chance of {times} in {new} to pair")
def gambles(case, times, new):
    lucky = [card for card in new_cards(case) if pair(case, card, *first(case))]
    return is_new(case) and (times, new) == (len(lucky), len(new_cards(case)))


@truth("{times} of the {new} new cards would show the next player a pair")
def gives_away(case, times, new):
    misses = [card for card in new_cards(case) if not pair(case, card, *first(case))]
    telling = [card for card in misses if any(pair(case, card, other) for other in seen(case))]
    return is_new(case) and (times, new) == (len(telling), len(new_cards(case)))


@truth("Turning {card} again shows the others nothing new")
@truth("That is {card}, which makes no pair")
def misses(case, card):
    return first(case) and is_old_and_odd(case, card)


@truth("That is {card}, and its mate hasn't been seen")
def wastes_the_first_look(case, card):
    return not first(case) and is_old_and_odd(case, card)
