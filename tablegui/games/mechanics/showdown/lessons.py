"""What the lessons of the showdown games have in common."""

from tablegui.core.lessons import LEARNER, Step, moves
from tablegui.core.messages import Message, msg

BOWL, CHART = "bowl", "ranking"
ONE_SHAKE = msg("A turn is one shake, with nothing to choose. Shake your cup!")


def bowl_aim(dice: int) -> Message:
    return msg(
        "In turn, everyone throws {dice} dice into the bowl. The best throw of the round scores 1, "
        "and the highest score after the last round wins the match.",
        dice=dice,
    )


def cup_aim(dice: int) -> Message:
    return msg(
        "Everyone shakes {dice} dice in a cup, and then the cups lift. The best hand of the round "
        "scores 1, and the highest score after the last round wins the match.",
        dice=dice,
    )


def all_shake(prompt: Message, *about: str) -> tuple[Step, ...]:
    """For three players. The learner's shake is the last, and lifts the cups."""
    return *moves("1 throw, 2 throw", quick=True), Step(LEARNER, "throw", prompt, about=about)


def won(why: Message) -> Message:
    return msg("{why} So you score 1 for this round, and nobody else scores.", why=why)
