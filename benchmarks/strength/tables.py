"""Rows as Markdown: the ladder of levels, a line a game, and then every other measure."""

from collections.abc import Iterable, Sequence

from benchmarks.strength.measure import SLOWEST, STEPS, Row

_COLUMNS = (*(f"`{better}` over `{worse}`" for better, worse in STEPS), SLOWEST)


def tables(rows: Sequence[Row]) -> str:
    ladders: dict[str, dict[str, str]] = {}
    names: dict[str, str] = {}
    others = []
    for row in rows:
        figure = row.figure if row.met else f"**{row.figure}**"
        column, _, condition = row.measure.partition(", ")
        if column in _COLUMNS:
            ladders.setdefault(row.game, {})[column] = figure
            if condition:
                names[row.game] = f"{row.game} ({condition})"
        else:
            others.append((row.game, row.measure, figure, row.target))
    ladder = [
        (names.get(game, game), *(figures.get(column, "") for column in _COLUMNS))
        for game, figures in ladders.items()
    ]
    headings = ("Game", "Measure", "Figure", "Target")
    return f"{_table(('Game', *_COLUMNS), ladder)}\n\n{_table(headings, others)}"


def _table(headings: Sequence[str], lines: Iterable[Sequence[str]]) -> str:
    head, *body = (f"| {' | '.join(cells)} |" for cells in (headings, *lines))
    return "\n".join([head, "|---" * len(headings) + "|", *body])
