"""A fast playout of a pairing game, on cards held as their places in the deck."""

from collections.abc import Sequence

from tablegui.core.pieces import DECK, KING, Card
from tablegui.games.cards.capturing.pairing import TRIPLE, Pairing

INDEX = {card: index for index, card in enumerate(DECK)}
_NUMBER = [card.number for card in DECK]

# A card in hand can wait for another mate; one on the table can't.
_OWN_CARD_SHARE = 0.7


class Playout:
    """Plays a position to its end for any deal of the hidden cards, everyone capturing greedily."""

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
        # Leaving a card risks it, and offers a home to the cards that capture it.
        offered = [
            sum(round.worth(each) for each in DECK if each.number == mate) / 4 for mate in self.mate
        ]
        self.risk = [own + 0.3 * offer for own, offer in zip(self.worth, offered, strict=True)]
        self.eagerness = [_OWN_CARD_SHARE * worth for worth in self.worth]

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
        mate, worth = self.mate, self.worth
        table = [cards.copy() for cards in self.table]
        points, prize_held = self.points.copy(), self.prize_held.copy()
        prize_winner = self.prize_winner
        current = INDEX[card]
        from_hand = current in hands[seat]
        if from_hand:
            hands[seat].remove(current)
        if taken:
            table[mate[current]].remove(INDEX[taken[0]])
            table[mate[current]].append(INDEX[taken[0]])
        while True:
            mates = table[mate[current]]
            if mates:
                whole = len(mates) == TRIPLE and mate[current] == _NUMBER[current]
                catch = [current, mates.pop()]
                while whole and mates:
                    catch.append(mates.pop())
                for each in catch:
                    points[seat] += worth[each]
                if prized := self.prize_cards.intersection(catch):
                    prize_held[seat] += len(prized)
                    at_once = len(prized) == 2 and current in prized
                    if at_once or (prize_held[seat] == 2 and not self.prize.together):
                        prize_winner = seat
            else:
                alike = table[_NUMBER[current]]
                alike.append(current)
                alike.sort(key=worth.__getitem__)
            if not stock:
                return self._with_prize(points, prize_winner)
            if from_hand:
                current = stock.pop()
            else:
                seat = (seat + 1) % self.players
                current = self._choose(hands[seat], table)
                hands[seat].remove(current)
                if played is not None:
                    played.append(current)
            from_hand = not from_hand

    def _choose(self, hand: list[int], table: list[list[int]]) -> int:
        mate, worth, eagerness, risk = self.mate, self.worth, self.eagerness, self.risk
        best, best_merit = hand[0], float("-inf")
        for card in hand:
            mates = table[mate[card]]
            merit = eagerness[card] + worth[mates[-1]] if mates else -risk[card]
            if merit > best_merit:
                best, best_merit = card, merit
        return best

    def _with_prize(self, points: list[float], winner: int | None) -> list[float]:
        if winner is None:
            return points
        points[winner] += self.prize.points * self.players
        return [each - self.prize.points for each in points]
