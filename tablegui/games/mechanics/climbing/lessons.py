"""What the lessons of the climbing games share."""

from tablegui.core.lessons import moves
from tablegui.core.messages import msg

AIM = msg(
    "Your aim is to be the first to play all 13 of your cards. From low to high, the ranks run "
    "3, 4, 5 and so on to 10, then J, Q, K, A, and last the 2, the highest of all."
)
ALL_PASS = moves("1 pass, 2 pass, 3 pass")
TO_BEAT = ("standing",)
