"""What the player can say from their own plate."""

from dataclasses import dataclass

from tablegui.company.expressions import Expression
from tablegui.company.reactions import Feeling, Mood
from tablegui.core.messages import Message, cmsg


@dataclass(frozen=True)
class Saying:
    # Its answers are the lines for the occasion "answer.ID".
    id: str
    words: Message
    face: Expression
    # How whoever answers takes it.
    taken: Feeling


SAYINGS = (
    Saying("praise", cmsg("talk", "Nicely done!"), Expression.PLEASED, Mood.PROUD),
    Saying("groan", cmsg("talk", "Oh no!"), Expression.DISMAYED, Mood.AMUSED),
    Saying("sorry", cmsg("talk", "Sorry about that!"), Expression.SMUG, Mood.AMUSED),
    Saying("boast", cmsg("talk", "Watch this!"), Expression.SMUG, Expression.THINKING),
    Saying("hurry", cmsg("talk", "Get a move on!"), Expression.CROSS, Mood.AMUSED),
    Saying("tea", cmsg("talk", "Tea, anyone?"), Expression.PLEASED, Expression.PLEASED),
)
