"""Gin Rummy: meld your hand in secret, and knock once little is left over."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablegui.core.messages import Message, Who, cmsg, msg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import PASS, Move, make
from tablegui.core.options import Topic, target_option, yes_no
from tablegui.core.pieces import Card
from tablegui.core.piles import Pile
from tablegui.core.results import Feat, Line, itemised
from tablegui.core.round import Hold, Start
from tablegui.games.mechanics.melding.bits import BIT
from tablegui.games.mechanics.melding.laying import LAYING_NOTATION, Laying
from tablegui.games.mechanics.melding.meld_table import (
    Arrangement,
    Group,
    MeldTable,
    in_order,
    table_after,
)
from tablegui.games.mechanics.melding.turns import TAKE

HAND_SIZE = 10
KNOCK_LIMIT = 10
BONUS = 25
# So many cards of the stock are never drawn.
DEAD_STOCK = 2

OPTIONS = (
    target_option(100),
    yes_no(
        "open_melds",
        msg("Meld during play"),
        msg("If on, melds may be laid down and added to as in Rummy, and an empty hand is gin."),
    ),
    yes_no(
        "offer_upcard",
        msg("Offer the first upcard"),
        msg("If on, the non-dealer and then the dealer may take it before anyone draws."),
        topic=Topic.DEAL,
    ),
)

GIN = Feat("gin", cmsg("feat", "Gin"), msg("Knock with every card melded."))
UNDERCUT = Feat(
    "undercut", cmsg("feat", "Undercut"), msg("Answer a knock with as few points, or fewer.")
)
KNOCKED = Highlight(Deed.DARE, msg("Knock!"), Size.SMALL)
MADE_GIN = Highlight(Deed.OUT, msg("Gin!"))
UNDERCUT_IT = Highlight(Deed.STRIKE, UNDERCUT.name)
HIGHLIGHTS = (KNOCKED, MADE_GIN, UNDERCUT_IT)


class Knock(NamedTuple):
    way: Arrangement
    # The melds on which the defender may lay off.
    open_melds: list[int]
    points: int
    defenders_points: int

    @property
    def score(self) -> int:
        """What the knocker scores or, if negative, the defender does."""
        difference = self.defenders_points - self.points
        if not self.points:
            return difference + BONUS
        return difference if difference > 0 else difference - BONUS


def best_knock(
    meld_table: MeldTable, knocker: int, defender: int, table: Sequence[int] = ()
) -> Knock:
    """Of the knocker's best arrangements, the one that leaves the defender most."""
    knocks = []
    for way in meld_table.arrangements(knocker, table):
        melds = table_after(table, way.groups) if way.loose else []
        knocks.append(
            Knock(way, melds, meld_table.points(way.loose), meld_table.unmelded(defender, melds))
        )
    return max(knocks, key=lambda knock: knock.defenders_points)


class GinRummy(Laying):
    notation = (*LAYING_NOTATION, "knock CARD", "pass")
    most_turns = 200

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.face_down: Pile[Card] = Pile("knock")
        self.upcard_refusals = 0
        self.knocker: int | None = None

    @property
    def open_melds(self) -> bool:
        return self.rules.flag("open_melds")

    @property
    def offering(self) -> bool:
        """Whether the first upcard is on offer."""
        opening = not self.turns and not self.drawn and self.upcard_refusals < self.players
        return opening and self.rules.flag("offer_upcard")

    @property
    def last_turn(self) -> bool:
        """Whether the hand is void unless this turn ends in a knock."""
        return len(self.stock) <= DEAD_STOCK

    def begin(self) -> None:
        self.deal_hands(HAND_SIZE)

    def unmelded_without(self, seat: int, card: Card) -> int:
        return self.meld_table.unmelded(self.held(seat) ^ BIT[card], self.melds)

    def candidates(self, seat: int) -> Iterator[Move]:
        yield from super().candidates(seat)
        if self.offering:
            yield PASS
        elif self.drawn:
            yield from (make("knock", card) for card in self.hands[seat])

    def refusal(self, seat: int, move: Move) -> Message | None:
        if self.offering:
            return None if move in (TAKE, PASS) else msg("Take the upcard, or pass")
        if move == TAKE and self.upcard_refusals and not self.turns and not self.drawn:
            return msg("You both passed the upcard, so draw from the stock")
        return super().refusal(seat, move)

    def refusal_after_draw(self, seat: int, move: Move) -> Message | None:
        if move.verb != "knock":
            return super().refusal_after_draw(seat, move)
        if (points := self.unmelded_without(seat, move.card)) > KNOCK_LIMIT:
            return msg("That leaves {points} unmelded; a knock needs 10 or less", points=points)
        return None

    def apply(self, seat: int, move: Move) -> None:
        if move == PASS:
            self.upcard_refusals += 1
            self.declined[seat] += (self.discards.top,)
            self.note(msg("{who} passed the upcard", who=Who(seat)))
            self.say(seat, cmsg("upcard", "Pass"))
            self.turn = self.after(seat)
        elif move.verb == "knock":
            self.move(move.cards, self.hands[seat], self.face_down)
            self.go_out(seat)
        else:
            super().apply(seat, move)

    def why_play_stops(self) -> Message | None:
        if self.last_turn:
            return msg("Only two cards are left in the stock, so the hand is void")
        return super().why_play_stops()

    def go_out(self, seat: int) -> None:
        other = self.after(seat)
        knock = best_knock(self.meld_table, self.held(seat), self.held(other), self.melds)
        defence = self.meld_table.arrange(self.held(other), knock.open_melds)
        self.note(msg("{who} knocked", who=Who(seat)))
        self.say(seat, KNOCKED.name if knock.points else MADE_GIN.name)
        if knock.points:
            self.report(KNOCKED, seat)
        self.beat(Hold.GLANCE)
        self.knocker = seat
        for group in knock.way.groups:
            self.lay(seat, group)
        self.turn_up(self.hands[seat])
        if not knock.points:
            self.report(MADE_GIN, seat)
            self.achieve(seat, GIN)
        self.beat(Hold.READ)
        self.turn_up(self.hands[other])
        self.beat(Hold.READ)
        self._lay_off(other, defence)
        self._score(seat, knock, defence)

    def _lay_off(self, seat: int, way: Arrangement) -> None:
        """One card at a time, so that each is seen to make room for the next."""
        for cards, onto in way.groups:
            while onto is not None and cards:
                card = BIT[in_order(cards & self.meld_table.openings(self.melds[onto]))[0]]
                self.lay(seat, Group(card, onto))
                self.beat(Hold.READ)
                cards ^= card

    def _score(self, seat: int, knock: Knock, defence: Arrangement) -> None:
        other = self.after(seat)
        winner = seat if knock.score > 0 else other
        less, more = sorted((knock.points, knock.defenders_points))
        lines = [
            self._leftovers(seat, knock.way),
            self._leftovers(other, defence),
            Line(winner, msg("The difference, {more} − {less}", more=more, less=less), more - less),
        ]
        if not knock.points:
            headline = msg("{who} made gin", who=Who(seat))
            lines.append(Line(seat, msg("Bonus for gin"), BONUS))
        elif winner == other:
            self.say(other, UNDERCUT_IT.name)
            self.report(UNDERCUT_IT, other, [seat])
            self.achieve(other, UNDERCUT)
            headline = msg("{who} undercut the knock", who=Who(other))
            lines.append(Line(other, msg("Bonus for the undercut"), BONUS))
        else:
            headline = msg("{who} knocked and won", who=Who(seat))
        self.beat(Hold.STUDY)
        self.result = itemised(self.players, headline, lines)

    def _leftovers(self, seat: int, way: Arrangement) -> Line:
        return self.left_with(seat, way.loose) if way.loose else Line(seat, msg("Nothing unmelded"))
