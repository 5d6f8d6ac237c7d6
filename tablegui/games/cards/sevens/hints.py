"""A move's name in Sevens, and what there is to say for and against it."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, aim, drawback, merit
from tablegui.core.messages import Message, cmsg, msg, nmsg
from tablegui.core.move_names import plain_name
from tablegui.core.moves import Move
from tablegui.core.pieces import Card
from tablegui.games.cards.sevens.policy import for_all_down, threats
from tablegui.games.cards.sevens.rows import ALL_CARDS, Rows, suit_of
from tablegui.games.cards.sevens.rules import Sevens
from tablegui.games.mechanics.card_bits import BIT, CARD_OF, bits_of, each_bit
from tablegui.search.position import after

_FAR_OFF = 3


def move_name(round: Sevens, seat: int, move: Move) -> Message:
    if move.verb == "discard":
        return cmsg("move", "Put {card} face down", card=move.card)
    return plain_name(round, seat, move)


def _listed(rows: Rows, cards: int) -> tuple[Card, ...]:
    return tuple(CARD_OF[card] for card in sorted(each_bit(cards), key=rows.number.__getitem__))


def facts(round: Sevens, seat: int, move: Move) -> Iterator[Fact]:
    rows, card = round.rows, BIT[move.card]
    hand, laid = bits_of(round.hands[seat]), bits_of(round.layout)
    alive = ALL_CARDS & ~laid & ~rows.cut_off(round.lost_cards(seat))
    if move.verb == "play":
        yield from _of_closing(rows, card, hand, alive)
        yield from _of_play(rows, card, hand, alive, laid)
    elif aims := list(_of_all_down(round, card)):
        yield from aims
    elif card & rows.shut_out(laid):
        yield merit(msg("Its suit is closed, so it is lost anyway"))
    elif not card & alive:
        yield merit(msg("A face-down card has cut it off, so it is lost anyway"))
    else:
        yield from _of_discard(rows, card, hand, alive, laid)


def _across(rows: Rows, card: int) -> int:
    """The other side of the card's row."""
    return suit_of(card) & ~(rows.road[card] | card | rows.beyond[card])


def _of_closing(rows: Rows, card: int, hand: int, alive: int) -> Iterator[Fact]:
    across = _across(rows, card) & alive
    own, theirs = _listed(rows, across & hand), (across & ~hand).bit_count()
    if card & rows.ends and own:
        words = msg("It closes the suit on your own {cards}", cards=own)
        yield drawback(words, rows.cost_of(across & hand))
    if card & rows.ends and theirs:
        words = nmsg(
            "It closes the suit on {n} card that isn't yours",
            "It closes the suit on {n} cards that aren't yours",
            theirs,
        )
        yield merit(words, theirs)
    if own and (end := rows.next_to(card) & rows.ends & alive & ~hand):
        words = msg("It lets {end} close the suit on your {cards}", end=CARD_OF[end], cards=own)
        yield drawback(words, rows.cost_of(across & hand))


def _of_play(rows: Rows, card: int, hand: int, alive: int, laid: int) -> Iterator[Fact]:
    waiting = rows.beyond[card] & alive
    if stuck := waiting & hand & ~rows.reach(laid, hand):
        words = msg("Your {cards} can only come down if this row grows", cards=_listed(rows, stuck))
        yield merit(words, rows.cost_of(stuck))
    if freed := rows.next_to(card) & alive & ~hand:
        points = rows.cost_of(waiting & ~hand)
        words = nmsg(
            "It makes room for {cards}, and could save the others {n} point",
            "It makes room for {cards}, and could save the others {n} points",
            points,
            cards=_listed(rows, freed),
        )
        yield drawback(words, points)
    else:
        yield merit(msg("It makes room for nobody else's card"))


def _of_all_down(round: Sevens, card: int) -> Iterator[Fact]:
    position = round.position()
    if not position.may_go_all_down(round.turn):
        return
    following = after(position, card)
    following.to_act = round.turn
    before, left = threats(position), threats(following)
    if not left:
        yield aim(msg("Nothing of yours can then be played, so it all goes down for no penalty"))
    elif for_all_down(following):
        if (before[0][0], card) in before:
            yield aim(msg("To put every card down, start with those nearest to being played"))
        yield aim(msg("You can still put every card down, for no penalty"))


def _of_discard(rows: Rows, card: int, hand: int, alive: int, laid: int) -> Iterator[Fact]:
    waiting = rows.beyond[card] & alive
    if own := waiting & hand:
        words = msg("It cuts off your own {cards}", cards=_listed(rows, own))
        yield drawback(words, rows.cost_of(own))
    if theirs := (waiting & ~hand).bit_count():
        words = nmsg(
            "It shuts out {n} card that isn't yours",
            "It shuts out {n} cards that aren't yours",
            theirs,
        )
        yield merit(words, theirs)
    if waiting & rows.ends & ~hand and (saved := _across(rows, card) & alive & hand):
        words = msg("Nobody can then close the suit on your {cards}", cards=_listed(rows, saved))
        yield merit(words, rows.cost_of(saved))
    if (needed := (rows.road[card] & ~(hand | laid)).bit_count()) >= _FAR_OFF:
        words = msg("It may never come down: others must first play {count} cards", count=needed)
        yield merit(words, needed)
    cost = rows.cost[card]
    yield drawback(nmsg("It costs {n} point", "It costs {n} points", cost), cost)
