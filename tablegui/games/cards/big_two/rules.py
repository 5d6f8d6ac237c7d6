"""Big Two: its options, its deal and its refusals. The climbing family does the rest."""

from typing import ClassVar

from tablegui.core.messages import Message, Who, cmsg, msg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.options import Option, choice, hands_option, yes_no
from tablegui.core.pieces import card
from tablegui.core.results import Feat
from tablegui.games.cards.big_two.plays import ladder_for
from tablegui.games.mechanics.climbing.cardset import (
    TWOS,
    CardSet,
    in_one_suit,
    of_rank,
    places_held,
)
from tablegui.games.mechanics.climbing.plays import KIND_NAMES, Kind, Ladder
from tablegui.games.mechanics.climbing.round import FAMILY_HIGHLIGHTS, Climbing

OPTIONS = (
    yes_no(
        "pass_locks",
        msg("A pass lasts until the next lead"),
        msg("Otherwise you may play again when your turn comes round."),
        default=True,
    ),
    yes_no("triples", msg("Triples may be played"), msg("Three of a rank, on their own.")),
    choice(
        "five_cards",
        msg("Five-card plays"),
        msg("In poker order flushes are allowed, and straight < flush < full house."),
        {"same_kind": msg("Same kind only"), "poker_order": msg("Poker order")},
    ),
    Option(
        "spare_card",
        msg("The 52nd card"),
        "as_dealt",
        ("as_dealt", "three_of_clubs"),
        {"as_dealt": msg("As dealt"), "three_of_clubs": msg("To the holder of 3♣")},
        msg("With three players, one card is left over."),
        players=(3,),
    ),
    hands_option(),
)

FOUR = Feat("big-two-four", KIND_NAMES[Kind.FOUR_WITH_CARD], msg("Play four of a kind in Big Two"))
STRAIGHT_FLUSH = Feat(
    "big-two-straight-flush",
    KIND_NAMES[Kind.STRAIGHT_FLUSH],
    msg("Play a straight flush in Big Two"),
)
SHUTOUT = Feat(
    "big-two-shutout",
    cmsg("climbing", "Shutout"),
    msg("Go out in Big Two before anyone else has played"),
)
FEATS = (FOUR, STRAIGHT_FLUSH, SHUTOUT)
_KIND_HIGHLIGHTS = {
    Kind.FOUR_WITH_CARD: Highlight(Deed.BOMB, FOUR.name),
    Kind.STRAIGHT_FLUSH: Highlight(Deed.BOMB, STRAIGHT_FLUSH.name, Size.GREAT),
}
HIGHLIGHTS = (*_KIND_HIGHLIGHTS.values(), *FAMILY_HIGHLIGHTS)


class BigTwo(Climbing):
    first_card = card("3C")
    first_card_opens = True
    kind_feats: ClassVar = {Kind.FOUR_WITH_CARD: FOUR, Kind.STRAIGHT_FLUSH: STRAIGHT_FLUSH}
    kind_highlights = _KIND_HIGHLIGHTS
    bomb_name = cmsg("big two", "bomb")
    shutout = SHUTOUT

    @property
    def ladder(self) -> Ladder:
        rules = self.rules
        poker_order = rules["five_cards"] == "poker_order"
        return ladder_for(rules.flag("pass_locks"), rules.flag("triples"), poker_order)

    def deal_hands(self) -> None:
        if self.rules["spare_card"] == "as_dealt":
            super().deal_hands()
            return
        self.deal(self.stock, self.from_eldest(self.hands), len(self.stock) // self.players)
        taker = self.holder_of(card("3D") if self.first_card in self.stock else self.first_card)
        self.draw(self.stock, self.hands[taker])
        self.note(msg("{who} got the spare card", who=Who(taker)))

    def why_no_play(self, cards: CardSet) -> Message:
        size, ranks = cards.bit_count(), len(places_held(cards))
        if size == 2:
            return msg("A pair is two cards of one rank")
        if size == 3 and ranks == 1:
            return msg("There are no triples: add a pair to make a full house")
        if size == 4 and ranks == 1:
            return msg("Four of a kind goes with any fifth card")
        if size != 5:
            if self.rules.flag("triples"):
                return msg("Play one card, a pair, a triple or five cards")
            return msg("Play one card, a pair or five cards")
        if in_one_suit(cards):
            return msg("There are no plain flushes at this table")
        if ranks == 5 and of_rank(cards, TWOS):
            return msg("The only straights with a 2 are A 2 3 4 5 and 2 3 4 5 6")
        return msg("Those five cards make no straight, full house or four of a kind")
