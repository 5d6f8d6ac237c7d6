"""Fishing (釣魚): capture cards of the same rank, for a point a pair."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import Message, msg, nmsg
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.options import hands_option
from tablegui.core.pieces import DECK, Card
from tablegui.core.results import Feat, Line, Result
from tablegui.core.table import Draft, Plate, Table
from tablegui.core.view import View
from tablegui.core.zones import DEALER
from tablegui.games.mechanics.capturing.hints import facts, move_name
from tablegui.games.mechanics.capturing.pairing import Catch, Pairing
from tablegui.games.mechanics.capturing.position import TRIPLE, Prize, Terms
from tablegui.games.mechanics.capturing.strategy import pairing_strategy
from tablegui.games.mechanics.capturing.table import pairing_table, winnings
from tablegui.games.mechanics.winners import highest_wins

PAIRS = 26
_TERMS = Terms(DECK, lambda card, other: card.rank == other.rank, lambda card: 0.5, Prize())

FULL_NET = Feat("full-net", msg("A full net"), msg("Take three cards with the fourth in Fishing."))
TOOK_THE_BAIT = Highlight(Deed.JACKPOT, msg("Straight on the hook!"), Size.SMALL, Emblem.FISH)
EMPTIED_THE_POND = Highlight(Deed.HAUL, msg("Fished it dry!"), emblem=Emblem.FISH)
NETTED_THREE = Highlight(Deed.HAUL, FULL_NET.name, Size.GREAT, Emblem.FISH)
TWO_AT_ONE_CAST = Highlight(Deed.HAUL, msg("Two at one cast!"), Size.SMALL, Emblem.FISH)
HIGHLIGHTS = (TWO_AT_ONE_CAST, TOOK_THE_BAIT, EMPTIED_THE_POND, NETTED_THREE)


class Fishing(Pairing):
    @property
    def terms(self) -> Terms:
        return _TERMS

    def celebrate(self, seat: int, card: Card, taken: Catch) -> None:
        if len(taken) == TRIPLE:
            self.achieve(seat, FULL_NET)
            self.report(NETTED_THREE, seat)
        elif not self.hands[seat]:
            # The last cards are bound to find their mates.
            return
        elif not self.table:
            self.report(EMPTIED_THE_POND, seat)
        elif self.took_own_bait(taken):
            self.report(TOOK_THE_BAIT, seat)
        elif self.by_the_flip(card) and self.history[-1].taken:
            self.report(TWO_AT_ONE_CAST, seat)

    def settle(self) -> Result:
        pairs = [self.points(pile) for pile in self.won]
        lines = [Line(seat, _pairs(count), count) for seat, count in enumerate(pairs)]
        return highest_wins(self.players, lines, lambda who: msg("{who} caught the most", who=who))


def _pairs(count: int) -> Message:
    return nmsg("{n} pair", "{n} pairs", count)


def table(view: View[Fishing], draft: Draft) -> Table:
    round = view.round
    plates = {
        seat: Plate(_pairs(round.points(pile)), DEALER if seat == round.dealer else None)
        for seat, pile in enumerate(round.won)
    }
    # One card stands for each pair.
    caught = [
        winnings(view, seat, pile.pieces[1::2], span=PAIRS // round.players + 1)
        for seat, pile in enumerate(round.won)
    ]
    return pairing_table(view, draft, plates, caught)


LESSON = Lesson(
    intro=msg("Catch a table card with one of the same rank. Every pair is a point."),
    players=3,
    deck="7S 8C QH 9D 3D 3S 4H 5S 5D 4S TH TC KD QC AD 2C AS JH 6D 6C KC JC 2H 8H "
    "7H 9C QS 3C 6H TD 2S KH 5C 8D AH",
    steps=(
        Step(0, "play 7S takes 7H", msg("Play your 7 to catch the 7. Colours don't matter.")),
        Step(1, "play 3D takes 3C"),
        Step(2, "play QH takes QS"),
        Step(
            0,
            "play 9D takes 9C",
            msg("After each play a stock card is turned, and may catch too. Now take the 9."),
        ),
        Step(1, "play TH takes TD"),
        Step(2, "play KC takes KH"),
        Step(
            0,
            "play 4H",
            msg("A card with no match stays. Leave a 4 as bait: you hold another to catch it."),
        ),
    ),
    outro=msg("Catch first what others could take, and bait with ranks that you hold twice."),
)

DEFINITION = Definition(
    round=Fishing,
    table=table,
    strategy=pairing_strategy("fishing"),
    options=(hands_option(),),
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    feats=(FULL_NET,),
    highlights=HIGHLIGHTS,
)
