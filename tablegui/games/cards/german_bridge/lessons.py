"""The lessons of German Bridge. The seeds deal the hands after the first."""

from tablegui.core.lessons import Lesson, Step, moves
from tablegui.core.messages import Who, cmsg, msg
from tablegui.core.pieces import SPADES
from tablegui.core.table import plate_of
from tablegui.games.mechanics.stacked_deals import stacked
from tablegui.games.mechanics.tricks.lessons import WHAT_A_TRICK_IS, tricks, what_trumps_are

_BIDDING = Lesson(
    title=cmsg("lesson", "Bids and trumps"),
    intro=msg(
        "A round of one card each is a trick. You bid, or say, how many you will win, then try to "
        "win exactly that many. Each hand has one card more than the last. The best total wins."
    ),
    deck=stacked("9S", "AH", "KD", "4C", then="5S"),
    seed=30585,
    steps=(
        WHAT_A_TRICK_IS,
        what_trumps_are(SPADES, shown_in="turned"),
        Step(
            0,
            "bid 1",
            msg(
                "The turned card sets trumps, so your 9♠ is one. Only a higher spade could beat "
                "it. There is one trick to win: bid 1."
            ),
            about=("turned",),
        ),
        *moves("1 bid 0, 2 bid 0, 3 bid 1"),
        Step(
            0,
            "play 9S",
            msg(
                "The bids must never add up to the number of tricks, so someone is bound to miss. "
                "That is why {who}, who bid last, couldn't say 0. Now lead your trump.",
                who=Who(3),
            ),
            about=(plate_of(3),),
        ),
        *moves("1 play AH, 2 play KD, 3 play 4C, 1 bid 1, 2 bid 1, 3 bid 0"),
        Step(
            0,
            "bid 1",
            msg(
                "Two cards each, and the turned card makes ♣ trumps. You bid last, and 0 would "
                "make the total 2. Your 10♣ should win a trick, and your 2♦ lose one: bid 1."
            ),
            about=("turned", "tally"),
        ),
        *moves("1 play AS, 2 play 8C, 3 play 8D"),
        Step(
            0,
            "play TC",
            msg(
                "{who} had no spade, and trumped the ace. You have none either, and a higher "
                "trump. Take the trick with 10♣.",
                who=Who(2),
            ),
            about=("trick",),
        ),
        Step(
            0,
            "play 2D",
            msg(
                "You have your one trick, and a second would spoil your bid. Lead 2♦, and hope to "
                "lose."
            ),
            about=("tally",),
        ),
        *moves("1 play 9S, 2 play 8H, 3 play 4D"),
    ),
    earlier_results=(
        msg(
            "An exact bid scores 10, plus the bid times itself. You get 10 + 1 × 1 = 11, and "
            "a bid of 0 gets 10. {who} missed by one, and loses 1.",
            who=Who(3),
        ),
    ),
    outro=msg(
        "You bid 1 and won 1: 10 + 1 × 1 = 11 again. A miss costs the difference times "
        "itself. The others each missed by one, and lose 1 × 1 = 1."
    ),
)

_LOSING = Lesson(
    title=cmsg("lesson", "Losing on purpose"),
    intro=msg(
        "A trick too many costs as much as a trick too few. So a high card that you "
        "didn't count on is a danger. This is the third hand, with three cards each."
    ),
    seed=40821,
    before=(
        *moves("0 bid 0, 1 bid 1, 2 bid 1, 3 bid 1"),
        *tricks("0 6D 5C 9C QC"),
        *moves("1 bid 1, 2 bid 2, 3 bid 1, 0 bid 1"),
        *tricks("1 AC 9C 3C 4C, 1 2D QC 7C TH"),
    ),
    steps=(
        *moves("2 bid 1, 3 bid 0"),
        Step(
            0,
            "bid 1",
            msg(
                "♣ is trumps, so your A♣ is sure to win. Your K♦ may well lose to the ace or a "
                "trump. Count only the sure trick: bid 1."
            ),
            about=("turned",),
        ),
        *moves("1 bid 0, 2 play AD, 3 play 5D"),
        Step(
            0,
            "play KD",
            msg(
                "You must play a diamond, and both lose to the ace. Get rid of the king now, or "
                "it may win a trick that you don't want."
            ),
            about=("trick",),
        ),
        *moves("1 play 8S, 2 play 4S, 3 play KH"),
        Step(
            0,
            "play AC",
            msg("You have no spade. Take your one trick now, with the top trump."),
            about=("trick",),
        ),
        Step(1, "play 4C"),
        Step(
            0,
            "play 3D",
            msg(
                "The winner has to lead, and this is why you kept the low 3♦. Lead it, and let "
                "someone else win."
            ),
            about=("tally",),
        ),
        *moves("1 play 6H, 2 play 6D, 3 play 3H"),
    ),
    outro=msg(
        "Exactly one trick: 10 + 1 × 1 = 11. Had you kept K♦, it would have won a second "
        "trick, and you would have lost a point instead."
    ),
)

LESSONS = (_BIDDING, _LOSING)
