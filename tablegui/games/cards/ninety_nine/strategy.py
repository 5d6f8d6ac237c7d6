"""Opponents for Ninety-Nine: spend the big numbers early and keep the ways out."""

from collections.abc import Callable, Hashable
from functools import cache
from random import Random

from tablegui.core.files import fitted
from tablegui.core.moves import Move
from tablegui.core.pieces import DECK, KING, Card
from tablegui.core.strategy import Strategy, lead
from tablegui.games.cards.ninety_nine.outlook import likely_returns
from tablegui.games.cards.ninety_nine.position import CEILING, Effects, NinetyNinePosition, Play
from tablegui.games.cards.ninety_nine.rules import NinetyNine
from tablegui.games.mechanics.card_bits import BIT
from tablegui.games.mechanics.stock import StockKnowledge
from tablegui.search.position import OVER

# Bigger hands hold out longer, so they get fewer playouts.
_PLAYOUTS_TIMES_HAND_SIZE = 4500
# A long hand is played out for so many of the seat's own turns, and then judged as it stands.
_OWN_TURNS = 2
_SHORT_PLAYOUTS = 3000
# How often `normal` plays without thinking of the end.
_HASTE = 0.2
# Players keep their ways out. By the turns that each has had: the odds of one's being in a hand.
_HOARDING: list[float] = fitted("ninety-nine")["hoarding"]


def _merit(effects: Effects, card: Card, total: int, pressing: bool) -> tuple[bool, bool, int]:
    """Whoever holds nothing but ways out is `pressing`, and wants the total at 99 at once."""
    return not effects.is_way_out(card), pressing or card.rank != KING, total


@cache
def _preferences(effects: Effects) -> Callable[[int, bool], list[tuple[int, int]]]:
    """For a total: the sets of cards that fit, best first, each with the total that it makes."""

    @cache
    def on(total: int, pressing: bool) -> list[tuple[int, int]]:
        cards: dict[tuple[bool, bool, int], int] = {}
        for card in DECK:
            for made in effects.totals(total, card):
                merit = _merit(effects, card, made, pressing)
                cards[merit] = cards.get(merit, 0) | BIT[card]
        return [(cards[merit], merit[-1]) for merit in sorted(cards, reverse=True)]

    return on


def turns_each(round: NinetyNine) -> int:
    return round.turns // len(round.playing)


class NinetyNineKnowledge(StockKnowledge[NinetyNine, NinetyNinePosition, Play]):
    """Every turn draws a card, so no ending can be solved. A sure bust is proved instead."""

    def __init__(self, round: NinetyNine, seat: int) -> None:
        super().__init__(round, seat)
        self._preferences = _preferences(round.effects)
        self._plain_cards = ~self.known.seating.fitting[CEILING]
        # With Taiwan's many ways out, one move is lost among the hundred that it takes to be last.
        self._is_long = round.effects.taiwan and (round.plays_on or len(round.playing) == 2)

    def odds(self, seat: int, card: Card) -> float:
        if BIT[card] & self._plain_cards:
            return 1
        return _HOARDING[min(turns_each(self.round), len(_HOARDING) - 1)]

    def step_for(self, move: Move) -> Play:
        return self.round.step_for(move)

    def policy(self, position: NinetyNinePosition, rng: Random) -> Play:
        """A card that names a player is taken to name the next."""
        hand = position.hands[position.to_act]
        for cards, total in self._preferences(position.total, not hand & self._plain_cards):
            if cards := cards & hand:
                return cards & -cards, total, None
        raise ValueError("the seat to act is bust")

    def play_out(self, position: NinetyNinePosition, move: Move, rng: Random) -> None:
        if not self._is_long:
            super().play_out(position, move, rng)
            return
        position.play(self.step_for(move))
        turns = _OWN_TURNS
        while position.to_act != OVER and position.hands[self.seat]:
            if position.to_act == self.seat and not (turns := turns - 1):
                return
            position.play(self.policy(position, rng))

    def worth(self, position: NinetyNinePosition) -> float:
        over = position.to_act == OVER
        return lead(position.returns() if over else likely_returns(position), self.seat)

    def playouts(self, choices: int) -> int:
        if self._is_long:
            return _SHORT_PLAYOUTS
        return _PLAYOUTS_TIMES_HAND_SIZE // self.round.rules.number("hand_size")

    def contenders(self) -> list[Move]:
        round = self.round
        pressing = not self.known.hands[self.seat] & self._plain_cards

        def merit(move: Move) -> tuple[object, ...]:
            total = round.total_after(move)
            return *_merit(round.effects, move.card, total, pressing), not self.hurries(move)

        return sorted(round.legal(self.seat), key=merit, reverse=True)

    def likeness(self, move: Move) -> Hashable:
        """Suits don't matter, nor whether ten is added by a jack or a queen."""
        effects, card = self.round.effects, move.card
        kind = card.rank if effects.is_way_out(card) else effects.amounts(card)
        return kind, self.step_for(move)[1:]

    def sure_wins(self) -> list[Move]:
        """Where the rest play on, all of them must be bust before the turn comes back."""
        moves = filter(self.surely_busts, self.round.legal(self.seat))
        return [move for move in moves if not (self.round.plays_on and self.hurries(move))]

    def hurries(self, move: Move) -> bool:
        """Naming anyone but the next player brings one's own turn round sooner."""
        due = self.known.seating.next_seat[self.round.direction][self.seat]
        return bool(move.words) and move.number != due

    def surely_busts(self, move: Move) -> bool:
        """Whether no card that the next player could hold would fit."""
        fitting = self.known.seating.fitting[max(0, self.round.total_after(move))]
        return not any(BIT[card] & fitting for card in self.unseen)


def _normal(round: NinetyNine, seat: int, rng: Random) -> Move:
    """Spends its plain cards in any order, and now and then a way out before it is needed."""
    moves = NinetyNineKnowledge(round, seat).contenders()
    if rng.random() < _HASTE:
        return rng.choice(moves)
    plain = [move for move in moves if not round.effects.is_way_out(move.card)]
    return rng.choice(plain) if plain else moves[0]


STRATEGY = Strategy(_normal, search=NinetyNineKnowledge)
