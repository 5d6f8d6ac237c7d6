"""A race to go out, played quickly, on cards held as bits."""

from collections.abc import Sequence
from random import Random

from tablegui.games.mechanics.melding.bits import same_rank
from tablegui.games.mechanics.melding.going_out import MOST_REFILLS, GoingOut
from tablegui.games.mechanics.melding.judgement import ALL_CARDS, heaviest
from tablegui.games.mechanics.melding.meld_table import Group, MeldTable

# The points that it is worth keeping in hand for each card that would meld them.
OUT_WORTH = 12.0
# A patient player stops hiding melds once an opponent holds so few cards.
ALARM = 2


class Playout:
    """Everyone lays what they can, but for a `patient` seat, which tries to go out all at once."""

    def __init__(
        self,
        round: GoingOut,
        hands: Sequence[int],
        stock: list[int],
        discards: list[int],
        luck: int,
    ) -> None:
        self.meld_table = round.meld_table
        self.claimable = round.claimable
        self.hands = list(hands)
        self.stock = stock.copy()
        self.discards = discards.copy()
        self.luck = luck
        self.melds = round.melds.copy()
        self.first_laid = round.first_laid.copy()
        self.free_to_lay_off = [round.may_lay_off(seat) for seat in range(round.players)]
        self.turns, self.most_turns = round.turns, round.most_turns
        self.refills = round.refills
        self.live = ALL_CARDS & ~sum(discards) & ~sum(self.melds)
        self.patient: int | None = None
        self.taken = 0
        self._find_openings()

    def play_on(self, seat: int, discard: int = 0) -> list[int]:
        """The scores, from a moment when the seat has had its card, and may have chosen one."""
        hands = self.hands
        while True:
            if not discard:
                discard = self.lay_and_choose(seat)
            if discard:
                self.discard(seat, discard)
            if not hands[seat]:
                return self._scores(seat)
            self.turns += 1
            caller = self._caller(seat, discard) if self.claimable else None
            discard = 0
            if caller is not None:
                seat = caller
                self.call(seat)
                continue
            seat = (seat + 1) % len(hands)
            if self.turns >= self.most_turns:
                return [0] * len(hands)
            if self.wants_top(seat):
                self.take(seat)
            elif not self.draw(seat):
                return [0] * len(hands)

    def wants_top(self, seat: int) -> bool:
        hand, top = self.hands[seat], self.discards[-1]
        if top & self.openings and self.free_to_lay_off[seat]:
            return True
        after = self.meld_table.loose(hand | top)
        return not after & top and after.bit_count() <= self.meld_table.loose(hand).bit_count()

    def lay_and_choose(self, seat: int) -> int:
        """Lays what the seat wants to, and gives its discard, or 0 if it has no card left."""
        meld_table, hand = self.meld_table, self.hands[seat]
        if self._hiding(seat):
            loose = (
                meld_table.loose_beside(hand, self.melds)
                if hand & self.openings
                else meld_table.loose(hand)
            )
            if loose.bit_count() > 1:
                return heaviest(
                    meld_table, loose & ~self.taken, loose, self.live & ~hand, OUT_WORTH
                )
        if melded := hand ^ meld_table.loose(hand):
            for meld in meld_table.melds_of(melded):
                self.lay(seat, Group(meld))
        while self.free_to_lay_off[seat] and (fitting := self.hands[seat] & self.openings):
            card = fitting & -fitting
            onto = next(i for i, meld in enumerate(self.melds) if card & meld_table.openings(meld))
            self.lay(seat, Group(card, onto))
        hand = self.hands[seat]
        return heaviest(meld_table, hand & ~self.taken or hand, hand, self.live & ~hand, OUT_WORTH)

    def take(self, seat: int) -> None:
        self.taken = self.discards.pop()
        self.hands[seat] |= self.taken

    def draw(self, seat: int) -> bool:
        """False if the hand is void instead."""
        if not self.stock:
            if self.refills == MOST_REFILLS:
                return False
            self.refills += 1
            self.stock, self.discards = self.discards[:-1], self.discards[-1:]
            self.live |= sum(self.stock)
            Random(self.luck).shuffle(self.stock)
        self.hands[seat] |= self.stock.pop()
        return True

    def lay(self, seat: int, group: Group) -> None:
        self.hands[seat] &= ~group.cards
        self._put_on_table(seat, group)

    def call(self, seat: int) -> None:
        top = self.discards.pop()
        alike = self.hands[seat] & same_rank(top)
        self.hands[seat] ^= alike
        self._put_on_table(seat, Group(alike | top))

    def discard(self, seat: int, card: int) -> None:
        self.hands[seat] ^= card
        self.discards.append(card)
        self.live &= ~card
        self.taken = 0

    def _put_on_table(self, seat: int, group: Group) -> None:
        if group.onto is None:
            self.melds.append(group.cards)
        else:
            self.melds[group.onto] |= group.cards
        self.live &= ~group.cards
        self.first_laid.setdefault(seat, self.turns)
        self.free_to_lay_off[seat] = True
        self._find_openings()

    def _find_openings(self) -> None:
        self.openings = 0
        for meld in self.melds:
            self.openings |= self.meld_table.openings(meld)

    def _hiding(self, seat: int) -> bool:
        if seat != self.patient or seat in self.first_laid:
            return False
        return min([hand.bit_count() for hand in self.hands]) > ALARM

    def _caller(self, discarder: int, card: int) -> int | None:
        rank = same_rank(card)
        for seat, hand in enumerate(self.hands):
            if seat != discarder and (hand & rank).bit_count() > 1:
                return seat if worth_calling(self.meld_table, hand, hand & rank) else None
        return None

    def _scores(self, winner: int) -> list[int]:
        scores = [0] * len(self.hands)
        doubled = self.first_laid.get(winner, self.turns) == self.turns
        scores[winner] = self.meld_table.points(sum(self.hands)) * (2 if doubled else 1)
        return scores


def worth_calling(meld_table: MeldTable, hand: int, alike: int) -> bool:
    """Whether laying these cards leaves no more loose ones than there were."""
    return meld_table.loose(hand ^ alike).bit_count() <= meld_table.loose(hand).bit_count()
