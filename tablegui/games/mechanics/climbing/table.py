"""The table of a climbing game: the play to beat in the middle, and beaten ones by their seats."""

from dataclasses import replace

from tablegui.core.messages import Message, Who, cmsg, msg
from tablegui.core.moves import PASS, make_set
from tablegui.core.pieces import Card
from tablegui.core.table import Action, Draft, Place, Plate, Spot, Style, Table, Zone
from tablegui.core.view import View
from tablegui.core.zones import NO_LABEL, by_suit, hand_zones
from tablegui.games.mechanics.climbing.cardset import (
    cards_of,
    climbing_order,
    set_of,
)
from tablegui.games.mechanics.climbing.choices import choices
from tablegui.games.mechanics.climbing.plays import KIND_NAMES, Play, play_name
from tablegui.games.mechanics.climbing.round import PASSED, Climbing
from tablegui.games.mechanics.offers import cycle_action, main_action

_MOST_KIND_BUTTONS = 3
_LONGEST_UNSQUEEZED = 12


def table(view: View[Climbing], draft: Draft) -> Table:
    round = view.round
    plays = round.plays(view.seat) if view.may_act else []
    playable = {card for play in plays for card in cards_of(play.cards)}
    most = -(-len(round.pack) // round.players)
    orders = (climbing_order, _by_suit)
    hands = hand_zones(
        view, round.hands, orders, playable or None, span=min(most, 9), picks=most, sweep=True
    )
    own = hands[view.seat]
    hands[view.seat] = own = replace(own, orders=(*(own.orders or ()), _by_plan(view)))
    return Table(
        (_standing(round), *_beaten(round), *hands),
        _prompt(view, draft, bool(plays)),
        _actions(view, draft, own) if view.may_act else (),
        plates={seat: _plate(round, seat) for seat in range(round.players)},
        automatic=PASS if view.may_act and not plays else None,
    )


def _by_suit(card: Card) -> tuple[int, int]:
    return by_suit(card)[0], climbing_order(card)[0]


def _by_plan(view: View[Climbing]) -> tuple[Card, ...]:
    """The hand grouped into its plays, the longest on the right."""
    plan = view.round.ladder.plan(view.round.held(view.seat))
    plays = sorted(plan.plays, key=lambda play: (play.size, play.strength))
    return tuple(card for play in plays for card in play.laid_out())


def _together(play: Play, dim: bool = False) -> tuple[Spot, ...]:
    cards = enumerate(play.laid_out())
    return tuple(Spot(card, dim=dim, tucked=bool(place)) for place, card in cards)


def _standing(round: Climbing) -> Zone:
    """The play to beat, named. The one that went out takes no more room than it needs."""
    zone = Zone(
        round.standing.name,
        Style.FAN,
        span=_LONGEST_UNSQUEEZED,
        step=0.3,
        thrown=True,
        label=NO_LABEL,
        name=msg("The play to beat"),
    )
    top = round.contest.top
    if not (top and round.standing):
        return zone
    label = msg("{who}: {play}", who=Who(round.contest.holder), play=play_name(top))
    zone = replace(zone, spots=_together(top), label=label)
    return replace(zone, span=top.size, scale=0.8) if round.result else zone


def _beaten(round: Climbing) -> list[Zone]:
    """Each seat's latest beaten play since the lead lies small beside it."""
    if round.result:
        return []
    lying = set_of(round.beaten)
    latest = {before.turn: play for before, play in round.past() if play and play.cards & lying}
    return [
        Zone(
            f"beaten:{seat}",
            Style.FAN,
            _together(latest[seat], dim=True) if seat in latest else (),
            Place.SIDE,
            seat,
            span=5,
            scale=0.5,
            step=0.3,
            thrown=True,
            name=msg("Played"),
        )
        for seat in range(round.players)
    ]


def _prompt(view: View[Climbing], draft: Draft, can_play: bool) -> Message | None:
    round = view.round
    top = round.contest.top
    selected = round.ladder.classify(set_of(draft.cards())) if draft.picks else None
    if not view.may_act:
        return play_name(selected) if selected else None
    if selected:
        if reason := view.refusal(make_set("play", draft.cards())):
            return msg("{play}. {reason}", play=play_name(selected), reason=reason)
        return msg("{play}. Play it, or change your selection", play=play_name(selected))
    if top is None:
        if round.required:
            return msg("You lead: play anything that includes {card}", card=round.first_card)
        return msg("You lead: play anything")
    if not can_play:
        return msg("You can't beat “{top}”, so pass", top=play_name(top))
    if round.ladder.must_beat:
        return msg("You must beat “{top}”", top=play_name(top))
    return msg("Beat “{top}”, or pass", top=play_name(top))


def _actions(view: View[Climbing], draft: Draft, hand: Zone) -> tuple[Action, ...]:
    offers = choices(view.round, view.seat)
    cycle = cycle_action(draft, hand, [cards_of(play.cards) for play in offers])
    play = main_action(make_set("play", draft.cards()))
    if view.round.contest.top:
        return Action(PASS, label=PASSED, key="P", primary=not offers, in_place=True), cycle, play
    kinds = sorted({offer.kind for offer in offers if offer.size > 1})[-_MOST_KIND_BUTTONS:]
    by_kind = (
        cycle_action(
            draft,
            hand,
            [cards_of(offer.cards) for offer in offers if offer.kind == kind],
            KIND_NAMES[kind],
            key=str(number),
        )
        for number, kind in enumerate(kinds, start=1)
    )
    return (*by_kind, cycle, play)


def _plate(round: Climbing, seat: int) -> Plate:
    if round.contest.has_passed(seat):
        return Plate(fact=cmsg("climbing", "Passed"))
    return Plate(fact=cmsg("climbing", "One card left!") if len(round.hands[seat]) == 1 else None)
