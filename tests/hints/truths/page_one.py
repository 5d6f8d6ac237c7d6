from tests.hints.checking import Truths

GAMES = ("page-one",)
TRUTHS = Truths()


def truth(text):
    """Nothing good is said of a card whose call is forgotten."""

    def keep(check):
        return TRUTHS.of(text)(lambda case, **fields: not forgets(case) and check(case, **fields))

    return keep


@TRUTHS.of("Without the call, this costs you {n} card")
def costs(case, n):
    return n == len(case.after.hands[case.seat]) - len(rest(case))


def forgets(case):
    return case.after.hands[case.seat].pieces != rest(case)


def rest(case):
    return [card for card in case.round.hands[case.seat] if card != case.move.card]


def of_suit(cards, suit):
    return [card for card in cards if card.suit == suit]


def could_hold(case, seat):
    hand, unseen = case.round.hands[seat], case.round.unseen(case.seat)
    hidden = unseen if any(card.hidden for card in hand) else ()
    cards = {*hand.known_to(case.seat), *(c for c in hidden if case.round.could_hold(hand, c))}
    assert {*case.real.hands[seat]} <= cards
    return cards


def could_play(case, seats):
    round = case.round
    refill = round.finished if round.may_restock else ()
    drawn = [*round.unseen(case.seat), *refill] if round.stock or refill else ()
    return {card for seat in seats for card in (*could_hold(case, seat), *drawn)}


def behind(case):
    return case.round.others(case.seat)[: case.round.players - len(case.round.plays) - 1]


def over(card, cards):
    return [each for each in of_suit(cards, card.suit) if each > card]


def heads(case):
    return not over(case.move.card, case.round.trick)


def higher(case):
    return len(over(case.move.card, could_play(case, behind(case))))


@truth("It is your last card, and wins the hand")
def goes_out(case):
    return case.after.result and case.after.result.scores[case.seat] == 1


@truth("You can keep the lead from here until you are out")
def runs_out(case):
    round, others = case.round, case.round.others(case.seat)
    threats = {*could_play(case, others), *round.trick, *round.turned, case.move.card}

    def goes_out_first(seat, leads):
        leads = [*leads, case.move.card] if seat in behind(case) else leads
        suits = {card.suit for card in could_hold(case, seat)}
        return sum(card.suit in suits for card in leads) >= len(round.hands[seat])

    runs = ([card for card in rest(case) if card != last] for last in rest(case))
    return is_sure(case) and any(
        not any(over(card, threats) for card in leads)
        and not any(goes_out_first(seat, leads) for seat in others)
        for leads in runs
    )


@truth("{who} could go out on it, with one card left")
def lets_out(case, who):
    last_cards = (seat for seat in behind(case) if len(case.real.hands[seat]) == 1)
    able = [seat for seat in last_cards if of_suit(could_hold(case, seat), case.move.card.suit)]
    return able == [each.seat for each in who]


@truth("{who} can't have any {suit}, and would have to take cards")
def is_lacked(case, who, suit):
    lacking = [seat for seat in behind(case) if not of_suit(could_hold(case, seat), suit)]
    return suit == case.move.card.suit and lacking == [each.seat for each in who]


@truth("You will still have {n} card of {suit} to follow with")
def keeps_the_suit(case, n, suit):
    return suit == case.move.card.suit and n == len(of_suit(rest(case), suit))


@truth("Nothing that is still to come can beat it, so you lead next")
def is_sure(case):
    return heads(case) and not higher(case)


@truth("It tries for the next lead: only {n} higher card is still out")
def tries(case, n):
    return heads(case) and n == higher(case)


@truth("It keeps your {cards} to win a later trick")
def keeps(case, cards):
    return [*cards] == over(case.move.card, rest(case))


@truth("It can't win the trick, and your {card} is lower")
def is_wasted(case, card):
    return not heads(case) and card in rest(case) and over(card, case.move.cards)


@truth("It heads the trick for now")
def heads_for_now(case):
    return heads(case) and higher(case) > 4
