"""Three-Hand Bridge: nine tricks for the stock and nine that count, with two jokers on top."""

from collections.abc import Iterator
from typing import Any

from tablegui.core.messages import Message, Who, msg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import Move, make
from tablegui.core.options import Topic, choice, hands_option
from tablegui.core.pieces import ACE, BIG_JOKER, DECK, LITTLE_JOKER, SUITS, Card
from tablegui.core.piles import Pile
from tablegui.core.results import Feat, Line, Result
from tablegui.core.round import Start
from tablegui.games.cards.three_hand_bridge.position import CARDS_EACH, ThreeHandPosition
from tablegui.games.mechanics.tricks.holdings import Pick, card_of, suit_index
from tablegui.games.mechanics.tricks.position import Layout
from tablegui.games.mechanics.tricks.prizes import PrizeRound
from tablegui.games.mechanics.tricks.table import tricks_fact, trumps_note
from tablegui.games.mechanics.winners import highest_wins, won_most_tricks

SUIT_WORDS = {suit.letter.lower(): suit for suit in SUITS}

ALL_NINE = Feat("all-nine", msg("All nine"), msg("Win all nine of the tricks that count."))
WON_A_JOKER = Highlight(Deed.HAUL, msg("Won a joker!"), Size.SMALL)
ACE_TRUMPED = Highlight(Deed.STRIKE, msg("Ace trumped!"), Size.SMALL)
JOKER_CAUGHT = Highlight(Deed.BOMB, msg("Big joker eats little!"))
TOOK_ALL_NINE = Highlight(Deed.SWEEP, ALL_NINE.name, Size.GREAT)
HIGHLIGHTS = (WON_A_JOKER, ACE_TRUMPED, JOKER_CAUGHT, TOOK_ALL_NINE)

OPTIONS = (
    choice(
        "trumps",
        msg("Trumps are set by"),
        msg("If every turned card resets trumps, the last one stands for the tricks that count."),
        {"first_card": msg("The first turned card"), "each_card": msg("Every turned card")},
        topic=Topic.DEAL,
    ),
    hands_option(3),
)


class ThreeHandBridge(PrizeRound):
    # A joker led at no trumps names the suit to follow.
    notation = ("play CARD c|d|h|s?",)

    def __init__(self, start: Start) -> None:
        super().__init__(start, (*DECK, LITTLE_JOKER, BIG_JOKER))
        self.turn = self.dealer
        self.trumps_change = self.rules["trumps"] == "each_card"

    def begin(self) -> None:
        self.shuffle(self.stock)
        self.deal(self.stock, self.from_eldest(self.hands), CARDS_EACH)
        self.turn_prize()

    def turn_prize(self) -> None:
        super().turn_prize()
        if self.trumps_change or not self.history:
            self.trumps = self.prize.top.suit
            self.note(trumps_note(self.trumps))

    def position_of(self, layout: Layout) -> ThreeHandPosition:
        return ThreeHandPosition(
            layout, self.prize_pick, self.prizes_left, trumps_change=self.trumps_change
        )

    def pick_for(self, move: Move) -> Pick:
        suit, card = super().pick_for(move)
        return suit_index(SUIT_WORDS[move.words[0]]) if move.words else suit, card

    def move_for(self, pick: Pick) -> Move:
        return next(
            move for move in self.ways_to_play(card_of(pick)) if self.pick_for(move) == pick
        )

    def could_hold(self, pile: Pile[Any], piece: Any) -> bool:
        return (piece.joker and self.trumps_change) or super().could_hold(pile, piece)

    def ways_to_play(self, card: Card) -> list[Move]:
        if card.joker and not self.trumps and not self.plays:
            return [make("play", card, word) for word in SUIT_WORDS]
        return [make("play", card)]

    def is_called(self, seat: int) -> bool:
        """Whether a big joker led at no trumps calls the little one out of this hand."""
        calling = not self.trumps and any(lead.card == BIG_JOKER for lead in self.plays[:1])
        return calling and LITTLE_JOKER in self.hands[seat]

    def candidates(self, seat: int) -> Iterator[Move]:
        for card in self.hands[seat]:
            yield from self.ways_to_play(card)

    def refusal(self, seat: int, move: Move) -> Message | None:
        if reason := self.hands[seat].lacks(move.cards):
            return reason
        if move not in self.ways_to_play(move.card):
            if move.words:
                return msg("Only a joker led at no trumps names a suit")
            return msg("Name the suit that the others must follow")
        return super().refusal(seat, move)

    def why_not(self, seat: int, card: Card) -> Message:
        called = msg("The big joker calls out your little joker")
        return called if self.is_called(seat) else self.must_follow()

    def apply(self, seat: int, move: Move) -> None:
        if move.words:
            self.led = SUIT_WORDS[move.words[0]]
            self.say(seat, msg("Follow {suit}", suit=self.led))
            self.note(msg("{who} asked for {suit}", who=Who(seat), suit=self.led))
        self.play_card(seat, move.card)

    def award_trick(self) -> None:
        winner, best = self.winning()
        if best == BIG_JOKER and (caught := self.played_by(LITTLE_JOKER)):
            self.report(JOKER_CAUGHT, winner, caught)
        elif self.led != self.trumps and (ace := self.played_by(Card(ACE, self.led)) - {winner}):
            self.report(ACE_TRUMPED, winner, ace)
        super().award_trick()

    def after_trick(self, winner: int) -> None:
        if self.prize and self.prize.top.joker:
            self.report(WON_A_JOKER, winner)
        super().after_trick(winner)

    def score(self) -> Result:
        lines = [Line(seat, tricks_fact(won), won) for seat, won in enumerate(self.tricks_won)]
        if CARDS_EACH in self.tricks_won:
            best = self.tricks_won.index(CARDS_EACH)
            self.achieve(best, ALL_NINE)
            self.report(TOOK_ALL_NINE, best, self.others(best))
            lines.append(Line(best, msg("Doubled for all nine"), CARDS_EACH))
        return highest_wins(self.players, lines, won_most_tricks)
