"""Bluff (吹牛): the leader names a rank, and everyone who follows claims the same."""

from itertools import groupby

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moves import Move, make_set
from tablegui.core.options import Topic, choice, hands_option, yes_no
from tablegui.core.pieces import BIG_JOKER, LITTLE_JOKER
from tablegui.core.round import Hold, Start
from tablegui.games.mechanics.bluffing.claims import COPIES, Claim, label
from tablegui.games.mechanics.bluffing.hints import facts, move_name
from tablegui.games.mechanics.bluffing.moments import A_JOKER, CAUGHT_AT_THE_DOOR, HIGHLIGHTS
from tablegui.games.mechanics.bluffing.rules import Bluffing
from tablegui.games.mechanics.bluffing.strategy import STRATEGY
from tablegui.games.mechanics.bluffing.table import table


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

LESSON = Lesson(
    intro=msg("Put cards face down and say what they are. You may lie, if nobody catches you."),
    deck="9C 9S 3D 6C 9D 5C JD 6H KC 2S 4S 7D KD 8H 4H 7S KH TC 4D QC 2H",
    steps=(
        Step(0, "play 9C 9D for 9", msg("Start with the truth: select both 9s and claim them.")),
        Step(1, "play 9S"),
        Step(2, "pass"),
        Step(3, "pass"),
        Step(0, "play 2H", msg("Everyone must go on claiming 9s. Slip in your 2 as one more!")),
        Step(1, "pass"),
        Step(2, "pass"),
        Step(3, "play 6C"),
        Step(0, "challenge", msg("That makes five 9s, and the deck has four. Challenge it!")),
        Step(0, "play KC KD KH for 13", msg("The liar took the pile. Now lead your three kings.")),
    ),
    outro=msg("A wrong challenge costs you the pile. Keep true cards for your last play."),
)

DEFINITION: Definition[Bluffing] = Definition(
    round=Bluff,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    feats=(CAUGHT_AT_THE_DOOR,),
    highlights=(*HIGHLIGHTS, A_JOKER),
)
