"""Every game, in the lobby's order. Naming one here doesn't import it."""

from tablegui.core.game import Family, Game
from tablegui.core.messages import cmsg

POINTS, SHEDDING, DICE, DOMINOES = Family


def _seats(fewest: int, most: int) -> range:
    return range(fewest, most + 1)


# Two lines to a game, where the formatter would give it ten.
# fmt: off
GAMES = (
    Game("pick-red", POINTS, cmsg("game", "Pick Red Points"), _seats(2, 4),
         minutes=10, skill=2, picture="9H AD 5H"),
    Game("chinese-poker", POINTS, cmsg("game", "Chinese Poker"), _seats(3, 4),
         minutes=10, skill=3, picture="TS JS QS KS AS", aliases="十三張 十三张 十三水"),
    Game("hearts", POINTS, cmsg("game", "Hearts"), _seats(4, 4),
         minutes=25, skill=3, picture="AH QS KH", aliases="紅心 红心大战"),
    Game("gong-zhu", POINTS, cmsg("game", "Gong Zhu"), _seats(3, 5),
         minutes=15, skill=3, picture="QS JD TC", aliases="Chase the Pig"),
    Game("ninety-nine", POINTS, cmsg("game", "Ninety-Nine"), _seats(3, 4),
         minutes=10, skill=2, picture="9S 9H", aliases="99"),
    Game("german-bridge", POINTS, cmsg("game", "German Bridge"), _seats(2, 8),
         minutes=25, skill=3, picture="AS 7D 3C", aliases="Oh Hell"),
    Game("just-make", POINTS, cmsg("game", "Just Make"), _seats(4, 4),
         minutes=15, skill=3, picture="AS AH AD AC"),
    Game("honeymoon-bridge", POINTS, cmsg("game", "Honeymoon Bridge"), _seats(2, 2),
         minutes=20, skill=4, picture="KH QH"),
    Game("three-hand-bridge", POINTS, cmsg("game", "Three-Hand Bridge"), _seats(3, 3),
         minutes=12, skill=3, picture="LJ BJ AS"),
    Game("casino", POINTS, cmsg("game", "Casino"), _seats(2, 4),
         minutes=20, skill=3, picture="2S TD AC", aliases="Cassino"),
    Game("fishing", POINTS, cmsg("game", "Fishing"), _seats(2, 4),
         minutes=8, skill=1, picture="8C 8D"),
    Game("twenty-nine", POINTS, cmsg("game", "Twenty-Nine"), _seats(3, 7),
         minutes=10, skill=2, picture="2D 9C", aliases="29"),
    Game("poker-mahjong", POINTS, cmsg("game", "Poker Mahjong"), _seats(2, 5),
         minutes=8, skill=2, picture="3C 4D 5S 6H 7C"),
    Game("fifty-one", POINTS, cmsg("game", "Fifty-One"), _seats(3, 7),
         minutes=15, skill=2, picture="TH JH QH KH AH", aliases="51"),
    Game("concentration", POINTS, cmsg("game", "Concentration"), _seats(2, 4),
         minutes=8, skill=3, picture="7H ?? 7D", aliases="Memory 翻牌 記憶 记忆"),

    Game("big-two", SHEDDING, cmsg("game", "Big Two"), _seats(3, 6),
         minutes=15, skill=4, picture="2C 2D 2H 2S", aliases="Big 2 鋤大地 锄大地"),
    Game("sevens", SHEDDING, cmsg("game", "Sevens"), _seats(3, 7),
         minutes=10, skill=2, picture="6S 7S 8S", aliases="接龍 接龙 Fan Tan"),
    Game("run-fast", SHEDDING, cmsg("game", "Run Fast"), _seats(3, 4),
         minutes=12, skill=3, picture="3S 3H 4C 4D"),
    Game("rummy", SHEDDING, cmsg("game", "Rummy"), _seats(2, 6),
         minutes=20, skill=3, picture="4H 5H 6H"),
    Game("gin-rummy", SHEDDING, cmsg("game", "Gin Rummy"), _seats(2, 2),
         minutes=20, skill=4, picture="JC JD JS"),
    Game("seven-bridge", SHEDDING, cmsg("game", "Seven Bridge"), _seats(2, 5),
         minutes=20, skill=2, picture="7C 7D 7H"),
    Game("crazy-eights", SHEDDING, cmsg("game", "Crazy Eights"), _seats(2, 4),
         minutes=8, skill=1, picture="8S 8H 8C", aliases="8"),
    Game("page-one", SHEDDING, cmsg("game", "Page One"), _seats(3, 7),
         minutes=12, skill=1, picture="KC AD"),
    Game("bluff", SHEDDING, cmsg("game", "Bluff"), _seats(3, 8),
         minutes=15, skill=3, picture="?? ?? KD", aliases="Cheat"),
    Game("liar", SHEDDING, cmsg("game", "Liar"), _seats(3, 8),
         minutes=15, skill=2, picture="AS 2H ??", aliases="I Doubt It"),
    Game("old-maid", SHEDDING, cmsg("game", "Old Maid"), _seats(3, 8),
         minutes=8, skill=0, picture="?? QC ??", aliases="抽鬼牌 抽烏龜 抽乌龟"),
    Game("heart-attack", SHEDDING, cmsg("game", "Heart Attack"), _seats(3, 8),
         minutes=5, skill=2, picture="AH 2H 3H", aliases="Snap"),
    Game("gift", SHEDDING, cmsg("game", "Gift"), _seats(3, 5),
         minutes=10, skill=1, picture="5C 6D ??"),

    Game("liars-dice", DICE, cmsg("game", "Liar's Dice"), _seats(2, 8),
         minutes=8, skill=4, picture="1 4 4 6 4", aliases="大話骰 大话骰"),
    Game("sibala-4", DICE, cmsg("game", "Four-Dice Sibala"), _seats(2, 8),
         minutes=3, skill=0, picture="6 6 4 4", aliases="十八仔 十八啦"),
    Game("sibala-3", DICE, cmsg("game", "Three-Dice Sibala"), _seats(2, 8),
         minutes=3, skill=0, picture="4 5 6", aliases="十八仔 十八啦"),
    Game("sic-bo", DICE, cmsg("game", "Sic Bo"), _seats(1, 6),
         minutes=8, skill=1, picture="1 1 1", aliases="買大小 买大小"),
    Game("poker-dice", DICE, cmsg("game", "Poker Dice"), _seats(2, 8),
         minutes=4, skill=1, picture="5 5 5 2 2"),
    Game("dice-niu-niu", DICE, cmsg("game", "Dice Niu Niu"), _seats(2, 8),
         minutes=3, skill=0, picture="1 3 6 4 6", aliases="牛牛"),
    Game("dice-san-gong", DICE, cmsg("game", "Dice San Gong"), _seats(2, 8),
         minutes=3, skill=0, picture="3 3 3"),
    Game("three-fifty", DICE, cmsg("game", "Three-Fifty"), _seats(2, 8),
         minutes=6, skill=2, picture="1 1 1 5", aliases="350"),
    Game("dice-bomb", DICE, cmsg("game", "Dice Bomb"), _seats(2, 8),
         minutes=5, skill=2, picture="2 6 3"),
    Game("pluck", DICE, cmsg("game", "Pluck"), _seats(2, 8),
         minutes=5, skill=1, picture="2 5"),
    Game("red-black", DICE, cmsg("game", "Red Black Odd Even"), _seats(2, 8),
         minutes=5, skill=1, picture="1 2 4 5"),
    Game("roulette", DICE, cmsg("game", "Russian Roulette"), _seats(2, 8),
         minutes=3, skill=0, picture="6"),
    Game("unlucky-three", DICE, cmsg("game", "Unlucky Three"), _seats(3, 8),
         minutes=6, skill=1, picture="3 4"),
    Game("seven-eight-nine", DICE, cmsg("game", "Seven Add, Eight Less, Nine"), _seats(2, 8),
         minutes=5, skill=1, picture="4 5", aliases="789"),

    Game("pai-gow", DOMINOES, cmsg("game", "Pai Gow"), _seats(2, 8),
         minutes=8, skill=1, picture="1-2 2-4"),
    Game("tien-gow", DOMINOES, cmsg("game", "Tien Gow"), _seats(4, 4),
         minutes=20, skill=4, picture="6-6 6-6 3-6 4-5", aliases="Tin Kau"),
)
# fmt: on


def find_game(game_id: str) -> Game:
    for game in GAMES:
        if game.id == game_id:
            return game
    raise ValueError(f"unknown game {game_id!r:.60}; `tablegui list` names them all")
