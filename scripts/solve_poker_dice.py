"""Writes resources/tables/poker-dice.json, in about 90 seconds.

For each hand, the table holds the chance that a player who leads with it wins the round, when
everyone still to come plays exactly. Each line follows from those with one player fewer to come.
"""

import json
from collections import Counter

from tablegui.core.files import bundled
from tablegui.games.catalogue import find_game
from tablegui.games.dice.poker_dice.exact import (
    HANDS,
    ONE_MORE,
    TABLE,
    Holding,
    Situation,
    holding,
    holding_key,
    solve,
)
from tablegui.games.dice.poker_dice.rules import selections
from tablegui.games.mechanics.dice import Faces

DIGITS = 7


def thrown(kept: Counter[Faces]) -> Counter[Faces]:
    """The chance of each hand, once the dice that were not kept have been thrown."""
    for faces, grown in reversed(ONE_MORE.items()):
        if chance := kept.pop(faces, 0):
            for each in grown:
                kept[each] += chance / len(grown)
    return kept


def endings(situation: Situation, table: Holding) -> list[float]:
    """The chance that an exact player ends on each hand."""
    hands = thrown(Counter({(): 1}))
    for chances in reversed(solve(situation, table)[1:]):
        kept: Counter[Faces] = Counter()
        for hand, chance in hands.items():
            kept[max(selections(hand), key=chances.__getitem__)] += chance
        hands = thrown(kept)
    return [hands[hand] for hand in HANDS]


def line(table: Holding, rerolls: int, leaders: int, later: int) -> list[float]:
    unmatched = holding(table, rerolls, leaders, later - 1)
    matched = holding(table, rerolls, leaders + 1, later - 1)
    chances = []
    for place in range(len(HANDS)):
        ends = endings(Situation(rerolls, place, leaders, later - 1), table)
        chance = sum(ends[:place]) * unmatched[place] + ends[place] * matched[place]
        chances.append(float(f"{chance:.{DIGITS}g}"))
    return chances


def main() -> None:
    most_players = find_game("poker-dice").seats[-1]
    table: dict[str, list[float]] = {}
    for rerolls in (1, 2):
        for later in range(1, most_players):
            for leaders in range(1, most_players - later + 1):
                table[holding_key(rerolls, leaders, later)] = line(table, rerolls, leaders, later)
    lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(row)}" for key, row in table.items())
    bundled(*TABLE).write_text(f"{{\n{lines}\n}}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
