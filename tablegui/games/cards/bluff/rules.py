"""Bluff: the leader names a rank, and everyone who follows claims the same."""

from itertools import groupby

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moves import Move, make_set
from tablegui.core.options import Topic, choice, hands_option, yes_no
from tablegui.core.pieces import BIG_JOKER, LITTLE_JOKER
from tablegui.core.round import Hold, Start
from tablegui.games.mechanics.bluffing.claims import COPIES, Claim, label
from tablegui.games.mechanics.bluffing.rules import Bluffing


class Bluff(Bluffing):
    # A lead ends with the rank claimed, from 1 to 13.
    notation = ("play CARD+", "play CARD+ for N", "challenge", "pass", "discard CARD+")
    most_turns = 600
    heap = 8
    fitted_as = "bluff"

    def __init__(self, start: Start) -> None:
        super().__init__(
            start,
            most_cards=start.rules.number("most_cards"),
            jokers=(LITTLE_JOKER, BIG_JOKER) if start.rules.flag("jokers") else (),
            asks_all=start.rules["challenger"] == "anyone",
        )

    def begin(self) -> None:
        self.shuffle(self.stock)
        self.deal(self.stock, self.from_eldest(self.hands))

    def following(self, number: int) -> int:
        return number

    def led_after(self, claim: Claim, lied: bool) -> None:
        return None

    def led_after_passes(self, number: int) -> None:
        return None

    def free_moves(self, seat: int) -> list[Move]:
        sets = (list(cards) for _, cards in groupby(self.hands[seat], lambda card: card.rank))
        return [make_set("discard", cards) for cards in sets if len(cards) == COPIES]

    def refusal(self, seat: int, move: Move) -> Message | None:
        if move.verb != "discard" or self.only_doubting:
            return super().refusal(seat, move)
        if move in self.free_moves(seat):
            return None
        return self.hands[seat].lacks(move.cards) or msg("Only four of a rank can be thrown out")

    def apply(self, seat: int, move: Move) -> None:
        if move.verb != "discard":
            super().apply(seat, move)
            return
        self.move(move.cards, self.hands[seat], self.thrown)
        rank = label(move.card.number)
        self.say(seat, msg("Four {rank}s!", rank=rank))
        self.note(msg("{who} threw out four {rank}s", who=Who(seat), rank=rank))
        self.beat(Hold.READ)
        self.move_all(self.thrown, self.dead)
        if not self.hands[seat]:
            self.go_out(seat)


OPTIONS = (
    hands_option(),
    yes_no(
        "jokers",
        cmsg("bluff", "Wild jokers"),
        msg("If on, both jokers are dealt, and each is true as any rank that is claimed."),
        topic=Topic.DEAL,
        added=True,
    ),
    choice(
        "most_cards",
        msg("Most cards in a play"),
        msg("How many cards may be put down at a time."),
        {most: nmsg("{n} card", "{n} cards", most) for most in (3, 4)},
        added=True,
    ),
    choice(
        "challenger",
        msg("Who may challenge"),
        msg("Either each player on their own turn, or everyone as soon as the cards are down."),
        {"next": msg("Whoever's turn it is"), "anyone": cmsg("challenger", "Anyone, at once")},
        added=True,
    ),
)
