"""The lesson of Sic Bo."""

from tablegui.core.lessons import Lesson, Say, Step, moves
from tablegui.core.messages import Who, msg
from tablegui.core.table import plate_of
from tablegui.games.dice.sic_bo.boxes import BY_ID, SMALL
from tablegui.games.dice.sic_bo.table import target_of

LESSONS = (
    Lesson(
        intro=msg(
            "Each round, put chips on boxes to guess what three dice will show. A right guess wins "
            "chips, and a wrong one loses them. The most chips after the last round wins."
        ),
        about=(plate_of(0),),
        players=2,
        dice=(3, 5, 5),
        steps=(
            *moves("1 bet small 50, 1 throw"),
            Step(
                0,
                "bet big 50",
                msg(
                    "Small is a total of 4 to 10, and Big of 11 to 17. Each pays as much as you "
                    "bet, but loses to three alike. Put a 50 chip on Big."
                ),
                about=(target_of(SMALL),),
            ),
            Step(
                0,
                "bet face-5 10",
                msg(
                    "You may bet on many boxes. A single face, in the bottom row, pays your bet "
                    "once for each die that shows it. Put a 10 chip on the face with five dots."
                ),
            ),
            Say(
                msg(
                    "Rarer throws pay more: three 6s pay 150 times the bet, but come once in 216 "
                    "throws. Point at any box to see its chance."
                ),
                about=(target_of(BY_ID["triple-6"]),),
            ),
            Step(0, "throw", msg("When your bets are down, shake. The winning boxes light up.")),
        ),
        outro=msg(
            "3 + 5 + 5 = 13 is Big, so your 50 won 50. Two dice show a 5, so your 10 won "
            "2 × 10 = 20. You gain 50 + 20 = 70, and {who} loses the 50 on Small.",
            who=Who(1),
        ),
    ),
)
