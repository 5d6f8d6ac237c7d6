"""What `hard` weighs in Run Fast."""

from tablegui.games.mechanics.climbing.weights import Weights

WEIGHTS = Weights(
    going_out=100,
    burden=-15.4,
    plays=13.9,
    few_plays=-10.9,
    losers=-13.4,
    few_losers=25.1,
    bombs=18.4,
    twos=-8.2,
    unspent_winners=-8.0,
    penalty=0.7,
    size=7.4,
    hold_and_run_out=10.2,
    hold_with_losers=0.9,
    hold_with_little_need=18.1,
    hold_with_pair=-7.5,
    lets_out=-14.3,
    answer_height=-6.4,
    lead_height=4.0,
    lead_of_several=-3.4,
    way_back=4.1,
    pass_to_short_hand=-15.0,
    pass_after_others=-5.8,
    pass_on_single=4.9,
    pass_on_several=8.0,
    pass_with_little_need=-3.3,
    pass_with_losers_late=-4.9,
)
