"""Makes the table of well-set Chinese Poker hands that `hard` plays against. Takes three minutes.

Hands are first set by the rules of thumb. Then, pass after pass, half of them are set again as
the best reply to the rest.
"""

from pathlib import Path
from random import Random

from tablegui.core.pieces import DECK
from tablegui.games.cards.chinese_poker.arrangements import HAND_SIZE, Arrangement, Splits
from tablegui.games.cards.chinese_poker.field import TABLE, Odds, Rival, write_line
from tablegui.games.cards.chinese_poker.specials import is_dragon
from tablegui.games.cards.chinese_poker.strategy import felt_worth, shortlist

HANDS = 8000
OPPONENTS = 3
PASSES = 6
KEPT_PER_HAND = 8
SWEEP_SAMPLE = 600


def deal_choices(rng: Random) -> list[Arrangement]:
    """A fresh hand's better arrangements, by the rules of thumb."""
    while is_dragon(hand := tuple(sorted(rng.sample(DECK, HAND_SIZE)))):
        pass
    contenders = Splits(hand, wheel_second=False).contenders
    ranked = sorted(contenders, key=lambda each: -felt_worth(each, OPPONENTS))
    return shortlist(ranked, KEPT_PER_HAND)


def best_reply(choices: list[Arrangement], odds: Odds) -> Arrangement:
    return max(choices, key=lambda each: odds.points(each.strengths, OPPONENTS))


def sweep_chance(hand: Arrangement, others: list[Arrangement]) -> float:
    front, middle, back = hand.strengths
    swept = [f < front and m < middle and b < back for (f, m, b), _ in others]
    return sum(swept) / len(others)


def main() -> None:
    rng = Random(13)
    choices = [deal_choices(rng) for _ in range(HANDS)]
    chosen = [each[0] for each in choices]
    for number in range(PASSES):
        odds = Odds([Rival(*each.strengths, sweeping=0) for each in chosen])
        # Half at a time, so that the whole field doesn't chase its own tail.
        changed = 0
        for index in range(number % 2, HANDS, 2):
            reply = best_reply(choices[index], odds)
            changed += reply != chosen[index]
            chosen[index] = reply
        print(f"pass {number + 1}: {changed} hands changed")
    lines = [write_line(each.rows, sweep_chance(each, chosen[:SWEEP_SAMPLE])) for each in chosen]
    path = Path(__file__).parent.parent / "resources" / TABLE
    path.write_text("\n".join(lines) + "\n", encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
