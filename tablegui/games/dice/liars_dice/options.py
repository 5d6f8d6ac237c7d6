"""The house rules of Liar's Dice."""

from dataclasses import replace

from tablegui.core.messages import cmsg, msg
from tablegui.core.options import Preset, Topic, choice, count, rounds_option, standard, yes_no

# So many dice, all different, may be shaken again.
FULL_CUP = 5

ONES = choice(
    "ones",
    msg("Ones are wild"),
    msg("A wild 1 counts as whichever face was bid."),
    {
        "wild_until_bid": msg("Until someone bids ones"),
        "always_wild": cmsg("wild ones", "Always"),
        "never_wild": cmsg("wild ones", "Never"),
    },
    needs={"zhai": False},
)
OPTIONS = (
    yes_no(
        "zhai",
        msg("Zhai and flying"),
        msg("If on, a bid called zhai has no wild ones, and it takes twice the dice to fly back."),
        added=True,
    ),
    ONES,
    yes_no(
        "ones_high",
        msg("Ones are highest"),
        msg("If on, the faces rank from 2 up to 6, and then 1."),
        added=True,
    ),
    yes_no(
        "lose_dice",
        msg("The loser gives up a die"),
        msg("If on, the last player with dice wins, however many rounds it takes."),
        topic=Topic.SCORING,
    ),
    replace(rounds_option(), needs={"lose_dice": False}),
    count("dice", msg("Dice each"), FULL_CUP, range(1, 7), most=6, topic=Topic.DEAL),
    choice(
        "opening",
        msg("The first bid"),
        msg("The fewest dice that a round may be opened with."),
        {"any": cmsg("first bid", "Any number"), "players": msg("At least one for each player")},
        topic=Topic.DEAL,
        added=True,
    ),
    yes_no(
        "reshake",
        msg("Shake again with no pair"),
        msg("If on, five different faces may be shown and shaken again, before the first bid."),
        topic=Topic.DEAL,
        needs={"dice": FULL_CUP},
        added=True,
    ),
)
PRESETS = (
    standard(msg("Ones are wild until somebody bids them, and are the lowest face")),
    Preset(
        "ktv",
        cmsg("preset", "KTV"),
        {"zhai": True, "ones_high": True, "opening": "players", "reshake": True},
        msg("As at karaoke: zhai and flying, ones highest, and a new shake with no pair"),
        picture="1 1 1 1 1",
    ),
)
