"""A game as the catalogue names it, and the definition that its module supplies."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, IntEnum
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic

from tablegui.core.facts import Fact
from tablegui.core.messages import Message
from tablegui.core.moments import Highlight
from tablegui.core.move_names import plain_name
from tablegui.core.moves import Move
from tablegui.core.options import Option, Preset, Rules, Topic, Value, allowed, resolve
from tablegui.core.results import Feat, Hands, Length, Rounds, ToTarget
from tablegui.core.round import R
from tablegui.core.strategy import Strategy
from tablegui.core.view import View

# The lobby opens without these.
if TYPE_CHECKING:
    from tablegui.core.lessons import Lesson
    from tablegui.core.table import Draft, Table

USUAL_PLAYERS = 4
LEVELS = ("easy", "normal", "hard")


def usual_length(rules: Rules) -> Length:
    if "target" in rules:
        return ToTarget(rules.number("target"))
    return Rounds(rules.number("rounds")) if "rounds" in rules else Hands(rules.number("hands"))


@dataclass(frozen=True, eq=False)
class Definition(Generic[R]):
    """What a game's module offers, under the name `DEFINITION`."""

    round: type[R]
    table: Callable[[View[R], "Draft"], "Table"]
    strategy: Strategy[R]
    options: tuple[Option, ...]
    # The first teaches the aim, a turn and the score. A deep game has one or two more.
    lessons: tuple["Lesson", ...]
    # A legal move in the table's words, which no other legal move shares.
    move_name: Callable[[R, int, Move], Message] = plain_name
    # All that is true for and against a legal move, the most telling first.
    facts: Callable[[R, int, Move], Iterable[Fact]] | None = None
    # None, or the `standard` one and then the others.
    presets: tuple[Preset, ...] = ()
    length: Callable[[Rules], Length] = usual_length
    lowest_wins: bool = False
    # Its penalties are cups of tea to drink.
    scored_in_cups: bool = False
    # The chips or tokens that everyone starts with.
    starting_score: Callable[[Rules], int] = lambda rules: 0
    feats: tuple[Feat, ...] = ()
    highlights: tuple[Highlight, ...] = ()
    # Under these rules a game of skill leaves nothing to it, and earns no rank.
    all_luck: Callable[[Rules], bool] = lambda rules: False
    # A round is a throw or two, so its points fly to the plates and the next follows by itself.
    short_rounds: bool = False
    # The draft that makes a move, where that takes too many gestures to search for.
    draft_for: Callable[[View[R], Move], "Draft | None"] | None = None


class Family(Enum):
    POINTS = "points"
    SHEDDING = "shedding"
    DICE = "dice"
    DOMINOES = "dominoes"


class Learnt(IntEnum):
    """How soon a newcomer can join in."""

    AT_ONCE = 1
    IN_A_HAND = 2
    WITH_PRACTICE = 3


@dataclass(frozen=True)
class Game:
    """What the lobby knows of a game without importing it."""

    id: str
    family: Family
    name: Message
    seats: range
    # Where its `DEFINITION` is, imported when first needed.
    module: str
    minutes: int
    # From 0, pure luck with no levels to choose, to 4.
    skill: int
    # The pieces that stand for it in a list, in notation; a bare number is a die.
    picture: str
    # What it is, in a few words.
    line: Message
    learnt: Learnt
    # The picture on its lobby tile: a backdrop, and what lies where on it.
    scene: str
    # Simple enough for a child, and neither a betting game nor a drinking game.
    for_children: bool = False
    # Other names that a search should find.
    aliases: tuple[str, ...] = ()
    # Names that mean one of its presets, each with that preset's id.
    preset_aliases: tuple[tuple[str, str], ...] = ()
    # Levels that no player could tell from a neighbour, and so aren't offered at the table.
    without: tuple[str, ...] = ()

    @property
    def definition(self) -> Definition[Any]:
        definition: Definition[Any] = import_module(self.module).DEFINITION
        return definition

    @property
    def default_players(self) -> int:
        return min(self.seats, key=lambda players: abs(players - USUAL_PLAYERS))

    @property
    def levels(self) -> tuple[str, ...]:
        """Those offered at the table, the weakest first."""
        return tuple(level for level in LEVELS if self.skill and level not in self.without)

    def nearest_level(self, level: str) -> str:
        """What sits down at the table in place of a level that isn't offered."""
        if level not in self.without:
            return level
        return min(self.levels, key=lambda each: abs(LEVELS.index(each) - LEVELS.index(level)))

    def rules(self, players: int, chosen: Mapping[str, object]) -> Rules:
        """Every option's value, or a `ValueError` that names what is wrong."""
        if type(players) is not int or players not in self.seats:
            fewest, most = self.seats[0], self.seats[-1]
            allowed = f"{fewest}" if fewest == most else f"{fewest} to {most}"
            raise ValueError(f"{self.id} is for {allowed} players, not {players!r}")
        return resolve(self.definition.options, players, chosen)

    def departures(self, players: int, rules: Rules, base: Mapping[str, Value]) -> list[Option]:
        """The options in which the rules are another game than `base`, such as a preset's."""
        options = self.definition.options
        usual = self.rules(players, allowed(options, players, base))
        return [
            option
            for option in options
            if option.topic is not Topic.LENGTH and rules[option.name] != usual[option.name]
        ]

    def preset_of(self, players: int, rules: Rules) -> Preset | None:
        """The one that these rules are, in a match of any length."""
        presets = self.definition.presets
        alike = (each for each in presets if not self.departures(players, rules, each.rules))
        return next(alike, None)

    def nearest_preset(self, players: int, rules: Rules) -> Preset | None:
        """The one that these rules depart from least. None if the game has no presets."""
        return min(
            self.definition.presets,
            key=lambda preset: len(self.departures(players, rules, preset.rules)),
            default=None,
        )

    def find_preset(self, preset_id: str) -> Preset | None:
        return next((each for each in self.definition.presets if each.id == preset_id), None)
