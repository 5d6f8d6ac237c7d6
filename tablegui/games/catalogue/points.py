"""The card games that are played for points."""

from tablegui.core.game import Game
from tablegui.core.messages import cmsg, msg
from tablegui.games.catalogue.terms import AT_ONCE, IN_A_HAND, POINTS, WITH_PRACTICE, seats

# A few lines to a game, where the formatter would give it fifteen.
# fmt: off
GAMES = (
    Game("pick-red", POINTS, cmsg("game", "Pick Red Points"), seats(2, 5),
         module="tablegui.games.cards.pick_red",
         minutes=10, skill=2, picture="9H AD 5H",
         line=msg("Pair cards to make ten. Only red ones score."),
         learnt=AT_ONCE, for_children=True,
         scene="amber; 9H at -44 6 size 66 turn -12; AD at -10 2 size 66 turn 9; "
               "heart at 46 -6 size 42 turn 12; diamond at 74 18 size 34 turn 16; "
               "coin at 36 27 size 24"),
    Game("chinese-poker", POINTS, cmsg("game", "Chinese Poker"), seats(2, 4),
         module="tablegui.games.cards.chinese_poker",
         minutes=10, skill=3, picture="TS JS QS KS AS",
         aliases=("十三張", "十三张", "十三水", "13支", "13張", "13张"),
         line=msg("Set 13 cards in three rows, and compare."),
         learnt=WITH_PRACTICE,
         scene="teal; row QC QD QH at -33 -24 size 32; row 4D 5C 6H 7S 8D at -22 0 size 32; "
               "row TS JS QS KS AS at -22 24 size 32; dragon at 66 6 size 66 mirrored"),
    Game("hearts", POINTS, cmsg("game", "Hearts"), seats(4, 4),
         module="tablegui.games.cards.hearts",
         minutes=25, skill=3, picture="AH QS KH", aliases=("紅心", "红心大战"),
         line=msg("Dodge the hearts and the queen, or take them all."),
         learnt=IN_A_HAND,
         scene="night; moon at 46 -2 size 72; queen at -20 2 size 84; "
               "heart at -66 14 size 32 turn -16; heart at 80 28 size 18 turn 14"),
    Game("gong-zhu", POINTS, cmsg("game", "Gong Zhu"), seats(3, 5),
         module="tablegui.games.cards.gong_zhu",
         minutes=15, skill=3, picture="QS JD TC", aliases=("Chase the Pig",),
         line=msg("Push the pig on others, and lead the goat home."),
         learnt=IN_A_HAND,
         scene="grass; QS at 0 -8 size 56 turn 4; pig at -46 12 size 80; "
               "goat at 54 12 size 70 mirrored"),
    Game("ninety-nine", POINTS, cmsg("game", "Ninety-Nine"), seats(2, 8),
         module="tablegui.games.cards.ninety_nine",
         minutes=10, skill=2, picture="9S 9H", aliases=("99",),
         line=msg("Add to the total, and never go past 99."),
         learnt=AT_ONCE, for_children=True,
         scene="sky; KS 4D TC at -38 12 size 60 turn -6; balloon at 44 4 size 92 turn 10; "
               "words 99 at 46 -10 size 30 turn 10"),
    Game("german-bridge", POINTS, cmsg("game", "German Bridge"), seats(2, 8),
         module="tablegui.games.cards.german_bridge",
         minutes=25, skill=3, picture="AS 7D 3C", aliases=("Oh Hell",),
         line=msg("Bid your tricks exactly, as the hands grow."),
         learnt=IN_A_HAND,
         scene="slate; ?? at -74 24 size 34; ?? ?? at -36 12 size 40; AS 7D 3C at 18 0 size 50; "
               "shout 2 at 72 16 size 42"),
    Game("just-make", POINTS, cmsg("game", "Just Make"), seats(4, 4),
         module="tablegui.games.cards.just_make",
         minutes=15, skill=3, picture="AS AH AD AC",
         line=msg("Bridge with no partner: win just what you bid."),
         learnt=IN_A_HAND,
         scene="teal; AS AH AD at 46 10 size 56 turn 10; target at -36 0 size 92; "
               "arrow at -62 12 size 64 turn -25"),
    Game("honeymoon-bridge", POINTS, cmsg("game", "Honeymoon Bridge"), seats(2, 2),
         module="tablegui.games.cards.honeymoon_bridge",
         minutes=20, skill=4, picture="KH QH",
         line=msg("Bridge for two: bid, build a hand, and make it."),
         learnt=WITH_PRACTICE,
         scene="rose; KH at -36 6 size 70 turn 10; QH at 36 6 size 70 turn -10; "
               "heart at 0 14 size 34; blossom at -80 24 size 26; blossom at 80 24 size 26"),
    Game("three-hand-bridge", POINTS, cmsg("game", "Three-Hand Bridge"), seats(3, 3),
         module="tablegui.games.cards.three_hand_bridge",
         minutes=12, skill=3, picture="LJ BJ AS",
         line=msg("Nine tricks to win cards, then nine to score."),
         learnt=IN_A_HAND,
         scene="indigo; ?? ?? ?? at -72 20 size 42 turn 50; ?? ?? ?? at 72 20 size 42 turn -50; "
               "LJ AS BJ at 0 2 size 70"),
    Game("casino", POINTS, cmsg("game", "Casino"), seats(2, 4),
         module="tablegui.games.cards.casino",
         minutes=20, skill=3, picture="2S TD AC", aliases=("Cassino",),
         line=msg("Capture the cards that add up to yours."),
         learnt=WITH_PRACTICE,
         scene="plum; row 2S 8C at -52 12 size 46; words = at -4 12 size 16; "
               "TD at 34 2 size 70 turn 8; purse at 78 22 size 44"),
    Game("fishing", POINTS, cmsg("game", "Fishing"), seats(2, 4),
         module="tablegui.games.cards.fishing",
         minutes=8, skill=1, picture="8C 8D", without=("hard",),
         line=msg("Catch the table's cards with the same rank."),
         learnt=AT_ONCE, for_children=True,
         scene="sea; rod at -46 -2 size 100; 8D at -12 16 size 46 turn 12; "
               "fish at 48 8 size 84 mirrored"),
    Game("twenty-nine", POINTS, cmsg("game", "Twenty-Nine"), seats(3, 7),
         module="tablegui.games.cards.twenty_nine",
         minutes=10, skill=2, picture="2D 9C", aliases=("29",),
         line=msg("Bring the count to exactly 29 to take the pile."),
         learnt=AT_ONCE, for_children=True,
         scene="brown; paper at -36 2 size 74 turn -6; words 29 at -36 0 size 36 turn -6; "
               "9C at 42 6 size 56 turn -20; 2D at 60 12 size 56 turn 24"),
    Game("poker-mahjong", POINTS, cmsg("game", "Poker Mahjong"), seats(2, 5),
         module="tablegui.games.cards.poker_mahjong",
         minutes=8, skill=2, picture="3C 4D 5S 6H 7C",
         line=msg("Mahjong with five cards: draw, discard, win."),
         learnt=IN_A_HAND,
         scene="jade; row 3C 4D 5S 6H at -34 14 size 40; mahjong at 56 6 size 78 turn 10"),
    Game("fifty-one", POINTS, cmsg("game", "Fifty-One"), seats(3, 7),
         module="tablegui.games.cards.fifty_one",
         minutes=15, skill=2, picture="TH JH QH KH AH", aliases=("51", "五十一"),
         line=msg("Swap until all five cards are of one suit."),
         learnt=AT_ONCE, for_children=True,
         scene="indigo; TH JH QH KH AH at -24 6 size 70; disc 51 at 66 12 size 50"),
    Game("concentration", POINTS, cmsg("game", "Concentration"), seats(2, 4),
         module="tablegui.games.cards.concentration",
         minutes=8, skill=3, picture="7H ?? 7D", aliases=("Memory", "翻牌", "記憶", "记忆"),
         line=msg("Remember where they lie, and turn up pairs."),
         learnt=AT_ONCE, for_children=True,
         scene="night; row ?? 7H ?? ?? at 14 -19 size 37; row ?? ?? 7D ?? at 14 20 size 37; "
               "moon at -70 14 size 50"),
)
# fmt: on
