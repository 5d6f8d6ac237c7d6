"""Sevens: build each suit out from its seven, or put a card face down and pay for it."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from tablegui.core.messages import Message, Who, msg, nmsg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import Move, make
from tablegui.core.pieces import DECK, Card, Suit
from tablegui.core.piles import Pile, private_piles
from tablegui.core.results import Feat, Line, best_seats, itemised
from tablegui.core.round import Hold, Round, Start
from tablegui.core.state import EVERYONE
from tablegui.games.cards.sevens.options import terms_of
from tablegui.games.cards.sevens.position import SevensPosition
from tablegui.games.cards.sevens.rows import SEVEN, Rows, rows_for, suit_of
from tablegui.games.mechanics.card_bits import BIT, bits_of
from tablegui.games.mechanics.even_deal import spare_cards
from tablegui.search.position import OVER

GRAND_WIN = Feat(
    "sevens-grand-win", msg("Grand win"), msg("Play out a hand of Sevens with no card face down.")
)
LET_GO = Highlight(Deed.STRIKE, msg("Held it back!"), Size.SMALL)
BURIED = Highlight(Deed.STUCK, msg("Buried!"))
WENT_CLEAN = Highlight(Deed.OUT, GRAND_WIN.name)
CLOSED = Highlight(Deed.STRIKE, msg("Suit closed!"), Size.SMALL)
ALL_DOWN = Highlight(Deed.SWEEP, msg("All face down!"), Size.GREAT)
HIGHLIGHTS = (LET_GO, BURIED, WENT_CLEAN, CLOSED, ALL_DOWN)
# A card was held back if its player let so many turns go by on which it fitted.
_LONG_HOLD = 5
# Further than this from its seven, a card has too little behind it to block anyone.
_BLOCKING_REACH = 2
# In points, however the cards are counted.
_HEAVY_PENALTY = 50


class Turn(NamedTuple):
    """What everyone saw of a turn: the cards that would have fitted, and which of them came."""

    seat: int
    openings: int
    # The card laid, or 0.
    played: int


def ruled_out(turns: Sequence[Turn]) -> tuple[int, int]:
    """By a seat's turns, the cards that can't be in its hand, and those that can't be face down."""
    stuck = [turn.openings for turn in turns if not turn.played]
    return reduce(or_, stuck, 0), stuck[0] if stuck else 0


class Sevens(Round):
    notation = ("play CARD", "discard CARD")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.terms = terms_of(self.rules)
        self.stock = self.new_pack("stock", DECK)
        self.layout: Pile[Card] = Pile("layout", EVERYONE, ordered=False)
        self.hands: list[Pile[Card]] = private_piles("hand", self.players)
        self.face_down: list[Pile[Card]] = private_piles("down", self.players)
        self.history: tuple[Turn, ...] = ()

    def begin(self) -> None:
        self.move(spare_cards(SEVEN, self.players), self.stock, self.layout)
        self.shuffle(self.stock)
        self.deal(self.stock, self.from_eldest(self.hands))
        for seat, hand in enumerate(self.hands):
            if self.opener in hand:
                self.turn = seat

    @property
    def rows(self) -> Rows:
        return rows_for(self.terms)

    @property
    def opener(self) -> Card:
        return Card(SEVEN, self.terms.first_suit)

    def openings(self) -> int:
        return self.rows.fitting(bits_of(self.layout))

    def closed_suits(self) -> list[Suit]:
        return [card.suit for card in self.layout if BIT[card] & self.rows.ends]

    def position(self) -> SevensPosition:
        """Without the cards that are hidden."""
        hands, down = ([*map(bits_of, piles)] for piles in (self.hands, self.face_down))
        laid = bits_of(self.layout)
        return SevensPosition(self.rows, hands, down, laid, self.openings(), self.turn)

    def playable(self, seat: int) -> list[Card]:
        fitting = self.openings()
        return [card for card in self.hands[seat] if BIT.get(card, 0) & fitting]

    def penalty(self, seat: int) -> int:
        """So far, and before any doubling."""
        return self.rows.cost_of(bits_of(self.face_down[seat]))

    def candidates(self, seat: int) -> Iterator[Move]:
        position = self.position()
        allowed = position.legal()
        for card in self.hands[seat]:
            if BIT.get(card) in allowed:
                yield make("play" if BIT[card] & position.fitting else "discard", card)

    def legal(self, seat: int) -> list[Move]:
        return list(self.candidates(seat))

    def refusal(self, seat: int, move: Move) -> Message | None:
        if reason := self.hands[seat].lacks(move.cards):
            return reason
        playable = self.playable(seat)
        if move.verb == "discard":
            must = msg("You must play while you can: {cards}", cards=tuple(playable))
            return must if playable else None
        if move.card in playable:
            return None
        if self.opener not in self.layout:
            return msg("{card} goes first", card=self.opener)
        if move.card.suit in self.closed_suits():
            return msg("The {suit} row is closed", suit=move.card.suit)
        if Card(SEVEN, move.card.suit) not in self.layout:
            return msg("The {suit} row must start with its seven", suit=move.card.suit)
        return msg("The {suit} row hasn't reached that card yet", suit=move.card.suit)

    def apply(self, seat: int, move: Move) -> None:
        position = self.position()
        played = BIT[move.card] & position.fitting
        self.history += (Turn(seat, position.fitting, played),)
        position.play(BIT[move.card])
        if played:
            self.move(move.cards, self.hands[seat], self.layout)
            self.note(msg("{who} played {card}", who=Who(seat), card=move.card))
            if victims := self._blocked_by(seat, move.card):
                self.report(LET_GO, seat, victims)
            if played & self.rows.ends:
                self._tell_of_closing(seat, move.card)
        else:
            self.move(move.cards, self.hands[seat], self.face_down[seat])
            self.say(seat, msg("Face down"))
            self.note(msg("{who} put a card face down", who=Who(seat)))
        self.turn = self.after(seat)
        if position.to_act == OVER:
            self._score(position)

    def _tell_of_closing(self, seat: int, card: Card) -> None:
        """The other side can't be complete, or it would have closed the suit."""
        lost = (self.rows.shut_out(bits_of(self.layout)) & suit_of(BIT[card])).bit_count()
        self.say(seat, CLOSED.name)
        words = nmsg(
            "The {suit} row is closed, with {n} card left out",
            "The {suit} row is closed, with {n} cards left out",
            lost,
            suit=card.suit,
        )
        self.note(words)
        self.report(CLOSED, seat)

    def _blocked_by(self, seat: int, card: Card) -> list[int]:
        """Who put cards face down while the seat sat on the card that it has just played."""
        if self.rows.road[BIT[card]].bit_count() > _BLOCKING_REACH:
            return []
        waited = [turn for turn in self.history[:-1] if turn.openings & BIT[card]]
        if sum(turn.seat == seat for turn in waited) < _LONG_HOLD:
            return []
        return sorted({turn.seat for turn in waited if not turn.played})

    def nothing_at_stake(self, seat: int) -> bool:
        """Every card in hand is sure to go face down, or sure to be played and free nobody's."""
        rows, laid = self.rows, bits_of(self.layout)
        held, buried = bits_of(self.hands[seat]), bits_of(self.face_down[seat])
        held &= ~(rows.cut_off(buried) | rows.shut_out(laid))
        if rows.ends or not laid & rows.opener:
            return not held
        reached = rows.reach(laid, held)
        freed = rows.fitting(reached) & ~rows.fitting(laid)
        return not held & ~reached and not freed & ~buried

    def could_hold(self, pile: Pile[Card], piece: Card) -> bool:
        for seat in range(self.players):
            names = [self.hands[seat].name, self.face_down[seat].name]
            if pile.name in names:
                return not ruled_out(self.turns_of(seat))[names.index(pile.name)] & BIT[piece]
        return True

    def lost_cards(self, seat: int) -> int:
        """Those that the seat knows will never be laid: its own, the refused, and the shut out."""
        refused = self.openings() & ~bits_of(self.hands[seat])
        for other in self.others(seat):
            not_in_hand, _ = ruled_out(self.turns_of(other))
            refused &= not_in_hand
        return bits_of(self.face_down[seat]) | refused | self.rows.shut_out(bits_of(self.layout))

    def turns_of(self, seat: int) -> list[Turn]:
        return [turn for turn in self.history if turn.seat == seat]

    def _score(self, position: SevensPosition) -> None:
        self.beat(Hold.GLANCE)
        for pile in self.face_down:
            self.turn_up(pile)
        penalties = position.penalties()
        clean = [seat for seat, penalty in enumerate(penalties) if not penalty]
        all_down = [seat for seat in clean if self.face_down[seat]]
        for seat in clean:
            if seat not in all_down:
                self.achieve(seat, GRAND_WIN)
            self.report(ALL_DOWN if seat in all_down else WENT_CLEAN, seat)
        points = [sum(self._numbers_down(seat)) for seat in range(self.players)]
        if not clean and max(points) >= _HEAVY_PENALTY:
            self.report(BURIED, points.index(max(points)))
        self.beat(Hold.STUDY)
        winners = tuple(map(Who, all_down or best_seats(penalties, lowest=True)))
        if all_down:
            headline = msg("{who} put every card face down, and paid nothing", who=winners)
        elif clean:
            headline = msg("{who} put nothing face down: a grand win", who=winners)
        else:
            headline = msg("{who} had the smallest penalty", who=winners)
        scores = enumerate(position.returns())
        lines = [self._line(seat, -score, len(clean)) for seat, score in scores]
        self.result = itemised(self.players, headline, lines)

    def _numbers_down(self, seat: int) -> list[int]:
        return sorted((self.rows.number[BIT[card]] for card in self.face_down[seat]), reverse=True)

    def _line(self, seat: int, score: int, clean: int) -> Line:
        numbers = self._numbers_down(seat)
        if not score:
            text = msg("All face down: no penalty") if numbers else msg("Nothing face down")
            return Line(seat, text, 0)
        factor = score // self.penalty(seat)
        added: Message | str = " + ".join(map(str, numbers))
        if self.terms.by_cards:
            added = nmsg("{n} card", "{n} cards", len(numbers))
        elif factor > 1 and len(numbers) > 1:
            added = f"({added})"
        if factor == 1:
            return Line(seat, msg("Face down: {sum}", sum=added), score)
        text = nmsg(
            "{sum} × {factor} for {n} clean player",
            "{sum} × {factor} for {n} clean players",
            clean,
            sum=added,
            factor=factor,
        )
        return Line(seat, text, score)
