from tablegui.core.pieces import BIG_JOKER, LITTLE_JOKER, QUEEN, SUITS, Suit
from tests.hints.checking import Truths

GAMES = ("german-bridge", "just-make", "honeymoon-bridge", "three-hand-bridge")
TRUTHS = Truths()
truth = TRUTHS.of


def hand(case):
    return list(case.real.hands[case.seat])


def suit_of(case, card=None):
    card = card or case.move.card
    return case.real.trumps if card.joker else card.suit


def held(case, suit):
    return [card for card in hand(case) if suit_of(case, card) == suit]


def out(case):
    """In another hand, or yet to be turned or drawn."""
    piles = [case.real.stock, *(case.real.hands[other] for other in case.real.others(case.seat))]
    return [card for pile in piles for card in pile]


def rivals(case):
    return [card for card in out(case) if suit_of(case, card) in (suit_of(case), Suit.NONE)]


def higher(case):
    return sum(card.rank > case.move.card.rank for card in rivals(case))


def lower(case):
    return sum(card.rank < case.move.card.rank for card in rivals(case))


def leads(case):
    return not case.real.plays


def led(case):
    return case.real.led or suit_of(case)


def strength(case, card):
    is_trump = card.joker or card.suit == case.real.trumps
    return is_trump, card.rank if is_trump or card.suit == led(case) else 0


def best_play(case):
    return max(case.real.plays, key=lambda play: strength(case, play.card))


def heads(case):
    return leads(case) or strength(case, case.move.card) > strength(case, best_play(case).card)


def behind(case):
    played = {seat for seat, _ in case.real.plays}
    return [other for other in case.real.others(case.seat) if other not in played]


def wins(case):
    return not behind(case) and case.after.history[-1].winner == case.seat


def exposed(case):
    return heads(case) and behind(case)


def known_voids(case):
    """The seats to come that have shown out of the trick's suit, or all if none of it is left."""
    is_gone = led(case) and all(suit_of(case, card) != led(case) for card in out(case))
    shown_out = (seat for seat in behind(case) if is_gone or led(case) in case.real.voids[seat])
    return [seat for seat in shown_out if not case.real.holding(seat, led(case))]


def first_void(case):
    return next(iter(known_voids(case)), None)


def may_be_followed(case):
    return behind(case) and (suit_of(case) != led(case) or {*behind(case)} - {*known_voids(case)})


def is_high(case):
    return lower(case) and lower(case) >= higher(case)


def is_last_of(case, suit):
    return held(case, suit) == [case.move.card] and suit and rivals(case) and len(hand(case)) > 2


def counts_are(case, out, suit, **sides):
    found = {"lower": lower(case), "higher": higher(case)}
    return (out, suit) == (len(rivals(case)), suit_of(case)) and sides.items() <= found.items()


def stands(case, what):
    said = dict(what.arguments)
    if "lower" in said:
        return counts_are(case, **said)
    return said["suit"] == suit_of(case) and lower(case) and not higher(case)


def likely_winners(case):
    """A trump with a guard for each above it, or that outlasts the others'; a guarded top card."""
    round, found = case.real, set()
    dealt = (len(out(case)) - len(round.stock)) / len(out(case))
    for card in hand(case):
        theirs = [each for each in out(case) if each.suit == card.suit]
        over = dealt * sum(each > card for each in theirs)
        length = dealt * len(theirs) / (round.players - 1)
        guards = sum(each < card for each in held(case, card.suit))
        own_over = sum(each > card for each in held(case, card.suit))
        if card.suit == round.trumps:
            if guards + 0.5 > over or guards > length:
                found.add(card)
        elif over < (1.5 if guards else 0.5) and over + own_over + 0.5 < length:
            found.add(card)
    return found


def has_bids(case):
    return hasattr(case.real, "sheet")


def needed(case):
    return case.real.bids[case.seat] - case.real.tricks_won[case.seat]


def for_a_prize(case):
    return not has_bids(case) and bool(case.real.prize)


def is_good_prize(case):
    round = case.real
    may_change = "trumps" in round.rules and round.rules["trumps"] == "each_card" and round.stock
    return round.prize.top.rank >= QUEEN or (
        round.prize.top.suit == round.trumps and not may_change
    )


def wants_tricks(case):
    return needed(case) > 0 if has_bids(case) else not for_a_prize(case)


def wants_this_trick(case):
    return is_good_prize(case) if for_a_prize(case) else wants_tricks(case)


def can_spare(case):
    """Whether the seat has winners enough without this card."""
    return has_bids(case) and needed(case) <= len(likely_winners(case) - {case.move.card})


# Losing a trick. The games of penalties check these too, for any card.

LOSING = Truths()


@LOSING.of("It gets rid of {what}")
def sheds(case, what):
    return not exposed(case) and is_high(case) and stands(case, what)


@LOSING.of("It is {what}, so the trick is likely to be yours")
def is_hard_to_overtake(case, what):
    said = dict(what.arguments)
    is_top = said["suit"] == suit_of(case) and not higher(case)
    is_so = counts_are(case, **said) if "lower" in said else is_top
    return exposed(case) and is_so and (not higher(case) or higher(case) < lower(case))


@LOSING.of("Every {suit} still out is higher")
def is_bottom(case, suit):
    is_open = heads(case) and may_be_followed(case)
    return is_open and suit == suit_of(case) and rivals(case) and not lower(case)


@LOSING.of("It can be overtaken by {higher} of the {out} cards still out in {suit}")
def can_be_overtaken(case, **counts):
    is_open = heads(case) and may_be_followed(case)
    return is_open and counts_are(case, **counts) and higher(case) >= lower(case)


for text, check in LOSING.items():
    TRUTHS[text] = lambda case, check=check, **given: can_spare(case) and check(case, **given)


KEEPING_LOW = "It does the same as {card}, which you keep to duck with later"


def keeps_low(case, card):
    if leads(case) or exposed(case) or card != min(held(case, suit_of(case))):
        return False
    would_head = strength(case, card) > strength(case, best_play(case).card)
    return card != case.move.card and would_head == heads(case)


@truth(KEEPING_LOW)
def keeps_low_for_a_purpose(case, card):
    return (has_bids(case) or len(case.real.stock) > case.real.players) and keeps_low(case, card)


# Winning one


def fears_trumps(case):
    trumps = case.real.trumps
    trumps_out = trumps and any(suit_of(case, card) == trumps for card in out(case))
    return trumps_out and suit_of(case) != trumps


@truth("{who} ran out of {suit}, and could trump it")
def could_be_trumped(case, suit, who):
    is_open = heads(case) and suit == suit_of(case) and who.seat == first_void(case)
    return wants_this_trick(case) and fears_trumps(case) and is_open


@truth("{n} higher card is still out")
def has_betters(case, n):
    return wants_this_trick(case) and exposed(case) and n == higher(case)


def is_master(case):
    return wants_this_trick(case) and exposed(case) and not higher(case)


@truth("It wins the trick, unless someone spends a trump on it")
def forces_a_trump(case):
    return is_master(case) and fears_trumps(case) and known_voids(case)


@truth("No higher card of its suit is still out")
def tops_its_suit(case):
    return is_master(case) and fears_trumps(case) and not known_voids(case)


@truth("Nothing that is still out can beat it")
def is_unbeatable(case):
    own = strength(case, case.move.card)
    return is_master(case) and all(strength(case, card) < own for card in out(case))


def leads_for_a_trick(case):
    return leads(case) and not for_a_prize(case)


@truth("A joker is better saved for a trick that is harder to win")
def spends_a_joker(case):
    return case.move.card.joker


@truth("It spends a trump")
def spends_a_trump(case):
    is_trump = case.real.trumps and case.move.card.suit == case.real.trumps
    is_chosen = case.real.led != case.real.trumps and not leads_for_a_trick(case)
    return not can_spare(case) and is_trump and is_chosen


def is_spent(case):
    return not can_spare(case) and not case.move.card.joker


@truth("It spends {what}")
def spends(case, what):
    is_cashed = leads_for_a_trick(case) and not higher(case)
    return is_spent(case) and is_high(case) and not is_cashed and stands(case, what)


@truth("It wins cheaply, and keeps your {card}")
def wins_cheaply(case, card):
    own = held(case, suit_of(case))
    bar = not leads(case) and strength(case, best_play(case).card)
    is_cheapest = wins(case) and all(strength(case, c) < bar for c in own if c < case.move.card)
    return is_spent(case) and is_cheapest and card == max(own) != case.move.card


@truth("It is your lowest {suit}, and keeps the better for later")
def plays_low(case, suit):
    own = held(case, suit)
    is_lowest = len(own) > 1 and case.move.card == min(own)
    return is_spent(case) and is_lowest and higher(case) and (leads(case) or not heads(case))


def can_trump(case, suit):
    trumps = case.real.trumps
    return wants_tricks(case) and trumps and held(case, trumps) and suit == suit_of(case) != trumps


@truth("It is your last {suit}, so you can trump the next")
def makes_a_void(case, suit):
    return can_trump(case, suit) and is_last_of(case, suit)


@truth("It shortens your {suit}, so that you can trump it sooner")
def shortens(case, suit):
    return can_trump(case, suit) and leads(case) and len(held(case, suit)) == 2


@truth("It draws out trumps")
def draws_trumps(case):
    is_trump = case.real.trumps and suit_of(case) == case.real.trumps
    is_wanted = hasattr(case.real, "prize") or wants_tricks(case)
    return is_wanted and leads(case) and is_trump and may_be_followed(case)


@truth("It is from a long suit, whose small cards may win later")
def is_long(case):
    is_plain = suit_of(case) not in (case.real.trumps, Suit.NONE)
    return wants_tricks(case) and leads(case) and is_plain and len(held(case, suit_of(case))) >= 4


# The bridges with prizes


@truth("You play last, so this wins the trick and the lead")
def wins_last(case):
    return case.after.tricks_won[case.seat] > case.real.tricks_won[case.seat]


@truth("It beats what has been played, and may win the trick")
def heads_for_now(case):
    return not for_a_prize(case) and not leads(case) and exposed(case)


@truth("It gives up the trick")
def gives_up(case):
    return not for_a_prize(case) and not heads(case)


def is_prize(case, prize, good):
    return prize == case.real.prize.top and is_good_prize(case) == good


@truth("It wins {prize}, which is worth having")
def wins_the_prize(case, prize):
    return is_prize(case, prize, good=True) and prize in case.after.hands[case.seat]


@truth("It tries for {prize}, which is worth having")
def tries_for_the_prize(case, prize):
    is_ruff = not leads(case) and suit_of(case) == case.real.trumps != case.real.led
    is_a_try = is_ruff or lower(case) >= higher(case)
    return is_prize(case, prize, good=True) and exposed(case) and is_a_try


@truth("It trades your {card} for {prize}, which is weaker")
def trades_down(case, card, prize):
    is_trump, wins_a_trump = (suit_of(case, each) == case.real.trumps for each in (card, prize))
    is_better = card.rank > prize.rank if is_trump == wins_a_trump else is_trump
    return is_prize(case, prize, good=True) and card == case.move.card and heads(case) and is_better


@truth("It gives up {prize}, which is worth having")
def gives_up_the_prize(case, prize):
    return is_prize(case, prize, good=True) and not heads(case)


@truth("It wins only {prize}, where the loser draws a new card")
def wins_little(case, prize):
    return is_prize(case, prize, good=False) and prize in case.after.hands[case.seat]


@truth("{prize} is no great prize, so let it go and draw a new card")
def ducks_the_prize(case, prize):
    is_low = behind(case) and higher(case) > lower(case) and suit_of(case) != case.real.trumps
    may_lose = is_low or not heads(case)
    return is_prize(case, prize, good=False) and may_lose


@truth("It calls out the little joker, if anyone holds it")
def calls(case):
    is_call = case.move.card == BIG_JOKER and leads(case) and not case.real.trumps
    return is_call and LITTLE_JOKER in out(case)


@truth("It draws the others' {suit}, of which you hold {held}")
def asks_for(case, suit, held):
    own = sum(card.suit == suit for card in hand(case))
    return case.move.words and case.after.led == suit and held == own


# The auction of Honeymoon Bridge


def named(case):
    return case.after.contract


def honours(case, suits=SUITS):
    return {card for card in hand(case) if card.rank >= QUEEN and card.suit in suits}


def defends(case, length, contract):
    standing = case.real.contract
    return contract == standing.name and length == len(held(case, standing.trumps))


@truth("With {held} of its trumps, you may beat {contract}")
def may_beat(case, held, contract):
    return defends(case, held, contract) and held >= 4


@truth("It leaves you to defend {contract} with {held} of its trumps")
def defends_badly(case, held, contract):
    return defends(case, held, contract) and held < 4


@truth("Promises nothing, so you can't go down")
def promises_nothing(case):
    return case.after.bids == case.real.bids


def longest(case):
    return max(len(held(case, suit)) for suit in SUITS)


@truth("Your longest suit, {held} {suit}, becomes trumps")
def names_the_longest(case, held, suit):
    return suit == named(case).trumps and held == longest(case) == len(
        case.real.holding(case.seat, suit)
    )


@truth("You hold more of another suit than of {suit}")
def names_a_shorter(case, suit):
    return suit == named(case).trumps and len(held(case, suit)) < longest(case)


@truth("At no trumps nobody can trump your {cards}")
def suits_no_trumps(case, cards):
    return not named(case).trumps and {*cards} == honours(case)


@truth("It makes trumps of your {cards}")
def has_top_trumps(case, cards):
    return {*cards} == honours(case, [named(case).trumps])


@truth("It goes for game: making it scores {points}, and each trick short costs only {cost}")
def goes_for_game(case, points, cost):
    level, strain = named(case)
    is_game = level >= {"nt": 3, "s": 4, "h": 4, "d": 5, "c": 5}[strain]
    return is_game and scores_if_made(case, points) and cost == -named(case).points(5 + level)


@truth(
    "It outbids {contract}, which would cost you {points} if made; going down costs {cost} a trick"
)
def outbids(case, contract, points, cost):
    standing = case.real.contract
    return (contract, points, cost) == (standing.name, standing.points(6 + standing.level), 50)


@truth("It needs {n} trick of the 13")
def needs(case, n):
    return n == 6 + case.move.number


@truth("Scores {points} if just made")
def scores_if_made(case, points):
    bid = case.move.number
    return points == (case.real.points(bid, bid) if has_bids(case) else named(case).points(6 + bid))
