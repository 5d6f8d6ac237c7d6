"""What the one switch for weak eyes and shaky hands is called, in Settings and at first launch."""

from tablegui.core.messages import msg

EASY_NAME = msg("Easy to see and use")
EASY_LINE = msg("Larger words and card numbers, a slower pace, and each move confirmed.")
