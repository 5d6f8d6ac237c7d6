from tablegui.core.moves import PASS
from tablegui.core.pieces import ACE, SUITS
from tests.hints.checking import Truths

GAMES = ("fifty-one",)
TRUTHS = Truths()
truth = TRUTHS.of


def added(case, cards):
    ace = case.round.rules["ace"]
    values = [ace if card.rank == ACE else min(card.rank, 10) for card in cards if not card.joker]
    joker = 10 if 11 in values else 11
    return sum(values) + joker * (len(cards) - len(values))


def towards(case, suit):
    cards = [card for card in case.after.hands[case.seat] if card.suit == suit or card.joker]
    return len(cards), added(case, cards)


def worth_after(case):
    count, total = max(towards(case, suit) for suit in SUITS)
    return total if count == 5 else 0


def stops(case):
    return case.after.caller == case.seat


def seen_taken(case, seat):
    return case.real.hands[seat].known_to(case.seat)


def collects(case, seat, suit):
    suits = [card.suit for card in seen_taken(case, seat)]
    return suit and all(suits.count(suit) > suits.count(each) for each in SUITS if each != suit)


def to_play(case):
    """The others who move again, found by letting them pass."""
    round, seats = case.after.copy(), []
    round.chance = case.after.chance
    while not round.result and round.turn != case.seat:
        seats.append(round.turn)
        round.apply(round.turn, PASS)
    return seats


def collectors(case, card):
    return [seat for seat in to_play(case) if collects(case, seat, card.suit)]


@truth("A caller with 51 can't be caught")
def is_perfect(case):
    return stops(case) and worth_after(case) == 51


@truth("If anyone reaches {worth}, you score nothing")
def stops_short(case, worth):
    return stops(case) and worth == worth_after(case) < 51


@truth("It leaves the others just one turn to match {worth}")
def leaves_all_a_turn(case, worth):
    return stops_short(case, worth) and len(to_play(case)) == case.round.players - 1


@truth("It leaves only {who} a turn to match {worth}")
@truth("Nobody gets another turn to match {worth}")
def leaves_some_a_turn(case, worth, who=()):
    return stops_short(case, worth) and to_play(case) == [each.seat for each in who]


@truth("{who} took {cards}, and may well catch you")
def is_in_danger(case, who, cards):
    one_suit = len({card.suit for card in cards if card.suit}) == 1
    shown = {*cards} <= {*seen_taken(case, who.seat)}
    return stops(case) and worth_after(case) < 51 and one_suit and shown


@truth("You then hold five of one suit, worth {worth}")
def is_worth(case, worth):
    return worth == worth_after(case)


@truth("It is your last turn, and mixed suits score nothing")
def ends_mixed(case):
    return not worth_after(case) and (case.round.caller is not None or case.after.result)


@truth("It leaves you {n} card towards five of {suit}, worth {total}")
def is_on_the_way(case, n, suit, total):
    return (n, total) == towards(case, suit) == max(towards(case, each) for each in SUITS)


@truth("It gives up the joker, which counts for any suit")
def gives_the_joker(case):
    return case.move.card.joker


@truth("It offers {card} to {who}, collecting that suit")
def offers(case, card, who):
    return card == case.move.cards[0] and collectors(case, card) == [each.seat for each in who]


@truth("It keeps {card} from {who}, collecting that suit")
def denies(case, card, who):
    return card == case.move.cards[1] and collectors(case, card) == [each.seat for each in who]


@truth("The others have all passed, so five new cards will be turned")
def turns_new_cards(case):
    return case.round.passes == case.round.players - 1 and not case.after.passes


@truth("If the rest pass too, five new cards will be turned")
def joins_the_passes(case):
    return case.after.caller is None and 1 < case.after.passes < case.round.players
