"""The casual and the searching player of the games of penalties."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from random import Random

from tablegui.core.moves import Move, make
from tablegui.core.pieces import Card
from tablegui.core.strategy import Effort, Rated, lead
from tablegui.games.mechanics.penalties.clues import BLACK_QUEEN
from tablegui.games.mechanics.penalties.holdings import PACKED, pick_of, unpacked
from tablegui.games.mechanics.penalties.playout import NOBODY_YET
from tablegui.games.mechanics.penalties.sweeps import SweepMinding
from tablegui.games.mechanics.tricks.round import PenaltyRound
from tablegui.games.mechanics.tricks.search import Dealer, Doubt, natural_first, rate_cards

# Marks a move that is tried with a sweep in mind.
SWEEP = "sweep"
_CARDS_SEARCHED = 120_000
# Real opponents keep more high cards than the rules of thumb do, so a sweep is counted short.
_SWEEP_TRUSTED = 0.7


def casual_play(round: PenaltyRound, legal: Sequence[Move], rng: Random) -> Move:
    """Ducks and throws high cards, but counts nothing and plans nothing."""
    safe = [move for move in legal if move.card not in round.scoring_cards] or legal
    if not round.plays:
        return rng.choice(safe[: (len(safe) + 1) // 2])
    losers = [move for move in legal if not round.would_head(move.card)]
    queen = [move for move in losers if move.card == BLACK_QUEEN]
    return (queen or losers)[-1] if losers else safe[0]


def rate_plays(
    playout: SweepMinding,
    round: PenaltyRound,
    seat: int,
    effort: Effort,
    special: Collection[Card],
    doubts: Iterable[Doubt],
) -> Sequence[Rated]:
    """Tries each card with the usual rules of thumb, and the likely ones again for a sweep."""
    moves = natural_first(make("play", playout.usual_card(seat)), round.legal(seat))
    if playout.collector in (NOBODY_YET, seat):
        ends = _ends_of_suits([move.card for move in moves])
        moves += [make(SWEEP, card) for card in ends]
    dealer = Dealer(round, seat, effort.rng, doubts, PACKED)
    picks = {move: pick_of(move.card) for move in moves}

    def trial(contenders: Sequence[Move]) -> list[float]:
        hands = [unpacked(each) for each in dealer.hands(dealer.shares())]
        playout.imagine_others(seat, effort.rng)
        values = []
        for move in contenders:
            sweeper = seat if move.verb == SWEEP else NOBODY_YET
            playout.deal([hand.copy() for hand in hands], sweeper)
            playout.play(seat, *picks[move])
            playout.finish()
            values.append(worth(playout, seat))
        return values

    return by_better_plan(rate_cards(round, moves, trial, _CARDS_SEARCHED, effort, special), "play")


def worth(playout: SweepMinding, seat: int) -> float:
    """Of a finished playout."""
    ahead = lead(playout.scores(), seat)
    swept = playout.taken[seat] & playout.sweep == playout.sweep
    return ahead * _SWEEP_TRUSTED if swept else ahead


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
