"""Reading the table: what the others may hold, and what one's own four cards are worth."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from tablegui.core.pieces import Card
from tablegui.core.strategy import Effort
from tablegui.games.cards.poker_mahjong.playout import (
    Ranks,
    place_to_drop,
    promise,
    usual_promise,
    waits_for,
)
from tablegui.games.cards.poker_mahjong.rules import (
    FLUSH,
    HAND_SIZE,
    PLAIN,
    WINNING,
    PokerMahjong,
    is_flush,
    ranks_of,
)

GUESSES = 90
# A win's lead over the others' mean, taking self-drawn and claimed wins together.
_USUAL_WIN = 3 * PLAIN
# The promise of an opponent's hand, and what is added to any hand for the draws to come.
_RIVAL_PROMISE, _LATER_DRAWS = 4.5, 1.0
_SUITED_CARD = 0.02


def hand_worth(cards: Sequence[Card], unseen: Sequence[Card], players: int) -> float:
    """The lead to expect from four cards, by the cards that are left for them."""
    ranks, rivals = ranks_of(cards), players - 1
    strength = promise(ranks, Counter(card.rank for card in unseen)) + _LATER_DRAWS
    chance = strength / (strength + _RIVAL_PROMISE * rivals)
    prize: float = _USUAL_WIN
    if is_flush(cards) and (outs := [card for card in unseen if card.rank in waits_for(ranks)]):
        suited = sum(card.suit == cards[0].suit for card in outs) / len(outs)
        prize *= 1 + suited * (FLUSH / PLAIN - 1)
    longest_suit = max(Counter(card.suit for card in cards).values())
    return chance * prize - (1 - chance) * _USUAL_WIN / rivals + _SUITED_CARD * longest_suit


def dangers(round: PokerMahjong, seat: int, effort: Effort) -> dict[int, float]:
    """For each rank that the seat holds, the chance that somebody wins on it."""
    pool = [card.rank for card in round.unseen(seat)]
    safety = {card.rank: 1.0 for card in round.hands[seat]}
    for other in round.others(seat):
        known = ranks_of(round.hands[other].known_to(seat))
        draws = _draws(round, other)
        guesses = Counter(_guess(known, draws, pool, effort.rng) for _ in effort.spend(GUESSES))
        fitting = {ranks: count for ranks, count in guesses.items() if _fits(round, other, ranks)}
        for rank in safety:
            waiting = sum(count for ranks, count in fitting.items() if rank in waits_for(ranks))
            safety[rank] *= 1 - waiting / (sum(fitting.values()) + 1)
    return {rank: 1 - safe for rank, safe in safety.items()}


def guess_deal(
    round: PokerMahjong, seat: int, unseen: Sequence[Card], rng: Random
) -> tuple[list[list[Card]], list[Card]]:
    """Every hand and the stock, at a moment when everyone holds four cards."""
    pool = rng.sample(unseen, len(unseen))
    hands = [hand.known_to(seat) for hand in round.hands]
    for other in round.others(seat):
        known = ranks_of(hands[other])
        ranks = _guess(known, _draws(round, other), [card.rank for card in pool], rng)
        for rank in (Counter(ranks) - Counter(known)).elements():
            hands[other].append(next(card for card in pool if card.rank == rank))
            pool.remove(hands[other][-1])
        hands[other].sort()
    rng.shuffle(pool)
    return hands, pool


def _draws(round: PokerMahjong, seat: int) -> int:
    return round.stock_draws[seat] + (seat == round.dealer)


def _guess(known: Ranks, draws: int, pool: Sequence[int], rng: Random) -> Ranks:
    """The ranks of a hand that has kept the best of so many draws."""
    hidden = HAND_SIZE - len(known)
    dealt = rng.sample(pool, min(len(pool), hidden + draws))
    ranks = tuple(sorted((*known, *dealt[:hidden])))
    for rank in dealt[hidden:]:
        five = tuple(sorted((*ranks, rank)))
        at = place_to_drop(five)
        if five not in WINNING and five[at] not in known:
            ranks = five[:at] + five[at + 1 :]
    return ranks


def _fits(round: PokerMahjong, seat: int, ranks: Ranks) -> bool:
    """Whether that hand would have made the seat's last discard, and let the later ones go."""
    if not round.unwanted[seat]:
        return True
    since = round.discards.pieces[-((round.turn - seat) % round.players) :]
    if any(card.rank in waits_for(ranks) for card in since):
        return False
    five = tuple(sorted((*ranks, round.unwanted[seat][-1].rank)))
    at = place_to_drop(five)
    return usual_promise(five[:at] + five[at + 1 :]) <= usual_promise(ranks)
