"""What makes two stored files the same match, however far each has been played."""

import hashlib
import json
import secrets
from typing import Any

from tablegui.storage.files import is_plain_word

_FIRST_OUTCOMES = 8


def new_identity() -> str:
    return secrets.token_hex(12)


def identity_of(record: dict[str, Any]) -> str:
    """Release 1.0 stored none, so for its files it is what never changes as a match is played.

    That is the table and the second at which it started, then the first of its luck. A match that
    has drawn little luck so far has a shorter identity; see `same_match`.
    """
    try:
        table = record.get("table", {})
        if isinstance(stored := table.get("id"), str) and is_plain_word(stored):
            return stored
        fixed = [record["game"], record["seats"], record["rules"], table["seat"], table["started"]]
        rounds = record["rounds"]
        shuffled = [piece for order in rounds[0]["shuffles"][:1] for piece in order.split()]
        luck = shuffled or [str(face) for each in rounds for face in each["dice"]]
        identity = f"{_digest(fixed)}-{''.join(luck[:_FIRST_OUTCOMES])}"
        # A garbled record may hold characters that the index can't.
        return identity if identity.isascii() else _digest(record)
    except (LookupError, TypeError, AttributeError):
        return _digest(record)


def stem_of(identity: str) -> str:
    """Identities with different stems are different matches."""
    return identity.partition("-")[0]


def same_match(one: str, other: str) -> bool:
    return stem_of(one) == stem_of(other) and (one.startswith(other) or other.startswith(one))


def _digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]
