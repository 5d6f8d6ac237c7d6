"""The table of a climbing game: the play to beat in the middle, and beaten ones by their seats."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from tablegui.core.messages import Message, Who, cmsg, msg
from tablegui.core.moves import PASS, make_set
from tablegui.core.pieces import Card
from tablegui.core.table import Action, Draft, Place, Plate, Spot, Style, Table, Zone
from tablegui.core.view import View
from tablegui.core.zones import NO_LABEL, by_suit, hand_zones
from tablegui.games.mechanics.climbing.choices import choices
from tablegui.games.mechanics.climbing.names import KIND_NAMES
from tablegui.games.mechanics.climbing.plays import Ladder, Play
from tablegui.games.mechanics.climbing.round import PASSED, Climbing
from tablegui.games.mechanics.offers import cycle_action, main_action

_MOST_KIND_BUTTONS = 3
_LONGEST_UNSQUEEZED = 12


def table(view: View[Climbing], draft: Draft) -> Table:
    round = view.round
    plays = round.plays(view.seat) if view.may_act else []
    ladder = round.ladder
    playable = {card for play in plays for card in ladder.ranking.cards_of(play.cards)}
    most = round.longest_hand
    orders = (ladder.ranking.bit, partial(_by_suit, ladder))
    hands = hand_zones(
        view, round.hands, orders, playable or None, span=min(most, 9), picks=most, sweep=True
    )
    own = hands[view.seat]
    hands[view.seat] = own = replace(own, orders=(*(own.orders or ()), _by_plan(view)))
    return Table(
        (_standing(round), *_beaten(round), *hands),
        _prompt(view, draft, plays),
        _actions(view, draft, own) if view.may_act else (),
        plates={seat: _plate(round, seat) for seat in range(round.players)},
        notes=_undealt(round),
        automatic=PASS if view.may_act and not plays else None,
    )


def _by_suit(ladder: Ladder, card: Card) -> tuple[int, int]:
    """Low to high, where the suits have an order."""
    suit = ladder.ranking.suits.index(card.suit) if ladder.suits_rank else by_suit(card)[0]
    return suit, ladder.ranking.bit(card)


def _by_plan(view: View[Climbing]) -> tuple[Card, ...]:
    """The hand grouped into its plays, the longest on the right."""
    plan = view.round.ladder.plan(view.round.held(view.seat))
    plays = sorted(plan.plays, key=lambda play: (play.size, play.strength))
    return tuple(card for play in plays for card in view.round.cards_in(play))


def _together(cards: Iterable[Card], dim: bool = False) -> tuple[Spot, ...]:
    return tuple(Spot(card, dim=dim, tucked=bool(place)) for place, card in enumerate(cards))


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
    if not round.standing:
        return zone
    if top:
        label = msg("{who}: {play}", who=Who(round.contest.holder), play=round.name_of(top))
        zone = replace(zone, spots=_together(round.cards_in(top)), label=label)
    else:
        # A hand that won as it was dealt.
        zone = replace(zone, spots=_together(round.standing))
    return replace(zone, span=len(zone.spots), scale=0.8) if round.result else zone


def _beaten(round: Climbing) -> list[Zone]:
    """Each seat's latest beaten play since the lead lies small beside it."""
    if round.result:
        return []
    lying = round.ladder.ranking.set_of(round.beaten)
    latest = {before.to_act: play for before, play in round.past() if play and play.cards & lying}
    return [
        Zone(
            f"beaten:{seat}",
            Style.FAN,
            _together(round.cards_in(latest[seat]), dim=True) if seat in latest else (),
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


def _prompt(view: View[Climbing], draft: Draft, plays: list[Play]) -> Message | None:
    round = view.round
    top = round.contest.top
    selected = round.play_of(draft.cards()) if draft.picks else None
    if not view.may_act:
        return round.name_of(selected) if selected else None
    if selected:
        if reason := view.refusal(make_set("play", draft.cards())):
            return msg("{play}. {reason}", play=round.name_of(selected), reason=reason)
        return msg("{play}. Play it, or change your selection", play=round.name_of(selected))
    if round.position().must_guard() and any(play.size == 1 for play in plays):
        return round.guard_words() if top else msg("You lead. {rule}", rule=round.guard_words())
    if top is None:
        if round.required:
            first = round.ladder.ranking.best(round.required)
            return msg("You lead: play anything that includes {card}", card=first)
        return msg("You lead: play anything")
    if not plays:
        return msg("You can't beat “{top}”, so pass", top=round.name_of(top))
    if round.ladder.must_beat:
        return msg("You must beat “{top}”", top=round.name_of(top))
    return msg("Beat “{top}”, or pass", top=round.name_of(top))


def _actions(view: View[Climbing], draft: Draft, hand: Zone) -> tuple[Action, ...]:
    offers, cards_of = choices(view.round, view.seat), view.round.ladder.ranking.cards_of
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


def _undealt(round: Climbing) -> tuple[Message, ...]:
    if not (round.stock and all(round.opening.sizes)):
        return ()
    return (msg("{count} cards were not dealt", count=len(round.stock)),)


def _plate(round: Climbing, seat: int) -> Plate:
    if round.contest.has_passed(seat):
        return Plate(fact=cmsg("climbing", "Passed"))
    return Plate(fact=cmsg("climbing", "One card left!") if len(round.hands[seat]) == 1 else None)
