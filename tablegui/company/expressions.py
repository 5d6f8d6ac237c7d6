"""What a face can show."""

from enum import Enum


class Expression(Enum):
    CALM = "calm"
    PLEASED = "pleased"
    LAUGHING = "laughing"
    SMUG = "smug"
    THINKING = "thinking"
    SHOCKED = "shocked"
    DISMAYED = "dismayed"
    CROSS = "cross"
