"""Just Make: thirteen cards each, and bids that can't come near thirteen."""

from tablegui.core.messages import Message, msg, verbatim
from tablegui.core.options import Topic, choice, count, hands_option
from tablegui.core.pieces import CLUBS, DIAMONDS, HEARTS, SPADES
from tablegui.core.round import Start
from tablegui.games.mechanics.exact_bids.round import ExactBids
from tablegui.games.mechanics.tricks.table import trumps_note

CARDS_EACH = 13
TRUMPS_BY_HAND = (SPADES, HEARTS, DIAMONDS, CLUBS)
BARRED_TOTALS = (12, 13, 14)
DOUBLED_FROM = 6

OPTIONS = (
    count("zero_score", msg("Worth of a bid of 0"), 7, range(1, 11), most=10, topic=Topic.SCORING),
    choice(
        "make_bonus",
        msg("Added to the worth of every bid"),
        msg("Whatever is added raises the cost of a miss as well."),
        {bonus: verbatim(bonus) for bonus in (0, 10)},
        topic=Topic.SCORING,
    ),
    hands_option(),
)


class JustMake(ExactBids):
    def __init__(self, start: Start) -> None:
        super().__init__(start, CARDS_EACH)
        self.trumps = TRUMPS_BY_HAND[start.number % len(TRUMPS_BY_HAND)]

    def begin(self) -> None:
        self.shuffle(self.stock)
        self.deal(self.stock, self.from_eldest(self.hands))
        self.note(trumps_note(self.trumps))

    def total_refusal(self, total: int) -> Message | None:
        if total in BARRED_TOTALS:
            return msg("That makes {total}: the bids must total under 12 or over 14", total=total)
        return None

    def make_score(self, bid: int) -> int:
        return (bid or self.rules.number("zero_score")) + self.rules.number("make_bonus")

    def points(self, bid: int, tricks: int) -> int:
        stake = self.make_score(bid) * (2 if bid >= DOUBLED_FROM else 1)
        return stake if tricks == bid else -stake * abs(tricks - bid)

    def working(self, bid: int, tricks: int) -> str:
        stake, miss = self.make_score(bid), abs(tricks - bid)
        working = f"−{stake} × {miss}" if miss else f"{stake}"
        return f"{working} × 2" if bid >= DOUBLED_FROM else working
