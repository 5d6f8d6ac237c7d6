"""The games that have puzzles, the best known first. None is imported until it is needed."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tablegui.progress.puzzles.problems.problem import Problem

_PROBLEMS = {
    "big-two": "climbing:GoingOut",
    "hearts": "penalties:HeartsProblem",
    "run-fast": "climbing:GoingOut",
    "gong-zhu": "penalties:GongZhuProblem",
    "honeymoon-bridge": "contract:Contract",
    "tien-gow": "tien_gow:LastTrick",
}
GAME_IDS = tuple(_PROBLEMS)


def problem_class(game_id: str) -> "type[Problem[Any, Any, Any]]":
    found: type[Problem[Any, Any, Any]] = resolve_name(f"{__package__}.{_PROBLEMS[game_id]}")
    return found
