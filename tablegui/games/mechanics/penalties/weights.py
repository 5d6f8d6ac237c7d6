"""What the rules of thumb for dodging penalties weigh. Each game's values come from self-play."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Risks:
    """What a card that is led, or that may win its trick, costs: roughly in hearts."""

    # Winning a trick on which someone discards, and more so while the queen is out.
    thrown_heart: float
    thrown_queen: float
    # Winning a trick of hearts, and winning any trick, which means leading again.
    hearts_led: float
    on_lead: float
    # Gained for the share of the suit that lies between the card played and the one kept.
    high_card_led: float
    high_card_followed: float
    # Leading a suit: for each card held (more with the queen to be rid of), and for each out.
    each_held: float
    each_held_with_queen: float
    each_out: float
    # Leading a heart; leading a spade while the queen is held, could be caught, or can be flushed.
    heart: float
    spade_with_queen: float
    spade_with_top: float
    spade_to_flush: float


@dataclass(frozen=True, slots=True)
class Dangers:
    """What makes the top card of a suit the one to throw away or to pass."""

    # The share of the suit's other cards that lies under the top card, and under the bottom one.
    under_top: float
    under_bottom: float
    each_held: float
    last_card: float
    heart: float
    # The jack of hearts or better.
    high_heart: float
    # While another hand has the queen: a spade above her, shared among the spades held, or below.
    top_spade: float
    low_spade: float
    # A spade that guards one's own queen.
    guard: float


@dataclass(frozen=True, slots=True)
class Alarms:
    """How many hearts one seat must have, and nobody else any, for the others to act."""

    # What having the queen counts as.
    queen: float
    keep_best_heart: float
    keep_high_cards: float
    take_a_heart: float
    lead_best_heart: float
    # With so many, and the best heart left, the collector itself goes for the sweep.
    go_for_it: float
