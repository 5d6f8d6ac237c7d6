"""Poker Mahjong: be the first with a straight or a full house, from a draw or a discard."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import cache
from itertools import permutations

from tablegui.core.messages import Message, Who, cmsg, msg, verbatim
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import Move
from tablegui.core.pieces import ACE, RANKS, TEN, Card
from tablegui.core.results import Feat, Line, itemised
from tablegui.core.round import Hold, Start
from tablegui.core.zones import by_number, by_rank
from tablegui.games.mechanics.melding.turns import TURN_NOTATION, DrawAndDiscard

WIN = Move("win")
HAND_SIZE = 4
PLAIN, FLUSH, HEAVENLY = 5, 15, 40
DEALERS_EXTRA = 1

# The ranks, in order, of every five cards that win.
STRAIGHTS = frozenset({(2, 3, 4, 5, ACE), *(RANKS[low : low + 5] for low in range(9))})
FULL_HOUSES = frozenset(tuple(sorted((a, a, a, b, b))) for a, b in permutations(RANKS, 2))
WINNING = STRAIGHTS | FULL_HOUSES

HEAVENLY_HAND = Feat(
    "heavenly-hand", cmsg("feat", "Heavenly hand"), msg("As the dealer, be dealt a winning hand.")
)
STRAIGHT_FLUSH = Feat(
    "mahjong-straight-flush",
    cmsg("feat", "Straight flush"),
    msg("Win with five in a row of one suit."),
)
WON_ON_A_DISCARD = Highlight(Deed.OUT, msg("Mahjong!"), Size.SMALL)
SELF_DRAWN = Highlight(Deed.OUT, msg("Self-drawn!"))
WON_IN_ONE_SUIT = Highlight(Deed.JACKPOT, STRAIGHT_FLUSH.name, Size.GREAT)
WON_AS_DEALT = Highlight(Deed.JACKPOT, HEAVENLY_HAND.name, Size.GREAT)
HIGHLIGHTS = (WON_ON_A_DISCARD, SELF_DRAWN, WON_IN_ONE_SUIT, WON_AS_DEALT)


class Source(Enum):
    """Where the winning card came from."""

    DISCARD = auto()
    STOCK = auto()
    DEAL = auto()


def ranks_of(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(sorted([card.rank for card in cards]))


def wins(cards: Iterable[Card]) -> bool:
    return ranks_of(cards) in WINNING


@cache
def waits(ranks: tuple[int, ...]) -> tuple[int, ...]:
    """The ranks that would complete four cards."""
    return tuple(rank for rank in RANKS if tuple(sorted((*ranks, rank))) in WINNING)


def is_flush(cards: Iterable[Card]) -> bool:
    return len({card.suit for card in cards}) == 1


def value_of(cards: Sequence[Card], source: Source) -> int:
    """What each payer pays for a winning hand, before the dealer's extra."""
    if source is Source.DEAL:
        return HEAVENLY
    return (FLUSH if is_flush(cards) else PLAIN) * (2 if source is Source.STOCK else 1)


def in_reading_order(cards: Sequence[Card]) -> tuple[Card, ...]:
    """By rank, with an ace beside the low cards if there are more of them than high ones."""
    low = sum(card.rank <= 5 for card in cards) > sum(card.number >= TEN for card in cards)
    return tuple(sorted(cards, key=by_number if low else by_rank))


def hand_name(cards: Sequence[Card]) -> Message:
    if ranks_of(cards) in FULL_HOUSES:
        return cmsg("mahjong", "Full house")
    return cmsg("mahjong", "Straight flush") if is_flush(cards) else cmsg("mahjong", "Straight")


class PokerMahjong(DrawAndDiscard):
    notation = (*TURN_NOTATION, "win", "pass")
    most_turns = 200
    claimable = True

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.turn = self.dealer
        self.drawn = True
        self.winner: int | None = None
        self.discarders: dict[Card, int] = {}
        self.last_discard: Card | None = None

    def begin(self) -> None:
        self.shuffle(self.stock)
        self.deal(self.stock, self.from_eldest(self.hands), HAND_SIZE)
        self.draw(self.stock, self.hands[self.dealer])

    @property
    def source(self) -> Source:
        """How a win declared now would have come about."""
        if self.claiming or self.taken:
            return Source.DISCARD
        return Source.STOCK if self.turns else Source.DEAL

    def candidates(self, seat: int) -> Iterator[Move]:
        if self.drawn:
            yield WIN
        yield from super().candidates(seat)

    def possible_claims(self, seat: int) -> list[Move]:
        return [WIN] if wins((*self.hands[seat], self.discards.top)) else []

    def refusal_after_draw(self, seat: int, move: Move) -> Message | None:
        if move != WIN:
            return super().refusal_after_draw(seat, move)
        if not wins(self.hands[seat]):
            return msg("A win is five in a row, or three of a kind with a pair")
        return None

    def apply(self, seat: int, move: Move) -> None:
        if move == WIN and not self.claiming:
            self.go_out(seat)
        else:
            super().apply(seat, move)

    def discard(self, seat: int, card: Card) -> None:
        self.discarders[card], self.last_discard = seat, card
        super().discard(seat, card)

    def take_discard(self, seat: int) -> None:
        self.say(seat, msg("Chow!"))
        super().take_discard(seat)

    def why_play_stops(self) -> Message | None:
        if not self.stock:
            return msg("The stock is empty, so the hand is drawn")
        return super().why_play_stops()

    def grant_claim(self, seat: int, move: Move) -> None:
        self.draw(self.discards, self.hands[seat])
        self._settle(seat, Source.DISCARD)

    def go_out(self, seat: int) -> None:
        self._settle(seat, self.source)

    def payers(self, winner: int, source: Source) -> tuple[int, ...]:
        """A discard that completes a hand is paid for by its discarder, even if it was chowed."""
        if source is not Source.DISCARD:
            return self.others(winner)
        return (self.after(winner, -1) if winner == self.turn else self.turn,)

    def extra(self, winner: int, payer: int, source: Source) -> int:
        return DEALERS_EXTRA * (self.dealer in (winner, payer) and source is not Source.DEAL)

    def winnings(self, winner: int, cards: Sequence[Card], source: Source) -> int:
        value = value_of(cards, source)
        return sum(value + self.extra(winner, each, source) for each in self.payers(winner, source))

    def _settle(self, seat: int, source: Source) -> None:
        cards, payers = tuple(self.hands[seat]), self.payers(seat, source)
        self.winner = seat
        self.turn_up(self.hands[seat])
        self.say(seat, SELF_DRAWN.name if source is Source.STOCK else WON_ON_A_DISCARD.name)
        self.note(msg("{who} won with {cards}", who=Who(seat), cards=cards))
        if source is Source.DEAL:
            self.report(WON_AS_DEALT, seat)
            self.achieve(seat, HEAVENLY_HAND)
        elif is_flush(cards):
            self.report(WON_IN_ONE_SUIT, seat)
            self.achieve(seat, STRAIGHT_FLUSH)
        elif source is Source.STOCK:
            self.report(SELF_DRAWN, seat)
        else:
            self.report(WON_ON_A_DISCARD, seat, payers)
        self.beat(Hold.STUDY)
        for other in self.others(seat):
            self.turn_up(self.hands[other])
        self.beat(Hold.READ)
        lines = self._payments(seat, source, payers)
        self.result = itemised(self.players, _headline(seat, source, payers[0]), lines)

    def _payments(self, seat: int, source: Source, payers: Sequence[int]) -> Iterator[Line]:
        cards = tuple(self.hands[seat])
        value = value_of(cards, source)
        name = hand_name(cards)
        if source is Source.DISCARD:
            won, paid = name, msg("Discarded the winning card")
        else:
            name = HEAVENLY_HAND.name if source is Source.DEAL else _doubled(name, value)
            won = msg("{hand}, {value} from each", hand=name, value=value)
            paid = msg("Paid the winner")
        yield Line(seat, verbatim(in_reading_order(cards)))
        yield Line(seat, won, value * len(payers))
        yield from (Line(payer, paid, -value) for payer in payers)
        if with_extra := [payer for payer in payers if self.extra(seat, payer, source)]:
            extra = msg("The dealer's extra")
            yield Line(seat, extra, DEALERS_EXTRA * len(with_extra))
            yield from (Line(payer, extra, -DEALERS_EXTRA) for payer in with_extra)


def _doubled(name: Message, value: int) -> Message:
    return msg("{hand} {value} × 2 self-drawn", hand=name, value=value // 2)


def _headline(seat: int, source: Source, payer: int) -> Message:
    if source is Source.DISCARD:
        return msg("{who} won on a discard by {payer}", who=Who(seat), payer=Who(payer))
    if source is Source.STOCK:
        return msg("{who} drew the winning card", who=Who(seat))
    return msg("{who} won with the hand as dealt", who=Who(seat))
