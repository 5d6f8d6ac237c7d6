"""Fishing (釣魚): capture cards of the same rank, for a point a pair."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Say, Step, moves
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
from tablegui.games.mechanics.stacked_deals import stacked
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
    intro=msg(
        "Catch cards from the table with cards of the same number or letter. Every pair "
        "that you catch is a point, and the best total after the last hand wins the "
        "match."
    ),
    deck=stacked(
        "7S 4H 4S KD 2C JD",
        "KC 6D TC 3S KS 2S",
        "8C 7C 9S 6H 4D JS",
        "2H 3D 5C 2D JC 8D",
        then="7H 9C QS 3C QD TS 6C 8H 5S 7D AS 8S TD KH 9D 5D 5H 3H 4C AD 9H QH TH 6S JH QC AC AH",
    ),
    steps=(
        Step(
            0,
            "play 7S takes 7H",
            msg(
                "On your turn, play one card. Play your 7 to catch the 7 on the table. Colours "
                "don't matter."
            ),
            about=("table",),
        ),
        Say(
            msg(
                "After each play, the top card of the face-down stock is turned, and it can catch "
                "too. Yours was a queen, which caught the queen. That makes two pairs, and ends "
                "your turn."
            ),
            about=("stock", "won:0"),
        ),
        *moves("1 play 3S takes 3C, 2 play 9S takes 9C, 3 play 3D"),
        Step(
            0,
            "play 4?",
            msg(
                "You can catch nothing, so your card will stay on the table. Leave either 4 as "
                "bait: you hold the other to catch it with."
            ),
            about=("table",),
        ),
        *moves("1 play TC takes TS, 2 play 8C takes 8H, 3 play 5C takes 5S"),
        Step(
            0,
            "play 4? takes 4?",
            msg(
                "Nobody took your bait. Catch it with your other 4, and we will hurry on to the "
                "end."
            ),
            about=("table",),
        ),
        *moves(
            "1 play 6D takes 6C, 2 play 7C takes 7D, 3 play 8D takes 8S, "
            "0 play KD takes KH, 1 play KC, 2 play 4D, 3 play 2D, "
            "0 play 2C takes 2D, 1 play KS takes KC, 2 play 6H, 3 play 2H, "
            "0 play JD, 1 play 2S takes 2H, 2 play JS, 3 play JC takes JS",
            quick=True,
        ),
    ),
    outro=msg(
        "The hand ends when all 26 pairs are caught. You caught 8, at 1 point each, and "
        "the others 7, 6 and 5."
    ),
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
