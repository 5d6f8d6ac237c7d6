"""A move's name in Tien Gow, and what there is to say for and against it.

Tiles are always shown, since their names mean nothing to a newcomer.
"""

from collections.abc import Iterator
from math import prod

from tablegui.core.facts import Fact, aim, drawback, merit
from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.move_names import plain_name
from tablegui.core.moves import Move
from tablegui.core.pieces import Tile
from tablegui.games.dominoes.tien_gow.moments import PRIZES
from tablegui.games.dominoes.tien_gow.payments import HAND, PAR, catchers
from tablegui.games.dominoes.tien_gow.plays import (
    GROUPS,
    Play,
    TileSet,
    answers_in,
    each_one,
    holds,
    leads,
    play_name,
    set_of,
    tiles_of,
)
from tablegui.games.dominoes.tien_gow.rules import TienGow, step_for
from tablegui.games.dominoes.tien_gow.run_out import once_taken, run_out
from tablegui.games.mechanics.dice import THROW

# With so few tiles to go after this trick, the lead is worth fighting for.
_CLOSING = 3
_MOST_SHOWN = 3
# A tile is weak if more unseen ones than this beat it.
_WEAK = 3
_FIRST_STACK, _LAST_TRICK = "first stack", "last trick"


def move_name(round: TienGow, seat: int, move: Move) -> Message:
    if move == THROW:
        return plain_name(round, seat, move)
    tiles = tiles_of(set_of(move.tiles))
    if play := round.tricks.play_of(step_for(move)):
        return cmsg("tien gow", "Play {tiles} ({play})", tiles=tiles, play=play_name(play))
    return cmsg("tien gow", "Discard {tiles}", tiles=tiles)


def facts(round: TienGow, seat: int, move: Move) -> Iterator[Fact]:
    if move == THROW:
        return
    sight, play = _Sight(round, seat, set_of(move.tiles)), round.tricks.play_of(step_for(move))
    yield from sight.of_prizes(play)
    yield from sight.of_the_trick(play) if play else sight.of_letting_go()
    yield from sight.of_combinations()
    yield from sight.of_single_tiles(play)


class _Sight:
    """What a seat can count as it parts with some tiles."""

    def __init__(self, round: TienGow, seat: int, spent: TileSet) -> None:
        self._tricks, self._spent = round.tricks, spent
        self._hand, self._unseen = round.held(seat), set_of(round.unseen(seat))
        self._kept, self._stacked = self._hand - spent, round.tricks.stacks[seat] > 0
        self._leads = leads(round.tricks.civil_supreme)

    def of_prizes(self, play: Play | None) -> Iterator[Fact]:
        tricks = self._tricks
        end = run_out(tricks, play, self._hand, self._unseen) if play else None
        if end and end.finish and (prizes := end.finish.prizes):
            factor = prod(prize.factor for prize in prizes)
            names = tuple(PRIZES[prize].name for prize in prizes)
            words = msg("It makes sure of {prizes}, for ×{factor}", prizes=names, factor=factor)
            yield aim(words, factor)
        if tricks.stakes.low_finish:
            yield from self._of_low_tiles(play)
        taken = HAND - tricks.left
        if tricks.stakes.all_stacks and play and taken >= PAR and taken in tricks.stacks:
            sweeper = tricks.stacks.index(taken)
            if sweeper != tricks.turn:
                words = msg(
                    "It may stop {who} from taking all eight stacks, which pays double or more",
                    who=Who(sweeper),
                )
                yield merit(words)
            elif sweeper == tricks.turn and self._kept and once_taken(tricks, play, self._unseen):
                yield merit(msg("It keeps you on course for all eight stacks, and double or more"))

    def _of_low_tiles(self, play: Play | None) -> Iterator[Fact]:
        """Of the one tile that would be left for the last trick."""
        tricks = self._tricks
        opposed = any(stacks for seat, stacks in enumerate(tricks.stacks) if seat != tricks.turn)
        for low, catcher in catchers(tricks.civil_supreme).items():
            tiles = {"low": tiles_of(low)[0], "catcher": tiles_of(catcher)[0]}
            if self._kept == catcher and self._stacked and holds(self._unseen, low):
                yield merit(msg("It keeps {catcher} to catch a last lead of {low}", **tiles))
            if self._kept == low and play and opposed and holds(self._unseen, catcher):
                words = msg(
                    "You might have to lead {low} last: if {catcher} takes it, you pay for all, ×4",
                    **tiles,
                )
                yield drawback(words)

    def of_the_trick(self, play: Play) -> Iterator[Fact]:
        tricks, after = self._tricks, self._tricks.left - play.size
        sure = bool(once_taken(tricks, play, self._unseen))
        if not after and sure:
            yield aim(msg("It takes the last trick, and with it the hand"), 2, _LAST_TRICK)
        if not after and not sure:
            yield aim(msg("It tries for the last trick, which wins the hand"), 1, _LAST_TRICK)
        if after and run_out(tricks, play, self._hand, self._unseen):
            words = msg(
                "It takes this trick, and then nothing can stop your {tiles} from taking the rest",
                tiles=tiles_of(self._kept),
            )
            yield merit(words)
        # A weak tile is led to be rid of it, and not to win.
        is_thrown = not tricks.top and play.size == 1 and len(self._rivals(play)) > _WEAK
        if after and not self._stacked and not is_thrown:
            if sure:
                words = msg("It takes your first stack, which you need to play the last tile")
            else:
                words = msg("It tries for a first stack, which you need to play the last tile")
            yield aim(words, 1 + sure, _FIRST_STACK)
        if after and sure:
            yield merit(msg("It is sure to take the trick, so you lead next"))
        if tricks.top and 0 < after <= _CLOSING:
            words = nmsg(
                "It takes the trick away from {who}, with only {n} tile to go",
                "It takes the trick away from {who}, with only {n} tiles to go",
                after,
                who=Who(tricks.holder),
            )
            yield merit(words)
        if play.size > 1:
            words = msg("It plays for {count} stacks at once", count=play.size)
            yield merit(words, play.size)
        if not sure:
            rivals = self._rivals(play)
            shown = tuple(dict.fromkeys(rivals))[:_MOST_SHOWN]
            words = msg("It could be beaten, since you haven't seen {tiles}", tiles=shown)
            yield drawback(words, min(len(rivals), _WEAK + 1))

    def of_letting_go(self) -> Iterator[Fact]:
        if not self._tricks.plays(self._hand):
            return
        if not self._kept:
            yield drawback(msg("It gives up the last trick, and with it the hand"))
        elif not self._stacked:
            yield drawback(msg("It lets the trick go while you still have no stack"))

    def of_combinations(self) -> Iterator[Fact]:
        held = [self._hand & group for group in GROUPS if len(each_one(self._hand & group)) > 1]
        kept = [self._kept & group for group in GROUPS if len(each_one(self._kept & group)) > 1]
        for part in held:
            if part not in kept and part != self._spent:
                tiles = tiles_of(part)
                words = msg("It breaks up {tiles}, which could be led together", tiles=tiles)
                yield drawback(words, len(tiles))
        for part in kept:
            if not self._rivals(self._leads[part]):
                tiles = tiles_of(part)
                words = msg("It keeps {tiles}, which nothing beats when led", tiles=tiles)
                yield aim(words, len(tiles))

    def of_single_tiles(self, play: Play | None) -> Iterator[Fact]:
        kept, spent = each_one(self._kept), each_one(self._spent)
        if tops := sum(one for one in kept if not self._rivals(self._leads[one])):
            words = msg(
                "It saves {tiles} for later: no tile that is still out is higher",
                tiles=tiles_of(tops),
            )
            yield merit(words, len(each_one(tops)))
        if len(spent) == 1 and kept:
            higher = len(self._rivals(self._leads[self._spent]))
            if higher > _WEAK and not (play and self._tricks.top):
                words = msg(
                    "It gets rid of a weak tile: {count} that you haven't seen beat {tile}",
                    count=higher,
                    tile=tiles_of(self._spent)[0],
                )
                yield merit(words, higher)
        suits = [{self._leads[one].line for one in each} for each in (kept, spent)]
        if len(kept) > 1 and suits[1] - suits[0]:
            yield drawback(msg("It leaves you only one suit, so you can't answer the other"))
        if kept and (not play or play.size == 1):
            best = max(spent, key=self._victims)
            if lower := self._victims(best):
                words = nmsg(
                    "It spends {tile}, which beats {n} tile that you haven't seen",
                    "It spends {tile}, which beats {n} tiles that you haven't seen",
                    lower,
                    tile=tiles_of(best)[0],
                )
                yield drawback(words, lower)

    def _rivals(self, play: Play) -> tuple[Tile, ...]:
        """The unseen tiles of which a higher play could be made."""
        useful = {tile for each in answers_in(self._unseen, play) for tile in tiles_of(each.tiles)}
        return tuple(tile for tile in tiles_of(self._unseen) if tile in useful)

    def _victims(self, one: TileSet) -> int:
        unseen = each_one(self._unseen)
        return sum(bool(answers_in(one, self._leads[other])) for other in unseen)
