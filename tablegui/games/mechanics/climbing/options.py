"""The house rule that the climbing games share."""

from tablegui.core.messages import msg
from tablegui.core.options import yes_no

GUARD_OPTION = yes_no(
    "guard",
    msg("Guard a last card"),
    msg(
        "If on, while the next player has one card, any single of yours must be your highest, "
        "and you can't pass on a single that it beats."
    ),
    added=True,
)
