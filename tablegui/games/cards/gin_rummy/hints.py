"""A move's name in Gin Rummy, and what there is to say for and against it."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, aim, drawback, merit
from tablegui.core.messages import Message, cmsg, msg, nmsg
from tablegui.core.moves import PASS, Move
from tablegui.games.cards.gin_rummy.appraiser import has_gin, holding_after, knock_in, makes_gin
from tablegui.games.cards.gin_rummy.rules import KNOCK_LIMIT, GinRummy
from tablegui.games.mechanics.card_bits import each_bit
from tablegui.games.mechanics.melding import hints
from tablegui.games.mechanics.melding.bits import BIT, bits_of, cards_of
from tablegui.games.mechanics.melding.judgement import live_cards
from tablegui.games.mechanics.melding.turns import TAKE

# After so many turns of its own, a hand has usually taken shape.
_EARLY_TURNS = 4
# A knock with fewer points is seldom undercut.
_RISKY_POINTS = 5


def move_name(round: GinRummy, seat: int, move: Move) -> Message:
    if move.verb == "knock":
        return cmsg("move", "Knock, putting down {card}", card=move.card)
    return cmsg("upcard", "Pass") if move == PASS else hints.move_name(round, seat, move)


def facts(round: GinRummy, seat: int, move: Move) -> Iterator[Fact]:
    if gin := makes_gin(round, seat, move):
        yield aim(msg("It gives you gin, which earns 25 more and can't be undercut"))
    if move == TAKE:
        # The meld comes first, since the next hint may well be to play on for gin.
        yield from hints.of_taking(round, seat)
        could_knock = knock_in(round, *holding_after(round, seat, move))
        if could_knock and _points(round, seat) > KNOCK_LIMIT:
            yield merit(msg("With it you could knock"))
    elif not round.drawn:
        yield from hints.of_drawing(round, seat)
    elif move.verb == "discard":
        yield from _of_discard(round, seat, BIT[move.card])
    elif move.verb != "knock":
        yield hints.shedding(round.meld_table.points(bits_of(move.cards)))
    elif not gin:
        yield from _of_knock(round, seat, BIT[move.card])


def _points(round: GinRummy, seat: int, without: int = 0) -> int:
    return round.meld_table.unmelded(round.held(seat) ^ without, round.melds)


def _gin_cards(round: GinRummy, seat: int, without: int) -> int:
    kept, live = round.held(seat) ^ without, each_bit(live_cards(round, seat))
    return sum(card for card in live if has_gin(round, kept | card, round.melds))


def _of_knock(round: GinRummy, seat: int, card: int) -> Iterator[Fact]:
    points, turns = _points(round, seat, card), len(round.thrown[round.after(seat)])
    needed = round.rules.number("target") - round.start.scores[seat]
    if round.last_turn:
        yield aim(msg("It is the last turn, so without a knock the hand is void"))
    if needed <= KNOCK_LIMIT:
        yield aim(msg("You are only {n} short of winning the match", n=needed))
    if turns <= _EARLY_TURNS:
        yield aim(msg("It is early, so the other hand is probably still full of points"))
    if not _gin_cards(round, seat, card):
        yield aim(msg("No one card would give you gin, so there is little to wait for"))
    words = nmsg("You knock with {n} point unmelded", "You knock with {n} points unmelded", points)
    yield merit(words, 1 / points)
    if turns > _EARLY_TURNS and points >= _RISKY_POINTS:
        words = msg(
            "After {n} turns, the other hand may well undercut your {points}",
            n=turns,
            points=points,
        )
        yield drawback(words, points)


def _of_discard(round: GinRummy, seat: int, card: int) -> Iterator[Fact]:
    if round.last_turn:
        yield merit(msg("It ends the hand void, with no risk of an undercut"))
        return
    if outs := cards_of(_gin_cards(round, seat, card)):
        yield merit(msg("You would then be waiting for {outs} to make gin", outs=outs), len(outs))
    yield from hints.of_parting(round, seat, card)
    yield from hints.of_feeding(round, seat, card)
    if (points := _points(round, seat, card)) <= KNOCK_LIMIT:
        words = msg("With only {points} unmelded, you may undercut a knock", points=points)
        yield merit(words, 1 / (1 + points))
    yield from hints.of_shedding(round, seat, card)
