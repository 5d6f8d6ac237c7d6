"""A move's name in Concentration, and what there is to say for and against it."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move
from tablegui.games.cards.concentration.rules import Concentration, row_and_column
from tablegui.games.cards.concentration.strategy import known_mate, mates, tallies


def move_name(round: Concentration, seat: int, move: Move) -> Message:
    row, column = row_and_column(move.number)
    return msg("Turn row {row}, column {column}", row=row, column=column)


def facts(round: Concentration, seat: int, move: Move) -> Iterator[Fact]:
    place, known = move.number, list(round.sightings)
    pairs = place in known and bool(mates(round, place, round.face_up or known))
    if pairs:
        card = round.card_at(place)
        yield merit(msg("This is {card}, and its mate has been seen too", card=card))
    if not pairs and known_mate(round, known) is not None:
        yield drawback(msg("It passes up a pair that has been seen"))
    if place not in known:
        yield from _of_a_new_card(round)
    if place in known and not pairs:
        yield from _of_an_old_card(round, place)


def _of_a_new_card(round: Concentration) -> Iterator[Fact]:
    if not round.face_up:
        yield merit(msg("Turn a new card first: if its mate has been seen, the pair is yours"))
        return
    kinds, new = tallies(round), len(round.places) - len(round.sightings)
    turned = kinds.pop(round.kind(round.card_at(round.face_up[0])))
    telling = sum(kind.unseen for kind in kinds.values() if kind.seen)
    if turned.unseen:
        words = msg(
            "A new card has a chance of {times} in {new} to pair", times=turned.unseen, new=new
        )
        yield merit(words)
    if telling:
        words = msg(
            "{times} of the {new} new cards would show the next player a pair",
            times=telling,
            new=new,
        )
        yield drawback(words)


def _of_an_old_card(round: Concentration, place: int) -> Iterator[Fact]:
    card = round.card_at(place)
    if round.face_up:
        yield merit(msg("Turning {card} again shows the others nothing new", card=card))
        yield drawback(msg("That is {card}, which makes no pair", card=card))
    else:
        yield drawback(msg("That is {card}, and its mate hasn't been seen", card=card))
