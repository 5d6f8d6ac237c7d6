"""Writes the arena's results into docs/opponents.md."""

from collections.abc import Iterator, Mapping, Sequence

from benchmarks.arena.plan import PRESET, Entry
from benchmarks.arena.players import ROOT
from benchmarks.arena.results import Results, Tally

PAGE = ROOT / "docs" / "opponents.md"
BEGIN = "<!-- The arena writes what follows. -->\n"
MOST_SECONDS = 1
_ERRORS = 2
_NOT_RUN = "not run"


def _marked(figure: object, met: bool) -> str:
    return str(figure) if met else f"**{figure}**"


def _ahead(tally: Tally) -> str:
    return _marked(tally.lead, tally.mean > _ERRORS * tally.error)


def _over_release(entry: Entry, tally: Tally) -> str:
    if entry.aim is None:
        return _marked(tally.lead, tally.mean >= -_ERRORS * tally.error)
    return _marked(tally.lead, tally.mean >= entry.aim and tally.mean > _ERRORS * tally.error)


def _level(entry: Entry, trials: Mapping[str, Tally], trial: str) -> str:
    if trial not in entry.sizes:
        return ""
    return _ahead(trials[trial]) if trial in trials else _NOT_RUN


def _blunders(entry: Entry, trials: Mapping[str, Tally]) -> str:
    if "blunders" not in trials:
        return _NOT_RUN if "blunders" in entry.sizes else ""
    made = sum(len(each.blunders) for each in trials.values())
    return _marked(f"{made} in {sum(each.chances for each in trials.values())}", not made)


def _row(entry: Entry, trials: Mapping[str, Tally]) -> str:
    slowest = max((each.slowest for name, each in trials.items() if name != "easy"), default=None)
    cells = (
        entry.game + (" (matches)" if entry.hands is None else ""),
        _level(entry, trials, "easy"),
        _level(entry, trials, "normal"),
        _over_release(entry, trials["release"]) if "release" in trials else _NOT_RUN,
        _NOT_RUN if slowest is None else _marked(f"{slowest:.2f}", slowest <= MOST_SECONDS),
        _blunders(entry, trials),
    )
    return f"| {' | '.join(cells)} |"


def _notes(plan: Sequence[Entry], results: Results) -> Iterator[str]:
    def of(trial: str) -> dict[str, Tally]:
        return {game: trials[trial] for game, trials in results.items() if trial in trials}

    for game, matches in of("matches").items():
        yield f"In whole matches of {game}, won less lost against the release: {_ahead(matches)}."
    if peers := of("peer"):
        leads = "; ".join(f"{game} {_ahead(each)}" for game, each in peers.items())
        yield f"`hard` over OpenSpiel: {leads}."
    if presets := [
        f"{game} {trial.removeprefix(PRESET)} {_ahead(each)}"
        for game, trials in results.items()
        for trial, each in trials.items()
        if trial.startswith(PRESET)
    ]:
        yield f"`hard` over `normal` under each preset: {'; '.join(presets)}."
    watched, own = (sum(each.samples for each in of(t).values()) for t in ("blunders", "own_hands"))
    if watched:
        yield f"The detectors watched {watched:,} hands of `normal` and {own:,} of `hard`."
    if marks := of("marks").values():
        audited = sum(each.samples for each in marks)
        fell = round(sum(each.mean * each.samples for each in marks))
        figure = _marked(f"{fell} of {audited}", fell < audited / 20)
        yield f"Ten times the effort overturned {figure} mistakes marked in {len(marks)} games."
    planned = [trial in results.get(entry.game, {}) for entry in plan for trial in entry.sizes]
    if not all(planned):
        yield f"**The run is unfinished:** {sum(planned)} of its {len(planned)} trials are done."


def figures(plan: Sequence[Entry], results: Results) -> str:
    header = (
        "| Game | `normal` over `easy` | `hard` over `normal` | `hard` over release 1.0's "
        "| Slowest move, s | Blunders |\n|---|---|---|---|---|---|"
    )
    rows = "\n".join(_row(entry, results.get(entry.game, {})) for entry in plan)
    notes = "\n".join(f"- {note}" for note in _notes(plan, results))
    return f"\n{header}\n{rows}\n\n{notes}\n"


def write(text: str) -> None:
    manual = PAGE.read_text(encoding="utf-8").partition(BEGIN)[0]
    PAGE.write_text(manual + BEGIN + text, encoding="utf-8")
