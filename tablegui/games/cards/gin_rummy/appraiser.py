"""What moves are worth in Gin Rummy: knocking now, or playing on for gin or an undercut."""

from collections.abc import Sequence
from functools import cached_property

from tablegui.core.moves import PASS, Move, make
from tablegui.games.cards.gin_rummy.rules import (
    DEAD_STOCK,
    HAND_SIZE,
    KNOCK_LIMIT,
    GinRummy,
    best_knock,
)
from tablegui.games.mechanics.card_bits import each_bit
from tablegui.games.mechanics.melding.appraiser import GLANCE, PLAYING_ON, Appraiser
from tablegui.games.mechanics.melding.bits import ACES, BIT, CARD, bits_of
from tablegui.games.mechanics.melding.features import Promise, Rival, Spread, spread_of
from tablegui.games.mechanics.melding.judgement import (
    barred_card,
    discarding,
    heaviest_first,
    least_missed,
    melds_with,
)
from tablegui.games.mechanics.melding.laying import group_of, move_for
from tablegui.games.mechanics.melding.meld_table import SHORTEST, table_after
from tablegui.games.mechanics.melding.network import Row
from tablegui.games.mechanics.melding.turns import DRAW, TAKE
from tablegui.search.sampler import every_deal

# The network that values a knock.
KNOCKING = "knocking"
# With no more cards than this in the stock, a knock that wins on every deal is never missed.
HORIZON = 4

_LOW_CARDS = ACES * 0b111
_DEAREST_CARD = 10
_OUT_WORTH = 2
_LAST_DRAWS, _FIRST_TURNS, _RECENT_DISCARDS = 6, 8, 3


def knock_in(round: GinRummy, hand: int, table: Sequence[int]) -> int:
    """The card with which to knock for the fewest points, or 0 if there is none."""
    if not hand or round.meld_table.unmelded(hand, table) > KNOCK_LIMIT + _DEAREST_CARD:
        return 0
    points, card = least_missed(round.meld_table, hand, table)
    return card if points <= KNOCK_LIMIT else 0


def has_gin(round: GinRummy, hand: int, table: Sequence[int]) -> bool:
    card = knock_in(round, hand, table)
    return not hand or (bool(card) and not round.meld_table.unmelded(hand ^ card, table))


def holding_after(round: GinRummy, seat: int, move: Move) -> tuple[int, list[int]]:
    """The hand and the table's melds after a take, a meld or a lay-off."""
    if move == TAKE:
        return round.held(seat) | BIT[round.discards.top], round.melds
    return round.held(seat) ^ bits_of(move.cards), table_after(round.melds, [group_of(move)])


def makes_gin(round: GinRummy, seat: int, move: Move) -> bool:
    """Whether the seat then has gin, or is sure to on this turn."""
    if move.verb == "knock":
        return not round.unmelded_without(seat, move.card)
    if move.verb == "discard":
        return len(round.hands[seat]) == 1
    return move.verb in ("take", "meld", "add") and has_gin(
        round, *holding_after(round, seat, move)
    )


def top_helps(round: GinRummy, seat: int) -> bool:
    """Whether the discard would meld, or allow a knock."""
    hand, top = round.held(seat), BIT[round.discards.top]
    knocks = knock_in(round, hand | top, round.melds) not in (0, top)
    return knocks or melds_with(round.meld_table, hand, top, round.melds)


def lay_off_for(round: GinRummy, seat: int) -> Move | None:
    """A card on the table can't be caught by gin."""
    groups = round.meld_table.arrange(round.held(seat), round.melds).groups if round.melds else ()
    return next((move_for(group) for group in groups if group.onto is not None), None)


class GinAppraiser(Appraiser[GinRummy]):
    fitted = "gin-rummy"
    doubt = 0.7

    def contenders(self) -> Sequence[Move]:
        round, seat = self.round, self.seat
        if not round.drawn:
            return [move for move in round.legal(seat) if move != TAKE or top_helps(round, seat)]
        hand, knocks = round.held(seat), []
        if card := knock_in(round, hand, round.melds):
            knocks = [make("knock", CARD[card])]
            # Points beyond the target are not worth waiting for.
            needed = round.rules.number("target") - round.start.scores[seat]
            if has_gin(round, hand, round.melds) or self.value(knocks[0]) >= needed:
                return knocks
        lay_off = lay_off_for(round, seat)
        throws = map(
            discarding, self._throws(hand, round.melds, barred_card(round))[: self.breadth]
        )
        return [*knocks, *([lay_off] if lay_off else throws)]

    def sound_moves(self) -> Sequence[Move] | None:
        round, seat = self.round, self.seat
        if not round.drawn:
            holding = holding_after(round, seat, TAKE)
            wins = has_gin(round, *holding) or self._sure_knock(*holding)
            return [TAKE] if wins and TAKE in round.legal(seat) else None
        if has_gin(round, round.held(seat), round.melds):
            return [move for move in round.legal(seat) if makes_gin(round, seat, move)]
        if round.last_turn:
            return self.sound_at_last(self._last_score)
        card = self._sure_knock(round.held(seat), round.melds)
        return [make("knock", CARD[card])] if card else None

    def outlook(self, move: Move) -> Row | None:
        round, hand = self.round, self.round.held(self.seat)
        if move.verb != "discard" or round.last_turn or hand == BIT[move.card]:
            return None
        return self._outlook(hand, round.melds, BIT[move.card], self.live, len(round.stock))

    def value_with(self, card: int, taken: bool) -> float:
        round = self.round
        hand, stock = round.held(self.seat) | card, len(round.stock) - (not taken)
        return self._best_finish(hand, round.melds, card * taken, self.live & ~card, stock)

    def value_within_turn(self, move: Move) -> float:
        round, stock = self.round, len(self.round.stock)
        if move == PASS and round.upcard_refusals:
            row = self._outlook(round.held(self.seat), round.melds, 0, self.live, stock)
            return self.networks[PLAYING_ON](row)
        if move == PASS:
            return self.value(DRAW)
        if move.verb in ("meld", "add"):
            hand, table = holding_after(round, self.seat, move)
            return self._best_finish(hand, table, barred_card(round), self.live, stock)
        if move.verb == "knock" or makes_gin(round, self.seat, move):
            return self.networks[KNOCKING](self.knock_outlook(move))
        return 0

    def knock_outlook(self, move: Move) -> Row:
        kept = self.round.held(self.seat) ^ BIT[move.card]
        return self._knock_outlook(kept, self.round.melds, self.live, len(self.round.stock))

    def _throws(self, hand: int, table: list[int], barred: int) -> list[int]:
        """The loose cards and, close to gin, any that a long meld can spare."""
        meld_table = self.round.meld_table
        cards = loose = meld_table.loose_beside(hand, table)
        if loose.bit_count() <= SHORTEST:
            spare = each_bit(hand ^ loose)
            cards |= sum(c for c in spare if meld_table.loose_beside(hand ^ c, table) == loose)
        cards = cards & ~barred or hand & ~barred
        return heaviest_first(meld_table, cards, loose, self.live & ~hand, _OUT_WORTH)

    def _best_finish(
        self, hand: int, table: list[int], barred: int, live: int, stock: int
    ) -> float:
        values = []
        if (card := knock_in(self.round, hand, table)) or not hand:
            values = [self.networks[KNOCKING](self._knock_outlook(hand ^ card, table, live, stock))]
            if not self.round.meld_table.unmelded(hand ^ card, table):
                return values[0]
        if stock <= DEAD_STOCK:
            return max([0, *values])
        for card in self._throws(hand, table, barred)[:GLANCE]:
            values.append(self.networks[PLAYING_ON](self._outlook(hand, table, card, live, stock)))
        return max(values)

    def _outlook(self, hand: int, table: list[int], card: int, live: int, stock: int) -> Row:
        meld_table, rival, kept, spread = self.round.meld_table, self._rival, hand ^ card, Spread()
        if table:
            groups = meld_table.arrange(kept, table).groups
            lay_offs = [group for group in groups if group.onto is not None]
            kept ^= sum(group.cards for group in lay_offs)
            spread = spread_of(meld_table, table_after(table, lay_offs))
        loose = meld_table.loose(kept)
        promise = Promise(meld_table, kept, loose, live, spread)
        knocking = sum(out for out, left in promise.left_by.items() if self._allows_knock(left))
        feeds, *risks = rival.risk(card, live)
        return [
            *promise.row(),
            promise.points <= KNOCK_LIMIT,
            min(promise.points, KNOCK_LIMIT),
            min(promise.points, 2 * KNOCK_LIMIT),
            promise.chance(knocking),
            promise.chance(promise.finishing & rival.wanted),
            promise.chance(promise.finishing & rival.spurned),
            promise.chance(promise.melding & rival.wanted),
            promise.chance(promise.melding & rival.spurned),
            meld_table.points(loose & rival.wanted),
            (loose & rival.wanted).bit_count(),
            (loose & rival.spurned).bit_count(),
            feeds or bool(card & meld_table.openings_on(table)),
            *risks,
            *self._situation(live, stock),
        ]

    def _knock_outlook(self, kept: int, table: list[int], live: int, stock: int) -> Row:
        meld_table, rival = self.round.meld_table, self._rival
        loose = meld_table.loose_beside(kept, table)
        melds = [*table, *meld_table.melds_of(kept ^ loose)] if loose else []
        openings, points = meld_table.openings_on(melds), meld_table.points(loose)
        return [
            not loose,
            points,
            points**0.5,
            (openings & live).bit_count(),
            meld_table.points(openings & live),
            (openings & (rival.known | live & rival.wanted)).bit_count(),
            *self._situation(live, stock),
        ]

    def _allows_knock(self, loose: int) -> bool:
        meld_table = self.round.meld_table
        over = meld_table.points(loose) - KNOCK_LIMIT
        if not 0 < over <= _DEAREST_CARD:
            return over <= 0
        return any(meld_table.cost[card] >= over for card in each_bit(loose))

    def _situation(self, live: int, stock: int) -> Row:
        low_cards = (live & _LOW_CARDS).bit_count()
        return [stock, min(stock, _LAST_DRAWS), low_cards, *self._other_hand]

    def _sure_knock(self, hand: int, table: list[int]) -> int:
        """A card with which a knock wins on every deal, or 0."""
        round, other = self.round, self.round.after(self.seat)
        if len(round.stock) > HORIZON:
            return 0
        left = {card: round.meld_table.unmelded(hand ^ card, table) for card in each_bit(hand)}
        for card in sorted(left, key=left.__getitem__):
            deals = self.hands_in(every_deal(self.clues()))
            knocks = (best_knock(round.meld_table, hand ^ card, d[other], table) for d in deals)
            if left[card] <= KNOCK_LIMIT and all(knock.score > 0 for knock in knocks):
                return card
        return 0

    def _last_score(self, move: Move, hands: list[int]) -> float:
        round, other = self.round, hands[self.round.after(self.seat)]
        if move.verb == "discard":
            return 0
        if move.verb == "knock":
            kept = hands[self.seat] ^ BIT[move.card]
            return best_knock(round.meld_table, kept, other, round.melds).score
        # Laying can't lower the points of a knock, so it is never needed on the last turn.
        return float("-inf")

    @cached_property
    def _rival(self) -> Rival:
        return Rival(self.round, self.seat, self.round.after(self.seat))

    @cached_property
    def _other_hand(self) -> Row:
        """Signs of how far it has come. A player who throws low cards has little else to throw."""
        round, other, known = self.round, self.round.after(self.seat), self._rival.known
        meld_table, laid = round.meld_table, HAND_SIZE - len(round.hands[other])
        thrown = [meld_table.cost[BIT[card]] for card in round.thrown[other]]
        thrown = [_DEAREST_CARD] * _RECENT_DISCARDS + thrown
        possible = known | self.live
        return [
            round.turns,
            min(round.turns, _FIRST_TURNS),
            known.bit_count() + laid // 2,
            (known & _LOW_CARDS).bit_count(),
            (known & self._rival.wanted).bit_count(),
            thrown[-1],
            sum(thrown[-_RECENT_DISCARDS:]),
            min(thrown),
            meld_table.points(self.live) / self.live.bit_count(),
            (possible & possible >> 1 & possible >> 2).bit_count(),
        ]
