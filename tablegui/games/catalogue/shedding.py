"""The card games that are won by emptying a hand."""

from tablegui.core.game import Game
from tablegui.core.messages import cmsg, msg
from tablegui.games.catalogue.terms import AT_ONCE, IN_A_HAND, SHEDDING, WITH_PRACTICE, seats

# A few lines to a game, where the formatter would give it fifteen.
# fmt: off
GAMES = (
    Game("big-two", SHEDDING, cmsg("game", "Big Two"), seats(2, 6),
         module="tablegui.games.cards.big_two",
         minutes=15, skill=4, picture="2C 2D 2H 2S",
         aliases=("Big 2", "大老2", "鋤大地", "锄大地", "鋤大弟", "锄大弟", "鋤大D", "锄大D"),
         line=msg("Beat the last play and go out first. Twos rule."),
         learnt=IN_A_HAND,
         scene="crimson; rays at 0 8 size 200; 2C 2D 2H 2S at -2 10 size 68; "
               "crown at 44 -26 size 32 turn 24"),
    Game("sevens", SHEDDING, cmsg("game", "Sevens"), seats(3, 7),
         module="tablegui.games.cards.sevens",
         minutes=10, skill=2, picture="6S 7S 8S", aliases=("Fan Tan", "排7", "接龍", "接龙"),
         line=msg("Build each suit up and down from its 7."),
         learnt=AT_ONCE, for_children=True,
         scene="plum; row 5S 6S 7S 8S at -16 -19 size 36; row 6H 7H 8H 9H TH at 25 20 size 36; "
               "?? at -72 22 size 36 turn -18"),
    Game("run-fast", SHEDDING, cmsg("game", "Run Fast"), seats(3, 4),
         module="tablegui.games.cards.run_fast",
         minutes=12, skill=3, picture="3S 3H 4C 4D",
         line=msg("Shed your cards in long runs. The fastest wins."),
         learnt=IN_A_HAND,
         scene="sky; 3S at -78 26 size 30 turn -40; 4C at -54 22 size 36 turn -25; "
               "5D at -26 14 size 42 turn -12; rocket at 38 -4 size 104 turn -16"),
    Game("rummy", SHEDDING, cmsg("game", "Rummy"), seats(2, 6),
         module="tablegui.games.cards.rummy",
         minutes=20, skill=3, picture="4H 5H 6H",
         line=msg("Lay down sets and runs until none are left."),
         learnt=IN_A_HAND, for_children=True,
         scene="brown; 4H 5H 6H at -60 16 size 44 turn -8; 9C 9D 9S at 0 -10 size 44; "
               "JS QS KS at 60 16 size 44 turn 8"),
    Game("gin-rummy", SHEDDING, cmsg("game", "Gin Rummy"), seats(2, 2),
         module="tablegui.games.cards.gin_rummy",
         minutes=20, skill=4, picture="JC JD JS",
         line=msg("A duel: meld ten cards in secret, then knock."),
         learnt=WITH_PRACTICE,
         scene="plum; JC JD JS at 36 2 size 66 turn 8; ingot at -42 12 size 86; "
               "spark at -60 -12 size 18"),
    Game("seven-bridge", SHEDDING, cmsg("game", "Seven Bridge"), seats(2, 5),
         module="tablegui.games.cards.seven_bridge",
         minutes=20, skill=2, picture="7C 7D 7H",
         line=msg("Rummy in which even a lone 7 can be laid down."),
         learnt=IN_A_HAND,
         scene="sea; 7C at -40 -6 size 42 turn -18; 7D at 0 -16 size 46; "
               "7H at 40 -6 size 42 turn 18; bridge at 0 22 size 170"),
    Game("crazy-eights", SHEDDING, cmsg("game", "Crazy Eights"), seats(2, 4),
         module="tablegui.games.cards.crazy_eights",
         minutes=8, skill=1, picture="8S 8H 8C", without=("hard",),
         aliases=("8", "瘋狂八", "疯狂八"),
         line=msg("Follow the suit or the rank. Eights are wild."),
         learnt=AT_ONCE, for_children=True,
         scene="rose; burst at 0 0 size 120; 8S at 0 0 size 62 turn 24; "
               "club at -56 -10 size 26 turn -20; diamond at -72 24 size 26 turn -14; "
               "heart at 56 -10 size 26 turn 20; spade at 72 24 size 26 turn 14"),
    Game("page-one", SHEDDING, cmsg("game", "Page One"), seats(3, 7),
         module="tablegui.games.cards.page_one",
         minutes=12, skill=1, picture="KC AD",
         line=msg("Follow suit, and call out your last two cards."),
         learnt=AT_ONCE, for_children=True,
         scene="grass; face bao laughing at -52 8 size 64; shout 1! at 8 -12 size 54; "
               "KC at 64 12 size 56 turn 14"),
    Game("bluff", SHEDDING, cmsg("game", "Bluff"), seats(3, 8),
         module="tablegui.games.cards.bluff",
         minutes=15, skill=3, picture="?? ?? KD", aliases=("Cheat", "唬牌"),
         line=msg("Play face down and say anything. Don't get caught."),
         learnt=AT_ONCE, for_children=True,
         scene="indigo; face uncle smug at -46 4 size 74; ?? ?? ?? at 58 18 size 44 turn 8; "
               "shout 4×A at 22 -16 size 52"),
    Game("liar", SHEDDING, cmsg("game", "Liar"), seats(3, 8),
         module="tablegui.games.cards.liar",
         minutes=15, skill=2, picture="AS 2H ??", aliases=("I Doubt It",),
         line=msg("Name the next rank, true or not."),
         learnt=AT_ONCE, for_children=True,
         scene="amber; hand at -52 10 size 84; ?? at 22 6 size 62 turn -10; "
               "shout ? at 70 8 size 46"),
    Game("old-maid", SHEDDING, cmsg("game", "Old Maid"), seats(2, 8),
         module="tablegui.games.cards.old_maid",
         minutes=8, skill=0, picture="?? QC ??",
         aliases=("抽烏龜", "抽乌龟", "抓烏龜", "抓乌龟", "潛烏龜", "潜乌龟"),
         preset_aliases=(("抽鬼牌", "joker"), ("抓鬼", "joker")),
         line=msg("Draw and pair off. Don't be left with the turtle."),
         learnt=AT_ONCE, for_children=True,
         scene="teal; QC at -42 -10 size 52; ?? ?? ?? ?? at -42 22 size 52; "
               "turtle at 48 6 size 90 mirrored"),
    Game("heart-attack", SHEDDING, cmsg("game", "Heart Attack"), seats(2, 8),
         module="tablegui.games.cards.heart_attack",
         minutes=5, skill=2, picture="AH 2H 3H", aliases=("Snap",),
         line=msg("Slap the pile when the card matches the count."),
         learnt=AT_ONCE, for_children=True,
         scene="crimson; pulse at 0 -14 size 200; 3H at 0 6 size 58 turn -8; "
               "arm mei at -38 24 size 46 turn -14; "
               "arm grandpa at 40 22 size 46 turn -10 mirrored"),
    Game("gift", SHEDDING, cmsg("game", "Gift"), seats(3, 5),
         module="tablegui.games.cards.gift",
         minutes=10, skill=1, picture="5C 6D ??",
         line=msg("Spot where each card goes, and give them away."),
         learnt=AT_ONCE, for_children=True,
         scene="sky; 5C at -46 10 size 50 turn -28; 6D at 46 10 size 50 turn 28; "
               "gift at 0 2 size 92"),
)
# fmt: on
