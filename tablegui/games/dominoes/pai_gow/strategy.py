"""Pai Gow's opponents: by eye, by the house way, or by counting every hand."""

from random import Random

from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move, make
from tablegui.core.strategy import Effort, Rated, Strategy
from tablegui.games.dominoes.pai_gow.hands import (
    Setting,
    set_as,
    worth,
)
from tablegui.games.dominoes.pai_gow.odds import Worths, returns, worth_a_thought
from tablegui.games.dominoes.pai_gow.rules import BETS, PaiGow, arrange
from tablegui.games.dominoes.pai_gow.solved import solved_rivals, solved_shares, usual_way
from tablegui.games.mechanics.dice import THROW

# About the share of a bet that the banker wins by ties.
_BANKERS_EDGE = 0.015


def _worths(round: PaiGow, setting: Setting) -> Worths:
    high, low = setting
    return worth(high, round.any_seven), worth(low, round.any_seven)


def _house_way(round: PaiGow, seat: int) -> Setting:
    """The split that is usually right for hands of these worths, whichever tiles make them."""
    ways = {_worths(round, way): way for way in round.settings(seat)}
    return ways[usual_way(worth_a_thought(ways), round.any_seven, seat == round.dealer)]


def _normal(round: PaiGow, seat: int, rng: Random) -> Move:
    if round.dealt:
        return arrange(_house_way(round, seat))
    return THROW if round.bets else make("bet", rng.choice(BETS[:5]))


def _easy(round: PaiGow, seat: int, rng: Random) -> Move:
    if round.dealt:
        return arrange(round.settings(seat)[0])
    return THROW if round.bets else make("bet", rng.choice(BETS))


def _tempered(round: PaiGow, seat: int, move: Move, boldness: float, rng: Random) -> Move:
    """The bet is drawn toward the table's limit, or toward its least. The tiles are set alike."""
    if move.verb != "bet":
        return move
    extreme = BETS[-1] if boldness > 0 else BETS[0]
    wanted = move.number + (extreme - move.number) * abs(boldness) + rng.gauss(0, BETS.step)
    return make("bet", min(BETS, key=lambda bet: abs(bet - wanted)))


def _deficit(round: PaiGow, seat: int) -> int:
    """How far the seat is behind the leader, if this is its last chance to bet."""
    hands_after = round.rules.number("hands") - round.start.number - 1
    banks_next = round.after(round.dealer) == seat
    return max(round.start.scores) - round.start.scores[seat] if hands_after <= banks_next else 0


def _rate_settings(round: PaiGow, seat: int, rng: Random) -> list[Rated]:
    four, banker = round.hands[seat].pieces, seat == round.dealer
    stake = sum(round.bets.values()) if banker else round.bets[seat]
    value = returns(four, solved_rivals(round.any_seven, not banker), banker)
    shares = solved_shares(four, round.any_seven, banker)
    (drawn,) = rng.choices(list(shares), list(shares.values()))
    worths = {way: _worths(round, way) for way in round.settings(seat)}
    ways = sorted(worths, key=lambda way: (worths[way] != drawn, -value(worths[way])))
    return [Rated(arrange(way), stake * value(worths[way])) for way in ways]


def _hard(round: PaiGow, seat: int, effort: Effort) -> list[Rated]:
    if round.dealt:
        return _rate_settings(round, seat, effort.rng)
    if round.bets:
        return [Rated(THROW, 0)]
    enough = next((bet for bet in BETS if bet > _deficit(round, seat)), BETS[-1])
    bets = sorted(BETS, key=lambda bet: bet != enough)
    return [Rated(make("bet", bet), -_BANKERS_EDGE * bet) for bet in bets]


def _reason(round: PaiGow, seat: int, move: Move) -> Message:
    if round.dealt:
        return _reason_to_set(round, seat, set_as(move.tiles, round.any_seven))
    if round.bets:
        return msg("The bets are in: throw the dice")
    if move.number == BETS[0]:
        return msg("The banker wins ties, so the smallest bet loses least in the long run")
    if behind := _deficit(round, seat):
        return msg("This is your last bet, and you are {chips} behind the leader", chips=behind)
    return msg("Wins or loses {chips}, at odds a little in the banker's favour", chips=move.number)


def _reason_to_set(round: PaiGow, seat: int, setting: Setting) -> Message:
    highs, lows = zip(*(_worths(round, way) for way in round.settings(seat)), strict=True)
    high, low = _worths(round, setting)
    high_name, low_name = round.names(setting)
    if high == max(highs) and low == max(lows):
        return msg("No other split makes either hand better")
    if low == max(lows):
        return msg("Makes the best low hand, {hand}, and a win needs both hands", hand=low_name)
    if high == max(highs):
        return msg("Makes the best high hand, {hand}, and one win saves the bet", hand=high_name)
    return msg("Shares the strength between {high} and {low}", high=high_name, low=low_name)


STRATEGY = Strategy(_normal, _easy, _hard, _reason, tempered=_tempered)
