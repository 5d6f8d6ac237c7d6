"""What `hard` weighs in a climbing game. The figures were found by play against `normal`."""

from typing import NamedTuple


class Weights(NamedTuple):
    """A play's `hold` is its chance to win the lead. `losers` counts the plays of a hand that
    will fail to, all but the last; `need` is those that its winners can't make up for.
    """

    # The points that going out is worth to the search, beyond a little for the cards left.
    going_out: float

    # Of the hand that is left.
    burden: float
    plays: float
    few_plays: float
    losers: float
    few_losers: float
    bombs: float
    twos: float
    # These two count for more as another player gets close to out.
    unspent_winners: float
    penalty: float

    # Of a play.
    size: float
    hold_and_run_out: float
    hold_with_losers: float
    hold_with_little_need: float
    hold_with_pair: float
    # The chance that it is beaten, where someone has just that many cards.
    lets_out: float
    answer_height: float
    lead_height: float
    lead_of_several: float
    # The best hold among the higher plays of the line that is led.
    way_back: float

    # Of a pass.
    pass_to_short_hand: float
    pass_after_others: float
    pass_on_single: float
    pass_on_several: float
    pass_with_little_need: float
    pass_with_losers_late: float
