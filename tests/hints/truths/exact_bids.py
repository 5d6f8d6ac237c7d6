from tests.hints.checking import Truths
from tests.hints.truths.tricks import (
    best_play,
    exposed,
    hand,
    heads,
    is_last_of,
    leads,
    likely_winners,
    needed,
    wins,
)

GAMES = ("german-bridge", "just-make")
TRUTHS = Truths()
truth = TRUTHS.of


def beyond(case):
    return case.move.number - len(likely_winners(case))


def over_fair_share(case, total):
    bids, round = case.real.bids, case.real
    assert total == sum(bids.values())
    return total - len(bids) * len(hand(case)) / round.players


@truth("It matches your likely winners, {cards}")
def matches(case, cards):
    return {*cards} == likely_winners(case) and len(cards) == case.move.number


@truth("None of your cards is likely to win")
def has_nothing(case):
    return not likely_winners(case) and case.move.number == 0


@truth("The bids so far come to only {total}, so tricks are going spare")
def is_underbid(case, total):
    return beyond(case) > 0 and over_fair_share(case, total) <= -1


@truth("The bids so far come to {total}, so tricks will be fought for")
def is_overbid(case, total):
    return beyond(case) < 0 and over_fair_share(case, total) >= 1


@truth("You can count on {count}, and hope for {more} more from {cards}")
def allows_for_more(case, count, more, cards):
    hopes = {card for card in hand(case) if card.rank >= 10 or card.suit == case.real.trumps}
    adds_up = count + more == case.move.number and more == beyond(case) <= len(cards)
    return {*cards} == hopes - likely_winners(case) and adds_up


@truth("It allows for a likely winner ({cards}) to be beaten or thrown away")
def allows_for_fewer(case, cards):
    return {*cards} == likely_winners(case) and case.move.number == len(cards) - 1


@truth("It needs {n} trick that you can't count on")
def needs_more(case, n):
    return n == beyond(case)


@truth("You would have to lose with {count} of {cards}")
def must_lose(case, count, cards):
    return {*cards} == likely_winners(case) and count == -beyond(case) < len(cards)


@truth("You would have to lose with {cards}")
def must_lose_all(case, cards):
    return {*cards} == likely_winners(case) and len(cards) == -beyond(case)


@truth("You need {n} more trick, and this wins one")
def wins_one(case, n):
    return n == needed(case) and wins(case)


@truth("You need {n} more trick, and this heads the trick")
def heads_one(case, n):
    return n == needed(case) and exposed(case) and not leads(case)


@truth("You want no more tricks, and this card is sure to lose")
def loses(case):
    return needed(case) <= 0 and not heads(case)


@truth("It wins a trick that you don't want")
def wins_too_many(case):
    return wins(case) and case.after.tricks_won[case.seat] > case.real.bids[case.seat]


@truth("It leaves the trick to {who}, who wants no more")
def overloads(case, who):
    is_done = case.real.tricks_won[who.seat] >= case.real.bids[who.seat]
    return not heads(case) and who.seat == best_play(case).seat and is_done


@truth("You can let this trick go, with {cards} still to come")
def can_wait(case, cards):
    kept = likely_winners(case) - {case.move.card}
    return not heads(case) and {*cards} == kept and 0 < needed(case) <= len(kept)


@truth("It is your last {suit}, so you can throw what you like on the next")
def empties(case, suit):
    return needed(case) <= 0 and is_last_of(case, suit)
