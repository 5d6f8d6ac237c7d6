"""Tien Gow: tricks of one to four tiles, of which the last wins the hand."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moments import Deed
from tablegui.core.moves import Move, make_set
from tablegui.core.pieces import Tile
from tablegui.core.piles import Pile, seat_piles
from tablegui.core.round import Hold, Start
from tablegui.core.state import NOBODY
from tablegui.games.dominoes.tien_gow.moments import PRIZES, feat_for, highlights_for
from tablegui.games.dominoes.tien_gow.payments import HAND, Stakes, dealt_prize
from tablegui.games.dominoes.tien_gow.plays import (
    ALL_TILES,
    CAPTURE,
    CIVIL_SUPREME,
    LINE_NAMES,
    MILITARY_SUPREME,
    SUPREMES,
    Play,
    TileSet,
    answers_in,
    leads,
    leads_in,
    play_name,
    set_of,
    tiles_of,
)
from tablegui.games.dominoes.tien_gow.settlement import dealt_win_text, result_of, stacks_text
from tablegui.games.dominoes.tien_gow.tricks import Step, Tricks
from tablegui.games.mechanics.dice import THROW
from tablegui.games.mechanics.wall import BANKERS_THROW, WallRound

_FIRST_MULTIPLIER = 2


def move_for(step: Step) -> Move:
    return make_set("play" if step > 0 else "discard", tiles_of(abs(step)))


def step_for(move: Move) -> Step:
    return set_of(move.tiles) if move.verb == "play" else -set_of(move.tiles)


class TienGow(WallRound):
    notation = ("throw", "play TILE+", "discard TILE+")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        # The hands that this banker has won in a row as banker.
        self.streak = start.carry if isinstance(start.carry, int) else 0
        stakes = Stakes(
            banker=self.dealer,
            multiplier=_FIRST_MULTIPLIER + self.streak,
            bonuses=self.rules.flag("bonuses"),
            plain_surplus=self.rules["surplus"] == "plain",
            low_finish=self.rules.flag("low_finish"),
            all_stacks=self.rules.flag("all_stacks"),
        )
        self.tricks = Tricks(stakes, self.rules.flag("civil_supreme"))
        self.trick: Pile[Tile] = Pile("trick")
        self.won: list[Pile[Tile]] = seat_piles("won", self.players, NOBODY)
        # Every turn so far; None is a discard.
        self.history: tuple[Play | None, ...] = ()

    def to_act(self) -> tuple[int, ...]:
        return (self.tricks.turn,)

    def held(self, seat: int) -> TileSet:
        return set_of(self.hands[seat])

    def past(self) -> Iterator[tuple[Tricks, Play | None]]:
        """Each earlier position, and the play made in it."""
        tricks = Tricks(self.tricks.stakes, self.tricks.civil_supreme)
        for play in self.history:
            yield tricks.copy(), play
            tricks.advance(play)

    def plays(self, seat: int) -> Sequence[Play]:
        return self.tricks.plays(self.held(seat))

    def play_of(self, seat: int, tiles: Sequence[Tile]) -> Play | None:
        return next((play for play in self.plays(seat) if play.tiles == set_of(tiles)), None)

    def nothing_at_stake(self, seat: int) -> bool:
        """The seat can beat nothing that may still be played, so it can only discard."""
        tricks, hand = self.tricks, self.held(seat)
        if not self.dealt or len(self.hands[seat]) < 2 or tricks.holder == seat:
            return False
        out = ALL_TILES - tricks.seen - hand
        tops = [*leads_in(out, tricks.civil_supreme), *filter(None, [tricks.top])]
        return not any(answers_in(hand, top) for top in tops)

    def candidates(self, seat: int) -> list[Move]:
        return [*map(move_for, self.tricks.steps(self.held(seat)))] if self.dealt else [THROW]

    def legal(self, seat: int) -> list[Move]:
        return self.candidates(seat)

    def refusal(self, seat: int, move: Move) -> Message | None:
        if not self.dealt:
            return None if move == THROW else BANKERS_THROW
        if move == THROW:
            return msg("The tiles have already been taken")
        if reason := self.hands[seat].lacks(move.tiles):
            return reason
        top = self.tricks.top
        if top and len(move.tiles) != top.size:
            return nmsg(
                "This trick takes {n} tile each", "This trick takes {n} tiles each", top.size
            )
        if move.verb == "discard":
            return None if top else msg("You have the lead, so you can't discard")
        return None if self.play_of(seat, move.tiles) else self._why_no_play(move.tiles)

    def _why_no_play(self, tiles: Sequence[Tile]) -> Message:
        top, play = self.tricks.top, leads(False).get(set_of(tiles))
        if top is None or play is None:
            return msg("Those tiles make no combination")
        if self.tricks.must_discard:
            return msg("With no stack, you must discard on the last tile")
        if top in (MILITARY_SUPREME, CAPTURE):
            return msg("Nothing beats “{top}” here", top=play_name(top))
        if top == CIVIL_SUPREME:
            return msg("Only the pair of 1-6 beats the Civil Supreme")
        if leads(self.tricks.civil_supreme)[play.tiles] in SUPREMES:
            return msg("A pair is supreme only when it is led")
        if play.line != top.line:
            return msg("Answer with the same kind of play: {kind}", kind=LINE_NAMES[top.line])
        if play.strength == top.strength:
            return msg("Of equal plays, the earlier stands")
        return msg("That doesn't beat “{top}”", top=play_name(top))

    def apply(self, seat: int, move: Move) -> None:
        if move == THROW:
            self.throw_and_take(HAND)
            if self.rules.flag("dealt_wins"):
                self._show_dealt_win()
            return
        play = self.tricks.play_of(step_for(move))
        tiles = tiles_of(set_of(move.tiles))
        self.move(tiles, self.hands[seat], self.trick, shown=bool(play))
        self.history += (play,)
        self._announce(seat, play, len(tiles))
        best, closing = play or self.tricks.top, self.tricks.last_to_play
        leader = self.tricks.leader
        self.tricks.advance(play)
        if closing and best:
            self._gather(self.tricks.holder, best, leader)

    def _announce(self, seat: int, play: Play | None, count: int) -> None:
        who = Who(seat)
        if play:
            self.say(seat, play_name(play))
            self.note(cmsg("tien gow", "{who} played {play}", who=who, play=play_name(play)))
        else:
            self.note(nmsg("{who} discarded {n} tile", "{who} discarded {n} tiles", count, who=who))

    def _gather(self, taker: int, best: Play, leader: int) -> None:
        self.note(
            cmsg("tien gow", "{who} took {stacks}", who=Who(taker), stacks=stacks_text(best.size))
        )
        if feat := feat_for(self.tricks, best):
            self.achieve(taker, feat)
        for highlight in highlights_for(self.tricks, best):
            victims = {Deed.SWEEP: self.others(taker), Deed.STRIKE: (leader,)}
            if highlight in PRIZES.values():
                self.say(taker, highlight.name)
            self.report(highlight, taker, victims.get(highlight.deed, ()))
        self.beat(Hold.READ)
        if self.tricks.left:
            self.move_all(self.trick, self.won[taker])
        else:
            self._settle(best)

    def _show_dealt_win(self) -> None:
        for seat in self.clockwise(self.dealer):
            if prize := dealt_prize(self.held(seat)):
                self.turn_up(self.hands[seat])
                self.say(seat, PRIZES[prize].name)
                self.note(dealt_win_text(seat, prize))
                self.report(PRIZES[prize], seat)
                self.beat(Hold.STUDY)
                self.tricks.win_as_dealt(seat, prize)
                self._settle(None)
                return

    def _settle(self, last: Play | None) -> None:
        winner = self.tricks.holder
        streak = self.streak + 1 if winner == self.dealer else 0
        self.result = replace(result_of(self.tricks, last), next_dealer=winner, carry=streak)
