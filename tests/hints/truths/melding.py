from itertools import combinations

from tablegui.core.pieces import DECK
from tablegui.games.mechanics.melding.bits import cards_of
from tests.games.melds import Melding, growths
from tests.hints.checking import Truths

GAMES = ("rummy", "seven-bridge", "gin-rummy")
TRUTHS = Truths()
truth = TRUTHS.of


def melding(case):
    rules = case.round.rules
    return Melding("ace" in rules and rules["ace"] != "low", "meld_before_layoff" in rules)


def table(round):
    return tuple(frozenset(cards_of(meld)) for meld in round.melds)


def own_table(case):
    return table(case.round) if case.round.may_lay_off(case.seat) else ()


def hand(case):
    return frozenset(case.round.hands[case.seat])


def kept(case):
    return hand(case) - {*case.move.cards}


def unseen(case):
    return set(case.round.unseen(case.seat))


def unmelded(case, cards):
    return melding(case).unmelded(cards, own_table(case))


def spare(case):
    rules, fewest = melding(case), unmelded(case, hand(case))
    leftovers = rules.leftovers(hand(case), own_table(case))
    return {card for left in leftovers if rules.points(left) == fewest for card in left}


def pairs_with(case, card, cards):
    kin = [each for each in cards if (each.rank == card.rank) != (each.suit == card.suit)]
    return [{*pair} for pair in combinations(kin, 2) if melding(case).is_meld({card, *pair})]


def waits(case, card):
    loose = spare(case)
    halves = (pair - loose for pair in pairs_with(case, card, DECK))
    return {min(half) for half in halves if len(half) == 1}


def fits_somewhere(case, card, cards):
    return any(card not in left for left in melding(case).leftovers(cards, own_table(case)))


def could_use(case, card):
    """Whether a best arrangement melds it, and leaves no more points than there were."""
    rules, cards = melding(case), hand(case) | {card}
    fewest = min(unmelded(case, cards), unmelded(case, hand(case)))
    leftovers = rules.leftovers(cards, own_table(case))
    return any(card not in left and rules.points(left) == fewest for left in leftovers)


def top(case):
    return case.round.discards.top


def following(case):
    return case.round.after(case.seat)


def picked_up(case):
    return set(case.round.hands[following(case)].known_to(case.seat))


def openings(case, round):
    rules = melding(case)
    return {c for meld in table(round) for c in DECK if c not in meld and rules.is_meld(meld | {c})}


# Drawing and taking


@truth("{card} fits into the meld {meld}")
def fits(case, card, meld):
    rest = frozenset(meld) - hand(case) - {card}
    at_hand = not rest or rest in own_table(case)
    return card == top(case) and card in meld and at_hand and melding(case).is_meld(meld)


@truth("With {card} you would wait for {outs}")
def would_wait(case, card, outs):
    return card == top(case) and {*outs} == waits(case, card) & unseen(case)


@truth("{card} counts less than your {other}")
def is_cheaper(case, card, other):
    return other in spare(case) and melding(case).points([card]) < melding(case).points([other])


@truth("{card} would make one meld only by breaking another")
def robs(case, card):
    return fits_somewhere(case, card, hand(case) | {card}) and not could_use(case, card)


@truth("{card} would make no meld in your hand")
def is_useless(case, card):
    return not fits_somewhere(case, card, hand(case) | {card})


@truth("You could meld {n} of the {all} unseen cards")
def useful_draws(case, n, all):
    return (n, all) == (sum(could_use(case, card) for card in unseen(case)), len(unseen(case)))


# Discarding


def discard_truth(text):
    """On Gin Rummy's last turn a discard voids the hand, and nothing else about it matters."""

    def keep(check):
        def checked(case, **arguments):
            last = "open_melds" in case.round.rules and len(case.round.stock) == 2
            return not last and check(case, case.move.card, **arguments)

        return truth(text)(checked)

    return keep


def rivals_pairs(case, card):
    return pairs_with(case, card, unseen(case) | picked_up(case))


@discard_truth("That card already fits a meld")
def is_melded(case, card):
    return card not in spare(case)


@discard_truth("That card is waiting for {outs}")
def is_waiting(case, card, outs):
    return card in spare(case) and {*outs} == waits(case, card) & unseen(case)


@discard_truth("It was waiting for {outs}, which you can't draw")
def waited_in_vain(case, card, outs):
    return card in spare(case) and {*outs} == waits(case, card) and not {*outs} & unseen(case)


@discard_truth("It goes with none of your other loose cards")
def is_alone(case, card):
    return card in spare(case) and not any(
        pair & spare(case) for pair in pairs_with(case, card, DECK)
    )


@discard_truth("The next player could lay it off on the table")
def feeds_the_table(case, card):
    other = following(case)
    return card in openings(case, case.round) and case.round.may_lay_off(other)


@discard_truth("{who} picked up {cards}, and may want it too")
def is_wanted(case, card, who, cards):
    def goes_with(each):
        beside = each.suit == card.suit and abs(each.number - card.number) == 1
        return beside or each.rank == card.rank

    return who.seat == following(case) and {*cards} == set(filter(goes_with, picked_up(case)))


@discard_truth("{who} threw {cards}, and can hardly want that rank")
def is_spurned(case, card, who, cards):
    thrown = {each for each in case.round.thrown[who.seat] if each.rank == card.rank}
    held = any(each.rank == card.rank for each in picked_up(case))
    return who.seat == following(case) and {*cards} == thrown and not held


@discard_truth("The next player can't make a new meld of three with it")
def is_dead(case, card):
    return not rivals_pairs(case, card)


@discard_truth("It makes a meld with {n} pair that the next player might hold")
def is_risky(case, card, n):
    return n == len(rivals_pairs(case, card))


@discard_truth("{n} unseen card would go with it")
def has_partners(case, card, n):
    partners = {each for pair in pairs_with(case, card, DECK) for each in pair}
    return card in spare(case) and n == len(partners & unseen(case))


@truth("It takes {n} point out of your hand")
def sheds(case, n):
    counts = case.move.verb != "discard" or case.move.card in spare(case)
    return counts and n == melding(case).points(case.move.cards)


# Going out


def calls_and_passes_on(case):
    return case.move.verb in ("pung", "kong") and case.round.rules["after_call"] == "pass_on"


def is_laying(case):
    return not goes_out(case)


@truth("You can go out on this turn")
def goes_out(case):
    if case.move.verb in ("draw", "pass", "discard"):
        return case.move.verb == "discard" and not kept(case)
    if calls_and_passes_on(case):
        return not kept(case)
    cards, melds, rules = kept(case), table(case.real), melding(case)
    if case.move.verb in ("meld", "add"):
        melds = table(case.after)
    elif case.move.verb != "take":
        melds += (frozenset([*case.move.cards, top(case)]),)
    elif not case.round.may_lay_off(case.seat):
        cards |= {top(case)}
        own = (m | {c} for c in cards for m in growths(rules, frozenset([c]), cards - {c}))
        return any(len(left) <= 1 for m in own for left in rules.leftovers(cards - m, melds))
    else:
        cards |= {top(case)}
    return any(len(left) <= 1 for left in rules.leftovers(cards, melds))


@truth("The stock is spent, so this ends the hand with nothing lost")
def voids(case):
    return case.after.result and not any(case.after.result.scores)


def could_lay(case):
    return len(melding(case).leftovers(kept(case), own_table(case))) > 1


@truth("Cards that you could lay would stay in your hand, and may count")
def holds_back(case):
    return could_lay(case) and case.move.card in spare(case)


@truth("With nothing laid, you can still go out all at once for double")
def hides(case):
    return case.seat not in case.round.first_laid and (could_lay(case) or case.move.verb == "pass")


@truth("Nobody can hold a pair to call it with")
def cannot_be_called(case):
    held = (card for pile in case.round.hands for card in pile.known_to(case.seat))
    elsewhere = (unseen(case) | {*held}) - hand(case)
    return sum(card.rank == case.move.card.rank for card in elsewhere) < 2


@truth("{who} got down to {n} card, and all that you hold could soon count against you")
def is_nearly_out(case, who, n):
    return who.seat != case.seat and len(case.real.hands[who.seat]) == n


@truth("It breaks up a better meld")
def breaks_up(case):
    called = (frozenset([*case.move.cards, top(case)]),) if case.round.claiming else ()
    melds = table(case.round) + called if called else table(case.after)
    before = melding(case).unmelded(hand(case), table(case.round))
    return is_laying(case) and melding(case).unmelded(kept(case), melds) > before


@truth("It gives up the double for going out all at once")
def shows(case):
    return is_laying(case) and case.seat not in case.round.first_laid


@truth("It makes a meld, and it is your turn at once")
def calls(case):
    return case.move.verb in ("pung", "kong") and not calls_and_passes_on(case)


@truth("You were next to play, and a call would take the place of your turn")
def loses_a_turn(case):
    is_next = case.seat == (case.round.turn + 1) % case.round.players
    return calls_and_passes_on(case) and is_laying(case) and is_next


@truth("It leaves you only {n} card")
def leaves(case, n):
    return calls_and_passes_on(case) and n == len(kept(case))


@truth("It lets the others lay off {cards}")
def opens(case, cards):
    if case.round.claiming:
        meld = frozenset([*case.move.cards, top(case)])
        after = {card for card in DECK if melding(case).is_meld(meld | {card})}
    else:
        after = openings(case, case.after)
    return is_laying(case) and {*cards} == (after - openings(case, case.round)) & unseen(case)


# Knocking


def least_left(case, cards, melds):
    """After a discard, if there is a card to discard."""
    rules = melding(case)
    lefts = rules.leftovers(cards, melds)
    return min(
        rules.points(left) - max((rules.points([c]) for c in left), default=0) for left in lefts
    )


def gin_cards(case):
    melds = table(case.round)
    return {card for card in unseen(case) if has_gin(case, kept(case) | {card}, melds)}


def has_gin(case, cards, melds):
    return not least_left(case, cards, melds)


def turns_had(case):
    return len(case.round.thrown[following(case)])


def knocks(case):
    """With points left. Gin needs no other reason."""
    return unmelded(case, kept(case)) > 0


@truth("It gives you gin, which earns 25 more and can't be undercut")
def gives_gin(case):
    if case.move.verb in ("knock", "discard"):
        return case.after.result and case.after.knocker == case.seat and not knocks(case)
    cards = hand(case) | {top(case)} if case.move.verb == "take" else kept(case)
    melds = table(case.round if case.move.verb == "take" else case.after)
    return case.move.verb in ("take", "meld", "add") and has_gin(case, cards, melds)


@truth("With it you could knock")
def allows_a_knock(case):
    return any(move.verb == "knock" for move in case.after.legal(case.seat))


@truth("It is the last turn, so without a knock the hand is void")
def is_last(case):
    return knocks(case) and len(case.real.stock) == 2


@truth("You are only {n} short of winning the match")
def is_short(case, n):
    needed = case.round.rules.number("target") - case.round.start.scores[case.seat]
    return knocks(case) and n == needed


@truth("It is early, so the other hand is probably still full of points")
def is_early(case):
    return knocks(case) and turns_had(case) <= 4


@truth("No one card would give you gin, so there is little to wait for")
def is_far_from_gin(case):
    return knocks(case) and not gin_cards(case)


@truth("You knock with {n} point unmelded")
def knocks_with(case, n):
    return n == unmelded(case, kept(case))


@truth("After {n} turns, the other hand may well undercut your {points}")
def is_late(case, n, points):
    return n == turns_had(case) and points == unmelded(case, kept(case)) >= 5


@truth("It ends the hand void, with no risk of an undercut")
def ends_void(case):
    return voids(case)


@discard_truth("You would then be waiting for {outs} to make gin")
def waits_for_gin(case, card, outs):
    return {*outs} == gin_cards(case)


@discard_truth("With only {points} unmelded, you may undercut a knock")
def may_undercut(case, card, points):
    return points == unmelded(case, kept(case))
