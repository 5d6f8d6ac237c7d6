"""Ninety-Nine: play a card without taking the shared total past 99."""

from collections.abc import Iterator
from dataclasses import replace

from tablegui.core.messages import Message, Who, cmsg, msg, verbatim
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import Move, make
from tablegui.core.options import Preset, choice, count, standard, yes_no
from tablegui.core.pieces import DECK, Card
from tablegui.core.piles import Pile, private_piles
from tablegui.core.results import Line, Result, itemised
from tablegui.core.round import Hold, Start
from tablegui.core.state import EVERYONE
from tablegui.games.cards.ninety_nine.position import (
    CEILING,
    Effects,
    NinetyNinePosition,
    Play,
    seating,
)
from tablegui.games.mechanics.card_bits import BIT, bits_of
from tablegui.games.mechanics.stock import StockRound, TableStock
from tablegui.search.position import OVER

# With totals below zero, a table that always subtracts could play on for ever.
MOST_TURNS = 600

OPTIONS = (
    count("tokens", msg("Tokens each"), 3, range(1, 6), most=5),
    choice(
        "hand_size",
        msg("Cards in hand"),
        msg("More cards make it easier to hold out."),
        {size: verbatim(size) for size in (3, 4, 5)},
    ),
    yes_no("below_zero", msg("The total may go below 0"), msg("Otherwise it stops at 0.")),
    choice(
        "effects",
        msg("Special cards"),
        msg(
            "Taiwan: 4 reverses, 5 names the next player, J passes, 10 is ±10, Q is ±20, "
            "K makes 99 and A♠ makes 0."
        ),
        {"bicycle": msg("Standard"), "taiwan": msg("Taiwan")},
    ),
)
PRESETS = (
    standard(msg("Three cards each, and a 9 passes"), cmsg("preset", "Bicycle's rules")),
    Preset(
        "taiwan",
        msg("Taiwan"),
        {"effects": "taiwan", "hand_size": 5},
        msg("Five cards each, a 5 names the next player, and a jack passes"),
    ),
)

AT_THE_CEILING = Highlight(Deed.BULLSEYE, msg("Ninety-nine!"), Size.SMALL)
PUT_ON_THE_SPOT = Highlight(Deed.STRIKE, msg("Over to you!"), Size.SMALL)
WENT_BUST = Highlight(Deed.BUST, msg("Bust!"), Size.SMALL)
KNOCKED_OUT = Highlight(Deed.BUST, msg("Bust, and out!"))
HIGHLIGHTS = (AT_THE_CEILING, PUT_ON_THE_SPOT, WENT_BUST, KNOCKED_OUT)


class NinetyNine(StockRound):
    # N is the amount chosen, or after "to" the seat named.
    notation = ("play CARD N?", "play CARD to N")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.effects = Effects(self.rules["effects"] == "taiwan", self.rules.flag("below_zero"))
        self.stock = self.new_pack("stock", DECK)
        self.played: Pile[Card] = Pile("played", EVERYONE)
        self.hands: list[Pile[Card]] = private_piles("hand", self.players)
        self.playing = tuple(seat for seat in self.clockwise(self.eldest) if start.scores[seat])
        self.turn = self.playing[0]
        self.direction = 1
        self.total = 0
        self.turns = 0
        self.reached_ceiling = False

    def begin(self) -> None:
        self.shuffle(self.stock)
        hands = [self.hands[seat] for seat in self.playing]
        self.deal(self.stock, hands, self.rules.number("hand_size"))

    def position(self) -> NinetyNinePosition:
        return NinetyNinePosition(
            hands=[*map(bits_of, self.hands)],
            stock=TableStock(self.stock, self.played.pieces[:-1], self._refill, self._deal_one),
            to_act=self.turn,
            seating=seating(self.effects, self.playing),
            top=bits_of(self.played.pieces[-1:]),
            total=self.total,
            direction=self.direction,
            turns_left=MOST_TURNS - self.turns,
        )

    def _refill(self) -> None:
        self.refill(self.stock, self.played)

    def _deal_one(self) -> None:
        self.draw(self.stock, self.hands[self.turn])

    def step_for(self, move: Move) -> Play:
        return BIT[move.card], self.total_after(move), move.number if move.words else None

    def ways_to_play(self, seat: int, card: Card) -> list[Move]:
        if self.effects.names_next(card):
            return [make("play", card, "to", other) for other in self.playing if other != seat]
        amounts = self.effects.amounts(card)
        if len(amounts) > 1:
            return [make("play", card, amount) for amount in amounts]
        return [make("play", card)]

    def total_after(self, move: Move) -> int:
        amounts = self.effects.amounts(move.card)
        amount = move.number if len(amounts) > 1 else amounts[0]
        return self.effects.total_after(self.total, move.card, amount)

    def candidates(self, seat: int) -> Iterator[Move]:
        for card in self.hands[seat]:
            yield from self.ways_to_play(seat, card)

    def refusal(self, seat: int, move: Move) -> Message | None:
        if reason := self.hands[seat].lacks(move.cards):
            return reason
        ways = self.ways_to_play(seat, move.card)
        if move not in ways:
            return msg("That card is played as: {ways}", ways=tuple(map(str, ways)))
        if (total := self.total_after(move)) not in self.effects.totals(self.total, move.card):
            return msg("That would make {total}, which is past 99", total=total)
        return None

    def apply(self, seat: int, move: Move) -> None:
        position, step = self.position(), self.step_for(move)
        self.total = self.total_after(move)
        self.move(move.cards, self.hands[seat], self.played)
        news = self.total == CEILING and not self.reached_ceiling
        self.say(seat, AT_THE_CEILING.name if news else verbatim(self.total))
        self.note(
            msg("{who} played {card}: {total}", who=Who(seat), card=move.card, total=self.total)
        )
        if self.total == CEILING:
            self._report_ceiling(seat, move)
        self.beat(Hold.GLANCE if news else Hold.NONE)
        position.play(step)
        self.direction, self.turns = position.direction, MOST_TURNS - position.turns_left
        if position.to_act != OVER:
            self.turn = position.to_act
        elif position.loser is not None:
            self.turn = position.loser
            self._lose_token(position.loser, position.returns()[position.loser])
        else:
            self._finish(itemised(self.players, msg("The hand ran too long, and is void"), ()))

    def _report_ceiling(self, seat: int, move: Move) -> None:
        """The total may come back to 99 many times, but only the first is news."""
        if not self.reached_ceiling:
            self.report(AT_THE_CEILING, seat)
        elif "to" in move.words:
            self.report(PUT_ON_THE_SPOT, seat, [move.number])
        self.reached_ceiling = True

    def _lose_token(self, loser: int, points: int) -> None:
        self.beat(Hold.GLANCE)
        self.turn_up(self.hands[loser])
        knocked_out = self.start.scores[loser] == 1
        self.say(loser, WENT_BUST.name)
        self.report(KNOCKED_OUT if knocked_out else WENT_BUST, loser)
        self.beat(Hold.READ)
        held = tuple(self.hands[loser])
        line = Line(loser, msg("Held {cards} at {total}", cards=held, total=self.total), points)
        if knocked_out:
            headline = msg("{who} went bust, and is out", who=Who(loser))
        else:
            headline = msg("{who} lost a token", who=Who(loser))
        self._finish(itemised(self.players, headline, [line]))

    def _finish(self, result: Result) -> None:
        """The deal passes over anyone who is out."""
        left = [seat for seat in self.playing if self.start.scores[seat] + result.scores[seat]]
        winners = tuple(left) if len(left) == 1 else ()
        self.result = replace(result, next_dealer=left[0], match_winners=winners)
