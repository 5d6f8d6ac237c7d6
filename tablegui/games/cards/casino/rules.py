"""Casino: capture by rank or by sum, or build a number to capture next turn."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.moves import Move, make
from tablegui.core.options import target_option, yes_no
from tablegui.core.pieces import ACE, RANKS, SPADES, SUITS, TEN, Card, card
from tablegui.core.piles import Pile
from tablegui.core.results import Feat, Line, Result, best_seats
from tablegui.core.round import Hold, Start
from tablegui.core.state import EVERYONE
from tablegui.games.cards.casino.groups import gather, is_face, splits, total
from tablegui.games.mechanics.capturing.rules import PLAY_FORMS, Capturing, playing
from tablegui.games.mechanics.winners import highest_wins

CARDS_A_DEAL = 12
DEALS = 4
MOST_CARDS_POINTS = 3
MOST_SPADES_POINTS = 1
BIG_CASINO = card("TD")
CARD_POINTS = {BIG_CASINO: 2, card("2S"): 1} | {Card(ACE, suit): 1 for suit in SUITS}
ALL_POINTS = MOST_CARDS_POINTS + MOST_SPADES_POINTS + sum(CARD_POINTS.values())
BIG_HAUL_CARDS = 6
_ONE_OF_EACH = [Card(rank, SPADES) for rank in RANKS]

BIG_HAUL = Feat("big-haul", msg("A big haul"), msg("Take six or more cards with one in Casino."))
ELEVEN = Feat("all-eleven", msg("All eleven"), msg("Win all 11 points of a hand of Casino."))
TOOK_THE_TEN = Highlight(Deed.HAUL, msg("Big Casino!"), Size.SMALL, Emblem.INGOT)
STOLE_A_BUILD = Highlight(Deed.STRIKE, cmsg("casino", "Stolen!"))
TOOK_MANY = Highlight(Deed.HAUL, BIG_HAUL.name)
TOOK_ELEVEN = Highlight(Deed.SWEEP, ELEVEN.name, Size.GREAT)
HIGHLIGHTS = (TOOK_THE_TEN, STOLE_A_BUILD, TOOK_MANY, TOOK_ELEVEN)

OPTIONS = (
    yes_no("sweeps", msg("Sweeps score"), msg("A capture that clears the table scores 1 point.")),
    target_option(21),
)


class Claim(NamedTuple):
    """What a build is worth, and who must capture it."""

    value: int
    owner: int


def building(verb: str, value: int, card: Card, loose: Sequence[Card]) -> Move:
    return make(verb, value, card, "with", *sorted(loose)) if loose else make(verb, value, card)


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

    def owes_capture(self, seat: int) -> bool:
        if self.claim is None or self.claim.owner != seat:
            return False
        # An imagined hand may lack the card that the real one holds.
        return any(map(self.takes_build, self.hands[seat]))

    def takes_build(self, card: Card) -> bool:
        return self.claim is not None and self.claim.value == card.number

    def catches(self, card: Card, loose: Sequence[Card] | None = None) -> list[tuple[Card, ...]]:
        """Everything that the card could capture, the most cards first."""
        loose = self.table.pieces if loose is None else loose
        if is_face(card):
            alike = tuple(sorted(each for each in loose if each.rank == card.rank))
            return [alike] if alike else []
        choices = gather(loose, card.number)
        if self.takes_build(card):
            return [tuple(sorted((*self.build, *each))) for each in (*choices, ())] + choices
        return choices

    def values_held(self, seat: int, besides: Card) -> list[int]:
        held = {each.number for each in self.hands[seat] if each != besides and not is_face(each)}
        return sorted(held)

    def candidates(self, seat: int) -> Iterator[Move]:
        for held in self.hands[seat]:
            for catch in self.catches(held) or [()]:
                yield playing(held, catch)
            if not is_face(held) and not self.owes_capture(seat):
                yield from self._ways_to_build(seat, held)

    def _ways_to_build(self, seat: int, card: Card) -> Iterator[Move]:
        for value in self.values_held(seat, card):
            if self.claim is None:
                for joined in gather([card, *self.table], value):
                    if card in joined and len(joined) > 1:
                        loose = [each for each in joined if each != card]
                        yield building("build", value, card, loose)
            elif value == self.claim.value + card.number:
                for groups in (*gather(self.table.pieces, value), ()):
                    yield building("raise", value, card, groups)

    def refusal(self, seat: int, move: Move) -> Message | None:
        card, *named = move.cards
        if reason := self.hands[seat].lacks([card]):
            return reason
        for each in named:
            if each not in self.table and each not in self.build:
                return msg("{card} isn't on the table", card=each)
            if named.count(each) > 1:
                return msg("{card} is named twice", card=each)
        loose = [each for each in named if each in self.table]
        with_build = len(loose) < len(named)
        if self.claim and self.owes_capture(seat) and not (move.verb == "play" and with_build):
            return msg("You must capture your build of {value} now", value=self.claim.value)
        if move.verb != "play":
            return self._refuse_building(seat, move, with_build)
        if not named:
            able = self.catches(card)
            return msg("{card} can capture, so it can't be trailed", card=card) if able else None
        if with_build and not (self.takes_build(card) and set(self.build) <= set(named)):
            return msg("A build is taken whole, and only by a card of its value")
        if is_face(card) and tuple(named) not in self.catches(card):
            return msg("A face card takes all the cards of its rank, and no others")
        if not is_face(card) and not splits(loose, card.number):
            return msg("Those cards don't form groups of {value}", value=card.number)
        return None

    def _refuse_building(self, seat: int, move: Move, with_build: bool) -> Message | None:
        card, *loose = move.cards
        if any(map(is_face, move.cards)):
            return msg("Face cards have no number, so they can't be built")
        if with_build or (move.verb == "build" and self.claim):
            return msg("While a build stands, it can only be captured or raised")
        if move.number > TEN:
            return msg("A build is worth 10 at most")
        if move.number not in self.values_held(seat, card):
            return msg("To build {value} you must keep a card worth {value}", value=move.number)
        if not splits(move.cards if move.verb == "build" else loose, move.number):
            return msg("Those cards don't form groups of {value}", value=move.number)
        return self._refuse_raising(seat, move) if move.verb == "raise" else None

    def _refuse_raising(self, seat: int, move: Move) -> Message | None:
        if self.claim is None:
            return msg("There is no build to raise")
        if total(self.build.pieces) != self.claim.value:
            return msg("A build of several groups can't be raised")
        if move.number != (value := self.claim.value + move.card.number):
            return msg("{card} would raise the build to {value}", card=move.card, value=value)
        # Groups that join the build don't count as a capture passed up, or none ever could join.
        left = [each for each in self.table if each not in move.cards]
        for held in self.hands[seat]:
            if self.catches(held, left):
                return msg("You may raise only when you can't capture, and {card} can", card=held)
        return None

    def apply(self, seat: int, move: Move) -> None:
        card, *named = move.cards
        if move.verb != "play":
            self._build(seat, move)
        elif named:
            self._capture(seat, card, named)
        else:
            self.passed_over[seat] |= {each.number for each in _ONE_OF_EACH if self.catches(each)}
            self.trail(seat, card, self.hands[seat])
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
        self.last_captor = seat
        if len(taken) >= BIG_HAUL_CARDS:
            self.achieve(seat, BIG_HAUL)
        if builder != seat:
            self.report(STOLE_A_BUILD, seat, [builder])
        elif len(taken) >= BIG_HAUL_CARDS:
            self.report(TOOK_MANY, seat)
        elif BIG_CASINO in (card, *taken):
            self.report(TOOK_THE_TEN, seat)
        if self.rules.flag("sweeps") and not self.table and not self.build:
            self.sweeps[seat] += 1
            self.say(seat, msg("A sweep!"), sound="chip")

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
        seats = range(self.players)
        most_cards = best_seats([len(pile) for pile in self.won])
        most_spades = best_seats([self.spades(seat) for seat in seats])
        lines = []
        for seat in seats:
            own = list(self._lines(seat, most_cards == (seat,), most_spades == (seat,)))
            if sum(line.points or 0 for line in own) - self.sweeps[seat] == ALL_POINTS:
                self.achieve(seat, ELEVEN)
                self.report(TOOK_ELEVEN, seat, self.others(seat))
            lines += own
        return highest_wins(self.players, lines)

    def _lines(self, seat: int, most_cards: bool, most_spades: bool) -> Iterator[Line]:
        count = len(self.won[seat])
        if most_cards:
            yield Line(seat, msg("Most cards: {count}", count=count), MOST_CARDS_POINTS)
        else:
            yield Line(seat, nmsg("{n} card", "{n} cards", count))
        if most_spades:
            yield Line(seat, msg("Most spades: {n}", n=self.spades(seat)), MOST_SPADES_POINTS)
        if scoring := tuple(each for each in CARD_POINTS if each in self.won[seat]):
            points = sum(CARD_POINTS[each] for each in scoring)
            yield Line(seat, msg("Captured {cards}", cards=scoring), points)
        if sweeps := self.sweeps[seat]:
            yield Line(seat, nmsg("{n} sweep", "{n} sweeps", sweeps), sweeps)
