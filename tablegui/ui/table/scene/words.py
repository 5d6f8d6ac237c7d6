"""What the things on the table are called: in tips, on badges and to a screen reader."""

from collections.abc import Sequence
from typing import Any, TypeVar

from tablegui.core.events import Achieved, Event, Finished, Moment, Noted, Said
from tablegui.core.messages import Argument, Message, Who, cmsg, msg, nmsg, verbatim
from tablegui.core.moments import Deed, Size
from tablegui.core.pieces import ACE, JACK, KING, QUEEN, Card, Chip, Die, Piece, Suit, Tile
from tablegui.core.table import Place, Plate, Spot, Style, Zone
from tablegui.core.view import View
from tablegui.games.mechanics.tiles import tile_name, tile_tip
from tablegui.ui.style.text import translate

E = TypeVar("E", bound=Event)

_SUITS = {
    Suit.CLUBS: cmsg("spoken", "clubs"),
    Suit.DIAMONDS: cmsg("spoken", "diamonds"),
    Suit.HEARTS: cmsg("spoken", "hearts"),
    Suit.SPADES: cmsg("spoken", "spades"),
}
_COURTS = {
    JACK: cmsg("spoken", "jack"),
    QUEEN: cmsg("spoken", "queen"),
    KING: cmsg("spoken", "king"),
    ACE: cmsg("spoken", "ace"),
}


def piece_name(piece: Piece) -> Message:
    if piece.hidden:
        return cmsg("spoken", "face down")
    match piece:
        case Card(rank, suit) if not piece.joker:
            return msg("{rank} of {suit}", rank=_COURTS.get(rank, rank), suit=_SUITS[suit])
        case Tile():
            return msg("{name}, {pips}", name=tile_name(piece), pips=piece)
        case Die(face):
            return msg("die showing {face}", face=face)
        case Chip(value):
            return msg("chip of {value}", value=value)
    return verbatim(piece)


def badge_of(spot: Spot, names: Sequence[str], tile_names: bool) -> str:
    if spot.badge:
        return translate(spot.badge, names)
    if tile_names and isinstance(spot.piece, Tile) and not spot.piece.hidden:
        return translate(tile_name(spot.piece))
    return ""


def tip_of(spot: Spot) -> Message | None:
    if not spot.tip and isinstance(spot.piece, Tile) and not spot.piece.hidden:
        return tile_tip(spot.piece)
    return spot.tip


def spot_words(spot: Spot, position: int | None = None, brief: bool = False) -> Message:
    """Face-down pieces are told apart by their `position`."""
    parts = [
        Who(spot.seat) if spot.seat is not None else None,
        piece_name(spot.piece) if spot.piece else None,
        position + 1 if position is not None and (not spot.piece or spot.piece.hidden) else None,
        cmsg("spoken", "dimmed") if spot.dim else None,
        cmsg("spoken", "marked") if spot.glow else None,
        spot.badge,
        None if brief else tip_of(spot),
    ]
    return verbatim(tuple(part for part in parts if part))


def zone_name(zone: Zone) -> Message:
    plain = {
        Style.BOWL: cmsg("zone", "Bowl"),
        Style.CUP: cmsg("zone", "Cup"),
        Style.TRICK: cmsg("zone", "Trick"),
        Style.PILE: cmsg("zone", "Pile"),
    }
    usual = cmsg("zone", "Hand") if zone.place is Place.HAND else cmsg("zone", "On the table")
    name = zone.name or plain.get(zone.style, usual)
    owner = () if zone.seat is None else (Who(zone.seat),)
    label = (zone.label,) if zone.label and translate(zone.label) else ()
    return verbatim((*owner, name, *label))


def zone_contents(zone: Zone) -> Message:
    spots = [spot for spot in zone.spots if spot.piece]
    if not spots:
        return cmsg("spoken", "empty")
    faces = [spot_words(spot, brief=True) for spot in spots if spot.piece and not spot.piece.hidden]
    hidden = len(spots) - len(faces)
    if zone.style is Style.PILE:
        faces = faces[-1:]
    backs = [nmsg("{n} face down", "{n} face down", hidden)] if hidden else []
    return verbatim((*faces, *backs))


def plate_words(view: View[Any], seat: int, plate: Plate) -> Message:
    parts: list[Argument | None] = [
        Who(seat),
        msg("score {score}", score=view.scores[seat]),
        plate.fact,
        plate.mark,
        cmsg("spoken", "out") if plate.out else None,
        cmsg("spoken", "to move") if seat in view.to_act else None,
    ]
    return verbatim(tuple(part for part in parts if part))


def line_for(event: Event) -> Message | None:
    """The event as a line of the log, if it makes one."""
    match event:
        case Noted(message):
            return message
        case Achieved(seat, feat):
            return msg("★ {who}: {feat}", who=Who(seat), feat=feat.name)
        case Moment(highlight):
            line = _moment_line(event)
            return msg("★ {line}", line=line) if highlight.size is Size.GREAT else line
        case Finished(result):
            return result.headline
    return None


def _moment_line(moment: Moment) -> Message:
    who, what, whom = Who(moment.by), moment.highlight.name, tuple(map(Who, moment.to))
    if not whom:
        return cmsg("moment", "{who}: {what}", who=who, what=what)
    match moment.highlight.deed:
        case Deed.BOMB:
            return msg("{who} crushed {whom}: {what}", who=who, whom=whom, what=what)
        case Deed.CATCH:
            return msg("{who} saw through {whom}: {what}", who=who, whom=whom, what=what)
        case Deed.FALSE_ALARM:
            return msg("{who} doubted {whom}: {what}", who=who, whom=whom, what=what)
        case Deed.STUCK | Deed.DRINK | Deed.BUST | Deed.OUT:
            return msg("{who}, thanks to {whom}: {what}", who=who, whom=whom, what=what)
    return msg("{who} against {whom}: {what}", who=who, whom=whom, what=what)


def repeats(event: Event, before: Event | None) -> bool:
    """Whether a moment's or a feat's line would add nothing to the one before."""
    match event, before:
        case Moment(highlight, by, to), Noted(message):
            named = {by, *to} <= _seats_in(message)
            return named and _bare(highlight.name) in _bare(message)
        case Moment(highlight, by, ()), Said(seat, message):
            return by == seat and _bare(highlight.name) == _bare(message)
        case Moment(highlight, by), Achieved(seat, feat) if highlight.deed is Deed.SWEEP:
            # It is done to everyone, so their names are no news.
            return by == seat and _bare(highlight.name) == _bare(feat.name)
        case (Moment(highlight, by, ()), Achieved(seat, feat)) | (
            Achieved(seat, feat),
            Moment(highlight, by),
        ):
            return by == seat and _bare(highlight.name) == _bare(feat.name)
    return False


def told(events: Sequence[E]) -> list[E]:
    """Those that make a line of the log."""
    lines: list[E] = []
    for event in filter(line_for, events):
        if not repeats(event, lines[-1] if lines else None):
            lines.append(event)
    return lines


def _bare(message: Message) -> str:
    return translate(message).lower().rstrip("!！")


def _seats_in(argument: Argument) -> set[int]:
    if isinstance(argument, Who):
        return {argument.seat}
    if isinstance(argument, Message):
        argument = tuple(value for _, value in argument.arguments)
    parts = argument if type(argument) is tuple else ()
    return {seat for part in parts for seat in _seats_in(part)}
