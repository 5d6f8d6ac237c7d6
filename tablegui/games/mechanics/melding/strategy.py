"""Opponents for the melding games that are won by going out."""

from collections.abc import Sequence
from random import Random

from tablegui.core.messages import Message, msg
from tablegui.core.moves import PASS, Move, make
from tablegui.core.strategy import Effort, Rated, Strategy, lead
from tablegui.games.mechanics.card_bits import each_bit
from tablegui.games.mechanics.melding.bits import BIT, CARD, bits_of
from tablegui.games.mechanics.melding.going_out import GoingOut
from tablegui.games.mechanics.melding.judgement import (
    barred_card,
    burden,
    dealer_of_guesses,
    explain,
    live_cards,
    melds_with,
    race_from_habit,
)
from tablegui.games.mechanics.melding.laying import move_for
from tablegui.games.mechanics.melding.meld_table import Arrangement, Group
from tablegui.games.mechanics.melding.playout import ALARM, OUT_WORTH, Playout, worth_calling
from tablegui.games.mechanics.melding.turns import DRAW, TAKE

PLAYOUTS = 96
DRAWING_PLAYOUTS = 24
_DOUBT, _DRAWING_DOUBT = 3, 8
MOST_DISCARDS = 3
# How often `easy` overlooks a useful discard, and doesn't throw its worst card.
_OVERLOOKS = 0.3


def best_way(round: GoingOut, seat: int) -> Arrangement:
    """The groups to lay: those that go out, or else those that leave the fewest points."""
    meld_table, hand = round.meld_table, round.held(seat)
    # Whoever has a meld to lay first may lay off afterwards.
    table = round.melds if round.may_lay_off(seat) or meld_table.melds_in(hand) else []
    way = meld_table.arrange(hand, table)
    if way.loose.bit_count() > 1:
        for card in each_bit(hand & ~barred_card(round)):
            if not meld_table.loose_beside(hand ^ card, table):
                way = Arrangement(meld_table.arrange(hand ^ card, table).groups, card)
    return way


def _next_group(round: GoingOut, seat: int) -> Group | None:
    groups = best_way(round, seat).groups
    if round.may_lay_off(seat):
        return groups[0] if groups else None
    own = round.meld_table.arrange(round.held(seat)).groups
    return next((group for group in (*groups, *own) if group.onto is None), None)


def _discards(round: GoingOut, seat: int, out_worth: float = OUT_WORTH) -> list[Move]:
    """The loose cards, the one to throw first."""
    meld_table, hand = round.meld_table, round.held(seat)
    loose = meld_table.loose_beside(hand, round.melds_open_to(seat))
    live = live_cards(round, seat)
    free = ~barred_card(round)
    cards = sorted(
        each_bit(loose & free or hand & free or hand),
        key=lambda card: -burden(meld_table, card, loose, live, out_worth),
    )
    return [make("discard", CARD[card]) for card in cards]


def _claim(round: GoingOut, seat: int) -> Move:
    meld_table, hand = round.meld_table, round.held(seat)
    claims = round.possible_claims(seat)
    good = [move for move in claims if worth_calling(meld_table, hand, bits_of(move.cards))]
    return min(good, key=lambda move: meld_table.unmelded(hand ^ bits_of(move.cards)), default=PASS)


def _normal(round: GoingOut, seat: int, rng: Random) -> Move:
    if round.claiming:
        return _claim(round, seat)
    if not round.drawn:
        top = BIT[round.discards.top]
        useful = melds_with(round.meld_table, round.held(seat), top, round.melds_open_to(seat))
        return TAKE if useful else DRAW
    group = _next_group(round, seat)
    return move_for(group) if group else _discards(round, seat)[0]


def _easy(round: GoingOut, seat: int, rng: Random) -> Move:
    move = _normal(round, seat, rng)
    if move.verb == "discard":
        return rng.choice(_discards(round, seat, out_worth=1)[:2])
    if (move == TAKE or round.claiming) and rng.random() < _OVERLOOKS:
        return PASS if round.claiming else DRAW
    return move


def _sensible(round: GoingOut, seat: int) -> list[Move]:
    if not round.drawn:
        return list(round.legal(seat))
    discards = _discards(round, seat)[:MOST_DISCARDS]
    group = _next_group(round, seat)
    if group is None:
        return discards
    if seat in round.first_laid or best_way(round, seat).loose.bit_count() <= 1:
        return [move_for(group)]
    return [move_for(group), *discards]


def _hard(round: GoingOut, seat: int, effort: Effort) -> Sequence[Rated]:
    if round.claiming:
        return _rate_claims(round, seat)
    moves = _by_habit(round, seat, effort.rng)
    meld_table = round.meld_table
    # Opponents are taken to lay their melds, so their hands hold none.
    guess = dealer_of_guesses(round, seat, effort.rng, lambda hand: meld_table.loose(hand) != hand)
    discards = [BIT[card] for card in round.discards]

    def trial(contenders: Sequence[Move]) -> list[float]:
        hands, stock = guess()
        luck = effort.rng.getrandbits(32)
        playouts = (Playout(round, hands, stock, discards, luck) for _ in contenders)
        return [
            lead(_play(each, round, seat, move), seat)
            for each, move in zip(playouts, contenders, strict=True)
        ]

    if round.drawn:
        return race_from_habit(moves, trial, PLAYOUTS, effort, _DOUBT)
    return race_from_habit(moves, trial, DRAWING_PLAYOUTS, effort, _DRAWING_DOUBT)


def _by_habit(round: GoingOut, seat: int, rng: Random) -> list[Move]:
    """The sensible moves, the likeliest first: `hard` hides its melds while that is safe."""
    moves = list(dict.fromkeys([_normal(round, seat, rng), *_sensible(round, seat)]))
    if min(map(len, round.hands)) > ALARM:
        moves.sort(key=lambda move: move.verb != "discard")
    return moves


def _play(playout: Playout, round: GoingOut, seat: int, move: Move) -> list[int]:
    playout.taken = barred_card(round)
    playout.patient = None if move.verb in ("meld", "add") else seat
    if move == TAKE:
        playout.take(seat)
    elif move == DRAW and not playout.draw(seat):
        return [0] * round.players
    return playout.play_on(seat, BIT[move.card] if move.verb == "discard" else 0)


def _rate_claims(round: GoingOut, seat: int) -> list[Rated]:
    """By the points left unmelded, with no search: a pause would give the pair away."""
    hand, usual = round.held(seat), _claim(round, seat)
    rated = [
        Rated(move, -round.meld_table.unmelded(hand ^ bits_of(move.cards)))
        for move in round.legal(seat)
    ]
    return sorted(rated, key=lambda each: (each.move != usual, -each.value))


def _reason(round: GoingOut, seat: int, move: Move) -> Message:
    meld_table, hand = round.meld_table, round.held(seat)
    if move == PASS:
        return msg("Keeps your cards in hand, where they may serve better")
    if round.claiming:
        points = meld_table.points(bits_of(move.cards))
        return msg("Takes {points} points out of your hand, and makes it your turn", points=points)
    if move.verb == "discard" and seat not in round.first_laid:
        rest = hand ^ BIT[move.card]
        if meld_table.loose(rest) != rest:
            return msg("Keeps your melds hidden: going out all at once scores double")
    return explain(round, seat, move)


STRATEGY = Strategy(_normal, _easy, _hard, _reason, playouts=24, sensible=_sensible)
