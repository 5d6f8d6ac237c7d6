"""The Casino table: select a card and table cards, then capture, build, raise or trail."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg, verbatim
from tablegui.core.moves import Move
from tablegui.core.pieces import DECK, HIDDEN_CARD, TEN, Card
from tablegui.core.table import FELT, Action, Draft, Pick, Plate, Spot, Style, Table, Target, Zone
from tablegui.core.view import View
from tablegui.core.zones import DEALER, NO_LABEL, hand_zones, selecting, stock_zone
from tablegui.games.cards.casino.groups import is_face, total
from tablegui.games.cards.casino.position import CARD_POINTS
from tablegui.games.cards.casino.rules import DEALS, Casino, building
from tablegui.games.cards.casino.strategy import POLICY
from tablegui.games.mechanics.capturing.rules import playing
from tablegui.games.mechanics.capturing.table import ORDERS, open_table, winnings
from tablegui.games.mechanics.card_bits import bits_of
from tablegui.games.mechanics.winnings import cleared


def table(view: View[Casino], draft: Draft) -> Table:
    round = view.round
    card = next(iter(draft.cards(round.hands[view.seat].name)), None)
    loose = draft.cards(round.table.name)
    with_build = bool(draft.picked(round.build.name))
    offered = _richest_catch(round, card) if card and not loose and not with_build else ()
    glowing = round.catch or offered
    builds = [move for move in view.legal() if move.verb != "play"]

    def lying(each: Card) -> Spot:
        return Spot(each, pickable=view.may_act, glow=each in glowing, tip=_tip(each))

    def in_hand(spot: Spot) -> Spot:
        assert isinstance(spot.piece, Card)
        able = view.may_act and not spot.dim and bool(round.catches(spot.piece))
        badge = _badge(round, spot.piece, builds) if view.may_act and not spot.dim else None
        return replace(spot, glow=able, badge=badge, tip=_tip(spot.piece))

    owed = list(filter(round.takes_build, DECK)) if round.owes_capture(view.seat) else None
    field = open_table(round, lying, picks=len(DECK))
    build = _build_zone(round, tuple(map(lying, round.build)), with_build)
    zones = (
        *(() if round.result else (stock_zone(view, round.stock), field, build)),
        *hand_zones(view, round.hands, ORDERS, owed, in_hand, span=round.hand_size),
        *(_winnings(view, seat) for seat in range(round.players)),
    )
    actions = _actions(view, card, loose, with_build) if card and view.may_act else []
    if actions and not loose and not with_build:
        actions += [*_build_offers(draft, field, builds), *_drops(view, draft, (field, build))]
    return Table(
        cleared(view, zones),
        _prompt(view, card, loose, with_build, builds) if view.may_act else None,
        tuple(actions),
        plates={seat: _plate(round, seat) for seat in range(round.players)},
        notes=(msg("Deal {number} of {count}", number=round.deal_number, count=DEALS),),
    )


def _winnings(view: View[Casino], seat: int) -> Zone:
    """The cards that score lie face up on the rest."""
    pile = view.round.won[seat]
    scoring = [each for each in pile if each in CARD_POINTS]
    rest = [HIDDEN_CARD] if len(scoring) < len(pile) else []
    return winnings(view, seat, [*rest, *scoring], span=5)


def _tip(card: Card) -> Message | None:
    points = CARD_POINTS.get(card)
    return nmsg("Worth {n} point", "Worth {n} points", points) if points else None


def _badge(round: Casino, card: Card, builds: Sequence[Move]) -> Message | None:
    if catch := _richest_catch(round, card):
        return cmsg("casino", "Takes {count}", count=len(catch))
    return cmsg("casino", "Builds") if any(move.card == card for move in builds) else None


def _richest_catch(round: Casino, card: Card) -> tuple[Card, ...]:
    return max(round.catches(card), key=lambda catch: POLICY.worth(bits_of(catch)), default=())


def _build_zone(round: Casino, spots: tuple[Spot, ...], chosen: bool) -> Zone:
    label = NO_LABEL
    if round.claim:
        value, owner = round.claim
        label = msg("Build of {value} · {who}", value=value, who=Who(owner))
        spots = (*spots[:-1], replace(spots[-1], badge=verbatim(value)))
    if chosen:
        spots = tuple(replace(spot, glow=True) for spot in spots)
    name = cmsg("noun", "Build")
    return Zone(
        round.build.name,
        Style.FAN,
        spots,
        span=3,
        step=0.3,
        label=label,
        name=name,
    )


def _actions(
    view: View[Casino], card: Card, loose: tuple[Card, ...], with_build: bool
) -> list[Action]:
    round = view.round
    chosen = (*loose, *round.build) if with_build else loose
    catch = chosen or _richest_catch(round, card)
    label = (
        nmsg("Capture {n} card", "Capture {n} cards", len(catch))
        if catch
        else cmsg("casino", "Trail")
    )
    actions = [Action(playing(card, catch), label=label), *_building(view, card, loose, with_build)]
    main = next((each for each in actions if each.move and view.allows(each.move)), actions[0])
    actions[actions.index(main)] = replace(main, primary=True, target=FELT)
    return actions


def _build_offers(draft: Draft, field: Zone, builds: Sequence[Move]) -> Iterator[Action]:
    """For each value that the selected card can build, a button that selects the most for it."""
    own = [move for move in builds if move.verb == "build" and move.card in draft.cards()]
    for value in sorted({move.number for move in own}):
        fullest = max((move.cards for move in own if move.number == value), key=len)
        picks = (*draft.picks, *selecting(draft, field, fullest).picks)
        yield Action(draft=replace(draft, picks=picks), label=msg("Build {value}…", value=value))


def _drops(view: View[Casino], draft: Draft, zones: Sequence[Zone]) -> Iterator[Action]:
    """A card dropped on another selects it, or takes it if it could mean nothing else."""
    ways = [move for move in view.legal() if move.card in draft.cards()]
    for zone in zones:
        for position, spot in enumerate(zone.spots):
            target = Target(zone.id, position)
            if len(ways) == 1 and spot.piece in ways[0].cards:
                yield Action(ways[0], target=target)
            elif spot.piece:
                picks = (*draft.picks, Pick(zone.id, position, spot.piece))
                yield Action(draft=replace(draft, picks=picks), target=target)


def _building(
    view: View[Casino], card: Card, loose: tuple[Card, ...], with_build: bool
) -> list[Action]:
    round = view.round
    if is_face(card) or round.owes_capture(view.seat):
        return []
    if round.claim:
        value = round.claim.value + card.number
        move = building("raise", value, card, loose)
        if value > TEN or not (with_build or view.allows(move)):
            return []
        return [Action(move, label=msg("Raise to {value}", value=value))]
    if not loose:
        return []
    ways = [building("build", value, card, loose) for value in round.values_held(view.seat, card)]
    # With no way to build, the plain sum is offered, so that its refusal explains.
    allowed = list(filter(view.allows, ways))
    if not allowed and (value := total((card, *loose))) <= TEN:
        allowed = [building("build", value, card, loose)]
    return [Action(move, label=msg("Build {value}", value=move.number)) for move in allowed]


def _sum(cards: tuple[Card, ...]) -> str:
    terms = " + ".join(str(card.number) for card in cards)
    return f"{terms} = {total(cards)}" if len(cards) > 1 else terms


def _prompt(
    view: View[Casino],
    card: Card | None,
    loose: tuple[Card, ...],
    with_build: bool,
    builds: Sequence[Move],
) -> Message:
    round = view.round
    if loose and not any(map(is_face, loose)):
        if card is None:
            return msg("Selected {sum}. Now choose a card from your hand", sum=_sum(loose))
        if not is_face(card):
            both = total((card, *loose))
            return msg("Selected {sum}; with your {card}, {n}", sum=_sum(loose), card=card, n=both)
    if round.claim and round.owes_capture(view.seat):
        return msg("You must capture your build of {value} now", value=round.claim.value)
    if card is None:
        if any(round.catches(held) for held in round.hands[view.seat]):
            return msg("Choose a card from your hand. The glowing ones can capture")
        if builds:
            return msg("Nothing can capture. Choose a card to trail or to build with")
        return msg("Nothing can capture. Choose a card to trail")
    if loose or with_build:
        return msg("Choose what to do with the selected cards")
    if round.catches(card):
        return msg("Capture the glowing cards, or select table cards yourself")
    if any(move.card == card for move in builds):
        return msg("Trail {card}, or build with it", card=card)
    return msg("{card} can only be trailed", card=card)


def _plate(round: Casino, seat: int) -> Plate:
    cards, spades = len(round.won[seat]), round.spades(seat)
    if sweeps := round.sweeps[seat]:
        fact = msg("Won {cards} · ♠{spades} · swept {n}", cards=cards, spades=spades, n=sweeps)
    else:
        fact = msg("Won {cards} · ♠{spades}", cards=cards, spades=spades)
    return Plate(fact, DEALER if seat == round.dealer else None)
