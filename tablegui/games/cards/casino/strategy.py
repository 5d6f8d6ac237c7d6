"""Opponents for Casino: take the most worth, build what is safe, and trail what gives least."""

from collections.abc import Sequence
from math import comb
from random import Random

from tablegui.core.messages import Message, msg, nmsg
from tablegui.core.moves import Move
from tablegui.core.pieces import Card
from tablegui.core.strategy import Effort, Rated, Strategy, lead
from tablegui.games.cards.casino.groups import is_face
from tablegui.games.cards.casino.playout import CARDS, INDEX, Playout, worth
from tablegui.games.cards.casino.rules import CARD_POINTS, Casino
from tablegui.search.race import race

_PLAYOUTS = 1200
_MOST_MOVES = 10
# How likely someone is to hold a card that could have captured, after trailing another.
_PASSED_OVER = 0.15


def _outs(value: int, unseen: Sequence[Card]) -> int:
    return sum(card.number == value for card in unseen)


def _safety(round: Casino, seat: int, value: int, unseen: Sequence[Card]) -> float:
    """The chance that nobody else holds a card of this value."""
    held = sum(len(round.hands[other]) for other in round.others(seat))
    return comb(len(unseen) - _outs(value, unseen), held) / comb(len(unseen), held)


def _merit(round: Casino, seat: int, move: Move, unseen: Sequence[Card]) -> float:
    card, *named = move.cards
    gain = sum(map(worth, move.cards))
    if move.verb != "play":
        gain += sum(map(worth, round.build))
        captor = max(worth(each) for each in round.hands[seat] if each.number == move.number)
        safety = _safety(round, seat, move.number, unseen)
        # It takes two turns, and a thief gets it all.
        return 0.7 * safety * (gain + captor) - (1 - safety) * gain / (round.players - 1)
    if named:
        sweeps = round.rules.flag("sweeps") and len(named) == len(round.table) + len(round.build)
        return gain + sweeps
    paired = sum(each.number == card.number for each in round.hands[seat]) > 1
    return -gain + 0.1 * paired + 0.05 * is_face(card) - 0.01 * _outs(card.number, unseen)


def best_first(round: Casino, seat: int) -> list[Move]:
    unseen = round.unseen(seat)
    different: dict[object, Move] = {}
    for move in round.legal(seat):
        alike = tuple((card.rank, worth(card)) for card in move.cards)
        different.setdefault((move.numbers, alike), move)
    return sorted(different.values(), key=lambda move: -_merit(round, seat, move, unseen))


def _sensible(round: Casino, seat: int) -> list[Move]:
    """The best few, with each card's best way of each kind before any second best."""
    moves = best_first(round, seat)
    firsts: dict[object, Move] = {}
    for move in moves:
        firsts.setdefault((move.card, move.numbers), move)
    return list(dict.fromkeys([*firsts.values(), *moves]))[:_MOST_MOVES]


def _normal(round: Casino, seat: int, rng: Random) -> Move:
    return best_first(round, seat)[0]


def _easy(round: Casino, seat: int, rng: Random) -> Move:
    """Captures all it can with the first card that it notices, and never builds."""
    plays = [move for move in round.legal(seat) if move.verb == "play"]
    captures = [move for move in plays if move.words]
    if not captures:
        return rng.choice([move for move in plays if move.card not in CARD_POINTS] or plays)
    noticed = rng.choice(captures).card
    return next(move for move in captures if move.card == noticed)


def _imagine_hands(round: Casino, seat: int, unseen: list[int], rng: Random) -> list[list[int]]:
    """Hands that hold what their owners built for, and seldom what they would have played."""
    left = rng.sample(unseen, len(unseen))
    hands: list[list[int]] = [[] for _ in round.hands]
    hands[seat] = [INDEX[card] for card in round.hands[seat]]
    if round.claim and round.claim.owner != seat:
        promised = next(card for card in left if CARDS[card].number == round.claim.value)
        hands[round.claim.owner].append(promised)
        left.remove(promised)
    for other in round.others(seat):
        if doubtful := round.passed_over[other]:
            left.sort(
                key=lambda card: rng.expovariate(
                    _PASSED_OVER if CARDS[card].number in doubtful else 1
                )
            )
        lacking = len(round.hands[other]) - len(hands[other])
        hands[other] += left[:lacking]
        left = rng.sample(left[lacking:], len(left) - lacking) if doubtful else left[lacking:]
    return hands


def _hard(round: Casino, seat: int, effort: Effort) -> list[Rated]:
    playout = Playout(round)
    unseen = [INDEX[card] for card in round.unseen(seat)]

    def trial(moves: Sequence[Move]) -> list[float]:
        hands = _imagine_hands(round, seat, unseen, effort.rng)
        outcomes = (playout.run(seat, move, [hand.copy() for hand in hands]) for move in moves)
        return [lead(points, seat) for points in outcomes]

    return race(_sensible(round, seat), trial, _PLAYOUTS, effort)


def _reason(round: Casino, seat: int, move: Move) -> Message:
    card, *named = move.cards
    if move.verb != "play":
        if outs := _outs(move.number, round.unseen(seat)):
            return nmsg(
                "Sets up a capture of {value} for your next turn; {n} unseen card could steal it",
                "Sets up a capture of {value} for your next turn; {n} unseen cards could steal it",
                outs,
                value=move.number,
            )
        return msg("Nobody else can hold a card worth {value}", value=move.number)
    scoring = tuple(each for each in move.cards if each in CARD_POINTS)
    if named and scoring:
        return msg(
            "Wins {count} cards, with points for {cards}", count=len(move.cards), cards=scoring
        )
    if named:
        return msg("Wins {count} cards, toward the 3 points for most cards", count=len(move.cards))
    if scoring:
        return msg("Risks {card}, and keeps your other cards for later", card=card)
    return msg("{card} scores nothing by itself, so it is cheap to leave", card=card)


STRATEGY = Strategy(_normal, _easy, _hard, _reason, playouts=24, sensible=_sensible)
