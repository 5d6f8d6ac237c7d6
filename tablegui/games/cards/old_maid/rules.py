"""Old Maid: draw blind from a neighbour and throw out pairs, until one card is left."""

from collections.abc import Iterator
from itertools import groupby

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.moves import Move, make
from tablegui.core.options import Preset, Topic, choice, hands_option, standard
from tablegui.core.pieces import BIG_JOKER, DECK, Card
from tablegui.core.piles import Pile, private_piles
from tablegui.core.results import Feat, Line, itemised
from tablegui.core.round import Hold, Round, Start
from tablegui.core.state import EVERYONE

DEALT_OUT = Feat(
    "old-maid-dealt-out", msg("Nothing but pairs"), msg("Be dealt only pairs in Old Maid.")
)
OUT_FIRST = Highlight(Deed.OUT, msg("Out first"), Size.SMALL)
OUT_LAST = Highlight(Deed.ESCAPE, msg("That was close!"), Size.SMALL)
LEFT_WITH_IT = Highlight(Deed.STUCK, msg("The old maid!"), emblem=Emblem.TURTLE)
ALL_PAIRS = Highlight(Deed.JACKPOT, DEALT_OUT.name, Size.GREAT)
LEFT_WITH_THE_JOKER = Highlight(Deed.STUCK, cmsg("old maid", "The joker!"))
HIGHLIGHTS = (OUT_FIRST, OUT_LAST, LEFT_WITH_IT, ALL_PAIRS, LEFT_WITH_THE_JOKER)

OPTIONS = (
    hands_option(),
    choice(
        "odd_card",
        msg("The card with no pair"),
        msg("Whoever is left holding it loses."),
        {"hidden": msg("A hidden card's partner"), "joker": cmsg("old maid", "A joker")},
        topic=Topic.DEAL,
        added=True,
    ),
)
PRESETS = (
    standard(
        msg("One card is hidden, so nobody knows the old maid until the end"),
        cmsg("preset", "Hidden card"),
    ),
    Preset(
        "joker",
        cmsg("preset", "With a joker"),
        {"odd_card": "joker"},
        msg("A joker is added, so you know when you hold the losing card"),
        picture="?? BJ ??",
    ),
)


class OldMaid(Round):
    # N is a place in the fan, from 1.
    notation = ("draw N",)

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.with_joker = self.rules["odd_card"] == "joker"
        self.stock = self.new_pack("stock", (*DECK, BIG_JOKER) if self.with_joker else DECK)
        self.hands: list[Pile[Card]] = private_piles("hand", self.players)
        self.aside: Pile[Card] = Pile("aside")
        self.pairs: Pile[Card] = Pile("pairs", EVERYONE)
        self.last_pairs: list[tuple[Card, ...]] = [()] * self.players
        self.offerer: int | None = None
        self.winners: tuple[int, ...] = ()
        self.out: tuple[int, ...] = ()
        self.loser: int | None = None

    def begin(self) -> None:
        self.shuffle(self.stock)
        if not self.with_joker:
            self.move_at([0], self.stock, self.aside)
            self.by_hand()
        self.deal(self.stock, self.from_eldest(self.hands))
        self.beat(Hold.READ)
        seats = self.clockwise(self.eldest)
        for seat in seats:
            if count := len(self._throw_pairs(seat)) // 2:
                self.note(
                    nmsg(
                        "{who} threw out {n} pair",
                        "{who} threw out {n} pairs",
                        count,
                        who=Who(seat),
                    )
                )
                self.beat(Hold.GLANCE)
        self.winners = tuple(seat for seat in seats if not self.hands[seat])
        for seat in self.winners:
            self._check_out(seat)
            self.report(ALL_PAIRS, seat)
            self.achieve(seat, DEALT_OUT)
        self._offer(self.eldest)

    @property
    def fan(self) -> Pile[Card]:
        assert self.offerer is not None
        return self.hands[self.offerer]

    def candidates(self, seat: int) -> Iterator[Move]:
        return (make("draw", place) for place in range(1, len(self.fan) + 1))

    def refusal(self, seat: int, move: Move) -> Message | None:
        if 1 <= move.number <= len(self.fan):
            return None
        return msg("The places in the fan run from 1 to {count}", count=len(self.fan))

    def apply(self, seat: int, move: Move) -> None:
        offerer = self.offerer
        assert offerer is not None
        self.move_at([move.number - 1], self.fan, self.hands[seat])
        self.fan.ordered = False
        self.fan.sort()
        self.note(msg("{who} drew from {other}", who=Who(seat), other=Who(offerer)))
        self._check_out(offerer)
        self.beat(Hold.GLANCE)
        if pair := self._throw_pairs(seat):
            if self.hands[seat]:
                self.say(seat, msg("A pair!"))
            self.note(msg("{who} threw out {cards}", who=Who(seat), cards=pair))
            self._check_out(seat)
            self.beat(Hold.GLANCE)
        self._offer(seat)

    def _throw_pairs(self, seat: int) -> tuple[Card, ...]:
        paired: list[Card] = []
        for _, group in groupby(self.hands[seat], lambda card: card.rank):
            alike = list(group)
            paired += alike[: len(alike) // 2 * 2]
        self.move(paired, self.hands[seat], self.pairs)
        self.last_pairs[seat] = tuple(paired[-2:]) or self.last_pairs[seat]
        return tuple(paired)

    def _check_out(self, seat: int) -> None:
        if not self.hands[seat]:
            self.out += (seat,)
            if not self.winners:
                self.report(OUT_FIRST, seat)
            elif len(self.out) == self.players - 1 and seat not in self.winners:
                self.report(OUT_LAST, seat)
            self.winners = self.winners or (seat,)
            self.say(seat, msg("I'm out!"))
            self.note(msg("{who} ran out of cards", who=Who(seat)))

    def _offer(self, first: int) -> None:
        holders = [seat for seat in self.clockwise(first) if self.hands[seat]]
        if len(holders) == 1:
            self.offerer = None
            self._score(holders[0])
        else:
            self.offerer, self.turn = holders[:2]
            # A hand has places only while it is offered, or a thrown pair would show where it lay.
            self.fan.ordered = True
            self.shuffle(self.fan)

    def _score(self, loser: int) -> None:
        self.loser = loser
        self.turn_up(self.hands[loser])
        self.beat(Hold.READ)
        who = Who(loser)
        if self.with_joker:
            self.report(LEFT_WITH_THE_JOKER, loser)
            headline = msg("{who} got stuck with the joker", who=who)
            text = msg("Left with the joker")
        else:
            self.turn_up(self.aside)
            self.report(LEFT_WITH_IT, loser)
            headline = msg("{who} got stuck with the old maid", who=who)
            left, hidden = self.hands[loser].top, self.aside.top
            text = msg("Left with {card}; {hidden} was hidden", card=left, hidden=hidden)
        self.beat(Hold.STUDY)
        lines = [Line(seat, msg("Out first"), 1) for seat in self.winners]
        lines += [Line(seat, msg("Out in time")) for seat in self.out if seat not in self.winners]
        self.result = itemised(self.players, headline, [*lines, Line(loser, text, -1)])
