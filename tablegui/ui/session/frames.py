"""The order in which the table shows a match's frames."""

from collections import deque
from dataclasses import replace
from typing import Any

from tablegui.core.events import Noted, Thrown
from tablegui.core.view import Frame


def take_next(frames: deque[Frame[Any]]) -> Frame[Any]:
    """The first frame, joined by any that happen at the same time."""
    frame = frames.popleft()
    while frames and _can_coincide(frame, frames[0]):
        following = frames.popleft()
        frame = replace(following, events=frame.events + following.events)
    return frame


def _can_coincide(first: Frame[Any], second: Frame[Any]) -> bool:
    """Whether two frames are only throws of different dice, with no pause between them."""
    events = first.events + second.events
    piles = [event.pile for event in events if isinstance(event, Thrown)]
    only_throws = all(isinstance(event, Thrown | Noted) for event in events)
    apart = bool(piles) and len(piles) == len(set(piles))
    return only_throws and apart and not first.hold and bool(first.view.to_act)
