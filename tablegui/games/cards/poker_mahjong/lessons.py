"""The lesson of Poker Mahjong."""

from tablegui.core.lessons import Lesson, Step, moves
from tablegui.core.messages import Who, msg
from tablegui.games.mechanics.stacked_deals import stacked

_PLAYERS = 4


def _nobody_wins_on(discarder: int) -> tuple[Step, ...]:
    """Every other seat is asked about each discard."""
    return tuple(Step(seat, "pass", quick=True) for seat in range(_PLAYERS) if seat != discarder)


def _turn(seat: int, discard: str) -> tuple[Step, ...]:
    return (*moves(f"{seat} draw, {seat} discard {discard}"), *_nobody_wins_on(seat))


_LESSON = Lesson(
    intro=msg(
        "You hold four cards, and look for a fifth that wins the hand: five in a row, in "
        "any suits, or three of a kind with a pair. The best total after the last hand "
        "wins the match."
    ),
    deck=stacked(
        "5C 6H KS QD", "2C 3H 4S TC", "JC JD 9D 6S", "AH 2S 3C JS", then="7D KH 3D 4H 8S 5D 3S"
    ),
    steps=(
        Step(3, "discard 7D"),
        *_nobody_wins_on(3),
        Step(
            0,
            "take",
            msg(
                "On your turn, draw from the face-down stock, or take the card just thrown away, "
                "which is called a chow. This 7 goes with your 5 and 6, so chow it."
            ),
            about=("stock", "discards"),
        ),
        Step(
            0,
            "discard [KQ]?",
            msg(
                "Then discard, or throw away, one card to get back to four. Keep 5 6 7, and "
                "discard the king or the queen."
            ),
        ),
        *_nobody_wins_on(0),
        *_turn(1, "KH"),
        *_turn(2, "6S"),
        *_turn(3, "JS"),
        Step(
            0,
            "draw",
            msg("That jack is no use to your 5 6 7. Draw from the stock instead."),
            about=("stock", "discards"),
        ),
        Step(
            0,
            "discard [KQ]?",
            msg(
                "An 8! Discard the picture card that is tagged Ready, and keep 5 6 7 8. You will "
                "then be ready to win: a 4 or a 9 would make five in a row."
            ),
        ),
        *_nobody_wins_on(0),
        *_turn(1, "TC"),
        *moves("2 draw, 2 discard 9D, 3 pass, 1 pass"),
        Step(
            0,
            "win",
            msg(
                "There is your 9! You may win on anybody's discard, even out of turn. Call Mahjong!"
            ),
            about=("discards",),
        ),
    ),
    outro=msg(
        "Five in a row, a straight, is worth 5, and only {who} pays, for discarding your 9. Had "
        "you drawn it yourself, everyone would pay double. A payment to or from the dealer would "
        "be 1 more.",
        who=Who(2),
    ),
)

LESSONS = (_LESSON,)
