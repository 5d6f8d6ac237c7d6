"""A game's great moments, as data. The table stages them and the regulars react to them."""

from dataclasses import dataclass
from enum import Enum, IntEnum

from tablegui.core.messages import Message


class Deed(Enum):
    """What kind of moment it is. Each comment says who it is `by`, and who it is done `to`."""

    # Lays a play that crushes; `to` had the play that it crushed, if anyone.
    BOMB = "bomb"
    # Beats `to` outright, or hurts them on purpose.
    STRIKE = "strike"
    # Catches `to` in a lie.
    CATCH = "catch"
    # Accuses `to`, who was honest.
    FALSE_ALARM = "false-alarm"
    # Is landed with what nobody wants; `to` passed it to them, if anyone.
    STUCK = "stuck"
    # Goes too far, or falls short.
    BUST = "bust"
    # Has to drink; `to` made them, if anyone.
    DRINK = "drink"
    # Takes something worth having; `to` lost it, if anyone.
    HAUL = "haul"
    # Is dealt, or throws, something rare.
    JACKPOT = "jackpot"
    # Takes everything, from everyone.
    SWEEP = "sweep"
    # Hits a mark exactly.
    BULLSEYE = "bullseye"
    # Openly stakes or promises a great deal.
    DARE = "dare"
    # Only just gets away.
    ESCAPE = "escape"
    # Is one step from winning.
    NEARLY_OUT = "nearly-out"
    # Wins by going out; `to` gave them the piece, if anyone.
    OUT = "out"


class Size(IntEnum):
    # Most hands have one. It is over in a moment, and holds nobody up.
    SMALL = 1
    # Once in a few hands.
    BIG = 2
    # Once in an evening. It gets a seal.
    GREAT = 3


class Emblem(Enum):
    """A figure that stands for the moment, in place of its deed's usual one."""

    PIG = "pig"
    GOAT = "goat"
    TURTLE = "turtle"
    QUEEN = "queen"
    MOON = "moon"
    DRAGON = "dragon"
    LEOPARD = "leopard"
    OX = "ox"
    FISH = "fish"
    GIFT = "gift"
    INGOT = "ingot"
    PLANE = "plane"


@dataclass(frozen=True)
class Highlight:
    """One of a game's great moments. Its round reports it when it happens."""

    deed: Deed
    # A word or two, as it is called at the table.
    name: Message
    size: Size = Size.BIG
    emblem: Emblem | None = None
