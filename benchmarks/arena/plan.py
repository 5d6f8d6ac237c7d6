"""How much the arena plays of each game. Change a size before a run, never after seeing one."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from benchmarks.blunders.detectors import DETECTORS
from tablegui.core.options import Value
from tablegui.games.catalogue import find_game

# Nothing is trained or tried on seeds from here up.
FIRST_SEED = 1_000_000
REHEARSAL_SEED = 900_000
# Hands that the detectors watch: of `normal`, and of `hard` alone.
_WATCHED, _OWN_WATCHED = 150, 6
_OTHER_TABLES = 2
PRESET = "preset "


@dataclass(frozen=True)
class Entry:
    game: str
    # Deals of the level above against `easy` and `normal`, and of `hard` against the release.
    easy: int
    normal: int
    release: int
    # Whole matches against the release, deals against OpenSpiel, and mistakes that are audited.
    matches: int = 0
    peer: int = 0
    marks: int = 0
    # Deals under each preset, if not as many as `normal`.
    preset: int | None = None
    # A game whose opponents change after a run takes the next million seeds.
    run: int = 1
    # The lead wanted over the release, by two standard errors too. None asks only not to trail.
    aim: float | None = None
    # Of a deal. None plays the match, where only winning it counts.
    hands: int | None = 1
    rules: Mapping[str, Value] = field(default_factory=dict)

    @property
    def presets(self) -> dict[str, Mapping[str, Value]]:
        """The rules of each but the defaults, by trial, where `hard` is offered."""
        game = find_game(self.game)
        others = game.definition.presets[1:] if "hard" in game.levels else ()
        return {f"{PRESET}{preset.id}": preset.rules for preset in others}

    @property
    def sizes(self) -> dict[str, int]:
        """By trial."""
        watched = self.game in DETECTORS
        sizes = {
            "easy": self.easy,
            "normal": self.normal,
            **dict.fromkeys(self.presets, self.preset or self.normal),
            "release": self.release,
            "matches": self.matches,
            "peer": self.peer,
            "marks": self.marks,
            "tables": _OTHER_TABLES,
            "blunders": _WATCHED * watched,
            "own_hands": _OWN_WATCHED * watched,
        }
        return {trial: size for trial, size in sizes.items() if size}


PLAN = (
    Entry("big-two", easy=100, normal=40, release=300, aim=1, marks=10),
    Entry("gin-rummy", easy=400, normal=400, release=2000, aim=1.5, matches=200, peer=600),
    Entry("gong-zhu", easy=100, normal=30, release=120, aim=0, marks=10, run=2),
    Entry("tien-gow", easy=200, normal=60, release=200, aim=0, marks=10, run=4),
    Entry("sevens", easy=60, normal=100, release=300, aim=0, marks=10),
    Entry("pick-red", easy=400, normal=150, release=500, aim=0, marks=10),
    Entry("hearts", easy=80, normal=20, release=20, peer=30, marks=10, run=2),
    Entry("run-fast", easy=100, normal=40, release=30, marks=10),
    Entry("german-bridge", easy=16, normal=4, release=8, hands=12, peer=16, run=2),
    Entry("just-make", easy=60, normal=16, release=10, run=3),
    Entry("honeymoon-bridge", easy=100, normal=30, release=30, marks=10),
    Entry("three-hand-bridge", easy=100, normal=30, release=30, marks=10),
    Entry("chinese-poker", easy=60, normal=100, release=60),
    Entry("casino", easy=60, normal=30, release=20, marks=10),
    Entry("fishing", easy=600, normal=200, release=60),
    Entry("ninety-nine", easy=200, normal=500, release=30, preset=30, run=3),
    Entry("twenty-nine", easy=40, normal=16, release=12),
    Entry("fifty-one", easy=100, normal=40, release=40),
    Entry("poker-mahjong", easy=600, normal=1500, release=600),
    Entry("concentration", easy=20, normal=20, release=40),
    Entry("rummy", easy=60, normal=60, release=40),
    Entry("seven-bridge", easy=100, normal=100, release=60),
    Entry("crazy-eights", easy=400, normal=200, release=60),
    Entry("page-one", easy=150, normal=30, release=20),
    Entry("bluff", easy=40, normal=40, release=40),
    Entry("liar", easy=40, normal=80, release=40),
    Entry("heart-attack", easy=30, normal=30, release=30),
    Entry("gift", easy=30, normal=60, release=40),
    Entry("liars-dice", easy=400, normal=400, release=300),
    Entry("sic-bo", easy=100, normal=40, release=40, hands=None),
    Entry("poker-dice", easy=600, normal=2000, release=200, rules={"rerolls": 2}),
    Entry("three-fifty", easy=600, normal=2000, release=100),
    Entry("dice-bomb", easy=400, normal=150, release=100),
    Entry("pluck", easy=800, normal=0, release=400),
    Entry("red-black", easy=1500, normal=3000, release=400),
    Entry("unlucky-three", easy=1000, normal=0, release=200, hands=None),
    Entry("seven-eight-nine", easy=200, normal=600, release=100),
    Entry("pai-gow", easy=1500, normal=0, release=40),
)
