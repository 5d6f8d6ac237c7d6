"""Games in which a card from the hand, then one from the stock, each capture a mate."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence

from tablegui.core.messages import Message, Who, cmsg, msg
from tablegui.core.moves import Move, make_set
from tablegui.core.pieces import DECK, Card, rank_label
from tablegui.core.piles import Pile
from tablegui.core.results import Result, itemised
from tablegui.core.round import Hold, Start
from tablegui.core.state import EVERYONE
from tablegui.games.mechanics.capturing.position import (
    TRIPLE,
    PairingPosition,
    Terms,
    Turn,
)
from tablegui.games.mechanics.capturing.rules import OPENING_CARDS, PLAY_FORMS, Capturing, playing
from tablegui.games.mechanics.card_bits import BIT, CARD_OF, bits_of, cards_of
from tablegui.search.position import OVER

MOST_DEALS = 3

Catch = tuple[Card, ...]


class Pairing(Capturing):
    # "take" chooses for the card turned from the stock.
    notation = (*PLAY_FORMS, "take CARD+")
    field = cmsg("sea", "the table")

    def __init__(self, start: Start, pack: Sequence[Card] = DECK) -> None:
        super().__init__(start, pack)
        # Each card that is played is followed by one from the stock.
        self.hand_size = (len(pack) - OPENING_CARDS) // 2 // self.players
        self.turned: Pile[Card] = Pile("turned", EVERYONE)
        self.prize_winner: int | None = None
        # The seat that looks at the stock's bottom card, in a game where one does.
        self.peeker: int | None = None
        self.history: tuple[Turn, ...] = ()

    @property
    @abstractmethod
    def terms(self) -> Terms:
        """The same object for the same options, since what is worked out from it is kept."""

    @abstractmethod
    def settle(self) -> Result:
        """Scores the hand once every card is captured."""

    def mismatch(self, card: Card) -> Message:
        """Says what the card captures, to someone who tried another."""
        return msg("{card} takes only another {rank}", card=card, rank=rank_label(card.rank))

    def celebrate(self, seat: int, card: Card, taken: Catch) -> None:
        """Reports a capture that has just been made, if it is one to remember."""

    def by_the_flip(self, card: Card) -> bool:
        """Whether a card that captures came from the stock, and not from the hand."""
        return BIT[card] != self.history[-1].card

    def took_own_bait(self, taken: Catch) -> bool:
        """Whether the flip caught the very card that its player had just left on the table."""
        return CARD_OF[self.history[-1].card] in taken

    def begin(self) -> None:
        for _ in range(MOST_DEALS):
            self.deal_opening(self.hand_size)
            table, mates = bits_of(self.table), self.terms.mates
            stranded = tuple(card for card in self.table if not mates[BIT[card]] & ~table)
            if not stranded:
                return
            self.note(msg("Nothing could capture {cards}, so the deal was void", cards=stranded))
            self.beat(Hold.STUDY)
            for pile in (*self.hands, self.table):
                self.move_all(pile, self.stock)
            self.places = {}
        self.result = itemised(self.players, msg("Three void deals in a row: nobody scores"), ())

    def position(self) -> PairingPosition:
        """Without the cards that are hidden."""
        terms, table, won = self.terms, bits_of(self.table), [*map(bits_of, self.won)]
        return PairingPosition(
            terms,
            hands=[*map(bits_of, self.hands)],
            table=table,
            stock=[BIT.get(card, 0) for card in self.stock],
            left=len(self.stock),
            turned=bits_of(self.turned),
            played=table | sum(won),
            won=won,
            prize_winner=self.prize_winner,
            peeker=self.peeker,
            to_act=self.turn,
        )

    def worth(self, card: Card) -> float:
        """What a captured card adds to the score."""
        return self.terms.worth[BIT[card]]

    def points(self, cards: Iterable[Card]) -> int:
        return round(sum(map(self.worth, cards)))

    def pair_up(self, card: Card, other: Card) -> bool:
        return bool(self.terms.mates[BIT[card]] & BIT[other])

    def catches(self, card: Card) -> list[Catch]:
        """What the card may capture now, the richest first."""
        table = bits_of(self.table)
        steps = self.terms.steps(BIT[card], table)
        return [cards_of(step & table) for step in steps if step & table]

    def move_for(self, step: int) -> Move:
        table = bits_of(self.table)
        taken = cards_of(step & table)
        return make_set("take", taken) if self.turned else playing(CARD_OF[step & ~table], taken)

    def ways_to_play(self, card: Card) -> list[Move]:
        return [*map(self.move_for, self.terms.steps(BIT[card], bits_of(self.table)))]

    def read(self, move: Move) -> tuple[Card, Catch]:
        """The card that a move plays, and those that it takes."""
        if move.verb == "take":
            return self.turned.top, move.cards
        return move.card, move.cards[1:]

    def candidates(self, seat: int) -> list[Move]:
        position = self.position()
        by_card = sorted(position.legal(), key=lambda step: CARD_OF[step & position.unplayed])
        return [*map(self.move_for, by_card)]

    def legal(self, seat: int) -> list[Move]:
        return self.candidates(seat)

    def refusal(self, seat: int, move: Move) -> Message | None:
        if move.verb == "take" and not self.turned:
            return msg("Play a card from your hand first")
        if move.verb == "play" and self.turned:
            return msg("First choose what the turned {card} takes", card=self.turned.top)
        card, taken = self.read(move)
        if move.verb == "play" and (reason := self.hands[seat].lacks([card])):
            return reason
        catches = self.catches(card)
        if taken in (catches or [()]):
            return None
        for each in taken:
            if each not in self.table:
                return msg("{card} isn't on {field}", card=each, field=self.field)
            if not self.pair_up(card, each):
                return self.mismatch(card)
        if len(catches[0]) == TRIPLE:
            return msg("{card} takes all three together", card=card)
        if taken:
            return msg("{card} takes only one card", card=card)
        return msg("{card} can capture, so choose what it takes", card=card)

    def apply(self, seat: int, move: Move) -> None:
        (card, taken), position = self.read(move), self.position()
        turn = Turn(seat, BIT[card], bits_of(taken), position.table, position.unplayed)
        position.play(turn.card | turn.taken)
        if self.turned:
            self._resolve(seat, card, self.turned, taken)
        else:
            self.history += (turn,)
            self._resolve(seat, card, self.hands[seat], taken)
            self.beat()
            (card,) = self.draw(self.stock, self.turned)
            self.note(msg("{who} turned {card}", who=Who(seat), card=card))
            self.beat(Hold.READ)
            if position.turned:
                return
            self._resolve(seat, card, self.turned, next(iter(self.catches(card)), ()))
        self.turn = self.after(seat)
        if position.to_act == OVER:
            self.beat(Hold.GLANCE)
            self.result = self.settle()

    def wins_prize(self, seat: int, card: Card, taken: Catch) -> bool:
        step, captured = bits_of((card, *taken)), bits_of(self.won[seat])
        return bool(taken) and self.terms.prize.is_won(BIT[card], step, captured)

    def _resolve(self, seat: int, card: Card, source: Pile[Card], taken: Catch) -> None:
        if self.wins_prize(seat, card, taken):
            self.prize_winner = seat
        if taken:
            self.capture(seat, card, source, taken)
            self.celebrate(seat, card, taken)
        else:
            self.trail(seat, card, source)
