"""Rules of thumb for the jack of diamonds, of which the fitted merits know nothing."""

from tablegui.games.cards.hearts.noisy_policy import NoisyPlayer
from tablegui.games.mechanics.penalties.merits import Merits
from tablegui.games.mechanics.penalties.nerve import Nerve
from tablegui.games.mechanics.penalties.position import JACK, PenaltyPosition
from tablegui.games.mechanics.tricks.holdings import COUNT, DIAMONDS, TOP, Holdings, Pick


def spare_cards(hand: Holdings) -> Holdings:
    """Less the jack and the diamonds that could catch him, unless there is nothing else."""
    clubs, diamonds, hearts, spades = hand
    spare = [clubs, diamonds & JACK - 1, hearts, spades]
    return spare if any(spare) else hand


class OmnibusPlayer(NoisyPlayer):
    def __init__(self, players: int, merits: Merits, nerve: Nerve) -> None:
        super().__init__(players, merits, nerve, has_prize=True)

    def lead(self, position: PenaltyPosition, legal: Holdings) -> Pick:
        if not position.at_stake & JACK:
            return super().lead(position, legal)
        mine = legal[DIAMONDS]
        theirs = position.unplayed[DIAMONDS] - position.hands[position.to_act][DIAMONDS]
        if mine & JACK and theirs < JACK:
            return DIAMONDS, JACK
        # With a second catcher in hand, the first can be spent on driving him out.
        if theirs & JACK and mine > theirs and COUNT[mine & -JACK] > 1:
            return DIAMONDS, TOP[mine]
        return super().lead(position, spare_cards(legal))

    def discard(self, position: PenaltyPosition, legal: Holdings) -> Pick:
        return super().discard(position, spare_cards(legal) if position.at_stake & JACK else legal)
