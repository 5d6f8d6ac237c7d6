"""Gong Zhu: dodge the pig and the hearts, and catch the goat."""

from collections.abc import Iterable, Sequence

from tablegui.core.messages import Message, Who, msg
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.options import Rules, choice, hands_option
from tablegui.core.pieces import DECK, HEARTS, RANKS, Card
from tablegui.core.results import Feat, Hands, Length, Line, Result, ToTarget, itemised
from tablegui.core.round import Start
from tablegui.games.cards.gong_zhu.position import (
    DOUBLER,
    GOAT,
    PIG,
    SCORING_CARDS,
    GongZhuPosition,
    items,
    score_of,
)
from tablegui.games.mechanics.even_deal import spare_cards
from tablegui.games.mechanics.penalties.position import pot_of
from tablegui.games.mechanics.penalties.round import PenaltyRound
from tablegui.games.mechanics.tricks.position import Layout

THOUSAND = 1000

ALL_HEARTS = Feat("all-hearts", msg("Tables turned"), msg("Take all thirteen hearts."))
EVERYTHING = Feat(
    "everything", msg("The full thousand"), msg("Take every heart, the pig, goat and doubler.")
)
TOOK_THE_PIG = Highlight(Deed.STUCK, msg("Got the pig!"), emblem=Emblem.PIG)
DOUBLE_PIG = Highlight(Deed.STUCK, msg("Double pig!"), emblem=Emblem.PIG)
TOOK_THE_GOAT = Highlight(Deed.HAUL, msg("Got the goat!"), Size.SMALL, Emblem.GOAT)
TURNED_THE_TABLES = Highlight(Deed.SWEEP, ALL_HEARTS.name, Size.GREAT, Emblem.PIG)
HIGHLIGHTS = (TOOK_THE_PIG, DOUBLE_PIG, TOOK_THE_GOAT, TURNED_THE_TABLES)

OPTIONS = (
    choice(
        "hearts",
        msg("What small hearts cost"),
        msg("Taiwan: their number, but 10 for the 4. Mainland: 2 to 4 nothing, 5 to 10 ten each."),
        {"taiwan": msg("Taiwan"), "mainland": msg("Mainland")},
    ),
    choice(
        "end",
        msg("The match ends"),
        msg("Either way, the highest total wins."),
        {"hands": msg("After the set number of hands"), "thousand": msg("At ±1000")},
    ),
    hands_option(),
)


def length(rules: Rules) -> Length:
    if rules["end"] == "thousand":
        return ToTarget(THOUSAND, either_sign=True)
    return Hands(rules.number("hands"))


class GongZhu(PenaltyRound[GongZhuPosition]):
    scoring_cards = SCORING_CARDS

    def __init__(self, start: Start) -> None:
        spare = spare_cards(2, start.players)
        super().__init__(start, (each for each in DECK if each not in spare))

    def begin(self) -> None:
        self.shuffle(self.stock)
        self.deal(self.stock, self.from_eldest(self.hands))

    def position_of(self, layout: Layout) -> GongZhuPosition:
        return GongZhuPosition(layout, self.pots(), str(self.rules["hearts"]))

    def gather(self, winner: int) -> None:
        already_turned = self.turned
        super().gather(winner)
        if self.turned:
            # The pig is now a gain and the goat a loss, so neither has its usual moment.
            if not already_turned:
                self.achieve(winner, ALL_HEARTS)
                self.report(TURNED_THE_TABLES, winner, self.others(winner))
            return
        pig_from, doubler_from = self.played_by(PIG), self.played_by(DOUBLER)
        if (pig_from or doubler_from) and {PIG, DOUBLER} <= set(self.taken[winner]):
            self.report(DOUBLE_PIG, winner, (pig_from or doubler_from) - {winner})
        elif pig_from:
            self.report(TOOK_THE_PIG, winner, pig_from - {winner})
        if goat_from := self.played_by(GOAT):
            self.report(TOOK_THE_GOAT, winner, goat_from - {winner})

    @property
    def turned(self) -> bool:
        return any(map(self.has_all_hearts, range(self.players)))

    def has_all_hearts(self, seat: int) -> bool:
        return sum(each.suit == HEARTS for each in self.taken[seat]) == len(RANKS)

    def items_of(self, seat: int) -> Sequence[tuple[Message, int]]:
        return items(pot_of(self.taken[seat]), str(self.rules["hearts"]), self.turned)

    def worth(self, cards: Iterable[Card]) -> int:
        """The score of a seat that has taken these scoring cards."""
        return score_of(pot_of(cards), str(self.rules["hearts"]), self.turned)

    def score(self) -> Result:
        seats = range(self.players)
        pig_holder = next(seat for seat in seats if PIG in self.taken[seat])
        headline = msg("{who} got the pig", who=Who(pig_holder))
        for seat in filter(self.has_all_hearts, seats):
            headline = msg("{who} took every heart and turned the tables", who=Who(seat))
            if len(self.taken[seat]) == len(self.scoring_cards):
                self.achieve(seat, EVERYTHING)
        lines = [Line(seat, *item) for seat in seats for item in self.items_of(seat)]
        return itemised(self.players, headline, lines)
