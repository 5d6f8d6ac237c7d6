"""The house rules of Chinese Poker, and what they come to."""

from dataclasses import replace

from tablegui.core.messages import cmsg, msg
from tablegui.core.options import Preset, Rules, Topic, choice, hands_option, standard, yes_no
from tablegui.games.cards.chinese_poker.duels import Payments
from tablegui.games.cards.chinese_poker.specials import (
    ALL_SPECIALS,
    DRAGON,
    USUAL_SPECIALS,
    Special,
)

OPTIONS = (
    hands_option(),
    choice(
        "wheel",
        msg("The straight A 2 3 4 5"),
        msg("It is the lowest straight, or ranks just under 10 J Q K A."),
        {"lowest": msg("Lowest straight"), "second": msg("Second highest")},
    ),
    yes_no(
        "more_specials",
        msg("All the special hands"),
        msg("If on, twelve hands besides the dragon collect 3 to 108 from each player as dealt."),
        added=True,
    ),
    replace(
        yes_no(
            "special_hands",
            msg("Three special hands"),
            msg("If on, three flushes collect 3 from everyone; three straights or six pairs, 4."),
            needs={"more_specials": False},
        ),
        derive=lambda players, rules: rules.flag("more_specials"),
    ),
    yes_no(
        "middle_full_house",
        msg("Middle full house"),
        msg("If on, a full house in the middle earns a bonus of 1."),
        topic=Topic.SCORING,
        added=True,
    ),
    choice(
        "bonuses",
        cmsg("rows", "A bonus is paid"),
        msg("Trips in front win 3 and the row's point, or 3 in all; quads and so on likewise."),
        {"on_top": msg("On top of the row's point"), "instead": msg("Instead of the row's point")},
        topic=Topic.SCORING,
        added=True,
    ),
    yes_no(
        "bonus_needs_win",
        msg("A bonus must win its row"),
        msg("If off, each opponent pays a bonus whoever wins the row."),
        default=True,
        topic=Topic.SCORING,
        added=True,
    ),
)

PRESETS = (
    standard(msg("Every hand but a dragon is played out, and A 2 3 4 5 is the lowest straight.")),
    Preset(
        "taiwan",
        msg("Taiwan"),
        {
            "middle_full_house": True,
            "special_hands": True,
            "more_specials": True,
            "wheel": "second",
        },
        msg("Special hands are declared, a middle full house pays, and A 2 3 4 5 ranks second."),
        picture="AS 2H 3C 4D 5S",
    ),
)


def payments_by(rules: Rules, players: int) -> Payments:
    return Payments(
        middle_full_house=rules.flag("middle_full_house"),
        instead=rules["bonuses"] == "instead",
        needs_win=rules.flag("bonus_needs_win"),
        home_runs=players > 2,
    )


def specials_by(rules: Rules) -> tuple[Special, ...]:
    if rules.flag("more_specials"):
        return ALL_SPECIALS
    return USUAL_SPECIALS if rules.flag("special_hands") else (DRAGON,)
