from tablegui.core.pieces import Card
from tests.hints.checking import Truths

GAMES = ("sevens",)
TRUTHS = Truths()
truth = TRUTHS.of


def road_to(card):
    """From the seven of its suit, up to but without the card."""
    step = 1 if card.number > 7 else -1
    numbers = range(7, card.number, step)
    return [Card(number, card.suit) for number in numbers]


def known_lost(case):
    """Its own face-down cards, and those that fitted while every other seat was stuck."""
    round, seat = case.round, case.seat
    fitting = [
        card
        for card in round.unseen(seat)
        if all(each in round.layout for each in road_to(card))
        and not any(round.could_hold(round.hands[other], card) for other in round.others(seat))
    ]
    lost = {*round.face_down[seat], *fitting}
    assert lost <= {card for pile in case.real.face_down for card in pile}
    return lost


def waiting(case):
    lost = known_lost(case)
    return {
        card
        for card in case.round.pack
        if case.move.card in road_to(card) and not lost & {card, *road_to(card)}
    }


def freed(case):
    hand = case.round.hands[case.seat]
    return {c for c in waiting(case) if road_to(c)[-1] == case.move.card and c not in hand}


@truth("Your {cards} can only come down if this row grows")
def needs_the_row(case, cards):
    own = {*case.round.hands[case.seat]}
    at_hand = own | {*case.round.layout}
    return {*cards} == {card for card in waiting(case) & own if {*road_to(card)} - at_hand}


@truth("It makes room for {cards}, which you don't hold")
def makes_room(case, cards):
    return {*cards} == freed(case)


@truth("It makes room for nobody else's card")
def makes_no_room(case):
    return not freed(case)


@truth("A face-down card has cut it off, so it is lost anyway")
def is_cut_off(case):
    return bool(known_lost(case) & {*road_to(case.move.card)})


@truth("It cuts off your own {cards}")
def cuts_off_own(case, cards):
    return {*cards} == waiting(case) & {*case.round.hands[case.seat]}


@truth("It shuts out {n} card that isn't yours")
def shuts_out(case, n):
    return n == len(waiting(case) - {*case.round.hands[case.seat]})


@truth("It costs {n} point")
def costs(case, n):
    return n == case.after.penalty(case.seat) - case.real.penalty(case.seat) and not is_cut_off(
        case
    )
