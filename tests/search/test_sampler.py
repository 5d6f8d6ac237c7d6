from collections import Counter
from random import Random

import pytest

from tablegui.search.sampler import Clues, NoDealFits, Sampler, every_deal


def shares_of_first_home(clues, deals=3000):
    sampler = Sampler(clues, Random(1))
    counts = Counter(sum(sampler.deal()[0]) for _ in range(deals))
    return {total: count / deals for total, count in counts.items()}


def test_with_no_clue_every_deal_is_as_likely():
    expected = dict.fromkeys([3, 5, 6, 9, 10, 12], 1 / 6)
    assert shares_of_first_home(Clues([1, 2, 4, 8], [2, 2])) == pytest.approx(expected, abs=0.025)


def test_a_walk_visits_deals_by_their_odds_and_likelihood():
    def likelihood(home, total, needed):
        return 0.5 if (home, total) == (0, 2) else 1.0

    clues = Clues([1, 2, 4, 8], [1, 3], {1: {0: 3.0}, 8: {0: 0.0}}, likelihood)
    expected = {1: 3 / 4.5, 2: 0.5 / 4.5, 4: 1 / 4.5}
    assert shares_of_first_home(clues) == pytest.approx(expected, abs=0.025)


def test_the_one_deal_that_fits_is_found_however_tight():
    # Each piece fits its own home or the next, and the last only its own.
    homes = range(30)
    odds = {piece: {home: 0.0 for home in homes if home - piece not in (0, 1)} for piece in homes}
    clues = Clues(list(homes), [1] * len(homes), odds)
    assert Sampler(clues, Random(1)).deal() == [[piece] for piece in homes]


@pytest.mark.parametrize(
    "clues", [Clues([1, 2, 4], [1, 2], {1: {1: 0.0}, 2: {1: 0.0}}), Clues([1, 2, 4], [1, 1])]
)
def test_clues_that_no_deal_fits_are_said_to(clues):
    with pytest.raises(NoDealFits):
        Sampler(clues, Random(1)).deal()


def test_every_deal_comes_once_twins_and_voids_allowed_for():
    assert len(list(every_deal(Clues(range(6), [2, 2, 2])))) == 90
    deals = every_deal(Clues([1, 1, 4, 8], [2, 2], {8: {0: 0.0}}))
    assert list(deals) == [[[1, 1], [4, 8]], [[1, 4], [1, 8]]]
