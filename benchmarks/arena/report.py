"""Writes the arena's samples into docs/opponents.md."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from benchmarks.arena.duel import Lead
from benchmarks.arena.plan import PRESET, Entry
from benchmarks.arena.players import ROOT
from benchmarks.arena.trials import Sample

PAGE = ROOT / "docs" / "opponents.md"
BEGIN = "<!-- The arena writes what follows. -->\n"
MOST_SECONDS = 1
_ERRORS = 2

# By game, and then by trial.
Samples = Mapping[str, Mapping[str, Sequence[Sample]]]


def _lead(samples: Sequence[Sample]) -> Lead:
    return Lead.of([each.value for each in samples])


def _marked(figure: object, met: bool) -> str:
    return str(figure) if met else f"**{figure}**"


def _ahead(samples: Sequence[Sample] | None) -> str:
    if not samples:
        return ""
    lead = _lead(samples)
    return _marked(lead, lead.mean > _ERRORS * lead.error)


def _over_release(entry: Entry, samples: Sequence[Sample]) -> str:
    lead = _lead(samples)
    if entry.aim is None:
        return _marked(lead, lead.mean >= -_ERRORS * lead.error)
    return _marked(lead, lead.mean >= entry.aim and lead.mean > _ERRORS * lead.error)


def _row(entry: Entry, trials: Mapping[str, Sequence[Sample]]) -> str:
    every = list(chain(*trials.values()))
    slowest = max(each.slowest for each in every)
    made, chances = sum(len(each.blunders) for each in every), sum(each.chances for each in every)
    cells = (
        entry.game + (" (matches)" if entry.hands is None else ""),
        _ahead(trials.get("easy")),
        _ahead(trials.get("normal")),
        _over_release(entry, trials["release"]),
        _marked(f"{slowest:.2f}", slowest <= MOST_SECONDS),
        _marked(f"{made} in {chances}", not made) if "blunders" in trials else "",
    )
    return f"| {' | '.join(cells)} |"


def _notes(samples: Samples) -> Iterator[str]:
    def of(trial: str) -> dict[str, Sequence[Sample]]:
        return {game: trials[trial] for game, trials in samples.items() if trial in trials}

    for game, matches in of("matches").items():
        yield f"In whole matches of {game}, won less lost against the release: {_ahead(matches)}."
    if peers := of("peer"):
        leads = "; ".join(f"{game} {_ahead(each)}" for game, each in peers.items())
        yield f"`hard` over OpenSpiel: {leads}."
    presets = (
        f"{game} {trial.removeprefix(PRESET)} {_ahead(each)}"
        for game, trials in samples.items()
        for trial, each in trials.items()
        if trial.startswith(PRESET)
    )
    yield f"`hard` over `normal` under each preset: {'; '.join(presets)}."
    watched, own = (sum(map(len, of(trial).values())) for trial in ("blunders", "own_hands"))
    yield f"The detectors watched {watched:,} hands of `normal` and {own:,} of `hard`."
    if marks := list(chain(*of("marks").values())):
        fell = round(sum(each.value for each in marks))
        figure = _marked(f"{fell} of {len(marks)}", fell < len(marks) / 20)
        games = len(of("marks"))
        yield f"Ten times the effort overturned {figure} mistakes marked in {games} games."


def figures(plan: Sequence[Entry], samples: Samples) -> str:
    header = (
        "| Game | `normal` over `easy` | `hard` over `normal` | `hard` over release 1.0's "
        "| Slowest move, s | Blunders |\n|---|---|---|---|---|---|"
    )
    rows = "\n".join(_row(entry, samples[entry.game]) for entry in plan)
    notes = "\n".join(f"- {note}" for note in _notes(samples))
    return f"\n{header}\n{rows}\n\n{notes}\n"


def write(text: str) -> None:
    manual = PAGE.read_text(encoding="utf-8").partition(BEGIN)[0]
    PAGE.write_text(manual + BEGIN + text, encoding="utf-8")
