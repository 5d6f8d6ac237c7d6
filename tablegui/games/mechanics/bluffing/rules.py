"""The turns of a bluffing game: add to the pile, challenge the last play, or pass."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moves import PASS, Move
from tablegui.core.pieces import Card
from tablegui.core.piles import Pile
from tablegui.core.results import Result
from tablegui.core.round import Hold
from tablegui.core.state import EVERYONE
from tablegui.games.mechanics.bluffing.board import Board
from tablegui.games.mechanics.bluffing.choices import Choices, Ending
from tablegui.games.mechanics.bluffing.claims import NUMBERS, Claim, Settled, claim_words, label
from tablegui.games.mechanics.bluffing.moments import CAUGHT_AT_THE_DOOR, TOOK_A_HEAP, verdict
from tablegui.games.mechanics.shedding import fewest_cards, first_out

CHALLENGE = Move("challenge")
CHALLENGE_WORD = cmsg("bluffing", "Challenge!")
PASS_WORD = cmsg("let a claim go", "Pass")


class Bluffing(Board):
    most_turns: ClassVar[int]
    # A pile of so many cards is a calamity to pick up.
    heap: ClassVar[int]
    # Its name among the opponents' fitted numbers.
    fitted_as: ClassVar[str]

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

    def to_act(self) -> tuple[int, ...]:
        return self.doubts.waiting or (self.turn,)

    def answers_open(self) -> list[Move]:
        """The legal moves that put down no card."""
        if not self.open_claim:
            return []
        return [PASS, CHALLENGE] if self.challengeable else [PASS]

    def candidates(self, seat: int) -> Sequence[Move]:
        return self.legal(seat)

    def legal(self, seat: int) -> Sequence[Move]:
        fixed = self.answers_open()
        if self.only_doubting:
            return fixed
        endings: list[Ending] = [()] if self.number else [("for", each) for each in NUMBERS]
        fixed += self.free_moves(seat)
        return Choices(fixed, self.hands[seat].pieces, self.most_cards, endings)

    def refusal(self, seat: int, move: Move) -> Message | None:
        if move == CHALLENGE and not self.open_claim:
            return msg("There is no play to challenge")
        if move == CHALLENGE:
            return None if self.challengeable else msg("Everyone let that play go, so it stands")
        if move == PASS:
            return None if self.open_claim else msg("It is your lead, so you must play")
        if self.going_out:
            return msg("Those were their last cards: challenge or pass")
        if self.doubts.asked:
            return msg("First say whether you challenge the last play")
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
        if self.doubts.asked:
            self.doubts.give(seat, move)
            if not self.doubts.waiting:
                self._hear_doubts(self.doubts.collect())
            return
        if self.challengeable:
            self._count_an_opening(seat, move)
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
        if self.asks_all:
            self.doubts.ask(self.others(seat))

    def _hear_doubts(self, answers: dict[int, Move]) -> None:
        """They are in order from the player, so the first challenger is the nearest."""
        for seat, move in answers.items():
            self._count_an_opening(seat, move)
        doubters = [seat for seat, move in answers.items() if move == CHALLENGE]
        if len(doubters) > 1:
            for seat in doubters[1:]:
                self.say(seat, CHALLENGE_WORD)
            everyone, nearest = tuple(map(Who, doubters)), Who(doubters[0])
            self.note(msg("{all} all challenged, and {who} sat nearest", all=everyone, who=nearest))
        if doubters:
            self._challenge(doubters[0])
            return
        self.note(msg("Nobody challenged"))
        if self.going_out:
            self._leave_unchallenged()

    def _leave_unchallenged(self) -> None:
        assert self.open_claim
        # Everyone wants to know whether it was true.
        self._turn_over(self.open_claim.number)
        self.go_out(self.open_claim.seat)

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
            self._leave_unchallenged()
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
        self.say(seat, CHALLENGE_WORD)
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
        self.report(verdict(cards, lied, self.going_out), challenger, [claim.seat])
        if lied:
            if self.going_out:
                self.achieve(challenger, CAUGHT_AT_THE_DOOR)
            line = msg("A lie: {cards}. {who} picked up {count}", cards=cards, who=who, count=count)
        else:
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

    def _count_an_opening(self, seat: int, move: Move) -> None:
        if not self.going_out:
            self._count(seat, openings=1, challenges=move == CHALLENGE)

    def _count(self, seat: int, **more: int) -> None:
        self.habits[seat] = self.habits[seat].plus(**more)

    def _held(self) -> list[int]:
        return [len(hand) for hand in self.hands]

    def _end(self, result: Result) -> None:
        self.result = replace(result, carry=tuple(self.habits))
