"""Page One by the rules of thumb, played out quickly on cards held as bits."""

from collections.abc import Iterable
from random import Random

from tablegui.core.pieces import DECK, RANKS, SUITS, Card
from tablegui.games.cards.page_one.rules import MOST_TRICKS, PageOne
from tablegui.games.mechanics.card_bits import each_bit

# With more cards than this, the lead isn't worth a high card when a low one can be shed.
NEARLY_OUT = 3

BIT = {card: 1 << len(RANKS) * (card.suit - 1) + RANKS.index(card.rank) for card in DECK}
_OF_SUIT = {suit: sum(BIT[card] for card in DECK if card.suit == suit) for suit in SUITS}
_SUIT_OF = {bit: _OF_SUIT[card.suit] for card, bit in BIT.items()}
_RANK_OF = {bit: card.rank for card, bit in BIT.items()}


def bits_of(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


class Playout:
    """One imagined round, in which nobody forgets a call."""

    def __init__(self, world: PageOne, rng: Random) -> None:
        self.world = world
        self.rng = rng
        self.dealt = [bits_of(hand) for hand in world.hands]
        self.dealt_stock = [BIT[card] for card in world.stock]
        self.dealt_finished = bits_of(world.finished)

    def held_after(self, card: Card, tricks: int = MOST_TRICKS) -> list[int]:
        """The cards that each seat holds once one is out, or after so many tricks."""
        world = self.world
        self.hands, self.stock = self.dealt.copy(), self.dealt_stock.copy()
        self.finished, self.may_restock = self.dealt_finished, world.may_restock
        # As in the rules, these are the suits that a seat's hidden cards are known not to be of.
        self.voids = [sum(_OF_SUIT[suit] for suit in suits) for suits in world.voids]
        if world.just_drew:
            self.voids[world.turn] = _OF_SUIT[world.led]
        self._play(BIT[card], min(tricks, MOST_TRICKS - len(world.history)))
        return [hand.bit_count() for hand in self.hands]

    def _play(self, card: int, tricks: int) -> None:
        world, hands = self.world, self.hands
        seat, players = world.turn, world.players
        to_play = players - len(world.plays)
        lying = bits_of((*world.turned, *world.trick))
        best, leader = 0, seat
        if world.plays:
            best, leader = BIT[world.winning().card], world.winning().seat
        for _ in range(tricks):
            suit = _SUIT_OF[card]
            while card:
                hands[seat] ^= card
                if not hands[seat]:
                    return
                lying |= card
                if card > best:
                    best, leader = card, seat
                to_play -= 1
                if not to_play:
                    self.finished |= lying
                    break
                seat = (seat + 1) % players
                card = self._follow(seat, suit, best, is_last=to_play == 1)
            else:
                hands[seat] |= lying
            seat, to_play, lying, best = leader, players, 0, 0
            card = self._lead(seat)

    def _follow(self, seat: int, suit: int, best: int, is_last: bool) -> int:
        """The card to play, or 0 to pick up the trick."""
        hand = self.hands[seat]
        choices = hand & suit
        if not choices:
            return self._draw_to_follow(seat, suit)
        if winners := choices & -best:
            if is_last:
                return winners & -winners
            if hand.bit_count() <= NEARLY_OUT + 1:
                return 1 << winners.bit_length() - 1
        return choices & -choices

    def _draw_to_follow(self, seat: int, suit: int) -> int:
        while self.stock or self._restocked():
            card = self.stock.pop()
            self.hands[seat] |= card
            self.voids[seat] = suit
            if card & suit:
                return card
        self.voids[seat] |= suit
        return 0

    def _restocked(self) -> bool:
        if self.may_restock and self.finished:
            self.stock = list(each_bit(self.finished))
            self.rng.shuffle(self.stock)
            self.finished, self.may_restock = 0, False
        return bool(self.stock)

    def _lead(self, seat: int) -> int:
        hand = self.hands[seat]
        size = hand.bit_count()
        chosen, chosen_merit = 0, (False, 0, 0)
        for suit in _OF_SUIT.values():
            if cards := hand & suit:
                top = 1 << cards.bit_length() - 1
                length = cards.bit_count() if size > 2 else 0
                merit = (length > 1 and self._is_lacked(suit), length, _RANK_OF[top])
                if merit > chosen_merit:
                    chosen, chosen_merit = top if size <= NEARLY_OUT else cards & -cards, merit
        return chosen

    def _is_lacked(self, suit: int) -> bool:
        for hand, voids in zip(self.hands, self.voids, strict=True):
            if voids & suit and not hand & suit:
                return True
        return False
