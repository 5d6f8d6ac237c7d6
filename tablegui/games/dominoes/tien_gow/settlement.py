"""The result of a hand of Tien Gow, with every multiplier named."""

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.results import Line, Result, itemised
from tablegui.games.dominoes.tien_gow.moments import PRIZES
from tablegui.games.dominoes.tien_gow.payments import PLAYERS, Payment, Prize, bonus_of, payments
from tablegui.games.dominoes.tien_gow.plays import Play, play_name
from tablegui.games.dominoes.tien_gow.tricks import Tricks


def stacks_text(count: int) -> Message:
    return nmsg("{n} stack", "{n} stacks", count)


def dealt_win_text(seat: int, prize: Prize) -> Message:
    return msg("{who} won as dealt, with {hand}", who=Who(seat), hand=PRIZES[prize].name)


def result_of(tricks: Tricks, last: Play | None) -> Result:
    """`last` took the last trick, unless the hand was won as dealt."""
    assert tricks.finish, "the hand is still being played"
    winner, lines = tricks.finish.winner, []
    owed = payments(tricks.stakes, tricks.stacks, tricks.finish)
    for payment in sorted(owed, key=lambda each: each.payer != each.seat):
        text = _sum_of(payment, tricks, last)
        if payment.payer != payment.seat:
            lines.append(Line(payment.seat, msg("Paid by {who}", who=Who(payment.payer))))
            text = msg("For {who}: {sum}", who=Who(payment.seat), sum=text)
        lines.append(Line(payment.payer, text, payment.points))
    if last:
        who, stacks = Who(winner), stacks_text(tricks.stacks[winner])
        headline = msg("{who} took the last trick with {play}", who=who, play=play_name(last))
        if names := tuple(PRIZES[prize].name for prize in tricks.finish.prizes):
            headline = cmsg("tien gow", "{won}: {prizes}", won=headline, prizes=names)
        text = msg("{stacks} and the last trick", stacks=stacks)
    else:
        headline = dealt_win_text(winner, *tricks.finish.prizes)
        text = msg("Counts as all eight stacks")
    lines.append(Line(winner, text, -sum(line.points or 0 for line in lines)))
    for seat in range(PLAYERS) if tricks.bonuses else ():
        names = tuple(play_name(play) for _, play in tricks.bonuses)
        points = sum(bonus_of(tricks.stakes, seat, taker, play) for taker, play in tricks.bonuses)
        lines.append(Line(seat, msg("Bonus for {plays}", plays=names), points))
    return itemised(PLAYERS, headline, lines)


def _sum_of(payment: Payment, tricks: Tricks, last: Play | None) -> Message:
    factors = [(payment.bank, cmsg("tien gow", "the bank"))]
    factors += [(payment.bonus, play_name(last))] if last else []
    factors += [(prize.factor, PRIZES[prize].name) for prize in payment.prizes]
    factors = [(factor, why) for factor, why in factors if factor > 1]
    stacks = stacks_text(payment.stacks)
    if not payment.stacks:
        text = msg("No stack: −5")
    elif factors:
        text = msg("({stacks} less 4)", stacks=stacks)
    elif payment.seat == tricks.stakes.banker:
        text = msg("{stacks} less 4; a surplus isn't multiplied", stacks=stacks)
    else:
        text = msg("{stacks} less 4", stacks=stacks)
    for factor, why in factors:
        text = cmsg("tien gow", "{sum} × {factor} for {why}", sum=text, factor=factor, why=why)
    return text
