"""The Heart Attack table: the count, the pile to slap, and the hands that came down on it."""

from tablegui.core.messages import Message, msg, nmsg
from tablegui.core.moves import PASS, Move
from tablegui.core.pieces import KING
from tablegui.core.table import (
    FELT,
    Action,
    Clock,
    Draft,
    Place,
    Plate,
    Ritual,
    Style,
    Table,
    Target,
    Zone,
)
from tablegui.core.view import View
from tablegui.core.zones import NO_LABEL, countdown, pile_zone
from tablegui.games.cards.heart_attack.rules import FLIP, MOST_FLIPS, HeartAttack
from tablegui.games.mechanics.props import Counter
from tablegui.games.mechanics.slaps import Slapping, SlapStack

_SLAP = Move("slap")
_AFTER_THE_SWAT = 100


def table(view: View[HeartAttack], draft: Draft) -> Table:
    round = view.round
    hands = SlapStack(round.slaps, round.taker)
    if draft.value("ritual", 0):
        hands = Slapping(round.slaps, round.taker, round.pile.name, round.matched)
    zones = (
        Zone("count", Style.PROP, span=1.9, lines=1.9, prop=Counter(round.count, KING)),
        pile_zone(
            view,
            round.pile,
            Style.PILE,
            pivot=True,
            scale=1.3,
            label=msg("Pile: {count}", count=len(round.pile)) if round.pile else NO_LABEL,
        ),
        Zone("slaps", Style.PROP, span=1.9, lines=1.9, prop=hands),
        *(
            pile_zone(view, hand, Style.PILE, place=Place.HAND, seat=seat)
            for seat, hand in enumerate(round.hands)
        ),
    )
    playing = not round.result and view.seat not in round.out
    return Table(
        tuple(zone for zone in zones if not (round.result and zone.prop)),
        _prompt(view) if playing else None,
        _actions(view) if playing else (),
        plates={seat: _plate(round, seat) for seat in range(round.players)},
        notes=countdown(MOST_FLIPS - round.flips),
        clock=_clock(view),
        ritual=Ritual(_AFTER_THE_SWAT) if isinstance(hands, Slapping) else None,
        # The player's own time to slap has already filled the beat between two flips.
        tempo=0 if round.pile and view.seat not in round.out else round.pace,
    )


def _plate(round: HeartAttack, seat: int) -> Plate:
    if seat in round.out:
        fact = msg("Out first") if seat in round.winners else msg("Out in time")
        return Plate(fact, out=not round.result)
    if round.to_the_last and not (round.hands[seat] or round.stock):
        return Plate(msg("Not out yet"))
    return Plate(nmsg("{n} left", "{n} left", len(round.hands[seat])))


def _clock(view: View[HeartAttack]) -> Clock | None:
    round = view.round
    if not (view.may_act and round.answers.asked):
        return None
    if round.matched:
        return Clock(round.window, PASS)
    return None if round.may_flip(view.seat) else Clock(round.pace, PASS)


def _actions(view: View[HeartAttack]) -> tuple[Action, ...]:
    """The buttons stay put, whoever's flip it is, so that a hand can rest over them."""
    own, pile = Target(view.round.hands[view.seat].name), Target(view.round.pile.name)
    # Nothing can be slapped before the first card, and only then is the flip the main thing.
    opening = not view.round.pile
    flip = view.name_of(FLIP)
    return (
        Action(PASS, label=msg("Hands off"), key="P"),
        Action(FLIP, label=flip, target=own, primary=opening, key="F"),
        Action(_SLAP, label=msg("Slap!"), target=pile, primary=True, key="Space", timed=True),
        Action(_SLAP, target=FELT, timed=True),
    )


def _prompt(view: View[HeartAttack]) -> Message:
    round = view.round
    if not round.may_flip(view.seat):
        return msg("Slap when the card matches the count")
    if not round.hands[view.seat] and round.pile:
        return msg("Call the count, unless you have to slap")
    if round.pile:
        return msg("Your flip, unless you have to slap")
    return msg("Flip your top card to start the count")
