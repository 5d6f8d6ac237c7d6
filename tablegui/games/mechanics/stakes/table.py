"""The stakes that lie before the seats, the choice of a bet, and what the plates say of it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.core.pieces import Chip
from tablegui.core.table import Action, Draft, Place, Plate, Spot, Style, Zone
from tablegui.core.view import View
from tablegui.core.zones import BANKER, spots
from tablegui.games.mechanics.stakes.hints import bet_name
from tablegui.games.mechanics.stakes.rules import BETS, Outcome, Staking, bet

# The draft's value for the bet that is chosen. A table keeps it for the next round.
CHOSEN_BET = "bet"
BET_PROMPT = msg("Choose your bet")
VERDICTS = {
    Outcome.LOST: cmsg("stakes", "Lost"),
    Outcome.PUSH: cmsg("stakes", "Push"),
    Outcome.WON: cmsg("stakes", "Won"),
    Outcome.DOUBLE: cmsg("stakes", "Won double"),
}

_CHIPS = (100, 50, 10)


def stake_zones(view: View[Any], draft: Draft, scale: float = 0.7) -> Iterator[Zone]:
    """Each player's bet in chips. The viewer's lies before them while it is chosen."""
    round: Staking = view.round
    for seat in round.others(round.dealer):
        choosing = seat == view.seat and round.betting
        chips = _staked(round, seat) or (draft.value(CHOSEN_BET, BETS[0]) if choosing else 0)
        stake = Zone(
            f"stake:{seat}",
            Style.FAN,
            (_lying(chips, round.outcomes.get(seat)),) if chips else (),
            Place.HAND if seat == view.seat else Place.SIDE,
            seat,
            scale=scale,
            holds=Chip(BETS.step),
            name=bet_name(chips),
        )
        if choosing:
            stake = replace(stake, spots=spots(_in_chips(chips)), span=5, scale=1, step=1.04)
        yield stake


def _staked(round: Staking, seat: int) -> int:
    """0 while the viewer doesn't know."""
    offer = round.offers.given.get(seat)
    return offer.number if offer else round.bets.get(seat, 0)


def _lying(chips: int, outcome: Outcome | None) -> Spot:
    """Once it is down, one chip bears the whole sum."""
    won = outcome is not None and outcome >= Outcome.WON
    return Spot(Chip(chips), glow=won, dim=outcome is Outcome.LOST)


def _in_chips(amount: int) -> list[Chip]:
    chips: list[Chip] = []
    for value in _CHIPS:
        count, amount = divmod(amount, value)
        chips += [Chip(value)] * count
    return chips


def bet_actions(draft: Draft) -> tuple[Action, ...]:
    chosen = draft.value(CHOSEN_BET, BETS[0])
    picker = (
        Action(
            draft=draft.set(**{CHOSEN_BET: chips}),
            label=verbatim(chips),
            key=str(number % 10),
            row=1,
            chosen=chips == chosen,
        )
        for number, chips in enumerate(BETS, start=1)
    )
    return (*picker, Action(bet(chosen), label=bet_name(chosen), primary=True))


def stake_plate(round: Staking, seat: int, hand: Message | None = None) -> Plate:
    """A `hand` that the seat has shown is told in place of the chips, unless they are doubled."""
    if seat == round.dealer:
        return Plate(hand, BANKER)
    if seat not in round.outcomes:
        chips = _staked(round, seat)
        return Plate(bet_name(chips) if chips else None)
    verdict, chips = VERDICTS[round.outcomes[seat]], abs(round.gain(seat))
    if hand and round.outcomes[seat] is not Outcome.DOUBLE:
        return Plate(msg("{verdict} · {hand}", verdict=verdict, hand=hand))
    return Plate(msg("{verdict} {chips}", verdict=verdict, chips=chips) if chips else verdict)
