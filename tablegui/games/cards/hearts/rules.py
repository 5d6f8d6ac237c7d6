"""Hearts: avoid every heart and the queen of spades, or take them all."""

from collections.abc import Iterable
from itertools import combinations

from tablegui.core.messages import Message, Who, msg
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.moves import Move, make_set
from tablegui.core.options import Preset, Rules, choice, standard, target_option, yes_no
from tablegui.core.pieces import DECK, HEARTS, Card
from tablegui.core.piles import Pile, private_piles
from tablegui.core.results import Feat, Line, Result, ToTarget, itemised
from tablegui.core.round import Hold, Start
from tablegui.core.state import only
from tablegui.games.cards.hearts.position import (
    ALL_POINTS,
    OPENING_CARD,
    HeartsPosition,
    items,
    points_in,
)
from tablegui.games.mechanics.penalties.position import BLACK_QUEEN, pot_of
from tablegui.games.mechanics.penalties.round import PenaltyRound
from tablegui.games.mechanics.tricks.position import Layout

SCORING_CARDS = frozenset(card for card in DECK if card.suit == HEARTS or card == BLACK_QUEEN)
# With so many points, and nobody else on any, the whole table fears a moon.
NEAR_THE_MOON = 18
CARDS_PASSED = 3
# How many seats on the cards go, hand by hand: left, right, across, none.
PASS_STEPS = (1, 3, 2, 0)

MOON = Feat("moon", msg("Shot the moon"), msg("Take all thirteen hearts and the queen of spades."))
TOOK_THE_QUEEN = Highlight(Deed.STUCK, msg("Queen of spades"), emblem=Emblem.QUEEN)
MOON_STOPPED = Highlight(Deed.STRIKE, msg("No moon for you!"))
SHOT_THE_MOON = Highlight(Deed.SWEEP, MOON.name, Size.GREAT, Emblem.MOON)
HIGHLIGHTS = (TOOK_THE_QUEEN, MOON_STOPPED, SHOT_THE_MOON)

OPTIONS = (
    yes_no(
        "break_hearts",
        msg("Hearts must be broken"),
        msg("No heart may be led until one has been played, unless you hold nothing else."),
    ),
    choice(
        "moon",
        msg("Shooting the moon"),
        msg("What happens when one player takes all 26 points."),
        {"self": msg("26 off the shooter"), "others": msg("26 on everyone else")},
    ),
    target_option(100),
    yes_no(
        "reach_ends",
        msg("Reaching the target ends the match"),
        msg("Otherwise someone has to go past it."),
    ),
)
PRESETS = (
    standard(msg("Hearts may be led at any time, and the moon takes 26 off your own score")),
    Preset(
        "classic",
        msg("Classic"),
        {"break_hearts": True, "moon": "others", "reach_ends": True},
        msg("As on Windows: hearts must be broken, and the moon gives the others 26"),
    ),
)


def length(rules: Rules) -> ToTarget:
    return ToTarget(rules.number("target") + (0 if rules.flag("reach_ends") else 1))


def points(cards: Iterable[Card]) -> int:
    return points_in(pot_of(SCORING_CARDS.intersection(cards)))


class Hearts(PenaltyRound[HeartsPosition]):
    notation = ("play CARD", "give CARD+")
    scoring_cards = SCORING_CARDS

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.pass_steps = PASS_STEPS[start.number % len(PASS_STEPS)]
        self.passing = self.pass_steps != 0
        self.passed: list[Pile[Card]] = private_piles("passed", self.players)
        self.broken = False

    def begin(self) -> None:
        self.shuffle(self.stock)
        self.deal(self.stock, self.from_eldest(self.hands))
        if not self.passing:
            self.note(msg("No cards are passed this hand"))
            self._find_leader()

    @property
    def in_play(self) -> bool:
        return not self.passing

    def position_of(self, layout: Layout) -> HeartsPosition:
        shut = self.rules.flag("break_hearts") and not self.broken
        adds = self.rules["moon"] == "others"
        return HeartsPosition(
            layout, self.pots(), first=not self.history, shut=shut, moon_adds=adds
        )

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
        self._find_leader()

    def _find_leader(self) -> None:
        self.turn = next(seat for seat, hand in enumerate(self.hands) if OPENING_CARD in hand)
        hand = self.hands[self.turn]
        # Being on lead tells everyone where that card is.
        self.show(hand, [hand.pieces.index(OPENING_CARD)])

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
