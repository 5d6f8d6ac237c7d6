"""What there is to say of a card, in the tricks for the stock and in those that count."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, aim, drawback, merit
from tablegui.core.messages import msg
from tablegui.core.moves import Move
from tablegui.core.pieces import Card
from tablegui.games.mechanics.tricks.hints import (
    Sight,
    drawing_trumps,
    holding_up,
    keeping_low,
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
    yield from spending(sight, round.counting)
    if round.prizes_left > 1:
        yield from keeping_low(sight)


def _for_a_trick(sight: Sight) -> Iterator[Fact]:
    if sight.wins:
        yield aim(msg("You play last, so this wins the trick and the lead"))
    if sight.exposed and sight.round.plays:
        yield merit(msg("It beats what has been played, and may win the trick"))
    if not sight.heads:
        yield drawback(msg("It gives up the trick"))


def _for_the_prize(round: PrizeRound, sight: Sight) -> Iterator[Fact]:
    prize, good = round.prize.top, round.prize_is_good
    if good and sight.wins:
        yield aim(msg("It wins {prize}, which is worth having", prize=prize))
    is_ruff = bool(round.plays) and sight.suit == round.trumps != round.led
    if good and sight.exposed and (is_ruff or sight.lower >= sight.higher):
        words = msg("It tries for {prize}, which is worth having", prize=prize)
        yield aim(words, sight.height + is_ruff)
    if good and sight.heads and _worth(round, sight.card) > _worth(round, prize):
        words = msg(
            "It trades your {card} for {prize}, which is weaker", card=sight.card, prize=prize
        )
        yield drawback(words)
    if good and not sight.heads:
        yield drawback(msg("It gives up {prize}, which is worth having", prize=prize))
    if not good and sight.wins:
        yield drawback(msg("It wins only {prize}, where the loser draws a new card", prize=prize))
    is_low = sight.exposed and sight.higher > sight.lower and sight.suit != round.trumps
    if not good and (is_low or not sight.heads):
        words = msg("{prize} is no great prize, so let it go and draw a new card", prize=prize)
        yield merit(words, 1 - sight.height if sight.heads else 1)


def _worth(round: PrizeRound, card: Card) -> tuple[bool, int]:
    return card.joker or card.suit == round.trumps, card.rank
