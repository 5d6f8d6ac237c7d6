"""Films each of a game's great moments, as a strip of frames to be looked over.

    python scripts/moment_strips.py [--endings] [--only TEXT] [--singles] GAME...

Seeded matches are played until each moment happens. One that is too rare is staged on a late
position instead, and its strip says so. `--endings` films a hand's end and a won and a lost match.
"""

import re
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

from filming import Clock, Shot, film, strip_of

from tablegui.ai.levels import choose
from tablegui.cli.display import use_no_display
from tablegui.core.events import Event, Finished, Moment
from tablegui.core.game import Game
from tablegui.core.match import Match
from tablegui.core.moments import Deed, Highlight
from tablegui.core.strategy import Effort
from tablegui.games.catalogue import find_game
from tablegui.storage.session import USUAL_LEVEL, Session, Setup
from tablegui.ui.app import App
from tablegui.ui.launch import scratch_app
from tablegui.ui.session.casual import Casual
from tablegui.ui.session.driver import Driver
from tablegui.ui.session.endings import Phase
from tablegui.ui.style.text import translate
from tablegui.ui.table.scene.motion import FRAME_MILLISECONDS

JPEG_QUALITY = 90
LONGEST_WAIT = 60_000
SHORTEST_FILM = 600
# How far through a moment's motion each picture is taken.
SHARES = (0.1, 0.24, 0.38, 0.52, 0.68, 0.85)
HAND_TIMES = (100, 800, 1200, 1600, 2200, 3200)
LAST_HAND_TIMES = (1200, 2000)
CEREMONY_TIMES = (200, 600, 1100, 1700, 2600, 4500)
ENDINGS = ("hand", "won", "lost")
DONE_TO_ONE = (Deed.BOMB, Deed.STRIKE, Deed.CATCH, Deed.FALSE_ALARM)


class Find(NamedTuple):
    session: Session
    # How many moves had been made by then; with none, it came with the deal.
    moves: int
    event: Event


class Studio:
    def __init__(self, app: App, clock: Clock, options: Namespace) -> None:
        self.app, self.clock, self.options = app, clock, options
        self._happened: list[Event] = []
        app.table.scene.happened.connect(lambda events: self._happened.extend(events))

    def film_moments(self, game: Game) -> None:
        wanted = {
            highlight: number
            for number, highlight in enumerate(game.definition.highlights, 1)
            if self.options.only in f"{highlight.name.text} {translate(highlight.name)}"
        }
        finds = self._search(game, _highlight_of, list(wanted))
        for highlight, number in wanted.items():
            if find := finds.get(highlight):
                moment, how = find.event, "as played"
                self._replay(find)
            else:
                moment, how = self._stage(game, highlight), "TOO RARE TO FIND: STAGED"
            # The show begins in the frame after it is called for.
            self.clock.wind(FRAME_MILLISECONDS)
            length = max(SHORTEST_FILM, self.app.table.scene.motion.remaining())
            shots = self._film([length * share for share in SHARES])
            slug = re.sub(r"\W+", "-", highlight.name.text.lower()).strip("-")
            self._save(f"{game.id}.{number}.{slug}", f"{self._describe(moment)} ({how})", shots)

    def film_endings(self, game: Game) -> None:
        finds = self._search(game, _ending_of, ENDINGS)
        for ending in ENDINGS:
            if find := finds.get(ending):
                self._replay(find)
                shots = self._film(HAND_TIMES) if ending == "hand" else self._film_match_end()
                self._save(f"{game.id}.end.{ending}", ending, shots)
            else:
                print(f"{game.id}: no ending '{ending}' was found", flush=True)

    def _film(self, times: Sequence[float]) -> list[Shot]:
        return film(self.clock, self.app.window, times)

    def _film_match_end(self) -> list[Shot]:
        """The last hand's sum, and then the ceremony, which may have to be asked for."""
        table = self.app.table
        shots = self._film(LAST_HAND_TIMES)
        self.clock.wind(LONGEST_WAIT, lambda: table.result_panel)
        if table.endings.phase is not Phase.CEREMONY:
            Driver(table).move_on()
        return shots + self._film(CEREMONY_TIMES)

    def _search(
        self, game: Game, kind_of: Callable[[Match, Event], object], wanted: Sequence[object]
    ) -> dict[object, Find]:
        finds: dict[object, Find] = {}
        deadline = time.process_time() + self.options.seconds
        for seed in count(self.options.seed):
            session = self._deal(game, seed)
            for events in _play(session.match, seed):
                for event in events:
                    if (kind := kind_of(session.match, event)) in wanted:
                        finds.setdefault(kind, Find(session, session.match.move_count, event))
                if len(finds) == len(wanted) or time.process_time() > deadline:
                    return finds
        raise AssertionError("the seeds never run out")

    def _deal(self, game: Game, seed: int) -> Session:
        players = self.options.players or game.default_players
        return Setup((USUAL_LEVEL,) * players).deal(game, seed)

    def _sit(self, session: Session, moves: int, dealing: bool = False) -> None:
        self.app.table.leave()
        earlier = Session(session.match.branch(moves), session.seats)
        self.app.sessions.open(Casual(self.app.sessions, earlier), dealing)
        if not dealing:
            self.app.table.settle()
            self.clock.wind(3000)

    def _replay(self, find: Find) -> None:
        """Stops at the instant when the table shows the event."""
        table = self.app.table
        self._happened.clear()
        self._sit(find.session, max(0, find.moves - 1), dealing=not find.moves)
        if find.moves:
            self._happened.clear()
            table.director.play(*find.session.match.turns()[find.moves - 1])

        def shown() -> bool:
            return find.event in self._happened

        self.clock.wind(LONGEST_WAIT, lambda: shown() or table.director.result)
        if not shown():
            # It comes with the next hand's deal.
            Driver(table).move_on()
            self.clock.wind(LONGEST_WAIT, shown)

    def _stage(self, game: Game, highlight: Highlight) -> Moment:
        session = self._deal(game, self.options.seed)
        match = session.match
        for _ in _play(match, self.options.seed):
            if match.results:
                break
        self._sit(session, max(0, match.move_count - 1))
        moment = Moment(highlight, 1, (0,) if highlight.deed in DONE_TO_ONE else ())
        self.app.table.interaction.redraw([moment])
        return moment

    def _describe(self, moment: Moment) -> str:
        highlight, names = moment.highlight, self.app.table.names
        whom = "".join(f" → {names[seat]}" for seat in moment.to)
        kind = f"{highlight.size.name} {highlight.deed.name}"
        return f"{translate(highlight.name)}, {kind}: {names[moment.by]}{whom}"

    def _save(self, name: str, title: str, shots: list[Shot]) -> None:
        path = self.options.out / f"{name}.jpg"
        strip_of(f"{name}  {title}", shots).save(str(path), quality=JPEG_QUALITY)
        for number, shot in enumerate(shots if self.options.singles else (), 1):
            shot.image.save(str(path.with_suffix(f".{number}.png")))
        print(f"{path}  {title}", flush=True)


def _play(match: Match, seed: int) -> Iterator[list[Event]]:
    """The events of the deal, and then of each move to the match's end."""
    effort = Effort(Random(seed))
    yield list(match.view(0).events)
    match.watch(0)
    while not match.over:
        seat = match.to_act[0]
        match.play(seat, choose(match.view(seat), USUAL_LEVEL, effort))
        yield [event for frame in match.take_frames() for event in frame.events]


def _highlight_of(_match: Match, event: Event) -> Highlight | None:
    return event.highlight if isinstance(event, Moment) else None


def _ending_of(match: Match, event: Event) -> str | None:
    if not isinstance(event, Finished):
        return None
    if not match.over:
        return "hand"
    return "won" if 0 in match.winners else "lost"


def read_options(arguments: Sequence[str] | None = None) -> Namespace:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="+", type=find_game, metavar="GAME")
    parser.add_argument("--endings", action="store_true", help="in place of the moments")
    parser.add_argument("--only", default="", metavar="TEXT", help="moments with this in the name")
    parser.add_argument("--singles", action="store_true", help="keep each frame at full size")
    parser.add_argument("--out", type=Path, default=Path("build", "strips"), metavar="FOLDER")
    parser.add_argument("--lang", default="zh_TW")
    parser.add_argument("--size", default="1366x768")
    parser.add_argument("--text-size", type=int, default=100, metavar="PERCENT")
    parser.add_argument("--reduced-motion", action="store_true")
    parser.add_argument("--players", type=int)
    parser.add_argument("--seed", type=int, default=1, help="the first that is tried")
    parser.add_argument("--seconds", type=float, default=4, help="of searching, for each game")
    return parser.parse_args(arguments)


def open_studio(app: App, clock: Clock, options: Namespace) -> Studio:
    options.out.mkdir(parents=True, exist_ok=True)
    app.appearance.change(text_size=options.text_size, reduced_motion=options.reduced_motion)
    app.table.frozen = True
    app.window.resize(*map(int, options.size.split("x")))
    # With no display, the pointer rests near the corner and would light up a button.
    app.window.move(100, 100)
    app.window.show()
    return Studio(app, clock, options)


def main() -> None:
    options = read_options()
    use_no_display()
    clock = Clock()
    with clock.installed(), scratch_app(options.lang) as app:
        studio = open_studio(app, clock, options)
        for game in options.games:
            if options.endings:
                studio.film_endings(game)
            else:
                studio.film_moments(game)


if __name__ == "__main__":
    main()
