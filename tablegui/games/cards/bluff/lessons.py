"""The lesson of Bluff."""

from tablegui.core.lessons import Lesson, Step, moves
from tablegui.core.messages import Who, msg
from tablegui.core.table import plate_of
from tablegui.games.mechanics.shedding_lessons import BEST_OF_FOUR, first_out_and_most_cards
from tablegui.games.mechanics.stacked_deals import stacked

_CLAIM = ("called", "latest")

LESSONS = (
    Lesson(
        intro=msg(
            "Your aim is to be the first with no cards. You put down one to three at a time, face "
            "down, and claim a rank for them, such as “two 9s”. You may lie, if nobody catches you."
        ),
        deck=stacked(
            "2H 5C 5D 5H 5S 9C 9D QC QD QH KC KD KH",
            "AC AD 2C 3C 3D 4C 6C 7D 8C 8D TC JC JD",
            "AH 2D 3H 4D 6D 7C 8H 9H 9S TD TH JH QS",
            "AS 2S 3S 4H 4S 6H 6S 7H 7S 8S TS JS KS",
        ),
        steps=(
            Step(
                0,
                "play 9C 9D for 9",
                msg(
                    "You lead, so you start the pile and choose its rank. Save your bigger sets "
                    "for later: select your pair of 9s, and claim them truthfully."
                ),
            ),
            *moves("1 pass, 2 play 9S, 3 pass"),
            Step(
                0,
                "play 2H",
                msg(
                    "On your turn, add cards claiming the same rank, or pass, or challenge: say "
                    "that the last play was a lie. You have no more 9s, so bluff: slip in your "
                    "lone 2 as a 9!"
                ),
                about=_CLAIM,
            ),
            *moves("1 pass, 2 play 9H, 3 pass"),
            Step(
                0,
                "pass",
                msg(
                    "Five 9s claimed, and a pack has four. But one was your own lie, so the last "
                    "card may well be a real 9. Pass. When all the others pass, the pile is put "
                    "away."
                ),
                about=(*_CLAIM, "pile", plate_of(2)),
            ),
            *moves("1 pass, 2 play 4D 7C for 13, 3 pass"),
            Step(
                0,
                "challenge",
                msg(
                    "{who} played last, so led a new pile: two kings. But you hold three of the "
                    "four! Challenge, and those cards are turned over.",
                    who=Who(2),
                ),
                about=_CLAIM,
            ),
            Step(
                0,
                "discard 5C 5D 5H 5S",
                msg(
                    "A liar who is caught takes the pile, and the challenger leads. First throw "
                    "out your four 5s: four of a rank may go without using your turn."
                ),
            ),
            Step(
                0,
                "play QC QD QH for 12",
                msg("Now lead three queens or three kings, and tell the truth."),
                also=("play KC KD KH for 13",),
            ),
            *moves("1 pass, 2 pass, 3 pass"),
            Step(
                0,
                "play KC KD KH for 13",
                msg(
                    "A last play is nearly always challenged, so finish with the truth. Whoever "
                    "challenges true cards takes the pile."
                ),
                also=("play QC QD QH for 12",),
            ),
            Step(1, "challenge"),
        ),
        outro=first_out_and_most_cards(loser=1, held=16, match=BEST_OF_FOUR),
    ),
)
