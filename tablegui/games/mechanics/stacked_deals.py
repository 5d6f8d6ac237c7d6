"""Fixed deals for the guided first hands."""


def stacked(*hands: str, then: str = "") -> str:
    """The top of a deck that deals these hands, eldest first, and then the other cards."""
    turns = zip(*(hand.split() for hand in hands), strict=True)
    return " ".join([*(card for turn in turns for card in turn), then])
