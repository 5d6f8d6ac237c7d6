"""The lessons of Run Fast."""

from tablegui.core.lessons import Lesson, Step, moves
from tablegui.core.messages import cmsg, msg
from tablegui.games.mechanics.climbing.lessons import AIM, ALL_PASS, TO_BEAT
from tablegui.games.mechanics.shedding_lessons import BEST_OF_FOUR
from tablegui.games.mechanics.stacked_deals import stacked

_RUNS = Lesson(
    title=cmsg("lesson", "Long runs"),
    intro=AIM,
    deck=stacked(
        "3S 4D 5H 6S 7C 8D TC TD JH JS KC KD 2S",
        "3C 3D 4C 4H 4S 5D 6C 7D 8C 9D TS QC KH",
        "3H 5C 6D 7H 7S 9C TH JC QD QH AC AD 2D",
        "5S 6H 8H 8S 9H 9S JD QS KS AH AS 2C 2H",
    ),
    steps=(
        Step(
            0,
            "play 3S 4D 5H 6S 7C 8D",
            msg(
                "Whoever holds 3♠ leads, or plays first: one card, a pair of one rank, or more. "
                "Five or more ranks in a row are a straight. Select all six from 3 to 8, and "
                "play them."
            ),
        ),
        *moves("1 play 4C 5D 6C 7D 8C 9D, 2 pass, 3 pass"),
        Step(
            0,
            "pass",
            msg(
                "On your turn, beat the last play with a higher one of the same kind and length, "
                "or pass. You have no other straight, so pass."
            ),
            about=TO_BEAT,
        ),
        *moves("1 play 3C 3D 4H 4S, 2 pass, 3 play 8H 8S 9H 9S"),
        Step(
            0,
            "play TC TD JH JS",
            msg(
                "When all the others pass, whoever played last leads again. Now it is runs of "
                "pairs, whose ranks are neighbours. Beat 8 8 9 9 with your 10 10 J J."
            ),
            about=TO_BEAT,
        ),
        *ALL_PASS,
        Step(
            0,
            "play 2S",
            msg(
                "Your lead! Suits don't matter here, so no single card beats a 2. Play yours "
                "first, to keep the lead for your kings."
            ),
        ),
        *ALL_PASS,
        Step(0, "play KC KD", msg("Play your last pair, and you are out of cards.")),
    ),
    outro=msg(
        "Each card left pays you 1. That becomes 2 if its owner played under half their hand, 3 "
        "if under a quarter, and 4 if they never played. 3 + 52 + 18 = 73. {match}",
        match=BEST_OF_FOUR,
    ),
)

_TRIPLES = Lesson(
    title=cmsg("lesson", "Planes and bombs"),
    intro=msg(
        "Three of a rank are a triple. Triples of neighbouring ranks go together as a plane. "
        "Four of a rank are a bomb, which beats every other kind of play."
    ),
    deck=stacked(
        "3D 3H 3S 4C 4D 4H 6C 6D 6H 6S 8C 8D 8H",
        "3C 5C 5D 7C 9C 9S TC TD TH JC KC KD 2C",
        "4S 5H 7D 7H 9H JH JS QC QD QH KH AS 2D",
        "5S 7S 8S 9D TS JD QS KS AC AD AH 2H 2S",
    ),
    steps=(
        Step(
            0,
            "play 3D 3H 3S 4C 4D 4H",
            msg("Lead your plane, 3 3 3 4 4 4. Low as it is, few hands can answer one."),
        ),
        *ALL_PASS,
        Step(
            0,
            "play 8C 8D 8H",
            msg(
                "A triple may take a pair along with it, or go alone. Lead your three 8s, and "
                "keep the bomb whole."
            ),
        ),
        *moves("1 play TC TD TH, 2 play QC QD QH, 3 play AC AD AH"),
        Step(
            0,
            "play 6C 6D 6H 6S",
            msg("Three aces! But even a low bomb beats them. Go out with your four 6s."),
            about=TO_BEAT,
        ),
    ),
    outro=msg(
        "The others each played only 3 of their 13 cards, which is under a quarter. So each pays "
        "10 × 3 = 30, and you collect 90."
    ),
)

LESSONS = (_RUNS, _TRIPLES)
