"""Opponents for Page One: keep the lead, and keep a card of every suit."""

from collections.abc import Iterator, Sequence
from random import Random

from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move, make
from tablegui.core.pieces import Card, Suit
from tablegui.core.strategy import Effort, Rated, Strategy, lead
from tablegui.games.cards.page_one.playout import NEARLY_OUT, Playout
from tablegui.games.cards.page_one.rules import DRAW, PageOne
from tablegui.search.imagine import imagine
from tablegui.search.race import race

_FORGETS = 0.12
_PLAYOUTS = 400
_TRICKS_AHEAD = 20
# Imagining a deal costs more than playing it, so each is used with several orders of the stock.
_USES_OF_A_DEAL = 4


def _call_if_due(round: PageOne, seat: int, card: Card) -> Move:
    return make("play", card, "call") if round.must_call(seat) else make("play", card)


def _choices(round: PageOne, seat: int) -> list[Card]:
    return round.holding(seat, round.led) if round.led else list(round.hands[seat])


def _lacks(round: PageOne, seat: int, suit: Suit) -> bool:
    """Whoever picked up a trick for want of its suit holds that suit again."""
    return suit in round.voids[seat] and not round.holding(seat, suit)


def _lead(round: PageOne, seat: int) -> Card:
    hand = round.hands[seat]

    def merit(card: Card) -> tuple[bool, int, int]:
        # Whoever lacks the suit must draw, or pick up.
        lacking = any(_lacks(round, other, card.suit) for other in round.others(seat))
        length = len(round.holding(seat, card.suit)) if len(hand) > 2 else 0
        return lacking and length > 1, length, card.rank

    best = max(hand, key=merit)
    return best if len(hand) <= NEARLY_OUT else round.holding(seat, best.suit)[0]


def _normal(round: PageOne, seat: int, rng: Random) -> Move:
    choices = _choices(round, seat)
    if not choices:
        return DRAW
    if not round.led:
        return _call_if_due(round, seat, _lead(round, seat))
    winners = [card for card in choices if round.would_head(card)]
    if winners and len(round.plays) == round.players - 1:
        return _call_if_due(round, seat, winners[0])
    wants_lead = winners and len(round.hands[seat]) <= NEARLY_OUT + 1
    return _call_if_due(round, seat, choices[-1] if wants_lead else choices[0])


def _easy(round: PageOne, seat: int, rng: Random) -> Move:
    card = rng.choice(_choices(round, seat))
    return make("play", card) if rng.random() < _FORGETS else _call_if_due(round, seat, card)


def _sensible(round: PageOne, seat: int) -> list[Move]:
    """The lowest and highest card of each suit, with any call that is due."""
    choices = _choices(round, seat)
    suits = [round.holding(seat, suit) for suit in sorted({card.suit for card in choices})]
    ends = dict.fromkeys(card for suit in suits for card in (suit[0], suit[-1]))
    return [_call_if_due(round, seat, card) for card in ends] or [DRAW]


def _playouts(round: PageOne, seat: int, rng: Random) -> Iterator[Playout]:
    while True:
        playout = Playout(imagine(round, seat, rng), rng)
        for _ in range(_USES_OF_A_DEAL if round.stock else 1):
            yield playout
            rng.shuffle(playout.dealt_stock)


def _hard(round: PageOne, seat: int, effort: Effort) -> list[Rated]:
    if round.must_draw(seat):
        return [Rated(DRAW, 0)]
    playouts = _playouts(round, seat, effort.rng)

    def worth(held: Sequence[int]) -> float:
        fewest, most = min(held), max(held)
        return lead([(count == fewest) - (count == most) for count in held], seat)

    def trial(moves: Sequence[Move]) -> list[float]:
        playout = next(playouts)
        return [worth(playout.held_after(move.card, _TRICKS_AHEAD)) for move in moves]

    moves = dict.fromkeys([_normal(round, seat, effort.rng), *_sensible(round, seat)])
    return race(list(moves), trial, _PLAYOUTS, effort)


def _estimate(round: PageOne, seat: int) -> float:
    """The fewer cards beside the others', the nearer to +1."""
    ahead = lead([len(hand) for hand in round.hands], seat, lowest_wins=True)
    return ahead / (abs(ahead) + 4)


def _reason(round: PageOne, seat: int, move: Move) -> Message:
    if round.must_call(seat):
        if not move.words:
            return msg("Without the call, this costs you five cards")
        return msg("Make the call first, then play {card}", card=move.card)
    suit = round.holding(seat, move.card.suit)
    if not round.led and len(suit) > 1:
        return msg("You will still have a {suit} to follow with", suit=move.card.suit)
    if round.would_head(move.card) and move.card == suit[-1]:
        return msg("Your best {suit} tries for the next lead", suit=move.card.suit)
    if round.would_head(move.card):
        return msg("Heads the trick for now, and keeps a higher card")
    return msg("Sheds {card} and leaves the lead to others", card=move.card)


STRATEGY = Strategy(
    _normal, _easy, _hard, _reason, sensible=_sensible, playouts=160, estimate=_estimate, horizon=40
)
