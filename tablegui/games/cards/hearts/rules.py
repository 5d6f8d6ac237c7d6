"""Hearts: avoid every heart and the queen of spades, or take them all."""

from collections.abc import Iterable
from itertools import combinations

from tablegui.core.messages import Message, Who, msg
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.moves import Move, make_set
from tablegui.core.pieces import DECK, HEARTS, Card
from tablegui.core.piles import Pile, private_piles
from tablegui.core.results import Feat, Line, Result, itemised
from tablegui.core.round import Hold, Start
from tablegui.core.state import only
from tablegui.games.cards.hearts.position import (
    ALL_POINTS,
    OPENING_CARD,
    HeartsPosition,
    items,
    points_in,
)
from tablegui.games.mechanics.penalties.position import BLACK_QUEEN, PRIZE, pot_of
from tablegui.games.mechanics.penalties.round import PenaltyRound
from tablegui.games.mechanics.tricks.position import Layout

PENALTY_CARDS = frozenset(card for card in DECK if card.suit == HEARTS or card == BLACK_QUEEN)
_WITH_THE_PRIZE = PENALTY_CARDS | {PRIZE}
# With so many points, and nobody else on any, the whole table fears a moon.
NEAR_THE_MOON = 18
CARDS_PASSED = 3
# How many seats on the cards go, hand by hand.
PASS_STEPS = {"rotate": (1, 3, 2, 0), "left": (1,), "none": (0,)}

MOON = Feat("moon", msg("Shot the moon"), msg("Take all thirteen hearts and the queen of spades."))
TOOK_THE_QUEEN = Highlight(Deed.STUCK, msg("Queen of spades"), emblem=Emblem.QUEEN)
MOON_STOPPED = Highlight(Deed.STRIKE, msg("No moon for you!"))
SHOT_THE_MOON = Highlight(Deed.SWEEP, MOON.name, Size.GREAT, Emblem.MOON)
TOOK_THE_JACK = Highlight(Deed.HAUL, msg("Jack of diamonds"), Size.SMALL)
HIGHLIGHTS = (TOOK_THE_QUEEN, MOON_STOPPED, SHOT_THE_MOON, TOOK_THE_JACK)


def points(cards: Iterable[Card]) -> int:
    """Of the hearts and the queen among them."""
    return points_in(pot_of(PENALTY_CARDS.intersection(cards)))


class Hearts(PenaltyRound[HeartsPosition]):
    notation = ("play CARD", "give CARD+")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.omnibus = self.rules.flag("omnibus")
        cycle = PASS_STEPS[str(self.rules["passing"])]
        self.pass_steps = cycle[start.number % len(cycle)]
        self.passing = self.pass_steps != 0
        self.passed: list[Pile[Card]] = private_piles("passed", self.players)
        self.broken = False

    def begin(self) -> None:
        self.shuffle(self.stock)
        self.deal(self.stock, self.from_eldest(self.hands))
        if self.skips_pass:
            self.note(msg("No cards are passed this hand"))
        if not self.passing:
            self.lead_with(OPENING_CARD)

    @property
    def scoring_cards(self) -> frozenset[Card]:
        return _WITH_THE_PRIZE if self.omnibus else PENALTY_CARDS

    @property
    def skips_pass(self) -> bool:
        """In a match whose other hands have one."""
        return not self.pass_steps and self.rules["passing"] != "none"

    @property
    def in_play(self) -> bool:
        return not self.passing

    def position_of(self, layout: Layout) -> HeartsPosition:
        shut = self.rules.flag("break_hearts") and not self.broken
        adds = self.rules["moon"] == "others"
        return HeartsPosition(
            layout,
            self.pots(),
            first=not self.history,
            shut=shut,
            moon_adds=adds,
            omnibus=self.omnibus,
        )

    def worth(self, cards: Iterable[Card]) -> int:
        return -points_in(pot_of(cards))

    def to_act(self) -> tuple[int, ...]:
        if self.passing:
            return tuple(seat for seat, pile in enumerate(self.passed) if not pile)
        return (self.turn,)

    def candidates(self, seat: int) -> Iterable[Move]:
        if self.passing:
            return [make_set("give", each) for each in combinations(self.hands[seat], CARDS_PASSED)]
        return super().candidates(seat)

    def refusal(self, seat: int, move: Move) -> Message | None:
        if not self.passing:
            if move.verb == "give" and not self.pass_steps:
                return msg("No cards are passed this hand")
            if move.verb == "give":
                return msg("The time for passing cards is over")
            return super().refusal(seat, move)
        if move.verb != "give" or len(move.args) != CARDS_PASSED:
            return msg("Choose exactly three cards to pass")
        return self.hands[seat].lacks(move.cards)

    def why_not(self, seat: int, card: Card) -> Message:
        if self.holding(seat, self.led):
            return self.must_follow()
        if self.history:
            return msg("Hearts can't be led until one has been played")
        if self.plays:
            return msg("No hearts and no queen of spades on the first trick")
        return msg("The first lead must be {card}", card=OPENING_CARD)

    def apply(self, seat: int, move: Move) -> None:
        if self.passing:
            self._give(seat, move.cards)
            return
        if move.card.suit == HEARTS and not self.broken:
            self.broken = True
            if self.rules.flag("break_hearts"):
                self.say(seat, msg("Hearts are broken"))
        self.play_card(seat, move.card)

    def gather(self, winner: int) -> None:
        before = [points(pile) for pile in self.taken]
        gained = points(self.trick)
        super().gather(winner)
        if self.omnibus and (losers := self.played_by(PRIZE)):
            self.report(TOOK_THE_JACK, winner, losers - {winner})
        if not gained:
            return
        most = max(before)
        if before[winner] + gained == ALL_POINTS:
            self.achieve(winner, MOON)
            self.report(SHOT_THE_MOON, winner, self.others(winner))
        elif givers := self.played_by(BLACK_QUEEN):
            self.report(TOOK_THE_QUEEN, winner, givers - {winner})
        elif most == sum(before) >= NEAR_THE_MOON and not before[winner]:
            self.report(MOON_STOPPED, winner, [before.index(most)])

    def _give(self, seat: int, cards: tuple[Card, ...]) -> None:
        self.move(cards, self.hands[seat], self.passed[seat])
        receiver = Who(self.after(seat, self.pass_steps))
        self.note(msg("{who} passed three cards to {other}", who=Who(seat), other=receiver))
        if self.to_act():
            return
        self.beat(Hold.GLANCE)
        for giver, pile in enumerate(self.passed):
            taker = self.after(giver, self.pass_steps)
            self.note(msg("You were passed {cards}", cards=tuple(pile)), only(taker))
            self.move_all(pile, self.hands[taker])
        self.passing = False
        self.beat(Hold.READ)
        self.lead_with(OPENING_CARD)

    def score(self) -> Result:
        end = self.position()
        holder = Who(next(seat for seat, pile in enumerate(self.taken) if BLACK_QUEEN in pile))
        headline = msg("{who} took the queen of spades", who=holder)
        if end.collector >= 0:
            headline = msg("{who} shot the moon", who=holder)
        lines = [
            Line(seat, *item)
            for seat, pot in enumerate(end.taken)
            for item in items(pot, end.collector, end.moon_adds)
        ]
        return itemised(self.players, headline, lines)
