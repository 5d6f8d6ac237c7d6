"""A fast playout of Casino to the end of a deal, on cards held as their places in the deck."""

from collections.abc import Sequence

from tablegui.core.moves import Move
from tablegui.core.pieces import DECK, SPADES, TEN, Card
from tablegui.games.cards.casino.groups import gatherings
from tablegui.games.cards.casino.rules import (
    CARD_POINTS,
    MOST_CARDS_POINTS,
    MOST_SPADES_POINTS,
    Casino,
)

# In the order of their numbers, so that sorting the cards sorts the numbers.
CARDS = sorted(DECK, key=lambda card: (card.number, card.suit))
INDEX = {card: index for index, card in enumerate(CARDS)}
_NUMBER = [card.number for card in CARDS]
_POINTS = [CARD_POINTS.get(card, 0) for card in CARDS]
_SPADE = [card.suit == SPADES for card in CARDS]

# What a card and a spade are usually worth toward the majorities.
_CARD_WORTH = 0.2
_SPADE_WORTH = 0.13


def worth(card: Card) -> float:
    return CARD_POINTS.get(card, 0) + _CARD_WORTH + _SPADE_WORTH * (card.suit == SPADES)


_WORTH = [worth(card) for card in CARDS]
_RISK = [each + _NUMBER[card] % TEN * 0.001 for card, each in enumerate(_WORTH)]


def majority_shares(counts: Sequence[int], undecided: int) -> list[float]:
    """Each seat's chance to end with the most, roughly, and exactly once nothing is undecided."""
    most = max(counts)
    if not undecided:
        return [float(count == most and counts.count(most) == 1) for count in counts]
    odds = [2 ** (1.7 * (count - most) / undecided**0.5) for count in counts]
    whole = sum(odds)
    return [each / whole for each in odds]


class Playout:
    """Plays on from a position, everyone capturing greedily and nobody building."""

    def __init__(self, round: Casino) -> None:
        self.round = round
        self.scores_sweeps = round.rules.flag("sweeps")
        self.cards = [len(pile) for pile in round.won]
        self.spades = [round.spades(seat) for seat in range(round.players)]
        self.points = [
            sweeps + sum(CARD_POINTS.get(card, 0) for card in pile)
            for sweeps, pile in zip(round.sweeps, round.won, strict=True)
        ]
        self._catches: dict[tuple[tuple[int, ...], int], tuple[float, list[int]]] = {}

    def run(
        self, seat: int, move: Move, hands: list[list[int]], played: list[list[int]] | None = None
    ) -> list[float]:
        """Everyone's expected points. Uses up `hands`, and adds each later play to `played`."""
        round = self.round
        card, *named = [INDEX[each] for each in move.cards]
        table = tuple(sorted(INDEX[each] for each in round.table))
        build = [INDEX[each] for each in round.build]
        value, owner = round.claim or (0, None)
        won: list[list[int]] = [[] for _ in hands]
        points, last_captor = self.points.copy(), round.last_captor
        builds = move.verb != "play"
        while True:
            hands[seat].remove(card)
            if not named and not builds:
                table = tuple(sorted((*table, card)))
            else:
                table = tuple([each for each in table if each not in named])
            if builds:
                build, value, owner, builds = [*build, *named, card], move.number, seat, False
            elif named:
                won[seat] += (card, *named)
                last_captor = seat
                if build and build[0] in named:
                    build, value, owner = [], 0, None
                points[seat] += self.scores_sweeps and not table and not build
            seat = (seat + 1) % len(hands)
            if not hands[seat]:
                break
            card, named = self._choose(hands[seat], table, build, value, owner == seat)
            if played is not None:
                played.append([card, *named])
        if not round.stock:
            won[last_captor] += table
        return self._expected(won, points)

    def _choose(
        self, hand: list[int], table: tuple[int, ...], build: list[int], value: int, owes: bool
    ) -> tuple[int, list[int]]:
        best_merit, best_card = float("-inf"), hand[0]
        best_catch: list[int] = []
        for card in hand:
            number = _NUMBER[card]
            if owes and number != value:
                continue
            gain, catch = self._catches.get((table, number)) or self._best_catch(table, number)
            if number == value:
                gain, catch = gain + sum([_WORTH[each] for each in build]), catch + build
            merit = gain + _WORTH[card] if catch else -_RISK[card]
            if merit > best_merit:
                best_merit, best_card, best_catch = merit, card, catch
        return best_card, best_catch

    def _best_catch(self, table: tuple[int, ...], number: int) -> tuple[float, list[int]]:
        if number > TEN:
            catches = [[card for card in table if _NUMBER[card] == number]]
        else:
            numbers = tuple([_NUMBER[card] for card in table if _NUMBER[card] <= number])
            catches = [[table[at] for at in choice] for choice in gatherings(numbers, number)[:6]]
        best = max(((sum([_WORTH[c] for c in each]), each) for each in catches), default=(0.0, []))
        self._catches[table, number] = best
        return best

    def _expected(self, won: list[list[int]], points: list[int]) -> list[float]:
        cards, spades = self.cards.copy(), self.spades.copy()
        for seat, pile in enumerate(won):
            cards[seat] += len(pile)
            for card in pile:
                spades[seat] += _SPADE[card]
                points[seat] += _POINTS[card]
        card_shares = majority_shares(cards, len(CARDS) - sum(cards))
        spade_shares = majority_shares(spades, sum(_SPADE) - sum(spades))
        return [
            own + MOST_CARDS_POINTS * card_share + MOST_SPADES_POINTS * spade_share
            for own, card_share, spade_share in zip(points, card_shares, spade_shares, strict=True)
        ]
