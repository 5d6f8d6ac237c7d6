"""What a choice of card does within its suit, as numbers that the policy weighs."""

from collections import defaultdict
from collections.abc import Iterator

from tablegui.games.cards.sevens.bits import SEVEN, SUIT_SIZE

# Gaps in a row, and one's own cards in a run, are told apart up to so many.
_MOST_GAPS = 3
_LONGEST_RUN = 2

Features = dict[str, float]


def _has(suit: int, number: int) -> bool:
    return bool(suit >> (number - 1) & 1)


def _waiting(number: int, lost: int) -> Iterator[list[int]]:
    """On each side, the numbers that wait for this one and could still be played."""
    for step, end in ((-1, 0), (1, SUIT_SIZE + 1)):
        if (number - SEVEN) * step >= 0:
            side = list(range(number + step, end, step))
            yield side[: next((at for at, each in enumerate(side) if _has(lost, each)), None)]


def _add_waiting(features: Features, kind: str, number: int, own: int, lost: int) -> None:
    """Each waiting card, by whose it is and by what lies between."""
    for side in _waiting(number, lost):
        gaps = run = 0
        for later in side:
            mine = _has(own, later)
            name = f"{kind}, {'own' if mine else 'other'}, {min(gaps, _MOST_GAPS)} gaps"
            if run and kind == "play":
                name += f", after {min(run, _LONGEST_RUN)} of a run"
            features[f"{name}: cards"] += 1
            features[f"{name}: points"] += later / SEVEN
            gaps += not mine
            run += not gaps


def of_play(number: int, own: int, lost: int) -> Features:
    features: Features = defaultdict(float)
    features["play: points"] = number / SEVEN
    features["play: seven"] = number == SEVEN
    _add_waiting(features, "play", number, own, lost)
    return features


def of_discard(number: int, own: int, laid: int, lost: int) -> Features:
    features: Features = defaultdict(float)
    before = range(SEVEN, number, 1 if number > SEVEN else -1)
    if any(_has(lost, earlier) for earlier in before):
        # It is lost anyway, so the other cards are measured against it.
        return features
    gaps = min(sum(not _has(own | laid, earlier) for earlier in before), _MOST_GAPS + 1)
    features[f"discard, {gaps} away: cards"] = 1
    features[f"discard, {gaps} away: points"] = number / SEVEN
    _add_waiting(features, "discard near" if gaps <= 2 else "discard far", number, own, lost)
    return features
