"""Makes files of fitted numbers again. Every recipe is seeded.

python -m training [--scale X] [NAME...]
"""

import argparse
import json
import time
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from tablegui.core.files import bundled
from training import recipes

NAMES = [module.name.replace("_", "-") for module in iter_modules(recipes.__path__)]
_FIGURES = 4


def fit(name: str, scale: float) -> Any:
    return import_module(f"training.recipes.{name.replace('-', '_')}").fit(scale)


def rounded(data: Any) -> Any:
    if isinstance(data, dict):
        return {name: rounded(value) for name, value in data.items()}
    if isinstance(data, list | tuple):
        return [rounded(value) for value in data]
    return float(f"{data:.{_FIGURES}g}") if isinstance(data, float) else data


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training")
    parser.add_argument("names", nargs="*", default=NAMES, help=", ".join(NAMES))
    parser.add_argument("--scale", type=float, default=1, help="less than 1 for a rough trial")
    options = parser.parse_args()
    for name in options.names:
        started = time.process_time()
        numbers = fit(name, options.scale)
        text = json.dumps(rounded(numbers), indent=1)
        path = bundled("resources", "fitted", f"{name}.json")
        path.write_text(text + "\n", encoding="utf-8")
        print(f"{name}: {time.process_time() - started:.0f} s")


if __name__ == "__main__":
    main()
