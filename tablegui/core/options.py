"""House rules, declared once. The set-up form, the command line and validation derive from them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import TypedDict, Unpack

from tablegui.core.messages import Message, cmsg, msg, verbatim

Value = int | bool | str
# By option, the value that it must have, or a tuple of those that it may.
Needs = Mapping[str, Value | tuple[Value, ...]]

LARGEST_COUNT = 100_000


class Rules(Mapping[str, Value]):
    """The value of every option of a match."""

    def __init__(self, values: Mapping[str, Value]) -> None:
        self._values = dict(values)

    def __getitem__(self, name: str) -> Value:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(tuple(self._values.items()))

    def __repr__(self) -> str:
        return f"Rules({self._values})"

    def number(self, name: str) -> int:
        return int(self._values[name])

    def flag(self, name: str) -> bool:
        return bool(self._values[name])


class Topic(Enum):
    """The groups of the set-up form, in its order."""

    # How long the match is. It is still the same game, so this tells no preset from another.
    LENGTH = cmsg("topic", "The match")
    DEAL = cmsg("topic", "The deal and the start")
    PLAY = cmsg("topic", "The play")
    SCORING = cmsg("topic", "Scoring")


@dataclass(frozen=True, eq=False)
class Option:
    name: str
    label: Message
    default: Value
    # What the set-up form offers, and all that is allowed unless `limits` is given.
    values: tuple[Value, ...]
    labels: Mapping[Value, Message] = field(default_factory=dict)
    # One sentence for the set-up form.
    help: Message | None = None
    # The numbers allowed, by table size.
    limits: Callable[[int], range] | None = None
    # The default, where it depends on the table size or on the options declared before.
    derive: Callable[[int, Rules], Value] | None = None
    # For a match's length, the hands that make one turn of a bank that everyone holds in order.
    cycle: Callable[[int, Rules], int] = lambda players, rules: 1
    # The table sizes where it applies; elsewhere it is ignored. Empty means all.
    players: tuple[int, ...] = ()
    # It applies only while these options, declared before it, have these values.
    needs: Needs = field(default_factory=dict)
    topic: Topic = Topic.PLAY
    # Release 1.0 didn't have it, so a record may lack it, and then has the default.
    added: bool = False
    # Where there are too many numbers for a row of buttons, those that have one beside the default.
    shortlist: tuple[int, ...] = ()

    def applies(self, players: int, rules: Mapping[str, Value]) -> bool:
        seated = not self.players or players in self.players
        return seated and all(rules[name] in self.needed(name) for name in self.needs)

    def needed(self, name: str) -> tuple[Value, ...]:
        values = self.needs[name]
        return values if isinstance(values, tuple) else (values,)

    def allows(self, value: object, players: int) -> bool:
        if type(value) is not type(self.default):
            return False
        return value in (self.limits(players) if self.limits else self.values)

    def offered(self, players: int) -> tuple[Value, ...]:
        return tuple(value for value in self.values if self.allows(value, players))

    def value_label(self, value: Value) -> Message:
        if value in self.labels:
            return self.labels[value]
        if isinstance(value, bool):
            return msg("Yes") if value else msg("No")
        return verbatim(value)

    def expected(self, players: int) -> str:
        if self.limits:
            allowed = self.limits(players)
            return f"a whole number from {allowed[0]} to {allowed[-1]}"
        return "one of " + ", ".join(map(repr, self.values))


@dataclass(frozen=True, eq=False)
class Preset:
    id: str
    name: Message
    rules: Mapping[str, Value]
    # What tells it from the game's other presets.
    line: Message | None = None
    # The pieces on its card, in notation, if they aren't those of the game's lobby tile.
    picture: str = ""


def standard(line: Message, name: Message | None = None, picture: str = "") -> Preset:
    """The defaults, which are the first of a game's presets."""
    return Preset("standard", name or cmsg("preset", "Standard"), {}, line, picture)


class Scope(TypedDict, total=False):
    """The fields of an `Option` that say where it belongs."""

    topic: Topic
    players: tuple[int, ...]
    needs: Needs
    added: bool


def yes_no(
    name: str, label: Message, help: Message, default: bool = False, **scope: Unpack[Scope]
) -> Option:
    return Option(name, label, default, (default, not default), help=help, **scope)


def choice(
    name: str,
    label: Message,
    help: Message,
    labels: Mapping[Value, Message],
    **scope: Unpack[Scope],
) -> Option:
    """One of several words or numbers, the default first."""
    return Option(name, label, next(iter(labels)), tuple(labels), labels, help, **scope)


def count(
    name: str,
    label: Message,
    default: int,
    offered: Sequence[int],
    most: int = LARGEST_COUNT,
    **scope: Unpack[Scope],
) -> Option:
    """Any whole number from 1 to `most`."""
    values = tuple(sorted({default, *offered}))
    return Option(name, label, default, values, limits=lambda players: range(1, most + 1), **scope)


def hands_option(default: int = 4) -> Option:
    return count(
        "hands", msg("Hands in a match"), default, (1, 2, 4, 8, 12, 16), topic=Topic.LENGTH
    )


def rounds_option(default: int = 5) -> Option:
    return count("rounds", msg("Rounds in a match"), default, (1, 3, 5, 10, 20), topic=Topic.LENGTH)


def target_option(default: int) -> Option:
    offered = (default // 2, default * 2, default * 3)
    return count("target", msg("Points that end the match"), default, offered, topic=Topic.LENGTH)


def allowed(
    options: Sequence[Option], players: int, chosen: Mapping[str, Value]
) -> dict[str, Value]:
    """Without the values that this table size rules out."""
    return {
        option.name: chosen[option.name]
        for option in options
        if option.name in chosen and option.allows(chosen[option.name], players)
    }


def resolve(options: Sequence[Option], players: int, chosen: Mapping[str, object]) -> Rules:
    """Checks the chosen values and fills in the rest."""
    names = [option.name for option in options]
    for name in chosen:
        if name not in names:
            raise ValueError(f"unknown option {name!r}; this game has {', '.join(names)}")
    values: dict[str, Value] = {}
    for option in options:
        default = option.derive(players, Rules(values)) if option.derive else option.default
        value = chosen.get(option.name, default)
        if not isinstance(value, int | str) or not option.allows(value, players):
            expected = option.expected(players)
            raise ValueError(f"option {option.name!r} must be {expected}, not {value!r}")
        values[option.name] = value if option.applies(players, values) else default
    return Rules(values)
