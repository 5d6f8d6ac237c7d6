"""Sets of cards held as the bits of a number, for fast playouts."""

from collections.abc import Iterator


def each_bit(bits: int) -> Iterator[int]:
    """Each member as a set of its own, lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest
        bits ^= lowest
