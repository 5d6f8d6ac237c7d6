from itertools import permutations

from tablegui.games.dominoes.pai_gow.hands import hand_name, worth
from tablegui.games.mechanics.tiles import SUPREME, height, is_pair, tile_name
from tests.hints.checking import Truths

GAMES = ("pai-gow",)
TRUTHS = Truths()
truth = TRUTHS.of


def worths(case, four):
    return sorted((worth(hand, case.real.any_seven) for hand in (four[:2], four[2:])), reverse=True)


def gains(case):
    """What each split of the tiles adds to this one's high hand, and to its low."""
    high, low = worths(case, case.move.tiles)
    splits = (worths(case, four) for four in permutations(case.move.tiles))
    return [(other_high - high, other_low - low) for other_high, other_low in splits]


def names(case):
    four = case.move.tiles
    return hand_name(four[:2], case.real.any_seven), hand_name(four[2:], case.real.any_seven)


@truth("No other split makes either hand better")
def is_best(case):
    return max(map(max, gains(case))) == 0


@truth("Another split makes one hand better and neither worse")
def is_bettered(case):
    return any(min(each) >= 0 and max(each) > 0 for each in gains(case))


@truth("Equal pips go by the better tile, so it makes {hand} with {tile}")
def has_the_better_tile(case, hand, tile):
    def hands(four):
        return sorted((four[:2], four[2:]), key=lambda two: -worth(two, case.real.any_seven))

    def top(two):
        return max(two, key=height)

    return any(
        hand_name(own, case.real.any_seven) == hand_name(other, case.real.any_seven) == hand
        and tile_name(top(own)) == tile
        and worth(own, case.real.any_seven) > worth(other, case.real.any_seven)
        for four in permutations(case.move.tiles)
        for own, other in zip(hands(case.move.tiles), hands(four), strict=True)
    )


@truth("It keeps the pair together: {hand}")
def keeps_a_pair(case, hand):
    high = case.move.tiles[:2]
    return (is_pair(*high) or set(high) == set(SUPREME)) and names(case)[0] == hand


@truth("Makes the best low hand, {hand}, and a win needs both hands")
def has_best_low(case, hand):
    return names(case)[1] == hand and all(low <= 0 for _, low in gains(case))


@truth("Makes the best high hand, {hand}, and one win saves the bet")
def has_best_high(case, hand):
    return names(case)[0] == hand and all(high <= 0 for high, _ in gains(case))


@truth("Shares the strength between {high} and {low}")
def balances(case, high, low):
    between = all(max(column) > 0 for column in zip(*gains(case), strict=True))
    return names(case) == (high, low) and between and not is_bettered(case)


@truth("It leaves only {hand} for the low hand")
def has_weak_low(case, hand):
    return names(case)[1] == hand and dict(hand.arguments)["point"] <= 3
