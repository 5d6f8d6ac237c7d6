"""Any hand of tricks in which every card that is out lies in some hand."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple, TypeVar

from tablegui.core.messages import Message, Who, msg
from tablegui.core.moves import Move
from tablegui.core.pieces import SUITS, Card
from tablegui.core.piles import Pile
from tablegui.games.mechanics.tricks.hand import HandOfTricks
from tablegui.games.mechanics.tricks.holdings import (
    EACH_SUIT,
    PACKED,
    TOP,
    Pick,
    card_of,
    cards_in,
    packed,
    unpacked,
)
from tablegui.games.mechanics.tricks.player import P
from tablegui.progress.puzzles.problems.problem import Held, Problem, Row

H = TypeVar("H", bound=HandOfTricks[Any])

# Sets of cards are packed. Each suit's place in one, and all of its cards.
_SHIFT = [PACKED[card_of((suit, 1))].bit_length() - 1 for suit in EACH_SUIT]
_WHOLE = [packed(card for card in PACKED if card.suit == suit) for suit in SUITS]


class _Suit(NamedTuple):
    # Its cards in order, each with who could hold it and what it means, but without its rank.
    pattern: str
    # The pool's cards, in runs of neighbours that nothing but their order tells apart.
    runs: list[list[int]]


class TrickProblem(Problem[H, P, Pick]):
    """Not following suit shows a void, which is allowed only if the cards can still be shared."""

    @abstractmethod
    def stake(self, position: P) -> Hashable:
        """All that the goal goes by, of the tricks so far and of this one."""

    def role(self, pick: Pick) -> Hashable:
        """What the card means to the goal, whatever its rank."""
        return None

    def can_be_set(self) -> bool:
        round = self.round
        return round.in_play and not round.stock and not round.position().restricted

    def position_of(self, round: H) -> P:
        position: P = round.position()
        return position

    def step_for(self, move: Move) -> Pick:
        return self.round.pick_for(move)

    def hands_in(self, round: H) -> Sequence[Pile[Card]]:
        return round.hands

    def unknown(self) -> tuple[P, int]:
        position = self.position_of(self.round)
        for other in self._unplaced:
            position.hands[other] = unpacked(0)
        return position, packed(self.round.still_out(self.seat))

    def open_steps(self, position: P, pool: int) -> list[Pick]:
        mover, allowed = position.to_act, self._allowed(position, pool)
        gaps = self._gaps_after(position)
        steps = []
        for suit, card in self._distinct(position, pool):
            if not allowed[mover] >> _SHIFT[suit] & card:
                continue
            left = ~(card << _SHIFT[suit])
            after = {seat: cards & left for seat, cards in allowed.items()}
            if position.played and suit != position.led:
                after[mover] &= ~_WHOLE[position.led]
            if _can_be_shared(after, gaps):
                steps.append((suit, card))
        return steps

    def grant(self, position: P, pool: int, step: Pick) -> int:
        suit, card = step
        position.hands[position.to_act][suit] = card
        return pool - (card << _SHIFT[suit])

    def key(self, position: P, pool: int) -> Hashable:
        led = position.led if position.played else None
        trick = led, position.to_act, position.behind, position.winner
        patterns = (suit.pattern for suit in self._suits(position, pool))
        return *patterns, *trick, self.stake(position)

    def shown_by(self, step: Pick) -> Sequence[Card]:
        return [card_of(step)]

    def may_hold(self, position: P, seat: int, piece: Held) -> bool:
        return isinstance(piece, Card) and bool(self._allowed(position, PACKED[piece])[seat])

    def still_out(self, round: H) -> list[Row]:
        cards = sorted(round.still_out(self.seat), reverse=True)
        return [Row(tuple(card for card in cards if card.suit == suit)) for suit in SUITS[::-1]]

    def facts(self, round: H) -> list[Message]:
        others = round.others(self.seat)
        if len(others) == 1:
            return []
        suits_out = {card.suit for card in round.still_out(self.seat)}
        found = []
        for other in others:
            if known := tuple(round.hands[other].known_to(self.seat)):
                found.append(msg("{who} has {cards}.", who=Who(other), cards=known))
            if suits := tuple(sorted(round.voids[other] & suits_out)):
                found.append(msg("{who} has no {suits}.", who=Who(other), suits=suits))
        return found

    @cached_property
    def _unplaced(self) -> dict[int, int]:
        """By other seat, the cards that aren't known to lie elsewhere."""
        round, unseen = self.round, packed(self.round.unseen(self.seat))
        return {other: unseen + packed(round.hands[other]) for other in round.others(self.seat)}

    def _allowed(self, position: P, pool: int) -> dict[int, int]:
        """By other seat, the cards that it could hold."""
        allowed = {}
        for seat, cards in self._unplaced.items():
            for suit, lacking in enumerate(position.lacking):
                if lacking >> seat & 1:
                    cards &= ~_WHOLE[suit]
            allowed[seat] = cards & pool
        return allowed

    def _gaps_after(self, position: P) -> dict[int, int]:
        """How many cards each other seat holds once the one to act has played."""
        mine = sum(holding.bit_count() for holding in position.hands[self.seat])
        fewest = mine - (position.behind >> self.seat & 1)
        return {seat: fewest + (position.behind >> seat & 1) for seat in self._unplaced}

    def _distinct(self, position: P, pool: int) -> Iterator[Pick]:
        """The lowest of each run, and its highest too where that may keep a later seat under it."""
        others_follow = position.behind & ~(1 << self.seat)
        for suit, (_, runs) in enumerate(self._suits(position, pool)):
            may_win = not position.played or suit in (position.led, position.trumps)
            for run in runs:
                yield suit, run[0]
                if others_follow and may_win and len(run) > 1:
                    yield suit, run[-1]

    def _suits(self, position: P, pool: int) -> Iterator[_Suit]:
        own = position.hands[self.seat]
        for suit, out in enumerate(unpacked(pool)):
            to_beat = position.ruff if suit == position.trumps else 0
            if suit == position.led and position.played:
                to_beat = TOP[position.played]
            yield self._suit(suit, out, own[suit], to_beat, position.lacking[suit])

    @cached_property
    def _suit(self) -> Callable[[int, int, int, int, int], _Suit]:
        return cache(self._read_suit)

    def _read_suit(self, suit: int, out: int, own: int, to_beat: int, lacking: int) -> _Suit:
        pattern: list[Hashable] = []
        runs: list[list[int]] = []
        for card in cards_in(out | own | to_beat):
            if card == to_beat:
                pattern.append("to beat")
                continue
            seats = (seat for seat, cards in self._unplaced.items() if cards >> _SHIFT[suit] & card)
            holders = "own" if card & own else tuple(s for s in seats if not lacking >> s & 1)
            kind = holders, self.role((suit, card))
            if card & out and pattern[-1:] != [kind]:
                runs.append([])
            if card & out:
                runs[-1].append(card)
            pattern.append(kind)
        return _Suit(repr(pattern), runs)


def _can_be_shared(allowed: dict[int, int], gaps: dict[int, int]) -> bool:
    """By Hall's theorem: if every group of seats has enough cards that it could hold."""
    groups = [(0, 0)]
    for seat, cards in allowed.items():
        groups += [(theirs | cards, needed + gaps[seat]) for theirs, needed in groups]
    return all(cards.bit_count() >= needed for cards, needed in groups)
