"""The casual and the searching player of Hearts and Gong Zhu."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from tablegui.core.moves import Move, make
from tablegui.core.pieces import SPADES, Card
from tablegui.core.strategy import Effort, Rated, lead
from tablegui.games.cards.tricks.card_sets import BIT, CARD_OF, set_of
from tablegui.games.cards.tricks.dodging import NOBODY_YET, QUEEN, TOP_SPADES, Dodging
from tablegui.games.cards.tricks.round import PenaltyRound
from tablegui.games.cards.tricks.search import Dealer, natural_first, rate_cards

# Marks a move that is tried with a sweep in mind.
SWEEP = "sweep"
_CARDS_SEARCHED = 90_000


def casual_play(round: PenaltyRound, legal: Sequence[Move], rng: Random) -> Move:
    """Ducks and throws high cards, but counts nothing and plans nothing."""
    safe = [move for move in legal if move.card not in round.scoring_cards] or legal
    if not round.plays:
        return rng.choice(safe[: (len(safe) + 1) // 2])
    losers = [move for move in legal if not round.would_head(move.card)]
    queen = [move for move in losers if BIT[move.card] == QUEEN]
    return (queen or losers)[-1] if losers else safe[0]


def rate_plays(
    start: Dodging, round: PenaltyRound, seat: int, effort: Effort, special: Collection[Card]
) -> Sequence[Rated]:
    """Tries each card with the usual rules of thumb, and the likely ones again for a sweep."""
    moves = natural_first(make("play", start.usual_card(round, seat)), round.legal(seat))
    if start.collector in (NOBODY_YET, seat):
        ends = _ends_of_suits([move.card for move in moves])
        moves += [make(SWEEP, card) for card in ends]
    dealer = Dealer(round, seat, effort.rng, {CARD_OF[QUEEN]: _without_the_queen(round)})

    def trial(contenders: Sequence[Move]) -> list[float]:
        hands = dealer.hands(dealer.shares())
        values = []
        for move in contenders:
            playout = start.dealt(hands)
            playout.sweeper = seat if move.verb == SWEEP else NOBODY_YET
            playout.finish(BIT[move.card])
            values.append(lead(playout.scores(), seat))
        return values

    return by_better_plan(rate_cards(round, moves, trial, _CARDS_SEARCHED, effort, special), "play")


def by_better_plan(rated: Sequence[Rated], verb: str) -> list[Rated]:
    """Rates each move once, whether or not it was also tried for a sweep."""
    best: dict[Move, Rated] = {}
    for each in rated:
        move = Move(verb, each.move.args)
        best.setdefault(move, replace(each, move=move))
    return list(best.values())


def _ends_of_suits(cards: Sequence[Card]) -> list[Card]:
    suits = [[each for each in cards if each.suit == card.suit] for card in cards]
    return sorted({end(suit) for suit in suits for end in (min, max)})


def _without_the_queen(round: PenaltyRound) -> set[int]:
    """Whoever let pass a chance to be rid of the queen is taken not to hold her."""
    seats = set()
    for plays in [*(trick.plays for trick in round.history), round.plays][1:]:
        for position, (seat, played) in enumerate(plays):
            led = plays[0].card.suit
            covered = led == SPADES and set_of(play.card for play in plays[:position]) & TOP_SPADES
            if covered or played.suit != led:
                seats.add(seat)
    return seats
