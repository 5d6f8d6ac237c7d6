"""A player who does a little of everything that is saved, and remembers what they did."""

from collections.abc import Callable
from functools import partial
from random import Random

from benchmarks.trials.progress import Progress
from tablegui.games.catalogue import find_game
from tablegui.progress.daily.results import DailyDeals
from tablegui.progress.island.stops import STOPS
from tablegui.progress.puzzles.collection import puzzles_of
from tablegui.progress.puzzles.marks import Marks
from tablegui.progress.puzzles.mistakes import Mistakes
from tablegui.storage.house_rules import HouseRules
from tablegui.ui.app import App
from tests.ui import ways

# On the island, the goal of the first is met whatever the dice do.
LUCK, SKILL, LONG = map(find_game, ("sibala-4", "tien-gow", "sevens"))


class Evening:
    """It moves for every seat, and the table draws none of it. The modes do the saving."""

    def __init__(self, app: App, seed: int) -> None:
        self.app, self.rng, self.done = app, Random(seed), Progress()
        app.table.frozen = True
        self.steps: list[Callable[[], None]] = [
            self.finish_on_the_island,
            self.finish_a_daily_deal,
            self.solve_a_puzzle,
            self.keep_a_mistake,
            self.take_a_lesson,
            self.name_rules,
            self.skip_a_stop,
            partial(app.appearance.set_easy, True),
            partial(app.appearance.set_easy, False),
            *(
                partial(self.take_a_turn, enter)
                for enter in (ways.own_match, ways.night, ways.island, ways.daily_deal)
            ),
        ]

    def live(self) -> Progress:
        for step in self.steps:
            step()
        self.app.folder.flush()
        return self.done

    def finish_on_the_island(self) -> None:
        ways.island(self.app, LUCK, self.rng)
        self.finish()
        self.done.facts.add(f"met {LUCK.id}")

    def finish_a_daily_deal(self) -> None:
        ways.daily_deal(self.app, SKILL, self.rng)
        mode = self.app.sessions.mode
        # These spare the worker.
        DailyDeals(self.app.settings).keep_level_scores(mode.day, dict.fromkeys(SKILL.levels, 0))
        self.finish()
        # Another copy may have had the first try.
        if mode.counts:
            score = mode.session.match.scores[mode.session.seat]
            self.done.facts |= {f"{mode.day} scored {score}", f"ranked {mode.session.identity}"}

    def take_a_turn(self, enter: Callable[..., None]) -> None:
        enter(self.app, LONG, self.rng)
        session = self.app.sessions.current
        while self._move() != session.seat:
            pass
        self._leave()
        self.done.waiting.add(session.identity)

    def solve_a_puzzle(self) -> None:
        puzzle = self.rng.choice(puzzles_of("big-two"))
        Marks(self.app.settings).solve(puzzle)
        self.done.facts.add(f"solved {puzzle.id}")

    def keep_a_mistake(self) -> None:
        ways.keep_a_mistake(self.app, SKILL, self.rng)
        self.done.facts.add(f"own puzzle {Mistakes(self.app.settings).kept()[0].id}")

    def take_a_lesson(self) -> None:
        game = find_game(self.rng.choice(("sibala-3", "dice-niu-niu", "dice-san-gong")))
        ways.lesson(self.app, game, self.rng)
        self.done.facts.add(f"taught {game.id}")

    def name_rules(self) -> None:
        name = f"阿嬤家 {self.rng.randrange(1000)}"
        HouseRules(self.app.settings, LONG).save(name, {"hands": 8})
        self.done.facts.add(f"named {name}")

    def skip_a_stop(self) -> None:
        stop = self.rng.choice(STOPS)
        self.app.island.journey.skip(stop)
        self.done.facts.add(f"skipped {stop.id}")

    def finish(self) -> None:
        session = self.app.sessions.current
        # Saved once on the way, so that there is a file for its end to replace.
        while self._move() != session.seat:
            pass
        self.app.sessions.autosave.now()
        while not session.match.over:
            self._move()
        self._leave()
        self.done.ended.append(session.identity)

    def _move(self) -> int:
        """Returns the seat that moved."""
        mode = self.app.sessions.mode
        match = mode.session.match
        seat = match.to_act[0]
        match.play(seat, self.rng.choice(match.legal(seat)))
        mode.touched = True
        return seat

    def _leave(self) -> None:
        sessions = self.app.sessions
        self.done.reach(sessions.current.identity, sessions.current.match.move_count)
        sessions.autosave.now()
        sessions.close()
