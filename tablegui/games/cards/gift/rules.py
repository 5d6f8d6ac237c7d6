"""Gift: flip a card, and spot whether it goes to the middle or onto somebody else's pile."""

from collections.abc import Iterator

from tablegui.core.messages import Message, Who, msg
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.moves import Move, make
from tablegui.core.options import hands_option, yes_no
from tablegui.core.pieces import DECK, SUITS, Card
from tablegui.core.piles import Pile, seat_piles
from tablegui.core.results import Feat
from tablegui.core.round import Hold, Round, Start
from tablegui.core.state import EVERYONE, NOBODY
from tablegui.games.mechanics.shedding import WENT_OUT, fewest_cards, first_out

FLIP, PLAY, KEEP = Move("flip"), Move("play"), Move("keep")
MOST_FLIPS = 2000
_GENEROUS = 5
OPEN_HANDED = Feat(
    "gift-open-handed", msg("Open-handed"), msg("Get rid of five flipped cards in a row in Gift.")
)
# Gifts come by the dozen. One to a player with so few cards is the one that hurts.
_NEARLY_OUT = 3
UNWELCOME = Highlight(Deed.STUCK, msg("Not so fast!"), Size.SMALL, Emblem.GIFT)
SENT_BACK = Highlight(Deed.BUST, msg("Wrong gift!"), Size.SMALL)
ON_A_ROLL = Highlight(Deed.JACKPOT, OPEN_HANDED.name, Size.SMALL, Emblem.GIFT)
HIGHLIGHTS = (UNWELCOME, SENT_BACK, ON_A_ROLL, WENT_OUT)

OPTIONS = (
    yes_no(
        "keep_turn",
        msg("Flip again after getting rid of a card"),
        msg("If on, your turn goes on while your cards go to the middle or are given away."),
    ),
    hands_option(1),
)


class Gift(Round):
    # `play` puts the flipped card in the middle, and N is the seat that it is given to.
    notation = ("flip", "play", "give N", "keep")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.stock = self.new_pack("stock", DECK)
        self.face_down: list[Pile[Card]] = seat_piles("hand", self.players, NOBODY)
        self.face_up: list[Pile[Card]] = seat_piles("up", self.players, EVERYONE)
        self.middle: dict[int, Pile[Card]] = {
            suit: Pile(f"middle:{suit.letter}", EVERYONE) for suit in SUITS
        }
        self.flipped: Pile[Card] = Pile("flipped", EVERYONE)
        self.turn = self.dealer
        self.penalised: set[int] = set()
        self.streaks = [0] * self.players
        # Whose streak has been cheered. Once a hand is enough.
        self.generous: set[int] = set()
        self.flips = 0

    def begin(self) -> None:
        self.shuffle(self.stock)
        self.deal(self.stock, self.from_eldest(self.face_down))

    def held(self, seat: int) -> int:
        return len(self.face_down[seat]) + len(self.face_up[seat])

    def belongs_in_middle(self) -> bool:
        card = self.flipped.top
        return card.number == len(self.middle[card.suit]) + 1

    def suits(self, receiver: int) -> bool:
        """Whether the flipped card is a right gift for that seat."""
        pile = self.face_up[receiver]
        neighbours = bool(pile) and abs(pile.top.number - self.flipped.top.number) == 1
        return neighbours and not self.belongs_in_middle()

    def sheds(self, move: Move) -> bool:
        """Whether a legal move rids its player of the flipped card."""
        if move.verb == "give":
            return self.suits(move.number) or self.belongs_in_middle()
        return move == PLAY

    def candidates(self, seat: int) -> Iterator[Move]:
        yield from (FLIP, PLAY, KEEP)
        yield from (make("give", other) for other in self.others(seat))

    def refusal(self, seat: int, move: Move) -> Message | None:
        if not self.flipped:
            return None if move == FLIP else msg("Flip a card first")
        if move == FLIP:
            return msg("Put this card somewhere first")
        if move == PLAY and not self.belongs_in_middle():
            return msg("The middle takes only an ace, or the next card up of its suit")
        if move == KEEP and self.belongs_in_middle():
            return msg("That card belongs in the middle, so you can't keep it")
        if move.verb == "give" and move.number not in self.others(seat):
            return msg("A gift goes to another player")
        return None

    def apply(self, seat: int, move: Move) -> None:
        if move == FLIP:
            self.flips += 1
            self.draw(self.face_down[seat], self.flipped)
            return
        card, who = self.flipped.top, Who(seat)
        if move == PLAY:
            self.move_all(self.flipped, self.middle[card.suit])
            self.note(msg("{who} put {card} in the middle", who=who, card=card))
        elif move == KEEP:
            self.move_all(self.flipped, self.face_up[seat])
            self.note(msg("{who} kept {card}", who=who, card=card))
        else:
            self._give(seat, move.number)
        self._end_flip(seat, shed=move != KEEP and seat not in self.penalised)

    def _give(self, seat: int, receiver: int) -> None:
        card, who, other = self.flipped.top, Who(seat), Who(receiver)
        right, to_middle = self.suits(receiver), self.belongs_in_middle()
        self.move_all(self.flipped, self.face_up[receiver])
        if right:
            self.say(seat, msg("For you!"))
            if self.held(receiver) - 1 <= _NEARLY_OUT:
                self.report(UNWELCOME, receiver, [seat])
            self.note(msg("{who} gave {card} to {other}", who=who, card=card, other=other))
            return
        self.penalised.add(seat)
        self.report(SENT_BACK, seat)
        self.say(
            receiver, msg("That goes in the middle!") if to_middle else msg("That's not mine!")
        )
        self.note(
            msg(
                "{who} wrongly gave {card} to {other}, and lost a flip",
                who=who,
                card=card,
                other=other,
            )
        )
        self.beat(Hold.READ)
        self.draw(
            self.face_up[receiver], self.middle[card.suit] if to_middle else self.face_up[seat]
        )

    def _end_flip(self, seat: int, shed: bool) -> None:
        self.streaks[seat] = self.streaks[seat] + 1 if shed else 0
        if self.streaks[seat] == _GENEROUS and seat not in self.generous:
            self.generous.add(seat)
            self.report(ON_A_ROLL, seat)
            self.achieve(seat, OPEN_HANDED)
        held = [self.held(each) for each in range(self.players)]
        if not held[seat]:
            self.report(WENT_OUT, seat)
            self.result = first_out(seat, held, with_loser=False)
        elif self.flips >= MOST_FLIPS:
            self.result = fewest_cards(held, with_loser=False)
        else:
            self._start_turn(seat if shed and self.rules.flag("keep_turn") else self.after(seat))

    def _start_turn(self, seat: int) -> None:
        while seat in self.penalised:
            self.penalised.remove(seat)
            self.say(seat, msg("I miss a flip"))
            seat = self.after(seat)
        self.turn = seat
        if not self.face_down[seat]:
            self.beat()
            self.note(msg("{who} turned the face-up pile over", who=Who(seat)))
            self.draw(self.face_up[seat], self.face_down[seat], len(self.face_up[seat]))
