"""The lesson of Old Maid."""

from tablegui.core.lessons import Lesson, Say, Step
from tablegui.core.messages import Who, msg
from tablegui.core.moves import Move
from tablegui.core.pieces import card
from tablegui.games.cards.old_maid.rules import OldMaid
from tablegui.games.mechanics.shedding_lessons import BEST_OF_FOUR
from tablegui.games.mechanics.stacked_deals import stacked


def _pulls(seat: int, names: str) -> Step:
    """One of these cards, wherever the shuffle has put it in the fan."""
    wanted = [card(name) for name in names.split()]

    def is_wanted(round: OldMaid, move: Move) -> bool:
        return round.fan.pieces[move.number - 1] in wanted

    return Step(seat, "draw *", where=is_wanted)


# Every card that the learner is offered makes a pair. The hidden card is Q♥.
_HANDS = stacked(
    "3C 5H 7C 9S KH AC AD 2C 2D 4C 4D 6C 6D 8C 8D TC TD",
    "3D 7D JC QS KD AH AS 2H 2S 4H 4S 5C 5S 9C 9H TH TS",
    "5D 9D JD 3H 3S 6H 6S 7H 7S 8H 8S JH JS QC QD KC KS",
)
_OFFERED = ("hand:2",)

LESSONS = (
    Lesson(
        intro=msg(
            "Your aim is to get rid of your cards in pairs: two with the same number or letter. "
            "Everyone has just thrown out the pairs that they were dealt."
        ),
        players=3,
        deck=_HANDS,
        steps=(
            Say(
                msg(
                    "One card was hidden before the deal, so another can never be paired: the old "
                    "maid. Nobody knows which it is, and whoever is left with it loses."
                ),
                about=("aside",),
            ),
            _pulls(1, "3C"),
            _pulls(2, "JC"),
            Step(
                0,
                "draw *",
                msg(
                    "On your turn, pull one card, unseen, from the player before you. If it makes "
                    "a pair, the pair is thrown out. Take any card: it is all luck."
                ),
                about=_OFFERED,
            ),
            Say(
                msg("A pair, so you have fewer cards. Now the next player pulls one of yours."),
                about=("pair:0",),
            ),
            _pulls(1, "7C"),
            _pulls(2, "KD"),
            Step(
                0,
                "draw *",
                msg("Your turn again, and only two cards to go. Pull another."),
                about=_OFFERED,
            ),
            Say(
                msg(
                    "Another pair! The next player has to take your last card, so you will be out "
                    "first. The others play on until only the old maid is left."
                ),
            ),
            Step(1, "draw 1"),
            _pulls(2, "5H 9S KH"),
        ),
        outro=msg(
            "You were out first, which scores 1. The hidden card was a queen, so {who} was left "
            "with the odd queen, and lost 1. {match}",
            who=Who(1),
            match=BEST_OF_FOUR,
        ),
    ),
)
