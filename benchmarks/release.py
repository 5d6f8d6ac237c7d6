"""`hard` beside the first release's `hard`, for trying out a change. The arena gives the figures.

    python -m benchmarks.release speed|duel GAME... [--deals 4] [--first-seed S]

`speed` gives both the same positions. In a `duel` they take alternate seats, and every deal is
played from both sides.
"""

import argparse
from functools import partial

from benchmarks.arena.deal import Deal
from benchmarks.arena.duel import Lead, duel
from benchmarks.arena.players import ROOT, Level, Remote, player_in, released

# Its first hand has only one card, so German Bridge is played until its hands are full.
HANDS = {"german-bridge": 12}


def speed(game: str, seeds: range, theirs: Remote) -> str:
    with player_in(ROOT) as ours:
        for seed in seeds:
            deal = Deal(game, seed, HANDS.get(game, 1))
            for seat in deal.turns():
                ours.move(deal, seat)
                theirs.move(deal, seat)
                deal.play(seat, Level("normal").move(deal, seat))
    now, before = ours.playouts / ours.seconds, theirs.playouts / theirs.seconds
    return f"{now:,.0f} playouts a second against {before:,.0f}: {now / before:.2f}"


def lead(game: str, seeds: range, theirs: Remote) -> str:
    ours = Level("hard")
    leads = [
        duel(partial(Deal, game, seed, HANDS.get(game, 1)), ours, theirs).lead for seed in seeds
    ]
    return f"{Lead.of(leads)} a hand, seat over seat; slowest move {ours.slowest:.2f} s"


def main() -> None:
    measures = {"speed": speed, "duel": lead}
    parser = argparse.ArgumentParser()
    parser.add_argument("measure", choices=measures)
    parser.add_argument("games", nargs="+")
    parser.add_argument("--deals", type=int, default=4)
    parser.add_argument("--first-seed", type=int, default=500_000)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.deals)
    with released() as folder:
        for game in options.games:
            with player_in(folder) as theirs:
                print(f"{game}: {measures[options.measure](game, seeds, theirs)}", flush=True)


if __name__ == "__main__":
    main()
