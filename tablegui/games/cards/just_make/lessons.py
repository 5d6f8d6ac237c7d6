"""The lessons of Just Make."""

from tablegui.core.lessons import Lesson, Say, Step, moves
from tablegui.core.messages import Who, cmsg, msg
from tablegui.core.pieces import SPADES
from tablegui.core.table import plate_of
from tablegui.games.mechanics.stacked_deals import stacked
from tablegui.games.mechanics.tricks.lessons import WHAT_A_TRICK_IS, tricks, what_trumps_are

_BIDDING = Lesson(
    title=cmsg("lesson", "Bid it, then make it"),
    intro=msg(
        "A hand is 13 rounds of cards, called tricks. You bid, or say, how many you will "
        "win. Your aim is to win exactly that many. The best total after the last hand "
        "wins the match."
    ),
    deck=stacked(
        "AS KS 3S AH 2H 4H 5H 3D 5D 6D 7D 2D 4C",
        "QS 8S 4S KH 9H 6H KD 9D 4D AC 9C 5C 2C",
        "JS 9S 5S QH TH 7H AD TD KC TC 7C 6C 3C",
        "TS 7S 6S 2S JH 8H 3H QD JD 8D QC JC 8C",
    ),
    steps=(
        WHAT_A_TRICK_IS,
        what_trumps_are(SPADES),
        Step(
            0,
            "bid 4",
            msg(
                "Count your winners. A♠, K♠ and A♥ make three. Once your only club is gone, the "
                "little 3♠ can trump a club for a fourth. Bid 4."
            ),
        ),
        *moves("1 bid 3, 2 bid 2, 3 bid 2"),
        Step(
            0,
            "play AH",
            msg(
                "You lead first. Play A♥ now, while the others still have hearts and can't trump "
                "it."
            ),
        ),
        *moves("1 play 6H, 2 play 7H, 3 play 3H"),
        Step(
            0,
            "play 4C",
            msg("That is one. Now lead your only club. It will lose, but you can trump the next."),
        ),
        *moves("1 play AC, 2 play 3C, 3 play 8C, 1 play 2C, 2 play KC, 3 play JC"),
        Step(
            0,
            "play 3S",
            msg("You have no clubs left, and even your smallest trump beats that king. Play 3♠."),
            about=("trick",),
        ),
        Step(
            0,
            "play [AK]S",
            msg(
                "That is two. Your top trumps will win two more: lead A♠ or K♠, and we will play "
                "the other for you."
            ),
        ),
        *moves("1 play 4S, 2 play 5S, 3 play 2S"),
        *tricks("0 [AK]S 8S 9S 6S"),
        Step(
            0,
            "play ?D",
            msg(
                "You have your four, and a fifth would cost you points. Lose the rest on purpose: "
                "lead any diamond, and we will hurry on to the end."
            ),
            about=("tally",),
        ),
        *moves("1 play 9D, 2 play AD, 3 play 8D"),
        *tricks(
            "2 TD JD ?D KD, 1 KH TH 8H ?H, 1 5C 6C QC ?D, 3 JH ?H 9H QH, 2 7C 7S ?D 9C, "
            "3 TS ?D QS JS, 1 4D TC QD ?H",
            quick=True,
        ),
    ),
    outro=msg(
        "You bid 4 and won exactly 4, so you score your bid: 4. A miss costs the bid for "
        "each trick too many or too few. {who} bid 3 and won 4: −3 × 1 = −3.",
        who=Who(1),
    ),
)

_NOTHING = Lesson(
    title=cmsg("lesson", "Bidding nothing"),
    intro=msg(
        "Poor cards can score well: a bid of 0 is worth 7, if you lose every trick. You "
        "have bid 0 and lost ten tricks. Three are left."
    ),
    deck=stacked(
        "7S 2S QH JH 9H 8H 7H 3H QD 9D 4D 6C 2C",
        "AS KS QS JS TS TH 2H JD 7D 5D KC TC 8C",
        "9S 6S 4S KH 6H AD KD 8D AC 7C 5C 4C 3C",
        "8S 5S 3S AH 5H 4H TD 6D 3D 2D QC JC 9C",
    ),
    before=(
        *moves("0 bid 0, 1 bid 8, 2 bid 4, 3 bid 3"),
        *tricks(
            "0 2C TC AC JC, 2 AD TD 9D 5D, 2 KH AH JH 2H, 3 6D 4D JD KD, 2 7C QC 6C KC, "
            "1 AS 9S 8S 7S, 1 KS 6S 5S 2S, 1 QS 4S 3S QH, 1 JS 3C 2D 8H, 1 TS 4C 3D 7H"
        ),
    ),
    steps=(
        Say(
            msg(
                "The last bidder may not bring the bids to 12, 13 or 14, so someone must miss. "
                "Here they make 0 + 8 + 4 + 3 = 15, and the others are fighting over too few "
                "tricks."
            ),
            about=(plate_of(1), plate_of(2), plate_of(3)),
        ),
        *moves("1 play TH, 2 play 6H, 3 play 4H"),
        Step(
            0,
            "play 9H",
            msg(
                "Both your hearts lose to the 10♥. Get rid of the higher, the 9♥, which might win "
                "a trick later."
            ),
            about=("trick",),
        ),
        *moves("1 play 8C, 2 play 5C, 3 play 9C"),
        Step(
            0,
            "play QD",
            msg(
                "You have no clubs, so you may throw anything. Throw your dangerous high card, Q♦."
            ),
            about=("trick",),
        ),
        Step(3, "play 5H"),
        Step(
            0,
            "play 3H",
            msg("The 9♥ would have won this trick. The 3♥ that you kept slips under."),
            about=("trick",),
        ),
        *moves("1 play 7D, 2 play 8D"),
    ),
    outro=msg(
        "You won no trick, and score 7. A bid of 6 or more counts double, made or missed. "
        "{who} bid 8 and was one short: −8 × 1 × 2 = −16.",
        who=Who(1),
    ),
)

LESSONS = (_BIDDING, _NOTHING)
