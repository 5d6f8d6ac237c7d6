"""The Gong Zhu table, where the pig, the goat and the doubler are marked wherever they lie."""

from dataclasses import replace

from tablegui.core.messages import msg
from tablegui.core.pieces import HEARTS, Card
from tablegui.core.table import Draft, Plate, Spot, Table
from tablegui.core.view import View
from tablegui.core.zones import DEALER, hand_zones
from tablegui.games.cards.gong_zhu.position import DOUBLER, GOAT, HEART_POINTS, PIG
from tablegui.games.cards.gong_zhu.rules import GongZhu
from tablegui.games.mechanics.penalties.table import taken_zones
from tablegui.games.mechanics.tricks import table as tricks
from tablegui.games.mechanics.winnings import cleared

_BADGES = {PIG: msg("Pig"), GOAT: msg("Goat"), DOUBLER: msg("×2")}
_TIPS = {
    PIG: msg("The pig costs 100"),
    GOAT: msg("The goat earns 100"),
    DOUBLER: msg("Doubles your score, or earns 50 if you take nothing else"),
}


def table(view: View[GongZhu], draft: Draft) -> Table:
    round = view.round

    def marked(spot: Spot) -> Spot:
        card = spot.piece
        assert isinstance(card, Card)
        if card.suit == HEARTS:
            cost = -HEART_POINTS[str(round.rules["hearts"])][card.rank]
            return replace(spot, tip=msg("This heart costs {points}", points=cost))
        return replace(spot, badge=_BADGES.get(card), tip=_TIPS.get(card))

    trick = tricks.trick_zone(round, draft)
    zones = (
        replace(trick, spots=tuple(map(marked, trick.spots))),
        *hand_zones(view, round.hands, playable=tricks.playable(view), decorate=marked, span=7),
        *taken_zones(view, lambda card: marked(Spot(card))),
    )
    return Table(
        cleared(view, zones),
        tricks.play_prompt(view, draft),
        tricks.play_actions(round, draft),
        {seat: _plate(round, seat) for seat in range(round.players)},
        automatic=tricks.last_card(view),
    )


def _plate(round: GongZhu, seat: int) -> Plate:
    points = sum(points for _, points in round.items_of(seat))
    return Plate(tricks.points_fact(points), DEALER if seat == round.dealer else None)
