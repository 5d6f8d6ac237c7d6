"""Tien Gow: take the last trick."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace

from tablegui.core.match import Match
from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.moves import Move, make_set
from tablegui.core.pieces import Tile
from tablegui.core.piles import Pile
from tablegui.games.dominoes.tien_gow.plays import set_of, tiles_of
from tablegui.games.dominoes.tien_gow.position import TienGowPosition
from tablegui.games.dominoes.tien_gow.rules import TienGow, step_for
from tablegui.games.dominoes.tien_gow.tricks import Step
from tablegui.games.mechanics.tiles import best_first, is_civil, rank_in_suit
from tablegui.progress.puzzles.opening import Opening
from tablegui.progress.puzzles.problems.problem import Hands, Problem, Row

# A discard of tiles that nobody sees.
_FACE_DOWN = -1
_DISCARDS_TRIED = 2


class LastTrick(Problem[TienGow, TienGowPosition, Step]):
    """Anyone may discard, face down, so any unseen tile may be in any hand or in none."""

    goals = ("last-trick",)

    def can_be_set(self) -> bool:
        return self.round.dealt and not self.round.rules.flag("dealt_wins")

    def wording(self) -> Message:
        return msg("Take the last trick, which wins the hand.")

    def outcome(self, position: TienGowPosition) -> bool | None:
        return position.finish.winner == self.seat if position.finish else None

    def position_of(self, round: TienGow) -> TienGowPosition:
        return TienGowPosition(round.tricks, list(map(round.held, range(round.players))))

    def step_for(self, move: Move) -> Step:
        return step_for(move)

    def hands_in(self, round: TienGow) -> Sequence[Pile[Tile]]:
        return round.hands

    def seen(self, step: Step) -> Hashable:
        return max(step, _FACE_DOWN)

    def defences(self, position: TienGowPosition) -> list[Step]:
        steps = position.legal()
        discards = sorted((step for step in steps if step < 0), key=_lowness, reverse=True)
        return [step for step in steps if step > 0] + discards[:_DISCARDS_TRIED]

    def unknown(self) -> tuple[TienGowPosition, int]:
        round = self.round
        hands = [round.held(seat) if seat == self.seat else 0 for seat in range(round.players)]
        return TienGowPosition(round.tricks, hands), set_of(round.unseen(self.seat))

    def open_steps(self, position: TienGowPosition, pool: int) -> list[Step]:
        steps = [play.tiles for play in position.plays(pool) if play.size <= position.left]
        return [*steps, _FACE_DOWN] if position.top else steps

    def grant(self, position: TienGowPosition, pool: int, step: Step) -> int:
        position.hands[position.turn] = abs(step)
        return pool - max(step, 0)

    def key(self, position: TienGowPosition, pool: int) -> Hashable:
        trick = position.turn, position.leader, position.holder, position.top, position.left
        return pool, position.hands[self.seat], *trick, *map(bool, position.stacks)

    def shown_by(self, step: Step) -> Sequence[Tile]:
        return tiles_of(max(step, 0))

    def relay(self, match: Match, hands: Hands) -> Match:
        """Twins can't be told apart by name, so each seat's share of the wall is made up anew."""
        round = match.round
        assert isinstance(round, TienGow)
        spare = Counter(round.unseen(self.seat))
        for hand in hands.values():
            spare.subtract(hand)
        discarded = spare.elements()
        shares = {seat: [*hands.get(seat, hand)] for seat, hand in enumerate(round.hands)}
        moves = []
        for seat, move in match.turns():
            if move.verb == "discard" and seat != self.seat:
                move = make_set(move.verb, [next(discarded) for _ in move.tiles])
            shares[seat] += move.tiles
            moves.append(str(move))
        opening = Opening.of(match)
        first = round.after(round.dealer, sum(opening.dice) - 1)
        deck = tuple(str(tile) for seat in round.clockwise(first) for tile in shares[seat])
        return replace(opening, deck=deck, moves=tuple(moves)).match_like(match)

    def still_out(self, round: TienGow) -> list[Row]:
        tiles = sorted(round.unseen(self.seat), key=best_first)
        civil = tuple(filter(is_civil, tiles))
        military = tuple(tile for tile in tiles if not is_civil(tile))
        return [Row(civil, cmsg("puzzle", "Civil")), Row(military, cmsg("puzzle", "Military"))]

    def facts(self, round: TienGow) -> list[Message]:
        return [msg("Some of these went face down, but you can't know which.")]


def _lowness(discard: Step) -> int:
    return sum(map(rank_in_suit, tiles_of(-discard)))
