"""Who is likely to hold a card of a pairing game, by what each seat chose to play instead."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import exp, log, prod, tanh
from statistics import fmean

from tablegui.games.mechanics.capturing.policy import Outlook, Policy
from tablegui.games.mechanics.capturing.position import Terms, Turn

# Two pictures of a player, whose shares are fitted: how strongly each prefers a step that is
# better by an average pair. Either plays just any card now and then.
_SHARPNESS = {"vague": 3, "keen": 12}
_LAPSE = 0.05

Signs = Mapping[str, float]


def signs_of(
    cards: Sequence[int], turns: Sequence[Turn], held: int, terms: Terms, policy: Policy
) -> list[Signs]:
    """What a seat's turns say of each of the unseen cards, if it now holds so many of them."""
    signs: list[dict[str, float]] = [defaultdict(float) for _ in cards]
    since: list[int] = []
    for turn in reversed(turns):
        verb, size = "take" if turn.taken else "leave", held + len(since) + 1
        known = turn.card + sum(since)
        gaps = [*_gaps((*cards, *since), turn, known, size, terms, policy)]
        for kind, sharpness in _SHARPNESS.items():
            # The chance of preferring the step that was made to each card's, and to the others'.
            chances = [(1 - tanh(sharpness * gap / 2)) / 2 for gap in gaps]
            others = prod(chances[len(cards) :]) * fmean(chances[: len(cards)]) ** (held - 1)
            for each, chance in zip(signs, chances, strict=False):
                each[f"{kind}, {verb}"] += log((1 - _LAPSE) * others * chance + _LAPSE / size)
        for each, card in zip(signs, cards, strict=True):
            each[f"mate of a card played to {verb}"] += bool(card & terms.mates[turn.card])
            each[f"like a card played to {verb}"] += bool(card & terms.alike[turn.card])
        since.append(turn.card)
    return list(signs)


def _gaps(
    cards: Iterable[int], turn: Turn, known: int, size: int, terms: Terms, policy: Policy
) -> Iterator[float]:
    """How much better each card would have been than the one played, were it in the hand."""

    def merit(step: int, held: int) -> float:
        return policy.merit(step, Outlook(known | held, turn.table, turn.unplayed, 0), size)

    made, family = turn.card | turn.taken, terms.mates[turn.card] | terms.alike[turn.card]
    usual = merit(made, 0)
    for card in cards:
        chosen = merit(made, card) if card & family else usual
        yield merit(terms.steps(card, turn.table)[0], card) - chosen


def odds_from(signs: Iterable[Signs], habits: Mapping[str, float]) -> list[float]:
    """Of each card's being in the hand rather than the stock. They average 1."""
    odds = [exp(sum(habits.get(name, 0) * n for name, n in each.items())) for each in signs]
    usual = fmean(odds)
    return [each / usual for each in odds]
