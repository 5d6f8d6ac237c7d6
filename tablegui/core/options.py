"""House rules, declared once. The set-up form, the command line and validation derive from them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from tablegui.core.messages import Message, msg, verbatim

Value = int | bool | str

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


@dataclass(frozen=True, eq=False)
class Option:
    name: str
    label: Message
    default: Value
    # What the set-up form offers, and all that is allowed unless `limits` is given.
    values: tuple[Value, ...]
    labels: Mapping[Value, Message] = field(default_factory=dict)
    # One sentence for the set-up form and the rules page.
    help: Message | None = None
    # The numbers allowed, by table size.
    limits: Callable[[int], range] | None = None
    # The default, where it depends on the table size or on the options declared before.
    derive: Callable[[int, Rules], Value] | None = None
    # The table sizes where it applies; elsewhere it is ignored. Empty means all.
    players: tuple[int, ...] = ()

    def applies(self, players: int) -> bool:
        return not self.players or players in self.players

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


def yes_no(name: str, label: Message, help: Message, default: bool = False) -> Option:
    return Option(name, label, default, (default, not default), help=help)


def choice(name: str, label: Message, help: Message, labels: Mapping[Value, Message]) -> Option:
    """One of several words or numbers, the default first."""
    return Option(name, label, next(iter(labels)), tuple(labels), labels, help)


def count(
    name: str, label: Message, default: int, offered: Sequence[int], most: int = LARGEST_COUNT
) -> Option:
    """Any whole number from 1 to `most`."""
    values = tuple(sorted({default, *offered}))
    return Option(name, label, default, values, limits=lambda players: range(1, most + 1))


def hands_option(default: int = 4) -> Option:
    return count("hands", msg("Hands in a match"), default, (1, 2, 4, 8, 12, 16))


def rounds_option(default: int = 5) -> Option:
    return count("rounds", msg("Rounds in a match"), default, (1, 3, 5, 10, 20))


def target_option(default: int) -> Option:
    offered = (default // 2, default * 2, default * 3)
    return count("target", msg("Points that end the match"), default, offered)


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
        values[option.name] = value if option.applies(players) else default
    return Rules(values)
