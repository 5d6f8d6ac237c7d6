"""Just Make (個人橋牌): thirteen cards each, and bids that can't come near thirteen."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import Message, msg, verbatim
from tablegui.core.options import Topic, choice, count, hands_option
from tablegui.core.pieces import CLUBS, DIAMONDS, HEARTS, SPADES
from tablegui.core.round import Start
from tablegui.games.mechanics.exact_bids.hints import facts, move_name
from tablegui.games.mechanics.exact_bids.round import BOLD_BID, HIGHLIGHTS, ExactBids
from tablegui.games.mechanics.exact_bids.strategy import STRATEGY
from tablegui.games.mechanics.exact_bids.table import table
from tablegui.games.mechanics.stacked_deals import stacked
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


LESSON = Lesson(
    intro=msg("Say how many tricks you will win, then win exactly that many: no more, no fewer."),
    deck=stacked(
        "AS KS 3S AH 2H 4H 5H 3D 5D 6D 7D 2D 4C",
        "QS 8S 4S KH 9H 6H KD 9D 4D AC 9C 5C 2C",
        "JS 9S 5S QH TH 7H AD TD KC TC 7C 6C 3C",
        "TS 7S 6S 2S JH 8H 3H QD JD 8D QC JC 8C",
    ),
    steps=(
        Step(0, "bid 4", msg("♠ is trumps. Count ♠A, ♠K, ♥A and one club to trump: bid 4.")),
        Step(1, "bid 3"),
        Step(2, "bid 2"),
        Step(3, "bid 2"),
        Step(0, "play AH", msg("Cash a plain ace early, while everyone still has to follow suit.")),
        Step(1, "play 6H"),
        Step(2, "play 7H"),
        Step(3, "play 3H"),
        Step(0, "play 4C", msg("Now lead your only club, so that you can trump the next one.")),
        Step(1, "play AC"),
        Step(2, "play 3C"),
        Step(3, "play 8C"),
        Step(1, "play 2C"),
        Step(2, "play KC"),
        Step(3, "play JC"),
        Step(0, "play 3S", msg("You have no clubs left. Even the smallest trump beats that king.")),
    ),
    outro=msg("Two tricks won, and ♠A and ♠K will make four. Lose all the others on purpose."),
)

DEFINITION = Definition(
    round=JustMake,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    feats=(BOLD_BID,),
    highlights=HIGHLIGHTS,
)
