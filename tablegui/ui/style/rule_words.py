"""House rules in a few words."""

from collections.abc import Sequence
from functools import reduce

from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.options import Option, Rules

_MOST_LISTED = 4


def choice_in_words(option: Option, rules: Rules) -> Message:
    """A switch that is on is told by its label alone."""
    value = rules[option.name]
    if value is True and not option.labels:
        return option.label
    return msg("{option}: {value}", option=option.label, value=option.value_label(value))


def choices_in_words(options: Sequence[Option], rules: Rules) -> Message:
    """Of one or more. A long list ends in a count."""
    parts = [choice_in_words(option, rules) for option in options]
    if len(parts) > _MOST_LISTED:
        untold = len(parts) - _MOST_LISTED + 1
        parts[-untold:] = [cmsg("list", "{count} more", count=untold)]
    # A label may have commas of its own.
    return reduce(
        lambda first, second: cmsg("list", "{first}; {second}", first=first, second=second), parts
    )
