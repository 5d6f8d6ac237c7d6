"""The prop that shows which suit must follow."""

from dataclasses import dataclass

from tablegui.core.messages import Message
from tablegui.core.pieces import Suit
from tablegui.core.table import Prop


@dataclass(frozen=True)
class SuitSign(Prop):
    kind = "suit_sign"
    suit: Suit
    caption: Message
