"""A hand in which every card is played to a trick."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Generic

from tablegui.core.messages import Message
from tablegui.core.moves import Move, make
from tablegui.core.pieces import SUITS, Card
from tablegui.core.piles import Pile
from tablegui.core.state import EVERYONE
from tablegui.games.mechanics.tricks.holdings import Pick, card_of, packed, suit_index, unpacked
from tablegui.games.mechanics.tricks.player import P
from tablegui.games.mechanics.tricks.position import Layout
from tablegui.games.mechanics.tricks.round import TrickRound


class HandOfTricks(TrickRound, Generic[P]):
    """Its position says what may be played."""

    @abstractmethod
    def position_of(self, layout: Layout) -> P: ...

    @property
    def in_play(self) -> bool:
        """False until any bidding or passing is over."""
        return True

    def position(self) -> P:
        """With as much of each hand as this copy of the round knows."""
        held = [packed(hand) for hand in self.hands]
        for seat, card in self.plays:
            held[seat] += packed([card])
        lacking = [
            sum(1 << seat for seat, voids in enumerate(self.voids) if suit in voids)
            for suit in SUITS
        ]
        layout = Layout(
            hands=[unpacked(hand) for hand in held],
            leader=self.plays[0].seat if self.plays else self.turn,
            trumps=suit_index(self.trumps),
            tricks_left=max(map(len, self.hands)),
            tricks=self.tricks_won.copy(),
            unplayed=unpacked(packed(self.pack) - packed(self._gone())),
            lacking=lacking,
        )
        position = self.position_of(layout)
        for play in self.plays:
            position.play(self.pick_of(play.card))
        return position

    def live_piles(self) -> list[Pile[Card]]:
        """Those in sight whose cards are still to be played, or are being."""
        return [*self.hands, self.trick]

    def _gone(self) -> Iterator[Card]:
        """The cards that everyone knows to be out of play."""
        in_play = {pile.name for pile in self.live_piles()}
        for pile in self.piles():
            if pile.name not in in_play:
                pairs = zip(pile, pile.known, strict=True)
                yield from (card for card, known in pairs if known == EVERYONE)

    def pick_for(self, move: Move) -> Pick:
        return self.pick_of(move.card)

    def move_for(self, pick: Pick) -> Move:
        return make("play", card_of(pick))

    def legal(self, seat: int) -> Sequence[Move]:
        if not self.in_play:
            return super().legal(seat)
        allowed = self.position().legal()
        return [move for move in self.candidates(seat) if self.pick_for(move) in allowed]

    def refusal(self, seat: int, move: Move) -> Message | None:
        if reason := self.hands[seat].lacks(move.cards):
            return reason
        allowed = self.pick_for(move) in self.position().legal()
        return None if allowed else self.why_not(seat, move.card)

    def why_not(self, seat: int, card: Card) -> Message:
        """Of a card that is held but may not be played."""
        return self.must_follow()

    def nothing_at_stake(self, seat: int) -> bool:
        return self.in_play and len(self.hands[seat]) > 1 and self.is_settled(seat)

    def is_settled(self, seat: int) -> bool:
        """Whether the order in which the seat plays its cards can change no score."""
        out = self.still_out(seat)
        if not self.trumps and any(card.joker for card in (*out, *self.hands[seat])):
            return False
        return self.must_lose_the_rest(seat, out) or self.must_win_the_rest(seat, out)

    def must_lose_the_rest(self, seat: int, out: Sequence[Card]) -> bool:
        """`out` holds every card that another seat may still play."""
        hand = self.hands[seat]
        if self._in_charge() == seat or any(self.suit_of(card) == self.trumps for card in hand):
            return False
        yet_to_play = self.plays and all(play.seat != seat for play in self.plays)
        if yet_to_play and any(map(self.would_head, hand)):
            return False
        return not any(self._outranks(card, other) for card in hand for other in out)

    def must_win_the_rest(self, seat: int, out: Sequence[Card]) -> bool:
        if self.plays or self.turn != seat:
            return False
        hand = self.hands[seat]
        trumps_out = any(self.suit_of(card) == self.trumps for card in out)
        if trumps_out and len(self.holding(seat, self.trumps)) < len(hand):
            return False
        return not any(self._outranks(other, card) for card in hand for other in out)

    def _in_charge(self) -> int:
        """The seat that is to lead, or that heads the trick."""
        return self.winning().seat if self.plays else self.turn

    def _outranks(self, card: Card, other: Card) -> bool:
        return self.suit_of(card) == self.suit_of(other) and card.rank > other.rank
