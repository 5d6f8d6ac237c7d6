"""The games of Chinese dominoes."""

from tablegui.core.game import Game
from tablegui.core.messages import cmsg, msg
from tablegui.games.catalogue.terms import DOMINOES, WITH_PRACTICE, seats

# A few lines to a game, where the formatter would give it fifteen.
# fmt: off
GAMES = (
    Game("pai-gow", DOMINOES, cmsg("game", "Pai Gow"), seats(2, 8),
         module="tablegui.games.dominoes.pai_gow",
         minutes=8, skill=1, picture="1-2 2-4", without=("hard",), aliases=("推牌九", "黑粒仔"),
         line=msg("Pair your dominoes to beat the banker's."),
         learnt=WITH_PRACTICE,
         scene="amber; 1-2 at 22 2 size 70 turn -5; 2-4 at 58 4 size 70 turn 7; "
               "treasure at -42 4 size 84"),
    Game("tien-gow", DOMINOES, cmsg("game", "Tien Gow"), seats(4, 4),
         module="tablegui.games.dominoes.tien_gow",
         minutes=20, skill=4, picture="6-6 6-6 3-6 4-5", aliases=("Tin Kau", "打天九"),
         line=msg("Tricks with dominoes. The last decides it all."),
         learnt=WITH_PRACTICE,
         scene="crimson; row 6-6 6-6 3-6 4-5 at -12 4 size 64; flag at 73 14 size 54 turn 8"),
)
# fmt: on
