"""Cards, tiles, dice and chips: small values with a notation that parses and prints."""

from enum import IntEnum
from typing import NamedTuple, TypeVar


class Suit(IntEnum):
    """Suits in their usual order of rank. Jokers and face-down cards have none."""

    NONE = 0
    CLUBS = 1
    DIAMONDS = 2
    HEARTS = 3
    SPADES = 4

    @property
    def letter(self) -> str:
        return "?CDHS"[self]

    @property
    def symbol(self) -> str:
        return "?♣♦♥♠"[self]

    @property
    def red(self) -> bool:
        return self in (DIAMONDS, HEARTS)


CLUBS, DIAMONDS, HEARTS, SPADES = Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES
SUITS = (CLUBS, DIAMONDS, HEARTS, SPADES)

TEN, JACK, QUEEN, KING, ACE = 10, 11, 12, 13, 14
RANKS = tuple(range(2, ACE + 1))
RANK_LETTERS = dict(zip(RANKS, "23456789TJQKA", strict=True))


def rank_label(rank: int) -> str:
    """A rank as players see it: 10, never T."""
    return "10" if rank == TEN else RANK_LETTERS[rank]


class Card(NamedTuple):
    """Sorts by rank with aces high, then by suit."""

    rank: int
    suit: Suit

    @property
    def number(self) -> int:
        """The rank with aces low: A is 1 and K is 13."""
        return 1 if self.rank == ACE else self.rank

    @property
    def joker(self) -> bool:
        return self.rank > ACE

    @property
    def hidden(self) -> bool:
        return self.rank == 0

    @property
    def back(self) -> "Card":
        return HIDDEN_CARD

    def __repr__(self) -> str:
        if self.hidden:
            return "??"
        if self.joker:
            return "BJ" if self == BIG_JOKER else "LJ"
        return RANK_LETTERS[self.rank] + self.suit.letter


class Tile(NamedTuple):
    """A Chinese domino, low end first."""

    low: int
    high: int

    @property
    def pips(self) -> int:
        return self.low + self.high

    @property
    def hidden(self) -> bool:
        return self.low == 0

    @property
    def back(self) -> "Tile":
        return HIDDEN_TILE

    def __repr__(self) -> str:
        return "?-?" if self.hidden else f"{self.low}-{self.high}"


class Die(NamedTuple):
    face: int

    @property
    def hidden(self) -> bool:
        return self.face == 0

    @property
    def back(self) -> "Die":
        return HIDDEN_DIE

    def __repr__(self) -> str:
        return "d?" if self.hidden else f"d{self.face}"


class Chip(NamedTuple):
    """Shown and dragged like a piece; the rules count chips as plain numbers."""

    value: int

    @property
    def hidden(self) -> bool:
        return False

    @property
    def back(self) -> "Chip":
        return self


Piece = Card | Tile | Die | Chip
P = TypeVar("P", Card, Tile, Die, Chip)

HIDDEN_CARD = Card(0, Suit.NONE)
HIDDEN_TILE = Tile(0, 0)
HIDDEN_DIE = Die(0)
LITTLE_JOKER = Card(ACE + 1, Suit.NONE)
BIG_JOKER = Card(ACE + 2, Suit.NONE)
DECK = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)
FACES = (1, 2, 3, 4, 5, 6)

_CARDS = {str(each): each for each in (*DECK, LITTLE_JOKER, BIG_JOKER)}
_CARDS |= {f"10{suit.letter}": Card(TEN, suit) for suit in SUITS}
_TILES = {f"{a}-{b}": Tile(min(a, b), max(a, b)) for a in FACES for b in FACES}


def find_piece(text: str) -> Card | Tile | None:
    """The card or tile that `text` names, in any letter case."""
    return _CARDS.get(text.upper()) or _TILES.get(text)


def card(text: str) -> Card:
    return _CARDS[text]


def cards(text: str) -> tuple[Card, ...]:
    return tuple(card(word) for word in text.split())


def tile(text: str) -> Tile:
    return _TILES[text]


def tiles(text: str) -> tuple[Tile, ...]:
    return tuple(tile(word) for word in text.split())


def dice(*faces: int) -> tuple[Die, ...]:
    return tuple(Die(face) for face in faces)
