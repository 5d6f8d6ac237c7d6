from tablegui.core.pieces import ACE, KING
from tests.hints.checking import Truths

GAMES = ("ninety-nine",)
TRUTHS = Truths()
truth = TRUTHS.of


def totals(case, card, total):
    """What the rules let that card make of that total."""
    round = case.real.copy()
    round.total = total
    round.hands[case.seat].fill([card])
    return [round.total_after(move) for move in round.legal(case.seat)]


def is_special(case, card):
    return bool(totals(case, card, 99))


def rest(case):
    return [card for card in case.round.hands[case.seat] if card != case.move.card]


def numbers(case):
    return {card for card in rest(case) if not is_special(case, card)}


def neighbour(case, steps):
    playing = case.round.playing
    return playing[(playing.index(case.seat) + steps * case.round.direction) % len(playing)]


def faced(case):
    """Who has to answer the move, whether or not they can."""
    busts = case.after.busts[len(case.round.busts) :]
    return busts[0].seat if busts else case.after.turn


@truth("No card that is still out fits on {total}")
def busts(case, total):
    unseen = case.round.unseen(case.seat)
    return case.after.total == total and not any(totals(case, card, total) for card in unseen)


@truth("It spends your only card that can be played at 99")
def spends_the_last(case):
    return is_special(case, case.move.card) and numbers(case) == {*rest(case)}


@truth("It spends a card that can be played even at 99")
def spends_one(case):
    return is_special(case, case.move.card) and numbers(case) != {*rest(case)}


@truth("It gets rid of a card that adds {amount}, while there is room")
def sheds(case, amount):
    return not is_special(case, case.move.card) and totals(case, case.move.card, 0) == [amount]


@truth("It gets rid of an ace, which can't be played at 99")
def sheds_an_ace(case):
    return case.move.card.rank == ACE and not is_special(case, case.move.card)


@truth("At 99 this card could only bring the total down, and help the others")
def only_lowers(case):
    at_99 = totals(case, case.move.card, 99)
    could_add = max(totals(case, case.move.card, 0)) > 0
    return could_add and max(at_99, default=99) < 99 and case.round.total < 92


@truth("It gives the next player room to be rid of a number card")
def gives_room(case):
    return case.after.total < 92 <= case.round.total


@truth("It makes 99 while you still hold {cards}")
def is_early(case, cards):
    return case.round.total < case.after.total == 99 and {*cards} == numbers(case)


@truth("At 99, the next player must have a special card")
def presses(case):
    return case.after.total == 99


@truth("It leaves the next player only {room} to spare")
def is_tight(case, room):
    return case.after.total + room == 99


@truth("It brings the total down to {total}, with room for {cards}")
def makes_room(case, total, cards):
    freed = {
        c for c in rest(case) if totals(case, c, total) and not totals(case, c, case.real.total)
    }
    return case.after.total == total and {*cards} == freed


@truth("It drives the total up to {total}, and you have a card for 99")
def drives_up(case, total):
    return case.after.total == total > case.round.total and numbers(case) != {*rest(case)}


@truth("It holds the total to {total}, while you have nothing for 99")
def holds_down(case, total):
    return case.after.total == total and numbers(case) == {*rest(case)}


@truth("It keeps a king, to make 99 when that suits you")
def keeps_a_king(case):
    return any(card.rank == KING for card in rest(case))


@truth("It brings your own turn round sooner")
def hurries(case):
    return case.after.direction == case.round.direction and faced(case) != neighbour(case, 1)


@truth("It turns the play back, so {who} must find a special card")
def turns_back(case, who):
    turned = case.after.direction != case.round.direction
    return turned and case.after.total == 99 and faced(case) == who.seat != neighbour(case, 1)
