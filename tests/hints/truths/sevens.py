from math import comb, prod

from tablegui.core.pieces import Card
from tests.hints.checking import Truths

GAMES = ("sevens",)
TRUTHS = Truths()
truth = TRUTHS.of


def number(case, card):
    return card.rank if case.round.rules["ace"] == "high" else card.number


def cost(case, card):
    return 1 if case.round.rules["count"] == "cards" else number(case, card)


def road_to(case, card):
    """From the seven of its suit, up to but without the card."""
    step = 1 if number(case, card) > 7 else -1
    return [Card(each, card.suit) for each in range(7, number(case, card), step)]


def is_end(case, card):
    ends = (2, 14) if case.round.rules["ace"] == "high" else (1, 13)
    return case.round.rules["closing"] and number(case, card) in ends


def is_shut_out(case, card):
    return any(each.suit == card.suit and is_end(case, each) for each in case.round.layout)


def known_lost(case):
    """Its own face-down cards, and those that fitted while every other seat was stuck."""
    round, seat = case.round, case.seat
    fitting = [
        card
        for card in round.unseen(seat)
        if all(each in round.layout for each in road_to(case, card))
        and not any(round.could_hold(round.hands[other], card) for other in round.others(seat))
    ]
    lost = {*round.face_down[seat], *fitting}
    assert lost <= {card for pile in case.real.face_down for card in pile}
    return lost


def alive(case):
    """The cards of the move's suit that could still be laid."""
    lost, round = known_lost(case), case.round
    left = (c for c in round.pack if c.suit == case.move.card.suit and c not in round.layout)
    return {c for c in left if not lost & {c, *road_to(case, c)} and not is_shut_out(case, c)}


def waiting(case):
    return {card for card in alive(case) if case.move.card in road_to(case, card)}


def across(case):
    side = number(case, case.move.card) - 7
    return {card for card in alive(case) if (number(case, card) - 7) * side < 0}


def own(case):
    return {*case.round.hands[case.seat]}


def freed(case):
    return {card for card in waiting(case) - own(case) if road_to(case, card)[-1] == case.move.card}


def could_be_forced(case, round):
    """By the cards that are still to come before it, the first of each side that could fit."""
    held = {*round.face_down[case.seat], *round.hands[case.seat]}
    return {
        card: len({*road_to(case, card)} - {*round.layout})
        for card in round.hands[case.seat]
        if not held & {*road_to(case, card)} and not is_shut_out(case, card)
    }


def aims_all_down(case):
    """With one chance in four, if each play may go to any of the eight sides."""
    round, others = case.after, case.round.players - 1
    held = len(round.hands[case.seat]) + len(round.face_down[case.seat])
    if not round.rules["all_down"] or held != 52 // round.players:
        return False
    gaps = enumerate(sorted(could_be_forced(case, round).values()))
    return prod(fewer_than(gap, turn * others) for turn, gap in gaps) > 1 / 4


def fewer_than(gap, plays):
    return sum(comb(plays, n) * (1 / 8) ** n * (7 / 8) ** (plays - n) for n in range(gap))


def ordinary(check):
    """What is said of a discard only while it isn't one of all the cards."""
    return lambda case, **given: not aims_all_down(case) and check(case, **given)


@truth("Nothing of yours can then be played, so it all goes down for no penalty")
def goes_all_down(case):
    return aims_all_down(case) and not could_be_forced(case, case.after)


@truth("You can still put every card down, for no penalty")
def may_go_all_down(case):
    return aims_all_down(case) and could_be_forced(case, case.after)


@truth("To put every card down, start with those nearest to being played")
def is_nearest(case):
    away = could_be_forced(case, case.round)
    return may_go_all_down(case) and away.get(case.move.card) == min(away.values())


@truth("It closes the suit on your own {cards}")
def closes_on_own(case, cards):
    return is_end(case, case.move.card) and {*cards} == across(case) & own(case)


@truth("It closes the suit on {n} card that isn't yours")
def closes_on_others(case, n):
    return is_end(case, case.move.card) and n == len(across(case) - own(case))


@truth("It lets {end} close the suit on your {cards}")
def lets_close(case, end, cards):
    return is_end(case, end) and end in freed(case) and {*cards} == across(case) & own(case)


@truth("Nobody can then close the suit on your {cards}")
@ordinary
def keeps_open(case, cards):
    stops_an_end = any(is_end(case, card) for card in waiting(case) - own(case))
    return stops_an_end and {*cards} == across(case) & own(case)


@truth("Its suit is closed, so it is lost anyway")
@ordinary
def is_in_a_closed_suit(case):
    return is_shut_out(case, case.move.card)


@truth("Your {cards} can only come down if this row grows")
def needs_the_row(case, cards):
    at_hand = own(case) | {*case.round.layout}
    return {*cards} == {c for c in waiting(case) & own(case) if {*road_to(case, c)} - at_hand}


@truth("It makes room for {cards}, and could save the others {n} point")
def makes_room(case, cards, n):
    theirs = waiting(case) - own(case)
    return {*cards} == freed(case) and n == sum(cost(case, card) for card in theirs)


@truth("It may never come down: others must first play {count} cards")
@ordinary
def is_far_off(case, count):
    needed = {*road_to(case, case.move.card)} - own(case) - {*case.round.layout}
    return count == len(needed) and case.move.card in alive(case)


@truth("It makes room for nobody else's card")
def makes_no_room(case):
    return not freed(case)


@truth("A face-down card has cut it off, so it is lost anyway")
@ordinary
def is_cut_off(case):
    card = case.move.card
    return known_lost(case) & {*road_to(case, card)} and not is_shut_out(case, card)


@truth("It cuts off your own {cards}")
@ordinary
def cuts_off_own(case, cards):
    return {*cards} == waiting(case) & own(case)


@truth("It shuts out {n} card that isn't yours")
@ordinary
def shuts_out(case, n):
    return n == len(waiting(case) - own(case))


@truth("It costs {n} point")
@ordinary
def costs(case, n):
    return n == cost(case, case.move.card) and case.move.card in alive(case)
