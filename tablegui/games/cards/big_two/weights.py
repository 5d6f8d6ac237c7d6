"""What `hard` weighs in Big Two."""

from tablegui.games.mechanics.climbing.weights import Weights

WEIGHTS = Weights(
    going_out=42,
    burden=-26.1,
    plays=22.9,
    few_plays=-18.2,
    losers=-15.8,
    few_losers=20.8,
    bombs=14.9,
    twos=-16.1,
    unspent_winners=-13.3,
    penalty=-9.8,
    size=7.0,
    hold_and_run_out=19.5,
    hold_with_losers=3.9,
    hold_with_little_need=7.5,
    hold_with_pair=-5.1,
    lets_out=-20.9,
    answer_height=1.2,
    lead_height=14.4,
    lead_of_several=6.7,
    way_back=11.0,
    pass_to_short_hand=-9.3,
    pass_after_others=-4.4,
    pass_on_single=9.3,
    pass_on_several=5.8,
    pass_with_little_need=-13.0,
    pass_with_losers_late=-9.1,
)
