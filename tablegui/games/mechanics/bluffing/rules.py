"""The turns of a bluffing game: add to the pile, challenge the last play, or pass."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import ClassVar

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import PASS, Move, make_set
from tablegui.core.pieces import DECK, Card
from tablegui.core.piles import Pile, private_piles
from tablegui.core.results import Feat, Result
from tablegui.core.round import Hold, Round, Start
from tablegui.core.state import EVERYONE
from tablegui.games.mechanics.bluffing.choices import Choices, Ending
from tablegui.games.mechanics.bluffing.claims import COPIES, NUMBERS, Claim, Habit, Settled, label
from tablegui.games.mechanics.shedding import fewest_cards, first_out

CHALLENGE = Move("challenge")
PASS_WORD = cmsg("let a claim go", "Pass")
CAUGHT_AT_THE_DOOR = Feat(
    "caught-at-the-door",
    msg("Caught at the door"),
    msg("Challenge a player's last cards in Bluff or Liar, and be right."),
)
CAUGHT = Highlight(Deed.CATCH, msg("Caught!"), Size.SMALL)
HONEST = Highlight(Deed.FALSE_ALARM, msg("Wrong call!"), Size.SMALL)
STOPPED_AT_THE_DOOR = Highlight(Deed.CATCH, CAUGHT_AT_THE_DOOR.name)
TOOK_A_HEAP = Highlight(Deed.STUCK, msg("The whole heap!"))
HIGHLIGHTS = (CAUGHT, HONEST, STOPPED_AT_THE_DOOR, TOOK_A_HEAP)


class Bluffing(Round):
    most_cards: ClassVar[int]
    most_turns: ClassVar[int]
    # A pile of so many cards is a calamity to pick up.
    heap: ClassVar[int]
    # Its name among the opponents' fitted numbers.
    fitted_as: ClassVar[str]
    # How many cards of the pack make a claim of one rank true.
    most_true = COPIES

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.stock = self.new_pack("stock", DECK)
        self.hands: list[Pile[Card]] = private_piles("hand", self.players)
        self.pile: Pile[Card] = Pile("pile")
        # The last play lies apart for as long as it can be challenged.
        self.latest: Pile[Card] = Pile("latest")
        # Cards thrown out are shown here on their way to the dead ones.
        self.thrown: Pile[Card] = Pile("thrown", EVERYONE)
        self.dead: Pile[Card] = Pile("dead")
        # The rank called for; None leaves the choice to the leader.
        self.number: int | None = None
        self.open_claim: Claim | None = None
        self.challenged = False
        # The positions in `latest` that a challenge has turned over so far.
        self.turned: tuple[int, ...] = ()
        self.claims: tuple[Claim, ...] = ()
        self.settled: tuple[Settled, ...] = ()
        habits = start.carry if isinstance(start.carry, tuple) else (Habit(),) * self.players
        self.habits: list[Habit] = list(habits)
        self.turns = 0

    @abstractmethod
    def following(self, number: int) -> int:
        """The rank that is called after a play of this one."""

    @abstractmethod
    def led_after(self, claim: Claim, lied: bool) -> int | None:
        """The rank that is called after a challenge."""

    def led_after_passes(self, number: int) -> int | None:
        """The rank that is called if nobody takes up a play. With none, the pile is dead."""
        return number

    def free_moves(self, seat: int) -> list[Move]:
        """Moves that don't use the turn."""
        return []

    @property
    def at_stake(self) -> int:
        return len(self.pile) + len(self.latest)

    @property
    def going_out(self) -> bool:
        """Whether the open claim was its player's last cards."""
        return self.open_claim is not None and not self.hands[self.open_claim.seat]

    @property
    def must_follow(self) -> bool:
        """Whether the mover has to play, with no choice of rank."""
        return bool(self.number) and not self.open_claim

    def matches(self, card: Card, number: int) -> bool:
        return card.number == number

    def count_true(self, cards: Iterable[Card], number: int) -> int:
        return len([card for card in cards if self.matches(card, number)])

    def is_true(self, cards: Sequence[Card], number: int) -> bool:
        return self.count_true(cards, number) == len(cards)

    def lies(self, play: Move) -> bool:
        return not self.is_true(play.cards, self.claimed(play))

    def claimed_so_far(self, number: int | None, by: int | None = None) -> int:
        """On this pile, by one seat or by all."""
        heard = (claim for claim in self.claims if claim.number == number)
        return sum(claim.cards for claim in heard if by in (None, claim.seat))

    def copies_known(self, seat: int, number: int) -> int:
        """How many of a rank the seat can place."""
        piles = (*self.hands, self.pile, self.dead)
        return sum(self.count_true(pile.known_to(seat), number) for pile in piles)

    def disproved_by(self, seat: int) -> bool:
        """Whether the cards that the seat can place leave too few for the open claim."""
        if not (claim := self.open_claim):
            return False
        return self.copies_known(seat, claim.number) + claim.cards > self.most_true

    def has_the_last_word(self, seat: int) -> bool:
        """Whether its pass would let a player go out."""
        return self.going_out and not self.hands[self.after(seat)]

    def play_of(self, cards: Iterable[Card], number: int) -> Move:
        """The move that puts down the cards, naming `number` if the rank is the player's choice."""
        ending: Ending = () if self.number else ("for", number)
        return Move("play", make_set("play", cards).args + ending)

    def claimed(self, move: Move) -> int:
        return self.number or move.number

    def candidates(self, seat: int) -> Sequence[Move]:
        return self.legal(seat)

    def legal(self, seat: int) -> Sequence[Move]:
        fixed = [PASS, CHALLENGE] if self.open_claim else []
        if self.going_out:
            return fixed
        endings: list[Ending] = [()] if self.number else [("for", each) for each in NUMBERS]
        fixed += self.free_moves(seat)
        return Choices(fixed, self.hands[seat].pieces, self.most_cards, endings)

    def refusal(self, seat: int, move: Move) -> Message | None:
        if move == CHALLENGE:
            return None if self.open_claim else msg("There is no play to challenge")
        if move == PASS:
            return None if self.open_claim else msg("It is your lead, so you must play")
        if self.going_out:
            return msg("Those were their last cards: challenge or pass")
        if reason := self.hands[seat].lacks(move.cards):
            return reason
        if len(move.cards) > self.most_cards:
            most = self.most_cards
            return nmsg("Put down just {n} card", "Put down at most {n} cards", most)
        if self.number and move.numbers:
            return msg("The rank is already set: {rank}", rank=label(self.number))
        if not self.number and not (move.numbers and move.number in NUMBERS):
            return msg("Name the rank that you claim, from 1 (A) to 13 (K)")
        return None

    def apply(self, seat: int, move: Move) -> None:
        if self.open_claim and not self.going_out:
            self._count(seat, openings=1, challenges=move == CHALLENGE)
        if move == CHALLENGE:
            self._challenge(seat)
        elif move == PASS:
            self._pass(seat)
        else:
            self._play(seat, move)
        self.turns += 1
        if not self.result and self.turns >= self.most_turns:
            self._end(fewest_cards(self._held()))

    def go_out(self, seat: int) -> None:
        self.beat(Hold.READ)
        self._end(first_out(seat, self._held()))

    def _clear_pile(self, target: Pile[Card], settled: Settled) -> None:
        self._count_the_pile(settled.shown)
        self.move_all(self.pile, target)
        self.settled += (settled,)
        self.claims = ()

    def _play(self, seat: int, move: Move) -> None:
        number, count = self.claimed(move), len(move.cards)
        forced = self.must_follow
        if self.open_claim:
            self._count(seat, plays=1)
        self.move_all(self.latest, self.pile)
        self.move(move.cards, self.hands[seat], self.latest)
        self.open_claim = Claim(seat, number, count, forced)
        self.claims += (self.open_claim,)
        claim = claim_words(self.open_claim)
        self.say(seat, claim if self.hands[seat] else msg("Out, with {claim}!", claim=claim))
        self.note(msg("{who} claimed {claim}", who=Who(seat), claim=claim))
        self.number = self.following(number)
        self.turn = self.after(seat)

    def _pass(self, seat: int) -> None:
        assert self.open_claim and self.number
        self.say(seat, PASS_WORD)
        self.note(msg("{who} let it go", who=Who(seat)))
        if not self.going_out:
            self._count(seat, passes=1)
            self.claims += (Claim(seat, self.number, 0),)
        self.turn = self.after(seat)
        if self.turn != self.open_claim.seat:
            return
        if self.going_out:
            # Everyone wants to know whether it was true.
            self._turn_over(self.open_claim.number)
            self.go_out(self.turn)
            return
        self.move_all(self.latest, self.pile)
        self.open_claim = None
        self.number = self.led_after_passes(self.number)
        if not self.number:
            self.note(msg("Nobody took it up, so the pile is dead"))
            self.beat(Hold.READ)
            self._clear_pile(self.dead, Settled(self.claims))

    def _challenge(self, seat: int) -> None:
        claim = self.open_claim
        assert claim
        self.challenged = True
        self.say(seat, cmsg("bluffing", "Challenge!"))
        self.note(msg("{who} doubted {accused}", who=Who(seat), accused=Who(claim.seat)))
        shown = tuple(self.latest)
        lied = not self.is_true(shown, claim.number)
        self._turn_over(claim.number)
        taker, self.turn = (claim.seat, seat) if lied else (seat, claim.seat)
        self._count(claim.seat, caught=lied, cleared=not lied)
        self._announce(seat, claim, lied)
        self.beat(Hold.READ)
        if self.at_stake >= self.heap and (lied or not self.going_out):
            self.report(TOOK_A_HEAP, taker, [self.turn])
        self.move_at(range(len(shown)), self.latest, self.hands[taker], shown=True)
        self._clear_pile(self.hands[taker], Settled(self.claims, taker, shown))
        self.open_claim, self.challenged, self.turned = None, False, ()
        self.number = self.led_after(claim, lied)
        if not self.hands[claim.seat]:
            self.go_out(claim.seat)

    def _turn_over(self, number: int) -> None:
        """One card at a time, the true ones first."""
        false = [not self.matches(card, number) for card in self.latest]
        for position in sorted(range(len(false)), key=false.__getitem__):
            self.beat(Hold.READ)
            self.show(self.latest, [position], EVERYONE)
            self.turned += (position,)

    def _announce(self, challenger: int, claim: Claim, lied: bool) -> None:
        cards, count = tuple(self.latest), self.at_stake
        who = Who(claim.seat if lied else challenger)
        if lied:
            self.report(STOPPED_AT_THE_DOOR if self.going_out else CAUGHT, challenger, [claim.seat])
            if self.going_out:
                self.achieve(challenger, CAUGHT_AT_THE_DOOR)
            line = msg("A lie: {cards}. {who} picked up {count}", cards=cards, who=who, count=count)
        else:
            self.report(HONEST, challenger, [claim.seat])
            line = msg("True: {cards}. {who} picked up {count}", cards=cards, who=who, count=count)
        self.note(line)

    def _count_the_pile(self, shown: Sequence[Card]) -> None:
        """Whoever claimed more than the pack holds has lied, even if nobody challenged."""
        lead, seats = self.claims[0], range(self.players)
        over = [self.claimed_so_far(lead.number, by=seat) > self.most_true for seat in seats]
        for seat in seats:
            self._count(seat, overclaims=over[seat])
        if not lead.forced:
            tested = bool(shown) and lead is self.open_claim
            true = tested and self.is_true(shown, lead.number)
            false = over[lead.seat] or (tested and not true)
            self._count(lead.seat, false_leads=false, true_leads=true)

    def _count(self, seat: int, **more: int) -> None:
        self.habits[seat] = self.habits[seat].plus(**more)

    def _held(self) -> list[int]:
        return [len(hand) for hand in self.hands]

    def _end(self, result: Result) -> None:
        self.result = replace(result, carry=tuple(self.habits))


def claim_words(claim: Claim) -> Message:
    rank = label(claim.number)
    by_count = {
        1: msg("one {rank}", rank=rank),
        2: msg("two {rank}s", rank=rank),
        3: msg("three {rank}s", rank=rank),
    }
    return by_count[claim.cards]
