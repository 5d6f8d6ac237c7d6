"""The traditional card, dice and domino games of Taiwan. Only the names here are public."""

from typing import TYPE_CHECKING

__all__ = ["IllegalMove", "Match", "suggest"]
__version__ = "1.1.0"

if TYPE_CHECKING:
    from tablegui.api import IllegalMove, Match, suggest
else:
    # On first use, since the window and the worker import this package and need none of them.
    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from tablegui import api

        globals()[name] = getattr(api, name)
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *__all__})
