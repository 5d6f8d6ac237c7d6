"""Which lines have been heard, in this match and lately."""

from collections.abc import Iterable

# About twenty matches' worth.
REMEMBERED = 400
# So many lines must pass before one is worth hearing again. After that, the stalest goes first.
RESTED = 90


class Heard:
    """Holds the lines' keys."""

    def __init__(self, lately: Iterable[str] = (), in_match: Iterable[str] = ()) -> None:
        # The latest is last.
        self.lately = list(lately)[-REMEMBERED:]
        self.in_match = set(in_match)

    def add(self, key: str) -> None:
        self.in_match.add(key)
        self.lately = [*(each for each in self.lately if each != key), key][-REMEMBERED:]

    def age(self, key: str) -> int:
        """How many lines ago it was heard, or `REMEMBERED` if it is forgotten."""
        return self.lately[::-1].index(key) if key in self.lately else REMEMBERED
