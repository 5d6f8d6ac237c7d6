from tablegui.core.pieces import CLUBS, DIAMONDS, HEARTS, SPADES, card
from tests.hints.checking import Truths
from tests.hints.truths.tricks import (
    LOSING,
    behind,
    best_play,
    exposed,
    first_void,
    hand,
    heads,
    held,
    higher,
    is_last_of,
    leads,
    led,
    lower,
    out,
    rivals,
    wins,
)

GAMES = ("hearts", "gong-zhu")
TRUTHS = Truths(LOSING)
truth = TRUTHS.of
QUEEN, GOAT, DOUBLER = card("QS"), card("JD"), card("TC")


def is_hearts(case):
    return hasattr(case.real, "passing")


def scoring(case, cards):
    others = {QUEEN} if is_hearts(case) else {QUEEN, GOAT, DOUBLER}
    return [each for each in cards if each.suit == HEARTS or each in others]


def pot(case):
    return scoring(case, [*case.real.trick, case.move.card])


def taken(case, seat=None):
    return list(case.real.taken[case.seat if seat is None else seat])


def heart_cost(case, rank):
    if is_hearts(case):
        return 1
    if rank > 10:
        return 10 * (rank - 9)
    if case.real.rules["hearts"] == "mainland":
        return 10 * (rank >= 5)
    return 10 if rank == 4 else rank


def score(case, cards):
    """Signed so that more is better."""
    hearts = [each.rank for each in cards if each.suit == HEARTS]
    if is_hearts(case):
        return -len(hearts) - 13 * (QUEEN in cards)
    turned = any(sum(each.suit == HEARTS for each in pile) == 13 for pile in case.real.taken)
    sign = -1 if turned else 1
    if cards == [DOUBLER]:
        return 50 * sign
    total = 200 if len(hearts) == 13 else -sum(heart_cost(case, rank) for rank in hearts)
    total += 100 * sign * ((GOAT in cards) - (QUEEN in cards))
    if len(hearts) == 13 and {QUEEN, GOAT} <= {*cards}:
        total = 500
    return total * (2 if DOUBLER in cards else 1)


def cost(case):
    both = taken(case) + pot(case)
    is_moon = is_hearts(case) and len(both) == 14
    return 0 if is_moon else score(case, taken(case)) - score(case, both)


def is_sure(case):
    return wins(case) or (heads(case) and not higher(case))


def bad_cards_out(case):
    return [each for each in out(case) if each.suit == HEARTS or each == QUEEN]


# Sweeps


def for_sweep(case, cards):
    return [each for each in cards if each.suit == HEARTS or (is_hearts(case) and each == QUEEN)]


def is_alone(case, seat):
    return not any(for_sweep(case, taken(case, other)) for other in case.real.others(seat))


def looms(case, who):
    return is_alone(case, who.seat) and len(for_sweep(case, taken(case, who.seat))) >= 4


def is_ahead(case, who):
    return not leads(case) and best_play(case).seat == who.seat


def may_win(case, who):
    return who.seat in behind(case) or is_ahead(case, who)


@truth("It wins the trick, and you still have a chance of {goal}")
def keeps_a_sweep_alive(case, goal):
    beaten = {mine for mine in hand(case) for c in out(case) if c.suit == mine.suit and c > mine}
    tops = {*hand(case)} - beaten
    is_strong = 2 * len(tops) >= len(beaten) and tops & {*held(case, HEARTS)}
    is_far = len(for_sweep(case, taken(case))) >= 4
    return is_alone(case, case.seat) and is_sure(case) and (is_strong or is_far)


@truth("Winning this trick stops {who} from {goal}")
def stops(case, who, goal):
    return looms(case, who) and may_win(case, who) and for_sweep(case, pot(case)) and is_sure(case)


@truth("It overtakes {who}, who is close to {goal}")
def overtakes(case, who, goal):
    is_open = heads(case) and not is_sure(case)
    return looms(case, who) and is_ahead(case, who) and for_sweep(case, pot(case)) and is_open


@truth("A heart on this trick stops {who} from {goal}")
def splits(case, who, goal):
    is_given = case.move.card.suit == HEARTS and not heads(case)
    return looms(case, who) and not may_win(case, who) and is_given


@truth("It leaves the trick to {who}, who is close to {goal}")
def feeds(case, who, goal):
    is_left = is_ahead(case, who) and not heads(case)
    return looms(case, who) and is_left and for_sweep(case, pot(case))


@truth("It keeps {card} back, to stop {who} from {goal}")
def keeps_a_stopper(case, card, who, goal):
    is_kept = card == max(held(case, HEARTS)) and card != case.move.card and not heads(case)
    beats = any(each.suit == HEARTS and each < card for each in out(case))
    return looms(case, who) and may_win(case, who) and is_kept and beats


# The queen of spades


def is_spade(case, above):
    played = case.move.card
    return played.suit == SPADES and played != QUEEN and (played > QUEEN) == above


def high_spades(case):
    return {each for each in held(case, SPADES) if each.rank >= 12}


@truth("It leaves {queen} to someone else")
def drops_the_queen(case, queen):
    return case.move.card == queen and not heads(case)


@truth("{queen} is still out, and could fall on it")
def risks_the_queen(case, queen):
    return queen in out(case) and is_spade(case, above=True) and exposed(case)


@truth("It is a safe time to lose a spade that could catch {queen}")
def sheds_a_top_spade(case, queen):
    return queen in out(case) and is_spade(case, above=True) and not exposed(case)


@truth("A low spade can't win {queen}, and may drive it out")
def flushes(case, queen):
    is_low_lead = leads(case) and is_spade(case, above=False)
    return queen in out(case) and is_low_lead and not high_spades(case)


@truth("It uses up a spade that guards your {cards}")
def unguards(case, cards):
    is_chosen = leads(case) or led(case) != SPADES
    is_about = QUEEN in out(case) + hand(case)
    return is_about and is_chosen and is_spade(case, above=False) and {*cards} == high_spades(case)


# Dodging


@truth("It wins the trick, which costs you {n} point")
def costs(case, n):
    return is_sure(case) and n == cost(case)


@truth("Unless it is overtaken, it costs you {n} point")
def may_cost(case, n):
    return heads(case) and not leads(case) and not is_sure(case) and n == cost(case)


@truth("No {suit} is left to {who}, who could throw points on it")
def risks_a_discard(case, suit, who):
    is_open = heads(case) and suit == led(case) and who.seat == first_void(case)
    return is_open and bad_cards_out(case) and (lower(case) or not rivals(case))


@truth("It stays under {card}, so the trick can't be yours")
def ducks(case, card):
    is_under = case.move.card.suit == card.suit and case.move.card < card == best_play(case).card
    return is_under and (cost(case) > 0 or (behind(case) and bad_cards_out(case)))


@truth("It gives {n} point to whoever wins this trick")
def gives(case, n):
    played = case.move.card
    return played.suit == HEARTS and not heads(case) and n == heart_cost(case, played.rank)


@truth("There are no points in this trick, so winning it costs nothing")
def is_free(case):
    return wins(case) and list(case.after.taken[case.seat]) == taken(case)


@truth("It is your last {suit}, so you can throw what you like on the next")
def empties(case, suit):
    return is_last_of(case, suit)


@truth("With {out} {suit} still out all should follow, so it is a good time to play high")
def is_early(case, out, suit):
    is_harmless = suit != HEARTS and not pot(case) and not is_spade(case, above=True)
    is_plenty = out == len(rivals(case)) > 2 * len(behind(case)) and first_void(case) is None
    is_high = suit == case.move.card.suit and lower(case) > higher(case)
    return exposed(case) and is_harmless and is_plenty and is_high


@truth("It leaves you only one {suit}, so you will soon be out of them")
def shortens(case, suit):
    is_chosen = suit == case.move.card.suit != case.real.led
    return is_chosen and len(held(case, suit)) == 2 and len(rivals(case)) > 2


@truth("It uses up a card that you could always duck with")
def wastes_a_low_card(case):
    return not exposed(case) and rivals(case) and not lower(case)


# The pass of Hearts


def kept(case, suit=None):
    cards = {*hand(case)} - {*case.move.cards}
    return {each for each in cards if suit in (None, each.suit)}


def guards(case):
    return sum(each < QUEEN for each in kept(case, SPADES))


def suits_left_with(case, count):
    return {each.suit for each in case.move.cards if len(kept(case, each.suit)) == count}


@truth("It keeps {cards}, to try for the moon")
def keeps_honours(case, cards):
    honours = {each for each in hand(case) if each.rank > 10}
    return {*cards} == honours <= kept(case) and len(cards) >= 6


@truth("You have too few low spades to keep {queen} safe")
def passes_the_queen(case, queen):
    return queen in case.move.cards and guards(case) < 4


@truth("With {n} low spade to guard it, {queen} is safest in your own hand")
def keeps_the_queen(case, n, queen):
    return queen in kept(case) and n == guards(case)


@truth("{cards} could end up winning {queen}")
def passes_top_spades(case, cards, queen):
    return queen not in kept(case) and {*cards} == {*case.move.cards} & {card("KS"), card("AS")}


@truth("It gives away {cards}, your cover against {queen}")
def passes_low_spades(case, cards, queen):
    return {*cards} == {each for each in case.move.cards if each.suit == SPADES and each < queen}


@truth("It empties your {suits}, so you can throw points early")
def passes_a_suit(case, suits):
    return {*suits} == suits_left_with(case, 0)


@truth("It leaves you a single card in {suits}")
def passes_all_but_one(case, suits):
    return {*suits} == suits_left_with(case, 1)


@truth("It leaves you no {suit} below {card} to duck with")
def keeps_no_low_card(case, suit, card):
    lowest = [min(cards) for each in (CLUBS, DIAMONDS, HEARTS) if (cards := kept(case, each))]
    return card == max(lowest) and card.suit == suit and card.rank >= 8


@truth("Without {cards} you will win fewer tricks by accident")
def passes_high_cards(case, cards):
    return {*cards} == {each for each in case.move.cards if each.rank > 9 and each.suit != SPADES}


# The goat, the doubler and the turned tables of Gong Zhu


def is_hunter(case):
    return GOAT in out(case) and case.move.card.suit == DIAMONDS and case.move.card > GOAT


@truth("It wins the goat")
def wins_the_goat(case):
    return GOAT in pot(case) and is_sure(case)


@truth("It tries for the goat")
def tries_for_the_goat(case):
    return GOAT in case.real.trick and heads(case) and not is_sure(case)


@truth("It lets someone else have the goat")
def loses_the_goat(case):
    return GOAT in pot(case) and not heads(case)


@truth("A higher diamond is still out, and could take the goat")
def risks_the_goat(case):
    return case.move.card == GOAT and exposed(case) and higher(case)


@truth("The goat is still out, and may have to fall on it")
def hunts(case):
    return is_hunter(case) and exposed(case)


@truth("It spends a diamond that could catch the goat")
def spends_a_hunter(case):
    return is_hunter(case) and not exposed(case)


@truth("It may draw out the diamonds that could catch your goat")
def draws_hunters(case):
    hunters = {card("QD"), card("KD"), card("AD")} & {*out(case)}
    is_other = case.move.card.suit == DIAMONDS and GOAT in kept(case)
    return leads(case) and is_other and hunters


@truth("It may double the {loss} points that {who} is down")
def doubles_a_loss(case, loss, who):
    theirs = score(case, taken(case, who.seat) + scoring(case, case.real.trick))
    return case.move.card == DOUBLER and not heads(case) and is_ahead(case, who) and loss == -theirs


@truth("The doubler earns 50 if you take nothing else")
def takes_a_lone_doubler(case):
    return heads(case) and taken(case) + pot(case) == [DOUBLER]


@truth("The doubler would double your gain")
def doubles_a_gain(case):
    gain = score(case, taken(case) + pot(case))
    return heads(case) and DOUBLER in pot(case) and taken(case) and gain > 0


@truth("The doubler could fall on it, and double the {loss} that you are down")
def risks_the_doubler(case, loss):
    is_above = case.move.card.suit == CLUBS and case.move.card > DOUBLER
    return DOUBLER in out(case) and is_above and exposed(case) and loss == -score(case, taken(case))


@truth("With the tables turned, this trick is worth {gain} to you")
def gains_when_turned(case, gain):
    return heads(case) and gain == -cost(case)


@truth("With the tables turned, this trick costs you {cost}")
def loses_when_turned(case, **given):
    return heads(case) and given["cost"] == cost(case)
