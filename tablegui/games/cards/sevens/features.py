"""What a choice of card does within its suit, as numbers that the policy weighs."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from tablegui.games.cards.sevens.rows import SEVENS, Rows, shift_of, suit_of
from tablegui.games.mechanics.card_bits import each_bit

# Gaps in a row, and one's own cards in a run, are told apart up to so many.
_MOST_GAPS = 3
_LONGEST_RUN = 2

Features = dict[str, float]
# A function that gives some of a choice's features, and its arguments after the rows. They say no
# more than it needs, so that the same ones come up again and their merit can be remembered.
Aspect = tuple[Callable[..., Features], tuple[object, ...]]


def aspects(rows: Rows, card: int, own: int, laid: int, lost: int) -> Iterator[Aspect]:
    """Of playing the card if it fits, and of putting it down if not. Any suit is seen as clubs."""
    suit, shift = suit_of(card), shift_of(card)
    card, own, laid, lost = ((cards & suit) >> shift for cards in (card, own, laid, lost))
    road = rows.road[card]
    if road & lost or laid & rows.ends:
        # It is lost anyway, so the other cards are measured against it.
        return
    if road & ~laid:
        gaps = min((road & ~(own | laid)).bit_count(), _MOST_GAPS + 1)
        kind = "discard near" if gaps <= 2 else "discard far"
        yield _counted, (f"discard, {gaps} away", card)
    else:
        kind = "play"
        yield _counted, (kind if road else "play a seven", card)
    for following in each_bit(rows.next_to(card)):
        side = following | rows.beyond[following]
        yield _of_waiting, (kind, following, own & side, lost & side)
    if rows.ends and road:
        yield from _of_closing(rows, kind, card, own, laid, lost)


def features_of(rows: Rows, card: int, own: int, laid: int, lost: int) -> Features:
    features: Features = defaultdict(float)
    for function, given in aspects(rows, card, own, laid, lost):
        for name, amount in function(rows, *given).items():
            features[name] += amount
    return features


def _counted(rows: Rows, name: str, cards: int) -> Features:
    """Points are in sevens, so that the weights hold however the cards are counted."""
    points = rows.cost_of(cards) / rows.cost_of(SEVENS & -SEVENS)
    return {f"{name}: cards": cards.bit_count(), f"{name}: points": points}


def _of_waiting(rows: Rows, kind: str, card: int, own: int, lost: int) -> Features:
    """This card and each one beyond it, by whose it is and by what lies between."""
    groups: dict[str, int] = defaultdict(int)
    gaps = run = 0
    while card and not card & lost:
        name = f"{kind}, {'own' if card & own else 'other'}, {min(gaps, _MOST_GAPS)} gaps"
        if run and kind == "play":
            name += f", after {min(run, _LONGEST_RUN)} of a run"
        groups[name] |= card
        gaps += not card & own
        run += not gaps
        card = rows.next_to(card)
    counts = (_counted(rows, name, cards) for name, cards in groups.items())
    return {name: amount for each in counts for name, amount in each.items()}


def _of_closing(
    rows: Rows, kind: str, card: int, own: int, laid: int, lost: int
) -> Iterator[Aspect]:
    """What the end of either side would shut out on the other."""
    onward, before = rows.beyond[card], rows.road[card]
    across = suit_of(card) & ~(onward | card | before | laid)
    alive = across & ~rows.cut_off(lost)
    if not onward & lost:
        holder = "own" if (onward | card) & rows.ends & own else "other"
        name = f"{kind}, {min(onward.bit_count(), _MOST_GAPS)} from {holder} end, across"
        yield _counted, (f"{name} own", alive & own)
        yield _counted, (f"{name} other", alive & ~own)
    if alive & rows.ends & ~own:
        name = f"{kind}, {min(across.bit_count(), _MOST_GAPS + 1)} left across"
        yield _counted, (f"{name}, own", (card | onward) & own)
        yield _counted, (f"{name}, other", onward & ~own)
