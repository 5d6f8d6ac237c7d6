"""Spares start-up the search for garbage."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def lasting() -> Iterator[None]:
    """What is made within lasts as long as the program, so collecting would only delay it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
