"""Casino: capture by rank or by sum, or build a number to capture next turn."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.moves import Move, make
from tablegui.core.options import Topic, target_option, yes_no
from tablegui.core.pieces import KING, SPADES, TEN, Card
from tablegui.core.piles import Pile
from tablegui.core.results import Feat, Line, Result
from tablegui.core.round import Hold, Start
from tablegui.core.state import EVERYONE
from tablegui.games.cards.casino.groups import is_face, splits
from tablegui.games.cards.casino.position import (
    BIG_CASINO,
    CARD_POINTS,
    MOST_CARDS_POINTS,
    MOST_SPADES_POINTS,
    Awards,
    CasinoPosition,
    Step,
)
from tablegui.games.mechanics.capturing.rules import PLAY_FORMS, Capturing, playing
from tablegui.games.mechanics.card_bits import BIT, CARD_OF, bits_of, cards_of
from tablegui.games.mechanics.winners import highest_wins

CARDS_A_DEAL = 12
DEALS = 4
ALL_POINTS = MOST_CARDS_POINTS + MOST_SPADES_POINTS + sum(CARD_POINTS.values())
BIG_HAUL_CARDS = 6

BIG_HAUL = Feat("big-haul", msg("A big haul"), msg("Take six or more cards with one in Casino."))
ELEVEN = Feat("all-eleven", msg("All eleven"), msg("Win all 11 points of a hand of Casino."))
TOOK_THE_TEN = Highlight(Deed.HAUL, msg("Big Casino!"), Size.SMALL, Emblem.INGOT)
STOLE_A_BUILD = Highlight(Deed.STRIKE, cmsg("casino", "Stolen!"))
TOOK_MANY = Highlight(Deed.HAUL, BIG_HAUL.name)
TOOK_ELEVEN = Highlight(Deed.SWEEP, ELEVEN.name, Size.GREAT)
HIGHLIGHTS = (TOOK_THE_TEN, STOLE_A_BUILD, TOOK_MANY, TOOK_ELEVEN)

OPTIONS = (
    yes_no(
        "sweeps",
        msg("Sweeps score"),
        msg("If on, a capture that clears the table scores 1 point."),
        topic=Topic.SCORING,
    ),
    target_option(21),
)


class Claim(NamedTuple):
    """What a build is worth, and who must capture it."""

    value: int
    owner: int


def building(verb: str, value: int, card: Card, loose: Sequence[Card]) -> Move:
    return make(verb, value, card, "with", *sorted(loose)) if loose else make(verb, value, card)


def step_for(move: Move) -> Step:
    return BIT[move.card], bits_of(move.cards[1:]), 0 if move.verb == "play" else move.number


class Casino(Capturing):
    # A capture names a build by all of its cards. N is the value built.
    notation = (*PLAY_FORMS, "build N CARD with CARD+", "raise N CARD", "raise N CARD with CARD+")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.hand_size = CARDS_A_DEAL // self.players
        self.build: Pile[Card] = Pile("build", EVERYONE)
        self.claim: Claim | None = None
        self.deal_number = 1
        self.last_captor = self.dealer
        self.sweeps = [0] * self.players
        # For each seat, the numbers that could have captured when it trailed in this deal.
        self.passed_over: list[set[int]] = [set() for _ in range(self.players)]

    def begin(self) -> None:
        self.deal_opening(self.hand_size)

    def position(self) -> CasinoPosition:
        """Without the cards that are hidden."""
        value, owner = self.claim or (0, None)
        return CasinoPosition(
            hands=[*map(bits_of, self.hands)],
            table=bits_of(self.table),
            build=bits_of(self.build),
            value=value,
            owner=owner,
            won=[*map(bits_of, self.won)],
            sweeps=self.sweeps.copy(),
            last_captor=self.last_captor,
            sweeps_score=self.rules.flag("sweeps"),
            last_deal=not self.stock,
            to_act=self.turn,
        )

    def owes_capture(self, seat: int) -> bool:
        return self.position().owes_capture(seat)

    def could_hold(self, pile: Pile[Card], piece: Card) -> bool:
        """A builder's only card is the one that takes the build."""
        builder = self.claim and pile.name == self.hands[self.claim.owner].name
        return self.takes_build(piece) if builder and len(pile) == 1 else True

    def takes_build(self, card: Card) -> bool:
        return self.claim is not None and self.claim.value == card.number

    def catches(self, card: Card) -> list[tuple[Card, ...]]:
        """Everything that the card could capture, the most cards first."""
        position = self.position()
        return [*map(cards_of, position.catches(card.number, position.table))]

    def values_held(self, seat: int, besides: Card) -> list[int]:
        held = {each.number for each in self.hands[seat] if each != besides and not is_face(each)}
        return sorted(held)

    def move_for(self, step: Step) -> Move:
        card, named, value = step
        if not value:
            return playing(CARD_OF[card], cards_of(named))
        return building("raise" if self.claim else "build", value, CARD_OF[card], cards_of(named))

    def candidates(self, seat: int) -> list[Move]:
        return [*map(self.move_for, self.position().legal())]

    def legal(self, seat: int) -> list[Move]:
        return self.candidates(seat)

    def refusal(self, seat: int, move: Move) -> Message | None:
        return None if move in self.legal(seat) else self._why_not(seat, move)

    def _why_not(self, seat: int, move: Move) -> Message:
        card, *named = move.cards
        if reason := self.hands[seat].lacks([card]):
            return reason
        for each in named:
            if each not in self.table and each not in self.build:
                return msg("{card} isn't on {field}", card=each, field=self.field)
            if named.count(each) > 1:
                return msg("{card} is named twice", card=each)
        with_build = any(each in self.build for each in named)
        if self.claim and self.owes_capture(seat) and not (move.verb == "play" and with_build):
            return msg("You must capture your build of {value} now", value=self.claim.value)
        if move.verb != "play":
            return self._why_not_build(seat, move, with_build)
        if not named:
            return msg("{card} can capture, so it can't be trailed", card=card)
        if with_build and not (self.takes_build(card) and set(self.build) <= set(named)):
            return msg("A build is taken whole, and only by a card of its value")
        if is_face(card):
            return msg("A face card takes all the cards of its rank, and no others")
        return msg("Those cards don't form groups of {value}", value=card.number)

    def _why_not_build(self, seat: int, move: Move, with_build: bool) -> Message:
        card, *loose = move.cards
        if any(map(is_face, move.cards)):
            return msg("Face cards have no number, so they can't be built")
        if with_build or (move.verb == "build" and self.claim):
            return msg("While a build stands, it can only be captured or raised")
        if move.number > TEN:
            return msg("A build is worth 10 at most")
        if move.number not in self.values_held(seat, card):
            return msg("To build {value} you must keep a card worth {value}", value=move.number)
        if move.verb == "build" or not splits(loose, move.number):
            return msg("Those cards don't form groups of {value}", value=move.number)
        return self._why_not_raise(move, self.position())

    def _why_not_raise(self, move: Move, position: CasinoPosition) -> Message:
        if self.claim is None:
            return msg("There is no build to raise")
        if not position.is_one_group():
            return msg("A build of several groups can't be raised")
        if move.number != (value := self.claim.value + move.card.number):
            return msg("{card} would raise the build to {value}", card=move.card, value=value)
        captor = cards_of(sum(position.captors(position.table & ~bits_of(move.cards))))[0]
        return msg("You may raise only when you can't capture, and {card} can", card=captor)

    def apply(self, seat: int, move: Move) -> None:
        (card, *named), position = move.cards, self.position()
        if move.verb == "play" and not named:
            numbers = range(1, KING + 1)
            self.passed_over[seat] |= {n for n in numbers if position.catches(n, position.table)}
        position.play(step_for(move))
        if move.verb != "play":
            self._build(seat, move)
        elif named:
            self._capture(seat, card, named)
        else:
            self.trail(seat, card, self.hands[seat])
        if position.sweeps != self.sweeps:
            self.say(seat, msg("A sweep!"), sound="chip")
        self.sweeps, self.last_captor = position.sweeps, position.last_captor
        self.turn = self.after(seat)
        if any(self.hands):
            return
        self.beat(Hold.GLANCE)
        if self.stock:
            self._deal_again()
        else:
            self._finish()

    def _build(self, seat: int, move: Move) -> None:
        card, *loose = move.cards
        value = move.number
        self.move(loose, self.table, self.build)
        self.move([card], self.hands[seat], self.build)
        self.claim = Claim(value, seat)
        self.say(seat, msg("Building {value}", value=value))
        if move.verb == "raise":
            text = msg(
                "{who} raised the build to {n} with {card}", who=Who(seat), n=value, card=card
            )
        else:
            text = msg("{who} built {n} from {cards}", who=Who(seat), n=value, cards=move.cards)
        self.note(text)

    def _capture(self, seat: int, card: Card, taken: list[Card]) -> None:
        builder = seat
        if self.claim and any(each in self.build for each in taken):
            builder = self.claim.owner
            self._capture_with_build(seat, card, taken)
        else:
            self.capture(seat, card, self.hands[seat], taken)
        if len(taken) >= BIG_HAUL_CARDS:
            self.achieve(seat, BIG_HAUL)
        if builder != seat:
            self.report(STOLE_A_BUILD, seat, [builder])
        elif len(taken) >= BIG_HAUL_CARDS:
            self.report(TOOK_MANY, seat)
        elif BIG_CASINO in (card, *taken):
            self.report(TOOK_THE_TEN, seat)

    def _capture_with_build(self, seat: int, card: Card, taken: list[Card]) -> None:
        self.move([card], self.hands[seat], self.build)
        self.show_catch(seat, card, taken)
        self.move([each for each in taken if each in self.table], self.table, self.won[seat])
        self.move_all(self.build, self.won[seat])
        self.claim, self.catch = None, ()

    def _deal_again(self) -> None:
        self.deal_number += 1
        self.passed_over = [set() for _ in self.hands]
        self.deal(self.stock, self.from_eldest(self.hands), self.hand_size)
        if not self.stock:
            self.say(self.dealer, msg("Last deal!"))

    def _finish(self) -> None:
        if self.table:
            who, left = Who(self.last_captor), tuple(self.table)
            self.note(
                msg("{who} captured last, and took the leftover {cards}", who=who, cards=left)
            )
            self.move_all(self.table, self.won[self.last_captor])
            self.beat(Hold.GLANCE)
        self.result = self._settle()

    def spades(self, seat: int) -> int:
        return sum(each.suit == SPADES for each in self.won[seat])

    def _settle(self) -> Result:
        position, lines = self.position(), list[Line]()
        for seat in range(self.players):
            awards = position.awards(seat)
            lines += self._lines(seat, awards)
            if sum(awards) - awards.sweeps == ALL_POINTS:
                self.achieve(seat, ELEVEN)
                self.report(TOOK_ELEVEN, seat, self.others(seat))
        return highest_wins(self.players, lines)

    def _lines(self, seat: int, awards: Awards) -> Iterator[Line]:
        count = len(self.won[seat])
        if awards.most_cards:
            yield Line(seat, msg("Most cards: {count}", count=count), awards.most_cards)
        else:
            yield Line(seat, nmsg("{n} card", "{n} cards", count))
        if awards.most_spades:
            yield Line(seat, msg("Most spades: {n}", n=self.spades(seat)), awards.most_spades)
        if scoring := tuple(each for each in CARD_POINTS if each in self.won[seat]):
            yield Line(seat, msg("Captured {cards}", cards=scoring), awards.cards)
        if sweeps := awards.sweeps:
            yield Line(seat, nmsg("{n} sweep", "{n} sweeps", sweeps), sweeps)
