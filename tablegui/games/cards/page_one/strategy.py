"""Opponents for Page One: keep the lead, and keep a card of every suit."""

from collections.abc import Hashable, Sequence
from dataclasses import fields
from functools import cached_property, reduce
from operator import or_
from random import Random

from tablegui.core.moves import Move, make
from tablegui.core.pieces import RANKS
from tablegui.core.strategy import Strategy
from tablegui.games.cards.page_one.position import PageOnePosition
from tablegui.games.cards.page_one.rules import PageOne
from tablegui.games.mechanics.card_bits import OF_SUIT, SUIT_AT, bits_of, each_bit
from tablegui.games.mechanics.stock import StockKnowledge
from tablegui.search.ending import Ending
from tablegui.search.knowledge import MOST_DEALS
from tablegui.search.position import OVER
from tablegui.search.sampler import Deal, some_deals

_FORGETS = 0.12
_PLAYOUTS = 1200
_TRICKS_AHEAD = 20
# With more cards than this, the lead isn't worth a high card when a low one can be shed.
_NEARLY_OUT = 3
# With no stock and no more cards than this in play, the ending is solved for so many tricks.
HORIZON, HORIZON_TRICKS = 8, 8

_SUITS = tuple(OF_SUIT.values())


def usual_card(position: PageOnePosition, rng: Random | None = None) -> int:
    hand = position.hands[position.to_act]
    if not position.suit:
        return _usual_lead(position, hand)
    cards = hand & position.suit
    if winners := cards & -(position.best or 1):
        if position.to_play == 1:
            return winners & -winners
        if hand.bit_count() <= _NEARLY_OUT + 1:
            return 1 << winners.bit_length() - 1
    return cards & -cards


def _usual_lead(position: PageOnePosition, hand: int) -> int:
    """From a long suit, and best from one that somebody lacks."""
    size, chosen, most = hand.bit_count(), 0, (False, 0, 0)
    for suit in _SUITS:
        if cards := hand & suit:
            length = cards.bit_count() if size > 2 else 0
            rank = (cards.bit_length() - 1) % len(RANKS) + 1
            merit = length > 1 and _is_lacked(position, suit), length, rank
            if merit > most:
                chosen, most = cards, merit
    return 1 << chosen.bit_length() - 1 if size <= _NEARLY_OUT else chosen & -chosen


def _is_lacked(position: PageOnePosition, suit: int) -> bool:
    """Whoever picked up a trick for want of its suit holds that suit again, for all to see."""
    for seat, voids in enumerate(position.voids):
        if voids & suit and not position.hands[seat] & suit:
            return True
    return False


def _above(card: int) -> int:
    return SUIT_AT[card.bit_length()] & -(card << 1)


class _Glimpse(PageOnePosition):
    """Tricks may be picked up for ever, so a line that is cut short counts for nobody."""

    def returns(self) -> list[int]:
        return [0] * len(self.hands) if all(self.hands) else super().returns()


class PageOneKnowledge(StockKnowledge[PageOne, PageOnePosition, int]):
    policy = staticmethod(usual_card)

    def position(self, deal: Deal, rng: Random) -> PageOnePosition:
        position = super().position(deal, rng)
        position.tricks_left = min(position.tricks_left, _TRICKS_AHEAD)
        return position

    def step_for(self, move: Move) -> int:
        return self.round.step_for(move)

    def play_out(self, position: PageOnePosition, move: Move, rng: Random) -> None:
        play = position.play
        play(self.step_for(move))
        while position.to_act != OVER:
            play(usual_card(position))

    def playouts(self, choices: int) -> int:
        return _PLAYOUTS

    def contenders(self) -> list[Move]:
        """In following, any card. In leading, the lowest and the highest of each suit."""
        known, moves = self.known, self._moves
        cards = list(moves)
        if not known.suit:
            suits = (list(each_bit(known.hands[self.seat] & suit)) for suit in _SUITS)
            cards = [card for suit in suits for card in (*suit[:1], *suit[-1:])]
        return [moves[card] for card in dict.fromkeys([usual_card(known), *cards])]

    def likeness(self, move: Move) -> Hashable:
        """Cards of a suit are alike unless one that may yet be played lies between them."""
        if not move.cards:
            return move
        dividers = self._threats(self.round.others(self.seat)) | self.known.lying
        return move.words, move.card.suit, dividers & _above(abs(self.step_for(move)))

    def sound_moves(self) -> Sequence[Move] | None:
        if wins := [move for card, move in self._moves.items() if card and self.runs_out(card)]:
            return wins
        known, round = self.known, self.round
        in_play = sum(map(len, (*round.hands, round.trick)))
        if in_play > HORIZON or known.stock.cards or known.stock.refills:
            return None
        rng = Random(0)
        deals = [self._glimpse(deal, rng) for deal in some_deals(self.clues(), MOST_DEALS, rng)]
        return [
            self._moves[card] for card in Ending(deals, self.seat, self.seen).sound(known.legal())
        ]

    def _glimpse(self, deal: Deal, rng: Random) -> _Glimpse:
        position = self.position(deal, rng)
        position.tricks_left = min(position.tricks_left, HORIZON_TRICKS)
        return _Glimpse(*(getattr(position, field.name) for field in fields(position)))

    def higher_cards(self, card: int) -> int:
        """Those that could still be played over it in this trick."""
        return self._threats(self._behind) & _above(card)

    def runs_out(self, card: int) -> bool:
        """Whether the card and all but one of the rest are sure of their tricks, in good time."""
        known, others = self.known, self.round.others(self.seat)
        rest = list(each_bit(known.hands[self.seat] ^ card))
        if not rest:
            return True
        if card < known.best or self.higher_cards(card) or len(rest) >= known.tricks_left:
            return False
        # Whatever is on the table may be picked up, and come back.
        threats = self._threats(others) | known.lying | card
        losers = [each for each in rest if threats & _above(each)]

        def is_too_late(other: int, last: int) -> bool:
            leads = [each for each in rest if each != last] + [card] * (other in self._behind)
            follows = sum(bool(self._could[other] & SUIT_AT[each.bit_length()]) for each in leads)
            return follows < len(self.round.hands[other])

        return len(losers) <= 1 and any(
            all(is_too_late(other, last) for other in others) for last in losers or rest
        )

    def _threats(self, seats: Sequence[int]) -> int:
        """The cards that these seats could hold or draw."""
        held = (self._could[seat] for seat in seats)
        return reduce(or_, held, self._drawable) if seats else 0

    @cached_property
    def _drawable(self) -> int:
        stock = self.known.stock
        unseen = bits_of(self.unseen) if stock.has_cards() else 0
        return unseen | stock.spent if stock.refills else unseen

    @cached_property
    def _could(self) -> list[int]:
        return [self.could_hold(seat) for seat in range(self.round.players)]

    @cached_property
    def _behind(self) -> Sequence[int]:
        return self.round.others(self.seat)[: self.known.to_play - 1]

    @cached_property
    def _moves(self) -> dict[int, Move]:
        """By their steps, each with any call that is due."""
        moves = self.round.legal(self.seat)
        return {self.step_for(move): move for move in moves if not self.round.forgets(move)}


def _normal(round: PageOne, seat: int, rng: Random) -> Move:
    return PageOneKnowledge(round, seat).contenders()[0]


def _easy(round: PageOne, seat: int, rng: Random) -> Move:
    card = rng.choice(round.playable(seat))
    calls = rng.random() >= _FORGETS and round.must_call(seat)
    return make("play", card, "call") if calls else make("play", card)


STRATEGY = Strategy(_normal, _easy, search=PageOneKnowledge)
