"""What the puzzles' page and their board both say."""

from tablegui.core.messages import cmsg, msg
from tablegui.progress.puzzles.marks import Mark

TITLE = cmsg("menu", "Puzzles")
OWN = cmsg("puzzle", "Your own")
GRADE_NAMES = {
    1: cmsg("puzzle", "Warm-up"),
    2: cmsg("puzzle", "Tricky"),
    3: cmsg("puzzle", "Tough"),
}
MARK_NAMES = {
    None: msg("Not solved yet"),
    Mark.ALONE: cmsg("puzzle", "Solved"),
    Mark.HELPED: msg("Solved with help"),
}
