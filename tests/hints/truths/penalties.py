from tablegui.core.pieces import CLUBS, DIAMONDS, HEARTS, SPADES, card
from tests.hints.checking import Truths
from tests.hints.truths.tricks import (
    KEEPING_LOW,
    LOSING,
    behind,
    best_play,
    exposed,
    first_void,
    hand,
    heads,
    held,
    higher,
    is_high,
    is_last_of,
    keeps_low,
    leads,
    led,
    lower,
    may_be_followed,
    out,
    rivals,
    sheds,
    wins,
)

GAMES = ("hearts", "gong-zhu")
# A card that serves the seat's own sweep has that aim, and nothing else is said of it.
AIMS, OTHERS = Truths(), Truths(LOSING)
aim, truth = AIMS.of, OTHERS.of
OTHERS[KEEPING_LOW] = keeps_low
QUEEN, GOAT, DOUBLER = card("QS"), card("JD"), card("TC")


def is_hearts(case):
    return hasattr(case.real, "passing")


def scoring(case, cards):
    others = {QUEEN, GOAT, DOUBLER}
    if is_hearts(case):
        others = {QUEEN, GOAT} if case.real.rules["omnibus"] else {QUEEN}
    return [each for each in cards if each.suit == HEARTS or each in others]


def pot(case):
    return scoring(case, [*case.real.trick, case.move.card])


def taken(case, seat=None):
    return list(case.real.taken[case.seat if seat is None else seat])


def stake(case, exposable):
    return 2 if exposable in getattr(case.real, "exposed", ()) else 1


def heart_cost(case, rank):
    if is_hearts(case):
        return 1
    small = 10 if rank == 4 else rank
    if case.real.rules["hearts"] == "mainland":
        small = 10 * (rank >= 5)
    return stake(case, card("AH")) * (10 * (rank - 9) if rank > 10 else small)


def score(case, cards):
    """Signed so that more is better."""
    hearts = [each.rank for each in cards if each.suit == HEARTS]
    if is_hearts(case):
        return 10 * (GOAT in cards) - len(hearts) - 13 * (QUEEN in cards)
    turned = any(sum(each.suit == HEARTS for each in pile) == 13 for pile in case.real.taken)
    sign = -1 if turned else 1
    if cards == [DOUBLER]:
        return 50 * sign * stake(case, DOUBLER)
    lost = sum(heart_cost(case, rank) for rank in hearts)
    goat, pig = (100 * stake(case, each) * (each in cards) for each in (GOAT, QUEEN))
    total = (lost if len(hearts) == 13 else -lost) + sign * (goat - pig)
    if len(hearts) == 13 and goat and pig:
        total = lost + goat + pig + 100
    return total * (2 * stake(case, DOUBLER) if DOUBLER in cards else 1)


def cost(case):
    return score(case, taken(case)) - score(case, taken(case) + pot(case))


def is_barred(case, which):
    was_led = any(trick.plays[0].card.suit == which.suit for trick in case.real.history)
    return stake(case, which) == 2 and not was_led


def may_come(case, which):
    """On a trick that the move heads: the seat doesn't know that its holder has played."""
    is_past = any(which in case.round.hands[seat] for seat, _ in case.real.plays)
    return exposed(case) and which in out(case) and not is_past


def may_fall(case, which):
    return may_come(case, which) and not is_barred(case, which)


def is_sure(case):
    return wins(case) or (heads(case) and not (higher(case) and may_be_followed(case)))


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


def is_sweep_on(case):
    beaten = {mine for mine in hand(case) for c in out(case) if c.suit == mine.suit and c > mine}
    tops, got = {*hand(case)} - beaten, len(for_sweep(case, taken(case)))
    is_there = got + len(for_sweep(case, pot(case))) == 13 + is_hearts(case)
    is_strong = is_there or (tops and 2 * len(tops) + got >= len(beaten))
    is_open = is_alone(case, case.seat) and got < 13 + is_hearts(case)
    is_in_reach = is_strong and (is_there or got >= 4 or tops & {*held(case, HEARTS)})
    return is_open and (case.is_planned or is_in_reach)


@aim("It wins the trick, and you still have a chance of {goal}")
def keeps_a_sweep_alive(case, goal):
    return is_sweep_on(case) and is_sure(case)


@aim("It tries for the trick, which you need for {goal}")
def tries_for_a_sweep(case, goal):
    is_a_try = heads(case) and not is_sure(case) and (is_high(case) or case.is_planned)
    return is_sweep_on(case) and for_sweep(case, pot(case)) and is_a_try


@aim("It either wins or drives out a higher {suit}, clearing the way for {goal}")
def clears_the_way(case, goal, suit=None):
    is_a_try = heads(case) and not is_sure(case) and is_high(case)
    is_free = not for_sweep(case, pot(case))
    return is_sweep_on(case) and is_a_try and is_free and suit in (None, case.move.card.suit)


@aim("It gets rid of a loser, and keeps your winners for {goal}")
def sheds_for_a_sweep(case, goal):
    is_loser = higher(case) and not is_sure(case) and not for_sweep(case, pot(case))
    is_lowest = case.move.card == min(held(case, case.move.card.suit))
    is_far = len(for_sweep(case, taken(case))) >= 4
    is_meant = is_lowest or is_far or case.is_planned
    return is_sweep_on(case) and is_loser and is_meant and not clears_the_way(case, goal)


@truth("It gives up your chance of {goal}")
def gives_up_a_sweep(case, goal):
    is_far = len(for_sweep(case, taken(case))) >= 4
    return is_sweep_on(case) and is_far and for_sweep(case, pot(case)) and not heads(case)


@truth("Winning this trick stops {who} from {goal}")
def stops(case, who, goal):
    return looms(case, who) and may_win(case, who) and for_sweep(case, pot(case)) and is_sure(case)


@truth("It overtakes {who}, who could end up {goal}")
def overtakes(case, who, goal):
    is_open = heads(case) and not is_sure(case)
    return looms(case, who) and is_ahead(case, who) and for_sweep(case, pot(case)) and is_open


@truth("A heart on this trick stops {who} from {goal}")
def splits(case, who, goal):
    is_given = case.move.card.suit == HEARTS and not heads(case)
    return looms(case, who) and not may_win(case, who) and is_given


@truth("It leaves the trick to {who}, who could end up {goal}")
def feeds(case, who, goal):
    is_left = is_ahead(case, who) and not heads(case)
    return looms(case, who) and is_left and for_sweep(case, pot(case))


@truth("It keeps {card} back, to stop {who} from {goal}")
def keeps_a_stopper(case, card, who, goal):
    is_kept = card == max(held(case, HEARTS)) and card != case.move.card and not heads(case)
    beats = any(each.suit == HEARTS and each < card for each in out(case))
    is_far = len(for_sweep(case, taken(case, who.seat))) > 4
    was_playable = any(card == move.card for move in case.real.legal(case.seat))
    is_stopper = is_kept and beats and was_playable
    return looms(case, who) and is_far and may_win(case, who) and is_stopper


# The queen of spades


def is_spade(case, above):
    played = case.move.card
    return played.suit == SPADES and played != QUEEN and (played > QUEEN) == above


def high_spades(case):
    return {each for each in held(case, SPADES) if each.rank >= 12}


@truth("It leaves {queen} to someone else")
def drops_the_queen(case, queen):
    return case.move.card == queen and not heads(case)


@truth("Only higher spades are out, so someone else must win {queen}")
def forces_the_queen(case, queen):
    return case.move.card == queen and leads(case) and rivals(case) and min(rivals(case)) > queen


@truth("{queen} is still out, and could fall on it")
def risks_the_queen(case, queen):
    return is_spade(case, above=True) and may_fall(case, queen)


@truth("It is a safe time to lose a spade that could catch {queen}")
def sheds_a_top_spade(case, queen):
    return queen in out(case) and is_spade(case, above=True) and not may_come(case, queen)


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


@truth("It gets rid of {what}")
def is_rid(case, what):
    is_taken_back = wins(case) and case.move.card.suit != HEARTS and case.move.card in pot(case)
    return not is_taken_back and sheds(case, what)


@truth("Winning the trick with it costs you {n} point")
def costs(case, n):
    return is_sure(case) and n == cost(case)


@truth("Unless it is overtaken, it costs you {n} point")
def may_cost(case, n):
    is_at_risk = heads(case) and (is_high(case) or not leads(case))
    return is_at_risk and not is_sure(case) and n == cost(case)


@truth("{who} ran out of {suit}, and could throw points on it")
def risks_a_discard(case, suit, who):
    is_open = heads(case) and suit == led(case) and who.seat == first_void(case)
    return is_open and bad_cards_out(case) and (lower(case) or is_sure(case))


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


@truth("With {out} still out in {suit} all should follow, so it is a good time to play high")
def is_early(case, out, suit):
    is_risky = is_spade(case, above=True) and QUEEN in case.real.still_out(case.seat)
    is_harmless = suit != HEARTS and not pot(case) and not is_risky
    is_plenty = out == len(rivals(case)) > 2 * len(behind(case)) and first_void(case) is None
    is_high = suit == case.move.card.suit and lower(case) > higher(case)
    return exposed(case) and is_harmless and is_plenty and is_high


@truth("It leaves you only one {suit}, so you will soon be out of them")
def shortens(case, suit):
    is_chosen = suit == case.move.card.suit != case.real.led
    return is_chosen and len(held(case, suit)) == 2 and len(rivals(case)) > 2


@truth("It uses up your one {suit} that can always duck")
def wastes_a_low_card(case, suit):
    if exposed(case) or suit != case.move.card.suit or not rivals(case):
        return False
    return [each for each in held(case, suit) if each < min(rivals(case))] == [case.move.card]


@truth("You can't help winning this trick, and this heart costs you least")
def wins_cheapest(case):
    costs = {each: heart_cost(case, each.rank) for each in held(case, HEARTS)}
    if not wins(case) or case.move.card not in costs or min(costs) < best_play(case).card:
        return False
    return costs[case.move.card] == min(costs.values()) < max(costs.values())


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
    if case.is_planned:
        return {*cards} == honours & kept(case)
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


@truth("Without {cards} you are less likely to win {prize}")
def passes_the_prize(case, cards, prize):
    return {*cards} == {each for each in case.move.cards if each.suit == DIAMONDS and each >= GOAT}


# The jack of diamonds, which is the goat; and the doubler and the turned tables of Gong Zhu


def is_hunter(case):
    return GOAT in out(case) and case.move.card.suit == DIAMONDS and case.move.card > GOAT


@truth("It wins {prize}")
def wins_the_goat(case, prize):
    return GOAT in pot(case) and is_sure(case)


@truth("It tries for {prize}")
def tries_for_the_goat(case, prize):
    return GOAT in case.real.trick and heads(case) and not is_sure(case)


@truth("It lets someone else have {prize}")
def loses_the_goat(case, prize):
    return GOAT in pot(case) and not heads(case)


@truth("A higher diamond is still out, and could take {prize}")
def risks_the_goat(case, prize):
    return case.move.card == GOAT and exposed(case) and higher(case)


@truth("It may catch {prize}, which is still out")
def hunts(case, prize):
    return is_hunter(case) and may_fall(case, GOAT)


@truth("It spends a diamond that could catch {prize}")
def spends_a_hunter(case, prize):
    return is_hunter(case) and not may_fall(case, GOAT)


@truth("It may draw out the diamonds that could take {prize} from you")
def draws_hunters(case, prize):
    hunters = {card("QD"), card("KD"), card("AD")} & {*out(case)}
    is_other = case.move.card.suit == DIAMONDS and GOAT in kept(case)
    return leads(case) and is_other and hunters


@truth("It may turn the {loss} points that {who} is down into {more}")
def doubles_a_loss(case, loss, who, more):
    theirs = score(case, taken(case, who.seat) + scoring(case, case.real.trick))
    is_given = case.move.card == DOUBLER and not heads(case) and is_ahead(case, who)
    return is_given and loss == -theirs and more == 2 * stake(case, DOUBLER) * loss


@truth("It leaves the doubler to someone else")
def drops_the_doubler(case):
    return case.move.card == DOUBLER and not heads(case) and score(case, taken(case)) <= 0


@truth("The doubler earns {points} if you take nothing else")
def takes_a_lone_doubler(case, points):
    is_alone = taken(case) + pot(case) == [DOUBLER]
    return heads(case) and is_alone and points == 50 * stake(case, DOUBLER)


@truth("The doubler would multiply your gain")
def doubles_a_gain(case):
    gain = score(case, taken(case) + pot(case))
    return heads(case) and DOUBLER in pot(case) and taken(case) and gain > 0


@truth("The doubler could fall on it, and you are {loss} down already")
def risks_the_doubler(case, loss):
    is_above = case.move.card.suit == CLUBS and case.move.card > DOUBLER
    return is_above and may_fall(case, DOUBLER) and loss == -score(case, taken(case))


@truth("With the tables turned, this trick is worth {gain} to you")
def gains_when_turned(case, gain):
    return heads(case) and gain == -cost(case)


@truth("With the tables turned, this trick costs you {cost}")
def loses_when_turned(case, **given):
    return heads(case) and given["cost"] == cost(case)


# Exposed cards


@truth(
    "{card} is exposed and must sit out this trick, unless it is its holder's last {suit}, "
    "so play high now"
)
def plays_over_a_bar(case, card, suit):
    is_above = case.move.card.suit == card.suit == suit and case.move.card > card
    return is_above and exposed(case) and card in out(case) and is_barred(case, card)


@truth("It raises the stakes, since you mean to take every heart")
def exposes_for_a_sweep(case):
    return case.is_planned and case.move.cards


@truth("It doubles nothing, and gives nothing away about your hand")
def exposes_nothing(case):
    return not case.move.cards


def judge_exposing(which, ranks, least, if_backed, if_not):
    """It is backed by cards of these ranks, of which `least` are needed at 3, 4 and 5 seats."""

    def backers(case):
        return {each for each in held(case, which.suit) if each.rank in ranks}

    def is_backed(case):
        return len(backers(case)) >= least[case.real.players - 3]

    @truth(if_backed)
    def is_sound(case, cards):
        return which in case.move.cards and is_backed(case) and {*cards} == backers(case)

    @truth(if_not)
    def is_rash(case):
        return which in case.move.cards and not is_backed(case)


judge_exposing(
    QUEEN,
    range(12),
    (5, 4, 3),
    "With {cards} to guard it, the pig should cost someone else 200",
    "With so few low spades the pig may be driven out, and cost you 200",
)
judge_exposing(
    GOAT,
    range(12, 15),
    (2, 2, 2),
    "With {cards} you should win the goat yourself, for 200",
    "Higher diamonds are out, and their holders would know where the goat is",
)
judge_exposing(
    DOUBLER,
    range(10),
    (5, 4, 3),
    "With {cards} to duck with, you can wait to give the doubler away",
    "With so few low clubs you may be left with the doubler, at four times",
)
judge_exposing(
    card("AH"),
    range(8),
    (4, 3, 3),
    "With {cards} to duck with, the doubled hearts should go to others",
    "With so few low hearts you may win some yourself, at double the cost",
)


def unless_the_goat(check):
    return lambda case, **said: GOAT not in scoring(case, case.move.cards) and check(case, **said)


# The goat is no card to be rid of, or to duck with.
DODGING = (keeps_low, ducks, is_free, empties, is_early, shortens, wastes_a_low_card)
for text, check in OTHERS.items():
    if text in LOSING or check in DODGING:
        OTHERS[text] = unless_the_goat(check)


def without_an_aim(check):
    def checked(case, **arguments):
        is_play = case.move.verb == "play"
        has_aim = is_play and any(each(case, goal=None) for each in AIMS.values())
        return not has_aim and check(case, **arguments)

    return checked


TRUTHS = AIMS | {text: without_an_aim(check) for text, check in OTHERS.items()}
