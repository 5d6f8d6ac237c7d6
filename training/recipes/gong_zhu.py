"""Gong Zhu: its policy, and the habits by which its players are read."""

from collections import Counter
from random import Random

from tablegui.core.pieces import DECK
from tablegui.games.cards.gong_zhu.heuristics import SCORING, GongZhuPlayer
from tablegui.games.cards.gong_zhu.position import GongZhuPosition
from tablegui.games.cards.gong_zhu.scoring import tariff_of
from tablegui.games.mechanics.even_deal import spare_cards
from training.penalties import Deal, learn
from training.tables import SEEDS
from training.tricks import dealt, shuffled

HANDS_BY_ROUND = (300, 700, 2000, 4000, 6000)
HANDS_READ = 3000
PLAYERS = (3, 5, *[4] * 18)


class GongZhu:
    scoring, player = SCORING, GongZhuPlayer

    def deal(self, rng: Random) -> Deal:
        players = rng.choice(PLAYERS)
        spare = spare_cards(2, players)
        cards = shuffled(rng, [card for card in DECK if card not in spare])
        layout = dealt(cards, players, len(cards) // players)
        return Deal(GongZhuPosition(layout, [0] * players, tariff_of("taiwan", 0)))

    def more_signs(self, *_) -> Counter[str]:
        return Counter()


def fit(scale: float) -> dict:
    return learn(GongZhu(), HANDS_BY_ROUND, HANDS_READ, scale, Random(SEEDS[0]))
