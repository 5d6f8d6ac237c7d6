"""What a seat can expect to score, going by the sizes of the hands and by its own cards."""

from collections.abc import Sequence
from math import exp, sqrt
from typing import NamedTuple

from tablegui.core.pieces import DECK
from tablegui.games.mechanics.bluffing.claims import COPIES, NUMBERS
from tablegui.games.mechanics.bluffing.rules import Bluffing
from tablegui.games.mechanics.bluffing.weights import Features, Weights, weigh

# The features for holding the rank that is due: at once, and after a wait.
READINESS = ("ready", "ready later")


class Scene(NamedTuple):
    """A moment of play, as one seat sees it."""

    held: Sequence[int]
    mover: int
    # There is no claim for the mover to answer.
    leads: bool
    called: int | None
    # The seat's own ranks, and how many cards it has of them. Any others are yet to be seen.
    ranks: frozenset[int]
    kept: int
    # Of those cards.
    jokers: int = 0


def _share_of_ranks(cards: int) -> float:
    """That a hand of this size usually has."""
    return 1 - (1 - cards / len(DECK)) ** COPIES


def signs_of_standing(round: Bluffing, seat: int, scene: Scene) -> list[Features]:
    """For each seat. A small advantage counts for more in a short hand."""
    signs = []
    for each, held in enumerate(scene.held):
        # A joker can go out with any last play, so it is no burden.
        burden = max(1, held - scene.jokers) if each == seat else held
        size, wait = sqrt(burden), (each - scene.mover) % round.players
        features = {"cards": size, "wait": wait / round.players / size}
        if scene.leads and not wait:
            features["lead"] = 1 / size
        if each == seat:
            usual = _share_of_ranks(scene.kept)
            features["ranks"] = (len(scene.ranks) - len(NUMBERS) * usual) / size
            if due := scene.called:
                for _ in range(wait):
                    due = round.following(due)
                ready = due in scene.ranks or scene.jokers > 0
                features[READINESS[wait > 0]] = (ready - usual) / size
        signs.append(features)
    return signs


def standing(round: Bluffing, seat: int, scene: Scene, weights: Weights) -> float:
    """Its chance of going out first, less its chance of being left with most."""
    held = scene.held
    if 0 in held:
        return 1 if not held[seat] else -(held[seat] == max(held))
    free_lead = scene.leads and scene.mover == seat and not scene.called
    one_play = len(scene.ranks) <= 1 and (not scene.jokers or scene.kept <= round.most_cards)
    if free_lead and one_play and held[seat] == scene.kept:
        return 1
    signs = signs_of_standing(round, seat, scene)
    winning = [exp(weigh(weights.winning, each)) for each in signs]
    losing = [exp(weights.losing.get("cards", 0) * each["cards"]) for each in signs]
    return winning[seat] / sum(winning) - losing[seat] / sum(losing)
