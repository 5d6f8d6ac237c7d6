"""What the cards that a seat has played suggest about those it still holds, as named features."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablegui.games.mechanics.penalties.position import POT_SCALE, QUEEN, PenaltyPosition
from tablegui.games.mechanics.tricks.holdings import (
    COUNT,
    HEARTS,
    TOP,
    Holdings,
    Pick,
)

# Cards are told apart in so many bands of height, and a sweep's progress in steps of so much.
_BANDS, _STEP = 3, 3


class Choice(NamedTuple):
    """A card that was played, with how things stood."""

    pick: Pick
    # Such as "lead", or "duck last costly".
    manner: str
    # The card to beat, or 0 where any suit could be played.
    best: int
    unplayed: Holdings


def choices_in(
    position: PenaltyPosition, tricks: Sequence[Sequence[tuple[int, Pick]]]
) -> list[list[Choice]]:
    """By seat. The tricks are all so far, each as its seats and their cards."""
    choices: list[list[Choice]] = [[] for _ in position.hands]
    unplayed = position.unplayed.copy()
    if position.played:
        unplayed[position.led] -= position.played
    for number, plays in reversed(list(enumerate(tricks))):
        for at, (seat, (suit, card)) in reversed(list(enumerate(plays))):
            unplayed[suit] += card
            before = [pick for _, pick in plays[:at]]
            manner, best = ("throw" if before else "lead") + " first" * (number == 0), 0
            if before and suit == before[0][0]:
                best = max(bit for each, bit in before if each == suit)
                manner = "duck" if card < best else "head"
                manner += " last" * (at == len(choices) - 1)
                manner += _stake(
                    sum((bit & position.scoring[s]) * POT_SCALE[s] for s, bit in before)
                )
            choices[seat].append(Choice((suit, card), manner, best, unplayed.copy()))
    return choices


def _stake(pot: int) -> str:
    """Besides hearts, only the special card of highest rank is told."""
    specials = pot % POT_SCALE[HEARTS]
    return f" for {TOP[specials].bit_length()}" if specials else " for hearts" if pot else ""


def kind_of(pick: Pick, unplayed: Holdings, scoring: Sequence[int]) -> str:
    suit, card = pick
    band = _BANDS * COUNT[unplayed[suit] & card - 1] // COUNT[unplayed[suit]]
    if suit == HEARTS:
        return f"heart {band + (card > QUEEN)}"
    if not (special := scoring[suit] & unplayed[suit]):
        return f"plain {band}"
    return f"{suit} {'itself' if card == special else 'over' if card > special else min(band, 1)}"


def signs(
    position: PenaltyPosition, seat: int, choices: Sequence[Choice], pick: Pick
) -> Counter[str]:
    """For and against the seat's holding a card."""
    found = Counter(name for choice in choices for name in _signs(choice, pick, position.scoring))
    if seat == position.collector:
        kind = kind_of(pick, position.unplayed, position.scoring)
        found[f"collects {min(position.progress // _STEP, _STEP)}: {kind}"] = 1
    return found


def _signs(choice: Choice, pick: Pick, scoring: Sequence[int]) -> Iterator[str]:
    (suit, card), (its_suit, played) = pick, choice.pick
    if choice.best and suit != its_suit:
        if choice.manner.startswith("head") and "for" in choice.manner:
            yield f"{choice.manner}: other {kind_of(pick, choice.unplayed, scoring)}"
        return
    kind, its_kind = (kind_of(each, choice.unplayed, scoring) for each in (pick, choice.pick))
    if suit != its_suit:
        yield f"{choice.manner}: other {kind}"
        yield f"{choice.manner} {its_kind}: other {kind}"
        return
    relation = "higher" if card > played else "lower"
    if choice.best:
        relation += " head" if card > choice.best else " duck"
    # Had it been held, it would have been much the same card.
    if COUNT[choice.unplayed[suit] & abs(card - played)] == 1:
        yield f"next: {choice.manner.split()[0]} {relation}"
    yield f"{choice.manner}: {relation}"
    yield f"{choice.manner}: {relation} {kind}"
    yield f"{choice.manner.split()[0]} {its_kind}: {relation} {kind}"
