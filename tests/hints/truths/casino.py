from itertools import combinations

from tablegui.core.pieces import SPADES
from tests.hints.checking import Truths

GAMES = ("casino",)
TRUTHS = Truths()
truth = TRUTHS.of


def points(cards):
    return sum({"TD": 2, "2S": 1}.get(str(card), card.number == 1) for card in cards)


def scoring(cards):
    return {card for card in cards if points([card])}


def builds(case):
    return case.move.verb != "play"


def gained(case):
    return set(case.move.cards) if "takes" in case.move.words else set()


def trails(case):
    return not builds(case) and not gained(case)


def kept(case):
    return set(case.round.hands[case.seat]) - {case.move.card}


def unseen(case):
    hands = (case.real.hands[other] for other in case.real.others(case.seat))
    return [card for pile in (case.real.stock, *hands) for card in pile]


def loose(case):
    """Once the move is made."""
    return (
        {*case.round.table, case.move.card}
        if trails(case)
        else {*case.round.table} - {*case.move.cards}
    )


def build(case):
    """Its cards and its value, once the move is made."""
    if builds(case):
        return {*case.round.build, *case.move.cards}, case.move.number
    left = set(case.round.build) - gained(case)
    return left, case.round.claim.value if left else 0


def groups(cards, number):
    if number > 10:
        return [{card} for card in cards if card.number == number]
    small = [card for card in cards if card.number <= number]
    choices = (each for size in range(1, 8) for each in combinations(small, size))
    return [set(each) for each in choices if sum(card.number for card in each) == number]


def reach(case, number):
    pile, value = build(case)
    return set().union(pile if number == value else (), *groups(loose(case), number))


def can_clear(cards, number):
    return not cards or any(can_clear(cards - group, number) for group in groups(cards, number))


def takers(case):
    numbers = {number for number in range(1, 14) if reach(case, number)}
    return [card for card in unseen(case) if card.number in numbers]


def is_undecided(case, counted):
    """Taking all that is left would give the seat the most, and taking none might not."""
    counts = [sum(map(counted, pile)) for pile in case.round.won]
    left = sum(map(counted, case.round.pack)) - sum(counts)
    own = counts.pop(case.seat)
    return own + left > max(counts) and own <= max(counts) + left


@truth("It wins {cards}, for {n} point")
def wins_points(case, n, cards):
    return ({*cards}, n) == (scoring(gained(case)), points(gained(case)))


@truth("It sweeps the table, for a point")
def sweeps(case):
    return case.after.sweeps[case.seat] > case.real.sweeps[case.seat]


@truth("It gives you over half the pack, so the 3 points for most cards are yours")
def clinches(case):
    return 27 - len(gained(case)) <= len(case.round.won[case.seat]) < 27


@truth("It steals the build from {who}")
def steals(case, who):
    return gained(case) & {*case.round.build} and case.round.claim.owner == who.seat != case.seat


@truth("Unless someone captures after you, {cards} go to you too")
def takes_last(case, cards):
    return gained(case) and not kept(case) and not case.real.stock and {*cards} == loose(case)


@truth("It wins {count} cards, toward the 3 points for most cards")
def wins_cards(case, count):
    return count == len(gained(case)) and is_undecided(case, lambda card: 1)


@truth("It wins {cards}, toward the point for most spades")
def wins_spades(case, cards):
    spades = {card for card in gained(case) if card.suit == SPADES}
    return {*cards} == spades and is_undecided(case, lambda card: card.suit == SPADES)


def thieves(case):
    return sum(card.number == case.move.number for card in unseen(case))


@truth("No other {value} is left to steal it with")
def is_safe(case, value):
    return value == case.move.number and not thieves(case)


@truth("It sets up {count} cards for your {value} to take")
def sets_up(case, count, value):
    held = value in {card.number for card in kept(case)}
    return held and (count, value) == (len(build(case)[0]), case.move.number)


@truth("{n} card that you haven't seen could steal it")
def could_be_stolen(case, n):
    return n == thieves(case)


@truth("If it is still there next turn, you can take it with {cards}")
def baits(case, cards):
    captors = {card for card in kept(case) if case.move.card in reach(case, card.number)}
    return trails(case) and {*cards} == captors


@truth("It gives up a card worth {n} point")
def gives_points(case, n):
    return trails(case) and n == points([case.move.card])


@truth("It gives up a spade")
def gives_a_spade(case):
    return trails(case) and case.move.card.suit == SPADES


@truth("It is no spade and scores nothing, so it is cheap to leave")
def is_cheap(case):
    return trails(case) and case.move.card.suit != SPADES and not points([case.move.card])


@truth("It leaves {cards} where another card could take it")
def exposes(case, cards):
    numbers = {card.number for card in unseen(case)}
    return {*cards} == scoring(card for number in numbers for card in reach(case, number))


@truth("It leaves a table that one card could sweep")
def can_be_swept(case):
    numbers = {card.number for card in takers(case) if build(case)[1] in (0, card.number)}
    return case.round.rules.flag("sweeps") and any(can_clear(loose(case), n) for n in numbers)


@truth("It leaves a capture for {n} card that you haven't seen")
def leaves_captures(case, n):
    return n == len(takers(case))


@truth("It leaves the next player nothing to capture")
def leaves_nothing(case):
    return unseen(case) and not takers(case)


@truth("It keeps {cards} in your hand, for a later chance")
def saves(case, cards):
    return {*cards} == scoring(kept(case))
