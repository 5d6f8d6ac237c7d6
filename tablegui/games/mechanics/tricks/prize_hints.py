"""What there is to say of a card, in the tricks for the stock and in those that count."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import msg
from tablegui.core.moves import Move
from tablegui.games.mechanics.tricks.hints import (
    Sight,
    drawing_trumps,
    holding_up,
    planning,
    spending,
)
from tablegui.games.mechanics.tricks.prizes import PrizeRound


def facts(round: PrizeRound, seat: int, move: Move) -> Iterator[Fact]:
    sight = Sight(round, seat, move.card)
    yield from _for_a_trick(sight) if round.counting else _for_the_prize(round, sight)
    if round.counting or round.prize_is_good:
        yield from holding_up(sight)
    yield from planning(sight) if round.counting else drawing_trumps(sight)
    yield from spending(sight)


def _for_a_trick(sight: Sight) -> Iterator[Fact]:
    if sight.wins:
        yield merit(msg("You play last, so this wins the trick and the lead"))
    if sight.exposed and sight.round.plays:
        yield merit(msg("Heads the trick for now: those after you must beat it or let it win"))
    if not sight.heads:
        yield drawback(msg("It gives up the trick"))


def _for_the_prize(round: PrizeRound, sight: Sight) -> Iterator[Fact]:
    prize, good = round.prize.top, round.prize_is_good
    if good and sight.wins:
        yield merit(msg("It wins {prize}, which is worth having", prize=prize))
    if good and sight.exposed and sight.lower >= sight.higher:
        words = msg("It plays high for {prize}, which is worth having", prize=prize)
        yield merit(words, sight.height)
    if good and not sight.heads:
        yield drawback(msg("It gives up {prize}, which is worth having", prize=prize))
    if not good and sight.wins:
        yield drawback(msg("It wins only {prize}, where the loser draws a new card", prize=prize))
    is_low = sight.exposed and sight.higher > sight.lower and sight.suit != round.trumps
    if not good and (is_low or not sight.heads):
        words = msg("{prize} is no great prize, so play low and draw a new card", prize=prize)
        yield merit(words, 1 - sight.height if sight.heads else 1)
