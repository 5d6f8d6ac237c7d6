"""One match's effect on a rating, by OpenSkill's Bradley-Terry model with the opponents held still.

That model has the arena's own measure: each pair of seats is compared, and a tie counts a half.
"""

from collections.abc import Iterable, Sequence
from math import sqrt

from openskill.models import BradleyTerryFull

from tablegui.progress.standing.choices import Estimate
from tablegui.storage.contests import ABSENT, AHEAD, BEHIND, LEVEL

# This beta makes a difference in strength the log of the odds. The usual gamma would keep a
# rating in doubt for longer than its evidence warrants. By kappa, one hand at most halves a doubt.
_MODEL = BradleyTerryFull(beta=sqrt(0.5), tau=0.0, gamma=lambda *_: 1.0, kappa=0.25)
_CERTAIN = 0.001
# Where an opponent finishes, by how the player did against them. The lowest is best.
_OWN_PLACE = 1.0
_PLACES = {BEHIND: 0.0, LEVEL: _OWN_PLACE, AHEAD: 2.0}


def rated(
    strength: float, doubt: float, opponents: Sequence[float], hands: Iterable[str]
) -> Estimate:
    """After these hands against these strengths."""
    anchors = [[_MODEL.rating(each, _CERTAIN)] for each in opponents]
    player = _MODEL.rating()
    for hand in hands:
        present = [number for number, letter in enumerate(hand) if letter != ABSENT]
        if not present:
            continue
        # A good deal beats everyone at once, so a hand's comparisons aren't independent: among n
        # seats, each is worth 3 / (n + 1) of one. To scale the variance by that is to weigh them.
        scale = sqrt(3 / (len(present) + 2))
        player.mu, player.sigma = strength, doubt * scale
        [after], *_ = _MODEL.rate(
            [[player], *(anchors[number] for number in present)],
            ranks=[_OWN_PLACE, *(_PLACES[hand[number]] for number in present)],
        )
        strength, doubt = after.mu, after.sigma / scale
    return Estimate(strength, doubt)
