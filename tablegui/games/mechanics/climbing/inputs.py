"""What the network is told of a choice: only what its seat knows."""

from collections.abc import Sequence
from functools import cache

from tablegui.games.mechanics.climbing.cardset import (
    ACES,
    TWOS,
    CardSet,
    at_least,
    counts_of,
)
from tablegui.games.mechanics.climbing.outline import graded, outline
from tablegui.games.mechanics.climbing.plays import Kind, Ladder, Play
from tablegui.games.mechanics.climbing.position import ClimbingPosition

_SIZES = (1, 2, 3, 4, 5, 6, 7, 8, 10, 13)
_HIGHER = (1, 2, 3, 4, 5, 6, 8, 11, 15, 20)
_HIGHER_PAIRS = (1, 2, 3, 4, 6, 8, 11)

_ABOVE_BEST = [graded(f"above card {nth}", *_HIGHER) for nth in (1, 2, 3)]
_ABOVE_BEST_PAIR = graded("above best pair", *_HIGHER_PAIRS)
_ABOVE_PLAY = {1: graded("above single", *_HIGHER), 2: graded("above pair", *_HIGHER_PAIRS)}
ABOVE_TOP = {1: graded("above top single", *_HIGHER), 2: graded("above top pair", *_HIGHER_PAIRS)}
_NEXT, _PREVIOUS, _HOLDER, FEWEST, _MOST, _NEXT_IN = (
    graded(f"{seat} holds", *_SIZES)
    for seat in ("next", "previous", "holder", "shortest", "longest", "next in")
)
PLAYERS = graded("players", *range(7))
PASSED = graded("passed", 1, 2, 3)
_HOLDER_AFTER = graded("holder after", 1, 2, 3)
_TWOS_OUT = graded("twos out", 1, 2, 3, 4)
_ACES_OUT = graded("aces out", 1, 2, 3, 4)
_RATES = graded("a card costs", 1, 2, 3, 4, 8, 16)
_UNSEEN = graded("unseen", 8, 12, 16, 20, 25, 30, 35)


def of_choice(
    position: ClimbingPosition, steps: Sequence[Play | None]
) -> tuple[list[str], list[list[str]]]:
    """The inputs that all the steps share, and each one's own: itself, and the hand it leaves."""
    ladder, contest = position.ladder, position.contest
    seat, sizes, top = contest.turn, contest.sizes, contest.top
    hand, players = position.hands[seat], len(sizes)
    unseen = contest.in_play ^ hand
    out = counts_of(unseen)
    # Three cards of a rank are about twice as likely as two to make a pair in one hand.
    pairs = at_least(out, 2) | at_least(out, 3) << 1
    others, answering = contest.other_sizes(), [sizes[each] for each in contest.answering()]
    shared = [
        PLAYERS[players],
        _NEXT[sizes[(seat + 1) % players]],
        _PREVIOUS[sizes[seat - 1]],
        FEWEST[min(others)],
        _MOST[max(others)],
        _TWOS_OUT[out >> 4 * TWOS],
        _ACES_OUT[out >> 4 * ACES & 15],
        _UNSEEN[sum(others)],
        *ladder.variants,
        *position.tariff.variants,
    ]
    if top:
        shared += (
            _HOLDER[sizes[contest.holder]],
            _HOLDER_AFTER[(contest.holder - seat) % players],
            _NEXT_IN[answering[0]],
            PASSED[contest.passed.bit_count()],
            *named("top", top.kind, top.place),
        )
        if top.size <= 2:
            shared.append(ABOVE_TOP[top.size][higher(ladder, top, unseen, pairs)])
    suited, longest, own = ladder.suited(hand), max(answering), []
    best, lesser = of_best_cards(ladder, hand, unseen)
    rate, dealt = position.tariff.rate, position.dealt[seat]
    for play in steps:
        left = hand ^ play.cards if play else hand
        inputs = of_hand(ladder, left, pairs)
        inputs += best if left | lesser == hand else of_best_cards(ladder, left, unseen)[0]
        inputs.append(rate_name(rate(left, dealt)))
        if suited:
            inputs += ladder.suited(left)
        if play:
            inputs += named("answer" if top else "lead", play.kind, play.place)
            if play.size <= 2:
                inputs.append(_ABOVE_PLAY[play.size][higher(ladder, play, unseen, pairs)])
            if play.size > longest:
                inputs.append("too long to answer")
            elif play.size in answering:
                inputs.append("may let out" if play.size > 1 else "may let a last card out")
        elif top:
            inputs.append(named("pass on", top.kind, top.place)[0])
        own.append(inputs)
    return shared, own


def of_hand(ladder: Ladder, hand: CardSet, pairs: CardSet) -> list[str]:
    """Its outline, and how many of the others' pairs are above its best."""
    _, names, _, paired = outline(ladder, counts_of(hand))
    if paired:
        return [*names, _ABOVE_BEST_PAIR[(pairs >> paired.bit_length() + 1).bit_count()]]
    return [*names]


def of_best_cards(ladder: Ladder, hand: CardSet, unseen: CardSet) -> tuple[list[str], CardSet]:
    """How many of the others' cards are above each of its best few, and the rest of the hand."""
    inputs = []
    for names in _ABOVE_BEST:
        if hand:
            best = 1 << hand.bit_length() - 1
            inputs.append(names[(unseen & ladder.above(best)).bit_count()])
            hand ^= best
    return inputs, hand


def higher(ladder: Ladder, play: Play, unseen: CardSet, pairs: CardSet) -> int:
    if play.size == 1:
        return (unseen & ladder.above(play.cards)).bit_count()
    return (pairs >> 4 * play.place + 4).bit_count()


@cache
def rate_name(rate: int) -> str:
    """What each card of a hand would cost, which tells what any scoring makes dear."""
    return _RATES[min(rate, len(_RATES) - 1)]


@cache
def named(role: str, kind: Kind, place: int) -> tuple[str, str]:
    """The rarer kinds go by thirds of the ranks."""
    name = f"{role} {kind.name.lower()}"
    return name, f"{name} {place if kind <= Kind.PAIR else place // 4 * 4}"
