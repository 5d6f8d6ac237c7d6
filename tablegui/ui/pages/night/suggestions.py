"""Sets of games that go well together, all for four players."""

from tablegui.core.messages import cmsg

PLAYERS = 4

SUGGESTIONS = {
    cmsg("game night", "New Year's Eve"): ("pick-red", "sibala-4", "sevens", "big-two"),
    cmsg("game night", "With the children"): ("old-maid", "crazy-eights", "ninety-nine", "fishing"),
    cmsg("game night", "Night market dice"): ("sibala-3", "liars-dice", "poker-dice", "sic-bo"),
    cmsg("game night", "Card sharks"): ("big-two", "gong-zhu", "chinese-poker", "hearts"),
    cmsg("game night", "Grandpa's favourites"): ("tien-gow", "pai-gow", "pick-red"),
}
