"""How the opponents pass and play in Hearts."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move, make, make_set
from tablegui.core.pieces import ACE, DECK, JACK, KING, QUEEN, SPADES, SUITS, Card
from tablegui.core.strategy import Effort, Rated, Strategy
from tablegui.games.cards.hearts.noisy_policy import NoisyPlayout
from tablegui.games.cards.hearts.playout import HAND_SIZE, HeartsPlayout
from tablegui.games.cards.hearts.rules import BLACK_QUEEN, CARDS_PASSED, Hearts
from tablegui.games.mechanics.penalties.clues import doubts
from tablegui.games.mechanics.penalties.holdings import PACKED, card_of, hand_of, packed, unpacked
from tablegui.games.mechanics.penalties.players import (
    SWEEP,
    by_better_plan,
    casual_play,
    rate_plays,
    worth,
)
from tablegui.games.mechanics.penalties.playout import NOBODY_YET
from tablegui.games.mechanics.tricks.reasons import dodging_reason
from tablegui.games.mechanics.tricks.search import Doubt
from tablegui.search.race import race

_RISKY_CARDS = 5
_PASSES_SEARCHED = 2400
# How keen each pass for a moon is to be rid of low hearts.
_MOON_HEART_BIASES = (0, 5, 12)
# How likely a high card is to have been kept rather than passed, by rank; and a top spade.
_KEPT = {ACE: 0.35, KING: 0.5, QUEEN: 0.7, JACK: 0.7, 10: 0.7, 9: 0.7}
_SPADE_KEPT = 0.4
# The power to which the odds of a clue are raised, since good players often keep a high card back.
_CLUES_TRUSTED = 0.6


def _riskiest(playout: HeartsPlayout, hand: int, how_many: int) -> list[Card]:
    return [card_of(pick) for pick in playout.riskiest(unpacked(hand), how_many)]


def _normal(round: Hearts, seat: int, rng: Random) -> Move:
    playout = HeartsPlayout(round)
    if round.passing:
        return make_set("give", _riskiest(playout, packed(round.hands[seat]), CARDS_PASSED))
    return make("play", playout.usual_card(seat))


def _easy(round: Hearts, seat: int, rng: Random) -> Move:
    if round.passing:
        return make_set("give", rng.sample(round.hands[seat].pieces[-6:], CARDS_PASSED))
    return casual_play(round, round.legal(seat), rng)


def _sensible(round: Hearts, seat: int) -> Sequence[Move]:
    """To pass: any three of the risky cards, or a whole short suit."""
    if not round.passing:
        return round.legal(seat)
    risky = _riskiest(HeartsPlayout(round), packed(round.hands[seat]), _RISKY_CARDS)
    gifts: list[Sequence[Card]] = list(combinations(risky, CARDS_PASSED))
    for suit in SUITS:
        if len(short := round.holding(seat, suit)) <= CARDS_PASSED:
            gifts.append(list(dict.fromkeys(short + risky))[:CARDS_PASSED])
    return list(dict.fromkeys(make_set("give", gift) for gift in gifts))


def _moon_gifts(round: Hearts, seat: int) -> list[frozenset[Card]]:
    playout, hand = HeartsPlayout(round), hand_of(round.hands[seat])
    gifts = (playout.weakest(hand, CARDS_PASSED, bias) for bias in _MOON_HEART_BIASES)
    return list(dict.fromkeys(frozenset(map(card_of, gift)) for gift in gifts))


def _doubts(round: Hearts, seat: int) -> Iterator[Doubt]:
    for doubt in doubts(round):
        yield doubt._replace(odds=doubt.odds**_CLUES_TRUSTED)
    if round.pass_steps:
        # All that is unseen in the hand that we passed to is what its holder chose to keep.
        receiver = round.after(seat, round.pass_steps)
        for card in DECK:
            if card.suit == SPADES:
                if card.rank >= QUEEN:
                    yield Doubt(receiver, card, _SPADE_KEPT)
            elif card.rank in _KEPT:
                yield Doubt(receiver, card, _KEPT[card.rank])


def _hard(round: Hearts, seat: int, effort: Effort) -> Sequence[Rated]:
    playout = NoisyPlayout(round)
    if not round.passing:
        return rate_plays(playout, round, seat, effort, [BLACK_QUEEN], _doubts(round, seat))
    hand = round.hands[seat].pieces
    moves = [*_sensible(round, seat), *(make_set(SWEEP, each) for each in _moon_gifts(round, seat))]
    gift_of = {move: packed(move.cards) for move in moves}
    unseen = [PACKED[card] for card in round.unseen(seat)]

    def trial(contenders: Sequence[Move]) -> list[float]:
        effort.rng.shuffle(unseen)
        hands = [sum(unseen[i : i + HAND_SIZE]) for i in range(0, len(unseen), HAND_SIZE)]
        hands.insert(seat, packed(hand))
        gifts = [packed(_riskiest(playout, each, CARDS_PASSED)) for each in hands]
        playout.imagine_others(seat, effort.rng)
        values = []
        for move in contenders:
            gifts[seat] = gift_of[move]
            sweeper = seat if move.verb == SWEEP else NOBODY_YET
            playout.deal_and_pass(hands, gifts, round.pass_steps, sweeper)
            playout.finish()
            values.append(worth(playout, seat))
        return values

    return by_better_plan(race(moves, trial, _PASSES_SEARCHED, effort), "give")


def _reason(round: Hearts, seat: int, move: Move) -> Message:
    if not round.passing:
        return _moon_reason(round, seat, move.card) or dodging_reason(round, seat, move.card)
    if move not in _sensible(round, seat) and set(move.cards) in _moon_gifts(round, seat):
        return msg("Keeps your winners, to try for the moon")
    for suit in SUITS:
        if (held := round.holding(seat, suit)) and set(held) <= set(move.cards):
            return msg("Empties your {suit}, so you won't have to follow it", suit=suit)
    if BLACK_QUEEN in move.cards:
        return msg("Hands the queen and her 13 points to someone else")
    if any(card.suit == SPADES and card.rank > QUEEN for card in move.cards):
        return msg("A spade above the queen could end up winning her")
    return msg("Without {card} you will win fewer tricks by accident", card=max(move.cards))


def _moon_reason(round: Hearts, seat: int, card: Card) -> Message | None:
    takers = [each for each, pile in enumerate(round.taken) if pile]
    if len(takers) != 1 or not round.would_head(card) or not round.scoring(round.trick):
        return None
    if takers == [seat]:
        return msg("You have every point so far, so the moon is still on")
    return msg("One player has every point so far: winning one stops the moon")


STRATEGY = Strategy(_normal, _easy, _hard, _reason, playouts=30, sensible=_sensible)
