"""What a frame's moments and feats come to: which acts, in what order, and for how long."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tablegui.core.events import Achieved, Event, Moment
from tablegui.core.messages import Message
from tablegui.core.moments import Size

# An act is written in beats, of which its deed takes a thousand.
DEED_BEATS = 1000
SEAL_BEATS = 1350
# The seal comes down while the deed is still ending.
SEAL_CUE = 640

# Milliseconds to a beat, at the usual pace.
_SMALL_TEMPO = 0.6
_TEMPO = 1.2
# Of several acts, each takes at most this share of its time, and all together about so long.
_BRISK = 0.8
_BRISKEST = 0.5
_LONGEST_SHOW = 4200
# How far into an act the next begins.
_SMALL_OVERLAP = 0.3
_OVERLAP = 0.9


@dataclass(frozen=True)
class Billing:
    """One act: a moment, a seal, or both."""

    seat: int
    moment: Moment | None
    seal: Message | None
    # Milliseconds into the show.
    start: float = 0
    haste: float = 1

    @property
    def size(self) -> Size:
        return Size.GREAT if self.seal or not self.moment else self.moment.highlight.size

    @property
    def overlapped(self) -> bool:
        """Whether the next act begins while this one is at its height."""
        return self.size is Size.SMALL

    @property
    def seal_cue(self) -> float:
        return SEAL_CUE if self.moment else 0

    @property
    def beats(self) -> float:
        return self.seal_cue + SEAL_BEATS if self.seal else DEED_BEATS

    @property
    def length(self) -> float:
        return self.beats * (_SMALL_TEMPO if self.size is Size.SMALL else _TEMPO * self.haste)

    @property
    def end(self) -> float:
        return self.start + self.length


def programme(events: Sequence[Event]) -> list[Billing]:
    acts = _billed(events)
    if len(acts) < 2:
        return acts
    haste = max(_BRISKEST, min(_BRISK, _LONGEST_SHOW / sum(act.length for act in acts)))
    timed, start = [], 0.0
    for act in acts:
        timed.append(replace(act, start=start, haste=haste))
        start += timed[-1].length * (_SMALL_OVERLAP if act.overlapped else _OVERLAP)
    return timed


def _billed(events: Sequence[Event]) -> list[Billing]:
    """A feat goes on the seal of its seat's greatest moment, or else has a seal of its own."""
    moments = [event for event in events if isinstance(event, Moment)]
    feats = [event for event in events if isinstance(event, Achieved)]
    seals: dict[Moment, Message] = {}
    for moment in sorted(moments, key=lambda each: each.highlight.size, reverse=True):
        name = moment.highlight.name
        if own := [each for each in feats if each.seat == moment.by]:
            shared = next((each for each in own if each.feat.name == name), own[0])
            feats.remove(shared)
            # A feat that the game itself calls a small thing comes too often for a seal.
            if shared.feat.name != name or moment.highlight.size is not Size.SMALL:
                seals[moment] = shared.feat.name
        elif moment.highlight.size is Size.GREAT:
            seals[moment] = name
    acts = [Billing(moment.by, moment, seals.get(moment)) for moment in moments]
    return acts + [Billing(each.seat, None, each.feat.name) for each in feats]
