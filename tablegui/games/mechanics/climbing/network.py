"""A network of one hidden layer, quick enough in plain Python to make every move of a playout.

An input is a name that is either on or off. Its weights to all the hidden units lie side by side
in one long integer, so one addition serves every unit. The first half of the units count for the
output and the second half against, which leaves nothing to multiply.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping

# A weight is a whole number of these steps.
STEP = 1 / 64
# What one unit adds to the output.
GAIN = 1 / 8
_BITS = 20
_FULL = (1 << _BITS) - 1
_MIDDLE = _FULL // 2


class Network:
    def __init__(self, weights: Mapping[str, str]) -> None:
        """By input, its weights with spaces between. Any other input counts for nothing."""
        rows = {name: list(map(int, text.split())) for name, text in weights.items()}
        width = max(map(len, rows.values()))
        self._row = defaultdict(int, {name: _packed(row) for name, row in rows.items()}).__getitem__
        self._top_bits = _packed([1 << _BITS - 1] * width)
        self._half = _BITS * width // 2
        self._first_half = (1 << self._half) - 1

    def sums(self, inputs: Iterable[str]) -> int:
        """Of inputs that several outputs share."""
        return sum(map(self._row, inputs))

    def output(self, inputs: Iterable[str], shared: int = 0) -> float:
        # A unit's top bit stays set unless its sum is below 0, and then masks the other bits in.
        units = sum(map(self._row, inputs), shared + self._top_bits)
        firing = units & self._top_bits
        units &= firing - (firing >> _BITS - 1)
        # The remainder adds the units up, as casting out nines adds up digits.
        total = ((units & self._first_half) - (units >> self._half)) % _FULL
        return (total - _FULL if total > _MIDDLE else total) * (STEP * GAIN)


def _packed(row: list[int]) -> int:
    return sum(weight << _BITS * unit for unit, weight in enumerate(row))
