"""Finds the files that ship with the program."""

import json
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent.parent


def bundled(*parts: str) -> Path:
    """A path under `resources` or `translations`.

    They lie inside the package in a wheel or a frozen app, and beside it in a checkout.
    """
    root = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent
    return root.joinpath(*parts)


def bundled_json(*parts: str) -> Any:
    return json.loads(bundled(*parts).read_text(encoding="utf-8"))


def fitted(name: str) -> Any:
    """The numbers that `python -m training NAME` makes."""
    return bundled_json("resources", "fitted", f"{name}.json")
