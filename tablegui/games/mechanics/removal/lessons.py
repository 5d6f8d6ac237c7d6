"""The lesson of a removal game, for two: the learner calls, is answered, and calls again."""

from tablegui.core.lessons import LEARNER, Lesson, Step
from tablegui.core.messages import Who, msg
from tablegui.games.mechanics.dice import Faces

_RIVAL = 1


def three_calls(dice: Faces, first: Step, taken: int, reply: str, last: Step) -> Lesson:
    """The first call takes `taken` dice, the reply one of the learner's, and the last the rest."""
    who, shake = Who(_RIVAL), Step(_RIVAL, "throw", quick=True)
    opening = msg("On your turn you look at your own dice, and make one call. Shake your cup.")
    after_first = msg(
        "Your call took {count} of {who}'s dice, and none of yours. Everyone shakes what is left, "
        "and the next call is {who}'s.",
        count=taken,
        who=who,
    )
    after_reply = msg(
        "{who}'s call took one of yours. Shake the four that are left: it is your call again.",
        who=who,
    )
    return Lesson(
        intro=msg(
            "Everyone has five dice. In turn, players call out faces, and dice that show them "
            "leave every cup. The first to run out loses a point. The highest score after the "
            "last round wins."
        ),
        players=2,
        dice=dice,
        steps=(
            shake,
            Step(LEARNER, "throw", opening),
            first,
            shake,
            Step(LEARNER, "throw", after_first, about=("removed",)),
            Step(_RIVAL, reply),
            shake,
            Step(LEARNER, "throw", after_reply, about=("removed",)),
            last,
        ),
        outro=msg(
            "Your call took all the dice that {who} had left. Whoever runs out scores −1, and "
            "everyone else 0, however many dice they kept. So you lead, 0 to −1.",
            who=who,
        ),
    )
