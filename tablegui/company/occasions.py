"""What there is to talk about, and who could bring it up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from tablegui.company.sight import Sight, Standing
from tablegui.core.events import Moment
from tablegui.core.messages import Message
from tablegui.core.moments import Size

STREAK = 3


class Urge(IntEnum):
    """How much a topic asks to be talked about."""

    IDLE = 0
    SLIGHT = 1
    FAIR = 2
    STRONG = 3
    SURE = 4


@dataclass(frozen=True)
class Occasion:
    """A seat's chance to say one of its lines of that name."""

    name: str
    speaker: int
    by: int | None = None
    to: int | None = None
    what: Message | None = None
    facts: frozenset[str] = frozenset()
    # Against the topic's other occasions.
    weight: float = 1

    @property
    def addressee(self) -> int | None:
        return self.to if self.by == self.speaker else self.by


@dataclass(frozen=True)
class Topic:
    """At most one of its occasions is taken. People tire of topics of the same name."""

    name: str
    urge: Urge
    occasions: Sequence[Occasion]


_URGES = {Size.SMALL: Urge.SLIGHT, Size.BIG: Urge.STRONG, Size.GREAT: Urge.SURE}
# Those who had a part in something are likelier to speak than all who looked on.
_PART = 1.5


def topics_in(sight: Sight) -> list[Topic]:
    """The most pressing first."""
    standing = sight.standing
    topics = [_of_moment(moment, len(standing.scores)) for moment in sight.moments]
    if sight.finished and not standing.winners:
        topics += _of_hand(standing)
    return sorted(topics, key=lambda topic: -topic.urge)


def closing_occasions(standing: Standing, player: int) -> list[list[Occasion]]:
    """Turns to speak at the match's end, the most fitting first."""
    if len(standing.winners) > 1:
        shared = [Occasion("match.shared", seat) for seat in standing.winners]
        others = [seat for seat in range(len(standing.scores)) if seat not in standing.winners]
        return [shared, [Occasion("match.lost", seat) for seat in others]]
    (winner,) = standing.winners
    others = [seat for seat in range(len(standing.scores)) if seat != winner]
    praise = [Occasion("match.seen", seat, winner) for seat in others]
    regret = [Occasion("match.lost", seat) for seat in others]
    if winner == player:
        return [praise, regret]
    return [[Occasion("match.won", winner)], praise + regret]


def _of_moment(moment: Moment, players: int) -> Topic:
    highlight = moment.highlight
    facts = {highlight.size.name.lower()}
    if highlight.emblem:
        facts.add(f"emblem:{highlight.emblem.value}")
    if moment.to:
        facts.add("victim")
    sole_victim = moment.to[0] if len(moment.to) == 1 else None
    onlookers = [seat for seat in range(players) if seat != moment.by and seat not in moment.to]

    def occasion(part: str, speaker: int, weight: float) -> Occasion:
        name = f"{highlight.deed.value}.{part}"
        return Occasion(
            name, speaker, moment.by, sole_victim, highlight.name, frozenset(facts), weight
        )

    occasions = [
        occasion("by", moment.by, _PART),
        *(occasion("to", seat, _PART / len(moment.to)) for seat in moment.to),
        *(occasion("seen", seat, 1 / len(onlookers)) for seat in onlookers),
    ]
    return Topic(highlight.name.text, _URGES[highlight.size], occasions)


def _of_hand(standing: Standing) -> Iterator[Topic]:
    winner, loser = standing.hand_winner, standing.hand_loser

    def onlookers(name: str, by: int) -> list[Occasion]:
        others = [seat for seat in range(len(standing.scores)) if seat != by]
        return [Occasion(name, seat, by, weight=1 / len(others)) for seat in others]

    if winner is not None and standing.wins_running == STREAK:
        own = Occasion("streak.by", winner, winner)
        yield Topic("streak", Urge.SURE, [own, *onlookers("streak.seen", winner)])
    leader, former = standing.leader, standing.former_leader
    if leader is not None and former is not None and leader != former:
        taken = Occasion("lead.taken", leader, leader, former)
        yield Topic("lead", Urge.STRONG, [taken, Occasion("lead.lost", former, leader, former)])
    occasions = []
    if winner is not None:
        occasions += [Occasion("won.by", winner, winner), *onlookers("won.seen", winner)]
    if loser is not None:
        occasions += [Occasion("lost.by", loser, loser), *onlookers("lost.seen", loser)]
    yield Topic("hand", Urge.FAIR, occasions)
