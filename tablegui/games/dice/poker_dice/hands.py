"""The hands of Poker Dice, and their order."""

from enum import IntEnum, auto
from functools import cache

from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.results import Feat
from tablegui.games.mechanics.dice import Faces
from tablegui.games.mechanics.showdown.rules import DiceHand

LEOPARD = Feat("leopard-of-five", msg("Leopard"), msg("Shake five alike."))


class Kind(IntEnum):
    NOTHING = auto()
    PAIR = auto()
    TWO_PAIR = auto()
    THREE_ALIKE = auto()
    STRAIGHT = auto()
    FULL_HOUSE = auto()
    FOUR_ALIKE = auto()
    FIVE_ALIKE = auto()


BY_KIND = {
    Kind.FIVE_ALIKE: Highlight(Deed.JACKPOT, LEOPARD.name, Size.GREAT, Emblem.LEOPARD),
    Kind.FOUR_ALIKE: Highlight(Deed.JACKPOT, cmsg("dice", "Four alike")),
    Kind.FULL_HOUSE: Highlight(Deed.JACKPOT, cmsg("dice", "Full house")),
}
_STRAIGHTS: dict[Faces, Message] = {
    (1, 2, 3, 4, 5): cmsg("dice", "Straight, 1 to 5"),
    (2, 3, 4, 5, 6): cmsg("dice", "Straight, 2 to 6"),
}
# By the sizes of the groups of two or more.
_KINDS: dict[tuple[int, ...], Kind] = {
    (): Kind.NOTHING,
    (2,): Kind.PAIR,
    (2, 2): Kind.TWO_PAIR,
    (3,): Kind.THREE_ALIKE,
    (3, 2): Kind.FULL_HOUSE,
    (4,): Kind.FOUR_ALIKE,
    (5,): Kind.FIVE_ALIKE,
}


def strength(face: int) -> int:
    """A 1 is the best face, above the 6."""
    return 7 if face == 1 else face


def kind_of(hand: DiceHand) -> Kind:
    return Kind(hand.rank[0])


@cache
def poker_hand(faces: Faces) -> DiceHand:
    order = sorted(set(faces), key=lambda face: (faces.count(face), strength(face)), reverse=True)
    strengths = tuple(map(strength, order))
    if (run := tuple(sorted(faces))) in _STRAIGHTS:
        return DiceHand((Kind.STRAIGHT, *strengths), _STRAIGHTS[run], (run,))
    sets = tuple((face,) * faces.count(face) for face in order if faces.count(face) > 1)
    singles = tuple(face for face in order if faces.count(face) == 1)
    kind = _KINDS[tuple(map(len, sets))]
    return DiceHand(
        (kind, *strengths),
        _name(kind, order),
        groups=(*sets, singles) if singles else sets,
        deciding=tuple(range(len(sets))),
        feat=LEOPARD if kind is Kind.FIVE_ALIKE else None,
        highlight=BY_KIND.get(kind),
        prized=kind is Kind.FIVE_ALIKE,
    )


def _name(kind: Kind, order: list[int]) -> Message:
    face = order[0]
    match kind:
        case Kind.FIVE_ALIKE:
            return msg("Leopard of {face}s", face=face)
        case Kind.FOUR_ALIKE:
            return cmsg("dice", "Four {face}s", face=face)
        case Kind.FULL_HOUSE:
            return cmsg("dice", "Full house, {face}s", face=face)
        case Kind.THREE_ALIKE:
            return cmsg("dice", "Three {face}s", face=face)
        case Kind.TWO_PAIR:
            return cmsg("dice", "Two pair, {face}s and {other}s", face=face, other=order[1])
        case Kind.PAIR:
            return cmsg("dice", "Pair of {face}s", face=face)
    return cmsg("dice", "Nothing")
