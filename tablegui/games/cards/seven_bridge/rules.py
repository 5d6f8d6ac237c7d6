"""Seven Bridge: Rummy in which a 7 is a meld by itself, and discards can be called."""

from itertools import combinations

from tablegui.core.messages import Message, Who, cmsg, msg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import Move, make
from tablegui.core.options import choice, target_option, yes_no
from tablegui.core.results import Feat
from tablegui.core.round import Hold
from tablegui.games.mechanics.melding.bits import bits_of
from tablegui.games.mechanics.melding.going_out import GoingOut
from tablegui.games.mechanics.melding.going_out_appraiser import GoingOutAppraiser
from tablegui.games.mechanics.melding.meld_table import (
    LoneRank,
    MeldTable,
    in_order,
    meld_table_for,
)

HAND_SIZE = 7

OPTIONS = (
    target_option(100),
    yes_no(
        "meld_before_layoff",
        msg("Meld before laying off"),
        msg("If on, you may add to the melds on the table only once you have laid your own."),
    ),
    choice(
        "after_call",
        msg("After pung or kong"),
        msg("Whether the caller plays on and discards, or the next player draws at once."),
        {
            "discard": cmsg("after a call", "Discard a card"),
            "pass_on": cmsg("after a call", "The next player draws"),
        },
        added=True,
    ),
)

KONG = Feat("kong", cmsg("feat", "Kong"), msg("Call a discard with the other three of its rank."))
CALLED_PUNG = Highlight(Deed.HAUL, msg("Pung!"), Size.SMALL)
CALLED_KONG = Highlight(Deed.HAUL, msg("Kong!"))

SEVENS = LoneRank(number=7, cost=20)


class SevenBridge(GoingOut):
    # A call names the cards from the hand.
    notation = (*GoingOut.notation, "pass", "pung CARD CARD", "kong CARD CARD CARD")

    @property
    def claimable(self) -> bool:
        # A call starts a turn, and none starts after the last.
        return self.turns < self.most_turns

    @property
    def call_ends_turn(self) -> bool:
        return self.rules["after_call"] == "pass_on"

    @property
    def meld_table(self) -> MeldTable:
        return meld_table_for(lone=SEVENS)

    def begin(self) -> None:
        self.deal_hands(HAND_SIZE)

    def may_lay_off(self, seat: int) -> bool:
        return seat in self.first_laid or not self.rules.flag("meld_before_layoff")

    def what_a_meld_is(self) -> Message:
        return msg("A meld is a set or run of three or more; with a 7 in it, it may be shorter")

    def possible_claims(self, seat: int) -> list[Move]:
        alike = [card for card in self.hands[seat] if card.rank == self.discards.top.rank]
        kongs = [make("kong", *cards) for cards in combinations(alike, 3)]
        return kongs + [make("pung", *cards) for cards in combinations(alike, 2)]

    def grant_claim(self, seat: int, move: Move) -> None:
        discarder = self.turn
        self.turn, self.drawn = seat, True
        self.melds.append(bits_of((*move.cards, self.discards.top)))
        self.first_laid.setdefault(seat, self.turns)
        self.draw(self.discards, self.laid)
        self.move(move.cards, self.hands[seat], self.laid)
        cards = in_order(self.melds[-1])
        call = CALLED_KONG if move.verb == "kong" else CALLED_PUNG
        self.say(seat, call.name)
        self.report(call, seat, [discarder])
        if call is CALLED_KONG:
            self.achieve(seat, KONG)
            self.note(msg("{who} called kong: {cards}", who=Who(seat), cards=cards))
        else:
            self.note(msg("{who} called pung: {cards}", who=Who(seat), cards=cards))
        if not self.hands[seat]:
            self.beat(Hold.READ)
            self.go_out(seat)
        elif self.call_ends_turn:
            self.pass_on()


class SevenBridgeAppraiser(GoingOutAppraiser):
    fitted = "seven-bridge"
