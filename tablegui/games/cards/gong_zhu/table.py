"""The Gong Zhu table, where the pig, the goat and the doubler are marked wherever they lie."""

from dataclasses import replace
from functools import partial

from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.core.moves import PASS
from tablegui.core.pieces import HEARTS, Card
from tablegui.core.table import FELT, Action, Draft, Place, Plate, Spot, Style, Table, Zone
from tablegui.core.view import View
from tablegui.core.zones import DEALER, NO_LABEL, hand_zones
from tablegui.games.cards.gong_zhu.position import OPENING_CARD
from tablegui.games.cards.gong_zhu.rules import KEEP_HIDDEN, GongZhu, exposing
from tablegui.games.cards.gong_zhu.scoring import DOUBLER, EXPOSABLE, GOAT, HEART_ACE, PIG
from tablegui.games.mechanics.penalties.position import pot_of
from tablegui.games.mechanics.penalties.table import taken_zones
from tablegui.games.mechanics.tricks import table as tricks
from tablegui.games.mechanics.winnings import cleared

_BADGES = {PIG: msg("Pig"), GOAT: msg("Goat"), DOUBLER: verbatim("×2")}
_EXPOSED_BADGES = {
    PIG: msg("Pig ×2"),
    GOAT: msg("Goat ×2"),
    DOUBLER: verbatim("×4"),
    HEART_ACE: verbatim("♥×2"),
}


def table(view: View[GongZhu], draft: Draft) -> Table:
    round = view.round
    marked = partial(_marked, round)
    trick = tricks.trick_zone(round, draft)
    trick = replace(trick, spots=tuple(map(marked, trick.spots)))
    taken = taken_zones(view, partial(_taken_spot, round))
    if not round.in_play:
        return _exposing_table(view, draft, (trick, *taken))
    hands = hand_zones(view, round.hands, playable=tricks.playable(view), decorate=marked, span=7)
    prompt = tricks.play_prompt(view, draft)
    if view.may_act and round.opens and not round.plays:
        prompt = msg("You hold {card}: lead it", card=OPENING_CARD)
    return Table(
        cleared(view, (trick, *_with_exposed_apart(view, hands), *taken)),
        prompt,
        tricks.play_actions(round, draft),
        _plates(round),
        notes=_notes(round),
        automatic=tricks.last_card(view),
    )


def _exposing_table(view: View[GongZhu], draft: Draft, zones: tuple[Zone, ...]) -> Table:
    round = view.round
    answer = round.answers.given.get(view.seat) or PASS

    def offered(spot: Spot) -> Spot:
        is_offered = view.may_act and spot.piece in EXPOSABLE
        return replace(_marked(round, spot), pickable=is_offered, glow=spot.piece in answer.cards)

    hands = hand_zones(
        view, round.hands, playable=EXPOSABLE, decorate=offered, span=7, picks=len(EXPOSABLE)
    )
    prompt, actions = msg("You have no card to expose"), [Action(PASS, label=KEEP_HIDDEN)]
    if not view.forced():
        prompt = msg("Expose any cards? They count double")
        label, cards = cmsg("gong zhu", "Expose"), draft.cards()
        actions.append(
            Action(exposing(cards), label=label, target=FELT, primary=True)
            if cards
            else Action(label=label, primary=True, barred=msg("First choose what to expose"))
        )
    return Table(
        (*zones, *_with_exposed_apart(view, hands)),
        prompt if view.may_act else None,
        tuple(actions) if view.may_act else (),
        _plates(round),
        automatic=view.forced(),
    )


def _with_exposed_apart(view: View[GongZhu], hands: list[Zone]) -> list[Zone]:
    """The others' exposed cards lie face up before them. The viewer's stay in hand to be played."""
    round, zones = view.round, []
    for hand, pile in zip(hands, round.hands, strict=True):
        exposed = [card for card, seat in round.exposed.items() if seat == hand.seat]
        if hand.seat == view.seat or not exposed:
            zones.append(hand)
            continue
        held = [card for card in exposed if card in pile]
        rest = [spot for spot in hand.spots if spot.piece not in held]
        apart = Zone(
            f"exposed:{hand.seat}",
            Style.FAN,
            tuple(_marked(round, Spot(card)) for card in held),
            Place.SIDE,
            hand.seat,
            span=len(exposed),
            scale=tricks.WINNINGS_SCALE,
            label=cmsg("cards", "Exposed") if held else NO_LABEL,
        )
        zones += [replace(hand, spots=tuple(rest[: len(pile) - len(held)])), apart]
    return zones


def _marked(round: GongZhu, spot: Spot) -> Spot:
    card = spot.piece
    if not isinstance(card, Card) or card not in round.scoring_cards:
        return spot
    badges = _EXPOSED_BADGES if card in round.exposed else _BADGES
    return replace(spot, badge=badges.get(card, spot.badge), tip=_tip(round, card))


def _taken_spot(round: GongZhu, card: Card) -> Spot:
    """Hearts lie too close together for a badge."""
    spot = _marked(round, Spot(card))
    return replace(spot, badge=None) if card == HEART_ACE else spot


def _tip(round: GongZhu, card: Card) -> Message:
    points = abs(round.tariff.score(pot_of([card])))
    if card.suit == HEARTS:
        return msg("This heart costs {points}", points=points)
    if card == PIG:
        return msg("The pig costs {points}", points=points)
    if card == GOAT:
        return msg("The goat earns {points}", points=points)
    if card in round.exposed:
        return msg("Multiplies your score by 4, or earns 100 if you take nothing else")
    return msg("Doubles your score, or earns 50 if you take nothing else")


def _notes(round: GongZhu) -> tuple[Message, ...]:
    if round.exposed:
        return (msg("Exposed: {cards}", cards=tuple(round.exposed)),)
    return (msg("Nobody exposed a card"),) if round.rules.flag("exposure") else ()


def _plates(round: GongZhu) -> dict[int, Plate]:
    return {
        seat: Plate(tricks.points_fact(round.worth(pile)), DEALER if seat == round.dealer else None)
        for seat, pile in enumerate(round.taken)
    }
