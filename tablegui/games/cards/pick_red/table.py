"""The Pick Red Points table: the red cards that each has captured, and the bottom card."""

from tablegui.core.messages import Message, cmsg, msg, nmsg, verbatim
from tablegui.core.pieces import Card
from tablegui.core.table import Draft, Place, Plate, Spot, Style, Table, Zone
from tablegui.core.view import View
from tablegui.core.zones import NO_LABEL, by_number
from tablegui.games.cards.pick_red.cut import cutting_table
from tablegui.games.cards.pick_red.rules import PickRed
from tablegui.games.mechanics.capturing.pairing import Catch
from tablegui.games.mechanics.capturing.table import pairing_table, winnings

_SCORING_CARDS = 28


def table(view: View[PickRed], draft: Draft) -> Table:
    round = view.round
    extras, plates = [], {}
    for seat, pile in enumerate(round.won):
        scoring = sorted((card for card in pile if round.worth(card)), key=by_number)
        extras.append(winnings(view, seat, scoring, span=_SCORING_CARDS // round.players))
        plates[seat] = Plate(
            fact=msg("{points} / par {par}", points=round.points(pile), par=round.par),
            mark=cmsg("mark", "Last") if seat == round.dealer else None,
        )
    cutting = bool(draft.value("ritual", 0))
    if view.seat == round.dealer and not round.result:
        extras.append(_bottom_card(view, in_place=not cutting))

    def tip(card: Card) -> Message:
        return nmsg("Worth {n} point", "Worth {n} points", round.points([card]))

    def gain(catch: Catch) -> Message | None:
        return verbatim(f"+{points}") if (points := round.points(catch)) else None

    usual = pairing_table(view, draft, plates, extras, tip, gain)
    return cutting_table(view, draft, usual) if cutting else usual


def _bottom_card(view: View[PickRed], in_place: bool) -> Zone:
    known = [Spot(card) for card in view.round.stock.pieces[:1] if in_place and not card.hidden]
    return Zone(
        "bottom",
        Style.PILE,
        tuple(known),
        Place.SIDE,
        view.seat,
        scale=0.62,
        thrown=False,
        label=msg("Bottom card") if known else NO_LABEL,
        name=msg("Bottom card"),
    )
