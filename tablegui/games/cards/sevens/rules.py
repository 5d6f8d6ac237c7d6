"""Sevens: build each suit out from its seven, or put a card face down and pay for it."""

from collections.abc import Iterator
from typing import NamedTuple

from tablegui.core.messages import Message, Who, msg, nmsg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import Move, make
from tablegui.core.pieces import DECK, Card
from tablegui.core.piles import Pile, private_piles
from tablegui.core.results import Feat, Line, best_seats, itemised
from tablegui.core.round import Hold, Round, Start
from tablegui.core.state import EVERYONE
from tablegui.games.cards.sevens.bits import BIT, SEVEN, bits_of, openings, points, reach
from tablegui.games.cards.sevens.position import OPENER, SevensPosition, fitting_cards
from tablegui.games.mechanics.even_deal import spare_cards
from tablegui.search.position import OVER

GRAND_WIN = Feat(
    "sevens-grand-win", msg("Grand win"), msg("Play out a hand of Sevens with no card face down.")
)
LET_GO = Highlight(Deed.STRIKE, msg("Held it back!"), Size.SMALL)
BURIED = Highlight(Deed.STUCK, msg("Buried!"))
WENT_CLEAN = Highlight(Deed.OUT, GRAND_WIN.name)
HIGHLIGHTS = (LET_GO, BURIED, WENT_CLEAN)
# A card was held back if its player let so many turns go by on which it fitted.
_LONG_HOLD = 5
# Further than this from its seven, a card has too little behind it to block anyone.
_BLOCKING_REACH = 2
_HEAVY_PENALTY = 50


class Turn(NamedTuple):
    """What everyone saw of a turn: the cards that would have fitted, and which of them came."""

    seat: int
    openings: int
    # The card laid, or 0.
    played: int


class Sevens(Round):
    notation = ("play CARD", "discard CARD")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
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
            if OPENER in hand:
                self.turn = seat

    def openings(self) -> int:
        return fitting_cards(bits_of(self.layout))

    def position(self) -> SevensPosition:
        """Without the cards that are hidden."""
        hands, down = ([*map(bits_of, piles)] for piles in (self.hands, self.face_down))
        return SevensPosition(hands, down, bits_of(self.layout), self.openings(), self.turn)

    def playable(self, seat: int) -> list[Card]:
        fitting = self.openings()
        return [card for card in self.hands[seat] if BIT.get(card, 0) & fitting]

    def penalty(self, seat: int) -> int:
        """Before any doubling."""
        return points(bits_of(self.face_down[seat]))

    def clean_seats(self) -> list[int]:
        return [seat for seat, pile in enumerate(self.face_down) if not pile]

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
        if OPENER not in self.layout:
            return msg("The seven of spades goes first")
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
        else:
            self.move(move.cards, self.hands[seat], self.face_down[seat])
            self.say(seat, msg("Face down"))
            self.note(msg("{who} put a card face down", who=Who(seat)))
        self.turn = self.after(seat)
        if position.to_act == OVER:
            self._score(position)

    def _blocked_by(self, seat: int, card: Card) -> list[int]:
        """Who put cards face down while the seat sat on the card that it has just played."""
        if abs(card.number - SEVEN) > _BLOCKING_REACH:
            return []
        waited = [turn for turn in self.history[:-1] if turn.openings & BIT[card]]
        if sum(turn.seat == seat for turn in waited) < _LONG_HOLD:
            return []
        return sorted({turn.seat for turn in waited if not turn.played})

    def nothing_at_stake(self, seat: int) -> bool:
        """Every card in hand is sure to go face down, or sure to be played and free nobody's."""
        held, buried = self.hands[seat].pieces, self.face_down[seat].pieces
        own = bits_of([*held, *buried])
        playable = reach(bits_of(self.layout), bits_of(held))
        freed = openings(playable) & ~openings(bits_of(self.layout))
        not_blocked = reach(0, bits_of(DECK) & ~bits_of(buried))
        return not freed & ~own and not bits_of(held) & not_blocked & ~playable

    def could_hold(self, pile: Pile[Card], piece: Card) -> bool:
        for seat in range(self.players):
            stuck = [turn.openings for turn in self.stuck_turns(seat)]
            if pile.name == self.hands[seat].name:
                return not (stuck and stuck[-1] & BIT[piece])
            if pile.name == self.face_down[seat].name:
                return not (stuck and stuck[0] & BIT[piece])
        return True

    def lost_cards(self, seat: int) -> int:
        """Those that the seat knows to lie face down: its own, and any that nobody can play."""
        refused = self.openings() & ~bits_of(self.hands[seat])
        for other in self.others(seat):
            stuck = self.stuck_turns(other)
            refused &= stuck[-1].openings if stuck else 0
        return bits_of(self.face_down[seat]) | refused

    def stuck_turns(self, seat: int) -> list[Turn]:
        return [turn for turn in self.history if turn.seat == seat and not turn.played]

    def _score(self, position: SevensPosition) -> None:
        self.beat(Hold.GLANCE)
        for pile in self.face_down:
            self.turn_up(pile)
        clean = self.clean_seats()
        penalties = [self.penalty(seat) for seat in range(self.players)]
        for seat in clean:
            self.achieve(seat, GRAND_WIN)
            self.report(WENT_CLEAN, seat)
        if not clean and max(penalties) >= _HEAVY_PENALTY:
            self.report(BURIED, penalties.index(max(penalties)))
        self.beat(Hold.STUDY)
        winners = tuple(map(Who, best_seats(penalties, lowest=True)))
        if clean:
            headline = msg("{who} put nothing face down: a grand win", who=winners)
        else:
            headline = msg("{who} had the smallest penalty", who=winners)
        lines = [self._line(seat, len(clean), position) for seat in range(self.players)]
        self.result = itemised(self.players, headline, lines)

    def _line(self, seat: int, clean: int, position: SevensPosition) -> Line:
        penalty = -position.returns()[seat]
        numbers = sorted((card.number for card in self.face_down[seat]), reverse=True)
        if not numbers:
            return Line(seat, msg("Nothing face down"), 0)
        added = " + ".join(map(str, numbers))
        if not clean:
            return Line(seat, msg("Face down: {sum}", sum=added), penalty)
        bracketed = f"({added})" if len(numbers) > 1 else added
        text = nmsg(
            "{sum} × {factor} for {n} clean player",
            "{sum} × {factor} for {n} clean players",
            clean,
            sum=bracketed,
            factor=position.factor(),
        )
        return Line(seat, text, penalty)
