from functools import cache

from tablegui.core.moves import make
from tests.hints.checking import Truths, reads_as

GAMES = ("dice-bomb",)
TRUTHS = Truths()
truth = TRUTHS.of

HORIZON = 12


@cache
def ways(dice, total):
    return sum(ways(dice - 1, total - face) for face in range(1, 7)) if dice else total == 0


def share(case, first, count=1):
    """Of the throws that make `first` or more, those that make one of so many numbers."""
    dice = case.real.players
    left = [ways(dice, total) for total in range(first, 6 * dice + 1)]
    return sum(left[:count]) / sum(left) if left else 0


def due(case):
    return case.real.fuse.next


def following(case):
    """As it would be if nothing went off."""
    return case.real.fuse.after(case.move)


def safe_left(case):
    return sum(die.face for die in case.real.cup) - following(case).next


@truth("Whatever the others do now, you can keep clear of the bomb")
def gets_clear(case):
    seat, real = case.seat, case.real
    first, last = (real.bomb,) * 2 if seat == real.dealer else (due(case), 6 * real.players)

    @cache
    def caught(fuse, move):
        after = fuse.after(move)
        if fuse.turn == seat and move.numbers and after.next > first:
            return True
        if after.next > last:
            return False
        replies = (caught(after, reply) for reply in after.moves())
        return all(replies) if after.turn == seat else any(replies)

    return last - due(case) <= HORIZON and not caught(real.fuse, case.move)


@truth("This says {bomb}, which is the bomb")
def explodes(case, bomb):
    return case.after.loser == case.seat and bomb == case.real.bomb


@truth("It leaves the bomb itself to {who}")
def corners(case, who):
    return safe_left(case) == 0 and case.after.to_act() == (who.seat,)


@truth("{who} could reverse the bomb straight back to you")
def may_return(case, who):
    return corners(case, who) and make("reverse") in case.after.legal(who.seat)


@truth("Only {n} safe number is left, too few for the count to come round to you")
def falls_short(case, n):
    return safe_left(case) == n and n + 1 < case.real.players


@truth("If everyone says one number from here, the bomb falls to you")
def comes_round(case):
    real = case.after.copy()
    if real.result:
        return False
    while not real.result:
        real.apply(real.to_act()[0], make("count", 1))
    return real.loser == case.seat


@truth("Stopping short warns the others that the bomb may be next")
def warns(case):
    return case.move.number < 3 and not case.after.result


@truth("It dodges {number}, just where the dealer, who knows the sum, chose to stop")
def heeds(case, number):
    counts = [(fuse.turn, move.number) for fuse, move in case.real.history if move.numbers]
    return number == due(case) and counts[-1] in {(case.real.dealer, 1), (case.real.dealer, 2)}


@truth("It leaves {number} to someone else; the dice make it the bomb {chance} of the time")
def escapes(case, number, chance):
    return case.after.fuse.next == number and reads_as(share(case, number), chance)


@truth("It hands {number} to {who}, who can neither reverse nor pass")
def hands_on(case, number, who):
    must_count = all(move.numbers for move in case.after.legal(who.seat))
    return number == due(case) and case.after.to_act() == (who.seat,) and must_count


@truth("It uses up your one reverse or pass")
def uses_up(case):
    return case.seat in case.real.fuse.escapes - case.after.fuse.escapes


@truth("By the dice, it sets off the bomb {chance} of the time")
def risks(case, chance):
    return reads_as(share(case, due(case), case.move.number), chance)


@truth("It leaves {who} to face {number}, which the dice make the bomb {chance} of the time")
def leaves(case, who, number, chance):
    after = following(case)
    return (after.turn, after.next) == (who.seat, number) and reads_as(share(case, number), chance)
