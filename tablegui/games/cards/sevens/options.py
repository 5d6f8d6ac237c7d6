"""The house rules of Sevens."""

from tablegui.core.messages import cmsg, msg, verbatim
from tablegui.core.options import Rules, Topic, choice, hands_option, yes_no
from tablegui.core.pieces import CLUBS, DIAMONDS, HEARTS, SPADES, Card
from tablegui.games.cards.sevens.rows import SEVEN, Terms

_SUITS = {"spades": SPADES, "hearts": HEARTS, "diamonds": DIAMONDS, "clubs": CLUBS}

OPTIONS = (
    hands_option(),
    yes_no(
        "doubling",
        msg("Clean players double the penalties"),
        msg("If on, penalties double once for each player who has none."),
        default=True,
        topic=Topic.SCORING,
        added=True,
    ),
    choice(
        "count",
        msg("A face-down card costs"),
        msg("Either its number, so that a king costs 13, or 1 whatever it is."),
        {"points": cmsg("sevens", "Its number"), "cards": cmsg("sevens", "1 each")},
        topic=Topic.SCORING,
        added=True,
    ),
    choice(
        "first_seven",
        msg("The first seven"),
        msg("Whoever holds it starts with it."),
        {name: verbatim(Card(SEVEN, suit)) for name, suit in _SUITS.items()},
        topic=Topic.DEAL,
        added=True,
    ),
    choice(
        "ace",
        cmsg("sevens", "The ace"),
        msg("Below the 2 its number is 1, and above the king 14."),
        {"low": msg("Below the 2"), "high": msg("Above the king")},
        added=True,
    ),
    yes_no(
        "closing",
        msg("Closing a suit"),
        msg("If on, a suit takes no more cards once either end of its row is played."),
        added=True,
    ),
    yes_no(
        "all_down",
        msg("All face down"),
        msg("If on, a player who puts every card face down has no penalty."),
        topic=Topic.SCORING,
        added=True,
    ),
)


def terms_of(rules: Rules) -> Terms:
    return Terms(
        doubling=rules.flag("doubling"),
        by_cards=rules["count"] == "cards",
        first_suit=_SUITS[str(rules["first_seven"])],
        ace_high=rules["ace"] == "high",
        closing=rules.flag("closing"),
        all_down=rules.flag("all_down"),
    )
