"""The dice games."""

from tablegui.core.game import Game
from tablegui.core.messages import cmsg, msg
from tablegui.games.catalogue.terms import AT_ONCE, DICE, IN_A_HAND, seats

# A few lines to a game, where the formatter would give it fifteen.
# fmt: off
GAMES = (
    Game("liars-dice", DICE, cmsg("game", "Liar's Dice"), seats(2, 8),
         module="tablegui.games.dice.liars_dice",
         minutes=8, skill=4, picture="1 4 4 6 4", aliases=("大話骰", "大话骰"),
         line=msg("Bid on everyone's hidden dice, or call the bluff."),
         learnt=IN_A_HAND,
         scene="slate; cup at -62 12 size 54; cup at -22 -4 size 62; "
               "cup at 32 -8 size 58 turn 32; 4 at 22 28 size 20 turn 12; "
               "1 at 48 26 size 20 turn -20; 4 at 74 22 size 20 turn 30"),
    Game("sibala-4", DICE, cmsg("game", "Four-Dice Sibala"), seats(2, 8),
         module="tablegui.games.dice.sibala_4",
         minutes=3, skill=0, picture="6 6 4 4",
         aliases=("十八仔", "十八啦", "西八啦", "四顆習巴喇", "四颗习巴喇"),
         line=msg("Four dice in a bowl. The best throw wins."),
         learnt=AT_ONCE,
         scene="brown; bowl at -22 2 size 104; 6 at -38 -10 size 21 turn -14; "
               "6 at -10 -14 size 21 turn 12; 4 at -34 18 size 21 turn 20; "
               "4 at -6 14 size 21 turn -8; sausage at 56 8 size 80 turn 18"),
    Game("sibala-3", DICE, cmsg("game", "Three-Dice Sibala"), seats(2, 8),
         module="tablegui.games.dice.sibala_3",
         minutes=3, skill=0, picture="4 5 6",
         aliases=("十八仔", "十八啦", "三顆習巴喇", "三颗习巴喇"),
         line=msg("Three dice in a bowl. Throw until you score."),
         learnt=AT_ONCE,
         scene="jade; bowl at 44 8 size 84; 5 at 32 0 size 20 turn -14; "
               "5 at 58 2 size 20 turn 16; 5 at 43 23 size 20 turn 4; leopard at -46 8 size 86"),
    Game("sic-bo", DICE, cmsg("game", "Sic Bo"), seats(1, 6),
         module="tablegui.games.dice.sic_bo",
         minutes=8, skill=1, picture="1 1 1", aliases=("買大小", "买大小", "比大小"),
         line=msg("Bet on what three dice will show."),
         learnt=AT_ONCE,
         scene="indigo; layout at 0 6 size 176; 1 at -13 -6 size 20 turn -10; "
               "3 at 14 -2 size 20 turn 14; 6 at -2 20 size 20 turn 5; chip 50 at 74 28 size 24"),
    Game("poker-dice", DICE, cmsg("game", "Poker Dice"), seats(2, 8),
         module="tablegui.games.dice.poker_dice",
         minutes=4, skill=1, picture="5 5 5 2 2",
         line=msg("Five dice make a poker hand. The best wins."),
         learnt=AT_ONCE,
         scene="sea; dish at 0 6 size 78; 5 at -60 6 size 24; 5 at -30 6 size 24; "
               "5 at 0 6 size 24; 2 at 30 6 size 24; 2 at 60 6 size 24"),
    Game("dice-niu-niu", DICE, cmsg("game", "Dice Niu Niu"), seats(2, 8),
         module="tablegui.games.dice.dice_niu_niu",
         minutes=3, skill=0, picture="1 3 6 4 6", aliases=("牛牛",),
         line=msg("Make ten with three dice. The other two score."),
         learnt=AT_ONCE,
         scene="amber; ox at -42 2 size 96; 1 at 26 -14 size 19 turn -8; "
               "3 at 48 -10 size 19 turn 10; 6 at 34 8 size 19 turn 22; "
               "4 at 56 28 size 19 turn -14; 6 at 80 22 size 19 turn 9"),
    Game("dice-san-gong", DICE, cmsg("game", "Dice San Gong"), seats(2, 8),
         module="tablegui.games.dice.dice_san_gong",
         minutes=3, skill=0, picture="3 3 3",
         line=msg("Add three dice. Only the last digit counts."),
         learnt=AT_ONCE,
         scene="plum; face uncle pleased at -50 -4 size 46; "
               "face grandpa laughing at 0 -14 size 52; face teacher pleased at 50 -4 size 46; "
               "3 at -32 28 size 20 turn -12; 3 at 0 26 size 20 turn 4; "
               "3 at 32 28 size 20 turn 14"),
    Game("three-fifty", DICE, cmsg("game", "Three-Fifty"), seats(2, 8),
         module="tablegui.games.dice.three_fifty",
         minutes=6, skill=2, picture="1 1 1 5", aliases=("350",),
         line=msg("Reach 350 with ones and fives, or drink your tea."),
         learnt=AT_ONCE,
         scene="grass; slate at 22 4 size 76 turn 4; words 350 at 22 2 size 27 turn 4; "
               "1 at -52 -12 size 24 turn -14; 1 at -76 20 size 24 turn 10; "
               "5 at -44 24 size 24 turn 24"),
    Game("dice-bomb", DICE, cmsg("game", "Dice Bomb"), seats(2, 8),
         module="tablegui.games.dice.dice_bomb",
         minutes=5, skill=2, picture="2 6 3", without=("hard",),
         line=msg("Count upward, and don't say the secret number."),
         learnt=AT_ONCE,
         scene="brown; firecracker at -78 22 size 40 turn 80; "
               "firecracker at -58 20 size 40 turn 96; firecracker at -38 22 size 40 turn 84; "
               "bomb at 14 0 size 92; 6 at 72 22 size 24 turn 16"),
    Game("pluck", DICE, cmsg("game", "Pluck"), seats(2, 8),
         module="tablegui.games.dice.pluck",
         minutes=5, skill=1, picture="2 5", without=("hard",),
         line=msg("Call two numbers, and pluck them from every cup."),
         learnt=AT_ONCE,
         scene="rose; feather at 22 -4 size 84 turn 20; feather at 62 12 size 64 turn 58; "
               "cup at -52 6 size 66; 2 at -8 26 size 21 turn -12; 5 at 40 30 size 19 turn 18"),
    Game("red-black", DICE, cmsg("game", "Red Black Odd Even"), seats(2, 8),
         module="tablegui.games.dice.red_black",
         minutes=5, skill=1, picture="1 2 4 5", without=("hard",),
         line=msg("Call red, black, odd or even, and those dice go."),
         learnt=AT_ONCE,
         scene="slate; halves at 0 0 size 200; 1 at -50 6 size 36 turn -14; "
               "4 at -16 -18 size 22 turn 12; 5 at 50 4 size 36 turn 12; "
               "2 at 18 24 size 22 turn -16"),
    Game("roulette", DICE, cmsg("game", "Russian Roulette"), seats(2, 8),
         module="tablegui.games.dice.roulette",
         minutes=3, skill=0, picture="6",
         line=msg("Six glasses and a die. If yours is full, drink."),
         learnt=AT_ONCE,
         scene="teal; cylinder at -20 0 size 100; 6 at 56 12 size 34 turn 16"),
    Game("unlucky-three", DICE, cmsg("game", "Unlucky Three"), seats(3, 8),
         module="tablegui.games.dice.unlucky_three",
         minutes=6, skill=1, picture="3 4", without=("hard",),
         line=msg("Two dice say who drinks. Threes are bad luck."),
         learnt=AT_ONCE,
         scene="sky; face ming dismayed at -42 16 size 54; raincloud at -42 -18 size 62; "
               "3 at 22 2 size 42 turn -12; teacup at 72 20 size 48"),
    Game("seven-eight-nine", DICE, cmsg("game", "Seven Add, Eight Less, Nine"), seats(2, 8),
         module="tablegui.games.dice.seven_eight_nine",
         minutes=5, skill=1, picture="4 5", aliases=("789",), without=("hard",),
         line=msg("Seven pours, eight takes out, nine drinks it all."),
         learnt=AT_ONCE,
         scene="jade; teapot at 32 -8 size 80 turn -22; tea at -24 14 size 64; "
               "4 at -70 10 size 22 turn -14; 5 at 76 28 size 20 turn 12"),
)
# fmt: on
