"""What a hand promises and what a discard risks, as numbers for a network."""

from typing import NamedTuple

from tablegui.games.mechanics.card_bits import each_bit
from tablegui.games.mechanics.melding.bits import beside, bits_of, same_rank
from tablegui.games.mechanics.melding.judgement import known_cards
from tablegui.games.mechanics.melding.laying import Laying
from tablegui.games.mechanics.melding.meld_table import MeldTable
from tablegui.games.mechanics.melding.network import Row


class Spread(NamedTuple):
    """The cards on the table, and those that could be laid off on them."""

    cards: int = 0
    openings: int = 0


def spread_of(meld_table: MeldTable, table: list[int]) -> Spread:
    return Spread(sum(table), meld_table.openings_on(table))


def improvements(
    meld_table: MeldTable, hand: int, loose: int, live: int, spread: Spread
) -> dict[int, int]:
    """For each live card that the hand could use, the cards that would then be loose."""
    melding = meld_table.lone_cards | meld_table.openings_on(meld_table.melds_of(hand ^ loose))
    for card in each_bit(loose):
        melding |= meld_table.outs(card, hand & meld_table.near[card])
    found, points = {}, meld_table.points(loose)
    for out in each_bit(spread.openings & live):
        # On a run it makes room for the next card too.
        found[out] = loose & ~beside(out) if beside(out) & spread.cards else loose
    for out in each_bit(melding & live):
        left = meld_table.loose(hand | out)
        if not left & out and meld_table.points(left) <= points:
            found[out] = min(left, found.get(out, left), key=int.bit_count)
    return found


class Promise:
    """Of a hand that waits for its next card."""

    def __init__(
        self, meld_table: MeldTable, hand: int, loose: int, live: int, spread: Spread
    ) -> None:
        self.meld_table, self.loose, self.live = meld_table, loose, live
        self.points = meld_table.points(loose)
        self.left_by = improvements(meld_table, hand, loose, live, spread)
        # The cards after which at most one is loose, and those that meld any that is loose now.
        self.finishing = sum(out for out, left in self.left_by.items() if left.bit_count() <= 1)
        self.melding = sum(out for out, left in self.left_by.items() if loose & ~left)
        self._each = 1 / max(1, live.bit_count())

    def chance(self, cards: int) -> float:
        """Of drawing one of these."""
        return (cards & self.live).bit_count() * self._each

    def row(self) -> Row:
        meld_table, loose, each = self.meld_table, self.loose, self._each
        count, stranded = loose.bit_count(), loose
        points_saved = cards_saved = leaving_two = leaving_three = 0
        for left in self.left_by.values():
            stranded &= left
            size = left.bit_count()
            points_saved += self.points - meld_table.points(left)
            cards_saved += count - size
            leaving_two += size == 2
            leaving_three += size == 3
        partners = same_ranks = friendless = 0
        costs = [0, 0]
        for card in each_bit(loose):
            partners |= meld_table.near[card]
            same_ranks |= same_rank(card)
            friendless += not meld_table.near[card] & loose
            costs.append(meld_table.cost[card])
        costs.sort()
        return [
            count,
            *(count <= most for most in (1, 2, 3, 4)),
            self.points,
            *costs[-2:],
            stranded.bit_count(),
            meld_table.points(stranded),
            friendless,
            len(self.left_by) * each,
            self.chance(self.melding),
            self.chance(self.finishing),
            not self.finishing,
            leaving_two * each,
            leaving_three * each,
            points_saved * each,
            cards_saved * each,
            self.chance(partners),
            self.chance(same_ranks),
            self.chance(beside(loose)),
        ]


class Rival:
    """Another seat, by what it has been seen to take and to let go."""

    def __init__(self, round: Laying, seat: int, other: int) -> None:
        self.meld_table = round.meld_table
        self.known = known_cards(round, seat, other)
        self.thrown = bits_of(set(round.thrown[other]))
        self.unwanted = self.thrown | bits_of(set(round.declined[other]))
        # The cards that go with those it took, and with those it threw.
        self.wanted, self.spurned = _kin(self.known), _kin(self.thrown)

    def pairs_for(self, card: int, live: int) -> list[int]:
        """Those with which it might meld the card."""
        possible = self.known | live
        return [pair for pair in self.meld_table.pairs.get(card, ()) if pair & possible == pair]

    def risk(self, card: int, live: int) -> Row:
        """Of discarding the card. With 0 for a card there is none."""
        whole = half_known = sets = runs = unlikely = 0
        for pair in self.pairs_for(card, live):
            one = pair & -pair
            if pair & self.known == pair:
                whole = 1
            elif self.meld_table.outs(one, pair ^ one) & self.unwanted:
                # It would not have let go a card that melds with the same pair.
                unlikely += 1
            elif pair & self.known:
                half_known += 1
            elif pair & same_rank(card):
                sets += 1
            else:
                runs += 1
        return [
            whole,
            half_known,
            sets,
            runs,
            unlikely,
            bool(beside(card) & self.known),
            (self.meld_table.near.get(card, 0) & self.thrown).bit_count(),
            self.meld_table.cost.get(card, 0),
        ]


def _kin(cards: int) -> int:
    kin = beside(cards)
    for card in each_bit(cards):
        kin |= same_rank(card)
    return kin
