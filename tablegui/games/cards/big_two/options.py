"""Big Two's house rules, and the sets of them that have a name."""

from tablegui.core.messages import cmsg, msg
from tablegui.core.options import Preset, Scope, Topic, choice, hands_option, standard, yes_no
from tablegui.games.mechanics.climbing.options import GUARD_OPTION

_OF_DOUBLING = Scope(topic=Topic.SCORING, needs={"scoring": "doubling"}, added=True)

OPTIONS = (
    yes_no(
        "pass_locks",
        msg("A pass lasts until the next lead"),
        msg("If off, you may play again when your turn comes round."),
        default=True,
        players=(3, 4, 5, 6),
    ),
    yes_no(
        "triples",
        msg("Triples may be played"),
        msg("If on, three of a rank may be played on their own."),
    ),
    choice(
        "five_cards",
        msg("Five-card plays"),
        msg("In poker order flushes are allowed, and straight < flush < full house."),
        {"same_kind": msg("Same kind only"), "poker_order": msg("Poker order")},
    ),
    choice(
        "spare_card",
        msg("The 52nd card"),
        msg("With three players, one card is left over."),
        # The lowest 3 is 3♦ where the suits are Hong Kong's.
        {"as_dealt": msg("As dealt"), "three_of_clubs": msg("To the holder of the lowest 3")},
        topic=Topic.DEAL,
        players=(3,),
    ),
    hands_option(),
    GUARD_OPTION,
    yes_no(
        "dragon",
        cmsg("big two", "Dragon"),
        msg("If on, a hand dealt one card of every rank wins at once."),
        topic=Topic.DEAL,
        players=(4,),
        added=True,
    ),
    choice(
        "next_lead",
        msg("Who opens later hands"),
        msg("The first hand is always opened with the lowest card."),
        {"lowest_card": msg("The lowest card"), "winner": msg("The last winner")},
        topic=Topic.DEAL,
        added=True,
    ),
    choice(
        "scoring",
        msg("What cards left cost"),
        msg("In Hong Kong each costs 1, but 2 from 10 cards and 3 from 13."),
        {
            "doubling": msg("1 each, with doubling"),
            "plain": msg("Just 1 each"),
            "hong_kong": cmsg("big two", "Hong Kong"),
        },
        topic=Topic.SCORING,
        added=True,
    ),
    choice(
        "double_at",
        msg("A long hand doubles"),
        msg("The usual is 8 cards with four players, 10 with fewer, 7 with five and 6 with six."),
        {
            "usual": msg("From the usual number"),
            "ten": msg("From 10 cards"),
            "never": cmsg("doubling", "Never"),
        },
        **_OF_DOUBLING,
    ),
    yes_no(
        "double_twos",
        msg("2s left double"),
        msg("If on, a loser's penalty doubles for each 2 still held."),
        default=True,
        **_OF_DOUBLING,
    ),
    yes_no(
        "double_bombs",
        msg("A bomb left doubles"),
        msg("If on, being left with four of a kind or a straight flush doubles the penalty once."),
        **_OF_DOUBLING,
    ),
    yes_no(
        "double_finish",
        msg("A big finish doubles"),
        msg("If on, everyone pays double when the winning play holds a 2 or is a bomb."),
        **_OF_DOUBLING,
    ),
    choice(
        "suits",
        msg("Suits, low to high"),
        msg("They break ties, and the lowest suit's 3 opens."),
        {"taiwan": msg("♣ ♦ ♥ ♠ (Taiwan)"), "hong_kong": msg("♦ ♣ ♥ ♠ (Hong Kong)")},
        added=True,
    ),
    choice(
        "straights",
        msg("Straights with a 2"),
        msg("In Taiwan 23456 is highest and A2345 lowest; in Hong Kong A2345 tops 23456."),
        {
            "taiwan": msg("23456 highest"),
            "hong_kong": msg("A2345 highest"),
            "no_twos": cmsg("straights", "Not allowed"),
        },
        added=True,
    ),
    choice(
        "bombs",
        msg("Bombs beat"),
        msg("The bombs are four of a kind and straight flushes."),
        {"any_play": msg("Any play"), "five_cards": msg("Five-card plays only")},
        added=True,
    ),
)

STRICT = Preset(
    "strict",
    cmsg("preset", "Strict"),
    {"guard": True, "dragon": True, "double_bombs": True, "double_finish": True},
    msg("You must guard a last card, a dragon wins at once, and more things double"),
    picture="9C 9D 9H 9S 2S",
)
HONG_KONG = Preset(
    "hong-kong",
    cmsg("big two", "Hong Kong"),
    {
        "pass_locks": False,
        "triples": True,
        "five_cards": "poker_order",
        "scoring": "hong_kong",
        "suits": "hong_kong",
        "straights": "hong_kong",
        "bombs": "five_cards",
    },
    msg("3♦ opens, triples and flushes count, and you may play again after a pass"),
    picture="3D 3C 3H",
)
PRESETS = (
    standard(msg("3♣ opens, bombs beat anything, and each 2 left doubles")),
    STRICT,
    HONG_KONG,
)
