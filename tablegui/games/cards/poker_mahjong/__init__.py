"""Poker Mahjong (撲克麻將)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.core.options import hands_option
from tablegui.games.cards.poker_mahjong.hints import facts, move_name
from tablegui.games.cards.poker_mahjong.rules import (
    HEAVENLY_HAND,
    HIGHLIGHTS,
    STRAIGHT_FLUSH,
    PokerMahjong,
)
from tablegui.games.cards.poker_mahjong.strategy import STRATEGY
from tablegui.games.cards.poker_mahjong.table import table

LESSON = Lesson(
    intro=msg("Be the first with five in a row, in any suits, or three of a kind with a pair."),
    players=2,
    deck="5C 7D 6H QS KS QH 2D JC TC 3S 8S 3H 2C 9D",
    steps=(
        Step(1, "discard 7D"),
        Step(0, "pass", msg("Anyone may win on a discard. You can't yet, so let it go.")),
        Step(0, "take", msg("It is your turn, and the 7 joins your 5 and 6. Chow it.")),
        Step(0, "discard KS", msg("You always go back to four cards. Throw the king.")),
        Step(1, "pass"),
        Step(1, "draw"),
        Step(1, "discard 3S"),
        Step(0, "pass", msg("Anyone may win on a discard. You can't yet, so let it go.")),
        Step(0, "draw", msg("That discard is no use to you. Draw from the stock.")),
        Step(0, "discard 2D", msg("Keep 5 6 7 8, and you are waiting for a 4 or a 9.")),
    ),
    outro=msg("Win on a discard and its player pays. Draw the card yourself and all pay double."),
)

DEFINITION = Definition(
    round=PokerMahjong,
    table=table,
    strategy=STRATEGY,
    options=(hands_option(),),
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    feats=(HEAVENLY_HAND, STRAIGHT_FLUSH),
    highlights=HIGHLIGHTS,
)
