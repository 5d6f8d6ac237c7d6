"""Ninety-Nine: play a card without taking the shared total past 99."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tablegui.core.messages import Message, Who, cmsg, msg, verbatim
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import Move, make
from tablegui.core.options import Preset, Topic, choice, count, standard, yes_no
from tablegui.core.pieces import DECK, Card
from tablegui.core.piles import Pile, private_piles
from tablegui.core.results import Line, itemised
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

# With totals below zero, a table that always subtracts could play on for ever. This is for
# each bust that the hand needs.
MOST_TURNS = 600

BICYCLE = cmsg("preset", "Bicycle's rules")
OPTIONS = (
    count("tokens", msg("Tokens each"), 3, range(1, 6), most=5, topic=Topic.LENGTH),
    choice(
        "hand_size",
        msg("Cards in hand"),
        msg("More cards make it easier to hold out."),
        {size: verbatim(size) for size in (3, 4, 5)},
        topic=Topic.DEAL,
    ),
    yes_no(
        "below_zero",
        msg("The total may go below 0"),
        msg("If off, a card that takes points off stops the total at 0."),
    ),
    choice(
        "effects",
        msg("Special cards"),
        msg("By Bicycle's rules a 9 passes; in Taiwan a J does, a 5 names a player and Q is ±20."),
        {"bicycle": BICYCLE, "taiwan": msg("Taiwan")},
    ),
    choice(
        "bust",
        msg("When someone is bust"),
        msg("They lose a token, and either the hand ends or the rest play on until one is left."),
        {"redeal": msg("Deal again"), "play_on": msg("The rest play on")},
        players=tuple(range(3, 9)),
        added=True,
    ),
)
PRESETS = (
    standard(msg("Three cards and three tokens each, and a 9 passes"), BICYCLE, "KC 9S 9H"),
    Preset(
        "taiwan",
        msg("Taiwan"),
        {"effects": "taiwan", "hand_size": 5, "bust": "play_on", "tokens": 1},
        msg("Five cards each, a 5 names the next player, and one bust puts you out"),
        picture="JD KC 5D 9S 9H",
    ),
)

AT_THE_CEILING = Highlight(Deed.BULLSEYE, msg("Ninety-nine!"), Size.SMALL)
PUT_ON_THE_SPOT = Highlight(Deed.STRIKE, msg("Over to you!"), Size.SMALL)
WENT_BUST = Highlight(Deed.BUST, msg("Bust!"), Size.SMALL)
KNOCKED_OUT = Highlight(Deed.BUST, msg("Bust, and out!"))
HIGHLIGHTS = (AT_THE_CEILING, PUT_ON_THE_SPOT, WENT_BUST, KNOCKED_OUT)


class Bust(NamedTuple):
    seat: int
    held: tuple[Card, ...]
    total: int


class NinetyNine(StockRound):
    # N is the amount chosen, or after "to" the seat named.
    notation = ("play CARD N?", "play CARD to N")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.effects = Effects(self.rules["effects"] == "taiwan", self.rules.flag("below_zero"))
        self.plays_on = self.rules["bust"] == "play_on"
        self.stock = self.new_pack("stock", DECK)
        self.played: Pile[Card] = Pile("played", EVERYONE)
        self.hands: list[Pile[Card]] = private_piles("hand", self.players)
        self.playing = tuple(seat for seat in self.clockwise(self.eldest) if start.scores[seat])
        self.turn = self.playing[0]
        self.most_turns = MOST_TURNS * (len(self.playing) - 1 if self.plays_on else 1)
        self.direction = 1
        self.total = 0
        self.turns = 0
        self.reached_ceiling = False
        self.busts: tuple[Bust, ...] = ()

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
            turns_left=self.most_turns - self.turns,
            plays_on=self.plays_on,
            busted=tuple(bust.seat for bust in self.busts),
        )

    def tokens(self, seat: int) -> int:
        return self.start.scores[seat] - any(bust.seat == seat for bust in self.busts)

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
        self.direction, self.turns = position.direction, self.most_turns - position.turns_left
        for loser in position.busted[len(self.busts) :]:
            self._go_bust(loser)
            if loser not in position.seating.playing:
                self._sit_out(loser)
        if position.to_act == OVER:
            self._finish(position.returns())
        else:
            self.turn = position.to_act

    def _report_ceiling(self, seat: int, move: Move) -> None:
        """The total may come back to 99 many times, but only the first is news."""
        if not self.reached_ceiling:
            self.report(AT_THE_CEILING, seat)
        elif "to" in move.words:
            self.report(PUT_ON_THE_SPOT, seat, [move.number])
        self.reached_ceiling = True

    def _go_bust(self, loser: int) -> None:
        self.turn = loser
        self.beat(Hold.GLANCE)
        self.turn_up(self.hands[loser])
        self.busts += (Bust(loser, tuple(self.hands[loser]), self.total),)
        self.say(loser, WENT_BUST.name)
        self.report(WENT_BUST if self.tokens(loser) else KNOCKED_OUT, loser)
        self.beat(Hold.READ)

    def _sit_out(self, loser: int) -> None:
        words = msg(
            "{who} went bust with {cards}, and the rest play on from {total}",
            who=Who(loser),
            cards=tuple(self.hands[loser]),
            total=self.total,
        )
        self.note(words)
        self.move_all(self.hands[loser], self.played, under=True)
        self.playing = tuple(seat for seat in self.playing if seat != loser)

    def _finish(self, scores: list[int]) -> None:
        """The deal passes over anyone who is out."""
        lines = [
            Line(seat, msg("Held {cards} at {total}", cards=held, total=total), scores[seat])
            for seat, held, total in self.busts
        ]
        if self.plays_on:
            lines += [Line(seat, msg("Never bust"), 0) for seat in self.playing if not scores[seat]]
        left = [seat for seat in self.clockwise(self.eldest) if self.tokens(seat)]
        result = itemised(self.players, self._headline(scores), lines)
        winners = tuple(left) if len(left) == 1 else ()
        self.result = replace(result, next_dealer=left[0], match_winners=winners)

    def _headline(self, scores: list[int]) -> Message:
        if not self.busts:
            return msg("The hand ran too long, and is void")
        standing = tuple(Who(seat) for seat in self.playing if not scores[seat])
        if self.plays_on and len(standing) > 1:
            return msg("The hand ran too long, and {who} held out", who=standing)
        if self.plays_on:
            return msg("{who} held out to the end", who=standing)
        loser = self.busts[0].seat
        if self.tokens(loser):
            return msg("{who} went bust, and lost a token", who=Who(loser))
        return msg("{who} got knocked out", who=Who(loser))
