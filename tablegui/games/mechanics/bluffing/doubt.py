"""How likely a claim is to be a lie, from the cards that a seat knows and all that it has heard."""

from collections.abc import Sequence
from math import comb

from tablegui.games.mechanics.bluffing.claims import COPIES, Claim, Habit
from tablegui.games.mechanics.bluffing.rules import Bluffing

# How people play when they do hold the rank: all of it, part of it, a lie, or a pass.
_ALL, _PART, _NEEDLESS_LIE, _SAT_ON = 0.85, 0.1, 0.08, 0.1
# The share of lies that are of one, two and three cards.
_LIE_SIZES = {1: 0.65, 2: 0.25, 3: 0.1}
# A leader who holds the rank may put down spare cards instead: seldom more or fewer than these.
_USUAL_FALSE_LEAD, _ODD_FALSE_LEAD = 2, 0.1
# How much likelier a rank is to lie where its cards were claimed to go, or seen to go.
_PER_CLAIMED, _PER_SHOWN = 3.0, 10.0
_AFTER_PLAYING, _AFTER_PASSING = 0.3, 0.25
_PILES_REMEMBERED = 16
_TURNS_WITH_THE_RANK = 0.55


def lie_rate(habit: Habit) -> float:
    """The chance that a player lies rather than pass, going by exposures and by passes."""
    exposed = (habit.caught + 1.2) / (habit.caught + habit.cleared + 4)
    playing = (habit.plays + 2.6) / (habit.plays + habit.passes + 4)
    eager = (playing - _TURNS_WITH_THE_RANK) / (1 - _TURNS_WITH_THE_RANK)
    return (exposed + max(0.0, eager)) / 2


def challenge_rate(habit: Habit) -> float:
    return (habit.challenges + 0.4) / (habit.openings + 2)


def copies_known(round: Bluffing, seat: int, number: int) -> int:
    """How many of a rank the seat can place."""
    known = (card for pile in round.piles() for card in pile.known_to(seat))
    return sum(card.number == number for card in known)


def lie_chance(round: Bluffing, seat: int, remembers: bool = True) -> float:
    """For the open claim. Without `remembers`, passes, false leads and earlier piles are ignored.

    Weighs every way in which the unplaced cards of the rank could have lain when the pile began.
    """
    claim = round.open_claim
    assert claim
    missing = COPIES - copies_known(round, seat, claim.number)
    if claim.cards > missing:
        return 1.0
    leanings = _leanings(round, claim.number) if remembers else {}

    def ways(holder: int | None, size: int) -> list[float]:
        return [comb(size, n) * leanings.get(holder, 1.0) ** n for n in range(missing + 1)]

    def holdings(holder: int) -> tuple[list[float], list[float]]:
        """By copies held: the weight if the player's latest claim was true, and if it was not."""
        turns = [each for each in round.claims if each.seat == holder]
        hand = round.hands[holder]
        size = len(hand) - len(hand.known_to(seat)) + sum(each.cards for each in turns)
        heard = [t for t in turns if t.number == claim.number and (remembers or t.cards)]
        rate = lie_rate(round.habits[holder])
        led = remembers and round.claims[0].seat == holder and not round.claims[0].forced
        odds = [_odds(heard, held, rate, round.most_cards, led) for held in range(missing + 1)]
        pairs = list(zip(ways(holder, size), odds, strict=True))
        return [way * true for way, (true, _) in pairs], [way * lie for way, (_, lie) in pairs]

    elsewhere = ways(None, len(round.stock) + len(round.dead) - len(round.dead.known_to(seat)))
    for other in round.others(seat):
        if other != claim.seat:
            either = [true + lie for true, lie in zip(*holdings(other), strict=True)]
            elsewhere = _combined(elsewhere, either)
    true, lie = (_combined(elsewhere, weights)[missing] for weights in holdings(claim.seat))
    return lie / (true + lie) if true else 1.0


def _combined(one: Sequence[float], other: Sequence[float]) -> list[float]:
    """The weight of each total of copies in two places."""
    return [sum(one[n] * other[total - n] for n in range(total + 1)) for total in range(len(one))]


def _odds(
    heard: Sequence[Claim], held: int, rate: float, most: int, led: bool
) -> tuple[float, float]:
    """The chance of these turns from so many copies, with the last play true and with it false."""
    # By the copies left, and whether the latest play was a lie.
    states = {(held, False): 1.0}
    for turn, claim in enumerate(heard):
        following: dict[tuple[int, bool], float] = {}
        for (left, lied), chance in states.items():
            for state, step in _steps(claim, left, lied, rate, most, led and not turn):
                following[state] = following.get(state, 0.0) + chance * step
        states = following
    lie = sum(chance for (_, lied), chance in states.items() if lied)
    return sum(chance for (_, lied), chance in states.items() if not lied), lie


def _steps(
    claim: Claim, left: int, lied: bool, rate: float, most: int, leading: bool
) -> list[tuple[tuple[int, bool], float]]:
    if not claim.cards:
        return [((left, lied), _SAT_ON if left else 1 - rate)]
    size = _LIE_SIZES[claim.cards] if most > 1 else 1.0
    if left < claim.cards:
        urge = 1.0 if claim.forced else rate
        return [((left, True), size * urge * (_NEEDLESS_LIE * 4 if left else 1))]
    truth = _ALL if claim.cards == min(left, most) else _PART
    if leading:
        fitting = 1 if claim.cards == min(left, _USUAL_FALSE_LEAD) else _ODD_FALSE_LEAD
        return [((left - claim.cards, False), truth * (1 - rate)), ((left, True), rate * fitting)]
    return [((left - claim.cards, False), truth), ((left, True), size * rate * _NEEDLESS_LIE)]


def _leanings(round: Bluffing, number: int) -> dict[int | None, float]:
    """How much earlier piles suggest that each seat, or the dead cards, holds the rank."""
    leanings: dict[int | None, float] = {}
    for pile in round.settled[-_PILES_REMEMBERED:]:
        heard = [claim for claim in pile.claims if claim.number == number]
        for claim in heard:
            leanings[claim.seat] = _AFTER_PLAYING if claim.cards else _AFTER_PASSING
        claimed = sum(claim.cards for claim in heard)
        shown = sum(card.number == number for card in pile.shown)
        if claimed or shown:
            before = max(1.0, leanings.get(pile.taker, 1.0))
            leanings[pile.taker] = before + _PER_CLAIMED * claimed + _PER_SHOWN * shown
    return leanings
