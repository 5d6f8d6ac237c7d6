"""Gong Zhu: dodge the pig and the hearts, and catch the goat."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations

from tablegui.core.messages import Message, Who, cmsg, msg
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.moves import PASS, Move, make_set
from tablegui.core.pieces import DECK, HEARTS, RANKS, Card
from tablegui.core.results import Feat, Line, Result, itemised
from tablegui.core.round import Hold, Start
from tablegui.core.state import Answers
from tablegui.games.cards.gong_zhu.position import OPENING_CARD, BarredPosition, GongZhuPosition
from tablegui.games.cards.gong_zhu.scoring import (
    DOUBLER,
    EXPOSABLE,
    GOAT,
    PIG,
    SCORING_CARDS,
    Tariff,
    tariff_of,
)
from tablegui.games.mechanics.even_deal import spare_cards
from tablegui.games.mechanics.penalties.position import pot_of
from tablegui.games.mechanics.penalties.round import PenaltyRound
from tablegui.games.mechanics.tricks.holdings import hand_of
from tablegui.games.mechanics.tricks.position import Layout

KEEP_HIDDEN = msg("Don't expose")

ALL_HEARTS = Feat("all-hearts", msg("Tables turned"), msg("Take all thirteen hearts."))
EVERYTHING = Feat(
    "everything", msg("The whole farm"), msg("Take every heart, the pig, goat and doubler.")
)
TOOK_THE_PIG = Highlight(Deed.STUCK, msg("Got the pig!"), emblem=Emblem.PIG)
DOUBLE_PIG = Highlight(Deed.STUCK, msg("Double pig!"), emblem=Emblem.PIG)
TOOK_THE_GOAT = Highlight(Deed.HAUL, msg("Got the goat!"), Size.SMALL, Emblem.GOAT)
TURNED_THE_TABLES = Highlight(Deed.SWEEP, ALL_HEARTS.name, Size.GREAT, Emblem.PIG)
EXPOSED = Highlight(Deed.DARE, cmsg("gong zhu", "Exposed!"), Size.SMALL)
EXPOSED_THE_PIG = Highlight(Deed.DARE, msg("The pig is exposed!"), Size.SMALL, Emblem.PIG)
HIGHLIGHTS = (TOOK_THE_PIG, DOUBLE_PIG, TOOK_THE_GOAT, TURNED_THE_TABLES, EXPOSED, EXPOSED_THE_PIG)


def exposing(cards: Sequence[Card]) -> Move:
    return make_set("expose", cards) if cards else PASS


class GongZhu(PenaltyRound[GongZhuPosition]):
    notation = ("play CARD", "expose CARD+", "pass")
    scoring_cards = SCORING_CARDS

    def __init__(self, start: Start) -> None:
        spare = spare_cards(2, start.players)
        super().__init__(start, (each for each in DECK if each not in spare))
        self.answers = Answers()
        # By card, who exposed it.
        self.exposed: dict[Card, int] = {}
        # The seat that took the last hand's pig, where that seat leads.
        if isinstance(start.carry, int):
            self.turn = start.carry

    def begin(self) -> None:
        self.shuffle(self.stock)
        self.deal(self.stock, self.from_eldest(self.hands))
        if self.rules.flag("exposure"):
            self.answers.ask(self.clockwise(self.eldest))
        else:
            self._announce_lead()

    @property
    def in_play(self) -> bool:
        return not self.answers.asked

    @property
    def opens(self) -> bool:
        """Whether this is the trick that the opening card leads."""
        return self.rules["lead"] == "spade_two" and not self.start.number and not self.history

    @property
    def barred(self) -> list[Card]:
        """The exposed cards of the suits that no earlier trick was led in."""
        led = {trick.plays[0].card.suit for trick in self.history} if self.exposed else ()
        return [card for card in self.exposed if card.suit not in led]

    @property
    def has_bars(self) -> bool:
        return bool(self.exposed) or self.opens or not self.in_play

    @property
    def tariff(self) -> Tariff:
        return tariff_of(str(self.rules["hearts"]), pot_of(self.exposed))

    def position_of(self, layout: Layout) -> GongZhuPosition:
        if not self.has_bars:
            return GongZhuPosition(layout, self.pots(), self.tariff)
        return BarredPosition(layout, self.pots(), self.tariff, hand_of(self.barred), self.opens)

    def to_act(self) -> tuple[int, ...]:
        return (self.turn,) if self.in_play else self.answers.waiting

    def candidates(self, seat: int) -> Iterable[Move]:
        if self.in_play:
            return super().candidates(seat)
        held = [card for card in self.hands[seat] if card in EXPOSABLE]
        return [exposing(each) for n in range(len(held) + 1) for each in combinations(held, n)]

    def refusal(self, seat: int, move: Move) -> Message | None:
        if move.verb == "play" and self.in_play:
            return super().refusal(seat, move)
        if move.verb == "play":
            return msg("First say whether you expose any cards")
        if not self.rules.flag("exposure"):
            return msg("Cards aren't exposed at this table")
        if self.in_play:
            return msg("Cards are exposed only before the first lead")
        if not set(move.cards) <= set(EXPOSABLE):
            return msg("Only {cards} can be exposed", cards=EXPOSABLE)
        return self.hands[seat].lacks(move.cards)

    def why_not(self, seat: int, card: Card) -> Message:
        if self.opens and not self.plays:
            return msg("The first lead must be {card}", card=OPENING_CARD)
        if self.plays and card.suit != self.led:
            return self.must_follow()
        return msg(
            "{card} is exposed, so it can't be played to the first trick of {suit}",
            card=card,
            suit=card.suit,
        )

    def apply(self, seat: int, move: Move) -> None:
        if self.in_play:
            if move.card in self.barred and (not self.plays or move.card.suit == self.led):
                # It could be played only as the last of its suit.
                self.voids[seat] |= {move.card.suit}
            self.play_card(seat, move.card)
            return
        self.answers.give(seat, move)
        if not self.answers.waiting:
            self._expose()
            self._announce_lead()

    def _expose(self) -> None:
        for seat, move in self.answers.collect().items():
            if cards := move.cards:
                self.exposed |= dict.fromkeys(cards, seat)
                self.show(self.hands[seat], list(map(self.hands[seat].pieces.index, cards)))
                self.note(msg("{who} exposed {cards}", who=Who(seat), cards=cards))
                self.report(EXPOSED_THE_PIG if PIG in cards else EXPOSED, seat)
                self.beat(Hold.READ)
        if not self.exposed:
            self.note(msg("Nobody exposed a card"))

    def _announce_lead(self) -> None:
        if self.opens:
            self.lead_with(OPENING_CARD)
        elif self.start.carry is not None:
            self.note(msg("{who} took the last pig, and so had the lead", who=Who(self.turn)))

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

    def worth(self, cards: Iterable[Card]) -> int:
        return self.tariff.score(pot_of(cards), self.turned)

    def score(self) -> Result:
        seats = range(self.players)
        pig_holder = next(seat for seat in seats if PIG in self.taken[seat])
        headline = msg("{who} got the pig", who=Who(pig_holder))
        for seat in filter(self.has_all_hearts, seats):
            headline = msg("{who} took every heart and turned the tables", who=Who(seat))
            if len(self.taken[seat]) == len(self.scoring_cards):
                self.achieve(seat, EVERYTHING)
        lines = [
            Line(seat, *item)
            for seat, pot in enumerate(self.pots())
            for item in self.tariff.items(pot, self.turned)
        ]
        result = itemised(self.players, headline, lines)
        return replace(result, carry=pig_holder) if self.rules["lead"] == "spade_two" else result
