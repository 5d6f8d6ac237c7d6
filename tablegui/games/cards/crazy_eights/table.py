"""The Crazy Eights table: the stock, the top card, and what must follow it."""

from tablegui.core.messages import Message, msg, nmsg
from tablegui.core.moves import PASS
from tablegui.core.pieces import rank_label
from tablegui.core.table import FELT, Action, Draft, Plate, Style, Table, Target, Zone
from tablegui.core.view import View
from tablegui.core.zones import (
    DEALER,
    NO_LABEL,
    at_once,
    countdown,
    hand_zones,
    pile_zone,
    stock_zone,
)
from tablegui.games.cards.crazy_eights.position import WILD
from tablegui.games.cards.crazy_eights.rules import (
    DRAW,
    DRAW_WORD,
    MOST_TURNS,
    PASS_WORD,
    SUIT_NAMED,
    CrazyEights,
)
from tablegui.games.mechanics.props import SuitSign


def table(view: View[CrazyEights], draft: Draft) -> Table:
    round = view.round
    playable = round.playable(view.seat)
    played = pile_zone(
        view, round.played, Style.PILE, pivot=True, label=NO_LABEL, name=msg("Played")
    )
    sign = Zone("suit", Style.PROP, span=1.4, lines=1.4, prop=SuitSign(round.suit, _duty(round)))
    centre = (played,) if round.result else (stock_zone(view, round.stock), played, sign)
    zones = (*centre, *hand_zones(view, round.hands, playable=playable or None, span=9))
    actions = _plays(view, draft)
    naming = len(actions) > 1
    if view.allows(PASS):
        actions.append(Action(PASS, label=PASS_WORD, primary=True))
    label = DRAW_WORD if view.allows(DRAW) else None
    actions.append(Action(DRAW, label=label, target=Target(round.stock.name), primary=bool(label)))
    return Table(
        zones,
        _prompt(view, naming) if view.may_act else None,
        tuple(actions),
        plates={seat: _plate(round, seat) for seat in range(round.players)},
        notes=countdown(MOST_TURNS - round.turns),
        direction=round.direction if round.players > 2 else 0,
        automatic=view.forced(),
    )


def _plays(view: View[CrazyEights], draft: Draft) -> list[Action]:
    if not draft.picks:
        return []
    ways = view.round.ways_to_play(view.seat, draft.cards()[0])
    if len(ways) == 1 or not view.allows(ways[0]):
        return [at_once(ways[0])]
    choices = [
        Action(move, label=msg("Name {suit}", suit=SUIT_NAMED[move.words[0]]), key=str(number))
        for number, move in enumerate(ways, 1)
    ]
    # Dropping the 8 leaves it selected, with the suit still to name.
    return [*choices, Action(draft=draft, target=FELT)]


def _duty(round: CrazyEights) -> Message:
    if round.to_draw:
        return msg("A 2, or draw {count}", count=round.to_draw)
    if round.to_play:
        return nmsg("{n} card to play", "{n} cards to play", round.to_play)
    return msg("Named suit") if round.top.rank == WILD else msg("Suit to follow")


def _prompt(view: View[CrazyEights], naming: bool) -> Message:
    round = view.round
    playable = round.playable(view.seat)
    if naming:
        return msg("Name the suit that must follow your 8")
    if view.allows(PASS):
        return msg("Nothing fits, so pass")
    if round.to_draw:
        owed = round.to_draw
        return msg("Answer with a 2") if playable else msg("No 2: draw {count}", count=owed)
    if not playable:
        return msg("Nothing fits: draw from the stock")
    if round.to_play == 2:
        return msg("After a 2 you play two cards. Play the first")
    if round.to_play == 1:
        return msg("Play the second of your two cards")
    if not any(map(round.matches, playable)):
        return msg("Nothing matches: play one of your wild cards")
    return msg("Match {suit} or {rank}", suit=round.suit, rank=rank_label(round.top.rank))


def _plate(round: CrazyEights, seat: int) -> Plate:
    last_card = len(round.hands[seat]) == 1
    return Plate(
        fact=msg("One card left!") if last_card else None,
        mark=DEALER if seat == round.dealer else None,
    )
