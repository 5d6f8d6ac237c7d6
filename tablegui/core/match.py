"""A match: checks, applies and remembers every move, and deals round after round."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tablegui.core.chance import KeptChance
from tablegui.core.events import Event, Finished
from tablegui.core.game import Definition, Game
from tablegui.core.messages import msg
from tablegui.core.moves import IllegalMove, Move, parse_move
from tablegui.core.options import Rules
from tablegui.core.results import Length, Result, best_seats
from tablegui.core.round import Hold, Round, Start
from tablegui.core.state import OPEN_HANDS, Answers
from tablegui.core.view import Frame, View


class Turn(NamedTuple):
    seat: int
    move: Move


@dataclass
class RoundLog:
    """What it takes to play a round again."""

    start: Start
    moves_before: int
    faces_before: int
    turns: list[Turn] = field(default_factory=list)
    shuffles_used: int = 0
    faces_after: int = 0
    result: Result | None = None


class Match:
    """With a `watcher`, the match also keeps the frames that the table shows to that seat."""

    def __init__(
        self, game: Game, players: int, rules: Rules, chance: KeptChance, watcher: int | None = None
    ) -> None:
        self.game = game
        self.players = players
        self.rules = rules
        self.chance = chance
        self.watcher = watcher
        # Whether the watcher sees every hand, as in a review.
        self.open_hands = False
        self.logs: list[RoundLog] = []
        self.results: tuple[tuple[int, ...], ...] = ()
        self.winners: tuple[int, ...] = ()
        self._frames: list[Frame[Any]] = []
        # Where several act at once, one seat's move doesn't interrupt the others.
        self._still_to_act: tuple[int, ...] = ()
        scores = (self.definition.starting_score(rules),) * players
        self._begin(Start(players, rules, number=0, dealer=players - 1, scores=scores))
        self._settle()

    @property
    def definition(self) -> Definition[Any]:
        return self.game.definition

    @property
    def length(self) -> Length:
        return self.definition.length(self.rules)

    @property
    def over(self) -> bool:
        return bool(self.winners)

    @property
    def to_act(self) -> tuple[int, ...]:
        return () if self.over else tuple(sorted(self.round.to_act()))

    @property
    def at_once(self) -> bool:
        """Whether seats are answering together or in secret, rather than taking a turn."""
        asking = (part.asked for part in self.round.parts() if isinstance(part, Answers))
        return len(self.to_act) > 1 or any(asking)

    @property
    def move_count(self) -> int:
        return self.logs[-1].moves_before + len(self.logs[-1].turns)

    def turns(self) -> list[Turn]:
        return [turn for log in self.logs for turn in log.turns]

    def legal(self, seat: int) -> Sequence[Move]:
        return self.round.legal(seat) if seat in self.to_act else ()

    def play(self, seat: int, move: Move | str) -> None:
        if self.over:
            raise IllegalMove(msg("The match is over"))
        if type(seat) is not int or not 0 <= seat < self.players:
            raise IllegalMove(msg("There is no seat {seat}", seat=repr(seat)))
        # Even a Move goes through its notation, so that what is played is what is recorded.
        move = parse_move(str(move))
        if reason := self.round.check(seat, move):
            raise IllegalMove(reason)
        move = self.round.canonical(move)
        self.logs[-1].turns.append(Turn(seat, move))
        self._still_to_act = tuple(other for other in self.to_act if other != seat)
        self.round.apply(seat, move)
        self._still_to_act = ()
        self._settle()

    def rewind(self, move_count: int) -> None:
        """Goes back to the position after so many moves. Chance already drawn stays drawn."""
        while self.logs[-1].moves_before > move_count:
            self.logs.pop()
        log = self.logs.pop()
        self.results = self.results[: log.start.number]
        self.winners = ()
        watcher, self.watcher = self.watcher, None
        self.chance.go_to(log.start.number, log.faces_before)
        self._begin(log.start)
        self._settle()
        for turn in log.turns[: move_count - log.moves_before]:
            self.play(turn.seat, turn.move)
        self.watch(watcher)

    def branch(self, move_count: int) -> "Match":
        """Another match, as this one stood after so many moves, with the same luck to come."""
        twin = copy(self)
        twin.logs, twin.chance, twin.watcher = self.logs.copy(), self.chance.copy(), None
        twin.rewind(move_count)
        return twin

    def replay_deal(self) -> None:
        """Starts the match over with the same chance, so that the watcher sees the deal."""
        start = self.logs[0].start
        self.logs, self.results, self.winners = [], (), ()
        self.chance.go_to(round_number=0, faces_used=0)
        self._begin(start)
        self._settle()

    def view(self, seat: int) -> View[Any]:
        return self._view(seat, self.to_act)

    def watch(self, seat: int | None) -> None:
        """Keeps frames for the seat from here on."""
        self.watcher = seat
        self._frames = []
        self._unframed: list[Event] = []

    def take_frames(self) -> list[Frame[Any]]:
        frames, self._frames = self._frames, []
        return frames

    def emit(self, event: Event) -> None:
        self._events.append(event)
        if self.watcher is not None and (seen := event.seen_by(self.watcher)):
            self._unframed.append(seen)

    def beat(self, hold: Hold) -> None:
        self._keep_frame(hold, self._still_to_act)

    def _keep_frame(self, hold: Hold, to_act: tuple[int, ...]) -> None:
        if self.watcher is not None:
            view = self._view(self.watcher, to_act)
            self._frames.append(Frame(view, tuple(self._unframed), hold))
            self._unframed = []

    def _view(self, seat: int, to_act: tuple[int, ...]) -> View[Any]:
        seen = self._seen[seat]
        seen += [event.seen_by(seat) for event in self._events[len(seen) :]]
        round = self.round.copy(OPEN_HANDS if self.open_hands else seat)
        events = tuple(filter(None, seen))
        return View(self.game, seat, round, events, self.results, self.scores, to_act, self.winners)

    def _begin(self, start: Start) -> None:
        moves_before = self.move_count if self.logs else 0
        self.chance.go_to(start.number, self.chance.faces_used)
        self.logs.append(RoundLog(start, moves_before, self.chance.faces_used))
        self.scores = start.scores
        self._events: list[Event] = []
        self._unframed = []
        self._seen: list[list[Event | None]] = [[] for _ in range(self.players)]
        self.round: Round = self.definition.round(start)
        self.round.chance, self.round.witness = self.chance, self
        self.round.begin()

    def _settle(self) -> None:
        """Scores a finished round and deals the next, until someone has to move."""
        while True:
            log = self.logs[-1]
            log.shuffles_used, log.faces_after = self.chance.shuffles_used, self.chance.faces_used
            result = log.result = self.round.result
            if result is None:
                self._keep_frame(Hold.NONE, self.to_act)
                return
            self._score(result)
            if self.over:
                return
            dealer = result.next_dealer
            if dealer is None:
                dealer = self.round.after(log.start.dealer)
            number = len(self.results)
            self._begin(Start(self.players, self.rules, number, dealer, self.scores, result.carry))

    def _score(self, result: Result) -> None:
        self.results += (result.scores,)
        self.scores = tuple(map(sum, zip(self.scores, result.scores, strict=True)))
        if result.match_winners:
            self.winners = result.match_winners
        elif self.length.reached(len(self.results), self.scores):
            self.winners = best_seats(self.scores, self.definition.lowest_wins)
        self.emit(Finished(result))
        self.beat(Hold.NONE)
