"""The lessons of Pai Gow. In both, the throw gives the learner the first four tiles."""

from tablegui.core.lessons import Lesson, Say, Step, moves
from tablegui.core.messages import Who, cmsg, msg
from tablegui.core.table import plate_of

_BANKER = 1
_DICE = (2, 4)
_OWN_TILES = ("hand:0",)

_POINTS = Lesson(
    title=cmsg("lesson", "Points and pairs"),
    intro=msg(
        "You bet chips, take four tiles, and split them into two hands of two. Beat both of the "
        "banker's hands to win your bet. The most chips at the end wins the match."
    ),
    players=2,
    deck="5-5 5-5 4-6 3-5 2-5 4-6 3-3 5-6",
    dice=_DICE,
    steps=(
        Step(
            0,
            "bet 30",
            msg(
                "The banker plays against everyone else. Players take turns to be banker, and now "
                "it is {who}. The dice only decide who takes tiles first. You bet before you see "
                "any: bet 30.",
                who=Who(_BANKER),
            ),
            about=(plate_of(_BANKER),),
        ),
        *moves("1 throw, 1 arrange 2-5 4-6 3-3 5-6"),
        Say(
            msg(
                "Count the pips, or dots, on a hand's two tiles, and keep the last digit. Red Head "
                "and Eight have 10 + 8 = 18, which is 8 points. 9 is the best, and 0 the worst."
            ),
            about=_OWN_TILES,
        ),
        Say(
            msg(
                "Your better hand, the high one, meets the banker's high hand, and low meets low. "
                "Lose both, and you lose your bet. Win just one, and no chips move."
            )
        ),
        Step(
            0,
            "arrange 5-5 5-5 4-6 3-5",
            msg(
                "Two tiles of the same name are a pair, which beats any points. Keep your two "
                "Plums together, leave the 8 points as your low hand, and set them."
            ),
        ),
    ),
    outro=msg(
        "Your Plum pair beat the banker's 7 points, and your 8 beat the other 7. Both hands won, "
        "so the banker pays as much as you bet: 1,000 + 30 = 1,030."
    ),
)

_SPLITS = Lesson(
    title=cmsg("lesson", "Choosing a split"),
    intro=msg(
        "The best hand of all is Three with Six, the Supreme Pair. The other pairs come next, each "
        "with its own rank. The Ranks button shows them in order."
    ),
    players=2,
    deck="6-6 4-6 4-5 3-5 2-2 2-3 5-5 2-6",
    dice=_DICE,
    before=moves("0 bet 50, 1 throw, 1 arrange 2-2 2-3 5-5 2-6"),
    steps=(
        Say(
            msg(
                "A few hands rank under the pairs, but above any points. Heaven or Earth with a "
                "Nine is a King. With an Eight it is a Gong, which is a little lower."
            ),
            about=_OWN_TILES,
        ),
        Say(
            msg(
                "Between equal points, the hand with the higher-ranked tile wins, and the banker "
                "wins an exact tie. You need both hands, so every point in the low one matters."
            )
        ),
        Step(
            0,
            "arrange 6-6 3-5 4-5 4-6",
            msg(
                "A King would leave you 8 points. A Gong is almost as strong, and leaves 9. "
                "Put Heaven with your Eight, and set the hands."
            ),
        ),
    ),
    outro=msg(
        "Your Gong beat 9 points and your 9 beat 8, so you win your bet of 50. With the King, your "
        "8 would have lost to the banker's 8, as Plum outranks Red Head, and you would win nothing."
    ),
)

LESSONS = (_POINTS, _SPLITS)
