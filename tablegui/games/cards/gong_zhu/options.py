"""The house rules of Gong Zhu."""

from dataclasses import replace

from tablegui.core.messages import cmsg, msg
from tablegui.core.options import Preset, Rules, Topic, choice, hands_option, standard, yes_no
from tablegui.core.results import Hands, Length, ToTarget

THOUSAND = 1000

OPTIONS = (
    yes_no(
        "exposure",
        msg("Exposing cards"),
        msg("If on, ♠Q, ♦J, ♣10 and ♥A may be shown before the first lead, and then count double."),
        topic=Topic.DEAL,
        added=True,
    ),
    choice(
        "lead",
        cmsg("gong zhu", "The first lead"),
        msg("If ♠2 leads the first hand, whoever took the pig leads each hand after it."),
        {
            "eldest": msg("The player after the dealer"),
            "spade_two": msg("♠2, then the pig's taker"),
        },
        topic=Topic.DEAL,
        added=True,
    ),
    choice(
        "hearts",
        msg("What small hearts cost"),
        msg("Taiwan: their number, but 10 for the 4. Mainland: 2 to 4 nothing, 5 to 10 ten each."),
        {"taiwan": msg("Taiwan"), "mainland": msg("Mainland")},
        topic=Topic.SCORING,
    ),
    choice(
        "end",
        msg("The match ends"),
        msg("Either way, the highest total wins."),
        {"hands": msg("After the set number of hands"), "thousand": msg("At ±1000")},
        topic=Topic.LENGTH,
    ),
    replace(hands_option(), needs={"end": "hands"}),
)
PRESETS = (
    standard(msg("No exposing: the pig always costs 100, and the goat earns 100")),
    Preset(
        "exposed",
        cmsg("preset", "Exposed"),
        {"exposure": True, "lead": "spade_two", "end": "thousand"},
        msg("Exposed cards count double, whoever took the pig leads, and play goes to ±1000"),
    ),
)


def length(rules: Rules) -> Length:
    if rules["end"] == "thousand":
        return ToTarget(THOUSAND, either_sign=True)
    return Hands(rules.number("hands"))
