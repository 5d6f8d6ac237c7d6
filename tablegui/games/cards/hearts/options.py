"""The house rules of Hearts."""

from tablegui.core.messages import cmsg, msg
from tablegui.core.options import Preset, Rules, Topic, choice, standard, target_option, yes_no
from tablegui.core.results import ToTarget

OPTIONS = (
    choice(
        "passing",
        cmsg("hearts", "Passing cards"),
        msg("In rotation, they go to the next player, the one before, across, and then nowhere."),
        {
            "rotate": msg("In rotation"),
            "left": msg("Always to the next player"),
            "none": msg("No passing"),
        },
        topic=Topic.DEAL,
        added=True,
    ),
    yes_no(
        "break_hearts",
        msg("Hearts must be broken"),
        msg("If on, no heart may be led until one has been played, unless you hold nothing else."),
    ),
    choice(
        "moon",
        msg("Shooting the moon"),
        msg("What happens when one player takes all 26 points."),
        {"self": msg("26 off the shooter"), "others": msg("26 on everyone else")},
        topic=Topic.SCORING,
    ),
    yes_no(
        "omnibus",
        msg("♦J takes 10 off"),
        msg("If on, whoever wins ♦J has 10 points taken off. The moon doesn't need it."),
        topic=Topic.SCORING,
        added=True,
    ),
    target_option(100),
    yes_no(
        "reach_ends",
        msg("Reaching the target ends the match"),
        msg("If off, someone has to go past it."),
        topic=Topic.SCORING,
    ),
)
PRESETS = (
    standard(msg("Hearts may be led from the second trick, and the moon takes 26 off your score")),
    Preset(
        "classic",
        cmsg("hearts", "Classic (Windows)"),
        {"break_hearts": True, "moon": "others", "reach_ends": True},
        msg("Hearts from Windows: hearts must be broken, and the moon gives the others 26"),
    ),
)


def length(rules: Rules) -> ToTarget:
    return ToTarget(rules.number("target"), beyond=not rules.flag("reach_ends"))
