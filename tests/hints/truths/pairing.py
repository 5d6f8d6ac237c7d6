from tablegui.core.pieces import cards as named
from tests.hints.checking import Truths

GAMES = ("pick-red", "fishing")
TRUTHS = Truths()
truth = TRUTHS.of


def is_pick_red(case):
    return "red_fives" in case.round.rules


def worth(case, *cards):
    if not is_pick_red(case):
        return len(cards) / 2
    club_ace = 40 if case.round.players == 5 else case.round.rules.number("club_ace")
    special = {"AS": 30, "AC": club_ace, "AD": 20, "AH": 20, "LJ": 10, "BJ": 10}
    usual = {card: (card.number if card.number < 9 else 10) * card.suit.red for card in cards}
    return sum(special.get(str(card), usual[card]) for card in cards)


def mates(case, card, among):
    if card.joker:
        return {each for each in among if each.joker}
    makes_ten = is_pick_red(case) and card.number < 10
    return {
        each for each in among if each.number == (10 - card.number if makes_ten else card.number)
    }


def from_hand(case):
    return case.move.verb == "play"


def played(case):
    return case.move.card if from_hand(case) else case.round.turned.top


def taken(case):
    return set(case.move.cards) - {played(case)}


def kept(case):
    return set(case.round.hands[case.seat]) - {played(case)}


def unseen_mates(case, card):
    real = case.real
    hidden = [
        *real.stock,
        *(each for other in real.others(case.seat) for each in real.hands[other]),
    ]
    if is_pick_red(case) and case.seat == real.dealer and real.stock:
        hidden.remove(real.stock[0])
    return mates(case, card, hidden)


def rivals(case):
    """For what is taken, or else for what is left."""
    return unseen_mates(case, min(taken(case), default=played(case)))


def scoring(case, cards):
    return {card for card in cards if worth(case, card) >= 1}


def is_best_mate(case, mate):
    own = mates(case, played(case), kept(case))
    return mate in own and all(worth(case, mate) >= worth(case, each) for each in own)


def is_bait(case, mate):
    return not taken(case) and is_best_mate(case, mate)


@truth("It wins the bonus: every other player pays you {each}")
def wins_bonus(case, each):
    fives, rules, gained = set(named("5D 5H")), case.round.rules, {played(case), *taken(case)}
    if rules.flag("red_fives_together"):
        won = played(case) in fives and fives <= gained
    else:
        won = fives & gained and fives <= {*gained, *case.round.won[case.seat]}
    return taken(case) and won and each == rules.number("red_fives")


@truth("Nobody else can take {cards}, so that can wait")
def can_wait(case, cards):
    return {*cards} == taken(case) and from_hand(case) and kept(case) and not rivals(case)


@truth("It scores {n} point")
def scores(case, n):
    return taken(case) and n == worth(case, played(case), *taken(case))


@truth("{n} card that you haven't seen could take {cards} first")
def could_be_lost(case, n, cards):
    return {*cards} == taken(case) and from_hand(case) and n == len(rivals(case))


@truth("It leaves one card fewer for {cards} to score with")
def denies(case, cards):
    return taken(case) and {*cards} == scoring(case, rivals(case))


@truth("It scores nothing, but it spares you leaving a card for the others")
def marks_time(case):
    return from_hand(case) and taken(case) and not worth(case, played(case), *taken(case))


@truth("It spends a card that might yet take {cards}")
def spends(case, cards):
    if not (taken(case) and kept(case) and from_hand(case)):
        return False
    caught = worth(case, min(taken(case)))
    return {*cards} == {c for c in unseen_mates(case, played(case)) if worth(case, c) > caught}


@truth("It is bait: if it is still there, your {mate} takes it")
def baits(case, mate):
    return is_bait(case, mate) and rivals(case)


@truth("Nobody else can take it, and your {mate} will")
def is_safe(case, mate):
    return is_bait(case, mate) and not rivals(case)


@truth("It puts {n} point within the others' reach")
def risks(case, n):
    return not taken(case) and rivals(case) and n == worth(case, played(case))


@truth("It gives {cards} something to score with")
def offers(case, cards):
    return not taken(case) and {*cards} == scoring(case, rivals(case))


@truth("It is worth nothing, so it is cheap to leave")
def is_cheap(case):
    return not taken(case) and not worth(case, played(case))


@truth("{n} card that you haven't seen can take it")
def can_be_taken(case, n):
    return not taken(case) and n == len(rivals(case))


@truth("It saves {card} for your last turn, when the bottom card, {bottom}, takes it")
def saves_for_the_bottom(case, card, bottom):
    saw_it = case.seat == case.real.dealer and bottom == case.real.stock[0]
    return saw_it and from_hand(case) and card in scoring(case, mates(case, bottom, kept(case)))


@truth("It leaves {cards} lying for someone else")
def passes_up(case, cards):
    hand, left = case.round.hands[case.seat], set(case.round.table) - taken(case)
    open_to_both = [card for card in left if mates(case, card, hand) and unseen_mates(case, card)]
    return from_hand(case) and {*cards} == scoring(case, open_to_both)
