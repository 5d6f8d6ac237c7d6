"""A small neural network that is quick enough for playouts.

All its hidden units lie side by side in one long integer, a vector, so that one addition adds a
feature to every unit. The first half of the units add to the value, and the rest take from it.
"""

from collections.abc import Iterable, Mapping, Sequence

Vector = int

UNITS = 64
# The bits that a unit takes up, and those of its size. The rest leave room to add all units up.
_LANE, _SIZE = 24, 17
_PER_POINT = 1 << 10
_LARGEST = (1 << _SIZE) - 1


def _packed(amounts: Iterable[int]) -> Vector:
    return sum(amount << _LANE * unit for unit, amount in enumerate(amounts))


# With this added, a unit's bit is set unless the unit is below 0.
_SIGNS = _packed([1 << _SIZE] * UNITS)
_SUBTRACTING = _packed([0] * (UNITS // 2) + [_LARGEST] * (UNITS // 2))
_EVERY_LANE = (1 << _LANE) - 1


def height(vector: Vector) -> int:
    """Orders vectors as `value` does."""
    vector += _SIGNS
    signs = vector & _SIGNS
    rectified = vector & signs - (signs >> _SIZE)
    # As with the digits of a number and 9, the remainder is the sum of the lanes.
    return (rectified ^ _SUBTRACTING) % _EVERY_LANE


def value(vector: Vector) -> float:
    return (height(vector) - height(0)) / _PER_POINT


def vectors_of(weights: Mapping[str, Sequence[float]]) -> dict[str, Vector]:
    """Each feature's weights for the units, as one vector."""
    return {
        name: _packed(round(weight * _PER_POINT) for weight in row) for name, row in weights.items()
    }
