from tablegui.core.pieces import Card
from tests.hints.checking import Truths

GAMES = ("sevens",)
TRUTHS = Truths()
truth = TRUTHS.of


def number(case, card):
    return card.rank if case.round.rules["ace"] == "high" else card.number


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
    """By the cards that are still to come before it, each card that might have to be played."""
    down = {*round.face_down[case.seat]}
    assert case.round.rules["all_down"]
    assert len(round.hands[case.seat]) + len(down) == 52 // round.players
    return {
        card: len({*road_to(case, card)} - {*round.layout})
        for card in round.hands[case.seat]
        if not down & {*road_to(case, card)} and not is_shut_out(case, card)
    }


@truth("Nothing of yours can then be played, so it all goes down for no penalty")
def goes_all_down(case):
    return not could_be_forced(case, case.after)


@truth("To put every card down, start with those nearest to being played")
def is_nearest(case):
    away = could_be_forced(case, case.round)
    return away[case.move.card] == min(away.values())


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
def keeps_open(case, cards):
    stops_an_end = any(is_end(case, card) for card in waiting(case) - own(case))
    return stops_an_end and {*cards} == across(case) & own(case)


@truth("Its suit is closed, so it is lost anyway")
def is_in_a_closed_suit(case):
    return is_shut_out(case, case.move.card)


@truth("Your {cards} can only come down if this row grows")
def needs_the_row(case, cards):
    at_hand = own(case) | {*case.round.layout}
    return {*cards} == {c for c in waiting(case) & own(case) if {*road_to(case, c)} - at_hand}


@truth("It makes room for {cards}, which you don't hold")
def makes_room(case, cards):
    return {*cards} == freed(case)


@truth("It makes room for nobody else's card")
def makes_no_room(case):
    return not freed(case)


@truth("A face-down card has cut it off, so it is lost anyway")
def is_cut_off(case):
    return bool(known_lost(case) & {*road_to(case, case.move.card)})


@truth("It cuts off your own {cards}")
def cuts_off_own(case, cards):
    return {*cards} == waiting(case) & own(case)


@truth("It shuts out {n} card that isn't yours")
def shuts_out(case, n):
    return n == len(waiting(case) - own(case))


@truth("It costs {n} point")
def costs(case, n):
    cost = 1 if case.round.rules["count"] == "cards" else number(case, case.move.card)
    return n == cost and case.move.card in alive(case)
