"""What the lessons of the trick-taking games share."""

from tablegui.core.lessons import Say, Step
from tablegui.core.messages import msg
from tablegui.core.pieces import Suit

WHAT_A_TRICK_IS = Say(
    msg(
        "One player leads by playing a card. The others each add one, of the same suit if "
        "they can. That is a trick. The highest card of that suit takes it, aces high, "
        "and its player leads next."
    )
)


def what_trumps_are(suit: Suit, shown_in: str = "trumps") -> Say:
    return Say(
        msg(
            "One suit is trumps, here {suit}. A player with none of the suit led may play any "
            "card, even a trump. Trumps beat all the other suits, and the highest trump "
            "takes the trick.",
            suit=suit,
        ),
        about=(shown_in,),
    )


def tricks(listed: str, quick: bool = False) -> tuple[Step, ...]:
    """Whole tricks without prompts, each a leader and the cards: "0 2C KC QC, 1 8D KD JD"."""
    steps = []
    for trick in listed.split(","):
        leader, *cards = trick.split()
        for seat, card in enumerate(cards, start=int(leader)):
            steps.append(Step(seat % len(cards), f"play {card}", quick=quick))
    return tuple(steps)
