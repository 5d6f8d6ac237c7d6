"""The three levels of Tien Gow, and the reasons behind its hints."""

from random import Random

from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move
from tablegui.core.strategy import Strategy
from tablegui.games.dominoes.tien_gow import heuristics
from tablegui.games.dominoes.tien_gow.plays import ONE, Play, answers_in, play_name, set_of
from tablegui.games.dominoes.tien_gow.rules import TienGow, move_for
from tablegui.games.dominoes.tien_gow.search import contenders, rate
from tablegui.games.mechanics.dice import THROW
from tablegui.games.mechanics.tiles import rank_in_suit, tile_names
from tablegui.games.mechanics.wall import BANKERS_THROW

# How often a casual player sees a combination to lead.
_NOTICES = 0.6


def _normal(round: TienGow, seat: int, rng: Random) -> Move:
    return move_for(*heuristics.choose(round.tricks, round.held(seat))) if round.dealt else THROW


def _easy(round: TienGow, seat: int, rng: Random) -> Move:
    """Spends its best tiles at once, and discards low ones without looking for combinations."""
    if not round.dealt:
        return THROW
    plays, top = round.plays(seat), round.tricks.top
    if top is None:
        noticed = [play for play in plays if play.size == 1 or rng.random() < _NOTICES]
        play = max(noticed, key=lambda play: (play.size, play.strength))
        return move_for(play, play.tiles)
    if plays:
        return move_for(plays[-1], plays[-1].tiles)
    lowest = sorted(round.hands[seat], key=rank_in_suit, reverse=True)
    return move_for(None, set_of(lowest[: top.size]))


def _sensible(round: TienGow, seat: int) -> list[Move]:
    return [move_for(*choice) for choice in contenders(round, seat)] if round.dealt else [THROW]


def _reason(round: TienGow, seat: int, move: Move) -> Message:
    if move == THROW:
        return BANKERS_THROW
    if play := move.verb == "play" and round.play_of(seat, move.tiles):
        return _reason_to_play(round, seat, play)
    rest = round.held(seat) - set_of(move.tiles)
    if not rest:
        return msg("Gives up the last trick")
    usefulness = heuristics.least_useful_first(rest, round.tricks.civil_supreme)
    kept = tile_names(tile for tile, one in ONE.items() if one in usefulness[-2:])
    if round.plays(seat):
        return msg("Lets this trick go, and keeps {tiles} for the end", tiles=kept)
    return msg("You can't beat it, and this keeps {tiles}", tiles=kept)


def _reason_to_play(round: TienGow, seat: int, play: Play) -> Message:
    tricks = round.tricks
    sure = tricks.last_to_play or not answers_in(set_of(round.unseen(seat)), play)
    if play.size == tricks.left:
        if sure:
            return msg("Takes the last trick, and with it the hand")
        return msg("Tries for the last trick, which wins the hand")
    if sure and not tricks.stacks[seat]:
        return msg("Sure to take your first stack, which you need for the last tile")
    if sure:
        return msg("Nothing can beat “{play}” now, so you lead next", play=play_name(play))
    if tricks.top:
        return msg("Takes the trick unless someone spends a higher play on it")
    if play.size > 1:
        return msg("Only a higher combination of its kind beats it, and few hands hold one")
    return msg("Makes the others spend a higher tile, or give you the stack")


STRATEGY = Strategy(_normal, _easy, rate, _reason, playouts=100, sensible=_sensible)
