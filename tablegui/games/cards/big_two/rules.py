"""Big Two: its deal, its dragon and its refusals. The climbing family does the rest."""

from typing import ClassVar

from tablegui.core.messages import Message, Who, cmsg, msg
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.results import Feat
from tablegui.core.round import Hold
from tablegui.games.cards.big_two.plays import ladder_for
from tablegui.games.cards.big_two.scoring import tariff_for
from tablegui.games.mechanics.climbing.cardset import (
    EVERY_RANK,
    TWOS,
    CardSet,
    in_one_suit,
    lowest,
    of_rank,
    places_held,
    ranks_held,
)
from tablegui.games.mechanics.climbing.names import KIND_NAMES
from tablegui.games.mechanics.climbing.plays import Kind, Ladder, Play
from tablegui.games.mechanics.climbing.round import DOUBLE_FINISH, FAMILY_HIGHLIGHTS, Climbing
from tablegui.games.mechanics.climbing.tariff import Tariff

_EACH_OF_TWO = 17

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
DRAGON = Highlight(Deed.JACKPOT, cmsg("big two", "Dragon"), Size.GREAT, Emblem.DRAGON)
HIGHLIGHTS = (*_KIND_HIGHLIGHTS.values(), *FAMILY_HIGHLIGHTS, DRAGON, DOUBLE_FINISH)


class BigTwo(Climbing):
    first_card_opens = True
    kind_feats: ClassVar = {Kind.FOUR_WITH_CARD: FOUR, Kind.STRAIGHT_FLUSH: STRAIGHT_FLUSH}
    kind_highlights = _KIND_HIGHLIGHTS
    bomb_name = cmsg("big two", "bomb")
    shutout = SHUTOUT

    @property
    def ladder(self) -> Ladder:
        rules = self.rules
        return ladder_for(
            pass_locks=rules.flag("pass_locks"),
            guard=rules.flag("guard"),
            triples=rules.flag("triples"),
            poker_order=rules["five_cards"] == "poker_order",
            confined_bombs=rules["bombs"] == "five_cards",
            suits=str(rules["suits"]),
            straights=str(rules["straights"]),
        )

    @property
    def tariff(self) -> Tariff:
        rules = self.rules
        return tariff_for(
            self.ladder,
            self.players,
            scoring=str(rules["scoring"]),
            double_at=str(rules["double_at"]),
            twos=rules.flag("double_twos"),
            bombs=rules.flag("double_bombs"),
            finish=rules.flag("double_finish"),
        )

    @property
    def longest_hand(self) -> int:
        return _EACH_OF_TWO if self.players == 2 else super().longest_hand

    def first_card(self, dealt: CardSet) -> CardSet:
        return lowest(dealt)

    def deal_hands(self) -> None:
        if self.players == 2:
            self.deal(self.stock, self.from_eldest(self.hands), _EACH_OF_TWO)
        elif self.rules["spare_card"] == "as_dealt":
            super().deal_hands()
        else:
            self.deal(self.stock, self.from_eldest(self.hands), len(self.stock) // self.players)
            taker = self.holder_of(lowest(self.dealt_cards()))
            self.draw(self.stock, self.hands[taker])
            self.note(msg("{who} got the spare card", who=Who(taker)))

    def find_leader(self) -> None:
        winner = self.start.carry
        if (dragon := self._dragon()) is not None:
            self._win_by_dragon(dragon)
        elif self.rules["next_lead"] == "winner" and isinstance(winner, int):
            if self.rules["spare_card"] != "as_dealt":
                # Taking the spare card gave it away.
                self.show_holder(lowest(self.dealt_cards()))
            self.note(msg("{who} won the last hand, and had the lead", who=Who(winner)))
            self.open(winner)
        else:
            super().find_leader()

    def _dragon(self) -> int | None:
        """The seat that holds every rank: of two, the one with the better 2."""
        seats = range(self.players) if self.rules.flag("dragon") else ()
        dragons = [seat for seat in seats if ranks_held(self.held(seat)) == EVERY_RANK]
        return max(dragons, key=lambda seat: of_rank(self.held(seat), TWOS), default=None)

    def _win_by_dragon(self, seat: int) -> None:
        headline = msg("{who} had a dragon: one of every rank", who=Who(seat))
        self.open(seat)
        self.beat(Hold.GLANCE)
        self.move(self.ladder.ranking.cards_of(self.held(seat)), self.hands[seat], self.standing)
        self.note(headline)
        self.report(DRAGON, seat)
        self.beat(Hold.STUDY)
        self.settle(seat, headline)

    def why_no_answer(self, play: Play, top: Play) -> Message:
        if play.confined and top.size != play.size:
            return msg("At this table a bomb answers only five cards")
        if self.rules["five_cards"] == "poker_order" and top.size == 5 != play.size:
            return msg("Your answer must have {count} cards too", count=top.size)
        return super().why_no_answer(play, top)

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
            if self.rules["straights"] == "no_twos":
                return msg("At this table a straight holds no 2")
            return msg("The only straights with a 2 are A 2 3 4 5 and 2 3 4 5 6")
        if self.rules["five_cards"] == "poker_order":
            return msg("Those five cards make no straight, flush, full house or four of a kind")
        return msg("Those five cards make no straight, full house or four of a kind")
