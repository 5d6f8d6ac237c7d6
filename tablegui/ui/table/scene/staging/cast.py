"""The figures of the show: how each looks, gets about and sounds."""

from collections.abc import Callable
from typing import NamedTuple

from tablegui.core.moments import Deed, Emblem, Highlight
from tablegui.ui.art.figures import beasts, tools, treasures
from tablegui.ui.table.scene.staging.cutout import Cutout, drawing
from tablegui.ui.table.scene.staging.easing import QUICKENING, SMOOTH, STEADY, Ease


class Gait(NamedTuple):
    ease: Ease = SMOOTH
    # How high the way bows, as a share of its length.
    arc: float = 0
    # So many steps on the way, each so high in table units and rocking by so many degrees.
    steps: int = 0
    bounce: float = 0
    rock: float = 0
    # It points the way that it goes.
    aimed: bool = False


SLIDE = Gait()
TROT = Gait(STEADY, steps=6, bounce=13, rock=5)
PLOD = Gait(STEADY, steps=4, bounce=2, rock=7)
LEAP = Gait(STEADY, steps=2, bounce=46, rock=10)
GLIDE = Gait(arc=-0.08, steps=2, rock=6)
SWIM = Gait(arc=0.1, steps=4, bounce=15, rock=9)
TOSS = Gait(arc=0.22, steps=2, rock=14)
FLY = Gait(QUICKENING, arc=0.12, aimed=True)


class Figure(NamedTuple):
    draw: Callable[..., None]
    gait: Gait
    # It has two poses, which it takes in turn.
    lively: bool = False
    cry: str = ""

    def poses(self, side: float) -> tuple[Cutout, ...]:
        manners = [(1,), (-1,)] if self.lively else [()]
        return tuple(drawing(self.draw, side, *manner, sticker=True) for manner in manners)


EMBLEMS = {
    Emblem.PIG: Figure(beasts.draw_pig, TROT, lively=True, cry="oink"),
    Emblem.GOAT: Figure(beasts.draw_goat, TROT, lively=True, cry="bleat"),
    Emblem.TURTLE: Figure(beasts.draw_turtle, PLOD, lively=True, cry="plod"),
    Emblem.QUEEN: Figure(treasures.draw_queen, GLIDE, lively=True, cry="gong"),
    Emblem.MOON: Figure(treasures.draw_moon, GLIDE),
    Emblem.DRAGON: Figure(beasts.draw_dragon, SWIM, lively=True, cry="gong"),
    Emblem.LEOPARD: Figure(beasts.draw_leopard, LEAP, lively=True),
    Emblem.OX: Figure(beasts.draw_ox, TROT, lively=True, cry="moo"),
    Emblem.FISH: Figure(beasts.draw_fish, SWIM, lively=True),
    Emblem.GIFT: Figure(treasures.draw_gift, TOSS),
    Emblem.INGOT: Figure(treasures.draw_ingot, TOSS),
    Emblem.PLANE: Figure(treasures.draw_plane, FLY, lively=True),
}

ARROW = Figure(tools.draw_arrow, FLY)
_HAND = Figure(tools.draw_hand, Gait(aimed=True))
_HOT_POTATO = Figure(tools.draw_hot_potato, TOSS)

# What stands for a deed whose highlight names no emblem.
USUAL = {
    Deed.BOMB: Figure(tools.draw_bomb, TOSS),
    Deed.STRIKE: Figure(tools.draw_rocket, FLY, lively=True),
    Deed.CATCH: _HAND,
    Deed.FALSE_ALARM: _HAND,
    Deed.STUCK: _HOT_POTATO,
    Deed.BUST: Figure(tools.draw_balloon, GLIDE),
    Deed.DRINK: Figure(tools.draw_tea, SLIDE),
    Deed.HAUL: Figure(treasures.draw_purse, TOSS),
    Deed.JACKPOT: EMBLEMS[Emblem.INGOT],
    Deed.SWEEP: Figure(treasures.draw_treasure_bowl, GLIDE),
    Deed.BULLSEYE: Figure(tools.draw_target, SLIDE),
    Deed.DARE: Figure(tools.draw_drum, SLIDE, lively=True),
    Deed.ESCAPE: _HOT_POTATO,
    Deed.NEARLY_OUT: Figure(tools.draw_bell, SLIDE),
    Deed.OUT: Figure(tools.draw_flag, TOSS, lively=True),
}


def figure_for(highlight: Highlight) -> Figure:
    return EMBLEMS[highlight.emblem] if highlight.emblem else USUAL[highlight.deed]
