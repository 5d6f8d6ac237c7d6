"""Court cards and jokers: rank chooses the opera figure, and suit its costume."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtGui import QColor

from tablegui.core.pieces import CLUBS, DIAMONDS, HEARTS, JACK, KING, QUEEN, SPADES, Card
from tablegui.ui.art import opera
from tablegui.ui.art.marks import suit_colour
from tablegui.ui.art.opera import BRASS, LINE, Costume
from tablegui.ui.art.sketch import Sketch, oval

_FIGURES = {JACK: opera.draw_youth, QUEEN: opera.draw_lady, KING: opera.draw_general}
_COSTUMES = {
    SPADES: Costume("#29304f", "#8fb0d6", "#dfe5ea", face_paint="#44507c", beard=LINE),
    HEARTS: Costume("#c4272a", "#3f9a8e", "#fae0d6", face_paint="#d5352c", beard=LINE),
    CLUBS: Costume("#1c5c43", "#b7cf8c", "#e2ead3", face_paint="#3c9066", beard="#f4f1ea"),
    DIAMONDS: Costume("#dc5f1c", "#f8dc86", "#fbeec4", face_paint="#eeb23c", beard="#7d1f1a"),
}
_CLOWN = Costume("#4a4d58", "#c9cbd0", "#e6e5e0", face_paint="#cfc8bf", beard=LINE)
_MONKEY = Costume("#efb52f", "#cb2a21", "#fbdcc8", face_paint="#d5352c", beard="#a8642a")

# The frame leaves two corners free for the indexes, and a sash divides it.
_UPPER_HALF = "M-44 -14 L-23 -14 -23 -64 44 -64 44 14 Z"
_FRAME = "M-44 -14 L-23 -14 -23 -64 44 -64 44 14 23 14 23 64 -44 64 Z"
_SASH = "M-44 -14 L-34.6 -14 44 11 44 14 34.6 14 -44 -11 Z"
_SASH_SLOPE = 14 / 44
_ARCH = (
    "M-21 58 L-21 -26 Q-21 -33 -14 -33 Q-14 -40 -7 -40 L30 -40 Q37 -40 37 -33 Q44 -33 44 -26"
    "L44 58 Z"
)
_EDGE = "#b38a36"


def _costume(card: Card, colour: QColor) -> Costume:
    costume = _COSTUMES[card.suit]
    if colour == suit_colour(card.suit):
        return costume
    return costume._replace(robe=colour.name())  # The four-colour deck.


def draw_court(art: Sketch, card: Card, colour: QColor) -> None:
    """The double-headed picture."""
    costume = _costume(card, colour)
    art.fill(_FRAME, costume.backdrop)
    for _ in art.around(2):
        with art.at():
            art.clip(_UPPER_HALF)
            with art.at(10.5, -33):
                _FIGURES[card.rank](art, costume, card.suit)
    art.edged(_SASH, BRASS, LINE, 0.5)
    for x in range(-32, 33, 8):
        art.fill(oval(x, x * _SASH_SLOPE, 1.5), costume.robe)
    art.line(_FRAME, _EDGE, 1)


@contextmanager
def _niche(art: Sketch, costume: Costume) -> Iterator[None]:
    art.fill(_ARCH, costume.backdrop)
    with art.at():
        art.clip(_ARCH)
        with art.at(11.5, 3, scale=1.1):
            yield
    art.line(_ARCH, _EDGE, 1.6)


def draw_bust(art: Sketch, card: Card, colour: QColor) -> None:
    """One larger head, for the simple face."""
    costume = _costume(card, colour)
    with _niche(art, costume):
        _FIGURES[card.rank](art, costume, card.suit)


def draw_joker(art: Sketch, big: bool) -> None:
    costume, draw = (_MONKEY, opera.draw_monkey_king) if big else (_CLOWN, opera.draw_clown)
    with _niche(art, costume):
        draw(art, costume)
