"""What each finished trial came to. The file is committed, so a run can go on on any machine."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import fmean

from benchmarks.arena.duel import Lead
from benchmarks.arena.trials import Sample

FILE = Path(__file__).with_name("results.json")
_DIGITS = 4


@dataclass(frozen=True)
class Tally:
    first_seed: int
    samples: int
    mean: float
    error: float
    share: float
    share_error: float
    slowest: float
    chances: int
    blunders: list[str]

    @classmethod
    def of(cls, first_seed: int, samples: Sequence[Sample]) -> "Tally":
        lead = Lead.of([each.value for each in samples])
        shares = [each.share for each in samples]
        return cls(
            first_seed=first_seed,
            samples=len(samples),
            mean=round(lead.mean, _DIGITS),
            error=round(lead.error, _DIGITS),
            share=round(fmean(shares), _DIGITS),
            share_error=round(Lead.of(shares).error, _DIGITS),
            slowest=round(max(each.slowest for each in samples), 2),
            chances=sum(each.chances for each in samples),
            blunders=[
                f"seed {seed}, {blunder}"
                for seed, each in enumerate(samples, first_seed)
                for blunder in each.blunders
            ],
        )

    @property
    def seeds(self) -> range:
        return range(self.first_seed, self.first_seed + self.samples)

    @property
    def lead(self) -> Lead:
        return Lead(self.mean, self.error, self.samples)


# By game, and then by trial.
Results = dict[str, dict[str, Tally]]


def read(path: Path = FILE) -> Results:
    rows = json.loads(path.read_text(encoding="utf-8")) if path.exists() else []
    results: Results = {}
    for row in rows:
        game, trial = row.pop("game"), row.pop("trial")
        results.setdefault(game, {})[trial] = Tally(**row)
    return results


def write(results: Results, path: Path = FILE) -> None:
    rows = (
        json.dumps({"game": game, "trial": trial, **asdict(tally)})
        for game, trials in sorted(results.items())
        for trial, tally in sorted(trials.items())
    )
    path.write_text("[\n" + ",\n".join(rows) + "\n]\n", encoding="utf-8", newline="\n")
