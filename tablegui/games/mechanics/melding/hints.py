"""A move's name in the games with melds, and what all of them have to say of a card."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.move_names import plain_name
from tablegui.core.moves import Move
from tablegui.games.mechanics.card_bits import each_bit
from tablegui.games.mechanics.melding.bits import BIT, CARD, beside, cards_of, same_rank
from tablegui.games.mechanics.melding.features import Rival
from tablegui.games.mechanics.melding.judgement import live_cards, outs_for
from tablegui.games.mechanics.melding.laying import Laying, group_of
from tablegui.games.mechanics.melding.meld_table import in_order


def move_name(round: Laying, seat: int, move: Move) -> Message:
    match move.verb:
        case "draw":
            return cmsg("melding", "Draw")
        case "take":
            return msg("Take {card}", card=round.discards.top)
        case "meld":
            return msg("Meld {cards}", cards=in_order(group_of(move).cards))
        case "add":
            cards, meld = in_order(group_of(move).cards), in_order(round.melds[move.number - 1])
            return cmsg("move", "Add {cards} to {meld}", cards=cards, meld=meld)
        case "pung":
            return msg("Pung with {cards}", cards=move.cards)
        case "kong":
            return msg("Kong")
        case "pass":
            return cmsg("claim", "Pass")
    return plain_name(round, seat, move)


def spare_cards(round: Laying, seat: int) -> int:
    """Those that one of the hand's best arrangements leaves over."""
    meld_table, hand, table = round.meld_table, round.held(seat), round.melds_open_to(seat)
    points = meld_table.unmelded(hand, table)
    return sum(
        card
        for card in each_bit(hand)
        if meld_table.unmelded(hand ^ card, table) == points - meld_table.cost[card]
    )


def _meld_for(round: Laying, seat: int, card: int) -> int:
    """The meld that would hold a new card in a best arrangement, or 0."""
    table = round.melds_open_to(seat)
    for way in round.meld_table.arrangements(round.held(seat) | card, table):
        points = round.meld_table.points(way.loose)
        for cards, onto in way.groups:
            if cards & card and points <= round.meld_table.unmelded(round.held(seat), table):
                return cards if onto is None else cards | table[onto]
    return 0


def of_taking(round: Laying, seat: int) -> Iterator[Fact]:
    meld_table, hand, table = round.meld_table, round.held(seat), round.melds_open_to(seat)
    card, spare = round.discards.top, spare_cards(round, seat)
    top = BIT[card]
    if meld := _meld_for(round, seat, top):
        yield merit(msg("{card} fits into the meld {meld}", card=card, meld=in_order(meld)))
        return
    if outs := outs_for(meld_table, top, spare) & live_cards(round, seat):
        yield merit(msg("With {card} you would wait for {outs}", card=card, outs=cards_of(outs)))
    dearest = max(each_bit(spare), key=meld_table.cost.__getitem__, default=top)
    if meld_table.cost[dearest] > meld_table.cost[top]:
        yield merit(msg("{card} counts less than your {other}", card=card, other=CARD[dearest]))
    if any(group.cards & top for group in meld_table.groups_in(hand | top, table)):
        yield drawback(msg("{card} would make one meld only by breaking another", card=card))
    else:
        yield drawback(msg("{card} would make no meld in your hand", card=card))


def of_drawing(round: Laying, seat: int) -> Iterator[Fact]:
    live = list(each_bit(live_cards(round, seat)))
    useful = sum(bool(_meld_for(round, seat, card)) for card in live)
    if useful and round.stock:
        words = msg("You could meld {n} of the {all} unseen cards", n=useful, all=len(live))
        yield merit(words)


def of_parting(round: Laying, seat: int, card: int) -> Iterator[Fact]:
    """What the hand loses with a discard."""
    meld_table, spare, live = round.meld_table, spare_cards(round, seat), live_cards(round, seat)
    if not card & spare:
        yield drawback(msg("That card already fits a meld"))
        return
    outs = outs_for(meld_table, card, spare)
    if waiting := cards_of(outs & live):
        yield drawback(msg("That card is waiting for {outs}", outs=waiting), len(waiting))
    elif outs:
        yield merit(msg("It was waiting for {outs}, which you can't draw", outs=cards_of(outs)))
    elif not meld_table.near[card] & spare:
        yield merit(msg("It goes with none of your other loose cards"))


def of_feeding(round: Laying, seat: int, card: int) -> Iterator[Fact]:
    """What the next player might do with a discard."""
    other = round.after(seat)
    rival, who = Rival(round, seat, other), Who(other)
    if card & round.meld_table.openings_on(round.melds_open_to(other)):
        yield drawback(msg("The next player could lay it off on the table"))
    if taken := cards_of(rival.known & (same_rank(card) | beside(card))):
        words = msg("{who} picked up {cards}, and may want it too", who=who, cards=taken)
        yield drawback(words, len(taken))
    if (alike := cards_of(rival.thrown & same_rank(card))) and not rival.known & same_rank(card):
        yield merit(msg("{who} threw {cards}, and can hardly want that rank", who=who, cards=alike))
    if not rival.pairs_for(card, live_cards(round, seat)):
        yield merit(msg("The next player can't make a new meld of three with it"))


def of_shedding(round: Laying, seat: int, card: int) -> Iterator[Fact]:
    """What is left to tell two like discards apart."""
    meld_table, live = round.meld_table, live_cards(round, seat)
    if card & spare_cards(round, seat):
        yield shedding(meld_table.cost[card])
        if partners := (meld_table.near[card] & live).bit_count():
            words = nmsg(
                "{n} unseen card would go with it", "{n} unseen cards would go with it", partners
            )
            yield drawback(words, partners)
    if pairs := len(Rival(round, seat, round.after(seat)).pairs_for(card, live)):
        words = nmsg(
            "It makes a meld with {n} pair that the next player might hold",
            "It makes a meld with {n} pairs that the next player might hold",
            pairs,
        )
        yield drawback(words, pairs)


def shedding(points: int) -> Fact:
    words = nmsg(
        "It takes {n} point out of your hand", "It takes {n} points out of your hand", points
    )
    return merit(words, points)
