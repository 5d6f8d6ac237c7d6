"""What moves are worth in the melding games that are won by going out."""

from collections.abc import Sequence
from functools import cached_property
from math import inf
from typing import NamedTuple

from tablegui.core.moves import PASS, Move
from tablegui.games.mechanics.card_bits import each_bit
from tablegui.games.mechanics.melding.appraiser import GLANCE, PLAYING_ON, Appraiser
from tablegui.games.mechanics.melding.bits import BIT, bits_of, same_rank
from tablegui.games.mechanics.melding.features import Promise, Rival, spread_of
from tablegui.games.mechanics.melding.going_out import MOST_REFILLS, GoingOut
from tablegui.games.mechanics.melding.judgement import (
    barred_card,
    discarding,
    heaviest_first,
    known_cards,
    outs_for,
)
from tablegui.games.mechanics.melding.laying import group_of, move_for
from tablegui.games.mechanics.melding.meld_table import Arrangement, Group, table_after
from tablegui.games.mechanics.melding.network import Row
from tablegui.games.mechanics.melding.turns import DRAW, TAKE

# By the rules of thumb, one more card that would meld it makes up for the points of any card.
OUT_WORTH = 10
# With more rounds of draws than this to come, the end of the stock is too far off to matter.
_FAR_OFF = 8


class Holding(NamedTuple):
    """A seat's cards at some point in its turn."""

    hand: int
    table: list[int]
    # Whether it has laid nothing at all.
    hidden: bool
    barred: int = 0

    def laying(self, groups: Sequence[Group]) -> "Holding":
        hand = self.hand & ~sum(group.cards for group in groups)
        table = table_after(self.table, groups)
        return Holding(hand, table, self.hidden and not groups, self.barred)


def holding_of(round: GoingOut, seat: int) -> Holding:
    return Holding(round.held(seat), round.melds, seat not in round.first_laid, barred_card(round))


def holding_after(round: GoingOut, seat: int, move: Move) -> Holding:
    """After a take, a call, a meld or a lay-off."""
    holding = holding_of(round, seat)
    if round.drawn:
        return holding.laying([group_of(move)])
    top = BIT[round.discards.top]
    if move == TAKE:
        return holding._replace(hand=holding.hand | top, barred=top)
    return holding.laying([Group(bits_of(move.cards) | top)])


def way_for(round: GoingOut, seat: int, holding: Holding) -> Arrangement:
    may_lay_off = not holding.hidden or round.may_lay_off(seat)
    return round.meld_table.best_way(holding.hand, holding.table, may_lay_off)


def goes_out(round: GoingOut, seat: int, move: Move) -> bool:
    """Whether the seat is then out, or sure to be on this turn."""
    if move in (DRAW, PASS):
        return False
    if move.verb == "discard":
        return len(round.hands[seat]) == 1
    return _can_finish(round, seat, holding_after(round, seat, move), called=round.claiming)


def _can_finish(round: GoingOut, seat: int, holding: Holding, called: bool) -> bool:
    if called and round.call_ends_turn:
        return not holding.hand
    return way_for(round, seat, holding).loose.bit_count() <= 1


class GoingOutAppraiser(Appraiser[GoingOut]):
    doubt = 1.0

    def contenders(self) -> Sequence[Move]:
        """Once a seat has lost the double, it has nothing to hide."""
        if not self.round.drawn:
            return [
                move for move in self.round.legal(self.seat) if move != TAKE or self._top_helps()
            ]
        holding, (groups, loose) = self._holding, self._way
        laying = [move_for(group) for group in groups[:1]]
        if laying and (not holding.hidden or loose.bit_count() <= 1):
            return laying
        return [
            *laying,
            *map(discarding, self._throws(loose, holding.barred, self.live, self.breadth)),
        ]

    def sound_moves(self) -> Sequence[Move] | None:
        round, seat = self.round, self.seat
        if not round.drawn or self._way.loose.bit_count() <= 1:
            winning = [move for move in round.legal(seat) if goes_out(round, seat, move)]
            if winning:
                return winning
        if not round.stock_spent or round.claiming:
            return None
        return self.sound_at_last(self._last_score) if round.drawn else [DRAW]

    def drawable(self) -> int:
        if self.round.stock:
            return self.live
        return 0 if self.round.stock_spent else bits_of(self.round.discards.pieces[:-1])

    def outlook(self, move: Move) -> Row | None:
        holding = self._holding
        if move == PASS:
            return self._outlook(holding, self._way, 0, self.live, passing=True)
        if self.round.claiming and self.round.call_ends_turn:
            holding = holding_after(self.round, self.seat, move)
            way = way_for(self.round, self.seat, holding)
            return self._outlook(holding, way, 0, self.live) if holding.hand else None
        if move.verb != "discard" or holding.hand == BIT[move.card]:
            return None
        card, way = BIT[move.card], self._way
        if not card & way.loose:
            way = way_for(self.round, self.seat, holding._replace(hand=holding.hand ^ card))
        return self._outlook(holding, way, card, self.live)

    def value_with(self, card: int, taken: bool) -> float:
        holding = self._holding._replace(hand=self._holding.hand | card, barred=card * taken)
        return self._best_finish(holding, self.live & ~card, GLANCE)

    def value_within_turn(self, move: Move) -> float:
        if move.verb == "discard":
            return self._prize
        return self._best_finish(
            holding_after(self.round, self.seat, move), self.live, self.breadth
        )

    def _top_helps(self) -> bool:
        """Whether the discard would meld, or make a pair that might."""
        top, loose = BIT[self.round.discards.top], self._way.loose
        outs = outs_for(self.round.meld_table, top, loose) & self.live
        way = way_for(self.round, self.seat, holding_after(self.round, self.seat, TAKE))
        return not way.loose & top or bool(outs)

    def _throws(self, loose: int, barred: int, live: int, most: int) -> list[int]:
        cards = loose & ~barred or loose
        return heaviest_first(self.round.meld_table, cards, loose, live, OUT_WORTH)[:most]

    def _best_finish(self, holding: Holding, live: int, breadth: int) -> float:
        way = way_for(self.round, self.seat, holding)
        if way.loose.bit_count() <= 1:
            return self._prize
        plans = [(holding.laying(way.groups), Arrangement((), way.loose))]
        if holding.hidden and way.groups:
            plans.append((holding, way))
        network, cards = (
            self.networks[PLAYING_ON],
            self._throws(way.loose, holding.barred, live, breadth),
        )
        return max(network(self._outlook(*plan, card, live)) for plan in plans for card in cards)

    def _outlook(
        self, holding: Holding, way: Arrangement, card: int, live: int, passing: bool = False
    ) -> Row:
        """`way` is how the hand could be laid, and `card` its discard or 0."""
        meld_table, loose = self.round.meld_table, way.loose & ~card
        spread = spread_of(meld_table, holding.table)
        lay_offs = [group for group in way.groups if group.onto is not None]
        own_spread = spread_of(meld_table, holding.laying(lay_offs).table) if lay_offs else spread
        kept = holding.hand & ~card
        melded = kept & ~loose & ~sum(group.cards for group in lay_offs)
        promise = Promise(meld_table, melded | loose, loose, live, own_spread)
        pairing = 0
        for each in each_bit(loose):
            pairing |= outs_for(meld_table, each, loose) & same_rank(each)
        at_stake = meld_table.points(kept)
        # A seat that lets a call go has fewer turns to wait than one that has just had its turn.
        sooner = passing * ((self.round.turn - self.seat) % self.round.players)
        return [
            *promise.row(),
            promise.chance(pairing),
            promise.chance(pairing & promise.finishing),
            promise.chance(promise.melding & self._next.spurned),
            promise.chance(promise.finishing) * (1 + holding.hidden) * self._others_points,
            holding.hidden,
            holding.hidden and not melded and not self.round.may_lay_off(self.seat),
            kept.bit_count(),
            at_stake,
            at_stake / (self.round.players - 1) / min(self._sizes),
            promise.chance(spread.openings),
            (spread.openings & self._known).bit_count(),
            bool(card & spread.openings),
            card and (same_rank(card) & (live | self._known)).bit_count(),
            card and (same_rank(card) & self._known).bit_count(),
            *self._next.risk(card, live),
            *self._situation,
            passing,
            sooner / self.round.players,
        ]

    def _last_score(self, move: Move, hands: list[int]) -> float:
        """With the stock spent, the hand is void unless the discard lets somebody out."""
        if move.verb == "discard":
            holding, cards = self._holding, BIT[move.card]
        else:
            holding = holding_after(self.round, self.seat, move)
            cards = holding.hand & ~holding.barred
        least = inf
        for card in each_bit(cards):
            if not (least := min(least, self._loss(holding, card, hands))):
                break
        return -least

    def _loss(self, holding: Holding, card: int, hands: list[int]) -> int:
        round, losses = self.round, [0]
        for other in round.others(self.seat):
            if self._lets_out(other, hands[other], card, holding.table):
                left = sum(hands) - hands[self.seat] - hands[other] + holding.hand - card
                losses.append(round.meld_table.points(left) * (1 + round.concealed(other)))
        return max(losses)

    def _lets_out(self, other: int, hand: int, card: int, table: list[int]) -> bool:
        round = self.round
        holding = Holding(hand | card, table, other not in round.first_laid)
        if other == round.after(self.seat) and _can_finish(round, other, holding, called=False):
            return True
        if round.claimable and (alike := hand & same_rank(card)).bit_count() > 1:
            return _can_finish(round, other, holding.laying([Group(alike | card)]), called=True)
        return False

    @cached_property
    def _holding(self) -> Holding:
        return holding_of(self.round, self.seat)

    @cached_property
    def _way(self) -> Arrangement:
        return way_for(self.round, self.seat, self._holding)

    @cached_property
    def _next(self) -> Rival:
        return Rival(self.round, self.seat, self.round.after(self.seat))

    @cached_property
    def _sizes(self) -> list[int]:
        return [len(self.round.hands[other]) for other in self.round.others(self.seat)]

    @cached_property
    def _known(self) -> int:
        round, seat = self.round, self.seat
        return sum(known_cards(round, seat, other) for other in round.others(seat))

    @cached_property
    def _others_points(self) -> float:
        points = self.round.meld_table.points
        share = (sum(self._sizes) - self._known.bit_count()) / max(1, self.live.bit_count())
        return points(self._known) + share * points(self.live)

    @cached_property
    def _prize(self) -> float:
        return self._others_points * (1 + self.round.concealed(self.seat))

    @cached_property
    def _situation(self) -> Row:
        round, sizes, players = self.round, self._sizes, self.round.players
        hiding = [other for other in round.others(self.seat) if other not in round.first_laid]
        turns = round.turns - round.claiming
        pool = len(round.stock) + len(round.discards)
        draws_left = len(round.stock) + (MOST_REFILLS - round.refills) * pool
        return [
            1 / (players - 1),
            self._others_points,
            sum(sizes) / len(sizes),
            1 / min(sizes),
            sum(1 / size for size in sizes),
            1 / sizes[0],
            len(hiding) / len(sizes),
            sum(known_cards(round, self.seat, other).bit_count() for other in hiding),
            min(turns / players, _FAR_OFF * 2),
            min(draws_left / players, _FAR_OFF),
            min(len(round.stock) / players, _FAR_OFF),
            self.live.bit_count(),
        ]
