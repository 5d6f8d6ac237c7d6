"""The lesson of Page One."""

from tablegui.core.lessons import Lesson, Step, moves
from tablegui.core.messages import Who, msg
from tablegui.games.mechanics.shedding_lessons import BEST_OF_FOUR, first_out_and_most_cards
from tablegui.games.mechanics.stacked_deals import stacked

LESSONS = (
    Lesson(
        intro=msg(
            "Your aim is to be the first with no cards. Each player in turn plays one card, all "
            "of the same suit. That is a trick. Its highest card wins it, and aces are high."
        ),
        players=3,
        deck=stacked(
            "AH KH 5S KC 4C", "7D 3H QS 5C 9C", "JD TS 8C 2C 3S", then="2D AD 8D 7S 5H 9D 2S 9H 6H"
        ),
        steps=(
            Step(
                0,
                "draw",
                msg(
                    "The turned card sets the first suit: diamonds. You have none, so you must "
                    "draw from the face-down stock until you get one."
                ),
                about=("turned", "stock"),
            ),
            Step(0, "play AD", msg("A diamond at once, and the highest! Play it.")),
            *moves("1 play 7D, 2 play JD"),
            Step(
                0,
                "play AH",
                msg(
                    "A trick scores nothing, but its winner leads the next: plays first, in any "
                    "suit. Lead a heart. Both of yours are high enough to win again."
                ),
                also=("play KH",),
            ),
            *moves("1 play 3H, 2 draw, 2 play 5H"),
            Step(
                0,
                "play ?H",
                msg(
                    "{who} had no heart, and drew three cards to find one. Lead your other heart, "
                    "and make them draw again!",
                    who=Who(2),
                ),
            ),
            *moves("1 draw, 1 play 9H, 2 draw, 2 play 6H"),
            Step(
                0,
                "play 5S",
                msg("Lead your spade. That saves the king, to win the lead for your last card."),
            ),
            *moves("1 play QS, 2 play TS, 1 play 5C, 2 play 8C"),
            Step(
                0,
                "play KC call",
                msg(
                    "Before a play that leaves you one card, you must call “Page one!”, or draw 5 "
                    "cards. Press that button, then win this trick with your king."
                ),
                about=("trick",),
            ),
            Step(
                0,
                "play 4C call",
                msg("The last card has a call too. Press “Stop!”, and then play it."),
            ),
        ),
        outro=first_out_and_most_cards(loser=2, held=4, match=BEST_OF_FOUR),
    ),
)
