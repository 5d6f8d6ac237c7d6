"""Poker Mahjong (撲克麻將)."""

from tablegui.core.game import Definition
from tablegui.core.options import hands_option
from tablegui.games.cards.poker_mahjong.hints import facts, move_name
from tablegui.games.cards.poker_mahjong.lessons import LESSONS
from tablegui.games.cards.poker_mahjong.rules import (
    HEAVENLY_HAND,
    HIGHLIGHTS,
    STRAIGHT_FLUSH,
    PokerMahjong,
)
from tablegui.games.cards.poker_mahjong.strategy import STRATEGY
from tablegui.games.cards.poker_mahjong.table import table

DEFINITION = Definition(
    round=PokerMahjong,
    table=table,
    strategy=STRATEGY,
    options=(hands_option(),),
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    feats=(HEAVENLY_HAND, STRAIGHT_FLUSH),
    highlights=HIGHLIGHTS,
)
