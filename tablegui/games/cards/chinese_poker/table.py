"""The Chinese Poker table: three rows to fill from the hand, front above back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.moves import Move
from tablegui.core.pieces import Card
from tablegui.core.table import Action, Draft, Plate, Spot, Style, Table, Target, Zone
from tablegui.core.view import View
from tablegui.core.zones import NO_LABEL, by_rank, by_suit, hand_zones
from tablegui.games.cards.chinese_poker.arrangements import HAND_SIZE, arranging
from tablegui.games.cards.chinese_poker.rows import (
    KIND_NAMES,
    ROW_NAMES,
    ROW_SIZES,
    ROWS,
    Rows,
    for_show,
    kind_of,
    row_name,
    split,
    strengths,
)
from tablegui.games.cards.chinese_poker.rules import DECLARE, ChinesePoker
from tablegui.games.cards.chinese_poker.show_down import show_down
from tablegui.games.cards.chinese_poker.strategy import good_arrangements
from tablegui.games.cards.chinese_poker.tags import RowTag, tag_beside

EMPTY: Rows = ((), (), ())
_SUGGESTIONS = 3
_TAG_WIDTH = 1.6
_DONE = cmsg("rows", "Done")
_PLACE = Spot(None, badge=NO_LABEL)
_STRENGTHS = (cmsg("rows", "Weakest"), cmsg("rows", "Stronger"), cmsg("rows", "Strongest"))


def table(view: View[ChinesePoker], draft: Draft) -> Table:
    return _arranging(view, draft) if not view.round.rows[0][0] else show_down(view)


def draft_for(view: View[ChinesePoker], move: Move) -> Draft | None:
    return _filled(split(move.cards)) if move.cards else None


def _filled(rows: Rows) -> Draft:
    return Draft().set(rows=tuple(map(for_show, rows)))


def _trays(view: View[ChinesePoker], draft: Draft) -> Rows:
    if (given := view.round.answers.given.get(view.seat)) and given.cards:
        return tuple(map(for_show, split(given.cards)))
    hand = view.round.hands[view.seat]
    return tuple(tuple(card for card in row if card in hand) for row in draft.value("rows", EMPTY))


def _arranging(view: View[ChinesePoker], draft: Draft) -> Table:
    round = view.round
    rows = _trays(view, draft)
    placed = {card for row in rows for card in row}
    hands = hand_zones(view, round.hands, (by_rank, by_suit), span=HAND_SIZE, picks=max(ROW_SIZES))
    own = hands[view.seat]
    hands[view.seat] = replace(
        own,
        spots=tuple(spot for spot in own.spots if spot.piece not in placed),
        orders=tuple(tuple(c for c in order if c not in placed) for order in own.orders or ()),
    )
    trays = [zone for row in ROWS for zone in _tray(view, row, rows)]
    plates = {seat: _plate(round, seat) for seat in range(round.players)}
    if not view.may_act:
        return Table((*trays, *hands), plates=plates, picker_rows=1)
    actions = (*_suggestions(view, rows), *_placing(view, draft, rows), *_finishing(view, rows))
    return Table((*trays, *hands), _prompt(view, draft, rows), actions, plates, picker_rows=1)


def _tray(view: View[ChinesePoker], row: int, rows: Rows) -> tuple[Zone, ...]:
    cards = rows[row]
    free = ROW_SIZES[row] - len(cards)
    tray = Zone(
        view.round.rows[row][view.seat].name,
        Style.GRID,
        (*(Spot(card, pickable=view.may_act) for card in cards), *(_PLACE,) * free),
        row=row,
        pivot=True,
        span=ROW_SIZES[row],
        name=ROW_NAMES[row],
        picks=ROW_SIZES[row],
    )
    makes = row_name(cards) if cards else _STRENGTHS[row]
    tag = RowTag(ROW_NAMES[row], makes, bad=_too_strong(view.round, row, rows))
    return tag_beside(tray, tag, _TAG_WIDTH), tray


def _too_strong(round: ChinesePoker, row: int, rows: Rows) -> bool:
    """Whether a finished arrangement is a foul because this row beats the next."""
    if row == ROWS[-1] or not _complete(rows):
        return False
    values = strengths(_sorted(rows), round.wheel_second)
    return values[row] > values[row + 1]


def _plate(round: ChinesePoker, seat: int) -> Plate:
    if special := round.specials.get(seat):
        return Plate(special.name)
    return Plate(msg("Ready") if seat in round.answers.given else msg("Arranging…"))


def _suggestions(view: View[ChinesePoker], rows: Rows) -> Iterator[Action]:
    for each in good_arrangements(view.round, view.seat)[:_SUGGESTIONS]:
        front, middle, back = (KIND_NAMES[kind_of(value)] for value in each.strengths)
        label = msg("{front} · {middle} · {back}", front=front, middle=middle, back=back)
        yield Action(
            draft=_filled(each.rows), label=label, row=1, chosen=arranging(rows) == each.move
        )


def _without(rows: Rows, cards: Sequence[Card]) -> list[tuple[Card, ...]]:
    return [tuple(card for card in row if card not in cards) for row in rows]


def _put(hand: Sequence[Card], rows: Rows, cards: Sequence[Card], row: int) -> Draft:
    """Moves cards to a row. Once that makes two rows full, the rest go to the third."""
    changed = _without(rows, cards)
    changed[row] += tuple(cards)
    unfilled = [each for each in ROWS if len(changed[each]) < ROW_SIZES[each]]
    if len(unfilled) == 1 and unfilled != [row]:
        changed[unfilled[0]] += tuple(card for card in hand if not any(card in r for r in changed))
    return _filled(tuple(changed))


def _swapped(rows: Rows, ones: Sequence[Card], others: Sequence[Card]) -> Draft:
    exchange = dict(zip((*ones, *others), (*others, *ones), strict=True))
    return _filled(tuple(tuple(exchange.get(card, card) for card in row) for row in rows))


def _placing(view: View[ChinesePoker], draft: Draft, rows: Rows) -> Iterator[Action]:
    round, cards = view.round, draft.cards()
    hand = round.hands[view.seat]
    if not cards:
        return
    for row in ROWS:
        zone = round.rows[row][view.seat].name
        room = ROW_SIZES[row] - len(_without(rows, cards)[row])
        fitting = len(cards) <= room
        full = msg("{row} holds {size} cards", row=ROW_NAMES[row], size=ROW_SIZES[row])
        put = _put(hand.pieces, rows, cards, row) if fitting else draft
        yield Action(
            draft=put,
            label=None if _complete(rows) else ROW_NAMES[row],
            target=Target(zone),
            key=str(row + 1),
            barred=None if fitting else full,
        )
        # A row's cards take the selection too, unless more are being picked from that row.
        for position, other in enumerate(() if draft.picked(zone) else rows[row]):
            if fitting or len(cards) == 1:
                onto = put if fitting else _swapped(rows, cards, [other])
                yield Action(draft=onto, target=Target(zone, position))
    if len(draft.picked(hand.name)) < len(cards):
        yield Action(draft=_filled(tuple(_without(rows, cards))), target=Target(hand.name))
    ones = draft.cards(draft.picks[0].zone)
    others = [card for card in cards if card not in ones]
    if len(ones) == len(others):
        yield Action(draft=_swapped(rows, ones, others), label=cmsg("rows", "Swap"), key="X")


def _sorted(rows: Rows) -> Rows:
    return tuple(tuple(sorted(row)) for row in rows)


def _complete(rows: Rows) -> bool:
    return tuple(map(len, rows)) == ROW_SIZES


def _finishing(view: View[ChinesePoker], rows: Rows) -> Iterator[Action]:
    """The buttons that come and go are first, so that the last two stay where they are."""
    if _complete(rows) and view.round.foul(_sorted(rows)):
        front, middle, back = rows
        if not view.round.foul(_sorted((front, back, middle))):
            yield Action(draft=_filled((front, back, middle)), label=msg("Swap middle and back"))
    if special := view.round.declarable(view.seat):
        label = msg("Declare: {hand}, {n} each", hand=special.name, n=special.points)
        yield Action(DECLARE, label=label, primary=not _complete(rows))
    if any(rows):
        yield Action(draft=Draft(), label=msg("Take all back"))
    if _complete(rows):
        yield Action(arranging(rows), label=_DONE, primary=True)
    else:
        yield Action(label=_DONE, barred=msg("Fill all three rows first"))


def _prompt(view: View[ChinesePoker], draft: Draft, rows: Rows) -> Message:
    if _complete(rows):
        if len(draft.picks) == 1:
            return msg("Choose the card to swap with {card}", card=draft.cards()[0])
        foul = view.round.foul(_sorted(rows))
        return foul or msg("Press Done, or drag a card onto another to swap them")
    if 0 < len(cards := draft.cards()) <= max(ROW_SIZES):
        return msg("{name}: choose a row for the selection", name=row_name(cards))
    return msg("Fill the rows, weakest in front, or take a suggestion")
