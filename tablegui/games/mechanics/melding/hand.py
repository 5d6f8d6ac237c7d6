"""A hand that groups itself into melds, and that the player can regroup by dragging."""

from collections.abc import Sequence
from dataclasses import replace

from tablegui.core.messages import cmsg, msg
from tablegui.core.pieces import Card
from tablegui.core.table import Action, Draft, Spot, Target, Zone
from tablegui.core.zones import by_number
from tablegui.games.mechanics.melding.bits import bits_of, cards_of
from tablegui.games.mechanics.melding.meld_table import MeldTable, in_order

# The value of the draft that holds the groups that the player made.
KEPT = ("groups",)
_NEW = cmsg("card just drawn", "New")

Cards = tuple[Card, ...]


class GroupedHand:
    """The player's own groups, then the best melds among the other cards, then the loose ones."""

    def __init__(self, meld_table: MeldTable, hand: int, draft: Draft | None = None) -> None:
        self.meld_table = meld_table
        self.draft = draft = draft or Draft()
        none: tuple[Cards, ...] = ()
        made = draft.value("groups", none)
        held = (tuple(card for card in cards if bits_of([card]) & hand) for cards in made)
        self.own = [cards for cards in held if len(cards) > 1]
        way = meld_table.arrange(hand ^ sum(map(bits_of, self.own)))
        melds = sorted((in_order(group.cards) for group in way.groups), key=_first_card)
        self.groups = [*self.own, *melds]
        self.loose = tuple(sorted(cards_of(way.loose), key=by_number))

    def spots(self) -> tuple[Spot, ...]:
        spots: list[Spot] = []
        for cards in (*self.groups, self.loose):
            melded = cards is not self.loose and self.meld_table.is_meld(bits_of(cards))
            for index, card in enumerate(cards):
                starts = not index and bool(spots)
                spots.append(Spot(card, gap=starts, tucked=melded and index > 0))
        return tuple(spots)

    def actions(self, zone: Zone) -> list[Action]:
        picked = self.draft.cards(zone.id)
        if not picked:
            tidy = Action(draft=self._with_groups([]), label=msg("Group for me"), key="G")
            return [tidy] if self.own else []
        return [
            Action(draft=self._dropping(picked, spot.piece), target=Target(zone.id, position))
            for position, spot in enumerate(zone.spots)
            if isinstance(spot.piece, Card) and spot.piece not in picked
        ]

    def _dropping(self, picked: Cards, on: Card) -> Draft:
        """The cards join the group that they are dropped on, or start one with a loose card."""
        home = next((cards for cards in self.groups if on in cards), (on,))
        joined = tuple(sorted({*home, *picked}, key=by_number))
        if self.meld_table.is_meld(bits_of(joined)):
            joined = in_order(bits_of(joined))
        others = (tuple(card for card in cards if card not in joined) for cards in self.own)
        return self._with_groups([*(cards for cards in others if cards), joined])

    def _with_groups(self, groups: Sequence[Cards]) -> Draft:
        return self.draft.unpicked().set(groups=tuple(groups))


def _first_card(cards: Cards) -> tuple[int, int]:
    return by_number(cards[0])


def marked_if_new(spot: Spot, new: Card | None) -> Spot:
    return replace(spot, glow=True, badge=_NEW) if spot.piece == new else spot


def pickable(spots: Sequence[Spot], new: Card | None) -> tuple[Spot, ...]:
    """The spots of one's own hand, with the card just drawn marked."""
    marked = [marked_if_new(replace(spot, pickable=True), new) for spot in spots]
    for position, following in enumerate(spots[1:]):
        if following.tucked:
            # The next card of its meld would cut the word in half.
            marked[position] = replace(marked[position], badge=None)
    return tuple(marked)
