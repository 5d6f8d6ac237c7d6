"""German Bridge: hands of growing size, in which someone must miss their bid."""

from tablegui.core.messages import Message, msg
from tablegui.core.options import LARGEST_COUNT, Option, Rules, Topic, choice
from tablegui.core.pieces import DECK
from tablegui.core.round import Start
from tablegui.games.mechanics.exact_bids.round import ExactBids

MOST_CARDS = 13
EXACT_BONUS = 10


def most_cards(players: int) -> int:
    """One card must be left to turn for trumps."""
    return min(MOST_CARDS, (len(DECK) - 1) // players)


def hand_sizes(rules: Rules) -> list[int]:
    up = list(range(1, rules.number("max_cards") + 1))
    return up + up[-2::-1] if rules["shape"] == "up_down" else up


OPTIONS = (
    Option(
        "max_cards",
        msg("Cards in the largest hand"),
        most_cards(4),
        tuple(range(1, MOST_CARDS + 1)),
        limits=lambda players: range(1, most_cards(players) + 1),
        derive=lambda players, rules: most_cards(players),
        topic=Topic.DEAL,
    ),
    choice(
        "shape",
        msg("Order of the hands"),
        msg("The largest hand is played once."),
        {"up": msg("Up from one card"), "up_down": msg("Up, then down again")},
        topic=Topic.DEAL,
    ),
    Option(
        "hands",
        msg("Hands in a match"),
        most_cards(4),
        tuple(range(1, 2 * MOST_CARDS)),
        help=msg("Usually the whole series. Fewer stops it early; more starts it again."),
        limits=lambda players: range(1, LARGEST_COUNT + 1),
        derive=lambda players, rules: len(hand_sizes(rules)),
        topic=Topic.LENGTH,
        shortlist=(1, 4, 8, 12),
    ),
)


class GermanBridge(ExactBids):
    def __init__(self, start: Start) -> None:
        sizes = hand_sizes(start.rules)
        super().__init__(start, sizes[start.number % len(sizes)])

    def begin(self) -> None:
        self.shuffle(self.stock)
        self.deal(self.stock, self.from_eldest(self.hands), self.size)
        self.draw(self.stock, self.turned)
        self.trumps = self.turned.top.suit
        self.note(
            msg("{card} was turned, so {suit} is trumps", card=self.turned.top, suit=self.trumps)
        )

    def total_refusal(self, total: int) -> Message | None:
        if total == self.size:
            return msg("The bids may not add up to {total}: someone has to miss", total=total)
        return None

    def points(self, bid: int, tricks: int) -> int:
        return EXACT_BONUS + bid**2 if tricks == bid else -((tricks - bid) ** 2)

    def working(self, bid: int, tricks: int) -> str:
        miss = abs(tricks - bid)
        if miss:
            return f"−{miss} × {miss}"
        return f"{EXACT_BONUS} + {bid} × {bid}" if bid else f"{EXACT_BONUS}"
