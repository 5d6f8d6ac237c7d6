"""Rows as Markdown: the ladder of levels, a line a game, and then every other measure."""

from collections.abc import Iterable, Sequence

from benchmarks.strength.measure import STEPS, Row

_COLUMNS = tuple(f"`{better}` over `{worse}`" for better, worse in STEPS)


def tables(rows: Sequence[Row]) -> str:
    ladders: dict[str, dict[str, str]] = {}
    others = []
    for row in rows:
        figure = row.figure if row.met else f"**{row.figure}**"
        step, _, condition = row.measure.partition(", ")
        if step in _COLUMNS:
            name = f"{row.game} ({condition})" if condition else row.game
            ladders.setdefault(name, {})[step] = figure
        else:
            others.append((row.game, row.measure, figure, row.target))
    ladder = [
        (name, *(steps.get(step, "") for step in _COLUMNS)) for name, steps in ladders.items()
    ]
    headings = ("Game", "Measure", "Figure", "Target")
    return f"{_table(('Game', *_COLUMNS), ladder)}\n\n{_table(headings, others)}"


def _table(headings: Sequence[str], lines: Iterable[Sequence[str]]) -> str:
    head, *body = (f"| {' | '.join(cells)} |" for cells in (headings, *lines))
    return "\n".join([head, "|---" * len(headings) + "|", *body])
