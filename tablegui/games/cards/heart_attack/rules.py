"""Heart Attack: flip cards while counting, and slap the pile when card and count agree."""

from collections.abc import Sequence

from tablegui.core.messages import Message, Who, msg, nmsg, verbatim
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import PASS, Move, make
from tablegui.core.options import choice, hands_option
from tablegui.core.pieces import DECK, KING, Card
from tablegui.core.piles import Pile, seat_piles
from tablegui.core.results import Feat, Line, Result, itemised
from tablegui.core.round import Hold, Round, Start
from tablegui.core.state import EVERYONE, NOBODY, Answers
from tablegui.games.mechanics.shedding import WENT_OUT, fewest_cards, first_out
from tablegui.games.mechanics.slaps import LATE, TIME_TO_SLAP, TIMES, Reactions, Slap

FLIP = Move("flip")
MOST_FLIPS = 1000
# In milliseconds.
BEATS = {"normal": 1200, "relaxed": 2000, "fast": 700}
_LIGHTNING = 350
LIGHTNING_HAND = Feat(
    "heart-attack-lightning",
    msg("Lightning hand"),
    msg("Be first to slap a match in Heart Attack, within 0.35 seconds."),
)
_HEAP = 26
_RAN_LONG = msg("The hand ran too long, and is scored as it stands")
TOO_SLOW = Highlight(Deed.STUCK, msg("Too slow!"), Size.SMALL)
JUMPED = Highlight(Deed.BUST, msg("Oops!"), Size.SMALL)
TOOK_A_HEAP = Highlight(Deed.STUCK, msg("The whole heap!"))
SLAPPED_OUT = Highlight(Deed.ESCAPE, msg("Safely out!"), Size.SMALL)
BACK_IN = Highlight(Deed.STUCK, msg("Back in!"))
HIGHLIGHTS = (TOO_SLOW, JUMPED, TOOK_A_HEAP, WENT_OUT, SLAPPED_OUT, BACK_IN)

OPTIONS = (
    choice(
        "pace",
        msg("Pace of the flips"),
        msg("How long the other players wait before they flip."),
        {
            "normal": msg("Normal (1.2 s)"),
            "relaxed": msg("Relaxed (2 s)"),
            "fast": msg("Fast (0.7 s)"),
        },
    ),
    choice(
        "ending",
        msg("How a hand ends"),
        msg("Whether your last card is enough, or you must survive one more slap."),
        {
            "first_out": msg("At the first player's last card"),
            "last_slap": msg("Slap your way out, until one is left"),
        },
        added=True,
    ),
    hands_option(1),
)


class HeartAttack(Round):
    """After each flip, every seat answers at once: `slap` and its time, or `pass`.

    The seat that flips next may answer `flip`, which keeps its hand off and, if nobody else
    slaps, turns its card without more ado. A seat with no card to turn only calls the count, so the
    card that lies on top may come to match it.
    """

    notation = ("flip", "slap N", "pass")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.pace = BEATS[str(self.rules["pace"])]
        self.to_the_last = self.rules["ending"] == "last_slap"
        self.stock = self.new_pack("stock", DECK)
        self.hands: list[Pile[Card]] = seat_piles("hand", self.players, NOBODY)
        self.pile: Pile[Card] = Pile("pile", EVERYONE)
        self.answers = Answers()
        self.flipper = self.turn
        self.count = 0
        self.flips = 0
        # The slaps that were last settled, until the next flip.
        self.slaps: tuple[Slap, ...] = ()
        self.taker: int | None = None
        # The seats that have slapped their way out, and those of them that did so first.
        self.out: tuple[int, ...] = ()
        self.winners: tuple[int, ...] = ()

    def begin(self) -> None:
        self.shuffle(self.stock)
        self.deal(self.stock, self.from_eldest(self.hands))

    @property
    def matched(self) -> bool:
        return bool(self.pile) and self.pile.top.number == self.count

    @property
    def last_card(self) -> bool:
        """Whether the flipper wins unless it takes the pile."""
        return not (self.hands[self.flipper] or self.to_the_last)

    def still_in(self, first: int) -> tuple[int, ...]:
        return tuple([seat for seat in self.clockwise(first) if seat not in self.out])

    @property
    def window(self) -> int:
        """The milliseconds within which a slap counts."""
        if self.matched:
            return TIME_TO_SLAP
        return self.pace if self.last_card else LATE

    def slaps_in_time(self, move: Move) -> bool:
        return move.verb == "slap" and move.number <= self.window

    def to_act(self) -> tuple[int, ...]:
        return self.answers.waiting or (self.turn,)

    def candidates(self, seat: int) -> Sequence[Move]:
        return self.legal(seat)

    def legal(self, seat: int) -> Sequence[Move]:
        if not self.answers.asked:
            return [FLIP]
        return Reactions([PASS, FLIP] if self.may_flip(seat) else [PASS])

    def may_flip(self, seat: int) -> bool:
        return seat == self.turn and not self.last_card

    def canonical(self, move: Move) -> Move:
        return make("slap", min(move.number, LATE)) if move.numbers else move

    def refusal(self, seat: int, move: Move) -> Message | None:
        if move == FLIP:
            return None if self.may_flip(seat) else msg("It isn't your flip")
        if not self.answers.asked:
            return msg("There is no new card to slap: flip yours")
        if move != PASS and move.number not in TIMES:
            return msg("A slap can't come before the card")
        return None

    def apply(self, seat: int, move: Move) -> None:
        if not self.answers.asked:
            self._flip(seat)
            return
        self.answers.give(seat, move)
        if not self.answers.waiting:
            self._settle(self.answers.collect())

    def _flip(self, seat: int) -> None:
        self.slaps, self.taker = (), None
        self.count = self.count % KING + 1
        self.flips += 1
        self.flipper, self.turn = seat, self.still_in(seat)[1]
        flipped = self.draw(self.hands[seat], self.pile)
        self.say(seat, verbatim(self.count), sound="tick")
        who, card, count = Who(seat), self.pile.top, self.count
        if flipped:
            self.note(msg("{who} flipped {card} on {count}", who=who, card=card, count=count))
        else:
            self.note(msg("{who} had no card, and called {count}", who=who, count=count))
        self.answers.ask(self.still_in(seat))

    def _settle(self, answers: dict[int, Move]) -> None:
        # The sort is stable, so equal times stay in their order from the flipper.
        down = [
            Slap(seat, move.number) for seat, move in answers.items() if self.slaps_in_time(move)
        ]
        down.sort(key=lambda slap: slap.milliseconds or 0)
        if self.matched:
            late = answers.keys() - {slap.seat for slap in down}
            self.slaps = (*down, *(Slap(seat, None) for seat in answers if seat in late))
            self._call_first_hand(self.slaps[0])
            self._take_pile(self.slaps[-1].seat)
            if self.to_the_last:
                self._let_out()
        elif down:
            self.slaps = tuple(down)
            self._take_pile(down[0].seat)
        held = [len(hand) for hand in self.hands]
        if self.last_card:
            self.beat()
            self.report(WENT_OUT, self.flipper)
            self.result = first_out(self.flipper, held)
        elif len(self.out) == self.players - 1:
            self.beat(Hold.READ)
            self.result = self._last_left(held, msg("{who} got left behind", who=Who(self.turn)))
        elif self.flips >= MOST_FLIPS:
            self.result = self._last_left(held, _RAN_LONG) if self.out else fewest_cards(held)
        elif self.pile and answers[self.turn] == FLIP:
            self._flip(self.turn)

    def _let_out(self) -> None:
        """After a match, whoever is still without cards."""
        leaving = tuple(seat for seat in self.still_in(self.flipper) if not self.hands[seat])
        for seat in leaving:
            self.report(SLAPPED_OUT, seat)
            self.note(msg("{who} got out safely", who=Who(seat)))
        self.out += leaving
        self.winners = self.winners or leaving

    def _last_left(self, held: list[int], headline: Message) -> Result:
        """Only at the limit is more than one left, and then the most cards loses."""
        lines = [Line(seat, msg("Out first"), 1) for seat in self.winners]
        lines += [Line(seat, msg("Out in time")) for seat in self.out if seat not in self.winners]
        for seat in self.still_in(self.eldest):
            text = nmsg("{n} card still held", "{n} cards still held", held[seat])
            lines.append(Line(seat, text, -1) if held[seat] == max(held) else Line(seat, text))
        return itemised(self.players, headline, lines)

    def _call_first_hand(self, slap: Slap) -> None:
        if slap.milliseconds is None:
            return
        self.say(slap.seat, msg("Swat!"), sound="")
        self.note(msg("{who} slapped first, and swatted at the others", who=Who(slap.seat)))
        if slap.milliseconds <= _LIGHTNING:
            self.achieve(slap.seat, LIGHTNING_HAND)

    def _take_pile(self, seat: int) -> None:
        self.taker = self.turn = seat
        who, count = Who(seat), len(self.pile)
        if self.matched:
            line = nmsg(
                "{who} came last and took {n} card",
                "{who} came last and took {n} cards",
                count,
                who=who,
            )
        else:
            line = nmsg(
                "{who} slapped wrongly and took {n} card",
                "{who} slapped wrongly and took {n} cards",
                count,
                who=who,
            )
        self.note(line, sound="slap")
        self.by_hand()
        self.beat(Hold.READ)
        mishap = TOO_SLOW if self.matched else JUMPED
        if self.to_the_last and not self.hands[seat]:
            mishap = BACK_IN
        self.report(TOOK_A_HEAP if count >= _HEAP else mishap, seat)
        self.move_at(range(count), self.pile, self.hands[seat], under=True)
        self.count = 0
