"""The lessons of Gin Rummy."""

from tablegui.core.lessons import Lesson, Say, Step, moves
from tablegui.core.messages import Who, cmsg, msg
from tablegui.games.mechanics.melding.lessons import DRAW_AGAIN, PILES, TAKE_FOR_A_RUN
from tablegui.games.mechanics.shedding_lessons import FIRST_TO_100
from tablegui.games.mechanics.stacked_deals import stacked

_KNOCKING = Lesson(
    title=cmsg("lesson", "Knocking"),
    intro=msg(
        "Your aim is to group your ten cards into melds, with less left over than your opponent. "
        "A meld is three or more cards: a set, like 9 9 9, or a run in one suit, like 4♥ 5♥ 6♥."
    ),
    deck=stacked("5H 6H 9C 9D JC JD JH 4S QH KS", "2C 3C 4C TC TD TS AD 6S 8D KD", then="7H 5S 9S"),
    steps=(
        Say(
            msg(
                "Your three jacks are a meld already. The other cards are loose, or unmelded, and "
                "count against you. An ace counts 1, a picture card 10, and the rest their "
                "number."
            ),
        ),
        TAKE_FOR_A_RUN,
        Step(
            0,
            "discard KS",
            msg(
                "Your melds stay hidden in your hand. End the turn by discarding one card: the "
                "king or the queen, which count the most."
            ),
            also=("discard QH",),
        ),
        *moves("1 draw, 1 discard KD"),
        DRAW_AGAIN,
        Step(
            0,
            "knock QH",
            msg(
                "Three 9s! If a discard would leave 10 loose points or fewer, you may knock with "
                "it, which ends the hand. A card's tag shows what it would leave. Knock with the "
                "one that leaves only 4."
            ),
            also=("knock KS",),
        ),
    ),
    outro=msg(
        "Both hands are shown. You had 4 loose points and {who} had 20, so you score the "
        "difference: 20 − 4 = 16. {match}",
        who=Who(1),
        match=FIRST_TO_100,
    ),
)

_UNDERCUT = Lesson(
    title=cmsg("lesson", "The undercut"),
    intro=msg(
        "A knock can backfire. The other player may lay off: add loose cards to the knocker's "
        "melds. If that leaves them as few points or fewer, they win by an undercut."
    ),
    deck=stacked(
        "2C 3C 4C 6C 6D 6H AH AS TS KD", "TC TD QC QD QH 3S 4S 8D 9C JH", then="KH 3D TH 5S"
    ),
    before=moves("0 draw, 0 discard TS"),
    steps=(
        *moves("1 take, 1 discard JH"),
        Step(
            0,
            "draw",
            msg(
                "{who} took the 10♠ that you had discarded, and may be collecting 10s. Remember "
                "that, and draw from the stock.",
                who=Who(1),
            ),
            about=PILES,
        ),
        Step(
            0,
            "discard KD",
            msg(
                "Another 10. It could help your opponent, and after a knock you may be able to "
                "lay it off. Keep it, and discard the king, which costs the same."
            ),
        ),
        Step(1, "draw"),
        Say(
            msg(
                "You have 1 + 1 + 3 + 10 = 15 loose points, and your opponent is about to knock. "
                "The table lays off for you: watch your 10."
            ),
        ),
        Step(1, "knock 9C"),
    ),
    outro=msg(
        "{who} knocked with 8. Your 10 joined the other 10s, which left you only 5: an undercut! "
        "You score the difference and a bonus of 25: 8 − 5 + 25 = 28.",
        who=Who(1),
    ),
)

_GIN = Lesson(
    title=cmsg("lesson", "Going gin"),
    intro=msg(
        "Gin is a knock with all ten cards in melds. It earns a bonus of 25, nothing may be laid "
        "off on it, and it can't be undercut."
    ),
    deck=stacked("3C 4C 5C 8D 8H 8S TS JS QH KD", "AD 2D 3D 5D 5H 5S 2S 4H 7C 9S", then="6C AH"),
    steps=(
        Step(
            0,
            "take",
            msg("Ten cards need one meld of four. Take the 6♣, to make your run longer."),
            about=PILES,
        ),
        Step(
            0,
            "discard KD",
            msg("Your 10♠ and J♠ need just one more card. Keep them, and discard K♦ or Q♥."),
            also=("discard QH",),
        ),
        *moves("1 draw, 1 discard 9S"),
        Step(0, "take", msg("That 9♠ completes the run. Take it!"), about=PILES),
        Step(
            0,
            "knock QH",
            msg("Only one card is loose. Press “Gin!” to knock with it."),
            also=("knock KD",),
        ),
    ),
    outro=msg(
        "{who} had 14 loose points, and couldn't lay off the 7♣ on your run. You score them all, "
        "and the bonus: 14 + 25 = 39.",
        who=Who(1),
    ),
)

LESSONS = (_KNOCKING, _UNDERCUT, _GIN)
