"""A call as it is said aloud. A synthesiser skips "♠", spells "PASS" and takes "4s" for seconds."""

import re
from collections.abc import Sequence

from tablegui.core.language import Writer
from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.pieces import Card, Die, Suit, Tile, rank_label

_SUITS = {
    Suit.CLUBS: cmsg("spoken", "clubs"),
    Suit.DIAMONDS: cmsg("spoken", "diamonds"),
    Suit.HEARTS: cmsg("spoken", "hearts"),
    Suit.SPADES: cmsg("spoken", "spades"),
}
_COURTS = {
    "J": cmsg("spoken", "jack"),
    "Q": cmsg("spoken", "queen"),
    "K": cmsg("spoken", "king"),
    "A": cmsg("spoken", "ace"),
}
_PLURALS = (
    "ones",
    "twos",
    "threes",
    "fours",
    "fives",
    "sixes",
    "sevens",
    "eights",
    "nines",
    "tens",
)

# Each is a pattern and what takes its place, in order.
_IN_ENGLISH = (
    *((rf"\b{number}s\b", word) for number, word in enumerate(_PLURALS, start=1)),
    (r"(?<=\d) × ", " "),
    (r"×", " times "),
    (r"(?<=\d) ?NT\b", " no trump"),
    (r"\b1 +(club|diamond|heart|spade)s\b", r"1 \1"),
    (r"\+(?=\d)", " plus "),
    (r"−(?=\d)", " minus "),
)
_IN_CHINESE = (
    (r"PASS", "pass"),
    (r"\+(?=\d)", "加"),
    (r"−(?=\d)", "扣"),
    (r"×", "乘"),
    # Two of something is 兩, where a figure would be read 二.
    (r"(?<![\d第])(?<!第 )2 ?(?=[張张個个墩點点杯份顆颗倍棟栋])", "兩"),
)
# A straight that is named by its cards, such as 23456 or 10JQKA, is no number and no word.
_RANK = r"10|[2-9JQKA]"
_STRAIGHT = re.compile(rf"(?<![\dA-Za-z])(?:{_RANK}){{5}}(?![\dA-Za-z])")
# Some engines take angle brackets for markup, and a call may hold a name that the player typed.
_UNSPOKEN = re.compile(r"[<>&\[\]…·・★]")


class _Speaker(Writer):
    def words(self, text: str) -> str:
        """A rank comes on its own, and so is never taken for the word "A"."""
        return Writer(self.language).message(_COURTS[text]) if text in _COURTS else text

    def piece(self, piece: Card | Tile | Die) -> str:
        if isinstance(piece, Card) and not (piece.hidden or piece.joker):
            name = msg("{rank} of {suit}", rank=rank_label(piece.rank), suit=_SUITS[piece.suit])
            return self.message(name)
        return super().piece(piece).replace("-", " ")


def speakable(call: Message, language: str, names: Sequence[str] = ()) -> str:
    speaker = _Speaker(language, names)
    text = speaker.message(call)
    for suit, name in _SUITS.items():
        text = text.replace(suit.symbol, f" {speaker.message(name)}")
    text = _STRAIGHT.sub(lambda run: " ".join(re.findall(_RANK, run[0])), text)
    for pattern, words in _IN_ENGLISH if language == "en" else _IN_CHINESE:
        text = re.sub(pattern, words, text)
    return " ".join(_UNSPOKEN.sub(" ", text).split())
