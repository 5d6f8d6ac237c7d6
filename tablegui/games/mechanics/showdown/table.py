"""The showdown tables: the bowl or the cups, with the throw to beat always in sight."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

from tablegui.core.messages import Message, Who, cmsg, msg, verbatim
from tablegui.core.pieces import Die
from tablegui.core.table import Draft, Place, Plate, Spot, Style, Table, Zone
from tablegui.core.view import View
from tablegui.games.mechanics.dice import (
    SHAKE_PROMPT,
    THROW_PROMPT,
    Faces,
    Placard,
    bowl_zone,
    placard_zone,
    shake_action,
    throw_action,
    throw_zone,
)
from tablegui.games.mechanics.showdown.rules import BowlShowdown, CupShowdown, DiceHand, Showdown
from tablegui.games.mechanics.signboard import Ranking, Sign
from tablegui.games.mechanics.stakes.rules import Outcome
from tablegui.games.mechanics.stakes.table import (
    BET_PROMPT,
    CHOSEN_BET,
    bet_actions,
    stake_plate,
    stake_zones,
)

S = TypeVar("S", bound=Showdown)
B = TypeVar("B", bound=BowlShowdown)
C = TypeVar("C", bound=CupShowdown)

# Throws that show how a game's hands rank, the best first, each with its short name.
Ladder = Mapping[Faces, Message]
_RANKS_ACROSS = 4
# So many players leave room for large chips.
_ROOMY = 5


def bowl_table(view: View[B], draft: Draft, ladder: Ladder) -> Table:
    round = view.round
    bowl = bowl_zone(view, round.bowl, span=round.dice_each, pivot=True)
    if hand := round.made:
        deciding = {face for index in hand.deciding for face in hand.groups[index]}
        bowl = replace(
            bowl, spots=tuple(Spot(die, glow=die.face in deciding) for die in round.bowl)
        )
    throws = (_last_throw(view, seat) for seat in range(round.players))
    ranking = _ranking(round, ladder, columns=1, span=2.5, lines=4.3)
    slate = _slate(round) or _first_to_throw(round)
    table = _table(view, draft, ladder, (ranking, bowl, placard_zone(slate), *throws))
    if round.betting or not view.may_act:
        return table
    prompt = _against_the_bank(round) or THROW_PROMPT
    if round.missed:
        prompt = msg("That made nothing. Throw again")
    return replace(table, prompt=prompt, actions=(throw_action(bowl.id),))


def cup_table(view: View[C], draft: Draft, ladder: Ladder) -> Table:
    round = view.round
    cups = round.cups.zones(view, 1.2)
    for seat, hand in round.shown.items():
        cups[seat] = replace(cups[seat], spots=_grouped(hand))
    for seat in set(range(round.players)) - set(round.contenders):
        # Left out of a tie-break, its dice stay as they were shown.
        beaten = _grouped(round.history[seat][-1])
        dice = tuple(replace(spot, glow=False, dim=True) for spot in beaten)
        cups[seat] = replace(cups[seat], spots=dice, peek=False)
    span = _RANKS_ACROSS * (0.85 + 0.24 * round.dice_each)
    ranking = _ranking(
        round, ladder, _RANKS_ACROSS, span, lines=0.78 + 0.84 * len(ladder) / _RANKS_ACROSS
    )
    zones = [ranking, *cups]
    if slate := _slate(round):
        zones.append(replace(placard_zone(slate, 2.4, 1.55), place=Place.SIDE, seat=view.seat))
    table = _table(view, draft, ladder, tuple(zones))
    if round.betting or not view.may_act:
        return table
    prompt = _against_the_bank(round) or SHAKE_PROMPT
    return replace(table, prompt=prompt, actions=(shake_action(round.cups[view.seat]),))


def _table(view: View[S], draft: Draft, ladder: Ladder, zones: tuple[Zone, ...]) -> Table:
    """Whole while the bets are open. After that it lacks the prompt and the throw."""
    round = view.round
    if not round.banked:
        notes = (msg("Tie-break {number}", number=round.tie_breaks),) if round.tie_breaks else ()
        return Table(zones, plates=_plates(round), notes=notes)
    names = {seat: hand.name for seat, hand in round.shown.items()}
    table = Table(
        tuple(_with_stakes(view, draft, zones)),
        plates={seat: stake_plate(round, seat, names.get(seat)) for seat in range(round.players)},
        notes=_outright_throws(round, ladder),
        # The bowl would jump twice a round if the bets' row came and went.
        picker_rows=int(isinstance(round, BowlShowdown) or _is_betting(view)),
        keep=(CHOSEN_BET,),
    )
    if round.betting and view.may_act:
        return replace(table, prompt=BET_PROMPT, actions=bet_actions(draft))
    return table


def _is_betting(view: View[S]) -> bool:
    return view.round.betting and view.seat != view.round.dealer


def _with_stakes(view: View[S], draft: Draft, zones: tuple[Zone, ...]) -> Iterator[Zone]:
    """The viewer's own dice keep the middle of their edge, or leave it to the bet being chosen."""
    yield from stake_zones(view, draft, scale=1 if view.round.players <= _ROOMY else 0.8)
    for zone in zones:
        if zone.place is not Place.HAND:
            yield zone
        elif not _is_betting(view):
            yield replace(zone, pivot=True)


def _outright_throws(round: Showdown, ladder: Ladder) -> tuple[Message, ...]:
    """Told until the banker has thrown."""

    def making(outcome: Outcome) -> tuple[Message, ...]:
        hands = ((round.judge(faces), name) for faces, name in ladder.items())
        return tuple(name for hand, name in hands if hand and hand.outright is outcome)

    best, worst = making(Outcome.LOST), making(Outcome.WON)
    if round.best or not best:
        return ()
    return (msg("The banker's {best} takes all; {worst} pays all", best=best, worst=worst),)


def _against_the_bank(round: Showdown) -> Message | None:
    """The prompt for a throw, where there is a banker."""
    if not round.banked:
        return None
    if round.best:
        return msg("The banker has {hand}. Your throw", hand=round.best.name)
    return msg("You are the banker, and throw first")


def _grouped(hand: DiceHand) -> tuple[Spot, ...]:
    """Five dice lie in two lines, which part between two groups where they can."""
    glows = [index in hand.deciding for index, group in enumerate(hand.groups) for _ in group]
    first = len(hand.groups[0])
    parted = len(glows) == 5 and first in (2, 3)
    return tuple(
        Spot(Die(face), glow=glows[position], gap=parted and position == first)
        for position, face in enumerate(hand.faces)
    )


def _last_throw(view: View[B], seat: int) -> Zone:
    round = view.round
    hands, out = round.history[seat], seat not in round.contenders
    faces = hands[-1].faces if out or seat in round.shown else ()
    glow = round.outcomes.get(seat, 0) > 0 if round.banked else seat in round.leaders
    dice = (Spot(Die(face), glow=glow, dim=out) for face in faces)
    return throw_zone(view, seat, dice, round.dice_each)


def _ranking(round: Showdown, ladder: Ladder, columns: int, span: float, lines: float) -> Zone:
    def sign(faces: Faces, name: Message) -> Sign:
        hand = round.judge(faces)
        doubled = round.double_pay and hand and hand.prized
        return Sign(None, faces, msg("{hand} ×2", hand=name) if doubled else name)

    signs = tuple(sign(faces, name) for faces, name in ladder.items())
    return Zone("ranking", Style.PROP, span=span, lines=lines, prop=Ranking(signs, columns))


def _slate(round: Showdown) -> Placard | None:
    return _bankers_mark(round) if round.banked else _to_beat(round)


def _bankers_mark(round: Showdown) -> Placard:
    who = Who(round.dealer)
    if best := round.best:
        return Placard(msg("Banker: {who}", who=who), faces=best.faces, caption=best.name)
    caption = msg("Place your bets") if round.betting else msg("The banker goes first")
    return Placard(cmsg("slate", "Banker"), verbatim(who), caption=caption)


def _to_beat(round: Showdown) -> Placard | None:
    """The best throw so far, once there is one."""
    if not (best := round.best):
        return None
    who = tuple(map(Who, round.leaders))
    heading = msg("To beat: {who}", who=who) if round.to_show else msg("Best throw: {who}", who=who)
    return Placard(heading, faces=best.faces, caption=best.name)


def _first_to_throw(round: Showdown) -> Placard:
    again = msg("Tied players throw again") if round.tie_breaks else None
    return Placard(msg("First to throw"), verbatim(Who(round.turn)), caption=again)


def _plates(round: Showdown) -> Mapping[int, Plate]:
    plates = {}
    for seat, hands in enumerate(round.history):
        out = seat not in round.contenders
        fact = hands[-1].name if out or seat in round.shown else None
        mark = cmsg("mark", "Best") if seat in round.leaders else None
        plates[seat] = Plate(fact, mark, out)
    return plates
