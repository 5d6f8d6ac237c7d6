"""A fast playout of a pairing game, on cards held as their places in the deck."""

from collections.abc import Sequence
from itertools import chain
from math import inf

from tablegui.core.pieces import DECK, KING, SUITS, Card
from tablegui.games.mechanics.capturing.pairing import TRIPLE, Pairing

INDEX = {card: index for index, card in enumerate(DECK)}
_NUMBER = [card.number for card in DECK]

# A card in hand can wait for another mate; one on the table can't.
OWN_CARD_SHARE = 0.3
# Leaving a card risks it, and offers a home to the cards that capture it.
OFFER_SHARE = 0.5
# What nobody else can take will wait.
WAITING_SHARE = 0.05
# A card left for a mate in one's own hand may come back with it.
BAIT_SHARE = 0.3


def danger(rivals: int) -> float:
    """Roughly the chance of losing a card that so many unseen ones can capture."""
    return 0.6 + 0.1 * rivals if rivals else 0


class Playout:
    """Plays a position to its end for any deal of the hidden cards, much as `normal` would."""

    def __init__(self, round: Pairing) -> None:
        self.players = round.players
        self.mate = [round.mate(card) for card in DECK]
        self.worth = [round.worth(card) for card in DECK]
        self.prize = round.prize
        self.prize_cards = {INDEX[card] for card in round.prize.cards}
        self.prize_winner = round.prize_winner
        self.points = [sum(map(round.worth, pile)) for pile in round.won]
        self.prize_held = [len(round.prize.cards.intersection(pile)) for pile in round.won]
        # The table's cards by number, the richest last.
        self.table: list[list[int]] = [[] for _ in range(KING + 1)]
        for card in sorted(round.table, key=round.worth):
            self.table[card.number].append(INDEX[card])
        # By number, the cards still in a hand or the stock.
        self.unplayed = [len(SUITS)] * (KING + 1)
        for card in chain(round.table, *round.won):
            self.unplayed[card.number] -= 1
        # Whether a card's capture can be neither a triple nor part of the prize.
        self.plain = [
            all(len(catch) == 1 for catch in round.catches(card))
            and all(card.rank != prized.rank for prized in self.prize.cards)
            for card in DECK
        ]
        offered = [
            sum(round.worth(each) for each in DECK if each.number == mate) / len(SUITS)
            for mate in self.mate
        ]
        self.risk = [
            own + OFFER_SHARE * offer for own, offer in zip(self.worth, offered, strict=True)
        ]
        self.eagerness = [OWN_CARD_SHARE * worth for worth in self.worth]

    def run(
        self,
        seat: int,
        card: Card,
        taken: Sequence[Card],
        hands: list[list[int]],
        stock: list[int],
        played: list[int] | None = None,
    ) -> list[float]:
        """Everyone's points, prize included, after the seat plays or turns `card`.

        Uses up `hands`, and `stock`, whose top is last. Adds each later hand card to `played`.
        """
        mate, worth, plain, players = self.mate, self.worth, self.plain, self.players
        table = [cards.copy() for cards in self.table]
        points, prize_held = self.points.copy(), self.prize_held.copy()
        prize_winner, unplayed = self.prize_winner, self.unplayed.copy()
        current = INDEX[card]
        from_hand = current in hands[seat]
        if from_hand:
            hands[seat].remove(current)
        if taken:
            table[mate[current]].remove(INDEX[taken[0]])
            table[mate[current]].append(INDEX[taken[0]])
        while True:
            unplayed[_NUMBER[current]] -= 1
            mates = table[mate[current]]
            if not mates:
                alike = table[_NUMBER[current]]
                alike.append(current)
                if len(alike) > 1:
                    alike.sort(key=worth.__getitem__)
            elif plain[current]:
                points[seat] += worth[current] + worth[mates.pop()]
            else:
                taking = TRIPLE if len(mates) == TRIPLE else 1
                catch = [current, *(mates.pop() for _ in range(taking))]
                points[seat] += sum([worth[each] for each in catch])
                prized = self.prize_cards.intersection(catch)
                prize_held[seat] += len(prized)
                at_once = len(prized) == 2 and current in prized
                if at_once or (prize_held[seat] == 2 and not self.prize.together):
                    prize_winner = seat
            if not stock:
                return self._with_prize(points, prize_winner)
            if from_hand:
                current = stock.pop()
            else:
                seat = (seat + 1) % players
                current = self._choose(hands[seat], table, unplayed)
                hands[seat].remove(current)
                if played is not None:
                    played.append(current)
            from_hand = not from_hand

    def _choose(self, hand: list[int], table: list[list[int]], unplayed: list[int]) -> int:
        if len(hand) == 1:
            return hand[0]
        mate, worth = self.mate, self.worth
        unseen = unplayed.copy()
        for card in hand:
            unseen[_NUMBER[card]] -= 1
        best, best_merit = hand[0], -inf
        for card in hand:
            wanted = mate[card]
            if mates := table[wanted]:
                merit = self.eagerness[card] + worth[mates[-1]]
                if not unseen[_NUMBER[card]]:
                    merit *= WAITING_SHARE
            elif best_merit > 0:
                continue
            else:
                merit = -self.risk[card]
                if unseen[wanted] < unplayed[wanted]:
                    merit += BAIT_SHARE * self._bait(card, hand)
                merit *= danger(unseen[wanted])
            if merit > best_merit:
                best, best_merit = card, merit
        return best

    def _bait(self, card: int, hand: list[int]) -> float:
        """The worth of the best other card in the hand that would capture this one."""
        best = 0.0
        for each in hand:
            if each != card and _NUMBER[each] == self.mate[card] and self.worth[each] > best:
                best = self.worth[each]
        return best

    def _with_prize(self, points: list[float], winner: int | None) -> list[float]:
        if winner is None:
            return points
        points[winner] += self.prize.points * self.players
        return [each - self.prize.points for each in points]
