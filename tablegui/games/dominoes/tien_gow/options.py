"""The house rules of Tien Gow."""

from tablegui.core.messages import cmsg, msg
from tablegui.core.options import Preset, Topic, choice, hands_option, standard, yes_no
from tablegui.games.dominoes.tien_gow.plays import LINE_NAMES, Line

OPTIONS = (
    yes_no(
        "civil_supreme",
        LINE_NAMES[Line.CIVIL_SUPREME],
        msg("If on, a led pair of 1-5 loses only to the pair of 1-6."),
        default=True,
    ),
    yes_no(
        "bonuses",
        cmsg("tien gow", "Bonuses"),
        msg("If on, a trick won by a supreme pair or by four tiles earns extra from everyone."),
        topic=Topic.SCORING,
    ),
    hands_option(8),
    choice(
        "surplus",
        msg("Banker's surplus"),
        msg("How a banker who loses with more than 4 stacks is paid for the excess."),
        {"multiplied": cmsg("surplus", "Multiplied"), "plain": cmsg("surplus", "1 a stack")},
        topic=Topic.SCORING,
        added=True,
    ),
    yes_no(
        "low_finish",
        cmsg("tien gow", "Low Finish"),
        msg(
            "If on, finishing with the lowest tile pays double, and one caught trying pays for all."
        ),
        topic=Topic.SCORING,
        added=True,
    ),
    yes_no(
        "all_stacks",
        msg("Sweeps"),
        msg("If on, taking all eight stacks pays double, or four times with a combination last."),
        topic=Topic.SCORING,
        added=True,
    ),
    yes_no(
        "dealt_wins",
        msg("Winning deals"),
        msg("If on, a hand with at most one red end, or at most one civil tile, wins at once."),
        topic=Topic.DEAL,
        added=True,
    ),
)

PRESETS = (
    standard(msg("Only the bank multiplies the score")),
    Preset(
        "hong-kong",
        cmsg("tien gow", "Hong Kong"),
        {
            "surplus": "plain",
            "low_finish": True,
            "all_stacks": True,
            "dealt_wins": True,
            "bonuses": True,
        },
        msg("Bonuses, low finishes, sweeps and winning deals all pay extra"),
    ),
)
