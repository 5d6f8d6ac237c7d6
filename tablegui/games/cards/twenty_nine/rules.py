"""Twenty-Nine: add to a shared count, and win the trick by making exactly 29."""

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg, verbatim
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import PASS, Move, make
from tablegui.core.pieces import DECK, TEN, Card
from tablegui.core.piles import Pile, private_piles, seat_piles
from tablegui.core.results import Feat, Line
from tablegui.core.round import Hold, Round, Start
from tablegui.core.state import EVERYONE, NOBODY
from tablegui.games.cards.twenty_nine.position import (
    GOAL,
    NO_CARD,
    TwentyNinePosition,
    tally,
    value,
)
from tablegui.games.mechanics.even_deal import spare_cards
from tablegui.games.mechanics.winners import highest_wins, won_most_tricks
from tablegui.search.position import OVER

PASS_WORD = cmsg("no card fits", "Pass")
_MANY_TRICKS = 5
FIVE_TRICKS = Feat(
    "twenty-nine-five-tricks", msg("Five tricks"), msg("Make 29 five times in one hand.")
)
_RUN = 3
MADE_29 = Highlight(Deed.BULLSEYE, msg("29!"), Size.SMALL)
THREE_RUNNING = Highlight(Deed.HAUL, msg("Three running!"))
WON_FIVE = Highlight(Deed.HAUL, FIVE_TRICKS.name, Size.GREAT)
HIGHLIGHTS = (MADE_29, THREE_RUNNING, WON_FIVE)


def step_for(move: Move) -> int:
    return value(move.card) if move.cards else NO_CARD


class TwentyNine(Round):
    notation = ("play CARD", "pass")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        spare = spare_cards(TEN, self.players)
        self.stock = self.new_pack("stock", (card for card in DECK if card not in spare))
        self.hands: list[Pile[Card]] = private_piles("hand", self.players)
        self.trick: Pile[Card] = Pile("trick", EVERYONE)
        self.won: list[Pile[Card]] = seat_piles("won", self.players, NOBODY)
        self.dead: Pile[Card] = Pile("dead")
        self.tricks = [0] * self.players
        self.last_winner: int | None = None
        # How many tricks in a row that seat has won.
        self.run = 0
        self.count = 0
        self.last_to_play = self.turn
        self.passes = 0
        # The least that each seat's cards can count, as its passes have shown.
        self.lowest = [1] * self.players
        # The values with which each seat could have made 29, had it played one.
        self.missed: list[frozenset[int]] = [frozenset()] * self.players

    def begin(self) -> None:
        if spare := len(DECK) - len(self.pack):
            self.note(nmsg("{n} ten was set aside", "{n} tens were set aside", spare))
        self.shuffle(self.stock)
        self.deal(self.stock, self.from_eldest(self.hands))

    def position(self) -> TwentyNinePosition:
        """Hidden cards are tallied as worth 0."""
        return TwentyNinePosition(
            hands=[tally(map(value, hand)) for hand in self.hands],
            sizes=[len(hand) for hand in self.hands],
            unplayed=tally(value(card) for hand in self.hands for card in hand),
            tricks=self.tricks.copy(),
            room=GOAL - self.count,
            to_act=self.turn,
            last_to_play=self.last_to_play,
            passes=self.passes,
        )

    def playable(self, seat: int) -> list[Card]:
        position = self.position()
        fitting = position.fitting(position.hands[seat])
        return [card for card in self.hands[seat] if value(card) in fitting]

    def candidates(self, seat: int) -> list[Move]:
        return [make("play", card) for card in self.playable(seat)] or [PASS]

    def legal(self, seat: int) -> list[Move]:
        return self.candidates(seat)

    def refusal(self, seat: int, move: Move) -> Message | None:
        if move == PASS:
            playable = tuple(self.playable(seat))
            must = msg("You must play while you can: {cards}", cards=playable)
            return must if playable else None
        if reason := self.hands[seat].lacks(move.cards):
            return reason
        if move.card not in self.playable(seat):
            count = self.count + value(move.card)
            return msg("That would make {count}, which is past 29", count=count)
        return None

    def apply(self, seat: int, move: Move) -> None:
        position, step = self.position(), step_for(move)
        if position.room <= TEN and step != position.room:
            self.missed[seat] |= {position.room}
        if move == PASS:
            self.lowest[seat] = max(self.lowest[seat], position.room + 1)
            self.say(seat, PASS_WORD)
            self.note(msg("{who} had no card that fits", who=Who(seat)))
        else:
            self._play(seat, move.card)
        position.play(step)
        self.last_to_play, self.passes = position.last_to_play, position.passes
        if position.tricks != self.tricks:
            self.tricks = position.tricks
            self._win_trick(seat)
        elif position.room == GOAL:
            self.note(msg("Nobody could go on from {count}: the pile is dead", count=self.count))
            self._gather(self.dead)
        if position.to_act == OVER:
            self._score()
        else:
            self.turn = position.to_act

    def nothing_at_stake(self, seat: int) -> bool:
        """The seat's cards all count the same, or all the cards left can't make 29."""
        hand = self.hands[seat]
        if len(hand) < 2:
            return False
        gone = [card for pile in (self.trick, self.dead, *self.won) for card in pile]
        left = sum(map(value, self.pack)) - sum(map(value, gone))
        return self.count + left < GOAL or len(set(map(value, hand))) == 1

    def could_hold(self, pile: Pile[Card], piece: Card) -> bool:
        names = [hand.name for hand in self.hands]
        return pile.name not in names or value(piece) >= self.lowest[names.index(pile.name)]

    def _play(self, seat: int, card: Card) -> None:
        self.count += value(card)
        self.move([card], self.hands[seat], self.trick)
        self.say(seat, MADE_29.name if self.count == GOAL else verbatim(self.count))
        self.note(msg("{who} played {card}: {total}", who=Who(seat), card=card, total=self.count))

    def _win_trick(self, seat: int) -> None:
        self.run = self.run + 1 if seat == self.last_winner else 1
        self.last_winner = seat
        self.note(msg("{who} made 29 and won the trick", who=Who(seat)), sound="chip")
        if self.tricks[seat] == _MANY_TRICKS:
            self.achieve(seat, FIVE_TRICKS)
            self.report(WON_FIVE, seat)
        elif self.run == _RUN:
            self.report(THREE_RUNNING, seat)
        else:
            self.report(MADE_29, seat)
        self._gather(self.won[seat])

    def _gather(self, pile: Pile[Card]) -> None:
        self.beat(Hold.READ)
        self.move_all(self.trick, pile)
        self.count = 0

    def _score(self) -> None:
        lines = [
            Line(
                seat,
                nmsg("Won {n} trick by making 29", "Won {n} tricks by making 29", tricks),
                tricks,
            )
            if tricks
            else Line(seat, msg("Never made 29"), 0)
            for seat, tricks in enumerate(self.tricks)
        ]
        self.result = highest_wins(self.players, lines, won_most_tricks)
