"""The wall, and the banker's throw that says who takes from it first."""

from typing import Any

from tablegui.core.messages import Who, msg
from tablegui.core.pieces import HIDDEN_TILE, Tile
from tablegui.core.piles import Pile, faces_of, private_piles
from tablegui.core.round import Hold, Round, Start
from tablegui.core.table import Spot, Style, Zone
from tablegui.core.view import View
from tablegui.games.mechanics.dice import bowl_zone, new_bowl
from tablegui.games.mechanics.tiles import TILES

STACK = 4
# From one stack to the next, in tile widths.
STACK_STEP = 2.15
_DICE = 2

BANKERS_THROW = msg("You are the banker: throw the dice to see who takes tiles first")


class WallRound(Round):
    """A round with a wall and hands of tiles. The dealer is the banker."""

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.wall = self.new_pack("wall", TILES)
        self.bowl = new_bowl(_DICE)
        self.hands: list[Pile[Tile]] = private_piles("hand", self.players)
        self.dealt = False

    def begin(self) -> None:
        self.shuffle(self.wall)

    def throw_and_take(self, each: int) -> None:
        """The banker throws and counts seats, as 1. From there, each takes so many tiles."""
        self.throw(self.bowl, _DICE)
        total = sum(faces_of(self.bowl))
        first = self.after(self.dealer, total - 1)
        self.note(
            msg(
                "{banker} threw {total}, so {who} took tiles first",
                banker=Who(self.dealer),
                total=total,
                who=Who(first),
            )
        )
        self.beat(Hold.READ)
        for seat in self.clockwise(first):
            self.draw(self.wall, self.hands[seat], each)
            self.beat()
        self.dealt = True


def stacked(count: int) -> tuple[Spot, ...]:
    """So many tiles, face down in stacks of four."""
    return tuple(Spot(HIDDEN_TILE, tucked=index % STACK > 0) for index in range(count))


def wall_zones(view: View[Any], **details: Any) -> tuple[Zone, Zone]:
    """The wall in its stacks of four, and the banker's dice. `details` are fields of `Zone`."""
    round: WallRound = view.round
    wall = Zone(
        round.wall.name,
        Style.GRID,
        stacked(len(round.wall)),
        # Two lines of stacks. The fractions are room for them to lean.
        span=len(TILES) // STACK // 2 + 0.45,
        lines=2.25,
        scale=0.7,
        step=STACK_STEP,
        holds=HIDDEN_TILE,
        name=msg("The wall"),
        **details,
    )
    return wall, bowl_zone(view, round.bowl, span=_DICE, scale=0.65, **details)
