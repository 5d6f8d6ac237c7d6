"""The trick-taking games: each level against the one below, and beside OpenSpiel."""

from collections.abc import Collection, Iterator
from functools import partial

from benchmarks.strength import tricks_peer as peer
from benchmarks.strength.measure import (
    REPORT_SEED,
    Row,
    ladder_rows,
    mean_and_error,
    scaled,
)

# The deals for each step of the ladder.
DEALS = {
    "hearts": (30, 80, 45),
    "gong-zhu": (40, 80, 45),
    "german-bridge": (6, 16, 10),
    "just-make": (20, 60, 20),
    "honeymoon-bridge": (30, 60, 50),
    "three-hand-bridge": (40, 60, 30),
}
# A moon that is taken off the shooter would need a second hand to end the match; the lead is equal.
# German Bridge is played through its series, since the first hand has only one card.
RULES = {"hearts": {"moon": "others"}, "german-bridge": {"hands": 13}}
TWELVE_CARDS = 12
AGREEMENT_DEALS = 1000
HEARTS_PEER_DEALS, GERMAN_PEER_DEALS = 160, 32
HEARTS_MARGIN = 3.5


def rows(game_ids: Collection[str], scale: float) -> Iterator[Row]:
    def seeds(deals: int) -> range:
        return range(REPORT_SEED, REPORT_SEED + scaled(deals, scale))

    for game_id, deals in DEALS.items():
        if game_id in game_ids:
            yield from ladder_rows(game_id, deals, scale, **RULES.get(game_id, {}))
    if "hearts" in game_ids:
        yield agreement_row("hearts", seeds(AGREEMENT_DEALS))
        yield hearts_peer_row(seeds(HEARTS_PEER_DEALS))
    if "german-bridge" in game_ids:
        yield agreement_row("german-bridge", seeds(AGREEMENT_DEALS))
        yield german_peer_row(seeds(GERMAN_PEER_DEALS))


def agreement_row(game_id: str, seeds: range) -> Row:
    agreed = sum(
        map(peer.hearts_agrees if game_id == "hearts" else peer.german_bridge_agrees, seeds)
    )
    measure = "Random deals on which legal moves and scores agree with OpenSpiel"
    return Row(game_id, measure, f"{agreed} of {len(seeds)}", "all", agreed == len(seeds))


def hearts_peer_row(seeds: range, level: str = "hard") -> Row:
    saved = [-peer.lead_over_ismcts(partial(peer.hearts, s, s), s, level) for s in seeds]
    mean, error = mean_and_error(saved)
    measure = f"`{level}`: fewer points a hand than ISMCTS, two against two"
    figure = f"{mean:.2f} ± {error:.2f} ({len(seeds)} deals)"
    return Row("hearts", measure, figure, str(HEARTS_MARGIN), mean >= HEARTS_MARGIN)


def german_peer_row(seeds: range) -> Row:
    leads = [
        peer.lead_over_ismcts(partial(peer.german_bridge, s, 4, TWELVE_CARDS), s) for s in seeds
    ]
    mean, error = mean_and_error(leads)
    figure = f"{mean:+.2f} ± {error:.2f} ({len(seeds)} deals)"
    measure = "`hard` over ISMCTS, two against two, 12 cards"
    return Row("german-bridge", measure, figure, "2 standard errors", mean > 2 * error)
