"""What moves are worth in Poker Mahjong: the wait that they leave, and the risk of a discard."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property

from tablegui.core.moves import PASS, Move, make
from tablegui.core.pieces import RANKS, Card
from tablegui.games.cards.poker_mahjong.rules import (
    HAND_SIZE,
    STRAIGHTS,
    WIN,
    PokerMahjong,
    Source,
    ranks_of,
    value_of,
    waits,
    wins,
)
from tablegui.games.cards.poker_mahjong.ways import (
    Left,
    Ranks,
    kept,
    lacking,
    left_of,
    likeliest_first,
    outs,
    promise,
    readying,
)
from tablegui.games.mechanics.melding.appraiser import GLANCE, PLAYING_ON, Appraiser
from tablegui.games.mechanics.melding.bits import BIT, CARD, cards_of
from tablegui.games.mechanics.melding.network import Row
from tablegui.games.mechanics.melding.turns import DRAW, TAKE

_FAR_OFF = 6
# Players are told apart by whether they are known to hold no card, one, or more.
_KINDS_OF_RIVAL = 3
_NO_RISK = (0,) * 7


@cache
def _straight_waits(known: Ranks) -> dict[int, list[Ranks]]:
    """By rank, what else a hand with the known cards would need to wait for it in a straight."""
    found: dict[int, list[Ranks]] = {rank: [] for rank in RANKS}
    for straight in STRAIGHTS:
        if len(set(known) & set(straight)) == len(known):
            for rank in set(straight) - set(known):
                found[rank].append(tuple(set(straight) - {rank, *known}))
    return found


class MahjongAppraiser(Appraiser[PokerMahjong]):
    fitted = "poker-mahjong"
    doubt = 0.25

    def contenders(self) -> Sequence[Move]:
        if not self.round.drawn:
            return self.round.legal(self.seat)
        if wins(self._hand):
            return [WIN]
        cards = likeliest_first(self._hand, self.round.taken)[: self.breadth]
        return [make("discard", card) for card in cards]

    def sound_moves(self) -> Sequence[Move] | None:
        """No win is let go, though one that is self-drawn would pay more."""
        round, hand = self.round, self._hand
        if not round.drawn:
            if wins((*hand, round.discards.top)):
                return [WIN if round.claiming else TAKE]
            return None
        if wins(hand):
            return [WIN]
        return None if round.stock else self.sound_at_last(self._last_score)

    def outlook(self, move: Move) -> Row | None:
        """That of a draw is a quick guess at its value, for training."""
        if move in (PASS, DRAW):
            return self._outlook(self._hand, None, self._left)
        if move.verb != "discard":
            return None
        return self._outlook(kept(self._hand, move.card), move.card, self._left)

    def value_with(self, card: int, taken: bool) -> float:
        new, left = CARD[card], self._left.copy()
        hand = [*self._hand, new]
        if wins(hand):
            return self._lead(hand, Source.DISCARD if taken else Source.STOCK)
        left[new.rank] -= not taken
        throws = likeliest_first(hand, new if taken else None)[:GLANCE]
        rows = (self._outlook(kept(hand, each), each, left) for each in throws)
        return max(map(self.networks[PLAYING_ON], rows))

    def value_within_turn(self, move: Move) -> float:
        round = self.round
        cards = [*self._hand, round.discards.top] if round.claiming else self._hand
        return self._lead(cards, round.source)

    def _lead(self, cards: list[Card], source: Source) -> float:
        """A point won is also a point off the others' total."""
        players = self.round.players
        return self.round.winnings(self.seat, cards, source) * players / (players - 1)

    def _outlook(self, cards: list[Card], thrown: Card | None, left: Left) -> Row:
        round, ranks, each = self.round, ranks_of(cards), 1 / max(1, sum(left.values()))
        winning = outs(ranks, left)
        gains = [
            (left[rank], max([outs(hand, left) for hand in hands]) - winning)
            for rank, hands in readying(ranks).items()
            if rank not in waits(ranks)
        ]
        suits = [card.suit for card in cards]
        suit = max(suits, key=suits.count)
        suited = ranks_of(card for card in cards if card.suit == suit)
        rivals = round.players - 1
        return [
            bool(winning),
            winning * each,
            winning * each * rivals,
            winning * each * (thrown is None and not round.claiming),
            sum(count for count, gain in gains if gain > 0) * each,
            sum(count * gain for count, gain in gains if gain > 0) * each**2,
            sum(left[a] * left[b] for a, b in lacking(ranks, 2) if a != b) * each**2,
            len(lacking(ranks, 3)),
            min(promise(ranks), 2),
            len(set(ranks)),
            len(suited),
            self._flushes(suited, suit, 1) * each,
            self._flushes(suited, suit, 2) * each,
            *(self._risk(thrown.rank, left) if thrown else _NO_RISK),
            thrown is None and round.claiming,
            thrown is None and not round.claiming,
            round.claiming * ((round.turn - self.seat) % round.players) / round.players,
            *self._situation,
        ]

    def _flushes(self, suited: Ranks, suit: int, short: int) -> int:
        """The straight flushes that lack so many cards, all of them live."""
        if len(suited) + short <= HAND_SIZE:
            return 0
        live = {card.rank for card in self._unseen if card.suit == suit}
        return sum(live.issuperset(need) for need in lacking(suited, short))

    def _risk(self, rank: int, left: Left) -> Row:
        usual = max(1, sum(left.values())) / len(RANKS)
        by_kind, dangers = [0.0] * _KINDS_OF_RIVAL, []
        for other, known in self._known.items():
            danger = 0.0
            for rest in _straight_waits(known)[rank]:
                ways = 1.0
                for each in rest:
                    ways *= left[each] / usual
                danger += ways
            by_kind[min(len(known), _KINDS_OF_RIVAL - 1)] += danger * self._progress[other]
            dangers.append(danger * (not self._let_go[other][rank]))
        pairs = sum(rank in known for known in self._known.values())
        return [*by_kind, dangers[0], sum(dangers), left[rank], pairs]

    def _last_score(self, move: Move, hands: list[int]) -> float:
        """The hand is drawn, unless somebody wins on the last discard."""
        round, losses = self.round, [0]
        for other in round.others(self.seat):
            if wins(cards := cards_of(hands[other] | BIT[move.card])):
                extra = round.extra(other, self.seat, Source.DISCARD)
                losses.append(value_of(cards, Source.DISCARD) + extra)
        return -max(losses)

    @cached_property
    def _hand(self) -> list[Card]:
        return list(self.round.hands[self.seat])

    @cached_property
    def _unseen(self) -> tuple[Card, ...]:
        return cards_of(self.live)

    @cached_property
    def _left(self) -> Counter[int]:
        return left_of(self._unseen)

    @cached_property
    def _known(self) -> dict[int, Ranks]:
        hands, others = self.round.hands, self.round.others(self.seat)
        return {other: ranks_of(hands[other].known_to(self.seat)) for other in others}

    @cached_property
    def _let_go(self) -> list[Counter[int]]:
        return [*map(left_of, self.round.thrown)]

    @cached_property
    def _progress(self) -> list[float]:
        """From 0 to 1, by the turns that each seat has had."""
        return [(len(thrown) + 1) / (len(thrown) + _FAR_OFF) for thrown in self.round.thrown]

    @cached_property
    def _situation(self) -> Row:
        round, chowed = self.round, [len(known) for known in self._known.values()]
        return [
            round.players,
            1 / (round.players - 1),
            round.dealer == self.seat,
            sum(self._progress[other] for other in self._known) / len(chowed),
            min(len(round.stock) / round.players, _FAR_OFF),
            sum(map(bool, chowed)),
            sum(chowed),
            chowed[0],
        ]
