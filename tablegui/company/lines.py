"""Each regular's own lines, read from `resources/talk/` when they are first wanted."""

import tomllib
import zlib
from collections.abc import Mapping, Set
from dataclasses import dataclass
from functools import cache, cached_property
from string import Formatter
from typing import Any

from tablegui.core.files import bundled, bundled_json

# Text by language.
Words = Mapping[str, str]


@dataclass(frozen=True, eq=False)
class Line:
    words: Words
    # Facts that must hold, of which "a/b" is either; and facts that must not.
    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    # Invites a line for the occasion "reply.OPENS".
    opens: str = ""

    @cached_property
    def key(self) -> str:
        """Short enough to remember hundreds by, and the same in every language."""
        return f"{zlib.crc32(self.words['zh_TW'].encode()):08x}"

    @cached_property
    def fields(self) -> frozenset[str]:
        parts = (part for text in self.words.values() for part in Formatter().parse(text))
        return frozenset(name for _, name, _, _ in parts if name)

    def fits(self, facts: Set[str], fields: Set[str]) -> bool:
        met = all(not facts.isdisjoint(each.split("/")) for each in self.when)
        return met and facts.isdisjoint(self.unless) and self.fields <= fields


@dataclass(frozen=True)
class Repertoire:
    lines: Mapping[str, tuple[Line, ...]]
    # What they call people to their faces: a "player" with no name, and some of the regulars.
    calls: Mapping[str, Words]


@cache
def repertoire(regular: str) -> Repertoire:
    written = bundled("resources", "talk", f"{regular}.toml")
    data = tomllib.loads(written.read_text(encoding="utf-8"))
    simplified = bundled_json("resources", "talk", "zh_CN", f"{regular}.json")

    def words(entry: dict[str, Any]) -> Words:
        return {"zh_TW": entry["zh"], "zh_CN": simplified[entry["zh"]], "en": entry["en"]}

    def line(entry: dict[str, Any]) -> Line:
        when, unless = (tuple(entry.get(name, "").split()) for name in ("when", "unless"))
        return Line(words(entry), when, unless, entry.get("opens", ""))

    return Repertoire(
        lines={occasion: tuple(map(line, each)) for occasion, each in data["lines"].items()},
        calls={whom: words(entry) for whom, entry in data["calls"].items()},
    )
